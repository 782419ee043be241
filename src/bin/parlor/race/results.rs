//! The results of a race, as a table and as a chart.

use std::io::Write;

use anstyle::AnsiColor;
use itertools::Itertools;
use parlor::picture::{Bar, Entry, Picture};
use parlor::text::human;
use parlor::{Message, Result, message};
use unicode_width::UnicodeWidthStr;

use crate::show;

const BAR_CELLS_A_DECADE: u8 = 5;
/// Of the time, the steps and the speed-up, each with the space before it.
const COLUMN_WIDTHS: [usize; 3] = [11, 15, 13];

/// A line of the results.
pub struct Lane {
    pub method: String,
    pub seconds: f64,
    pub steps: Option<u64>,
}

pub fn chart(puzzle: &str, cases: usize, lanes: &[Lane], is_proven: bool) -> Picture {
    let note = |lane: &Lane| match (human::seconds(lane.seconds), lane.steps) {
        (time, Some(steps)) => message!("race-time-and-steps", time, steps),
        (time, None) => time,
    };
    let mut picture = Picture::new(message!("race-title", cases, puzzle));
    draw_bars(&mut picture, lanes, note);
    if !is_proven {
        picture.text(message!("race-chart-unproven"));
    }
    picture
}

pub fn print(lanes: &[Lane], as_json: bool) -> Result<()> {
    let mut out = anstream::stdout().lock();
    if as_json {
        for Lane { method, seconds, steps } in lanes {
            let steps = steps.map(|steps| steps.to_string());
            let line = serde_json::json!({ "method": method, "seconds": seconds, "steps": steps });
            writeln!(out, "{line}")?;
        }
        return Ok(());
    }
    let rows = table(lanes);
    let lines = with_bars_beside(&rows, lanes);
    let widest = lines.iter().map(|(figures, bar)| figures.width() + bar.width()).max();
    if show::window().is_some_and(|width| widest > Some(width)) {
        let mut picture = Picture::default();
        picture.table(rows.into_iter().map(|row| row.map(Entry::new).into()));
        draw_bars(&mut picture, lanes, |_| "".into());
        return show::print(&picture);
    }
    for (index, (figures, bar)) in lines.iter().enumerate() {
        let style = anstyle::Style::new().fg_color((index > 0).then_some(AnsiColor::Cyan.into()));
        writeln!(out, "{figures}{style}{bar}{style:#}")?;
    }
    Ok(())
}

/// The headings, and then a row for each lane.
fn table(lanes: &[Lane]) -> Vec<[Message; 4]> {
    let headings = [
        message!("race-method"),
        message!("race-time"),
        message!("race-steps"),
        message!("race-speed-up"),
    ];
    let row = |Lane { method, seconds, steps }: &Lane| {
        let steps = steps.map_or("-".into(), human::grouped);
        let speed_up = message!("race-factor", factor = human::figure(lanes[0].seconds / seconds));
        [method.into(), human::seconds(*seconds), steps.into(), speed_up]
    };
    std::iter::once(headings).chain(lanes.iter().map(row)).collect()
}

/// Each row as a line, with the bar or the legend that goes after it.
fn with_bars_beside(rows: &[[Message; 4]], lanes: &[Lane]) -> Vec<(String, String)> {
    let rows = rows.iter().map(|row| row.each_ref().map(Message::to_string)).collect_vec();
    let names = rows.iter().map(|[name, ..]| name.width()).max().unwrap_or(0);
    let padding = |text: &str, width: usize| " ".repeat(width.saturating_sub(text.width()));
    let line = |[name, figures @ ..]: &[String; 4]| {
        let aligned =
            |(text, width): (&String, usize)| format!("{} {text}", padding(text, width - 1));
        let figures = figures.iter().zip(COLUMN_WIDTHS).map(aligned).join("");
        format!("{name}{}{figures}  ", padding(name, names))
    };
    let legend = message!("race-legend", cells = BAR_CELLS_A_DECADE).to_string();
    let bar =
        |decades: f64| "█".repeat(1 + (decades * f64::from(BAR_CELLS_A_DECADE)).round() as usize);
    rows.iter().map(line).zip(std::iter::once(legend).chain(decades(lanes).map(bar))).collect()
}

fn draw_bars(picture: &mut Picture, lanes: &[Lane], note: impl Fn(&Lane) -> Message) {
    let bar = |(lane, decades): (&Lane, f64)| Bar::new(&lane.method, 1.0 + decades, note(lane));
    picture.bars(lanes.iter().zip(decades(lanes)).map(bar)).text(message!("race-scale"));
}

/// By how many factors of ten each lane is slower than the fastest.
fn decades(lanes: &[Lane]) -> impl Iterator<Item = f64> {
    let fastest = lanes.iter().map(|lane| lane.seconds).fold(f64::MAX, f64::min);
    lanes.iter().map(move |lane| (lane.seconds / fastest).log10())
}
