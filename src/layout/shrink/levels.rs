//! Values as *levels*: how far a number is from the plainest, or a character's rank in its pattern.

use super::Shrinker;
use super::replay::Cut;
use crate::layout::Input;
use crate::layout::model::{Role, VariableId};
use crate::layout::values::Node;
use crate::problem::Step;

impl<'a> Shrinker<'a> {
    /// The printed variables, but for the lengths that deletions lower.
    pub(super) fn columns(self) -> Vec<VariableId> {
        let model = self.model;
        let is_deleted = |id: VariableId| {
            model.is_length(id)
                && model.bounds[id].low >= 0
                && model.bounds[id].high <= u32::MAX.into()
        };
        (0..model.variables.len())
            .filter(|&id| model.variables[id].role == Role::Printed && !is_deleted(id))
            .collect()
    }

    pub(super) fn is_text(self, column: VariableId) -> bool {
        self.model.variables[column].text().is_some()
    }

    pub(super) fn number_columns(self) -> Vec<VariableId> {
        self.columns().into_iter().filter(|&column| !self.is_text(column)).collect()
    }

    fn visit_levels(self, node: &mut Node, variable: VariableId, mut visit: impl FnMut(&mut i128)) {
        let Some(text) = self.model.variables[variable].text() else {
            let plain = self.model.plain(variable);
            return node.numbers_mut(|number| {
                *number -= plain;
                visit(number);
                *number += plain;
            });
        };
        let alphabet = &text.pattern.alphabet;
        node.leaves_mut(&mut |leaf| {
            let Node::Text(characters) = leaf else { return };
            for character in characters {
                let mut rank = alphabet.rank(*character).unwrap_or(0).into();
                visit(&mut rank);
                *character = alphabet.characters.get(rank as usize).copied().unwrap_or(*character);
            }
        });
    }

    pub(super) fn levels(self, variable: VariableId) -> Vec<i128> {
        let mut levels = Vec::new();
        self.visit_levels(&mut self.input.values()[variable].clone(), variable, |level| {
            levels.push(*level)
        });
        levels
    }

    /// The step that edits all of a variable's levels as one list.
    pub(super) fn edit(
        self,
        variable: VariableId,
        edit: impl FnOnce(&mut [i128]) + Send + 'a,
    ) -> Step<'a, Input> {
        self.step(move |values| {
            let mut levels = self.levels(variable);
            edit(&mut levels);
            let mut levels = levels.into_iter();
            self.visit_levels(&mut values[variable], variable, |level| {
                *level = levels.next().unwrap_or(0)
            });
            Some(Cut::default())
        })
    }

    /// The step that changes each level of several variables.
    pub(super) fn edit_each(
        self,
        columns: Vec<VariableId>,
        change: impl Fn(VariableId, i128) -> i128 + Send + 'a,
    ) -> Step<'a, Input> {
        self.step(move |values| {
            for column in columns {
                self.visit_levels(&mut values[column], column, |level| {
                    *level = change(column, *level)
                });
            }
            Some(Cut::default())
        })
    }

    /// The powers of two up to the widest level that some variables can have, largest first.
    pub(super) fn distances(
        self,
        columns: &[VariableId],
    ) -> impl Iterator<Item = i128> + Clone + Send + use<> {
        let width = |&column: &VariableId| match self.model.variables[column].text() {
            Some(text) => text.pattern.alphabet.characters.len() as i128,
            None => self.model.bounds[column].width(),
        };
        (0..=columns.iter().map(width).fold(1, i128::max).ilog2()).rev().map(|bit| 1 << bit)
    }
}
