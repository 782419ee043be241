//! Writes the blocks that were found in the samples as lines of a layout, with names and limits.

use itertools::Itertools;

use super::blocks::{Block, Case, Count, Line, Shape, forms};
use super::search::{Cases, plainest};
use super::sheet::{Purpose, Sheet, is_number};

struct Drafter<'a> {
    sheet: Sheet,
    cases: Vec<&'a Case<'a>>,
    /// The names of the single values so far.
    singles: Vec<String>,
    /// Which single values count something.
    counting: Vec<usize>,
}

/// A line, and the case that it is from.
type Seen<'a> = (&'a Case<'a>, &'a [&'a str]);

fn split(texts: &[String]) -> Vec<Vec<Line<'_>>> {
    let words = |line| str::split_ascii_whitespace(line).collect_vec();
    texts
        .iter()
        .map(|text| text.lines().map(words).filter(|line| !line.is_empty()).collect())
        .collect()
}

pub fn any_words(texts: &[String]) -> Option<Sheet> {
    let samples = split(texts);
    let mut sheet = Sheet::default();
    let lines = sheet.hidden_length(samples.iter().map(Vec::len));
    let words = sheet.hidden_length(samples.iter().flatten().map(Vec::len));
    sheet.lines.push(format!("repeat {lines}: a[{words}]"));
    sheet.describe("a", &samples.concat().concat(), None);
    Some(sheet)
}

pub fn guess(texts: &[String]) -> Option<Sheet> {
    let samples = split(texts);
    let guess = plainest(&samples)?;
    let counts = guess.blocks.iter().flat_map(Block::counts);
    let counting = counts
        .filter_map(|count| if let Count::Given { index, .. } = count { Some(index) } else { None })
        .collect();
    let mut drafter = Drafter {
        sheet: Sheet::default(),
        cases: guess.seen.iter().flatten().collect(),
        singles: Vec::new(),
        counting,
    };
    let mut indent = "";
    if guess.cases != Cases::One {
        let name = drafter.sheet.name(Purpose::Cases);
        let (least, most) = guess.seen.iter().map(Vec::len).minmax().into_option()?;
        drafter.sheet.limit(format!("{least} <= {name} <= {most}"));
        drafter.sheet.lines.extend((guess.cases == Cases::Counted).then(|| name.clone()));
        drafter.sheet.lines.push(format!("repeat {name}:"));
        indent = "    ";
    }
    for (index, &block) in guess.blocks.iter().enumerate() {
        let line = drafter.block(index, block)?;
        drafter.sheet.lines.push(format!("{indent}{line}"));
    }
    if guess.cases == Cases::UntilZeros {
        drafter.sheet.lines.push(format!("\"{}\"", samples[0].last()?.join(" ")));
    }
    Some(drafter.sheet)
}

impl<'a> Drafter<'a> {
    fn block(&mut self, index: usize, block: Block) -> Option<String> {
        let seen = self
            .cases
            .iter()
            .flat_map(|&case| case.blocks[index].iter().map(move |line| (case, &line[..])))
            .collect_vec();
        let heights = self.cases.iter().map(|case| case.blocks[index].len()).collect_vec();
        let repeats = block.repeats.map(|count| self.count(count, heights));
        let line = match block.shape {
            Shape::Record(width) if repeats.is_none() => {
                (0..width).map(|column| self.single(&seen, column)).join(" ")
            }
            Shape::Record(width) => self.record(&seen, 0..width, block.repeats),
            Shape::Array(count) => {
                let length = self.count(count, seen.iter().map(|(_, line)| line.len()).collect());
                let rows = repeats.as_ref().filter(|_| count != Count::Hidden);
                let name = self.column(
                    if rows.is_some() { Purpose::Grid } else { Purpose::Array },
                    &seen,
                    0..usize::MAX,
                );
                if let Some(rows) = rows {
                    return Some(format!("{name}[{rows}][{length}]"));
                }
                format!("{name}[{length}]")
            }
            Shape::Counted => {
                let length = self.column(Purpose::Count, &seen, 0..1);
                format!("{length} {}[{length}]", self.column(Purpose::Array, &seen, 1..usize::MAX))
            }
            Shape::Triangle => {
                let counter = self.sheet.name(Purpose::Counter);
                let name = self.column(Purpose::Array, &seen, 0..usize::MAX);
                return Some(format!("repeat {counter} in 1..{}: {name}[{counter}]", repeats?));
            }
            Shape::Forms => {
                let lines = self.cases.iter().flat_map(|case| case.blocks[index]);
                let forms = forms(lines)?.into_iter().map(|(word, width)| {
                    let seen =
                        seen.iter().copied().filter(|(_, line)| line[0] == word).collect_vec();
                    let word = word.replace('\\', "\\\\").replace('"', "\\\"").replace('{', "\\{");
                    format!("\"{word}\" {}", self.record(&seen, 1..width, None))
                        .trim_end()
                        .to_owned()
                });
                format!("either: {}", forms.collect_vec().join(" | "))
            }
        };
        Some(repeats.map_or(line.clone(), |repeats| format!("repeat {repeats}: {line}")))
    }

    fn count(&mut self, count: Count, seen: Vec<usize>) -> String {
        match count {
            Count::Fixed(count) => count.to_string(),
            Count::Given { index, times: 1, less: 0 } => self.singles[index].clone(),
            Count::Given { index, times: 1, less } => format!("{} - {less}", self.singles[index]),
            Count::Given { index, times, .. } => format!("{times} * {}", self.singles[index]),
            Count::Hidden => self.sheet.hidden_length(seen.into_iter()),
        }
    }

    fn single(&mut self, seen: &[Seen], column: usize) -> String {
        let leads = self.counting.iter().any(|&index| index >= self.singles.len())
            || self.singles.len() < 2 && self.cases[0].blocks.len() > 1;
        let name = self.column(
            if leads { Purpose::Count } else { Purpose::Number },
            seen,
            column..column + 1,
        );
        self.singles.push(name.clone());
        name
    }

    /// The fields of a repeated line. Two that stay within an earlier number are an edge.
    fn record(
        &mut self,
        seen: &[Seen],
        columns: std::ops::Range<usize>,
        repeats: Option<Count>,
    ) -> String {
        let number = |word: &str| word.parse::<usize>().ok();
        let bounds_ends = |&order: &usize| {
            let ends = || {
                seen.iter().flat_map(|(case, line)| {
                    line[..2].iter().map(move |end| (number(end), number(case.singles[order])))
                })
            };
            ends().all(|(end, order)| end.is_some() && end <= order)
                && ends().any(|(end, order)| end == order)
        };
        let is_other = |&order: &usize| {
            repeats.is_some_and(|count| count != Count::Given { index: order, times: 1, less: 0 })
        };
        let order = (0..self.singles.len())
            .filter(|_| columns.start == 0 && columns.end >= 2)
            .filter(is_other)
            .find(bounds_ends);
        let mut names = Vec::new();
        if let Some(order) = order {
            names.extend([(); 2].map(|()| self.sheet.name(Purpose::Vertex)));
            let first = seen
                .iter()
                .flat_map(|(_, line)| &line[..2])
                .filter_map(|end| number(end))
                .min()
                .unwrap_or(1);
            self.sheet.limit(format!("{first} <= {} <= {}", names.join(", "), self.singles[order]));
            if repeats == Some(Count::Given { index: order, times: 1, less: 1 }) {
                self.sheet.hunches.push(format!("tree({})", names.join(", ")));
            }
        }
        let rest = columns
            .skip(names.len())
            .map(|column| self.column(Purpose::Number, seen, column..column + 1))
            .collect_vec();
        [names, rest].concat().join(" ")
    }

    /// A name for the words in these columns.
    fn column(
        &mut self,
        purpose: Purpose,
        seen: &[Seen],
        columns: std::ops::Range<usize>,
    ) -> String {
        let words = || {
            seen.iter().flat_map(|(case, line)| {
                line[columns.start..columns.end.min(line.len())]
                    .iter()
                    .map(move |&word| (case, word))
            })
        };
        let are_numbers = words().all(|(_, word)| is_number(word));
        // Rows of digits are text too, if they are alone on their lines and as long as an earlier number says.
        let is_alone =
            seen.iter().all(|(_, line)| line.len() == 1) && words().any(|(_, word)| word.len() > 2);
        let is_length = |count: &Count| {
            words().all(|(case, word)| count.of(case, 0) == Some(word.chars().count()))
        };
        let plain = Count::given(self.singles.len()).take(self.singles.len()).filter(is_length);
        let length = plain
            .last()
            .filter(|_| words().any(|(_, word)| word.len() > 1) && (!are_numbers || is_alone));
        let length = length.map(|count| self.count(count, Vec::new()));
        let is_text = !are_numbers || length.is_some();
        let name =
            self.sheet.name(if is_text && columns.len() == 1 { Purpose::Text } else { purpose });
        self.sheet.describe(&name, &words().map(|(_, word)| word).collect_vec(), length.as_deref());
        name
    }
}
