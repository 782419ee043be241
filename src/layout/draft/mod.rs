//! A first problem file, guessed from sample inputs.
//!
//! The guess is kept only if it parses and reads every sample. Otherwise a plainer one is tried,
//! down to "some lines of some words", which fits any text.

mod arguments;
mod blocks;
mod lines;
mod search;
mod sheet;

use super::syntax::split_lines;
use super::{LARGEST_INPUT, ProblemFile};
use crate::text::fold;
use crate::{Error, Result, message};

/// A problem file that reads every sample, with limits no wider than they show. Each sample is its
/// name and its text.
///
/// ```
/// let file = parlor::layout::draft(&[("1.in", "3\n4 9 2\n"), ("2.in", "2\n7 7\n")])?;
/// assert!(file.contains("n\na[n]\n") && file.contains("2 <= a <= 9"));
/// # Ok::<(), parlor::Error>(())
/// ```
pub fn draft(samples: &[(&str, &str)]) -> Result<String> {
    let mut texts = Vec::new();
    for &(name, text) in samples {
        if text.len() > LARGEST_INPUT {
            return Err(Error::invalid(message!("layout-large-input", most = LARGEST_INPUT >> 20)));
        }
        let plain: String =
            split_lines(text).flat_map(|line| line.chars().map(fold).chain(['\n'])).collect();
        if plain.trim().is_empty()
            || plain.contains(|character: char| character.is_control() && character != '\n')
        {
            return Err(Error::invalid(message!("layout-draft-not-text", name)));
        }
        texts.push(plain);
    }
    let mut refusal = Error::invalid(message!("layout-draft-no-samples"));
    let guesses = [arguments::guess, lines::guess, lines::any_words]
        .into_iter()
        .filter(|_| !texts.is_empty());
    for sheet in guesses.filter_map(|guess| guess(&texts)) {
        let reads_samples = |file: &str| {
            let layout = ProblemFile::parse("draft", file)?.layout;
            samples.iter().try_for_each(|(name, text)| layout.read(name, text).map(drop))
        };
        let file = sheet.write(|file| reads_samples(file).is_ok());
        match reads_samples(&file) {
            Ok(()) => return Ok(file),
            Err(error) => refusal = error,
        }
    }
    Err(refusal)
}
