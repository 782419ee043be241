//! `parlor gen`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use parlor::hunt::{Test, suite};
use parlor::text::human::counted;
use parlor::{Error, Result, Testable, seeded};
use rayon::prelude::*;

use crate::options::Options;
use crate::watch::Watch;
use crate::{Exit, Verb, input, note, output};

const EXAMPLES: &str = "\
Examples:
  parlor gen duel --count 100 > hands.txt
  parlor gen lights --size 39 --seed 7 | parlor solve lights
  parlor gen pairs --out tests";

/// Cases are made in blocks of about this many cards or cells, each from its own random stream, so
/// the bytes do not depend on the number of threads.
const BLOCK_BULK: usize = 1 << 16;
const BLOCKS_A_THREAD: usize = 4;
/// The most cards or cells to hold at once, unless one case has more.
const MOST_BULK: usize = 1 << 26;
const RANDOM_TESTS: u64 = 10;
const MOST_RANDOM_TESTS: u64 = 100_000;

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
    /// Write a suite of NAME.in and NAME.out files to this folder
    #[arg(long, value_name = "DIR", conflicts_with = "json", help_heading = None)]
    out: Option<PathBuf>,
}

impl Verb for Generate {
    fn options(&self) -> &Options {
        &self.options
    }

    fn run<P: Testable>(&self, puzzle: &P) -> Result<Exit> {
        match &self.out {
            Some(folder) => self.write_suite(puzzle, folder)?,
            None => self.print(puzzle)?,
        }
        Ok(Exit::Answered)
    }
}

impl Generate {
    fn print<P: Testable>(&self, puzzle: &P) -> Result<()> {
        let total = self.count.unwrap_or(1);
        if total == 0 {
            return Err(Error::invalid("an input needs at least one case"));
        }
        let bulk = match total {
            1 => BLOCK_BULK,
            _ => puzzle.bulk(&puzzle.random_case(&mut seeded(self.seed), 1.0)?),
        };
        let length = BLOCK_BULK.div_ceil(bulk);
        let block = |index: u64| -> Result<Vec<u8>> {
            let (mut random, mut text) = (seeded(self.seed), Vec::new());
            random.set_stream(index);
            for number in (index * length as u64 + 1..=total).take(length) {
                let case = puzzle.random_case(&mut random, 1.0)?;
                if self.options.json {
                    let line =
                        serde_json::json!({ "case": number, "input": puzzle.input(&[case]) });
                    writeln!(text, "{line}")?;
                } else {
                    puzzle.write_case(number, total, &case, &mut text);
                }
            }
            Ok(text)
        };
        let at_once = (MOST_BULK / bulk).clamp(1, BLOCKS_A_THREAD * rayon::current_num_threads());
        let blocks = total.div_ceil(length as u64);
        for first in (0..blocks).step_by(at_once) {
            let indices = first..blocks.min(first.saturating_add(at_once as u64));
            let texts: Vec<_> = indices.into_par_iter().map(block).collect::<Result<_>>()?;
            texts.iter().try_for_each(|text| io::stdout().write_all(text))?;
        }
        Ok(io::stdout().flush()?)
    }

    fn write_suite<P: Testable>(&self, puzzle: &P, folder: &Path) -> Result<()> {
        let count = self.count.unwrap_or(RANDOM_TESTS);
        if count > MOST_RANDOM_TESTS {
            let most = counted(MOST_RANDOM_TESTS, "random case");
            return Err(Error::invalid(format!("a suite holds at most {most}")));
        }
        let tests =
            suite(puzzle, self.seed, count, &Watch::default().limits(self.options.limits()))?;
        let files: Vec<_> = tests
            .iter()
            .flat_map(|Test { name, input, output }| {
                [("in", input), ("out", output)]
                    .map(|(ending, text)| (folder.join(format!("{name}.{ending}")), text.as_str()))
            })
            .collect();
        if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
            let taken = input::name(taken);
            return Err(Error::invalid(format!("{taken} already exists, so nothing was written")));
        }
        let new_folders: Vec<_> = folder.ancestors().take_while(|path| !path.exists()).collect();
        write_all(folder, &files).map_err(|error| {
            new_folders.iter().for_each(|folder| _ = fs::remove_dir(folder));
            output::cannot_write(folder, &error)
        })?;
        note(format!("wrote {} to {}", counted(tests.len(), "test"), input::name(folder)));
        Ok(())
    }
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
