//! Choosing the size of the next random input.
//!
//! Every size gets the same share of the time, so the small ones, where runs are cheap and most
//! bugs already show, get the most inputs. A size opens once the one below it has been answered, and
//! waits until the others have had as long as one run of it may take. So the sizes grow until the
//! reference gets slow, with no threshold to tune.
//!
//! Small values and extreme ones climb apart, since a brute force may be slow in the values alone.

use std::time::Duration;

use crate::problem::Draw;

/// What a run is expected to cost, over the quickest run one size below.
const STEP_COST: u32 = 3;
/// No run is taken to be cheaper, so that a coarse clock cannot stall the climb.
const LEAST_COST: Duration = Duration::from_micros(20);
/// The smallest inputs, tried in order, get this many shares.
const SMALLEST_SHARES: u32 = 4;

pub(super) struct Ladder {
    rungs: Vec<Rung>,
}

/// A rung that has been chosen, and the time that is booked to it until the true one is known.
#[derive(Clone, Copy)]
pub(super) struct Ticket {
    rung: usize,
    booked: Duration,
    /// What to draw, or nothing for the next of the smallest inputs.
    pub draw: Option<Draw>,
}

#[derive(Clone, Copy)]
struct Rung {
    draw: Option<Draw>,
    spent: Duration,
    runs: u32,
    /// What a run is expected to cost. A rung without it is closed.
    forecast: Option<Duration>,
}

impl Ladder {
    pub fn new(sizes: &[u64]) -> Self {
        let open = Rung { draw: None, spent: Duration::ZERO, runs: 0, forecast: Some(LEAST_COST) };
        let mut rungs = vec![open];
        for &size in sizes {
            rungs.extend([false, true].map(|is_extreme| Rung {
                draw: Some(Draw { size, is_full: false, is_extreme }),
                forecast: open.forecast.filter(|_| size == sizes[0]),
                ..open
            }));
        }
        Self { rungs }
    }

    pub fn choose(&mut self) -> Ticket {
        let open = self.rungs.iter().enumerate().filter_map(|(index, rung)| {
            let shares = if rung.draw.is_some() { 1 } else { SMALLEST_SHARES };
            Some(((rung.spent + rung.forecast?) / shares, index, rung.forecast?))
        });
        let (_, index, booked) = open.min().expect("the lowest rungs never close");
        let rung = &mut self.rungs[index];
        rung.spent += booked;
        rung.runs += 1;
        let draw = rung.draw.map(|draw| Draw { is_full: rung.runs % 2 == 1, ..draw });
        Ticket { rung: index, booked, draw }
    }

    /// Books the true cost of a run. One that `was_answered` opens the next size.
    pub fn settle(&mut self, ticket: Ticket, cost: Duration, was_answered: bool) {
        let cost = cost.max(LEAST_COST);
        let rung = &mut self.rungs[ticket.rung];
        rung.spent = rung.spent - ticket.booked + cost;
        rung.forecast = rung.forecast.map(|_| cost.min(rung.spent / rung.runs));
        if let Some(above) = self.rungs.get_mut(ticket.rung + 2)
            && was_answered
            && ticket.draw.is_some()
            && above.runs == 0
        {
            above.forecast = Some((STEP_COST * cost).min(above.forecast.unwrap_or(Duration::MAX)));
        }
    }

    /// The smallest inputs have all been tried.
    pub fn close_smallest(&mut self) {
        self.rungs[0].forecast = None;
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// The draws of ten seconds, and what each cost.
    fn climb(cost: impl Fn(Draw) -> Duration) -> Vec<(Draw, Duration)> {
        let mut ladder = Ladder::new(&(1..=30).collect_vec());
        ladder.close_smallest();
        let mut runs = Vec::new();
        let mut left = Duration::from_secs(10);
        while !left.is_zero() {
            let ticket = ladder.choose();
            let draw = ticket.draw.unwrap();
            let patience = Duration::from_secs(1);
            ladder.settle(ticket, cost(draw).min(patience), cost(draw) < patience);
            left = left.saturating_sub(cost(draw).min(patience));
            runs.push((draw, cost(draw)));
        }
        runs
    }

    #[test]
    fn sizes_stop_growing_where_the_reference_gets_slow() {
        let runs = climb(|draw| Duration::from_micros(200 + (1 << draw.size)));
        let largest = runs.iter().map(|(draw, _)| draw.size).max().unwrap();
        assert!((15..=19).contains(&largest), "{largest}");
        assert!(runs.iter().filter(|(draw, _)| draw.size <= 8).count() > 10_000);
    }

    #[test]
    fn slow_values_do_not_hold_back_the_lengths() {
        let runs = climb(|draw| Duration::from_millis(if draw.is_extreme { 5000 } else { 1 }));
        assert!(runs.iter().any(|(draw, _)| draw.size == 30));
        assert!(runs.len() > 8000);
    }
}
