//! `parlor new`

use std::io::Write;
use std::path::PathBuf;

use itertools::Itertools;
use parlor::Result;

use crate::{Exit, input};

const EXAMPLES: &str = "\
Examples:
  parlor new --like sample1.in sample2.in > roads.problem
  parlor new --like tests > roads.problem

The limits are no wider than the samples show. Replace them with the statement's.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct New {
    /// Sample inputs, a folder of .in files, or - for standard input
    #[arg(long, value_name = "SAMPLE", num_args = 1.., required = true)]
    like: Vec<PathBuf>,
}

impl New {
    pub fn start(self) -> Result<Exit> {
        let files = self.like.iter().map(|path| input::files_in(path)).flatten_ok();
        let samples: Vec<_> = files.map(|path| input::text(&path?)).try_collect()?;
        let samples = samples.iter().map(|it| (it.name.as_str(), it.text.as_str())).collect_vec();
        std::io::stdout().write_all(parlor::layout::draft(&samples)?.as_bytes())?;
        Ok(Exit::Answered)
    }
}
