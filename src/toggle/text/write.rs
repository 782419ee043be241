//! Writing boards and answers.

use std::borrow::Cow;
use std::sync::LazyLock;

use serde::{Serialize, Serializer};

use super::{Symbols, could_be_squares, flip};
use crate::text::Output;
use crate::toggle::names::Naming;
use crate::toggle::{Answer, Board, Press, Solution};

const FEW: usize = 100;
static FEW_NUMERALS: LazyLock<[(u64, u8); FEW]> = LazyLock::new(|| std::array::from_fn(numeral));

pub(in crate::toggle) fn write_board(
    symbols: &Symbols,
    number: u64,
    total: u64,
    board: &Board,
    out: &mut Vec<u8>,
) {
    let size = board.size;
    // A row a line wherever that reads back without --size.
    let in_lines = size.rows == size.columns || total == 1 && !could_be_squares(size);
    if in_lines && number > 1 {
        out.text("\n");
    }
    if let Some(switches) = &board.switches {
        return flip::write(board, switches, out);
    }
    for (index, row) in board.cells.chunks(size.columns).enumerate() {
        if index > 0 {
            out.text(if in_lines { "\n" } else { "/" });
        }
        for &cell in row {
            out.text(symbols.character(cell).encode_utf8(&mut [0; 4]));
        }
    }
    out.text(if !in_lines && size.rows == 1 { "/\n" } else { "\n" });
}

pub(in crate::toggle) fn write_text(answer: &Answer, out: &mut Vec<u8>) {
    let Some(solution) = answer.best() else {
        out.text("impossible\n");
        return;
    };
    let count = solution.count();
    out.count_line(count, answer.lower_bound());
    if let Naming::Cells { columns } = solution.naming {
        return write_cells(&solution.times, columns, count as usize, out);
    }
    for switch in solution.buttons() {
        match solution.naming.name(switch) {
            Some(name) => out.text(&name).text("\n"),
            None => out.number(switch + 1).text("\n"),
        };
    }
}

/// Writes a line for every cell, pressed or not, and steps past only the pressed ones. Half of all
/// cells are pressed, so a branch on each would cost more than the rest of a large solve.
fn write_cells(times: &[u8], columns: usize, count: usize, out: &mut Vec<u8>) {
    let numerals = match columns.max(times.len() / columns) {
        ..FEW => &FEW_NUMERALS[..],
        most => &Vec::from_iter((0..=most).map(numeral)),
    };
    let longest_line = usize::from(numerals[times.len() / columns].1 + numerals[columns].1) + 2;
    let mut end = out.len();
    out.resize(end + count * longest_line + 16, 0);
    for (row, &(row_digits, row_length)) in times.chunks_exact(columns).zip(&numerals[1..]) {
        let start = row_digits | u64::from(b' ') << (8 * row_length);
        let start_length = usize::from(row_length) + 1;
        for (&times, &(digits, length)) in row.iter().zip(&numerals[1..]) {
            let rest = digits | u64::from(b'\n') << (8 * length);
            let length = start_length + usize::from(length) + 1;
            out[end..end + 8].copy_from_slice(&start.to_le_bytes());
            out[end + start_length..][..8].copy_from_slice(&rest.to_le_bytes());
            for _ in 1..times {
                out.copy_within(end..end + length, end + length);
                end += length;
            }
            end += length * usize::from(times > 0);
        }
    }
    out.truncate(end);
}

/// A number's digits in a word, lowest byte first, and their count.
fn numeral(number: usize) -> (u64, u8) {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number);
    (digits.bytes().rfold(0, |word, digit| word << 8 | u64::from(digit)), digits.len() as u8)
}

pub(in crate::toggle) fn write_json(case: u64, answer: &Answer, out: &mut Vec<u8>) {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Json<'a> {
        Solvable {
            case: u64,
            status: &'static str,
            count: u64,
            #[serde(skip_serializing_if = "Option::is_none")]
            lower_bound: Option<u64>,
            #[serde(serialize_with = "list_presses")]
            presses: &'a Solution,
            #[serde(skip_serializing_if = "Option::is_none")]
            names: Option<Vec<Cow<'a, str>>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            color: Option<u8>,
            solutions: String,
        },
        Impossible {
            case: u64,
            status: &'static str,
            solutions: &'static str,
            weights: &'a [u8],
        },
    }

    #[derive(Serialize)]
    #[serde(untagged)]
    enum FromOne {
        Cell(usize, usize),
        Switch(usize),
    }

    fn list_presses<S: Serializer>(solution: &&Solution, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(solution.presses().map(|press| match press {
            Press::Cell(row, column) => FromOne::Cell(row + 1, column + 1),
            Press::Switch(switch) => FromOne::Switch(switch + 1),
        }))
    }

    out.json_line(&match answer {
        Answer::Impossible { weights } => {
            Json::Impossible { case, status: "impossible", solutions: "0", weights }
        }
        Answer::Optimal(best) | Answer::Unproven { best, .. } => Json::Solvable {
            case,
            status: if answer.optimal().is_some() { "optimal" } else { "unproven" },
            count: best.count(),
            lower_bound: answer.lower_bound(),
            presses: best,
            names: (best.naming.has_names())
                .then(|| best.buttons().filter_map(|switch| best.naming.name(switch)).collect()),
            color: best.color,
            solutions: best.patterns.to_string(),
        },
    });
}
