//! `parlor census`

use std::collections::BTreeMap;
use std::io::Write;

use itertools::Itertools;
use parlor::picture::{Bar, Picture};
use parlor::text::human::{self, grouped};
use parlor::{Countable, Error, Method, Result, message};

use crate::options::Options;
use crate::watch::Watch;
use crate::{Exit, Verb, show};

const EXAMPLES: &str = "\
Examples:
  parlor census lights --size 5
  parlor census pairs --pairs 3 --json";

/// More answers than this are charted in ranges.
const MOST_BARS: u64 = 40;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Census {
    #[command(flatten)]
    options: Options,
}

#[derive(serde::Serialize)]
struct Json {
    total: String,
    histogram: BTreeMap<u64, String>,
    hardest: String,
}

impl Verb for Census {
    fn options(&self) -> &Options {
        &self.options
    }

    fn run<P: Countable>(&self, puzzle: &P) -> Result<Exit> {
        if self.options.method != Method::Tuned {
            return Err(Error::invalid(message!("census-method")));
        }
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
        let mut picture = Picture::new(puzzle.census_title(total));
        show::print(picture.bars(bars(&census.histogram)))?;
        write!(out, "\n{}\n\n{hardest}", message!("census-hardest"))?;
        Ok(Exit::Answered)
    }
}

fn bars(histogram: &BTreeMap<u64, u64>) -> impl Iterator<Item = Bar> {
    let (least, most) = histogram.keys().copied().minmax().into_option().unwrap_or_default();
    let span = if most - least < MOST_BARS { 1 } else { (most - least) / (MOST_BARS / 2) + 1 };
    (0..=(most - least) / span).map(move |index| {
        let from = least + index * span;
        let label = human::range(grouped(from), grouped((from + span - 1).min(most)));
        let count: u64 = histogram.range(from..from + span).map(|(_, count)| count).sum();
        Bar::new(label, count as f64, grouped(count))
    })
}
