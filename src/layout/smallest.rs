//! The smallest inputs, in order.
//!
//! An input is a list of choices, where choice `c` takes the value that is `c`th plainest of those
//! still allowed. Every list is reached once from all zeros, by raising one choice at or after the
//! last that was raised. The lists that promise the lightest inputs are built first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::build::{Builder, Chooser};
use super::interval::Interval;
use super::model::{Text, VariableId};
use super::pattern::Speller;
use super::{Input, Layout, MOST_VALUES};

const MOST_INPUTS: usize = 2000;
/// About a tenth of a second, counted in values and in questions to the limits.
const MOST_WORK: u64 = 1_000_000;
/// How many values of a wide range are tried at every size, and how many once those run out.
const NEAR: usize = 3;
const FAR: usize = 10;
/// A range this narrow is tried whole.
const NARROW: i128 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Next {
    /// Raising this choice gives nothing new.
    Nothing,
    Longer,
    Near,
    Far,
}

/// Follows a list of choices, then takes the plainest, and notes what else there was.
struct Odometer {
    /// The place and the value of each choice that is not zero.
    raised: Vec<(usize, usize)>,
    options: Vec<Next>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    is_far: bool,
    elements: u64,
    steps: usize,
    raised: Vec<(usize, usize)>,
}

impl Layout {
    /// Every input of the smallest sizes, with values near the plainest: lightest first, each once,
    /// and at most 2,000. Nothing is done until the first is asked for.
    pub fn smallest(&self) -> impl Iterator<Item = Input> + Send + '_ {
        std::iter::once_with(|| self.lightest(MOST_INPUTS)).flatten()
    }

    pub(super) fn lightest(&self, most: usize) -> Vec<Input> {
        let mut inputs: Vec<Input> = Vec::new();
        let mut seen = HashSet::new();
        let mut waiting = BinaryHeap::from([Reverse(Waiting {
            is_far: false,
            elements: 0,
            steps: 0,
            raised: Vec::new(),
        })]);
        let mut work = 0;
        while let Some(Reverse(Waiting { is_far, mut elements, steps, raised })) = waiting.pop()
            && inputs.len() < most
            && work < MOST_WORK
        {
            let mut builder = Builder::new(&self.model, MOST_VALUES);
            let mut odometer = Odometer { raised, options: Vec::new() };
            let text = builder.build(&mut odometer);
            work += builder.state.work + (builder.used + odometer.options.len()) as u64 + 1;
            elements = elements.max(builder.used as u64);
            if let Some(text) = text.filter(|text| seen.insert(text.clone())) {
                inputs.push(Input::new(self, builder.state.values, text));
            }
            let last = odometer.raised.last().map_or(0, |&(place, _)| place);
            for (place, &next) in odometer
                .options
                .iter()
                .enumerate()
                .skip(last)
                .filter(|(_, next)| **next != Next::Nothing)
                .take(MOST_INPUTS)
            {
                let mut raised = odometer.raised.clone();
                match raised.last_mut() {
                    Some((last, choice)) if *last == place => *choice += 1,
                    _ => raised.push((place, 1)),
                }
                let elements = elements + u64::from(next == Next::Longer);
                waiting.push(Reverse(Waiting {
                    is_far: is_far || next == Next::Far,
                    elements,
                    steps: steps + 1,
                    raised,
                }));
            }
        }
        inputs.sort_by_key(Input::weight);
        inputs
    }
}

impl Odometer {
    /// Takes the next choice, out of at most `count`.
    fn choose(&mut self, count: i128, is_length: bool) -> usize {
        let place = self.options.len();
        let choice =
            self.raised.iter().find(|raised| raised.0 == place).map_or(0, |raised| raised.1);
        self.options.push(match choice + 1 {
            next if next as i128 >= count || next >= FAR => Next::Nothing,
            _ if is_length => Next::Longer,
            next if next < NEAR || count <= NARROW => Next::Near,
            _ => Next::Far,
        });
        choice
    }
}

impl Chooser for Odometer {
    fn number(
        &mut self,
        builder: &mut Builder,
        variable: VariableId,
        range: Interval,
    ) -> Option<i128> {
        let model = builder.state.model;
        let count = model.schedules[variable]
            .set
            .as_ref()
            .map_or(range.width(), |set| range.width().min(set.len() as i128));
        let choice = self.choose(count, model.is_length(variable));
        let mut above = range.meet(Interval::at_least(0));
        let mut below = range.meet(Interval::at_most(-1));
        let mut values = std::iter::from_fn(|| {
            let nearest =
                [builder.first(variable, above, true), builder.first(variable, below, false)];
            let value = nearest.into_iter().flatten().min_by_key(|value| value.abs())?;
            if value < 0 {
                below.high = value - 1
            } else {
                above.low = value + 1
            }
            Some(value)
        });
        let value = values.nth(choice);
        if value.is_none() {
            self.options.pop();
        }
        value
    }

    fn text(
        &mut self,
        builder: &Builder,
        _: VariableId,
        text: &Text,
        length: Option<usize>,
    ) -> Option<Vec<char>> {
        text.pattern.spell(
            &builder.state.counts(text)?,
            length,
            builder.room.saturating_sub(builder.used),
            self,
        )
    }
}

impl Speller for Odometer {
    fn pick(&mut self, count: usize) -> usize {
        self.choose(count as i128, false)
    }
}
