//! A block is a line, or some lines that are alike. It is cheap if an earlier number says how long
//! it is, and dear if that is left to chance.

use itertools::Itertools;

pub const WIDEST_RECORD: usize = 6;
/// More first words than this, none of which comes back, are data.
const MOST_LONE_CODES: usize = 4;

pub type Line<'a> = Vec<&'a str>;

#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    Fixed(usize),
    /// The `index`th single value, times `times`, less `less`.
    Given {
        index: usize,
        times: usize,
        less: usize,
    },
    /// All that there are.
    Hidden,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Record(usize),
    Array(Count),
    /// `k a[k]`.
    Counted,
    /// Lines of 1, 2, 3 and more values.
    Triangle,
    /// Lines whose first word says what follows.
    Forms,
}

#[derive(Clone, Copy)]
pub struct Block {
    pub repeats: Option<Count>,
    pub shape: Shape,
}

/// One case as the blocks divide it: its single values, and each block's lines.
#[derive(Clone, Default)]
pub struct Case<'a> {
    pub singles: Vec<&'a str>,
    pub blocks: Vec<&'a [Line<'a>]>,
}

impl Count {
    pub fn of(self, case: &Case, all: usize) -> Option<usize> {
        match self {
            Self::Fixed(count) => Some(count),
            Self::Given { index, times, less } => {
                case.singles[index].parse::<usize>().ok()?.checked_mul(times)?.checked_sub(less)
            }
            Self::Hidden => Some(all),
        }
    }

    /// Each count that the single values so far could give.
    pub fn given(singles: usize) -> impl Iterator<Item = Self> + Clone {
        let ways = [(1, 0), (1, 1), (2, 0)]
            .into_iter()
            .cartesian_product(0..singles.min(WIDEST_RECORD * 2));
        ways.map(|((times, less), index)| Self::Given { index, times, less })
    }

    fn cost(self) -> usize {
        match self {
            Self::Given { times, less, .. } => 2 * less + 11 * (times - 1),
            Self::Fixed(_) => 12,
            Self::Hidden => 40,
        }
    }
}

impl Block {
    pub fn counts(&self) -> impl Iterator<Item = Count> + use<> {
        self.repeats.into_iter().chain(if let Shape::Array(count) = self.shape {
            Some(count)
        } else {
            None
        })
    }

    pub fn cost(self) -> usize {
        let shape = match self.shape {
            Shape::Record(width) if self.repeats.is_some() => width * width / 3,
            Shape::Record(width) => width * (width + 1) / 2,
            Shape::Array(count) => 2 + count.cost(),
            Shape::Counted => 4,
            Shape::Triangle => 5,
            Shape::Forms => 8,
        };
        10 + shape
            + self.repeats.map_or(0, |count| {
                count.cost() + if matches!(count, Count::Given { .. }) { 1 } else { 9 }
            })
    }

    /// Takes this block's lines from the start of `rest`.
    pub fn take<'a>(
        self,
        case: &mut Case<'a>,
        rest: &mut &'a [Line<'a>],
        patience: &mut usize,
    ) -> Option<()> {
        let is_empty = matches!(self.shape, Shape::Array(count) if count.of(case, 1) == Some(0));
        let count = if is_empty {
            0
        } else {
            self.repeats.map_or(Some(1), |count| count.of(case, rest.len()))?
        };
        let lines = rest.split_off(..count)?;
        *patience = patience.checked_sub(count + 1)?;
        let fits = match self.shape {
            Shape::Record(width) => lines.iter().all(|line| line.len() == width),
            Shape::Array(count) => {
                lines.iter().all(|line| count.of(case, line.len()) == Some(line.len()))
            }
            Shape::Counted => lines.iter().all(|line| line[0].parse() == Ok(line.len() - 1)),
            Shape::Triangle => lines.iter().zip(1..).all(|(line, width)| line.len() == width),
            Shape::Forms => forms(lines.iter()).is_some(),
        };
        if let (None, Shape::Record(_), [line]) = (self.repeats, self.shape, lines) {
            case.singles.extend(line);
        }
        case.blocks.push(lines);
        fits.then_some(())
    }
}

/// Whether the first words look like a few codes of operations. Codes that are numbers count up from
/// 0 or 1, though the samples may miss one.
pub fn has_codes(lines: &[&Line]) -> bool {
    let Some(forms) = forms(lines.iter().copied()) else { return false };
    let mut numbers = forms.iter().filter_map(|(word, _)| word.parse::<usize>().ok());
    (forms.len() <= MOST_LONE_CODES || forms.len() < lines.len())
        && numbers.all(|number| number <= forms.len() + 1)
}

/// The first word and the width of each form, if the first word decides the width.
pub fn forms<'a: 'b, 'b>(
    lines: impl Iterator<Item = &'b Line<'a>>,
) -> Option<Vec<(&'a str, usize)>> {
    let forms = lines
        .map(|line| (line[0], line.len()))
        .unique()
        .take(2 * WIDEST_RECORD)
        .sorted()
        .collect_vec();
    let is_plain = |&(word, width): &(&str, usize)| {
        width <= WIDEST_RECORD && (word.len() == 1 || word.starts_with(char::is_alphabetic))
    };
    (forms.len() < 2 * WIDEST_RECORD
        && forms.iter().all(is_plain)
        && forms.iter().map(|form| form.0).all_unique())
    .then_some(forms)
}
