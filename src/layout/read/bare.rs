//! The quick way through most of a large input: whole numbers with one sign after each.

use smallvec::SmallVec;

use super::Reader;
use crate::layout::interval::Interval;
use crate::layout::model::{Between, Ending, Kind, List, Part, VariableId};
use crate::layout::values::Node;
use crate::text::digits_at;

/// One number of each round. Its values are out of the state while they are being read.
struct Column {
    variable: VariableId,
    bounds: Interval,
    /// What follows each number.
    sign: u8,
    numbers: Vec<i128>,
}

type Columns = SmallVec<[Column; 4]>;

impl Column {
    /// Takes the number that starts here, and gives the place after its sign.
    #[inline]
    fn take(&mut self, bytes: &[u8], start: usize) -> Option<usize> {
        let (number, end) = digits_at(bytes, start);
        let number = number?.into();
        let is_bare = end > start && bytes.get(end) == Some(&self.sign);
        (is_bare && self.bounds.contains(number)).then(|| {
            self.numbers.push(number);
            end + 1
        })
    }
}

impl Reader<'_> {
    /// After a list's first round, takes rounds of bare numbers. It leaves anything odd, and the
    /// last of an array. Returns how many rounds it took.
    pub(super) fn bare_numbers(&mut self, list: &List, rounds: Option<i128>) -> usize {
        let Some(mut columns) = self.columns(list, rounds) else { return 0 };
        // The cursor rests before the sign between two entries, but after the end of a line.
        let lead = usize::from(list.between != Between::Nothing);
        let bytes = self.cursor.text.as_bytes();
        let mut at = self.cursor.at + lead;
        let is_ready = columns.last().is_some_and(|last| bytes.get(at - 1) == Some(&last.sign));
        if !is_ready || self.watched.is_some() {
            return 0;
        }
        self.swap_values(&mut columns);
        let most = rounds.map_or(usize::MAX, |rounds| usize::try_from(rounds).unwrap_or(0));
        let mut count = 1;
        let row = &mut columns[..];
        while count < most
            && let Some(end) = row.iter_mut().try_fold(at, |at, column| column.take(bytes, at))
        {
            at = end;
            count += 1;
        }
        row.iter_mut().for_each(|column| column.numbers.truncate(count));
        self.swap_values(&mut columns);
        self.cursor.at = at - lead;
        count - 1
    }

    /// Nothing unless a round is only whole numbers, and such a round cannot be the list's end.
    fn columns(&self, list: &List, rounds: Option<i128>) -> Option<Columns> {
        let model = self.state.model;
        let column = |parts: &[Part]| {
            let (variable, sign) = match (parts, list.between) {
                ([Part::Value(id, _)], Between::Comma) => (*id, b','),
                ([Part::Value(id, _)], Between::Space) if rounds.is_some() => (*id, b' '),
                ([Part::Value(id, _), Part::Space], Between::Nothing) => (*id, b' '),
                ([Part::Value(id, _), Part::LineEnd], Between::Nothing) => (*id, b'\n'),
                _ => return None,
            };
            let declared = &model.variables[variable];
            let is_plain = matches!(declared.kind, Kind::Number(0)) && declared.totals.is_empty();
            let bounds = model.bounds[variable];
            is_plain.then(|| Column { variable, bounds, sign, numbers: Vec::new() })
        };
        let columns: Columns = list.body.chunks(2).map(column).collect::<Option<_>>()?;
        let first = columns.first()?;
        let may_close = |word: &String| word.parse().is_ok_and(|word| first.bounds.contains(word));
        let is_unclear =
            matches!(&list.ending, Ending::Line(closing) if closing.first().is_some_and(may_close));
        let is_whole = list.between != Between::Nothing || columns.last()?.sign == b'\n';
        (is_whole && !is_unclear).then_some(columns)
    }

    fn swap_values(&mut self, columns: &mut [Column]) {
        for column in columns {
            let depth = self.state.model.variables[column.variable].axes.len() - 1;
            if let Node::Numbers(numbers) = self.state.values[column.variable].tip(depth) {
                std::mem::swap(numbers, &mut column.numbers);
            }
        }
    }
}
