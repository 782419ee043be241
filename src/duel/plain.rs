//! The published methods: play out the opponent's orders, one round at a time. O(n!).
//!
//! `brute` plays every order to its end. `pruned` stops once the lead is more than the points left
//! to win, and credits all the orders that start this way. Without ties, that is the moment when a
//! total passes half of all points.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use rand::seq::SliceRandom;

use super::{Hand, Scoring, Tally};
use crate::limits::{Clock, Cost};
use crate::{Error, Limits, Method, Result, Solved, message, seeded};

const SECONDS_A_NODE: f64 = 7.5e-9;
/// The random orders that are played to see how early `pruned` cuts.
const PROBES: u32 = 1000;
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
    clock: Clock<'a>,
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
    let mut seconds = widths(size).sum::<f64>() * SECONDS_A_NODE;
    if method == Method::Pruned && seconds > limits.time.as_secs_f64() {
        seconds = pruned_nodes(hand, scoring) * SECONDS_A_NODE;
    }
    limits.admit(Cost::time(seconds), || {
        message!("work-duel-plain", method, cards = size.to_string())
    })?;
    if size > MOST_CARDS {
        return Err(Error::invalid(message!("duel-beyond-method", method, most = MOST_CARDS)));
    }
    let (mine, theirs) = (hand.mine(), hand.theirs().into_owned());
    let points = all_points(scoring, mine, &theirs);
    let mut game = Game { clock: limits.start(), scoring, mine, theirs, nodes: 0, visit };
    match game.round(0, 0, points) {
        ControlFlow::Continue(()) => Ok(game.nodes),
        ControlFlow::Break(()) => Err(Error::Stopped),
    }
}

/// The number of nodes in the whole tree after 0, 1, ..., `size` rounds.
fn widths(size: usize) -> impl Iterator<Item = f64> {
    let below = (1..=size).rev().scan(1.0, |width, choices| {
        *width *= choices as f64;
        Some(*width)
    });
    std::iter::once(1.0).chain(below)
}

/// Knuth's estimate: each level that a random order reaches counts for its whole width.
pub(super) fn pruned_nodes(hand: &Hand, scoring: Scoring) -> f64 {
    let mut random = seeded(0);
    let (mine, mut theirs) = (hand.mine(), hand.theirs().into_owned());
    let points = all_points(scoring, mine, &theirs);
    let mut probe = || {
        theirs.shuffle(&mut random);
        let mut margin = 0i128;
        let mut points_left = points;
        let played = mine.iter().zip(&theirs).take_while(|&(&mine, &theirs)| {
            let is_open = margin.abs() <= points_left;
            margin += scoring.margin(mine, theirs);
            points_left -= scoring.stake(mine, theirs);
            is_open
        });
        widths(hand.size()).take(1 + played.count()).sum::<f64>()
    };
    (0..PROBES).map(|_| probe() / f64::from(PROBES)).sum()
}

/// The points at stake in a whole game, which are the same in every order.
fn all_points(scoring: Scoring, mine: &[u64], theirs: &[u64]) -> i128 {
    mine.iter().zip(theirs).map(|(&mine, &theirs)| scoring.stake(mine, theirs)).sum()
}

impl<V: FnMut(usize, i128, i128) -> bool> Game<'_, V> {
    /// Breaks off when the time is up.
    fn round(&mut self, played: usize, margin: i128, points_left: i128) -> ControlFlow<()> {
        self.clock.poll(self.nodes)?;
        self.nodes += 1;
        if !(self.visit)(played, margin, points_left) {
            return ControlFlow::Continue(());
        }
        for choice in played..self.theirs.len() {
            self.theirs.swap(played, choice);
            let (mine, theirs) = (self.mine[played], self.theirs[played]);
            let (gain, stake) =
                (self.scoring.margin(mine, theirs), self.scoring.stake(mine, theirs));
            self.round(played + 1, margin + gain, points_left - stake)?;
            self.theirs.swap(played, choice);
        }
        ControlFlow::Continue(())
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
