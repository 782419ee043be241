//! The options of a puzzle as a user gives them, in any order and each one optional.

use super::{Shape, Toggle};
use crate::text::Lines;
use crate::{Error, Result, Size, message};

/// What the command's flags, or a form, say about the puzzle.
///
/// ```
/// use parlor::toggle::Options;
///
/// let alien_tiles = Options { colors: Some(4), target: Some("1"), ..Options::default() }.fridge()?;
/// assert!(alien_tiles.is_solved(&alien_tiles.board("11/11")?)?);
/// # Ok::<(), parlor::Error>(())
/// ```
#[derive(Default)]
pub struct Options<'a> {
    /// See [`Toggle::colors`].
    pub colors: Option<u8>,
    /// See [`Toggle::symbols`].
    pub symbols: Option<&'a str>,
    /// See [`Toggle::read_switches`].
    pub switches: Option<Lines<'a>>,
    /// The [target](Toggle::target), on one line.
    pub target: Option<&'a str>,
    /// See [`Toggle::size`].
    pub size: Option<Size>,
}

impl Options<'_> {
    /// The fridge with these options.
    pub fn fridge(self) -> Result<Toggle> {
        if self.switches.is_some() {
            let stray = message!("option-of-one-puzzle", option = "switches", puzzle = "lights");
            return Err(Error::invalid(stray));
        }
        self.applied_to(Toggle::fridge())
    }

    /// Lights with these options. The shape is the cross unless one is given.
    pub fn lights(mut self, shape: Option<Shape>, wrap: bool) -> Result<Toggle> {
        if self.switches.is_some() && (shape.is_some() || wrap) {
            let option = if wrap { "wrap" } else { "shape" };
            return Err(Error::invalid(message!("option-against-switches", option)));
        }
        let toggle = match (self.switches.take(), shape) {
            (Some(lines), _) => {
                Toggle::switches(self.colored(Toggle::fridge())?.read_switches(lines)?)
            }
            (None, shape) if wrap => Toggle::wrapped_lights(shape.unwrap_or_else(Shape::cross)),
            (None, Some(shape)) => Toggle { is_rule_chosen: true, ..Toggle::lights(shape) },
            (None, None) => Toggle::lights(Shape::cross()),
        };
        self.applied_to(toggle)
    }

    fn colored(&self, toggle: Toggle) -> Result<Toggle> {
        let toggle = self.colors.into_iter().try_fold(toggle, Toggle::colors)?;
        self.symbols.into_iter().try_fold(toggle, Toggle::symbols)
    }

    fn applied_to(self, toggle: Toggle) -> Result<Toggle> {
        let mut toggle = self.colored(toggle)?;
        if let Some(target) = self.target {
            let in_target = |error| Error::invalid(message!("option-in-target", cause = error));
            let target = toggle.board(target).map_err(in_target)?;
            toggle = toggle.target(target)?;
        }
        self.size.into_iter().try_fold(toggle, Toggle::size)
    }
}
