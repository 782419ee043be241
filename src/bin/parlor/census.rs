//! `parlor census`

use std::io::Write;

use itertools::Itertools;
use parlor::text::human;
use parlor::{Countable, Result};

use crate::options::Options;
use crate::watch::Watch;
use crate::{Exit, Verb};

const EXAMPLES: &str = "\
Examples:
  parlor census lights --size 5
  parlor census pairs --pairs 3 --json";

/// More answers than this are charted in ranges.
const MOST_BARS: u64 = 40;
const LONGEST_BAR: u64 = 40;

/// Count every position of one size by its answer, and show a hardest one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Census {
    #[command(flatten)]
    options: Options,
}

#[derive(serde::Serialize)]
struct Json {
    total: String,
    histogram: std::collections::BTreeMap<u64, String>,
    hardest: String,
}

impl Verb for Census {
    fn options(&self) -> &Options {
        &self.options
    }

    fn run<P: Countable>(&self, puzzle: &P) -> Result<Exit> {
        let watch = Watch::default();
        let census = puzzle.census(&watch.limits(self.options.limits()))?;
        watch.clear();
        let (total, hardest) = (census.total(), puzzle.input(&[census.hardest]));
        let mut out = std::io::stdout().lock();
        if self.options.json {
            let histogram = census
                .histogram
                .iter()
                .map(|(&answer, count)| (answer, count.to_string()))
                .collect();
            let json =
                serde_json::to_string(&Json { total: total.to_string(), histogram, hardest });
            writeln!(out, "{}", json.expect("a census holds only numbers and strings"))?;
            return Ok(Exit::Answered);
        }
        let (least, most) =
            census.histogram.keys().copied().minmax().into_option().unwrap_or_default();
        let span = if most - least < MOST_BARS { 1 } else { (most - least) / (MOST_BARS / 2) + 1 };
        let bar = |from: u64| {
            let label =
                [from, (from + span - 1).min(most)].iter().dedup().map(human::grouped).join(" to ");
            (label, census.histogram.range(from..from + span).map(|(_, count)| count).sum::<u64>())
        };
        let bars = (0..=(most - least) / span).map(|index| bar(least + index * span)).collect_vec();
        let (width, highest) = bars
            .iter()
            .fold((0, 1), |(width, highest), bar| (bar.0.len().max(width), bar.1.max(highest)));
        let [things, measure] = P::COUNTED_BY;
        writeln!(out, "{} {things}, by {measure}:\n", human::grouped(total))?;
        for (label, count) in bars {
            let (bar, digits) = (
                "█".repeat((count * LONGEST_BAR).div_ceil(highest) as usize),
                human::grouped(highest).len(),
            );
            writeln!(out, "  {label:>width$}  {:>digits$}  {bar}", human::grouped(count))?;
        }
        write!(out, "\nA hardest case:\n\n{hardest}")?;
        Ok(Exit::Answered)
    }
}
