//! The files of one process.
//!
//! A working folder holds the files `input`, `output` and `errors`, and the folder `work` in which
//! the program runs. Files never fill up as pipes do, so a run needs no threads to feed it.

use std::fs::{self, File};
use std::io::{Read, Result, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::program::Argument;

/// The path by which a program reaches its output.
pub const OUTPUT: &str = "../output";

/// Only the end of a longer error output is kept.
const MOST_ERRORS: u64 = 1 << 18;

pub struct WorkingFolder {
    input: File,
    output: File,
    errors: File,
    /// Last, since Windows removes no open file.
    folder: TempDir,
}

impl WorkingFolder {
    pub fn new(scratch: &Path) -> Result<Self> {
        let folder = tempfile::tempdir_in(scratch)?;
        fs::create_dir(folder.path().join("work"))?;
        let [input, output, errors] =
            ["input", "output", "errors"].map(|name| File::create_new(folder.path().join(name)));
        Ok(Self { input: input?, output: output?, errors: errors?, folder })
    }

    /// Lays out a run's files, clears what the last run left, and returns the words of the arguments.
    pub fn lay_out(&mut self, input: &str, arguments: &[Argument]) -> Result<Vec<String>> {
        overwrite(&mut self.input, input)?;
        resize(&self.output, 0)?;
        resize(&self.errors, 0)?;
        let word = |(index, argument): (usize, &Argument)| match argument {
            Argument::Number(number) => Ok(number.to_string()),
            Argument::File(text) => {
                let name = format!("argument-{index}");
                let path = self.folder.path().join("work").join(&name);
                overwrite(
                    &mut File::options().write(true).create(true).truncate(false).open(path)?,
                    text,
                )?;
                Ok(name)
            }
        };
        arguments.iter().enumerate().map(word).collect()
    }

    /// Gives a command these files. What it prints is discarded, unless that is its answer.
    pub fn connect(&self, command: &mut Command, prints_answer: bool) -> Result<()> {
        let append = |name| File::options().append(true).open(self.folder.path().join(name));
        let printed = if prints_answer { append("output")?.into() } else { Stdio::null() };
        command.stdin(self.input.try_clone()?).stdout(printed).stderr(append("errors")?);
        if command.get_current_dir().is_none() {
            command.current_dir(self.folder.path().join("work"));
        }
        Ok(())
    }

    /// Whether standard input, which shares its position with this, is still at its start.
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

/// Emptying a file first would have some file systems write it to the disk.
fn overwrite(file: &mut File, text: &str) -> Result<()> {
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    resize(file, text.len() as u64)
}

/// Looking costs far less than resizing, which is seldom needed.
fn resize(file: &File, length: u64) -> Result<()> {
    if file.metadata()?.len() == length { Ok(()) } else { file.set_len(length) }
}

/// The text of a file, or of its last `most` bytes.
fn last(file: &mut File, most: u64) -> Result<String> {
    let length = file.metadata()?.len();
    let mut bytes = Vec::with_capacity(length.min(most) as usize);
    if length > 0 {
        file.seek(SeekFrom::Start(length.saturating_sub(most)))?;
        file.take(length.min(most)).read_to_end(&mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
