//! Single numbers and texts.

use super::{Reader, Reading};
use crate::layout::expr::Expr;
use crate::layout::interval::INFINITE;
use crate::layout::model::{Format, Kind, Part, Text, VariableId};
use crate::message;
use crate::text::human::quoted;

/// Whether the next part follows with no space between, as in `"{h}:{m}"`.
fn is_glued(next: Option<&Part>) -> bool {
    matches!(next, Some(Part::Literal(_) | Part::Value(..) | Part::Echo(..)))
}

impl<'a> Reader<'a> {
    pub(super) fn value(&mut self, id: VariableId, format: Format, next: Option<&Part>) -> Reading {
        let variable = &self.state.model.variables[id];
        if let Some(text) = variable.text() {
            self.text(id, text, format, next)?;
        } else {
            self.cursor.seek_word();
            let start = self.cursor.at;
            self.note_place(id, start);
            let number = self.number(&variable.name, &variable.kind, format, next)?;
            self.state.put(id, number);
            self.judge_value(id, number, start)?;
        }
        variable.totals.iter().for_each(|&total| self.state.derive(total));
        Ok(())
    }

    pub(super) fn echo(&mut self, value: &Expr, format: Format, next: Option<&Part>) -> Reading {
        self.cursor.seek_word();
        let start = self.cursor;
        let early = value.variable();
        let name = early.map_or("i", |early| &self.state.model.variables[early].name);
        let number = self.number(name, &Kind::Number(0), format, next)?;
        match self.state.number(value) {
            _ if let Some(early) = early.filter(|&early| self.state.is_unset(early)) => {
                self.state.put(early, number);
                self.judge_value(early, number, start.at)
            }
            Some(wanted) if wanted != number => self.refuse_at(
                start.at,
                message!(
                    "layout-input-wants",
                    wanted = quoted(&wanted.to_string()),
                    found = start.found()
                ),
            ),
            _ => Ok(()),
        }
    }

    fn number(
        &mut self,
        name: &str,
        kind: &Kind,
        format: Format,
        next: Option<&Part>,
    ) -> Reading<i128> {
        let mut word = self.cursor.word();
        let Kind::Number(decimals) = *kind else {
            let truth = ["false", "true"].iter().position(|truth| word.eq_ignore_ascii_case(truth));
            let Some(truth) = truth else {
                return self.refuse(message!(
                    "layout-input-wants-boolean",
                    name,
                    found = self.cursor.found()
                ));
            };
            self.cursor.at += word.len();
            return Ok(truth as i128);
        };
        if let Format::Padded(width) = format
            && is_glued(next)
        {
            let belongs = |&(index, byte): &(usize, u8)| {
                byte.is_ascii_digit() || byte == b'-' && index == 0 || byte == b'.' && decimals > 0
            };
            let length = word.bytes().enumerate().take_while(belongs).count();
            let is_fixed = width > 0 && decimals == 0 && !matches!(next, Some(Part::Literal(_)));
            word = &word[..if is_fixed { length.min(width) } else { length }];
        }
        let Some(number) = scaled(word, decimals) else {
            return self.refuse(message!(
                "layout-input-wants-number",
                name,
                decimals,
                found = self.cursor.found()
            ));
        };
        self.cursor.at += word.len();
        Ok(number)
    }

    fn text(
        &mut self,
        id: VariableId,
        text: &Text,
        format: Format,
        next: Option<&Part>,
    ) -> Reading {
        let (start, characters) =
            if format == Format::Json { self.json_string(id)? } else { self.bare_text(text, next) };
        self.note_place(id, start);
        if let Some(length) =
            text.fixed_length.as_ref().filter(|length| self.state.number(length).is_none())
        {
            self.settle(length, characters.len() as i128, start)?;
        }
        if !self.state.counts(text).is_some_and(|counts| text.pattern.matches(&characters, &counts))
        {
            let name = &self.state.model.variables[id].name;
            let is_missing = characters.is_empty() && format != Format::Json;
            let found = if is_missing {
                self.cursor.found()
            } else {
                quoted(&String::from_iter(&characters)).into()
            };
            return self.refuse_at(
                start,
                message!("layout-input-wants-text", name, found, limit = self.limit(text.spot)),
            );
        }
        self.state.put_text(id, characters);
        Ok(())
    }

    fn json_string(&mut self, id: VariableId) -> Reading<(usize, Vec<char>)> {
        self.cursor.seek_word();
        let start = self.cursor.at;
        let mut strings =
            serde_json::Deserializer::from_str(self.cursor.rest()).into_iter::<String>();
        let Some(Ok(string)) = strings.next() else {
            let name = &self.state.model.variables[id].name;
            return self.refuse(message!(
                "layout-input-wants-string",
                name,
                found = self.cursor.found()
            ));
        };
        self.cursor.at += strings.byte_offset();
        Ok((start, characters_of(&string)))
    }

    fn bare_text(&mut self, text: &Text, next: Option<&Part>) -> (usize, Vec<char>) {
        let line = if is_glued(next) { None } else { self.line_of_text(text) };
        let taken = line.unwrap_or_else(|| {
            self.cursor.seek_word();
            match next {
                Some(next) if is_glued(Some(next)) => self.longest_fit(text, next),
                _ if text.pattern.alphabet.contains(' ') => {
                    self.cursor.rest_of_line().trim_ascii_end()
                }
                _ => self.cursor.word(),
            }
        });
        let start = self.cursor.at;
        self.cursor.at += taken.len();
        self.cursor.is_fresh &= taken.is_empty();
        (start, characters_of(taken))
    }

    /// The rest of the line as it stands, for a text that may hold spaces or be empty.
    fn line_of_text(&mut self, text: &Text) -> Option<&'a str> {
        if !text.pattern.alphabet.contains(' ') && !self.cursor.is_at_line_end() {
            return None;
        }
        let line = self.cursor.rest_of_line();
        let gap = usize::from(!self.cursor.is_fresh && line.starts_with(' '));
        let fits = |written: &&str| {
            let characters = characters_of(written);
            let is_of_length =
                || self.state.model.bounds[text.length].contains(characters.len() as i128);
            self.state
                .counts(text)
                .map_or_else(is_of_length, |counts| text.pattern.matches(&characters, &counts))
        };
        let taken = [&line[gap..], line[gap..].trim_ascii_end()].into_iter().find(fits)?;
        self.cursor.at += gap;
        Some(taken)
    }

    /// The longest text here that matches, and that the next part can follow.
    fn longest_fit(&self, text: &Text, next: &Part) -> &'a str {
        let rest = self.cursor.rest();
        let run = &rest[..rest
            .find(|character| !text.pattern.alphabet.contains(character))
            .unwrap_or(rest.len())];
        let Some(counts) = self.state.counts(text) else { return run };
        let after =
            if let Part::Literal(after) = next { after.split_inclusive(' ').next() } else { None };
        let ends: Vec<_> = run.char_indices().map(|(end, _)| end).chain([run.len()]).collect();
        let prefixes = text.pattern.prefixes(&run.chars().collect::<Vec<_>>(), &counts);
        let end = prefixes
            .into_iter()
            .map(|length| ends[length])
            .rfind(|&end| rest[end..].starts_with(after.unwrap_or_default()));
        end.map_or(run, |end| &run[..end])
    }
}

/// ASCII needs no decoding, and its length is known beforehand.
fn characters_of(text: &str) -> Vec<char> {
    if text.is_ascii() { text.bytes().map(char::from).collect() } else { text.chars().collect() }
}

/// A number as a whole number of its last decimals. One that is far too large stays far too large.
fn scaled(word: &str, decimals: u32) -> Option<i128> {
    if decimals == 0
        && let Ok(small) = word.parse::<i64>()
    {
        return Some(small.into());
    }
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let (whole, fraction) = digits.split_once('.').filter(|_| decimals > 0).unwrap_or((digits, ""));
    let significant = fraction.trim_end_matches('0');
    let padding = (decimals as usize).checked_sub(significant.len())?;
    let mut digits =
        whole.bytes().chain(significant.bytes()).chain(std::iter::repeat_n(b'0', padding));
    let size = digits.try_fold(0i128, |size, digit| {
        digit.is_ascii_digit().then(|| (size * 10 + i128::from(digit - b'0')).min(INFINITE >> 3))
    });
    size.filter(|_| !whole.is_empty() || !fraction.is_empty())
        .map(|size| if word.starts_with('-') { -size } else { size })
}
