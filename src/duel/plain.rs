//! The published methods: play out the opponent's orders, one round at a time. O(n!).
//!
//! `brute` plays every order to its end. `pruned` stops once the lead is more than the points left
//! to win, and credits all the orders that start this way. Without ties, that is the moment when a
//! total passes half of all points.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Hand, Scoring, Tally};
use crate::limits::Cost;
use crate::{Limits, Method, Result, Solved, message};

const SECONDS_AN_ORDER: f64 = 2e-8;
/// 21! does not fit the counters, and 20! already takes centuries.
const MOST_CARDS: usize = 20;

/// The branches that `pruned` cut after one round, and the orders that it credited for them.
#[derive(Clone, Copy, Default)]
pub(super) struct Cuts {
    pub branches: u64,
    pub orders: u64,
}

/// A game in progress.
struct Game<'a, V> {
    scoring: Scoring,
    mine: &'a [u64],
    /// The cards played so far come first.
    theirs: Vec<u64>,
    nodes: u64,
    /// Hears the rounds played, the margin and the points left, and says whether to play on.
    visit: V,
}

pub(super) fn brute(hand: &Hand, scoring: Scoring, limits: &Limits) -> Result<Solved<Tally>> {
    let mut counts = Counts::default();
    let steps = play(hand, scoring, Method::Brute, limits, |played, margin, _| {
        if played == hand.size() {
            counts.credit(margin, 1);
        }
        true
    })?;
    Ok(Solved { answer: counts.tally(), steps })
}

/// Also returns the cuts, by the number of rounds played.
pub(super) fn pruned(
    hand: &Hand,
    scoring: Scoring,
    limits: &Limits,
) -> Result<(Solved<Tally>, Vec<Cuts>)> {
    let mut counts = Counts::default();
    let mut cuts = vec![Cuts::default(); hand.size() + 1];
    let steps = play(hand, scoring, Method::Pruned, limits, |played, margin, points_left| {
        let decided = margin.abs() > points_left || played == hand.size();
        if decided {
            let orders = (1..=(hand.size() - played) as u64).product();
            counts.credit(margin, orders);
            cuts[played].branches += 1;
            cuts[played].orders += orders;
        }
        !decided
    })?;
    Ok((Solved { answer: counts.tally(), steps }, cuts))
}

pub(super) fn margins(hand: &Hand, scoring: Scoring, limits: &Limits) -> Result<Solved<Tally>> {
    let mut orders = BTreeMap::new();
    let steps = play(hand, scoring, Method::Brute, limits, |played, margin, _| {
        if played == hand.size() {
            *orders.entry(margin).or_insert(0u64) += 1;
        }
        true
    })?;
    let margins = orders.into_iter().map(|(margin, orders)| (margin, orders.into())).collect();
    Ok(Solved { answer: Tally::from_margins(margins), steps })
}

/// Walks the tree of orders, and returns the number of nodes visited.
fn play(
    hand: &Hand,
    scoring: Scoring,
    method: Method,
    limits: &Limits,
    visit: impl FnMut(usize, i128, i128) -> bool,
) -> Result<u64> {
    let size = hand.size();
    let orders: f64 = (1..=size).map(|factor| factor as f64).product();
    limits.admit(Cost::time(orders * SECONDS_AN_ORDER), || {
        message!("work-duel-plain", method, cards = size.to_string())
    })?;
    if size > MOST_CARDS {
        return Err(crate::Error::invalid(message!(
            "duel-beyond-method",
            method,
            most = MOST_CARDS
        )));
    }
    let (mine, theirs) = (hand.mine(), hand.theirs().into_owned());
    let points = mine.iter().zip(&theirs).map(|(&a, &b)| scoring.stake(a, b)).sum();
    let mut game = Game { scoring, mine, theirs, nodes: 0, visit };
    game.round(0, 0, points);
    Ok(game.nodes)
}

impl<V: FnMut(usize, i128, i128) -> bool> Game<'_, V> {
    fn round(&mut self, played: usize, margin: i128, points_left: i128) {
        self.nodes += 1;
        if !(self.visit)(played, margin, points_left) {
            return;
        }
        for choice in played..self.theirs.len() {
            self.theirs.swap(played, choice);
            let (mine, theirs) = (self.mine[played], self.theirs[played]);
            let (gain, stake) =
                (self.scoring.margin(mine, theirs), self.scoring.stake(mine, theirs));
            self.round(played + 1, margin + gain, points_left - stake);
            self.theirs.swap(played, choice);
        }
    }
}

#[derive(Default)]
struct Counts {
    win: u64,
    lose: u64,
    draw: u64,
}

impl Counts {
    fn credit(&mut self, margin: i128, orders: u64) {
        match margin.cmp(&0) {
            Ordering::Greater => self.win += orders,
            Ordering::Less => self.lose += orders,
            Ordering::Equal => self.draw += orders,
        }
    }

    fn tally(self) -> Tally {
        Tally::new(self.win, self.lose, self.draw)
    }
}
