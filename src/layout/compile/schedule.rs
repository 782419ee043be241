//! For each variable, the rules that bear on its choice, sorted so that most cost nothing a value.
//!
//! A rule that the variable's range always keeps is dropped. One that stays the same through its
//! list is worked out once a list. The rest are *triggers*, which are asked about every value.

use super::bounds::Side;
use crate::layout::expr::{Expr, Unary};
use crate::layout::interval::Interval;
use crate::layout::model::{AxisId, Demand, Fold, Model, Rule, Schedule, Trigger, VariableId};
use crate::layout::state::State;

impl Model {
    pub(super) fn schedule(&self, id: VariableId) -> Schedule {
        let variable = &self.variables[id];
        let start = self.lists[variable.list()].orders.start;
        let is_ready = |name: VariableId| self.variables[name].order < start;
        let is_in_sum = |&sum: &VariableId| {
            self.variables[sum].total().is_some_and(|total| {
                total.fold == Fold::Sum && total.term.variables().contains(&id)
            })
        };
        let mut schedule = Schedule {
            floors: self.fences(id, Side::Below, variable.list(), is_ready),
            ceilings: self.fences(id, Side::Above, variable.list(), is_ready),
            set: self.set(id).cloned(),
            source: self.source_of(id),
            sums: variable
                .lists
                .iter()
                .flat_map(|&list| &self.lists[list].totals)
                .copied()
                .filter(is_in_sum)
                .collect(),
            groups: (0..self.groups.len()).filter(|&group| self.groups[group].last == id).collect(),
            cost: (variable.is_size && self.has_lengths)
                .then(|| self.cost(&variable.axes, variable.order)),
            ..Schedule::default()
        };
        let is_fence = |rule: &Rule| match &rule.test {
            _ if rule.guides.is_some() || variable.text().is_some() => false,
            Expr::Unary(Unary::Among(set), member) => {
                member.variable() == Some(id) && Some(set) == self.set(id)
            }
            test => test.orderings().first().is_some_and(|&(a, b, _)| {
                let other = if a.variable() == Some(id) { b } else { a };
                let outer = &variable.axes[..variable.axes.len() - 1];
                [a, b].iter().any(|side| side.variable() == Some(id))
                    && other.variables().into_iter().all(is_ready)
                    && self.axes_of(other).iter().all(|axis| outer.contains(axis))
            }),
        };
        self.add_local_triggers(id, &mut schedule, is_fence);
        for (index, rule) in self.rules.iter().enumerate().filter(|(_, rule)| !rule.is_local) {
            self.add_indexed_triggers(id, index, rule, &mut schedule);
        }
        schedule
    }

    /// The variable's own rules, and those of the later variables that they lead to.
    fn add_local_triggers(
        &self,
        id: VariableId,
        schedule: &mut Schedule,
        is_fence: impl Fn(&Rule) -> bool,
    ) {
        let state = State::new(self);
        let variable = &self.variables[id];
        let mut reached = vec![id];
        let mut is_seen = vec![false; self.rules.len()];
        let mut next = 0;
        while let Some(&through) = reached.get(next) {
            next += 1;
            for (index, rule) in self.rules.iter().enumerate() {
                if !rule.is_local
                    || !rule.variables.contains(&through)
                    || std::mem::replace(&mut is_seen[index], true)
                {
                    continue;
                }
                let is_guided = rule.guides.is_none_or(|order| variable.order < order);
                if !is_guided
                    || state.evaluate(&rule.test) == Some(Interval::TRUE)
                    || is_fence(rule)
                {
                    continue;
                }
                let (later, earlier): (Vec<_>, Vec<_>) =
                    rule.variables.iter().partition(|&&name| self.rank(name) > self.rank(id));
                let is_on = |names: &[VariableId], axis| {
                    names.iter().any(|&name| self.variables[name].axes.contains(axis))
                };
                let others = rule.axes.iter().filter(|axis| !variable.axes.contains(axis));
                let loops: Vec<AxisId> = others
                    .filter(|&axis| later.is_empty() || is_on(&earlier, axis))
                    .copied()
                    .collect();
                let is_tangled = loops.iter().any(|axis| through != id || is_on(&later, axis));
                if is_tangled || !state.always_applies(rule, id, &later, &loops) {
                    continue;
                }
                schedule.triggers.push(Trigger { rule: index, loops, ..Trigger::default() });
                for &name in &rule.variables {
                    if !schedule.touched.contains(&name) && name != id {
                        schedule.touched.push(name);
                        reached.extend(later.contains(&name).then_some(name));
                    }
                }
            }
        }
        schedule.later = reached.split_off(1);
    }

    /// One trigger for each way in which a rule with indices names the variable.
    fn add_indexed_triggers(
        &self,
        id: VariableId,
        index: usize,
        rule: &Rule,
        schedule: &mut Schedule,
    ) {
        let variable = &self.variables[id];
        let can_be_there = |&name: &VariableId| {
            self.rank(name) <= self.rank(id)
                || variable.list() != 0 && self.variables[name].list() == variable.list()
        };
        if !rule.variables.iter().all(can_be_there) {
            return;
        }
        let here: Vec<_> = variable.axes.iter().map(|&axis| Expr::Position(axis)).collect();
        let axes: Vec<_> = variable
            .axes
            .iter()
            .copied()
            .chain(variable.text().map(|text| text.characters))
            .collect();
        let used = self.axes_named(&rule.test);
        for mention in rule.test.all() {
            let indices = match mention {
                Expr::Value(name) | Expr::Unary(Unary::Member(name), _) if *name == id => &here,
                Expr::At(name, indices) if *name == id => indices,
                _ => continue,
            };
            let mut trigger = Trigger { rule: index, ..Trigger::default() };
            for (&axis, index) in axes.iter().zip(indices) {
                let is_bound = |bound: AxisId| trigger.shifts.iter().any(|shift| shift.0 == bound);
                let stays = |moved: &AxisId| trigger.shifts.contains(&(*moved, *moved, 0));
                match index.offset() {
                    (&Expr::Position(free), offset) if !is_bound(free) => {
                        trigger.shifts.push((free, axis, -offset))
                    }
                    _ if self.axes_of(index).iter().all(stays)
                        && !index.variables().contains(&id) =>
                    {
                        trigger.guards.push((axis, index.clone()));
                    }
                    _ => {}
                }
            }
            let is_bound = |axis: &AxisId| trigger.shifts.iter().any(|shift| shift.0 == *axis);
            let is_idle = |axis: &AxisId| variable.axes.contains(axis) && !used.contains(axis);
            trigger.loops = rule
                .axes
                .iter()
                .filter(|axis| !is_bound(axis) && !is_idle(axis))
                .copied()
                .collect();
            let triggers = if indices.len() > here.len() {
                &mut schedule.character_triggers
            } else {
                &mut schedule.triggers
            };
            if !triggers.contains(&trigger) {
                triggers.push(trigger);
            }
        }
    }

    /// The axes whose position an expression reads.
    fn axes_named(&self, expr: &Expr) -> Vec<AxisId> {
        let values = expr.all().into_iter().filter_map(Expr::variable);
        values.flat_map(|name| self.variables[name].axes.clone()).chain(expr.positions()).collect()
    }

    /// The bag that a variable's values come from, if it is filled first.
    fn source_of(&self, id: VariableId) -> Option<VariableId> {
        let members = self.rules.iter().filter_map(|rule| match &rule.test {
            Expr::Unary(Unary::Member(bag), member) => Some((&**member, *bag)),
            _ => None,
        });
        let subsets = self.groups.iter().filter_map(|group| match group.demand {
            Demand::Subset(bag) => Some((&group.terms[0], bag)),
            _ => None,
        });
        let is_source = |&(member, bag): &(&Expr, VariableId)| {
            member.variable() == Some(id) && self.rank(bag) < self.rank(id)
        };
        members.chain(subsets).find(is_source).map(|(_, bag)| bag)
    }
}
