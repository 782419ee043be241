//! Limits on sums, met round by round: each takes only what leaves the rest able to make the total.

use super::{Builder, Chooser};
use crate::layout::interval::Interval;
use crate::layout::model::{Fold, ListId, Total, VariableId};
use crate::layout::syntax::Spot;

/// A round that has failed this often may take more than its share.
const FAILURES_BEFORE_GREED: u32 = 2;

#[derive(Clone, Copy)]
pub struct Ledger {
    sum: VariableId,
    /// What the rounds to come may still add up to.
    left: Interval,
    /// What any one round can add, and what the present one may.
    term: Interval,
    allowed: Interval,
}

impl<'a> Builder<'a> {
    fn total(&self, ledger: usize) -> &'a Total {
        self.state.model.variables[self.ledgers[ledger].sum].total().expect("a ledger is of a sum")
    }

    /// The ledgers that each round of this list adds to.
    fn ledgers_along(&self, list: ListId) -> smallvec::SmallVec<[usize; 4]> {
        let is_along =
            |&ledger: &usize| self.state.model.variables[self.total(ledger).last].list() == list;
        (0..self.ledgers.len()).filter(is_along).collect()
    }

    pub(super) fn open_ledgers(&mut self, list: ListId) -> Option<()> {
        let model = self.state.model;
        for &sum in &model.lists[list].totals {
            if model.variables[sum].total().is_some_and(|total| total.fold == Fold::Sum) {
                let left = self.window(sum)?;
                self.ledgers.push(Ledger {
                    sum,
                    left,
                    term: Interval::ALL,
                    allowed: Interval::ALL,
                });
            }
        }
        for ledger in self.ledgers_along(list) {
            let total = self.total(ledger);
            self.state.bounds.clone_from(&self.steady);
            let term = self.state.evaluate(&total.term).unwrap_or(Interval::ALL);
            self.state.bounds.clone_from(&self.base);
            let may_be_absent = model.variables[total.last].form.is_some();
            self.ledgers[ledger].term = Interval::around(
                [term.low, term.high].into_iter().chain(may_be_absent.then_some(0)),
            );
        }
        Some(())
    }

    /// Decides what the round that starts may add to each sum.
    pub(super) fn allot(&mut self, list: ListId, chooser: &mut impl Chooser) {
        for index in self.ledgers_along(list) {
            let after = self.rounds_after(&self.total(index).span) as i128;
            let appetite =
                chooser.appetite().filter(|_| after > 0 && self.failures < FAILURES_BEFORE_GREED);
            let Ledger { left, term, allowed, .. } = &mut self.ledgers[index];
            *allowed = left.minus(term.times(Interval::point(after)));
            if let Some(appetite) = appetite {
                let share = left.over(Interval::point(after + 1));
                let scaled = |share: i128| {
                    term.low + (term.nearest(share) - term.low).saturating_mul(appetite) / 256
                };
                let high = if share.high < term.high { scaled(share.high) } else { term.high };
                let possible = allowed.meet(*term);
                *allowed = allowed.meet(Interval::new(
                    possible.nearest(scaled(share.low)),
                    possible.nearest(high),
                ));
            }
        }
    }

    pub(super) fn spend(&mut self, list: ListId) {
        for index in self.ledgers_along(list) {
            let spent = self.state.number(&self.total(index).term).unwrap_or(0);
            self.ledgers[index].left = self.ledgers[index].left.minus(Interval::point(spent));
        }
    }

    /// Narrows the variable that is being chosen to what its sums allow.
    pub(super) fn confine_to_sums(&mut self, variable: VariableId) {
        let model = self.state.model;
        for index in 0..self.ledgers.len() {
            let Ledger { sum, allowed, .. } = self.ledgers[index];
            let term = &self.total(index).term;
            let range = self.state.bounds[variable];
            if term.variable() == Some(variable) && range.meet(allowed) != range {
                self.blamed = Some(model.variables[sum].spot);
                self.state.bounds[variable] = range.meet(allowed);
            }
        }
    }

    /// A sum that the present round cannot fit into.
    pub(super) fn overdrawn_sum(&self, variable: VariableId) -> Option<Spot> {
        let model = self.state.model;
        let is_overdrawn = |&index: &usize| {
            let Ledger { sum, allowed, .. } = self.ledgers[index];
            model.schedules[variable].sums.contains(&sum)
                && self
                    .state
                    .evaluate(&self.total(index).term)
                    .is_some_and(|term| term.meet(allowed).is_empty())
        };
        (0..self.ledgers.len())
            .find(is_overdrawn)
            .map(|index| model.variables[self.ledgers[index].sum].spot)
    }
}
