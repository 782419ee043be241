//! Which variables make an input large, and how large they make it.

use itertools::Itertools;

use crate::layout::MOST_VALUES;
use crate::layout::expr::{Expr, Operator};
use crate::layout::interval::Interval;
use crate::layout::model::{AxisId, Model, Role, VariableId};
use crate::layout::state::State;

const PATIENCE: u64 = 600;

impl Model {
    pub(super) fn find_sizes(&mut self) {
        let mut sizes: Vec<_> =
            self.lists.iter().flat_map(|list| self.axes[list.axis].length.variables()).collect();
        for text in self.variables.iter().filter_map(|variable| variable.text()) {
            sizes.extend(text.counts.iter().step_by(2).flat_map(Expr::variables));
            sizes.extend(text.pattern.stretches(&text.counts).then_some(text.length));
        }
        sizes.extend(
            self.groups
                .iter()
                .flat_map(|group| group.vertices.iter().flatten())
                .flat_map(Expr::variables),
        );
        // The `n` of `1 <= u, v <= n` counts things, even if nothing lists them.
        let stated = || self.rules.iter().filter(|rule| rule.guides.is_none());
        let indexed =
            stated().flat_map(|rule| rule.test.orderings()).filter_map(|(low, high, _)| {
                let (index, count) = (low.variable()?, high.offset().0.variable()?);
                let is_inner = self.variables[index].axes.len() > self.variables[count].axes.len();
                let is_index = self.variables[index].is_printed_number()
                    && (0..=1).contains(&self.bounds[index].low);
                (is_inner && is_index && self.bounds[count].high <= MOST_VALUES as i128)
                    .then_some(count)
            });
        sizes.extend(indexed.duplicates());
        // So does the `n` of `len(s) == n`.
        for sides in stated().filter_map(|rule| rule.test.operands(Operator::Equal)) {
            for [size, other] in [[&sides[0], &sides[1]], [&sides[1], &sides[0]]] {
                if size.variable().is_some_and(|size| sizes.contains(&size)) {
                    sizes.extend(
                        other
                            .variables()
                            .into_iter()
                            .filter(|&name| self.variables[name].total().is_none()),
                    );
                }
            }
        }
        let varies =
            |id: &VariableId| self.bounds[*id].width() > 1 && self.variables[*id].text().is_none();
        sizes.retain(varies);
        let has_lengths = !sizes.is_empty();
        if !has_lengths {
            let is_open =
                |&id: &VariableId| self.variables[id].is_printed_number() && self.set(id).is_none();
            sizes = (0..self.variables.len()).filter(varies).filter(is_open).collect();
        }
        self.has_lengths = has_lengths;
        for size in sizes {
            self.variables[size].is_size = true;
        }
    }

    /// How many values one round on these axes holds, from an order on. An empty list counts as one.
    pub(super) fn cost(&self, axes: &[AxisId], from: usize) -> Expr {
        let product = |lengths: &mut dyn Iterator<Item = Expr>| {
            lengths.fold(Expr::Number(1), |product, length| {
                let length = if self.range(&length).low < 1 {
                    length.with(Operator::Max, 1)
                } else {
                    length
                };
                product.with(Operator::Multiply, length)
            })
        };
        let lengths = |path: &[AxisId]| {
            Some(
                path.strip_prefix(axes)?
                    .iter()
                    .map(|&axis| self.axes[axis].length.clone())
                    .collect_vec(),
            )
        };
        let values = self.variables.iter().filter(|variable| {
            variable.order >= from && matches!(variable.role, Role::Printed | Role::Selector(_))
        });
        let values = values.filter_map(|variable| {
            let text = variable
                .text()
                .map(|text| text.fixed_length.clone().unwrap_or(Expr::Value(text.length)));
            Some(product(&mut lengths(&variable.axes)?.into_iter().chain(text)))
        });
        let bare =
            self.lists.iter().filter(|list| list.orders.start >= from && list.members.is_empty());
        let bare = bare.filter_map(|list| {
            Some(product(&mut lengths(&self.axes[list.axis].path)?.into_iter()))
        });
        values.chain(bare).tree_reduce(|a, b| a.with(Operator::Add, b)).unwrap_or(Expr::Number(0))
    }

    pub fn size_variables(&self) -> impl Iterator<Item = VariableId> {
        (0..self.variables.len()).filter(|&id| self.variables[id].is_size)
    }

    /// The largest that any size can be within the limits and the cap.
    pub fn largest_size(&self) -> u64 {
        let cost = self.cost(&[0], 0);
        let largest = |id: VariableId| {
            let mut state = State::new(self);
            let high = state.greatest(id, |state| {
                state.evaluate(&cost).is_none_or(|cost| cost.low <= MOST_VALUES as i128)
            });
            self.variables[id]
                .size_of(high.unwrap_or(0))
                .max(self.variables[id].size_of(self.bounds[id].low))
        };
        self.size_variables().map(largest).max().unwrap_or(1).max(1)
    }

    /// Whether the limits allow more than the cap. Each size in turn takes all that it can, or
    /// half of that, and the others take what is left.
    pub fn is_capped(&self) -> bool {
        let cost = self.cost(&[0], 0);
        let is_about_sizes = |name: &VariableId| {
            self.variables[*name].is_size || self.variables[*name].total().is_some()
        };
        let rules = self
            .rules
            .iter()
            .filter(|rule| rule.is_local && rule.variables.iter().all(is_about_sizes))
            .collect_vec();
        let sizes = self.size_variables().filter(|_| self.has_lengths).collect_vec();
        let is_over = |state: &State| {
            state.evaluate(&cost).is_some_and(|cost| cost.high > MOST_VALUES as i128)
        };
        if !is_over(&State::new(self)) || sizes.is_empty() {
            return is_over(&State::new(self));
        }
        sizes.iter().cartesian_product([1, 2]).any(|(&first, share)| {
            let mut state = State::new(self);
            let range = state.bounds[first];
            state.bounds[first].high = range.nearest(range.high / share);
            for &id in [first].iter().chain(&sizes) {
                let high =
                    state.greatest(id, |state| rules.iter().all(|rule| state.may_hold(&rule.test)));
                state.bounds[id] = Interval::point(high.unwrap_or(state.bounds[id].low));
            }
            is_over(&state)
        })
    }
}

impl State<'_> {
    fn greatest(&mut self, variable: VariableId, may_hold: impl Fn(&Self) -> bool) -> Option<i128> {
        let range = self.bounds[variable];
        let greatest = range.seek(false, PATIENCE, |part| {
            self.bounds[variable] = part;
            may_hold(self)
        });
        self.bounds[variable] = range;
        greatest
    }
}
