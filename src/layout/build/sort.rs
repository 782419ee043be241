//! `sorted` is met once a list is whole, by moving its rounds.

use itertools::Itertools;

use super::{Builder, is_sorting};
use crate::layout::expr::Expr;
use crate::layout::model::{Demand, Group, ListId, VariableId};
use crate::layout::values::Node;

impl Builder<'_> {
    pub(super) fn sort(&mut self, list: ListId) {
        let model = self.state.model;
        for group in model.groups.iter().filter(|group| {
            is_sorting(group) && model.variables[group.last].lists[group.depth] == list
        }) {
            let (outer, span) = model.variables[group.last].axes.split_at(group.depth);
            let outer = self.state.path(outer);
            let movers = self.movers(group, list);
            if let [only] = movers[..]
                && group.terms == [Expr::Value(only)]
            {
                if let Some(node) = self.state.values[only].get_mut(&outer) {
                    sort_numbers(node, group.demand);
                }
            } else if let [axis] = *span {
                let mut keys = Vec::new();
                self.state.every(span, &mut |state| {
                    keys.extend(state.key(group).map(|key| (key, state.position[axis])));
                    true
                });
                let places = keys.iter().map(|&(_, place)| place).collect_vec();
                keys.sort_by(|a, b| {
                    if group.demand == Demand::Ascending { a.0.cmp(&b.0) } else { b.0.cmp(&a.0) }
                });
                let mut order = (0..self.lengths[axis]).collect_vec();
                for (place, (_, from)) in places.into_iter().zip(keys) {
                    order[place] = from;
                }
                for mover in movers {
                    if let Some(node) = self.state.values[mover]
                        .get_mut(&outer)
                        .filter(|node| node.len() == order.len())
                    {
                        node.permute(&order);
                    }
                }
            }
        }
    }

    /// What moves when a list is sorted: its rounds, and the earlier arrays that limits pair with
    /// it, but not what has an order of its own.
    fn movers(&self, group: &Group, list: ListId) -> Vec<VariableId> {
        let model = self.state.model;
        let list = &model.lists[list];
        let sorted_by = |group: &Group| {
            let names = group.terms.iter().flat_map(Expr::variables);
            names
                .flat_map(|name| {
                    [name].into_iter().chain(model.variables[name].text().map(|text| text.length))
                })
                .collect_vec()
        };
        let own = sorted_by(group);
        let along = |other: &&Group| {
            is_sorting(other) && model.variables[other.last].axes[other.depth] == list.axis
        };
        let ordered = model.groups.iter().filter(along).flat_map(sorted_by).collect_vec();
        let paired = own.iter().flat_map(|&name| &model.schedules[name].touched).chain(&own);
        let paired = paired.filter(|&&name| {
            model.variables[name].order < list.orders.start
                && model.variables[name].axes.contains(&list.axis)
        });
        list.members
            .iter()
            .chain(paired)
            .copied()
            .filter(|name| own.contains(name) || !ordered.contains(name))
            .unique()
            .collect()
    }
}

fn sort_numbers(node: &mut Node, demand: Demand) {
    let mut numbers = Vec::new();
    node.numbers(|number| numbers.push(number));
    numbers.sort_unstable();
    if demand == Demand::Ascending {
        numbers.reverse();
    }
    node.numbers_mut(|number| *number = numbers.pop().unwrap_or(*number));
}
