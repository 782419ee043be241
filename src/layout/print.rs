//! From values to the text that a judge would give.

use super::columns::{Gap, Row};
use super::model::{Between, Ending, Format, Kind, List, ListId, Part, VariableId};
use super::state::{ANYWHERE, State};
use super::values::{Cell, Node};

/// A shorter list is not worth preparing a [`Row`] for.
const LONG: usize = 16;

#[derive(Default)]
struct Printer {
    text: Vec<u8>,
    /// Whether a space is due before anything more on this line.
    owes_space: bool,
    stops_at_line_end: bool,
}

impl State<'_> {
    /// The whole input, or nothing if some list is not as long as it should be.
    pub fn print(&mut self) -> Option<String> {
        let mut printer = Printer::default();
        printer.parts(&self.model.lists[0].body, self)?;
        if !printer.text.ends_with(b"\n") {
            printer.text.push(b'\n');
        }
        Some(printer.finish())
    }

    /// Whether the present round of a list starts with the line that closes the list.
    pub fn looks_closed(&mut self, list: ListId) -> bool {
        let list = &self.model.lists[list];
        let Ending::Line(closing) = &list.ending else { return false };
        let position = self.position.clone();
        let mut printer = Printer { stops_at_line_end: true, ..Printer::default() };
        printer.parts(&list.body, self);
        self.position = position;
        printer.finish().split_whitespace().eq(closing)
    }
}

/// A stored number as it is written.
pub fn written(value: i128, kind: &Kind) -> String {
    let mut printer = Printer::default();
    printer.number(value, kind, Format::Padded(0));
    printer.finish()
}

impl Printer {
    fn parts(&mut self, parts: &[Part], state: &mut State) -> Option<()> {
        let model = state.model;
        for part in parts {
            match part {
                Part::Value(variable, format) => {
                    self.value(state.cell(*variable), &model.variables[*variable].kind, *format)?
                }
                Part::Echo(value, format) => {
                    self.number(state.number(value)?, &Kind::Number(0), *format)
                }
                Part::Either(selector, forms) => {
                    let Cell::Number(taken) = state.cell(*selector) else { return None };
                    self.parts(&model.forms[forms[taken as usize]].body, state)?;
                }
                Part::List(list) => self.list(*list, state)?,
                part => self.mark(part)?,
            }
        }
        Some(())
    }

    /// A part that is the same in every input.
    #[inline]
    fn mark(&mut self, part: &Part) -> Option<()> {
        match part {
            Part::Literal(text) => self.out().extend(text.as_bytes()),
            Part::Space => self.space(),
            Part::LineEnd if self.stops_at_line_end => return None,
            Part::LineEnd => {
                self.owes_space = false;
                self.text.push(b'\n');
            }
            Part::Argument(1..) => self.text.extend(b", "),
            _ => {}
        }
        Some(())
    }

    fn list(&mut self, id: ListId, state: &mut State) -> Option<()> {
        let list = &state.model.lists[id];
        let length = state.length(list.axis)?;
        let path = state.path(&state.model.axes[list.axis].path[..state.model.depth(id)]);
        let column = |member: VariableId| state.values[member].get(&path);
        if !list.members.iter().all(|&member| column(member).map(Node::len) == Some(length)) {
            return None;
        }
        for round in 0..length {
            if round == 1
                && length >= LONG
                && let Some(row) = self.row(list, &path, state)
            {
                row.print(1..length, &mut self.text);
                break;
            }
            self.separate(round, list.between);
            state.position[list.axis] = round;
            self.parts(&list.body, state)?;
        }
        state.position[list.axis] = ANYWHERE;
        Some(())
    }

    /// What every round after the first prints, if that is plain whole numbers in fixed text.
    fn row<'a>(&self, list: &List, path: &[usize], state: &'a State) -> Option<Row<'a>> {
        // Spacing depends on the last byte, so the trial starts from that.
        let mut trial = Self { text: vec![*self.text.last()?], ..*self };
        let mut cells = Vec::new();
        let mut start = 1;
        trial.separate(1, list.between);
        for part in &list.body {
            match part {
                Part::Value(variable, Format::Padded(0) | Format::Json)
                    if let Kind::Number(0) = state.model.variables[*variable].kind
                        && let Node::Numbers(column) = state.values[*variable].get(path)? =>
                {
                    cells.push((Gap::new(&trial.out()[start..])?, &column[..]));
                    trial.text.push(b'0');
                    start = trial.text.len();
                }
                Part::Value(..) | Part::Echo(..) | Part::Either(..) | Part::List(_) => return None,
                part => trial.mark(part)?,
            }
        }
        Some(Row { cells, end: Gap::new(&trial.text[start..])? })
    }

    fn finish(self) -> String {
        String::from_utf8(self.text).expect("only whole characters are printed")
    }

    #[inline]
    fn separate(&mut self, round: usize, between: Between) {
        match between {
            Between::Space if round > 0 => self.owes_space = true,
            Between::Comma if round > 0 => self.text.push(b','),
            _ => {}
        }
    }

    /// An empty array leaves no space behind.
    #[inline]
    fn space(&mut self) {
        self.owes_space = !matches!(self.text.last(), None | Some(b'\n'));
    }

    #[inline]
    fn out(&mut self) -> &mut Vec<u8> {
        if std::mem::take(&mut self.owes_space) {
            self.text.push(b' ');
        }
        &mut self.text
    }

    fn value(&mut self, cell: Cell, kind: &Kind, format: Format) -> Option<()> {
        match cell {
            Cell::Number(number) => self.number(number, kind, format),
            Cell::Text(text) if format == Format::Json => {
                serde_json::to_writer(&mut self.text, &String::from_iter(text)).ok()?;
            }
            Cell::Text([]) => {}
            Cell::Text(text) if text.iter().all(char::is_ascii) => {
                self.out().extend(text.iter().map(|&letter| letter as u8));
            }
            Cell::Text(text) => self.out().extend(String::from_iter(text).as_bytes()),
            _ => return None,
        }
        Some(())
    }

    #[inline]
    fn number(&mut self, value: i128, kind: &Kind, format: Format) {
        let text = self.out();
        match (kind, format) {
            (Kind::Number(0), Format::Padded(0) | Format::Json) => {
                text.extend(itoa::Buffer::new().format(value).as_bytes());
            }
            (Kind::Number(decimals), ..) => {
                let width = if let Format::Padded(width) = format { width } else { 0 };
                let decimals = *decimals as usize;
                let digits = format!("{:01$}", value.unsigned_abs(), width.max(1) + decimals);
                let (whole, fraction) = digits.split_at(digits.len() - decimals);
                text.extend(
                    [
                        if value < 0 { "-" } else { "" },
                        whole,
                        if decimals > 0 { "." } else { "" },
                        fraction,
                    ]
                    .into_iter()
                    .flat_map(str::bytes),
                );
            }
            _ => text.extend(if value == 0 { "false" } else { "true" }.as_bytes()),
        }
    }
}
