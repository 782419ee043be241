//! Steps that keep the lengths, and move values towards the plainest.
//!
//! Subtracting each power of two in turn is a binary search whose steps do not depend on the value,
//! so a hunt that resumes at the same step loses nothing.

use itertools::Itertools;

use super::replay::{Cut, Plainest};
use super::{FEW, Shrinker, Steps};
use crate::layout::Input;
use crate::layout::model::VariableId;
use crate::layout::state::State;
use crate::layout::values::Node;
use crate::problem::Step;

/// How many different values are lowered together with their equals.
const MOST_EQUALS: usize = 64;
const DIVISORS: [i128; 3] = [1 << 16, 1 << 4, 2];

/// `distance` nearer to zero, if it is that far.
fn lowered(level: i128, distance: i128) -> Option<i128> {
    (level.abs() >= distance).then(|| level - distance * level.signum())
}

/// A step that is known to give nothing, and so costs nothing, but keeps the later ones in place.
fn skipped<'a>() -> Step<'a, Input> {
    Box::new(|| None)
}

/// The least levels that are in the same order.
fn rank(levels: &mut [i128]) {
    let order = levels.iter().map(|level| level.abs()).sorted_unstable().dedup().collect_vec();
    for level in levels {
        *level = order.partition_point(|&lower| lower < level.abs()) as i128 * level.signum();
    }
}

impl<'a> Shrinker<'a> {
    /// All plainest; then ranks, which keep the order; then fractions and shifts, which keep more.
    pub(super) fn whole_columns(self) -> Steps<'a> {
        let together = Some(self.number_columns()).filter(|columns| columns.len() > 1);
        Box::new(
            together
                .into_iter()
                .chain(self.columns().into_iter().map(|column| vec![column]))
                .flat_map(move |columns| {
                    let widest = columns
                        .iter()
                        .flat_map(|&column| self.levels(column))
                        .map(i128::abs)
                        .max()
                        .unwrap_or(0);
                    let plainest = self.edit_each(columns.clone(), |_, _| 0);
                    let ranked = if let [column] = columns[..] {
                        self.edit(column, rank)
                    } else {
                        skipped()
                    };
                    let divided = DIVISORS.map(|divisor| {
                        self.edit_each(columns.clone(), move |_, level| level / divisor)
                    });
                    let shifted = self.distances(&columns).map(move |distance| {
                        if distance > widest {
                            return skipped();
                        }
                        self.edit_each(columns.clone(), move |_, level| {
                            lowered(level, distance).unwrap_or(level)
                        })
                    });
                    [plainest, ranked].into_iter().chain(divided).chain(shifted)
                }),
        )
    }

    /// Makes runs of values the plainest, and whole words too.
    pub(super) fn plain_runs(self) -> Steps<'a> {
        Box::new(self.columns().into_iter().flat_map(move |column| {
            let levels = self.levels(column);
            let runs = self.runs(levels.len(), levels.len() / 2).map(move |(start, count)| {
                if levels[start..start + count].iter().all(|&level| level == 0) {
                    return skipped();
                }
                self.edit(column, move |levels| levels[start..start + count].fill(0))
            });
            runs.chain(self.plain_words(column))
        }))
    }

    /// One word for another, as in `push|pop`, which no change of one character reaches.
    fn plain_words(self, column: VariableId) -> impl Iterator<Item = Step<'a, Input>> + Send + 'a {
        let text = self.model.variables[column].text().filter(|text| !text.pattern.is_run());
        text.into_iter().flat_map(move |text| {
            self.places(text.length).into_iter().map(move |(path, _)| {
                self.step(move |values| {
                    let counts = State::new(self.model).counts(text)?;
                    let shortest = self.model.bounds[text.length].low as usize;
                    let word = text.pattern.spell(
                        &counts,
                        Some(shortest),
                        self.input.text().len(),
                        &mut Plainest,
                    )?;
                    values[text.length].set(&path, word.len() as i128);
                    *values[column].get_mut(&path)? = Node::Text(word);
                    Some(Cut::default())
                })
            })
        })
    }

    /// Lowers a value wherever it stands: among all the numbers, or in all the texts.
    pub(super) fn equal_values(self) -> Steps<'a> {
        let (texts, numbers): (Vec<_>, Vec<_>) =
            self.columns().into_iter().partition(|&column| self.is_text(column));
        let plain = move |column: VariableId| {
            if self.is_text(column) { 0 } else { self.model.plain(column) }
        };
        Box::new([numbers, texts].into_iter().flat_map(move |columns| {
            let values = columns.iter().flat_map(|&column| {
                self.levels(column).into_iter().map(move |level| level + plain(column))
            });
            let shared =
                values.duplicates().take(MOST_EQUALS.min(self.most_places())).collect_vec();
            shared.into_iter().cartesian_product(self.distances(&columns)).map(
                move |(value, distance)| {
                    let Some(lower) = lowered(value, distance) else { return skipped() };
                    self.edit_each(columns.clone(), move |column, level| {
                        if level + plain(column) == value { lower - plain(column) } else { level }
                    })
                },
            )
        }))
    }

    pub(super) fn single_values(self) -> Steps<'a> {
        Box::new(self.columns().into_iter().flat_map(move |column| {
            let is_small = self.most_places() > FEW;
            let places = self
                .levels(column)
                .into_iter()
                .enumerate()
                .filter(move |&(_, level)| is_small || level != 0);
            places.take(self.most_places()).flat_map(move |(index, level)| {
                let near = [0, level.signum(), 2 * level.signum(), level.abs()].map(Some);
                let lower = near
                    .into_iter()
                    .chain(self.distances(&[column]).map(move |distance| lowered(level, distance)));
                lower.map(move |lower| {
                    match lower.filter(|&lower| lower != level && lower.abs() <= level.abs()) {
                        Some(lower) => self.edit(column, move |levels| levels[index] = lower),
                        None => skipped(),
                    }
                })
            })
        }))
    }

    /// Lowers two neighbours together, for bugs that need their difference.
    pub(super) fn neighbours(self) -> Steps<'a> {
        Box::new(self.number_columns().into_iter().flat_map(move |column| {
            let pairs = self
                .levels(column)
                .array_windows()
                .copied()
                .enumerate()
                .take(self.most_places())
                .collect_vec();
            pairs.into_iter().cartesian_product(self.distances(&[column])).map(
                move |((index, [a, b]), distance)| {
                    let Some(lower) = lowered(a, distance).zip(lowered(b, distance)) else {
                        return skipped();
                    };
                    self.edit(column, move |levels| (levels[index], levels[index + 1]) = lower)
                },
            )
        }))
    }

    pub(super) fn sortings(self) -> Steps<'a> {
        Box::new(
            self.number_columns()
                .into_iter()
                .map(move |column| self.edit(column, <[i128]>::sort_unstable)),
        )
    }
}
