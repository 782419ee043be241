//! Shrinking an input whose layout is unknown, for a validator to vouch for.
//!
//! Deleting k lines or words mostly needs an earlier count to fall by k too. Which count is not
//! known, so each of the numbers that could be it is tried.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use super::{Step, Weight};

/// The counts to try for one deletion, from those nearest to it.
const MOST_COUNTS: usize = 3;

/// A line, and a word in it.
type Place = (usize, usize);

#[derive(Clone)]
enum Change {
    Lines(Range<usize>),
    /// These words go from each of these lines.
    Words(Range<usize>, Range<usize>),
    Number(Place, i128),
}

pub(super) fn weight(text: &str) -> Weight {
    let magnitude = |word: &str| word.parse::<i64>().map_or(0, |number| number.unsigned_abs());
    Weight {
        elements: text.split_whitespace().count() as u64,
        magnitude: text.split_whitespace().map(magnitude).map(u128::from).sum(),
    }
}

pub(super) fn steps(text: &str) -> impl Iterator<Item = Step<'_, String>> + Send {
    let lines: Arc<[Vec<&str>]> =
        text.lines().map(|line| line.split_whitespace().collect()).collect();
    let number = |(line, word): Place| lines[line][word].parse::<i128>().ok();
    let places = (0..lines.len()).flat_map(|line| (0..lines[line].len()).map(move |w| (line, w)));
    let numbers = places.filter_map(|place| Some((place, number(place)?))).collect_vec();
    // Counts stand on short lines, or first on a long one.
    let counts = numbers.iter().filter(|((line, word), _)| *word == 0 || lines[*line].len() <= 4);
    let counts = counts.copied().collect_vec();

    let mut deletions = runs(lines.len()).map(|run| (run.len(), Change::Lines(run))).collect_vec();
    for (line, words) in lines.iter().enumerate().filter(|(_, words)| words.len() > 1) {
        let alike = lines[line..].iter().take_while(|other| other.len() == words.len()).count();
        if line == 0 || lines[line - 1].len() != words.len() {
            let cut = |run: Range<usize>| (run.len(), Change::Words(line..line + alike, run));
            deletions.extend(runs(words.len()).map(cut));
        }
    }
    deletions.sort_by_key(|(length, _)| std::cmp::Reverse(*length));
    let deletions = deletions.into_iter().flat_map(move |(length, deletion)| {
        let earlier = &counts[..counts.partition_point(|(place, _)| *place < deletion.start())];
        let candidates =
            earlier.iter().take(MOST_COUNTS).chain(earlier.iter().rev().take(MOST_COUNTS));
        let lowered = candidates.unique().filter(|(_, count)| *count >= length as i128);
        let with_count = lowered.map(|&(place, count)| {
            vec![Change::Number(place, count - length as i128), deletion.clone()]
        });
        with_count.chain([vec![deletion.clone()]]).collect_vec()
    });
    let lowerings = numbers.into_iter().flat_map(|(place, number)| {
        let gaps = std::iter::successors(Some(number), |gap| Some(gap / 2));
        gaps.take_while(|&gap| gap != 0).map(move |gap| vec![Change::Number(place, number - gap)])
    });
    deletions.chain(lowerings).map(move |changes| -> Step<String> {
        let lines = lines.clone();
        Box::new(move || Some(changed(&lines, &changes)))
    })
}

/// Halves, quarters and so on of a length.
fn runs(total: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = std::iter::successors(Some(total / 2), |length| Some(length / 2));
    lengths.take_while(|&length| length > 0).flat_map(move |length| {
        (0..total / length).map(move |run| total - (run + 1) * length..total - run * length)
    })
}

impl Change {
    fn start(&self) -> Place {
        match self {
            Self::Lines(lines) => (lines.start, 0),
            Self::Words(lines, words) => (lines.start, words.start),
            Self::Number(place, _) => *place,
        }
    }
}

fn changed(lines: &[Vec<&str>], changes: &[Change]) -> String {
    let owned = |words: &Vec<&str>| words.iter().map(ToString::to_string).collect_vec();
    let mut lines = lines.iter().map(owned).collect_vec();
    for change in changes.iter().cloned() {
        match change {
            Change::Lines(gone) => _ = lines.drain(gone),
            Change::Words(within, gone) => {
                lines[within].iter_mut().for_each(|words| _ = words.drain(gone.clone()));
            }
            Change::Number((line, word), number) => lines[line][word] = number.to_string(),
        }
    }
    lines.iter().map(|words| words.join(" ") + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deletion_lowers_its_count() {
        let results = |text| steps(text).filter_map(|step| step()).collect_vec();
        let arrays = results("3\n5 6 7\n1 2 3\n");
        assert!(arrays.contains(&"2\n5 7\n1 3\n".to_owned()));
        assert!(arrays.contains(&"3\n5 6 4\n1 2 3\n".to_owned()));
        assert!(results("4 2\n1 2\n3 4\n").contains(&"4 1\n3 4\n".to_owned()));
    }
}
