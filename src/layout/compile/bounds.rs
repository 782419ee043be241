//! The range of every variable, found by letting each rule cut the ranges until none changes.

use crate::layout::expr::{Expr, Operator};
use crate::layout::interval::Interval;
use crate::layout::model::{Fold, Kind, ListId, Model, Role, Rule, VariableId};
use crate::layout::state::State;
use crate::layout::syntax::Parsed;
use crate::message;

/// No stored value is further from zero than this.
const LARGEST: i128 = 1 << 64;
/// Where a range starts. An end that is still near here has no limit.
const OPEN: i128 = 1 << 110;
const NEARLY_OPEN: i128 = 1 << 90;
/// `x < y` and `y < x` would cut one value a pass for ever.
const MOST_PASSES: usize = 12;
const PATIENCE: u64 = 600;

/// Which way a limit faces.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Below,
    Above,
}

impl Model {
    pub(super) fn find_bounds(&mut self) -> Parsed<()> {
        let start = |id: VariableId| match (&self.variables[id].role, &self.variables[id].kind) {
            (_, Kind::Text(_) | Kind::Bag) => Interval::ALL,
            (_, Kind::Boolean) => Interval::MAYBE,
            (Role::Selector(forms), _) => Interval::new(0, *forms as i128 - 1),
            (Role::Total(total), _)
                if matches!(total.fold, Fold::Count(_) | Fold::CountCharacters(_)) =>
            {
                Interval::new(0, OPEN)
            }
            _ => Interval::new(-OPEN, OPEN),
        };
        self.bounds = (0..self.variables.len()).map(start).collect();
        self.tighten()?;

        // A sum of values that are never negative is a limit on each. Drawing has no use for that rule.
        let stated = self.rules.len();
        for id in 0..self.variables.len() {
            if let Some(total) = self.variables[id].total().filter(|total| total.fold == Fold::Sum)
                && self.range(&total.term).low >= 0
            {
                let test = total.term.clone().with(Operator::AtMost, Expr::Value(id));
                self.add_rule(self.variables[id].spot, test, Some(usize::MAX));
            }
        }
        if self.rules.len() > stated {
            self.tighten()?;
            self.rules.truncate(stated);
        }
        self.add_implied_rules();
        self.tighten()?;
        // That a length is never negative is not the lower limit that its statement gives.
        self.require_limits(Side::Below)?;
        self.add_length_rules();
        self.tighten()?;
        self.require_limits(Side::Above)
    }

    /// All that an expression can ever be.
    pub fn range(&self, expr: &Expr) -> Interval {
        State::new(self).evaluate(expr).unwrap_or(Interval::ALL)
    }

    fn require_limits(&self, side: Side) -> Parsed<()> {
        for (id, variable) in self.variables.iter().enumerate() {
            let bounds = self.bounds[id];
            if variable.total().is_some() || variable.text().is_some() || bounds.is_empty() {
                continue;
            }
            let name = &variable.name;
            let reach = if side == Side::Below { -bounds.low } else { bounds.high };
            let is_named = self.rules.iter().any(|rule| rule.variables.contains(&id));
            let cause = match variable.role {
                _ if reach <= LARGEST
                    || reach / variable.unit() <= LARGEST && reach < NEARLY_OPEN =>
                {
                    continue;
                }
                Role::Length if reach >= NEARLY_OPEN => message!("layout-endless-text", name),
                _ if reach < NEARLY_OPEN || self.has_constant_limit(id, side) => {
                    message!("layout-too-large", name)
                }
                Role::Hidden if !is_named => message!("layout-unknown-length", name),
                _ if !is_named => message!("layout-no-limits", name),
                _ if side == Side::Below => message!("layout-no-lower-limit", name),
                _ => message!("layout-no-upper-limit", name),
            };
            return variable.spot.fault(cause);
        }
        Ok(())
    }

    fn has_constant_limit(&self, variable: VariableId, side: Side) -> bool {
        self.rules.iter().flat_map(|rule| rule.test.orderings()).any(|(low, high, _)| {
            let (near, far) = if side == Side::Above { (low, high) } else { (high, low) };
            near.variable() == Some(variable) && far.variables().is_empty()
        })
    }

    fn tighten(&mut self) -> Parsed<()> {
        let mut state = State::new(self);
        // Rules on one name go first, so that a clash is blamed on the rule that joins two.
        let mut rules: Vec<_> = self.rules.iter().filter(|rule| rule.is_local).collect();
        rules.sort_by_key(|rule| rule.variables.len());
        for _ in 0..MOST_PASSES {
            let before = state.bounds.clone();
            for &rule in &rules {
                if rule.variables.is_empty() && !state.may_hold(&rule.test) {
                    return rule.spot.fault(message!("layout-never-met"));
                }
                for &id in &rule.variables {
                    let variable = &self.variables[id];
                    let is_guided = rule.guides.is_none_or(|order| variable.order < order);
                    let is_number = matches!(variable.kind, Kind::Number(_) | Kind::Boolean);
                    if is_guided
                        && is_number
                        && state.always_applies(rule, id, &rule.variables, &[])
                    {
                        state.bounds[id] = state.shaved(rule, id);
                        if state.bounds[id].is_empty() && variable.form.is_none() {
                            return rule.spot.fault(message!("layout-never-met"));
                        }
                    }
                }
            }
            if state.bounds == before {
                break;
            }
        }
        self.bounds = state.bounds;
        Ok(())
    }

    /// The limits on one side of a variable that are the same all through a list, found by
    /// following chains such as `l <= r <= n`. `is_ready` says which other variables may be named.
    pub(super) fn fences(
        &self,
        variable: VariableId,
        side: Side,
        list: ListId,
        is_ready: impl Fn(VariableId) -> bool,
    ) -> Vec<Expr> {
        let outer = &self.axes[self.lists[list].axis].path[..self.depth(list)];
        let sign = if side == Side::Above { -1 } else { 1 };
        let mut fences = Vec::new();
        let mut reached = vec![(variable, 0)];
        let mut next = 0;
        while let Some(&(inner, slack)) = reached.get(next) {
            next += 1;
            let rules = self.rules.iter().filter(|rule| {
                rule.guides.is_none() && rule.is_local && rule.variables.contains(&inner)
            });
            for (low, high, gap) in rules.flat_map(|rule| rule.test.orderings()) {
                let (near, far) = if side == Side::Above { (low, high) } else { (high, low) };
                if near.variable() != Some(inner) || matches!(far, Expr::Number(_)) {
                    continue;
                }
                let shift = slack + sign * gap;
                let far =
                    self.extreme_position(far, side, &self.variables[variable].axes[outer.len()..]);
                let is_outer = self.axes_of(&far).iter().all(|axis| outer.contains(axis));
                if is_outer && far.variables().into_iter().all(&is_ready) {
                    fences.push(far.with(Operator::Add, shift));
                } else if let Some(other) = far.variable()
                    && self.variables[other].axes == self.variables[variable].axes
                    && self.variables[other].form == self.variables[variable].form
                    && reached.iter().all(|&(seen, _)| seen != other)
                {
                    reached.push((other, shift));
                }
            }
        }
        fences
    }

    /// A counter on one of these axes at its first or last value, and anything else as it is.
    pub(super) fn extreme_position(&self, expr: &Expr, side: Side, axes: &[usize]) -> Expr {
        match (expr.offset(), side) {
            ((Expr::Position(axis), offset), Side::Below) if axes.contains(axis) => {
                Expr::Number(offset)
            }
            ((Expr::Position(axis), offset), Side::Above) if axes.contains(axis) => {
                self.axes[*axis].length.clone().with(Operator::Add, offset - 1)
            }
            _ => expr.clone(),
        }
    }
}

impl State<'_> {
    /// Whether a rule applies wherever `variable` has a value: `others` are sure to have one too, and
    /// no list of the rule is empty, but for those `excused`.
    pub(super) fn always_applies(
        &self,
        rule: &Rule,
        variable: VariableId,
        others: &[VariableId],
        excused: &[usize],
    ) -> bool {
        let model = self.model;
        let variable = &model.variables[variable];
        let is_filled = |axis: &usize| {
            self.evaluate(&model.axes[*axis].length).is_some_and(|length| length.low >= 1)
        };
        let is_there = |&other: &VariableId| {
            model.variables[other].form.is_none_or(|form| variable.form == Some(form))
        };
        let is_outlook = rule.guides.is_some_and(|order| order < usize::MAX);
        others.iter().all(is_there)
            && (is_outlook
                || rule.axes.iter().all(|axis| {
                    variable.axes.contains(axis) || excused.contains(axis) || is_filled(axis)
                }))
    }

    /// A variable's range without the ends at which a rule cannot hold.
    fn shaved(&mut self, rule: &Rule, variable: VariableId) -> Interval {
        if self.evaluate(&rule.test) == Some(Interval::TRUE) {
            return self.bounds[variable];
        }
        let saved: Vec<_> = rule.variables.iter().map(|&name| (name, self.bounds[name])).collect();
        let range = if self.narrow(&rule.test) { self.bounds[variable] } else { Interval::EMPTY };
        let mut end = |is_upward| {
            range.seek(is_upward, PATIENCE, |part| {
                self.bounds[variable] = part;
                self.may_hold(&rule.test)
            })
        };
        let shaved = end(true)
            .zip(end(false))
            .map_or(Interval::EMPTY, |(low, high)| Interval::new(low, high));
        for (name, bounds) in saved {
            self.bounds[name] = bounds;
        }
        shaved
    }
}
