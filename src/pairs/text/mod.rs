//! Positions and answers as text.

mod case;
mod console;
mod read;
mod rows;
mod tokens;

use itertools::Itertools;
pub(super) use read::Reader;
use serde::Serialize;

use super::{Answer, Key, Position};
use crate::text::Output;

/// The judge's literal.
pub(super) fn write_position(position: &Position, out: &mut Vec<u8>) {
    for (index, row) in position.board.rows().iter().enumerate() {
        out.text(if index == 0 { "[[" } else { ",[" }).display(row.iter().format(",")).text("]");
    }
    let (row, column) = position.cursor();
    out.text("], ").number(row).text(", ").number(column).text("\n");
}

pub(super) fn write_text(answer: &Answer, out: &mut Vec<u8>) {
    out.count_line(answer.best().count, answer.lower_bound());
}

pub(super) fn write_json(case: u64, answer: &Answer, out: &mut Vec<u8>) {
    #[derive(Serialize)]
    struct Json {
        case: u64,
        status: &'static str,
        count: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        lower_bound: Option<u64>,
        keys: Vec<&'static str>,
    }

    let (best, lower_bound) = (answer.best(), answer.lower_bound());
    let status = if lower_bound.is_none() { "optimal" } else { "unproven" };
    let keys = best.keys().into_iter().map(Key::name).collect();
    out.json_line(&Json { case, status, count: best.count, lower_bound, keys });
}
