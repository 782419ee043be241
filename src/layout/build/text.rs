//! A text: first its length, if any limit cares, and then its characters.

use smallvec::SmallVec;

use super::{Builder, Chooser};
use crate::layout::model::{Text, VariableId};
use crate::layout::state::{ANYWHERE, State};
use crate::layout::values::Node;

impl State<'_> {
    /// The counts in a text's pattern, here and now.
    pub fn counts(&self, text: &Text) -> Option<SmallVec<[usize; 4]>> {
        let count = |count| {
            self.number(count)
                .filter(|&count| count >= 0)
                .map(|count| count.try_into().unwrap_or(usize::MAX))
        };
        text.counts.iter().map(count).collect()
    }
}

impl Builder<'_> {
    pub(super) fn text(
        &mut self,
        variable: VariableId,
        text: &Text,
        chooser: &mut impl Chooser,
    ) -> Option<()> {
        let model = self.state.model;
        let schedule = &model.schedules[text.length];
        let is_measured = model.variables[text.length].is_size
            || !schedule.triggers.is_empty()
            || !schedule.sums.is_empty()
            || text.pattern.stretches(&text.counts);
        let length = if is_measured {
            Some(self.number(text.length, chooser)?.try_into().ok()?)
        } else {
            None
        };
        let Some(characters) = chooser.text(self, variable, text, length) else {
            return self.blame(text.spot);
        };
        self.used += characters.len().max(1);
        if model.schedules[variable].character_triggers.is_empty() {
            self.state.put_text(variable, characters);
        } else {
            let written = self.write_one_by_one(variable, text, &characters, chooser);
            self.state.position[text.characters] = ANYWHERE;
            written?;
        }
        self.approves(text.length).and_then(|()| self.approves(variable))
    }

    /// For `x in words`: one of the words, by its place in each list.
    pub fn text_from_source(
        &self,
        variable: VariableId,
        mut pick: impl FnMut(usize) -> usize,
    ) -> Option<Vec<char>> {
        let model = self.state.model;
        let bag = &model.variables[model.schedules[variable].source?];
        let source = bag.total()?.term.variable()?;
        let mut node = self.state.values[source].get(&self.state.path(&bag.axes))?;
        while let Node::Lists(lists) = node {
            node = lists.get(pick(lists.len()))?;
        }
        if let Node::Text(text) = node { Some(text.clone()) } else { None }
    }

    /// Changes each character that breaks a limit into one that does not.
    fn write_one_by_one(
        &mut self,
        variable: VariableId,
        text: &Text,
        characters: &[char],
        chooser: &mut impl Chooser,
    ) -> Option<()> {
        let model = self.state.model;
        let alphabet = &text.pattern.alphabet.characters;
        let depth = model.variables[variable].axes.len();
        self.state.put(text.length, characters.len() as i128);
        self.state.put_node(variable, Node::Text(Vec::with_capacity(characters.len())));
        for (index, &wanted) in characters.iter().enumerate() {
            self.state.position[text.characters] = index;
            let mut obstacle = |character| {
                if let Node::Text(written) = self.state.values[variable].tip(depth) {
                    written.truncate(index);
                    written.push(character);
                }
                self.state.first_broken(&model.schedules[variable].character_triggers)
            };
            let Some(rule) = obstacle(wanted) else { continue };
            let (before, after) = alphabet.split_at(chooser.chance(alphabet.len()));
            if after.iter().chain(before).all(|&other| obstacle(other).is_some())
                || self.is_exhausted()
            {
                return self.blame(model.rules[rule].spot);
            }
        }
        Some(())
    }
}
