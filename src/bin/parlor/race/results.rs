//! The results of a race, as a table and as a chart.

use std::io::Write;

use anstyle::AnsiColor;
use parlor::Result;
use parlor::picture::{Bar, Picture};
use parlor::text::human;

const BAR_CELLS_A_DECADE: f64 = 5.0;

/// A line of the results.
#[derive(serde::Serialize)]
pub struct Lane {
    pub method: String,
    pub seconds: f64,
    pub steps: Option<String>,
}

pub fn chart(puzzle: &str, cases: usize, lanes: &[Lane], is_proven: bool) -> Picture {
    let fastest = lanes.iter().map(|lane| lane.seconds).fold(f64::MAX, f64::min);
    let bar = |Lane { method, seconds, steps }: &Lane| {
        let steps = steps.iter().map(|steps| format!(", {}", human::counted(steps, "step")));
        let note = human::seconds(*seconds).to_string() + &String::from_iter(steps);
        Bar::new(method, 1.0 + (seconds / fastest).log10(), note)
    };
    let mut picture =
        Picture::new(format!("A race on {} of {puzzle}", human::counted(cases, "case")));
    picture.bars(lanes.iter().map(bar));
    picture.text("The scale is logarithmic: each length of the shortest bar is a factor of ten.");
    if !is_proven {
        picture.text("A limit ended the search, so this is not the time for a proof.");
    }
    picture
}

pub fn print(lanes: &[Lane], as_json: bool) -> Result<()> {
    let mut out = anstream::stdout().lock();
    if as_json {
        return lanes.iter().try_for_each(|lane| Ok(writeln!(out, "{}", serde_json::json!(lane))?));
    }
    let times = || lanes.iter().map(|lane| lane.seconds);
    let (fastest, plainest) = (times().fold(f64::MAX, f64::min), lanes[0].seconds);
    let width = lanes.iter().map(|lane| lane.method.chars().count()).fold(6, usize::max);
    let style = AnsiColor::Cyan.on_default();
    writeln!(
        out,
        "{:width$} {:>10} {:>14} {:>12}  time on a log scale, {BAR_CELLS_A_DECADE} cells to 10x",
        "method", "time", "steps", "speed-up"
    )?;
    for Lane { method, seconds, steps } in lanes {
        let bar =
            "█".repeat(1 + ((seconds / fastest).log10() * BAR_CELLS_A_DECADE).round() as usize);
        let (time, steps) =
            (human::seconds(*seconds), steps.as_ref().map_or("-".into(), human::grouped));
        writeln!(
            out,
            "{method:width$} {time:>10} {steps:>14} {:>11}x  {style}{bar}{style:#}",
            human::figure(plainest / seconds)
        )?;
    }
    Ok(())
}
