//! The files of one process.
//!
//! A desk is a scratch folder with the files `input`, `output` and `errors`, and the folder `work`
//! in which the program runs. Files never fill up as pipes do, so a run needs no threads to feed it.

use std::fs::{self, File};
use std::io::{Read, Result, Seek, SeekFrom, Write};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::Site;

/// The paths by which a program reaches its files.
pub const INPUT: &str = "../input";
pub const OUTPUT: &str = "../output";

/// Only the end of a longer error output is kept.
const MOST_ERRORS: u64 = 1 << 18;

pub struct Desk {
    input: File,
    output: File,
    errors: File,
    /// Last, since Windows removes no open file.
    folder: TempDir,
}

impl Desk {
    pub fn new(site: &Site) -> Result<Self> {
        let folder = tempfile::tempdir_in(&site.scratch)?;
        fs::create_dir(folder.path().join("work"))?;
        let [input, output, errors] =
            ["input", "output", "errors"].map(|name| File::create_new(folder.path().join(name)));
        Ok(Self { input: input?, output: output?, errors: errors?, folder })
    }

    /// Lays out an input, and clears what the last run left.
    pub fn set(&mut self, input: &str) -> Result<()> {
        self.input.write_all(input.as_bytes())?;
        self.input.rewind()?;
        resize(&self.input, input.len() as u64)?;
        resize(&self.output, 0)?;
        resize(&self.errors, 0)
    }

    /// Gives a command these files. What it prints is discarded, unless that is its answer.
    pub fn seat(&self, command: &mut Command, prints_answer: bool) -> Result<()> {
        let append = |name| File::options().append(true).open(self.folder.path().join(name));
        let printed = if prints_answer { append("output")?.into() } else { Stdio::null() };
        command.stdin(self.input.try_clone()?).stdout(printed).stderr(append("errors")?);
        if command.get_current_dir().is_none() {
            command.current_dir(self.folder.path().join("work"));
        }
        Ok(())
    }

    /// Whether standard input, which shares its position with the desk, is still at its start.
    pub fn is_unread(&mut self) -> Result<bool> {
        Ok(self.input.stream_position()? == 0)
    }

    pub fn output_length(&self) -> Result<u64> {
        Ok(self.output.metadata()?.len())
    }

    /// Error output counts against no limit, but must not fill the disk.
    pub fn trim_errors(&self) -> Result<()> {
        if self.errors.metadata()?.len() > 16 * MOST_ERRORS {
            self.errors.set_len(0)?;
        }
        Ok(())
    }

    pub fn output(&mut self) -> Result<String> {
        last(&mut self.output, u64::MAX)
    }

    pub fn errors(&mut self) -> Result<String> {
        last(&mut self.errors, MOST_ERRORS)
    }
}

/// Looking costs far less than resizing, which is seldom needed.
fn resize(file: &File, length: u64) -> Result<()> {
    if file.metadata()?.len() == length { Ok(()) } else { file.set_len(length) }
}

/// The text of a file, or of its last `most` bytes.
fn last(file: &mut File, most: u64) -> Result<String> {
    let length = file.metadata()?.len();
    let mut bytes = vec![0; length.min(most) as usize];
    if length > 0 {
        file.seek(SeekFrom::Start(length.saturating_sub(most)))?;
        file.read_exact(&mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
