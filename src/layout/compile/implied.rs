//! What groups and totals ask of earlier values, such as "a simple graph has at most V(V-1)/2 edges".
//!
//! These rules only guide the drawing. An input is judged by the stated limits alone.

use super::bounds::Side;
use crate::layout::expr::Operator::{Add, AtMost, Equal, Max, Min, Multiply, Subtract};
use crate::layout::expr::{Expr, Unary};
use crate::layout::model::{AxisId, Demand, Fold, Group, Model, Total, VariableId};

const ALWAYS: usize = usize::MAX;

impl Model {
    pub(super) fn add_length_rules(&mut self) {
        let mut rules = Vec::new();
        for list in &self.lists {
            let length = &self.axes[list.axis].length;
            let is_certain = self.axes_of(length).len() + 1 == self.axes[list.axis].path.len() - 1;
            if is_certain && !self.forms.iter().any(|form| form.orders.contains(&list.orders.end)) {
                rules.push((list.spot, Expr::Number(0).with(AtMost, length)));
            }
        }
        for (spot, test) in rules {
            self.add_rule(spot, test, Some(ALWAYS));
        }
    }

    pub(super) fn add_implied_rules(&mut self) {
        let mut rules = Vec::new();
        for index in 0..self.groups.len() {
            let group = &self.groups[index];
            if let (Demand::Tree | Demand::Connected | Demand::Simple, [u, v]) =
                (group.demand, &group.terms[..])
            {
                let end = |term, side| self.end(term, side, group.last, group.depth);
                let first = end(u, Side::Below).with(Min, end(v, Side::Below));
                let last = end(u, Side::Above).with(Max, end(v, Side::Above));
                self.groups[index].vertices = Some([first, last]);
            }
            let group = &self.groups[index];
            rules.extend(self.implied_by_group(group).map(|test| (group.spot, test, ALWAYS)));
        }
        for (id, variable) in self.variables.iter().enumerate() {
            let Some(total) = variable.total() else { continue };
            let implied = self.implied_by_total(id, total).unwrap_or_default();
            let stated = self.rules.iter().find(|rule| rule.variables.contains(&id));
            let spot = stated.map_or(variable.spot, |rule| rule.spot);
            rules.extend(implied.into_iter().map(|(test, order)| (spot, test, order)));
        }
        for (spot, test, order) in rules {
            self.add_rule(spot, test, Some(order));
        }
    }

    fn implied_by_group(&self, group: &Group) -> Option<Expr> {
        let rounds = self.rounds(group.last, group.depth)?;
        let steps = || group.vertices.clone().map(|[first, last]| last.with(Subtract, first));
        Some(match group.demand {
            Demand::Tree => rounds.with(Equal, steps()?),
            Demand::Connected => steps()?.with(AtMost, rounds),
            Demand::Simple => rounds
                .with(Multiply, 2)
                .with(AtMost, steps()?.with(Add, 1).with(Multiply, steps()?)),
            Demand::Distinct => {
                let choices = group.terms.iter().map(|term| self.choices(term, group));
                let choices = choices
                    .collect::<Option<Vec<_>>>()?
                    .into_iter()
                    .reduce(|a, b| a.with(Multiply, b))?;
                rounds.with(AtMost, choices)
            }
            Demand::Subset(bag) => {
                let all = self.variables[bag].total()?;
                rounds.with(AtMost, self.rounds(all.last, self.variables[bag].axes.len())?)
            }
            Demand::Ascending | Demand::Descending => return None,
        })
    }

    /// How many values a term of a group can take.
    fn choices(&self, term: &Expr, group: &Group) -> Option<Expr> {
        let end = |term, side| self.end(term, side, group.last, group.depth);
        if let Some(text) = term.variable().and_then(|name| self.variables[name].text()) {
            let letters = Expr::Number(text.pattern.alphabet.characters.len() as i128);
            let longest = end(&Expr::Value(text.length), Side::Above);
            return text
                .fixed_length
                .as_ref()
                .map(|_| letters.with(crate::layout::expr::Operator::Power, longest));
        }
        let width =
            end(term, Side::Above).with(Subtract, end(term, Side::Below)).with(Add, 1).with(Max, 0);
        let set = term.variable().and_then(|name| self.set(name));
        Some(set.map_or(width.clone(), |set| width.with(Min, set.len() as i128)))
    }

    fn implied_by_total(&self, id: VariableId, total: &Total) -> Option<Vec<(Expr, usize)>> {
        let depth = self.variables[id].axes.len();
        let value = Expr::Value(id);
        let last = &self.variables[total.last];
        let end = |term: &Expr, side| match last.lists.get(depth) {
            Some(_) => self.end(term, side, total.last, depth),
            None => term.clone(),
        };
        let rounds = || self.rounds(total.last, depth);
        // While a term is still to come it counts as its whole range, which earlier values narrow.
        let start = last.lists.get(depth).map_or(0, |&list| self.lists[list].orders.start);
        Some(match total.fold {
            Fold::Sum => vec![
                (
                    rounds()?.with(Multiply, end(&total.term, Side::Below)).with(AtMost, &value),
                    ALWAYS,
                ),
                (
                    value
                        .clone()
                        .with(AtMost, rounds()?.with(Multiply, end(&total.term, Side::Above))),
                    ALWAYS,
                ),
                (rounds()?.with(Multiply, &total.term).with(AtMost, value), start),
            ],
            Fold::Count(_) => vec![(value.with(AtMost, rounds()?), ALWAYS)],
            Fold::CountCharacters(_) => {
                let longest = end(&Expr::Value(last.text()?.length), Side::Above);
                vec![(value.with(AtMost, rounds()?.with(Multiply, longest)), ALWAYS)]
            }
            Fold::Least => vec![
                (end(&total.term, Side::Below).with(AtMost, &value), ALWAYS),
                (value.with(AtMost, &total.term), ALWAYS),
            ],
            Fold::Greatest => vec![
                (total.term.clone().with(AtMost, &value), ALWAYS),
                (value.with(AtMost, end(&total.term, Side::Above)), ALWAYS),
            ],
            Fold::Bag => Vec::new(),
        })
    }

    /// How many values a variable has along its axes from `depth` on, if that is a plain product.
    fn rounds(&self, variable: VariableId, depth: usize) -> Option<Expr> {
        let variable = &self.variables[variable];
        let (outer, span) = variable.axes.split_at(depth);
        let rounds = span.iter().fold(Expr::Number(1), |product, &axis| {
            product.with(Multiply, &self.axes[axis].length)
        });
        let is_outer = |axis: &AxisId| outer.contains(axis);
        (variable.form.is_none() && self.axes_of(&rounds).iter().all(is_outer)).then_some(rounds)
    }

    /// The least or the most that a term can be, all along the axes of `last` from `depth` on.
    fn end(&self, term: &Expr, side: Side, last: VariableId, depth: usize) -> Expr {
        let last = &self.variables[last];
        let extreme = self.extreme_position(term, side, &last.axes[depth..]);
        if self.axes_of(&extreme).iter().all(|axis| last.axes[..depth].contains(axis)) {
            return extreme;
        }
        let range = self.range(term);
        let (constant, operator) =
            if side == Side::Below { (range.low, Max) } else { (range.high, Min) };
        let is_there = |name: VariableId| {
            self.variables[name].form.is_none() && self.variables[name].total().is_none()
        };
        let fences =
            term.variable().map(|name| self.fences(name, side, last.lists[depth], is_there));
        fences
            .into_iter()
            .flatten()
            .fold(Expr::Number(constant), |end, fence| end.with(operator, fence))
    }

    /// The constants that a variable is said to be one of.
    pub(super) fn set(&self, variable: VariableId) -> Option<&Vec<i128>> {
        self.rules.iter().find_map(|rule| match &rule.test {
            Expr::Unary(Unary::Among(set), member) if member.variable() == Some(variable) => {
                Some(set)
            }
            _ => None,
        })
    }
}
