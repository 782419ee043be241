//! Whole columns that keep a group by construction: distinct values, subsets and graphs.

use itertools::Itertools;

use super::Drawer;
use super::graphs::{Wish, graph};
use super::style::Style;
use crate::layout::build::Builder;
use crate::layout::expr::{Expr, Operator};
use crate::layout::interval::Interval;
use crate::layout::model::{Demand, Group, ListId, VariableId};
use crate::layout::values::Cell;

type Columns = Vec<Vec<i128>>;

/// Values that wait to be taken.
#[derive(Clone, Default)]
pub struct Plan {
    pub values: Vec<i128>,
    pub taken: usize,
    /// The groups that they keep.
    pub keeps: Vec<usize>,
}

impl Drawer {
    /// Plans for the groups that start with this list. A graph goes first, since it is hardest to meet.
    pub(super) fn plan(&mut self, builder: &Builder, list: ListId) {
        let model = builder.state.model;
        let starts_here =
            |(_, group): &(usize, &Group)| model.variables[group.last].lists[group.depth] == list;
        let groups = model.groups.iter().enumerate().filter(starts_here);
        let groups = groups.sorted_by_key(|(_, group)| group.vertices.is_none()).collect_vec();
        if groups.is_empty() {
            return;
        }
        self.plans.resize_with(model.variables.len(), Plan::default);
        for &member in &model.lists[list].members {
            self.plans[member] = Plan::default();
        }
        for &(index, group) in &groups {
            let rounds = builder.state.rounds(group);
            let Some(names) =
                self.unplanned(builder, group).filter(|_| (1..=builder.room).contains(&rounds))
            else {
                continue;
            };
            let alike = groups
                .iter()
                .filter(|(_, other)| other.vertices.is_some() && other.terms == group.terms);
            let mut keeps = vec![index];
            let columns = match group.demand {
                Demand::Subset(bag) => self.subset(builder, group, bag, rounds),
                _ if names.iter().any(|&name| model.schedules[name].source.is_some()) => None,
                Demand::Distinct => self.distinct(builder, &names, rounds),
                Demand::Ascending | Demand::Descending => None,
                Demand::Tree | Demand::Connected | Demand::Simple => {
                    keeps.extend(alike.clone().map(|&(index, _)| index));
                    self.edges(
                        builder,
                        group,
                        &alike.map(|(_, other)| other.demand).collect_vec(),
                        rounds,
                    )
                }
            };
            for (name, values) in names.into_iter().zip(columns.unwrap_or_default()) {
                self.plans[name] = Plan { values, taken: 0, keeps: keeps.clone() };
            }
        }
    }

    /// The names of a group, if they are plain numbers of its list that have no plan yet.
    fn unplanned(&self, builder: &Builder, group: &Group) -> Option<Vec<VariableId>> {
        let model = builder.state.model;
        let is_free = |&name: &VariableId| {
            let variable = &model.variables[name];
            (variable.is_printed_number() || model.schedules[name].source.is_some())
                && !model.is_length(name)
                && variable.form.is_none()
                && variable.lists == model.variables[group.last].lists
                && self.plans[name].keeps.is_empty()
        };
        let names = group
            .terms
            .iter()
            .map(|term| term.variable().filter(is_free))
            .collect::<Option<Vec<_>>>()?;
        names.iter().all_unique().then_some(names)
    }

    /// Distinct tuples, as distinct numbers with a digit for each name.
    fn distinct(
        &mut self,
        builder: &Builder,
        names: &[VariableId],
        count: usize,
    ) -> Option<Columns> {
        let rounds = count as u128;
        let product = |ranges: &[Interval]| {
            ranges
                .iter()
                .try_fold(1u128, |product, range| product.checked_mul(range.width() as u128))
        };
        let widened = |doublings| {
            names
                .iter()
                .map(|&name| self.window(builder, name, builder.fenced(name), doublings))
                .collect_vec()
        };
        let ranges = (0..64)
            .map(widened)
            .find(|ranges| product(ranges).is_none_or(|width| width >= rounds))?;
        let width = product(&ranges).filter(|&width| width < 1 << 100)?;
        let taste = self.taste(builder, names[0]);
        let mut offsets: Vec<u128> = match taste.style {
            Style::Tiny | Style::Equal => {
                (taste.sampler(width, 0, 1).start_of(rounds)..).take(count).collect()
            }
            Style::High => (width - rounds..width).collect(),
            Style::Limits => (0..rounds / 2).chain(width - rounds.div_ceil(2)..width).collect(),
            _ if width == rounds => (0..width).collect(),
            // Sorted values that may repeat become distinct if the nth is raised by n.
            _ => {
                let repeating =
                    (0..rounds).map(|_| self.dice.below(width - rounds + 1)).sorted_unstable();
                repeating.zip(0..).map(|(offset, place)| offset + place).collect()
            }
        };
        match taste.style {
            Style::Ascending => {}
            Style::Descending => offsets.reverse(),
            _ => self.dice.shuffle(&mut offsets, count),
        }
        let mut place = width;
        let column = |range: &Interval| {
            let base = range.width() as u128;
            place /= base;
            let digit =
                |offset: u128| if ranges.len() == 1 { offset } else { offset / place % base };
            offsets.iter().map(|&offset| range.low + digit(offset) as i128).collect()
        };
        Some(ranges.iter().map(column).collect())
    }

    /// Words are planned by their places.
    fn subset(
        &mut self,
        builder: &Builder,
        group: &Group,
        bag: VariableId,
        rounds: usize,
    ) -> Option<Columns> {
        let Cell::Bag(all) = builder.state.cell(bag) else { return None };
        let are_words = builder.state.model.variables[group.last].text().is_some();
        let mut values = if are_words { (0..all.len() as i128).collect() } else { all.to_vec() };
        self.dice.shuffle(&mut values, rounds);
        values.truncate(rounds);
        Some(vec![values])
    }

    fn edges(
        &mut self,
        builder: &Builder,
        group: &Group,
        demands: &[Demand],
        rounds: usize,
    ) -> Option<Columns> {
        let model = builder.state.model;
        let range = builder.state.vertices(group)?;
        let has_rule = |operator, a: &Expr, b: &Expr| {
            model.rules.iter().any(|rule| {
                rule.test.operands(operator).is_some_and(|sides| sides[0] == *a && sides[1] == *b)
            })
        };
        let [u, v] = &group.terms[..] else { return None };
        let is_below = |a, b| has_rule(Operator::Less, a, b) || has_rule(Operator::AtMost, a, b);
        let wish = Wish {
            vertices: u32::try_from(range.width()).ok()? as usize,
            edges: rounds,
            is_connected: demands.iter().any(|&demand| demand != Demand::Simple),
            is_simple: demands.contains(&Demand::Simple),
        };
        let mut edges = graph(&wish, &mut self.dice);
        let is_ascending = is_below(u, v);
        if is_ascending || is_below(v, u) {
            edges
                .iter_mut()
                .filter(|[u, v]| (u < v) != is_ascending)
                .for_each(|edge| edge.reverse());
        }
        Some(
            [0, 1]
                .map(|end| edges.iter().map(|edge| range.low + i128::from(edge[end])).collect())
                .into(),
        )
    }
}
