//! Drafts a call from samples that are a function's arguments.

use itertools::Itertools;
use serde_json::Value;

use super::sheet::{Purpose, Sheet};
use crate::layout::syntax::DEEPEST_LISTS;

/// Lists of lists this narrow are records, such as edges, and not grids.
const WIDEST_RECORD: usize = 3;

struct Drafter {
    sheet: Sheet,
    /// The names for lengths so far, with their values in each sample.
    lengths: Vec<(String, Vec<usize>)>,
}

/// A value, and the sample that it is from.
type Seen<'a> = (usize, &'a Value);

pub fn guess(texts: &[String]) -> Option<Sheet> {
    let calls: Vec<_> = texts.iter().map(|text| arguments(text)).collect::<Option<_>>()?;
    let is_marked = texts.iter().all(|text| {
        text.contains(['[', '"', '=']) || text.trim().lines().count() == 1 && text.contains(", ")
    });
    let count = calls.iter().map(Vec::len).all_equal_value().ok().filter(|_| is_marked)?;
    let mut drafter = Drafter { sheet: Sheet::default(), lengths: Vec::new() };
    let mut written = Vec::new();
    for index in 0..count {
        let seen = calls.iter().map(|call| &call[index].1).enumerate().collect_vec();
        let label = calls[0][index].0.filter(|label| drafter.sheet.reserve(label));
        written.push(drafter.argument(&seen, label, &mut Vec::new())?);
    }
    drafter.sheet.lines.push(format!("solution({})", written.join(", ")));
    Some(drafter.sheet)
}

/// JSON values with commas or line breaks between them, each perhaps after `name =`.
fn arguments(text: &str) -> Option<Vec<(Option<&str>, Value)>> {
    let mut arguments = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let is_name = |name: &str| {
            name.starts_with(char::is_alphabetic)
                && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        };
        let label = rest.split_once('=').filter(|(name, _)| is_name(name.trim_end()));
        rest = label.map_or(rest, |(_, value)| value);
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        arguments.push((label.map(|(name, _)| name.trim_end()), values.next()?.ok()?));
        rest = rest[values.byte_offset()..].trim_start().trim_start_matches(',').trim_start();
    }
    Some(arguments)
}

fn entries<'a>(lists: &[(usize, &'a Vec<Value>)]) -> Vec<Seen<'a>> {
    lists.iter().flat_map(|&(sample, list)| list.iter().map(move |entry| (sample, entry))).collect()
}

fn as_lists<'a>(seen: &[Seen<'a>]) -> Option<Vec<(usize, &'a Vec<Value>)>> {
    seen.iter()
        .map(|(sample, value)| Some((*sample, value.as_array()?)))
        .collect::<Option<Vec<_>>>()
        .filter(|lists| !lists.is_empty())
}

/// The one length that these have in each sample, if they have one.
fn length_by_sample(lengths: impl Iterator<Item = (usize, usize)>) -> Option<Vec<usize>> {
    let lengths = lengths.dedup().collect_vec();
    lengths
        .iter()
        .map(|&(sample, _)| sample)
        .eq(0..lengths.len())
        .then(|| lengths.into_iter().map(|(_, length)| length).collect())
}

impl Drafter {
    /// How the layout writes these values, which are inside the brackets `outer`.
    fn argument(
        &mut self,
        seen: &[Seen],
        label: Option<&str>,
        outer: &mut Vec<String>,
    ) -> Option<String> {
        let Some(lists) = as_lists(seen) else {
            let name = self.scalar(seen, label, outer.len())?;
            return Some(name + &outer.iter().map(|length| format!("[{length}]")).join(""));
        };
        let inner = entries(&lists);
        let length =
            self.length(lists.iter().map(|(sample, list)| (*sample, list.len())).collect());
        let Some(rows) = as_lists(&inner) else {
            outer.push(length);
            return self.argument(&inner, label, outer);
        };
        let is_square = rows.iter().all(|(sample, row)| {
            lists.iter().any(|(other, list)| other == sample && list.len() == row.len())
        });
        let width = rows
            .iter()
            .map(|(_, row)| row.len())
            .all_equal_value()
            .ok()
            .filter(|width| (2..=WIDEST_RECORD).contains(width) && !is_square);
        let is_rectangular =
            length_by_sample(rows.iter().map(|(sample, row)| (*sample, row.len()))).is_some();
        if outer.is_empty() && (width.is_some() || !is_rectangular) {
            let column = |index: usize| {
                rows.iter().map(|(sample, row)| (*sample, &row[index])).collect_vec()
            };
            let fields = match width {
                Some(width) => (0..width)
                    .map(|index| self.field(&column(index)))
                    .collect::<Option<Vec<_>>>()?
                    .join(" "),
                None => self.field(&inner)?,
            };
            return Some(format!(
                "{}[repeat {length}: {fields}]",
                label.map(|label| format!("{label} = ")).unwrap_or_default()
            ));
        }
        outer.push(length);
        if outer.len() < DEEPEST_LISTS { self.argument(&inner, label, outer) } else { None }
    }

    /// A value inside a repeat, whose lengths are its own.
    fn field(&mut self, seen: &[Seen]) -> Option<String> {
        let lengths = std::mem::take(&mut self.lengths);
        let field = self.argument(seen, None, &mut Vec::new());
        self.lengths = lengths;
        field
    }

    fn length(&mut self, lengths: Vec<(usize, usize)>) -> String {
        let by_sample = length_by_sample(lengths.iter().copied());
        if let Some((name, _)) =
            self.lengths.iter().find(|(_, known)| Some(known) == by_sample.as_ref())
        {
            return name.clone();
        }
        let name = self.sheet.hidden_length(lengths.into_iter().map(|(_, length)| length));
        self.lengths.extend(by_sample.map(|lengths| (name.clone(), lengths)));
        name
    }

    fn scalar(&mut self, seen: &[Seen], label: Option<&str>, dimensions: usize) -> Option<String> {
        let texts = seen
            .iter()
            .map(|(_, value)| value.as_str())
            .collect::<Option<Vec<_>>>()
            .filter(|texts| !texts.is_empty());
        let purpose = match dimensions {
            0 if texts.is_some() => Purpose::Text,
            0 => Purpose::Number,
            1 => Purpose::Array,
            _ => Purpose::Grid,
        };
        let name = label.map_or_else(|| self.sheet.name(purpose), str::to_owned);
        if let Some(texts) = texts {
            self.sheet.describe_text(&name, &texts, None);
        } else if !seen.is_empty() && seen.iter().all(|(_, value)| value.is_boolean()) {
            self.sheet.limit(format!("{name} in {{false, true}}"));
        } else {
            let numbers = seen
                .iter()
                .map(|(_, value)| Some(value.as_number()?.to_string()))
                .collect::<Option<Vec<_>>>()?;
            self.sheet.describe(&name, &numbers.iter().map(String::as_str).collect_vec(), None);
            let counts = seen
                .iter()
                .map(|&(sample, value)| Some((sample, value.as_u64()?.try_into().ok()?)))
                .collect::<Option<Vec<_>>>();
            let counts = counts
                .and_then(|counts| length_by_sample(counts.into_iter()))
                .filter(|counts| dimensions == 0 && counts.iter().any(|&count| count > 2));
            self.lengths.extend(counts.map(|counts| (name.clone(), counts)));
        }
        Some(name)
    }
}
