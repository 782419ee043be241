//! The search for the plainest run of blocks that accounts for every line of the samples.
//!
//! A block is a line, or some lines that are alike. It is cheap if an earlier number says how long
//! it is, and dear if that is left to chance. Each run is tried as the whole input, and as one of
//! many cases.

use itertools::Itertools;

const WIDEST_RECORD: usize = 6;
const MOST_BLOCKS: usize = 8;
/// How many lines the search may look at.
const PATIENCE: usize = 5_000_000;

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
    /// Lines whose first word says what follows.
    Forms,
}

#[derive(Clone, Copy)]
pub struct Block {
    pub repeats: Option<Count>,
    pub shape: Shape,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cases {
    One,
    Counted,
    UntilZeros,
}

/// One case as the blocks divide it: its single values, and each block's lines.
#[derive(Clone, Default)]
pub struct Case<'a> {
    pub singles: Vec<&'a str>,
    pub blocks: Vec<&'a [Line<'a>]>,
}

pub struct Guess<'a> {
    pub cases: Cases,
    pub blocks: Vec<Block>,
    /// The cases of each sample.
    pub seen: Vec<Vec<Case<'a>>>,
    cost: usize,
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
            Self::Given { times, less, .. } => 2 * less + 5 * (times - 1),
            Self::Fixed(_) => 12,
            Self::Hidden => 18,
        }
    }
}

impl Block {
    fn cost(self) -> usize {
        let shape = match self.shape {
            Shape::Record(width) if self.repeats.is_some() => width * width / 3,
            Shape::Record(width) => width * (width + 1) / 2,
            Shape::Array(count) => 2 + count.cost(),
            Shape::Counted => 4,
            Shape::Forms => 8,
        };
        10 + shape + self.repeats.map_or(0, |count| 1 + count.cost())
    }

    /// Takes this block's lines from the start of `rest`.
    fn take<'a>(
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
            Shape::Forms => forms(lines.iter()).is_some(),
        };
        if let (None, Shape::Record(_), [line]) = (self.repeats, self.shape, lines) {
            case.singles.extend(line);
        }
        case.blocks.push(lines);
        fits.then_some(())
    }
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

struct Search<'a> {
    samples: &'a [Vec<Line<'a>>],
    best: Option<Guess<'a>>,
    patience: usize,
}

pub fn plainest<'a>(samples: &'a [Vec<Line<'a>>]) -> Option<Guess<'a>> {
    let mut search = Search { samples, best: None, patience: PATIENCE };
    for (most, cases) in
        (1..=MOST_BLOCKS).cartesian_product([Cases::One, Cases::Counted, Cases::UntilZeros])
    {
        let starts = samples
            .iter()
            .map(|lines| Some((Case::default(), body(lines, cases)?)))
            .collect::<Option<Vec<_>>>();
        if let Some(starts) = starts {
            search.extend(
                cases,
                &mut Vec::new(),
                &starts,
                if cases == Cases::One { 0 } else { 13 },
                most,
            );
        }
    }
    search.best
}

/// A sample without its count of cases, or its closing line.
fn body<'a>(lines: &'a [Line<'a>], cases: Cases) -> Option<&'a [Line<'a>]> {
    match (cases, lines) {
        (Cases::One, _) => Some(lines),
        (Cases::Counted, [first, rest @ ..])
            if first.len() == 1 && first[0].parse::<u32>().is_ok() =>
        {
            Some(rest)
        }
        (Cases::UntilZeros, [rest @ .., last]) if last.iter().all(|&word| word == "0") => {
            Some(rest)
        }
        _ => None,
    }
}

impl<'a> Search<'a> {
    /// Tries each next block on the first case of every sample.
    fn extend(
        &mut self,
        cases: Cases,
        blocks: &mut Vec<Block>,
        firsts: &[(Case<'a>, &'a [Line<'a>])],
        cost: usize,
        most: usize,
    ) {
        if self.best.as_ref().is_some_and(|best| best.cost <= cost) {
            return;
        }
        if blocks.len() == most {
            if let Some(seen) = self
                .samples
                .iter()
                .map(|lines| self.divide(lines, cases, blocks))
                .collect::<Option<Vec<_>>>()
            {
                let cost = cost + doubt(blocks, cases, &seen);
                if self.best.as_ref().is_none_or(|best| cost < best.cost) {
                    self.best = Some(Guess { cases, blocks: blocks.clone(), seen, cost });
                }
            }
            return;
        }
        let Some((case, rest)) = firsts.iter().find(|(_, rest)| !rest.is_empty()) else { return };
        let width = rest[0].len();
        let given = Count::given(case.singles.len());
        let arrays = given
            .clone()
            .filter(|count| count.of(case, 0) == Some(width))
            .chain([Count::Fixed(width), Count::Hidden]);
        let shapes = (width <= WIDEST_RECORD)
            .then_some(Shape::Record(width))
            .into_iter()
            .chain(arrays.map(Shape::Array));
        let alike = rest.iter().take_while(|line| line.len() == width).count();
        let open = (alike > 2)
            .then_some(Count::Fixed(alike))
            .into_iter()
            .chain((cases == Cases::One).then_some(Count::Hidden));
        let repeats = [None].into_iter().chain(given.chain(open).map(Some));
        for (shape, repeats) in
            shapes.chain([Shape::Counted, Shape::Forms]).cartesian_product(repeats.collect_vec())
        {
            let block = Block { repeats, shape };
            let mut next = firsts.to_vec();
            let is_taken = next
                .iter_mut()
                .all(|(case, rest)| block.take(case, rest, &mut self.patience).is_some());
            let has_lines = next
                .iter()
                .any(|(case, _)| case.blocks.last().is_some_and(|lines| !lines.is_empty()));
            if is_taken && has_lines && (shape != Shape::Forms || repeats.is_some()) {
                blocks.push(block);
                self.extend(cases, blocks, &next, cost + block.cost(), most);
                blocks.pop();
            }
        }
    }

    fn divide(
        &mut self,
        lines: &'a [Line<'a>],
        cases: Cases,
        blocks: &[Block],
    ) -> Option<Vec<Case<'a>>> {
        let mut rest = body(lines, cases)?;
        let mut seen = Vec::new();
        while !rest.is_empty() || seen.is_empty() {
            let mut case = Case::default();
            blocks
                .iter()
                .try_for_each(|block| block.take(&mut case, &mut rest, &mut self.patience))?;
            seen.push(case);
        }
        match cases {
            Cases::One => seen.len() == 1,
            Cases::Counted => lines[0][0].parse() == Ok(seen.len()),
            Cases::UntilZeros => true,
        }
        .then_some(seen)
    }
}

/// What a guess costs for resting on coincidence: a count that is never above 1, one number that
/// counts two things, or many cases of which there is only ever one.
fn doubt(blocks: &[Block], cases: Cases, seen: &[Vec<Case>]) -> usize {
    let counts = blocks.iter().flat_map(|block| {
        [block.repeats, if let Shape::Array(count) = block.shape { Some(count) } else { None }]
    });
    let counts =
        counts.flatten().filter(|count| matches!(count, Count::Given { .. })).collect_vec();
    let is_weak = |count: &&Count| seen.iter().flatten().all(|case| count.of(case, 0) <= Some(1));
    let reused = counts.len()
        - counts
            .iter()
            .unique_by(|count| if let Count::Given { index, .. } = count { *index } else { 0 })
            .count();
    let is_lone = cases != Cases::One && seen.iter().all(|cases| cases.len() == 1);
    6 * counts.iter().filter(is_weak).count() + reused + 6 * usize::from(is_lone)
}
