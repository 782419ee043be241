//! Rust.

use std::process::Command;

use super::{Build, C_LIKE_NON_CODE, Job, Language, Opening, Result};

pub const RUST: Language = Language {
    name: "Rust",
    words: &["rust"],
    extensions: &["rs"],
    tools: &["rustc"],
    flags: "-O --edition 2021",
    has_functions: false,
    non_code: C_LIKE_NON_CODE,
    hallmark: r"(?m)^fn main\(",
    openings: &[
        Opening::input("File::open|fs::read_to_string", ""),
        Opening::output("File::create|fs::write", ""),
    ],
    hint: |_| None,
    build,
    sanitized: None,
};

fn build(job: &mut Job) -> Result<Build> {
    if job.compiler.options.call.is_some() && !job.source.has(r"\bfn\s+main\b") {
        return Err(job.lacks_function());
    }
    let file = job.save_source("rs", &job.source.text)?;
    let mut rustc = job.tool();
    rustc.args(["--crate-name", "main", "-A", "warnings", "-o"]).arg(job.program()).arg(file);
    job.run(&rustc)?;
    Ok(Build::new(&Command::new(job.program())))
}
