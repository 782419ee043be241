//! The plan of a sweep over the cards in order of value. O(n²) row operations.
//!
//! An order of the opponent's is a matching of the two hands. Take the cards from the lowest up:
//! each either waits for a higher card of the other side, or takes one of that side's waiting cards
//! and so closes a round. Row `t` of the table counts the ways with `t` rounds closed, by *score*:
//! the weights of the first player's takers less those of the opponent's.
//!
//! A round won by `a` over `b` is worth `a + b = 2a + (b - a)`, a lost one `-2b + (b - a)` and a tie
//! `b - a`. So with a card's value as its weight, the margin is twice the score plus a constant,
//! waiting changes nothing, and a card costs one multiply-add a row, in place:
//!
//! ```text
//! row[t + 1][score ± weight] += (the other side's cards so far - t) * row[t][score]
//! ```
//!
//! Equal cards would wrongly take each other, so each such taking is subtracted and added again as
//! a tie. When the sides alternate within a group of equal cards, "this card is matched with one of
//! the k equal cards before it" is k times the table of two cards ago.
//!
//! Sweeping down from the highest card is the same with every sign reversed, so two sweeps can meet
//! in the middle. Rows widen as the square of the cards seen, which makes that five times less work.

use std::ops::RangeInclusive;

use itertools::Itertools;
use num_integer::Integer;

use super::{Hand, Scoring};

/// Smaller hands have tables that fit a cache whole.
const CACHED_HAND: usize = 32;
const BAND: usize = 6;

/// The cards of one value.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub weight: i128,
    pub mine: usize,
    pub theirs: usize,
}

/// A hand as groups in ascending order. Its margin is `scale * score + offset`.
pub(super) struct Deck {
    pub groups: Vec<Group>,
    pub scale: i128,
}

/// The scores that a row may hold, and how many of them it can really have.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub low: i128,
    pub high: i128,
    pub terms: f64,
}

/// One operation on rows. `span` is that of `from` at the time.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Copy { from: usize, to: usize, span: Span },
    Add { from: usize, to: usize, span: Span, shift: i128, factor: i64 },
}

/// One card, as a sweep meets it.
struct Card {
    is_mine: bool,
    weight: i128,
    /// The other side's cards before it, and how many of those have its value.
    others: usize,
    equals: usize,
    /// Whether the next card needs the table as it was before this one.
    is_saved: bool,
    rows: RangeInclusive<usize>,
}

/// The steps of one sweep. Row 0 starts with one way to score 0.
pub(super) struct Sweep {
    pub steps: Vec<Step>,
    /// The final span of each row, then of each row's saved copy if there are ties.
    pub spans: Vec<Option<Span>>,
    pub mine: usize,
    pub theirs: usize,
    rows: usize,
}

impl Deck {
    pub fn new(hand: &Hand, scoring: Scoring) -> Self {
        let theirs = hand.theirs();
        let cards = hand
            .mine()
            .iter()
            .map(|&card| (card, true))
            .chain(theirs.iter().map(|&card| (card, false)));
        let cards = cards.sorted_unstable().collect_vec();
        let unit =
            cards.iter().fold(0, |unit, (card, _)| if unit == 1 { 1 } else { card.gcd(&unit) });
        // Every card may be 0.
        let unit = unit.max(1);
        let groups = cards.chunk_by(|a, b| a.0 == b.0).map(|equal| {
            let mine = equal.iter().filter(|(_, mine)| *mine).count();
            let weight = if scoring == Scoring::Sum { equal[0].0 / unit } else { 1 };
            Group { weight: weight.into(), mine, theirs: equal.len() - mine }
        });
        let scale = if scoring == Scoring::Sum { 2 * i128::from(unit) } else { 1 };
        Self { groups: groups.collect(), scale }
    }

    /// The number of groups that hold as nearly half of the cards as possible.
    pub fn middle(&self) -> usize {
        let cards = |group: &Group| group.mine + group.theirs;
        let (all, mut below) = (self.groups.iter().map(cards).sum::<usize>(), 0);
        let lower = self.groups.iter().take_while(|group| {
            below += cards(group);
            2 * below - cards(group) <= all
        });
        lower.count()
    }

    /// The margin when the groups below `split` score the same as the rest.
    pub fn offset(&self, split: usize) -> i128 {
        let surplus = |groups: &[Group]| -> i128 {
            groups
                .iter()
                .map(|group| group.weight * (group.theirs as i128 - group.mine as i128))
                .sum()
        };
        // With weights of 1 the two surpluses are opposite, so their difference is even.
        let (lower, upper) = self.groups.split_at(split);
        self.scale * (surplus(lower) - surplus(upper)) / 2
    }

    /// The highest difference between those two scores that does not win, and whether it draws.
    pub fn threshold(&self, split: usize) -> (i128, bool) {
        let (score, remainder) = (-self.offset(split)).div_mod_floor(&self.scale);
        (score, remainder == 0)
    }
}

impl Span {
    pub fn width(self) -> i128 {
        self.high - self.low + 1
    }
}

impl Sweep {
    /// Plans a sweep over `groups`, which are some or all of two hands of `size` cards.
    pub fn new<'a>(groups: impl Iterator<Item = &'a Group>, size: usize) -> Self {
        let cards = cards(groups, size);
        let (rows, mine) = (cards.len() / 2 + 1, cards.iter().filter(|card| card.is_mine).count());
        let has_ties = cards.iter().any(|card| card.equals > 0);
        let mut spans = vec![None; if has_ties { 2 * rows } else { rows }];
        spans[0] = Some(Span { low: 0, high: 0, terms: 1.0 });
        let steps = Vec::with_capacity(cards.len() * rows / 2);
        let mut sweep = Self { steps, spans, mine, theirs: cards.len() - mine, rows };
        // A card works down the rows, and the next can follow one row behind it. So a band of
        // cards shares one trip through memory.
        for band in cards.chunks(if size < CACHED_HAND { 1 } else { BAND }) {
            let highest = *band[band.len() - 1].rows.end();
            for lead in (0..highest + band.len()).rev() {
                for (card, row) in band.iter().zip(lead as isize + 1 - band.len() as isize..) {
                    if let Ok(row) = row.try_into() {
                        sweep.update(card, row);
                    }
                }
            }
        }
        sweep
    }

    /// The rows that this sweep ends with, each beside the row of `upper` that completes it and
    /// the two numbers of waiting cards that the rounds across the middle must match up.
    pub fn meetings(&self, upper: &Self) -> impl Iterator<Item = (usize, usize, [usize; 2])> {
        let (mine, theirs, mine_above) = (self.mine, self.theirs, upper.mine);
        (theirs.saturating_sub(mine_above)..=mine.min(theirs)).map(move |closed| {
            (closed, mine_above - (theirs - closed), [mine - closed, theirs - closed])
        })
    }

    #[inline]
    fn update(&mut self, card: &Card, row: usize) {
        if !card.rows.contains(&row) {
            return;
        }
        if card.is_saved
            && let Some(span) = self.spans[row]
        {
            self.spans[self.rows + row] = Some(span);
            self.steps.push(Step::Copy { from: row, to: self.rows + row, span });
        }
        let Some(below) = row.checked_sub(1) else { return };
        let shift = if card.is_mine { card.weight } else { -card.weight };
        self.add(below, row, shift, (card.others - below) as i64);
        if card.equals > 0 {
            self.add(self.rows + below, row, shift, -(card.equals as i64));
            self.add(self.rows + below, row, 0, card.equals as i64);
        }
    }

    fn add(&mut self, from: usize, to: usize, shift: i128, factor: i64) {
        let Some(span) = self.spans[from] else { return };
        let mut sum = Span { low: span.low + shift, high: span.high + shift, terms: span.terms };
        if let Some(old) = self.spans[to] {
            // A correction only cancels scores that are there already.
            let terms = old.terms + if factor > 0 { span.terms } else { 0.0 };
            sum = Span { low: old.low.min(sum.low), high: old.high.max(sum.high), terms };
        }
        sum.terms = sum.terms.min(approximate(sum.width()));
        self.spans[to] = Some(sum);
        self.steps.push(Step::Add { from, to, span, shift, factor });
    }
}

/// The cards in sweeping order. In a group the larger side's surplus goes first, and then the sides
/// alternate.
fn cards<'a>(groups: impl Iterator<Item = &'a Group>, size: usize) -> Vec<Card> {
    let (mut cards, mut seen) = (Vec::with_capacity(size), [0, 0]);
    for &Group { weight, mine, theirs } in groups {
        let mut push = |is_mine: bool, equals: usize, is_saved: bool| {
            seen[usize::from(is_mine)] += 1;
            // With fewer rounds closed, the cards to come could not take all who wait.
            let rows = (cards.len() + 1).saturating_sub(size)..=seen[0].min(seen[1]);
            let others = seen[usize::from(!is_mine)];
            cards.push(Card { is_mine, weight, others, equals, is_saved, rows });
        };
        let (fewer, surplus) = (mine.min(theirs), mine.abs_diff(theirs));
        (0..surplus).for_each(|_| push(mine >= theirs, 0, false));
        for pair in 0..fewer {
            push(mine >= theirs, pair, true);
            push(mine < theirs, surplus + pair + 1, pair + 1 < fewer);
        }
    }
    cards
}

/// A width as a float. Converting from 128 bits directly is a slow library call.
pub(super) fn approximate(width: i128) -> f64 {
    i64::try_from(width).map_or(i64::MAX as f64, |width| width as f64)
}
