//! `parlor explain`

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use parlor::judges::JudgesProblem;
use parlor::picture::{Explanation, Picture};
use parlor::{Error, Limits, Result, Testable, message};

use crate::options::Options;
use crate::watch::Watch;
use crate::{Exit, Verb, input, note, show};

const EXAMPLES: &str = "\
Examples:
  echo '1 3 5 7 9 11 13 15 17' | parlor explain duel --method pruned
  parlor explain fridge examples/fridge.txt --method dfs
  echo '1003/2000/0002/3010 1 0' | parlor explain pairs --svg pairs.svg";

/// Of a longer input, only the first cases are explained.
const MOST_CASES: usize = 10;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Explain {
    #[command(flatten)]
    options: Options,
    /// The input [default: standard input]
    #[arg(help_heading = None)]
    file: Option<PathBuf>,
    /// Explain only this case, counted from 1 [default: the first ten]
    #[arg(long, value_name = "N", help_heading = None)]
    case: Option<NonZero<usize>>,
    /// Write a picture to this file instead, or with - to standard output
    #[arg(long, value_name = "FILE", conflicts_with = "json", help_heading = None)]
    svg: Option<PathBuf>,
}

impl Verb for Explain {
    fn options(&self) -> &Options {
        &self.options
    }

    fn run<P: Testable>(&self, puzzle: &P) -> Result<Exit> {
        let cases = self.chosen(input::cases(puzzle, self.file.as_deref())?)?;
        self.show(&cases, |case, limits| puzzle.explain(case, self.options.method, limits))
    }

    fn run_judged(&self, problem: &JudgesProblem) -> Result<Exit> {
        let input = input::whole(problem, self.file.as_deref())?;
        self.show(&self.chosen((0..problem.count(&input)).map(Ok))?, |&index, limits| {
            Ok(Explanation { picture: problem.picture(&input, index, limits)?, is_proven: true })
        })
    }
}

impl Explain {
    fn show<C>(
        &self,
        cases: &[(usize, C)],
        explain: impl Fn(&C, &Limits) -> Result<Explanation>,
    ) -> Result<Exit> {
        let watch = Watch::default();
        let limits = watch.limits(self.options.limits());
        let (mut whole, mut exit) = (Picture::default(), Exit::Answered);
        for (index, (number, case)) in cases.iter().enumerate() {
            let explained = explain(case, &limits);
            watch.clear();
            let Explanation { mut picture, is_proven } = explained?;
            if cases.len() > 1 {
                picture
                    .retitle(|title| message!("explain-case", number = number.to_string(), title));
            }
            if self.svg.is_some() {
                whole.append(picture);
            } else if self.options.json {
                let text = picture.plain(show::COLUMNS_IN_A_PIPE);
                let line = serde_json::json!({ "case": number, "proven": is_proven, "text": text });
                writeln!(std::io::stdout(), "{line}")?;
            } else {
                write!(std::io::stdout(), "{}", if index == 0 { "" } else { "\n\n" })?;
                show::print(&picture)?;
            }
            if !is_proven {
                exit = Exit::Unproven;
            }
            if limits.is_cancelled() {
                break;
            }
        }
        self.svg.iter().try_for_each(|path| show::save(&whole, path))?;
        Ok(exit)
    }

    /// The cases to explain, with their numbers. The whole input is checked.
    fn chosen<C>(&self, cases: impl Iterator<Item = Result<C>>) -> Result<Vec<(usize, C)>> {
        let wanted = self.case.map_or(1..=MOST_CASES, |number| number.get()..=number.get());
        let (mut kept, mut total) = (Vec::new(), 0);
        for case in cases {
            total += 1;
            kept.extend(wanted.contains(&total).then_some((total, case?)));
        }
        if kept.is_empty() {
            let number = wanted.start().to_string();
            return Err(Error::invalid(message!("explain-no-such-case", number, total)));
        }
        if self.case.is_none() && total > MOST_CASES {
            note(message!("explain-first-cases", shown = MOST_CASES, total));
        }
        Ok(kept)
    }
}
