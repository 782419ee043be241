//! Every dealt hand by its wins, each solved in turn with shared halves.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_traits::ToPrimitive;
use rayon::prelude::*;

use super::{Duel, Hand, Memo};
use crate::limits::Cost;
use crate::{
    Census, Countable, Error, Limits, Message, Method, Progress, Puzzle, Result, Testable, message,
};

const HANDS_AT_ONCE: usize = 1 << 16;
/// With its halves at hand.
const SECONDS_A_SMALL_HAND: f64 = 1e-6;
const SECONDS_A_LARGER_HAND: f64 = 1e-5;
/// Each hand may add an entry to the histogram.
const BYTES_A_HAND: f64 = 32.0;

impl Countable for Duel {
    fn census_title(&self, total: u64) -> Message {
        message!("duel-census", total)
    }

    fn census(&self, limits: &Limits) -> Result<Census<Hand>> {
        let extras = [
            ("distribution", self.distribution),
            ("replies", self.replies),
            ("most-wins", self.most_wins),
        ];
        if let Some((option, _)) = extras.into_iter().find(|&(_, is_asked)| is_asked) {
            return Err(Error::invalid(message!("duel-census-option", option)));
        }
        let space = self.every_case()?;
        let hands = space.count as f64;
        let cards = self.usual_size()?;
        let each = if cards <= super::halves::MOST_CARDS {
            SECONDS_A_SMALL_HAND
        } else {
            SECONDS_A_LARGER_HAND
        };
        let cost = Cost {
            seconds: hands * each / rayon::current_num_threads() as f64,
            bytes: hands * BYTES_A_HAND,
        };
        limits.admit(cost, || message!("work-duel-census", hands = space.count, cards))?;

        let (clock, memo, unheard) = (limits.start(), Memo::default(), Limits::default());
        let (mut histogram, mut most_even, mut done) = (BTreeMap::new(), None::<(u64, Hand)>, 0);
        for chunk in &space.cases.chunks(HANDS_AT_ONCE) {
            clock.check()?;
            let chunk = chunk.collect_vec();
            let tally = |hand| {
                let tally = self.solve_sharing(hand, Method::Tuned, &unheard, &memo)?.answer;
                Ok([tally.win, tally.lose]
                    .map(|orders| orders.to_u64().expect("a countable hand is small")))
            };
            let tallies: Vec<_> = chunk.par_iter().map(tally).collect::<Result<_>>()?;
            done += chunk.len();
            for (hand, [win, lose]) in chunk.into_iter().zip(tallies) {
                *histogram.entry(win).or_default() += 1;
                if most_even.as_ref().is_none_or(|(gap, _)| win.abs_diff(lose) < *gap) {
                    most_even = Some((win.abs_diff(lose), hand));
                }
            }
            limits.report(Progress::Share(done as f64 / hands));
        }
        Ok(Census { histogram, hardest: most_even.expect("every size has hands").1 })
    }
}
