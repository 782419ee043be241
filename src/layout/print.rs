//! From values to the text that a judge would give.

use super::model::{Between, Ending, Format, Kind, ListId, Part, VariableId};
use super::state::{ANYWHERE, State};
use super::values::{Cell, Node};

#[derive(Default)]
struct Printer {
    text: String,
    /// Whether a space is due before anything more on this line.
    owes_space: bool,
    stops_at_line_end: bool,
}

impl State<'_> {
    /// The whole input, or nothing if some list is not as long as it should be.
    pub fn print(&mut self) -> Option<String> {
        let mut printer = Printer::default();
        printer.parts(&self.model.lists[0].body, self)?;
        if !printer.text.ends_with('\n') {
            printer.text.push('\n');
        }
        Some(printer.text)
    }

    /// Whether the present round of a list starts with the line that closes the list.
    pub fn looks_closed(&mut self, list: ListId) -> bool {
        let list = &self.model.lists[list];
        let Ending::Line(closing) = &list.ending else { return false };
        let position = self.position.clone();
        let mut printer = Printer { stops_at_line_end: true, ..Printer::default() };
        printer.parts(&list.body, self);
        self.position = position;
        printer.text.split_whitespace().eq(closing)
    }
}

/// A stored number as it is written.
pub fn written(value: i128, kind: &Kind) -> String {
    let mut printer = Printer::default();
    printer.number(value, kind, Format::Padded(0));
    printer.text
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
            Part::Literal(text) => self.out().push_str(text),
            Part::Space => self.space(),
            Part::LineEnd if self.stops_at_line_end => return None,
            Part::LineEnd => {
                self.owes_space = false;
                self.text.push('\n');
            }
            Part::Argument(1..) => self.text.push_str(", "),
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
        // Most of a large input is lists of bare numbers, whose columns are looked up once.
        let flat = list.body.iter().map(|part| match part {
            Part::Value(variable, _) if let Some(Node::Numbers(numbers)) = column(*variable) => {
                Some(&numbers[..])
            }
            Part::Value(..) | Part::Echo(..) | Part::Either(..) | Part::List(_) => None,
            _ => Some(&[][..]),
        });
        if let Some(columns) = flat.collect::<Option<smallvec::SmallVec<[_; 8]>>>() {
            for round in 0..length {
                self.separate(round, list.between);
                for (part, column) in list.body.iter().zip(&columns) {
                    match part {
                        Part::Value(variable, format) => self.number(
                            column[round],
                            &state.model.variables[*variable].kind,
                            *format,
                        ),
                        part => self.mark(part)?,
                    }
                }
            }
            return Some(());
        }
        for round in 0..length {
            self.separate(round, list.between);
            state.position[list.axis] = round;
            self.parts(&list.body, state)?;
        }
        state.position[list.axis] = ANYWHERE;
        Some(())
    }

    #[inline]
    fn separate(&mut self, round: usize, between: Between) {
        match between {
            Between::Space if round > 0 => self.owes_space = true,
            Between::Comma if round > 0 => self.text.push(','),
            _ => {}
        }
    }

    /// An empty array leaves no space behind.
    #[inline]
    fn space(&mut self) {
        self.owes_space = !matches!(self.text.as_bytes().last(), None | Some(b'\n'));
    }

    #[inline]
    fn out(&mut self) -> &mut String {
        if std::mem::take(&mut self.owes_space) {
            self.text.push(' ');
        }
        &mut self.text
    }

    fn value(&mut self, cell: Cell, kind: &Kind, format: Format) -> Option<()> {
        match cell {
            Cell::Number(number) => self.number(number, kind, format),
            Cell::Text(text) if format == Format::Json => {
                self.text += &serde_json::to_string(&String::from_iter(text)).ok()?;
            }
            Cell::Text([]) => {}
            Cell::Text(text) => self.out().extend(text),
            _ => return None,
        }
        Some(())
    }

    #[inline]
    fn number(&mut self, value: i128, kind: &Kind, format: Format) {
        let text = self.out();
        match (kind, format, i64::try_from(value)) {
            (Kind::Number(0), Format::Padded(0) | Format::Json, Ok(digit @ 0..10)) => {
                text.push((b'0' + digit as u8).into())
            }
            (Kind::Number(0), Format::Padded(0) | Format::Json, Ok(small)) => {
                text.push_str(itoa::Buffer::new().format(small))
            }
            (Kind::Number(decimals), ..) => {
                let width = if let Format::Padded(width) = format { width } else { 0 };
                let decimals = *decimals as usize;
                let digits = format!("{:01$}", value.unsigned_abs(), width.max(1) + decimals);
                let (whole, fraction) = digits.split_at(digits.len() - decimals);
                text.extend([
                    if value < 0 { "-" } else { "" },
                    whole,
                    if decimals > 0 { "." } else { "" },
                    fraction,
                ]);
            }
            _ => text.push_str(if value == 0 { "false" } else { "true" }),
        }
    }
}
