//! What the limits still allow one variable to be.

use super::Builder;
use crate::layout::evaluate::within;
use crate::layout::interval::Interval;
use crate::layout::model::VariableId;
use crate::layout::state::State;

/// How many ranges a search for an allowed value asks about, before it gives up.
const PATIENCE: u64 = 3000;

impl Builder<'_> {
    /// A variable's range under the limits that stay the same through its list.
    pub fn fenced(&self, variable: VariableId) -> Interval {
        let schedule = &self.state.model.schedules[variable];
        let end = |fence| self.state.evaluate(fence);
        let floors =
            schedule.floors.iter().filter_map(end).map(|floor| Interval::at_least(floor.low));
        let ceilings =
            schedule.ceilings.iter().filter_map(end).map(|ceiling| Interval::at_most(ceiling.high));
        floors.chain(ceilings).fold(self.base[variable], Interval::meet)
    }

    /// A range that holds every allowed value. The later variables stay narrowed until [`release`](Self::release).
    pub(super) fn range(&mut self, variable: VariableId) -> Interval {
        let model = self.state.model;
        let schedule = &model.schedules[variable];
        if self.steady[variable].is_empty() {
            let stated = model
                .rules
                .iter()
                .rfind(|rule| rule.variables.len() > 1 && rule.variables.contains(&variable));
            self.blamed = Some(stated.map_or(model.variables[variable].spot, |rule| rule.spot));
            return Interval::EMPTY;
        }
        self.state.bounds[variable] = self.steady[variable];
        // From the furthest later variable back to this one, and out again.
        let back = schedule.triggers.iter().rev().filter(|_| !schedule.later.is_empty());
        for trigger in back.chain(&schedule.triggers) {
            if !self.state.fire(trigger, State::narrow) {
                self.blamed = Some(model.rules[trigger.rule].spot);
                return Interval::EMPTY;
            }
        }
        self.confine_to_sums(variable);
        self.state.bounds[variable]
    }

    pub(super) fn release(&mut self, variable: VariableId) {
        for &name in self.state.model.schedules[variable].touched.iter().chain([&variable]) {
            self.state.bounds[name] = self.base[name];
        }
    }

    /// Whether the variable that is being chosen may be some value of this part of its range.
    pub fn allows(&mut self, variable: VariableId, part: Interval) -> bool {
        let model = self.state.model;
        let schedule = &model.schedules[variable];
        self.state.bounds[variable] = part;
        self.state.work += 1;
        let obstacle = if schedule.set.as_ref().is_some_and(|set| within(set, part).is_empty()) {
            Some(self.blamed.unwrap_or(model.variables[variable].spot))
        } else if let Some(rule) = self.state.broken_rule(variable) {
            Some(model.rules[rule].spot)
        } else {
            let refusing = schedule
                .groups
                .iter()
                .find(|&&group| part.only().is_some() && !self.is_admitted(group));
            refusing.map(|&group| model.groups[group].spot).or_else(|| self.overdrawn_sum(variable))
        };
        self.blamed = obstacle.or(self.blamed);
        obstacle.is_none()
    }

    /// The lowest or highest allowed value in a range.
    pub fn first(
        &mut self,
        variable: VariableId,
        range: Interval,
        is_upward: bool,
    ) -> Option<i128> {
        self.first_where(variable, range, is_upward, |_| true)
    }

    /// As [`first`](Self::first), with one more test of the ranges on the way.
    pub fn first_where(
        &mut self,
        variable: VariableId,
        range: Interval,
        is_upward: bool,
        also: impl Fn(&Self) -> bool,
    ) -> Option<i128> {
        let mut was_allowed = None;
        let mut may_hold = |part: Interval| {
            let is_allowed = !self.is_exhausted() && self.allows(variable, part) && also(self);
            was_allowed = part.only().filter(|_| is_allowed);
            is_allowed
        };
        let found = range.seek(is_upward, PATIENCE, &mut may_hold);
        found.filter(|_| found == was_allowed)
    }

    /// The allowed value nearest to `target` in one direction, or else in the other.
    pub fn nearest(
        &mut self,
        variable: VariableId,
        range: Interval,
        target: i128,
        is_upward: bool,
    ) -> Option<i128> {
        let target = range.nearest(target);
        let side = |is_upward| {
            if is_upward {
                Interval::new(target, range.high)
            } else {
                Interval::new(range.low, target)
            }
        };
        [is_upward, !is_upward]
            .into_iter()
            .find_map(|is_upward| self.first(variable, side(is_upward), is_upward))
    }

    /// What a total may come to, before its list is filled or mended.
    pub(super) fn window(&mut self, total: VariableId) -> Option<Interval> {
        let range = self.range(total);
        let ends = self.first(total, range, true).zip(self.first(total, range, false));
        self.release(total);
        ends.map(|(low, high)| Interval::new(low, high))
    }

    /// Whether the value that a variable has keeps its rules.
    pub(super) fn approves(&mut self, variable: VariableId) -> Option<()> {
        let model = self.state.model;
        let schedule = &model.schedules[variable];
        if let Some(rule) = self.state.broken_rule(variable) {
            return self.blame(model.rules[rule].spot);
        }
        let crate::layout::values::Cell::Number(value) = self.state.cell(variable) else {
            return Some(());
        };
        if self.steady[variable].contains(value)
            && schedule.set.as_ref().is_none_or(|set| set.contains(&value))
        {
            return Some(());
        }
        self.blame(model.variables[variable].spot)
    }
}
