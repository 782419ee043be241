//! Opening a file or standard input.

use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PathBufValueParser, TypedValueParser};
use itertools::Itertools;
use parlor::problem::Problem;
use parlor::text::human::printable_line;
use parlor::text::{Lines, Source, Text};
use parlor::{Error, Puzzle, Result, message};

/// The cases of a file, or of standard input. The first of an unexpected size gets a note.
pub fn cases<'a, P: Puzzle>(
    puzzle: &'a P,
    path: Option<&Path>,
) -> Result<impl Iterator<Item = Result<P::Case>> + Send + use<'a, P>> {
    Ok(noting_size(puzzle, puzzle.read(lines(path.unwrap_or(Path::new("-")))?)))
}

/// As [`cases`], for a batch that answers each case of a pipe without waiting for the next.
pub fn live_cases<'a, P: Puzzle>(
    puzzle: &'a P,
    path: Option<&Path>,
) -> Result<impl Iterator<Item = Result<P::Case>> + Send + use<'a, P>> {
    let (name, bytes) = open(path)?;
    // A file never pauses, so it needs no thread to listen for that.
    let is_whole = named(path).unwrap_or(Path::new("/dev/stdin")).is_file();
    let lines = if is_whole { Lines::new(name, bytes) } else { Lines::live(name, bytes)? };
    Ok(noting_size(puzzle, puzzle.read(lines)))
}

/// The one input that a file or standard input holds.
pub fn whole<P: Problem>(problem: &P, path: Option<&Path>) -> Result<P::Input> {
    problem.load(lines(path.unwrap_or(Path::new("-")))?)
}

/// The path, unless it stands for standard input.
fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != Path::new("-"))
}

/// An input, with its name.
fn open(path: Option<&Path>) -> Result<(String, Box<dyn Read + Send>)> {
    if let Some(path) = named(path) {
        return Ok((name(path), Box::new(File::open(path).map_err(cannot_open(path))?)));
    }
    if std::io::stdin().is_terminal() {
        crate::note(message!("note-waiting"));
    }
    Ok(("<stdin>".into(), Box::new(std::io::stdin())))
}

pub fn noting_size<'a, P: Puzzle>(
    puzzle: &'a P,
    cases: impl Iterator<Item = Result<P::Case>> + Send + 'a,
) -> impl Iterator<Item = Result<P::Case>> + Send + 'a {
    let mut is_noted = false;
    cases.inspect(move |case| {
        if !is_noted
            && let Some(remark) = case.as_ref().ok().and_then(|case| puzzle.unexpected_size(case))
        {
            crate::note(remark);
            is_noted = true;
        }
    })
}

pub fn file(path: &Path) -> Result<Lines<'static>> {
    Ok(Lines::new(name(path), File::open(path).map_err(cannot_open(path))?))
}

/// Reads an option's value as the name of a file, where the library would take it for the text.
pub fn source_parser() -> impl TypedValueParser<Value = Source> {
    PathBufValueParser::new()
        .map(|path| Source::Stream { name: name(&path), open: Arc::new(move || file(&path)) })
}

/// A file, or with `-` standard input.
pub fn lines(path: &Path) -> Result<Lines<'static>> {
    open(Some(path)).map(|(name, bytes)| Lines::new(name, bytes))
}

/// As [`lines`], but whole.
pub fn text(path: &Path) -> Result<Text> {
    lines(path)?.into_text()
}

/// The `.in` files of a folder in order, or else the one file that the path names.
pub fn files_in(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries: Vec<_> = path.read_dir().and_then(Iterator::collect).map_err(cannot_open(path))?;
    let is_input =
        |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"));
    let files = entries.iter().map(std::fs::DirEntry::path).filter(is_input).sorted().collect_vec();
    match files.is_empty() {
        true => Err(Error::invalid(message!("no-input-files", folder = name(path)))),
        false => Ok(files),
    }
}

/// A path that is safe to print.
pub fn name(path: &Path) -> String {
    printable_line(&path.to_string_lossy())
}

pub fn cannot_open(path: &Path) -> impl Fn(std::io::Error) -> std::io::Error {
    move |error| {
        let cause = message!("file-unopened", file = name(path), cause = error.to_string());
        std::io::Error::new(error.kind(), cause)
    }
}
