//! The choices of one random input.
//!
//! A list whose values need no more than a range is filled a column at a time, at a few
//! nanoseconds a value. Any other goes round by round through the builder.

use std::ops::Range;

use smallvec::SmallVec;

use super::dice::Dice;
use super::plans::Plan;
use super::style::Taste;
use crate::layout::build::{Builder, Chooser, is_sorting};
use crate::layout::evaluate::within;
use crate::layout::interval::Interval;
use crate::layout::model::{Ending, ListId, Text, VariableId};
use crate::layout::pattern::{Class, Speller};
use crate::layout::values::{Cell, Node};
use crate::problem::Draw;

/// A first round that keeps failing is more likely the fault of what came before it.
const TRIES_OF_A_FIRST_ROUND: u32 = 12;
const TRIES: u32 = 100;

pub struct Drawer {
    pub dice: Dice,
    pub draw: Draw,
    /// How many whole inputs have failed.
    pub failures: u32,
    tastes: SmallVec<[Taste; 16]>,
    pub plans: Vec<Plan>,
    /// Whether each round takes all that it can of a sum.
    is_greedy: bool,
}

impl Drawer {
    pub fn new(mut dice: Dice, draw: Draw, failures: u32, variables: usize) -> Self {
        let shared = Taste::any(&mut dice);
        let mixes = dice.one_in(2);
        let tastes =
            (0..variables).map(|_| if mixes { Taste::any(&mut dice) } else { shared }).collect();
        Self { is_greedy: dice.one_in(4), dice, draw, failures, tastes, plans: Vec::new() }
    }

    /// A round that has failed gives up its style.
    pub fn taste(&mut self, builder: &Builder, variable: VariableId) -> Taste {
        match builder.all_failures {
            0 => self.tastes[variable],
            _ if builder.failures % 2 == 1 => Taste::UNIFORM,
            _ => Taste::any(&mut self.dice),
        }
    }

    /// The part of a range that is about as small as the size, doubled so many times. Failures widen it.
    pub fn window(
        &self,
        builder: &Builder,
        variable: VariableId,
        range: Interval,
        doublings: u32,
    ) -> Interval {
        let model = builder.state.model;
        if self.draw.is_extreme || !model.has_lengths {
            return range;
        }
        let doublings = doublings + builder.all_failures / 4 + self.failures / 16;
        let reach = i128::from(self.draw.size.max(2)) * model.variables[variable].unit();
        let reach = reach.saturating_mul(1 << doublings.min(100));
        let plain = range.nearest(0);
        let middle = if plain.abs() * 2 <= reach { 0 } else { plain };
        range.meet(Interval::new(middle.saturating_sub(reach), middle.saturating_add(reach)))
    }

    /// Values for the places `rounds` of the list that the variable is in.
    fn values(
        &mut self,
        builder: &Builder,
        id: VariableId,
        range: Interval,
        rounds: Range<usize>,
        values: &mut impl Extend<i128>,
    ) {
        let model = builder.state.model;
        let length = builder.lengths[model.lists[model.variables[id].list()].axis];
        let taste = self.taste(builder, id);
        match model.schedules[id].set.as_ref().map(|set| within(set, range)) {
            Some([]) => {}
            Some(set) => {
                let sampler = taste.sampler(set.len() as u128, 0, length);
                values.extend(rounds.map(|round| set[sampler.at(round, &mut self.dice) as usize]));
            }
            None => {
                let window = self.window(builder, id, range, 0);
                let sampler = taste.sampler(
                    window.width() as u128,
                    (window.nearest(0) - window.low) as u128,
                    length,
                );
                values.extend(
                    rounds.map(|round| window.low + sampler.at(round, &mut self.dice) as i128),
                );
            }
        }
    }

    /// The next values of a variable's plan.
    fn planned(&mut self, variable: VariableId, count: usize) -> Option<&[i128]> {
        let plan = self.plans.get_mut(variable)?;
        plan.taken += count;
        plan.values.get(plan.taken - count..plan.taken)
    }

    /// Whether a variable needs no more than its range and its plan.
    fn is_free(&self, builder: &Builder, id: VariableId, list: ListId, length: usize) -> bool {
        let model = builder.state.model;
        let variable = &model.variables[id];
        let schedule = &model.schedules[id];
        let range = builder.steady[id];
        let plan = self.plans.get(id).filter(|plan| !plan.keeps.is_empty());
        let is_kept = |&group: &usize| {
            is_sorting(&model.groups[group]) || plan.is_some_and(|plan| plan.keeps.contains(&group))
        };
        let is_in_range = |plan: &Plan| {
            let values = plan.values.get(plan.taken..plan.taken + length);
            schedule.set.is_none()
                && values.is_some_and(|values| values.iter().all(|&value| range.contains(value)))
        };
        variable.is_printed_number()
            && variable.list() == list
            && variable.totals.is_empty()
            && !model.is_length(id)
            && schedule.triggers.is_empty()
            && schedule.sums.is_empty()
            && schedule.groups.iter().all(is_kept)
            && schedule.set.as_ref().map_or(!range.is_empty(), |set| !within(set, range).is_empty())
            && plan.is_none_or(is_in_range)
    }

    /// What a plan, a bag or a full draw says that a value should be.
    fn foreseen(&mut self, builder: &Builder, id: VariableId, range: Interval) -> Option<i128> {
        let model = builder.state.model;
        if builder.failures == 0
            && let Some(&[planned]) = self.planned(id, 1)
        {
            return Some(planned);
        }
        if let Some(Cell::Bag(bag @ [_, ..])) =
            model.schedules[id].source.map(|bag| builder.state.cell(bag))
        {
            return Some(self.dice.pick(bag));
        }
        // Where the sizes are values, about one of them is at the top of its range.
        let is_full =
            model.variables[id].is_size && model.variables[id].list() == 0 && self.draw.is_full;
        (is_full && self.failures == 0 && self.dice.one_in(model.size_variables().count()))
            .then_some(range.high)
    }
}

impl Chooser for Drawer {
    fn number(&mut self, builder: &mut Builder, id: VariableId, range: Interval) -> Option<i128> {
        let model = builder.state.model;
        if model.is_length(id) {
            return self.length(builder, id, range);
        }
        let target = self
            .foreseen(builder, id, range)
            .filter(|&target| range.contains(target))
            .or_else(|| {
                let round = builder.state.position[model.lists[model.variables[id].list()].axis];
                let mut one = SmallVec::<[_; 1]>::new();
                self.values(builder, id, range, round..round + 1, &mut one);
                one.pop()
            })?;
        builder
            .nearest(id, range, target, self.dice.one_in(2))
            .or_else(|| builder.first(id, range, true))
    }

    fn text(
        &mut self,
        builder: &Builder,
        variable: VariableId,
        text: &Text,
        length: Option<usize>,
    ) -> Option<Vec<char>> {
        if builder.state.model.schedules[variable].source.is_some() {
            let planned = self
                .planned(variable, 1)
                .filter(|_| builder.failures == 0)
                .map(|place| place[0] as usize);
            return builder.text_from_source(variable, |count| {
                planned.filter(|&place| place < count).unwrap_or_else(|| self.dice.index(count))
            });
        }
        let mut pen = Pen { taste: self.taste(builder, variable), dice: &mut self.dice };
        text.pattern.spell(
            &builder.state.counts(text)?,
            length,
            builder.room.saturating_sub(builder.used),
            &mut pen,
        )
    }

    fn enter(&mut self, builder: &mut Builder, id: ListId, length: usize) -> bool {
        let model = builder.state.model;
        let list = &model.lists[id];
        self.plan(builder, id);
        let is_flat = !list.members.is_empty() && !matches!(list.ending, Ending::Line(_));
        let fits = builder.used + length * list.members.len() <= builder.room;
        if !is_flat
            || !fits
            || !list.members.iter().all(|&member| self.is_free(builder, member, id, length))
        {
            return false;
        }
        for &member in &list.members {
            let column = match self.plans.get_mut(member) {
                Some(plan) if plan.values.len() == length => std::mem::take(&mut plan.values),
                _ => self.planned(member, length).map(<[i128]>::to_vec).unwrap_or_else(|| {
                    let mut column = Vec::new();
                    self.values(builder, member, builder.steady[member], 0..length, &mut column);
                    column
                }),
            };
            *builder.state.values[member].tip(model.depth(id)) = Node::Numbers(column);
            builder.used += length;
        }
        true
    }

    fn tries(&self, round: usize) -> u32 {
        if round == 0 { TRIES_OF_A_FIRST_ROUND } else { TRIES }
    }

    fn chance(&mut self, count: usize) -> usize {
        self.dice.index(count)
    }

    fn appetite(&mut self) -> Option<i128> {
        (!self.is_greedy).then(|| if self.draw.is_full { 256 } else { self.dice.between(0, 512) })
    }
}

/// Spells a text in a style.
struct Pen<'a> {
    taste: Taste,
    dice: &'a mut Dice,
}

impl Speller for Pen<'_> {
    fn pick(&mut self, count: usize) -> usize {
        self.dice.index(count)
    }

    fn write(&mut self, class: &Class, count: usize, text: &mut Vec<char>) {
        let sampler = self.taste.sampler(class.characters.len() as u128, 0, count);
        text.extend(
            (0..count).map(|index| class.characters[sampler.at(index, self.dice) as usize]),
        );
    }
}
