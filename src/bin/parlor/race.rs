//! `parlor race`

use std::io::{BufRead, IsTerminal, Write};
use std::path::PathBuf;

use anstyle::AnsiColor;
use parlor::picture::{Bar, Picture};
use parlor::race::{self, Lap};
use parlor::text::human;
use parlor::{Method, Result, Testable, seeded};

use crate::guest::Guest;
use crate::options::Options;
use crate::output::ignoring_closed_pipe;
use crate::runner::ProgramOptions;
use crate::watch::Watch;
use crate::{Exit, Verb, input, note, show};

const EXAMPLES: &str = "\
Examples:
  parlor race duel
  parlor race fridge examples/fridge.txt --json
  parlor race pairs --size 5x5 --pairs 9
  parlor race duel --with Solution.java";

const BAR_CELLS_A_DECADE: f64 = 5.0;

/// Run every method on the same input, check that they agree, and compare their times
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Race {
    #[command(flatten)]
    options: Options,
    /// The input [default: standard input if it is piped, or else a built-in example]
    #[arg(help_heading = None)]
    file: Option<PathBuf>,
    /// Also draw the times as a chart in this file
    #[arg(long, value_name = "FILE", help_heading = None)]
    svg: Option<PathBuf>,
    /// Add this source file or executable to the race
    #[arg(long, value_name = "PROGRAM", help_heading = None)]
    with: Option<PathBuf>,
    #[command(flatten)]
    program: ProgramOptions,
}

/// A line of the results.
#[derive(serde::Serialize)]
struct Runner {
    method: String,
    seconds: f64,
    steps: Option<String>,
}

impl Verb for Race {
    fn options(&self) -> &Options {
        &self.options
    }

    fn run<P: Testable>(&self, puzzle: &P) -> Result<Exit> {
        let cases = self.cases(puzzle)?;
        let enter = |path| Guest::run(puzzle, &cases, path, &self.program, &self.options);
        let guest = self.with.as_deref().map(enter).transpose()?;
        let watch = Watch::default();
        let limits = watch.limits(self.options.limits());
        let mut laps: Vec<(String, Lap<P::Answer>)> = Vec::new();
        let chosen = self.options.method;
        let is_entered =
            |method: &Method| chosen == Method::Tuned || [chosen, Method::Tuned].contains(method);
        for method in puzzle.methods().iter().copied().filter(is_entered) {
            let lap = race::lap(puzzle, &cases, method, &limits);
            watch.clear();
            match lap {
                Ok(lap) => laps.push((method.to_string(), lap)),
                Err(refusal) if refusal.is_limit() && method != Method::Tuned => {
                    note(format!("left out: {refusal}"))
                }
                Err(error) => return Err(error),
            }
        }
        let runner = |(method, lap): &(String, Lap<_>)| Runner {
            method: method.clone(),
            seconds: lap.seconds,
            steps: Some(lap.steps.to_string()),
        };
        let (_, tuned) = laps.last().expect("the tuned method ran");
        let fault = guest.as_ref().and_then(|guest| guest.fault(puzzle, &cases, &tuned.answers));
        let finisher = guest.filter(|_| fault.is_none()).map(|guest| Runner {
            seconds: guest.seconds(),
            method: guest.name,
            steps: None,
        });
        let runners: Vec<_> = laps.iter().map(runner).chain(finisher).collect();
        ignoring_closed_pipe(self.print(&runners))?;
        if let Some(fault) = fault {
            note(fault);
            return Ok(Exit::Wrong);
        }

        for (method, lap) in &laps {
            if let Some(index) = lap.disagreement(tuned, puzzle) {
                let [own, other] =
                    [lap, tuned].map(|lap| puzzle.output(&lap.answers[index..=index]));
                note(format!(
                    "the methods disagree on case {}.\n{method}:\n{own}tuned:\n{other}",
                    index + 1
                ));
                return Ok(Exit::Wrong);
            }
        }
        let is_proven = tuned.answers.iter().all(|answer| puzzle.is_proven(answer));
        if let Some(path) = &self.svg {
            show::save(&chart(puzzle.name(), cases.len(), &runners, is_proven), path)?;
        }
        if !is_proven {
            note("a limit ended the search, so this is not the time for a proof");
            return Ok(Exit::Unproven);
        }
        if !self.options.json && runners.len() > 1 {
            writeln!(
                std::io::stdout(),
                "\nThe methods agree on {}.",
                human::counted(cases.len(), "case")
            )?;
        }
        Ok(Exit::Answered)
    }
}

fn chart(puzzle: &str, cases: usize, runners: &[Runner], is_proven: bool) -> Picture {
    let fastest = runners.iter().map(|runner| runner.seconds).fold(f64::MAX, f64::min);
    let bar = |Runner { method, seconds, steps }: &Runner| {
        let steps = steps.iter().map(|steps| format!(", {}", human::counted(steps, "step")));
        let note = human::seconds(*seconds) + &String::from_iter(steps);
        Bar::new(method, 1.0 + (seconds / fastest).log10(), note)
    };
    let mut picture =
        Picture::new(format!("A race on {} of {puzzle}", human::counted(cases, "case")));
    picture.bars(runners.iter().map(bar));
    picture.text("The scale is logarithmic: each length of the shortest bar is a factor of ten.");
    if !is_proven {
        picture.text("A limit ended the search, so this is not the time for a proof.");
    }
    picture
}

impl Race {
    fn cases<P: Testable>(&self, puzzle: &P) -> Result<Vec<P::Case>> {
        let stdin = std::io::stdin();
        if self.file.is_some() || !stdin.is_terminal() && !stdin.lock().fill_buf()?.is_empty() {
            return input::cases(puzzle, self.file.as_deref())?.collect();
        }
        let example = [puzzle.random_case(&mut seeded(1), 1.0)?];
        match puzzle.bulk(&example[0]) {
            ..=100 => note(format!(
                "no input was given, so here is an example:\n{}",
                puzzle.input(&example)
            )),
            _ => note("no input was given, so this is a random example"),
        }
        Ok(example.into())
    }

    fn print(&self, runners: &[Runner]) -> Result<()> {
        let mut out = anstream::stdout().lock();
        if self.options.json {
            return runners
                .iter()
                .try_for_each(|runner| Ok(writeln!(out, "{}", serde_json::json!(runner))?));
        }
        let times = || runners.iter().map(|runner| runner.seconds);
        let (fastest, plainest) = (times().fold(f64::MAX, f64::min), runners[0].seconds);
        let width = runners.iter().map(|runner| runner.method.chars().count()).fold(6, usize::max);
        let style = AnsiColor::Cyan.on_default();
        writeln!(
            out,
            "{:width$} {:>10} {:>14} {:>12}  time on a log scale, {BAR_CELLS_A_DECADE} cells to 10x",
            "method", "time", "steps", "speed-up"
        )?;
        for Runner { method, seconds, steps } in runners {
            let bar =
                "█".repeat(1 + ((seconds / fastest).log10() * BAR_CELLS_A_DECADE).round() as usize);
            let (time, steps) =
                (human::seconds(*seconds), steps.as_ref().map_or("-".into(), human::grouped));
            writeln!(
                out,
                "{method:width$} {time:>10} {steps:>14} {:>11}x  {style}{bar}{style:#}",
                human::figure(plainest / seconds)
            )?;
        }
        Ok(())
    }
}
