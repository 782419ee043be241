//! A list, round by round. A round that runs into a dead end is undone and tried again.

use super::{Builder, Chooser, is_sorting};
use crate::layout::model::ListId;
use crate::layout::state::ANYWHERE;
use crate::layout::tally::Tally;

impl Builder<'_> {
    pub(super) fn list(&mut self, id: ListId, chooser: &mut impl Chooser) -> Option<()> {
        let model = self.state.model;
        let list = &model.lists[id];
        let Some(length) = self.state.length(list.axis).filter(|&length| length <= self.room)
        else {
            return self.blame(list.spot);
        };
        self.lengths[list.axis] = length;
        self.state.open(id);
        for &member in list.members.iter().filter(|&&member| model.variables[member].list() == id) {
            self.steady[member] = self.fenced(member);
        }
        let outer_ledgers = self.ledgers.len();
        self.open_ledgers(id)?;
        if !chooser.enter(self, id, length) {
            for (index, group) in model.groups.iter().enumerate() {
                if model.variables[group.last].lists[group.depth] == id {
                    self.tallies[index] = Tally::new(&self.state, group);
                }
            }
            let rounds = (0..length).try_for_each(|round| self.round(id, round, chooser));
            self.state.position[list.axis] = ANYWHERE;
            rounds?;
        }
        self.ledgers.truncate(outer_ledgers);
        self.sort(id);
        self.finish_totals(&list.totals, chooser)
    }

    fn round(&mut self, id: ListId, round: usize, chooser: &mut impl Chooser) -> Option<()> {
        let list = &self.state.model.lists[id];
        self.used += usize::from(list.members.is_empty());
        let (used, outer_failures) = (self.used, (self.failures, self.all_failures));
        let ledgers = self.ledgers.clone();
        self.state.position[list.axis] = round;
        let mut is_done = false;
        for failures in 0..chooser.tries(round) {
            self.state.work += 1;
            if self.used > self.room || self.is_exhausted() {
                self.blamed.get_or_insert(list.spot);
                break;
            }
            (self.failures, self.all_failures) = (failures, outer_failures.1 + failures);
            chooser.begin_round(list, round);
            self.allot(id, chooser);
            is_done = self.parts(&list.body, chooser).and_then(|()| self.commit(id)).is_some();
            if is_done {
                break;
            }
            self.state.undo(&list.members, self.state.model.depth(id), round);
            self.used = used;
            self.ledgers.clone_from(&ledgers);
        }
        (self.failures, self.all_failures) = outer_failures;
        is_done.then_some(())
    }

    /// Enters a finished round in the groups and sums that run along its list.
    fn commit(&mut self, id: ListId) -> Option<()> {
        let model = self.state.model;
        if self.state.looks_closed(id) {
            return self.blame(model.lists[id].spot);
        }
        let groups =
            model.groups.iter().enumerate().filter(|(_, group)| {
                model.variables[group.last].list() == id && !is_sorting(group)
            });
        if let Some((_, group)) = groups.clone().find(|&(index, _)| !self.is_admitted(index)) {
            return self.blame(group.spot);
        }
        for (index, group) in groups {
            if let Some(key) = self.state.key(group) {
                self.tallies[index].record(group, key);
            }
        }
        self.spend(id);
        Some(())
    }

    /// Whether a group can take the present round. Lists are sorted only once they are whole.
    pub(super) fn is_admitted(&mut self, index: usize) -> bool {
        let model = self.state.model;
        let group = &model.groups[index];
        let left = self.rounds_after(&model.variables[group.last].axes[group.depth..]);
        is_sorting(group)
            || self
                .state
                .key(group)
                .is_none_or(|key| self.tallies[index].admits(&self.state, group, &key, left))
    }

    /// How many rounds along these axes follow the present one, if the lists to come are like these.
    pub fn rounds_after(&self, axes: &[usize]) -> usize {
        axes.iter().fold(0, |after: usize, &axis| {
            let left =
                self.lengths[axis].saturating_sub(self.state.position[axis]).saturating_sub(1);
            after.saturating_mul(self.lengths[axis]).saturating_add(left)
        })
    }
}
