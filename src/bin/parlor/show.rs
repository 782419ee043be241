//! Pictures on the terminal and in files.

use std::io::Write;
use std::path::Path;

use parlor::Result;
use parlor::picture::Picture;

use crate::output;

/// A pipe always gets the same text, whatever the window's size.
pub const COLUMNS_IN_A_PIPE: usize = 80;
const MOST_COLUMNS: usize = 110;
const SVG_PIXELS: usize = 760;

/// The width to fill, if standard output is a terminal.
pub fn window() -> Option<usize> {
    let (width, _) = terminal_size::terminal_size_of(std::io::stdout())?;
    Some(MOST_COLUMNS.min(width.0.into()))
}

/// Prints in colour on a terminal, and plain in a pipe.
pub fn print(picture: &Picture) -> Result<()> {
    let width = window().unwrap_or(COLUMNS_IN_A_PIPE);
    Ok(anstream::stdout().write_all(picture.colored(width).as_bytes())?)
}

/// Writes an SVG file whole or not at all. `-` is standard output.
pub fn save(picture: &Picture, path: &Path) -> Result<()> {
    let svg = picture.svg(SVG_PIXELS);
    if path == Path::new("-") {
        return Ok(std::io::stdout().write_all(svg.as_bytes())?);
    }
    output::replace(path, svg.as_bytes()).map_err(|error| output::cannot_write(path, &error))
}
