//! Writing files whole or not at all.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use parlor::{Error, Result, message};
use tempfile::TempPath;

use crate::input;

/// A finished file in `folder`, which is removed unless it is given its name.
pub fn draft(folder: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    // Unlike a plain temporary file, this one gets the usual permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    Ok(draft.into_temp_path())
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, and a device or a pipe is written to, where renaming would replace them.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.exists() && !path.is_file() {
        return std::fs::write(path, bytes);
    }
    Ok(draft(path.parent().unwrap_or(Path::new(".")), bytes)?.persist(&path)?)
}

/// The error's own text would name the draft.
pub fn cannot_write(path: &Path, error: &io::Error) -> Error {
    let file = input::name(path);
    Error::invalid(match error.kind() {
        ErrorKind::NotFound => message!("file-without-folder", file),
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => message!("file-in-the-way", file),
        kind => message!("file-unwritten", file, cause = kind.to_string()),
    })
}

/// A verdict must reach the exit code even if nobody reads the report.
pub fn ignoring_closed_pipe(printing: Result<()>) -> Result<()> {
    match printing {
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}
