//! `parlor race`

mod guest;
mod results;

use std::io::{BufRead, IsTerminal, Write};
use std::path::PathBuf;

use clap::Args;
use guest::Guest;
use parlor::race::{self, Event, Lap};
use parlor::{Method, Result, Testable, message};
use results::Lane;

use crate::options::Options;
use crate::output::ignoring_closed_pipe;
use crate::program::ProgramOptions;
use crate::watch::Watch;
use crate::{Exit, Verb, input, note, show};

const EXAMPLES: &str = "\
Examples:
  parlor race duel
  parlor race fridge examples/fridge.txt --json
  parlor race pairs --size 5x5 --pairs 9
  parlor race duel --with Solution.java";

/// An example of more cards or cells is not printed.
const MOST_BULK_SHOWN: usize = 100;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_group(ProgramOptions::group_id().expect("it is a group"), |group| group.requires("with")))]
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
        let rivals = match self.options.method {
            Method::Tuned => puzzle.methods(),
            chosen => &[chosen],
        };
        let race = race::Race::run(puzzle, &cases, rivals, &limits, |_, event| {
            watch.clear();
            if let Event::LeftOut(refusal) = event {
                note(message!("race-left-out", cause = refusal.message()));
            }
        })?;
        let tuned = &race.tuned;
        let lane = |lap: &Lap<_>| Lane {
            method: lap.method.to_string(),
            seconds: lap.seconds,
            steps: Some(lap.steps),
        };
        let fault = guest.as_ref().and_then(|guest| guest.fault(puzzle, &cases, &tuned.answers));
        let finisher = guest.filter(|_| fault.is_none()).map(|guest| Lane {
            seconds: guest.seconds(),
            method: guest.name,
            steps: None,
        });
        let lanes: Vec<_> = race.plain.iter().chain([tuned]).map(lane).chain(finisher).collect();
        ignoring_closed_pipe(results::print(&lanes, self.options.json))?;
        if let Some(fault) = fault {
            note(fault);
            return Ok(Exit::Wrong);
        }

        if let Some((lap, index)) = race.disagreement(puzzle) {
            let [own, other] = [lap, tuned].map(|lap| puzzle.output(&lap.answers[index..=index]));
            let number = (index + 1).to_string();
            note(message!("race-disagreement", number, method = lap.method, own, other));
            return Ok(Exit::Wrong);
        }
        let is_proven = race.is_proven(puzzle);
        if let Some(path) = &self.svg {
            show::save(&results::chart(puzzle.name(), cases.len(), &lanes, is_proven), path)?;
        }
        if !is_proven {
            note(message!("race-unproven"));
            return Ok(Exit::Unproven);
        }
        if !self.options.json && lanes.len() > 1 {
            writeln!(std::io::stdout(), "\n{}", message!("race-agreement", cases = cases.len()))?;
        }
        Ok(Exit::Answered)
    }
}

impl Race {
    fn cases<P: Testable>(&self, puzzle: &P) -> Result<Vec<P::Case>> {
        let stdin = std::io::stdin();
        if self.file.is_some() || !stdin.is_terminal() && !stdin.lock().fill_buf()?.is_empty() {
            return input::cases(puzzle, self.file.as_deref())?.collect();
        }
        let example = [puzzle.example()?];
        match puzzle.bulk(&example[0]) {
            ..=MOST_BULK_SHOWN => note(message!("race-example", input = puzzle.input(&example))),
            _ => note(message!("race-large-example")),
        }
        Ok(example.into())
    }
}
