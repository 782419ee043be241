//! `parlor gen`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use parlor::problem::{Generation, Judging, Levels, Problem, Suite, Test};
use parlor::text::human;
use parlor::toggle::Difficulty;
use parlor::{AnyPuzzle, Error, Result, message};

use crate::options::Options;
use crate::statement::{Needs, StatementOptions};
use crate::subject::{Job, Known, Subject};
use crate::watch::Watch;
use crate::{Exit, input, note, output};

const EXAMPLES: &str = "\
Examples:
  parlor gen duel --count 100 > hands.txt
  parlor gen lights --size 39 --seed 7 | parlor solve lights
  parlor gen lights --presses 12 --count 5
  parlor gen pairs --out tests
  parlor gen roads.problem --largest > large.in";

const RANDOM_TESTS: u64 = 10;
const MOST_RANDOM_TESTS: u64 = 100_000;
/// The time that a reference gets for one test, unless an option gives another.
const PATIENCE: Duration = Duration::from_secs(5);
/// A cell's share of a board that is being made, its presses, and its text.
const BYTES_A_CELL: u64 = 4;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    #[command(flatten)]
    options: Options,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = None)]
    seed: u64,
    /// The number of random cases [default: 1; in a suite, 10]
    #[arg(long, value_name = "N", help_heading = None)]
    count: Option<u64>,
    /// An input as large as a problem's limits allow [default: a size that the seed picks]
    #[arg(long, conflicts_with_all = ["size", "out"], help_heading = None)]
    largest: bool,
    /// Boards of fridge or lights whose fewest presses are exactly N
    #[arg(long, value_name = "N", conflicts_with = "impossible", help_heading = None)]
    presses: Option<u64>,
    /// Boards of fridge or lights that have no answer
    #[arg(long, help_heading = None)]
    impossible: bool,
    /// Write a suite of NAME.in and NAME.out files to this folder
    #[arg(long, value_name = "DIR", conflicts_with = "json", help_heading = None)]
    out: Option<PathBuf>,
    #[command(flatten)]
    statement: StatementOptions,
}

struct Order<'a> {
    generate: &'a Generate,
    size: Option<u64>,
    has_answers: bool,
}

impl Generate {
    pub fn start(self) -> Result<Exit> {
        let subject =
            Subject::new(&self.options, &self.statement, self.options.problem.as_deref())?;
        let mut rules = self.options.rules.clone();
        let length = rules.size.take_if(|size| size.rows == size.columns && self.out.is_none());
        subject.refuse_rules(&rules)?;
        if let Some(difficulty) = self.difficulty() {
            return self.make_levels(&subject, difficulty);
        }
        let size = length.map(|size| size.rows as u64).or(self.largest.then_some(u64::MAX));
        let order = match &subject {
            Subject::Known(known) => {
                self.admit(known)?;
                Order { generate: &self, size: None, has_answers: true }
            }
            Subject::Judged(_) => Order { generate: &self, size, has_answers: true },
            Subject::Described(statement) => {
                Order { generate: &self, size, has_answers: statement.has_reference() }
            }
        };
        subject.run(Needs { inputs: true, answers: self.out.is_some() }, None, order)
    }

    fn difficulty(&self) -> Option<Difficulty> {
        self.presses.map(Difficulty::Presses).or(self.impossible.then_some(Difficulty::Impossible))
    }

    fn make_levels(&self, subject: &Subject, difficulty: Difficulty) -> Result<Exit> {
        let Subject::Known(known @ Known { puzzle: AnyPuzzle::Toggle(toggle), .. }) = subject
        else {
            let option = if self.impossible { "impossible" } else { "presses" };
            let stray =
                message!("option-of-two-puzzles", option, first = "fridge", second = "lights");
            return Err(Error::invalid(stray));
        };
        self.admit(known)?;
        let watch = Watch::default();
        let levels = Levels { toggle, difficulty, limits: &watch.limits(self.options.limits()) };
        let made = match &self.out {
            None => print(|out| levels.generate(self.batch(None), out)),
            Some(folder) => levels.tests(self.suite(true)?).and_then(|tests| {
                watch.clear();
                save(&tests, true, folder)
            }),
        };
        watch.clear();
        if let Err(Error::Stopped) = made {
            note(message!("gen-none-found"));
            return Ok(Exit::Unproven);
        }
        made.map(|()| Exit::Answered)
    }

    fn batch(&self, size: Option<u64>) -> Generation {
        Generation {
            seed: self.seed,
            count: self.count.unwrap_or(1),
            size,
            json: self.options.json,
        }
    }

    fn suite(&self, has_answers: bool) -> Result<Suite> {
        let count = self.count.unwrap_or(RANDOM_TESTS);
        if count > MOST_RANDOM_TESTS {
            return Err(Error::invalid(message!("gen-too-many", most = MOST_RANDOM_TESTS)));
        }
        Ok(Suite { seed: self.seed, count, has_answers })
    }

    fn admit(&self, known: &Known) -> Result<()> {
        let limit = self.options.limits().memory;
        let size = self.options.rules.size.filter(|_| matches!(known.puzzle, AnyPuzzle::Toggle(_)));
        let bytes = size.map_or(0, |size| (size.cells() as u64).saturating_mul(BYTES_A_CELL));
        if self.largest {
            Err(Error::invalid(message!("option-of-problem-files", option = "largest")))
        } else if bytes > limit {
            let [bytes, limit] = [bytes, limit].map(|amount| human::bytes(amount as f64));
            Err(Error::invalid(message!("gen-too-large", bytes, limit)))
        } else {
            Ok(())
        }
    }
}

impl Job for Order<'_> {
    fn run<P: Problem>(self, problem: &P) -> Result<Exit> {
        let Generate { options, out, .. } = self.generate;
        let watch = Watch::default();
        let limits = watch.limits(options.limits());
        let patience = options.time_limit.unwrap_or(PATIENCE);
        let judging = Judging { patience, ..Judging::strict(&limits) };
        let Some(folder) = out else {
            print(|out| problem.generate(self.generate.batch(self.size), judging, out))?;
            return Ok(Exit::Answered);
        };
        let (tests, unanswered) = self.generate.suite(self.has_answers)?.tests(problem, judging)?;
        watch.clear();
        save(&tests, self.has_answers, folder)?;
        if !unanswered.is_empty() {
            note(message!("gen-unanswered", names = unanswered.iter().join(", ")));
        }
        Ok(Exit::Answered)
    }
}

fn print(write: impl FnOnce(&mut io::StdoutLock) -> Result<()>) -> Result<()> {
    let mut out = io::stdout().lock();
    write(&mut out)?;
    Ok(out.flush()?)
}

fn save(tests: &[Test], has_answers: bool, folder: &Path) -> Result<()> {
    write_suite(tests, has_answers, folder)?;
    let (tests, folder) = (tests.len(), input::name(folder));
    note(match has_answers {
        true => message!("gen-wrote", tests, folder),
        false => message!("gen-wrote-inputs", tests, folder),
    });
    Ok(())
}

fn write_suite(tests: &[Test], has_answers: bool, folder: &Path) -> Result<()> {
    let files = tests.iter().flat_map(|Test { name, input, output }| {
        let endings = [("in", input)].into_iter().chain(has_answers.then_some(("out", output)));
        endings.map(move |(ending, text)| (folder.join(format!("{name}.{ending}")), text.as_str()))
    });
    let files = files.collect_vec();
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Error::invalid(message!("gen-exists", file = input::name(taken))));
    }
    let new_folders = folder.ancestors().take_while(|path| !path.exists()).collect_vec();
    write_all(folder, &files).map_err(|error| {
        new_folders.iter().for_each(|folder| _ = fs::remove_dir(folder));
        output::cannot_write(folder, &error)
    })
}

/// No file gets its name until every one is written in full.
fn write_all(folder: &Path, files: &[(PathBuf, &str)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let draft = |(_, text): &(PathBuf, &str)| output::draft(folder, text.as_bytes());
    let drafts: Vec<_> = files.iter().map(draft).collect::<io::Result<_>>()?;
    for (draft, (path, _)) in drafts.into_iter().zip(files) {
        draft.persist_noclobber(path)?;
    }
    Ok(())
}
