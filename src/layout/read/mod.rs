//! Reads an input along its layout. Lines matter, but blank lines and spare spaces do not.

mod bare;
mod blame;
mod cursor;
mod lists;
mod scalars;

use std::borrow::Cow;

use itertools::Itertools;

use super::model::{FormId, Model, Part, VariableId};
use super::state::State;
use super::syntax::split_lines;
use super::values::{Path, UNSET};
use super::{Input, LARGEST_INPUT, Layout, MOST_VALUES};
use crate::text::human::quoted;
use crate::text::{InputError, fold};
use crate::{Error, Message, Result, message};
use cursor::Cursor;

/// Why an input was refused, where, and how far the reader had come.
struct Refusal {
    offset: usize,
    reach: usize,
    cause: Message,
}

type Reading<T = ()> = Result<T, Box<Refusal>>;

struct Reader<'a> {
    state: State<'a>,
    cursor: Cursor<'a>,
    /// How many more rounds may pass without a byte of their own.
    empty_rounds: usize,
    /// A value whose place in the text is wanted, and that place.
    watched: Option<(VariableId, Path)>,
    found: Option<usize>,
}

impl Layout {
    /// Reads an input, or says which limit it breaks, and where. `name` is what errors call it.
    ///
    /// A function's arguments may also stand one on a line, or be named: `nums = [1,2], k = 3`.
    pub fn read(&self, name: &str, text: &str) -> Result<Input> {
        self.read_then(name, text, |mut reader| match reader.state.print() {
            Some(text) => Ok(Input::new(self, reader.state.values, text)),
            None => reader.refuse(message!("layout-input-end")),
        })
    }

    /// As [`read`](Self::read), but the clean text is printed only if it is asked for.
    ///
    /// Printing is also the last check of a length with several hidden names, such as `a[n * m]`,
    /// so this is for layouts that have none.
    pub(crate) fn read_unprinted(&self, name: &str, text: &str) -> Result<Input> {
        self.read_then(name, text, |reader| Ok(Input::unprinted(self, reader.state.values)))
    }

    fn read_then(
        &self,
        name: &str,
        text: &str,
        finish: impl FnOnce(Reader) -> Reading<Input>,
    ) -> Result<Input> {
        let refuse = |line: usize, column, cause| {
            let written = split_lines(text).nth(line).unwrap_or_default();
            Error::Input(Box::new(InputError::new(name, line + 1, written, column, cause)))
        };
        if text.len() > LARGEST_INPUT {
            return Err(refuse(0, 0, message!("layout-large-input", most = LARGEST_INPUT >> 20)));
        }
        let plain = plain_text(&self.model, text);
        let mut reader = Reader::new(&self.model, &plain);
        let judged = reader.whole_input().and_then(|()| reader.judge());
        judged.and_then(|()| finish(reader)).map_err(|refusal| {
            let before = &plain[..refusal.offset.min(plain.trim_end().len())];
            let column = before.rsplit('\n').next().unwrap_or_default().chars().count();
            refuse(before.matches('\n').count(), column, refusal.cause)
        })
    }
}

/// A text with one kind of line ending, and without the full-width signs that no pattern wants.
fn plain_text<'a>(model: &Model, text: &'a str) -> Cow<'a, str> {
    if text.is_ascii() && memchr::memchr2(b'\r', b'\x1a', text.as_bytes()).is_none() {
        return text.into();
    }
    let texts = || model.variables.iter().filter_map(|variable| variable.text());
    let is_wanted = |character| texts().any(|text| text.pattern.alphabet.contains(character));
    let plain = |character: char| {
        if character.is_ascii() || is_wanted(character) { character } else { fold(character) }
    };
    split_lines(text).flat_map(|line| line.chars().map(plain).chain(['\n'])).collect()
}

impl<'a> Reader<'a> {
    fn new(model: &'a Model, text: &'a str) -> Self {
        let cursor = Cursor::new(text, model.call.is_some());
        Self {
            state: State::new(model),
            cursor,
            empty_rounds: MOST_VALUES,
            watched: None,
            found: None,
        }
    }

    fn whole_input(&mut self) -> Reading {
        self.round(&self.state.model.lists[0].body)?;
        self.cursor.skip_blanks();
        if self.cursor.rest().is_empty() {
            Ok(())
        } else {
            self.refuse(message!("layout-input-goes-on", found = self.cursor.found()))
        }
    }

    fn refuse<T>(&self, cause: Message) -> Reading<T> {
        self.refuse_at(self.cursor.at, cause)
    }

    fn refuse_at<T>(&self, offset: usize, cause: Message) -> Reading<T> {
        Err(Box::new(Refusal { offset, reach: self.cursor.at, cause }))
    }

    /// The parts of one round. A hidden name that nothing in it showed gets the least value that fits.
    fn round(&mut self, parts: &[Part]) -> Reading {
        self.parts(parts)?;
        for part in parts {
            if let Part::Hidden(hidden) = *part
                && self.state.is_unset(hidden)
            {
                let fits = |state: &mut State| state.broken_rule(hidden).is_none();
                let least = self.least(hidden, fits).unwrap_or(self.state.model.bounds[hidden].low);
                self.state.put(hidden, least);
            }
        }
        Ok(())
    }

    fn parts(&mut self, parts: &[Part]) -> Reading {
        for (index, part) in parts.iter().enumerate() {
            let next = parts.get(index + 1);
            match part {
                Part::Value(variable, format) => self.value(*variable, *format, next)?,
                Part::Hidden(variable) => {
                    self.state.put(*variable, UNSET);
                    self.note_place(*variable, self.cursor.next_word_start());
                }
                Part::Echo(value, format) => self.echo(value, *format, next)?,
                Part::Literal(text) => self.literal(text)?,
                Part::Space if self.cursor.is_between_words() => {}
                Part::Space => {
                    return self
                        .refuse(message!("layout-input-wants-space", found = self.cursor.found()));
                }
                Part::LineEnd if self.cursor.end_line() => {}
                Part::LineEnd => {
                    return self.refuse(message!(
                        "layout-input-line-goes-on",
                        found = self.cursor.found()
                    ));
                }
                Part::Argument(index) => self.cursor.start_argument(*index),
                Part::List(list) => self.list(*list)?,
                Part::Either(selector, forms) => self.either(*selector, forms)?,
            }
        }
        Ok(())
    }

    fn literal(&mut self, text: &str) -> Reading {
        if self.cursor.eat(text) {
            return Ok(());
        }
        self.refuse(message!(
            "layout-input-wants",
            wanted = quoted(text),
            found = self.cursor.found()
        ))
    }

    /// Takes the first form that fits, or else complains of the one that came furthest.
    fn either(&mut self, selector: VariableId, forms: &[FormId]) -> Reading {
        let cursor = self.cursor;
        let start = cursor.next_word_start();
        let position = self.state.position.clone();
        let found = self.found;
        let mut furthest: Option<Box<Refusal>> = None;
        // Blank lines may be spare or missing, so a blank form is tried first at one, and else last.
        let is_unlike = |&(_, &form): &(usize, &FormId)| {
            self.may_be_blank(&self.state.model.forms[form].body) != cursor.is_at_line_end()
        };
        for (taken, &form) in forms.iter().enumerate().sorted_by_key(is_unlike) {
            self.state.select(selector, forms, taken);
            let form = &self.state.model.forms[form];
            let Err(refusal) =
                self.parts(&form.body).and_then(|()| self.judge_so_far(&form.members, start))
            else {
                return Ok(());
            };
            if refusal.reach > furthest.as_ref().map_or(start, |other| other.reach) {
                furthest = Some(refusal);
            }
            self.cursor = cursor;
            self.found = found;
            self.state.position.clone_from(&position);
            forms.iter().for_each(|&form| self.state.undo_form(selector, form));
        }
        self.cursor.at = start;
        furthest.map_or_else(
            || self.refuse(message!("layout-input-no-form", found = self.cursor.found())),
            Err,
        )
    }

    fn note_place(&mut self, variable: VariableId, offset: usize) {
        if let Some((watched, path)) = &self.watched
            && *watched == variable
            && self.state.path(&self.state.model.variables[variable].axes).starts_with(path)
        {
            self.found.get_or_insert(offset);
        }
    }
}
