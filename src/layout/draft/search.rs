//! The search for the cheapest run of blocks that accounts for every line of the samples. Each run
//! is tried as the whole input, and as one of many cases.

use itertools::Itertools;

use super::blocks::{Block, Case, Count, Line, Shape, WIDEST_RECORD, forms, has_codes};

const MOST_BLOCKS: usize = 8;
/// Lines of one and two values are too common to suggest a triangle.
const LOWEST_TRIANGLE: usize = 3;
/// How many lines the search may look at.
const PATIENCE: usize = 5_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Cases {
    One,
    Counted,
    UntilZeros,
}

pub struct Guess<'a> {
    pub cases: Cases,
    pub blocks: Vec<Block>,
    /// The cases of each sample.
    pub seen: Vec<Vec<Case<'a>>>,
    cost: usize,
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

/// The number on a sample's first line, if the other lines divide into that many equal parts.
fn leading_count(lines: &[Line]) -> Option<usize> {
    let [word] = lines.first()?[..] else { return None };
    word.parse().ok().filter(|&count| count > 0 && (lines.len() - 1).is_multiple_of(count))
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
                && is_believable(blocks, &seen)
            {
                let hides_count = cases == Cases::One
                    && blocks.iter().any(|block| {
                        matches!(block.repeats, Some(Count::Fixed(_) | Count::Hidden))
                    })
                    && self.samples.iter().all(|lines| leading_count(lines).is_some());
                let cost = cost + doubt(blocks, cases, &seen) + 20 * usize::from(hides_count);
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
        let a_case = leading_count(&self.samples[0])
            .filter(|_| cases == Cases::Counted)
            .map(|count| alike / count);
        let open = a_case
            .into_iter()
            .chain([alike])
            .filter(|&lines| lines > 2)
            .map(Count::Fixed)
            .chain((cases == Cases::One).then_some(Count::Hidden));
        let repeats = [None].into_iter().chain(given.chain(open).map(Some));
        for (shape, repeats) in shapes
            .chain([Shape::Counted, Shape::Triangle, Shape::Forms])
            .cartesian_product(repeats.collect_vec())
        {
            let block = Block { repeats, shape };
            let mut next = firsts.to_vec();
            let is_taken = next
                .iter_mut()
                .all(|(case, rest)| block.take(case, rest, &mut self.patience).is_some());
            let has_lines = next
                .iter()
                .any(|(case, _)| case.blocks.last().is_some_and(|lines| !lines.is_empty()));
            let must_repeat = matches!(shape, Shape::Triangle | Shape::Forms);
            if is_taken && has_lines && (!must_repeat || repeats.is_some()) {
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

/// Whether the samples together bear out each triangle and each choice of forms.
fn is_believable(blocks: &[Block], seen: &[Vec<Case>]) -> bool {
    blocks.iter().enumerate().all(|(index, block)| {
        let mut runs = seen.iter().flatten().map(|case| case.blocks[index]);
        match block.shape {
            Shape::Triangle => runs.any(|lines| lines.len() >= LOWEST_TRIANGLE),
            Shape::Forms => has_codes(&runs.flatten().collect_vec()),
            _ => true,
        }
    })
}

/// What a guess costs for resting on coincidence: a count that is never above 1, one number that
/// counts two things, forms told apart by numbers, or many cases of which there is only ever one.
fn doubt(blocks: &[Block], cases: Cases, seen: &[Vec<Case>]) -> usize {
    let counts = blocks
        .iter()
        .flat_map(Block::counts)
        .filter(|count| matches!(count, Count::Given { .. }))
        .collect_vec();
    let is_weak = |count: &&Count| seen.iter().flatten().all(|case| count.of(case, 0) <= Some(1));
    let reused = counts.len()
        - counts
            .iter()
            .unique_by(|count| if let Count::Given { index, .. } = count { *index } else { 0 })
            .count();
    let is_lone = cases != Cases::One && seen.iter().all(|cases| cases.len() == 1);
    let forms = (0..blocks.len())
        .filter(|&index| blocks[index].shape == Shape::Forms)
        .filter_map(|index| forms(seen.iter().flatten().flat_map(|case| case.blocks[index])));
    let numbered =
        forms.flatten().filter(|(word, _)| !word.starts_with(char::is_alphabetic)).count();
    6 * counts.iter().filter(is_weak).count() + 3 * numbered + reused + 6 * usize::from(is_lone)
}
