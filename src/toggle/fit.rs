//! The size that a puzzle's options lay down, and whether a board suits them.

use super::rules::Rule;
use super::{Board, Switches, Toggle};
use crate::{Message, Size, message};

impl Toggle {
    pub(super) fn target_size(&self) -> Option<Size> {
        Some(self.target.size).filter(|size| size.cells() > 1)
    }

    pub(super) fn switch_size(&self) -> Option<Size> {
        self.own_switches()?.size()
    }

    fn button_size(&self) -> Option<Size> {
        self.buttons.as_ref().map(Board::size)
    }

    fn own_switches(&self) -> Option<&Switches> {
        if let Rule::Switches(switches) = &self.rule { Some(switches) } else { None }
    }

    /// The size that the options lay down, if they do.
    pub(super) fn required_size(&self) -> Option<Size> {
        self.size.or(self.target_size()).or(self.switch_size()).or(self.button_size())
    }

    /// That size, or else the row that lists of cells speak of.
    pub(super) fn implied_size(&self) -> Option<Size> {
        self.required_size().or_else(|| self.own_switches()?.row())
    }

    /// The size of the boards to make.
    pub(super) fn usual_size(&self) -> Size {
        let standard = Size::square(if self.is_fridge() { 4 } else { 5 });
        self.implied_size().unwrap_or(standard)
    }

    /// Why boards of a size do not suit these options.
    #[inline]
    pub(super) fn misfit_of_size(&self, size: Size) -> Option<Message> {
        let other = |required: Option<Size>| required.filter(|&required| required != size);
        if let Some(asked) = other(self.size) {
            Some(message!("size-not-as-asked", size, asked))
        } else if let Some(target) = other(self.target_size()) {
            Some(message!("toggle-board-against-target", size, target))
        } else if let Some(switches) = other(self.switch_size()) {
            Some(message!("toggle-board-against-switches", size, switches))
        } else if let Some(buttons) = other(self.button_size()) {
            Some(message!("toggle-board-against-buttons", size, buttons))
        } else {
            self.own_switches()?.misfit(size)
        }
    }

    /// Why a board does not suit these options.
    pub(super) fn misfit(&self, board: &Board) -> Option<Message> {
        let hides_light = |over: &Board| {
            let is_lit_hole = |(&hole, &cell)| hole == Board::HOLE && cell != Board::HOLE;
            over.has_holes() && over.cells.iter().zip(&board.cells).any(is_lit_hole)
        };
        if let Some(cause) = self.misfit_of_size(board.size) {
            Some(cause)
        } else if hides_light(&self.target) {
            Some(message!("toggle-hole-under-light"))
        } else if self.buttons.as_ref().is_some_and(hides_light) {
            Some(message!("toggle-button-hole-under-light"))
        } else if board.switches.is_none() {
            None
        } else if self.is_fridge() {
            Some(message!("flip-in-fridge"))
        } else if self.is_rule_chosen {
            Some(message!("flip-own-rule"))
        } else {
            (!self.ring.is_binary()).then(|| message!("flip-colors"))
        }
    }
}
