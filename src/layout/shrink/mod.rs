//! Lighter inputs that keep the limits, boldest first.
//!
//! Each step edits a copy of the values, and the builder then makes an input as near to that as it
//! can. So no step needs to know the limits, and whatever comes out is valid.

mod contract;
mod delete;
mod levels;
mod lower;
mod replay;

use super::build::Builder;
use super::model::{Model, VariableId};
use super::values::{ABSENT, Node, Path};
use super::{Input, Layout};
use crate::problem::Step;
use replay::{Cut, Replay};

/// Up to this many elements, a pass tries every place. Above, it tries only the first few.
const SMALL: u64 = 2000;
const FEW: usize = 8;

type Steps<'a> = Box<dyn Iterator<Item = Step<'a, Input>> + Send + 'a>;

#[derive(Clone, Copy)]
struct Shrinker<'a> {
    layout: &'a Layout,
    model: &'a Model,
    input: &'a Input,
}

impl Layout {
    /// Changes that may make an input lighter, boldest first, in an order that stays much the same
    /// as it shrinks. Whatever one gives keeps the limits, and has a lower weight.
    pub fn simpler<'a>(
        &'a self,
        input: &'a Input,
    ) -> impl Iterator<Item = Step<'a, Input>> + Send + 'a {
        let passes: [fn(Shrinker<'a>) -> Steps<'a>; 9] = [
            Shrinker::deletions,
            Shrinker::contractions,
            Shrinker::whole_columns,
            Shrinker::merges,
            Shrinker::plain_runs,
            Shrinker::equal_values,
            Shrinker::single_values,
            Shrinker::neighbours,
            Shrinker::sortings,
        ];
        passes
            .into_iter()
            .flat_map(move |pass| pass(Shrinker { layout: self, model: &self.model, input }))
    }
}

impl<'a> Shrinker<'a> {
    /// The step that makes an edit. An edit gives nothing if it has nothing to change.
    fn step(self, edit: impl FnOnce(&mut [Node]) -> Option<Cut> + Send + 'a) -> Step<'a, Input> {
        Box::new(move || {
            let mut values = self.input.values().to_vec();
            let cut = edit(&mut values).filter(|_| values != self.input.values())?;
            let weight = self.input.weight();
            let mut builder =
                Builder::new(self.model, (weight.elements as usize + self.input.text().len()) * 2);
            let text = builder.build(&mut Replay::new(self.model, values, cut))?;
            Some(Input::new(self.layout, builder.state.values, text))
                .filter(|lighter| lighter.weight() < weight)
        })
    }

    /// How many places a pass tries.
    fn most_places(self) -> usize {
        if self.input.weight().elements <= SMALL { usize::MAX } else { FEW }
    }

    /// The numbers of a variable, with their paths.
    fn places(self, variable: VariableId) -> Vec<(Path, i128)> {
        let mut places = Vec::new();
        self.input.values()[variable].leaves(&mut |path, leaf| {
            let Node::Numbers(numbers) = leaf else { return };
            let present = numbers.iter().enumerate().filter(|(_, number)| **number != ABSENT);
            let present = present.take(self.most_places() - places.len());
            places.extend(
                present.map(|(index, &number)| {
                    (path.iter().copied().chain([index]).collect(), number)
                }),
            );
        });
        places
    }

    /// The start and length of runs of `0..total`: the longest first, and then half as long each time.
    fn runs(
        self,
        total: usize,
        longest: usize,
    ) -> impl Iterator<Item = (usize, usize)> + Send + 'a {
        let powers =
            (0..usize::BITS).rev().map(|bit| 1 << bit).filter(move |&length| length < longest);
        let lengths = [longest].into_iter().filter(|&length| length > 0).chain(powers);
        let most = if total as u64 <= SMALL { self.most_places() } else { FEW };
        lengths.flat_map(move |length| {
            let last = total - length;
            let starts = (0..last).step_by(if total <= FEW * 2 { 1 } else { length }).take(most);
            [last].into_iter().chain(starts).map(move |start| (start, length))
        })
    }

    /// Visits the numbers of a variable that are in the same round as the place `path` of `size`.
    fn numbers_beside(
        self,
        values: &mut [Node],
        variable: VariableId,
        size: VariableId,
        path: &[usize],
        mut visit: impl FnMut(&mut i128),
    ) {
        let is_beside =
            self.model.variables[variable].axes.starts_with(&self.model.variables[size].axes);
        let Some((&index, outer)) = path.split_last().filter(|_| is_beside) else { return };
        match values[variable].get_mut(outer) {
            Some(Node::Numbers(numbers)) => numbers
                .get_mut(index)
                .filter(|number| **number != ABSENT)
                .into_iter()
                .for_each(visit),
            Some(Node::Lists(lists)) if index < lists.len() => lists[index].numbers_mut(&mut visit),
            _ => {}
        }
    }
}
