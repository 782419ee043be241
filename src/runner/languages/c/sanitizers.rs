//! The build that looks for undefined behaviour, and reading what it finds.

use std::process::Command;

use crate::runner::build::{Build, Finding};
use crate::runner::compiler::Job;
use crate::runner::source::pattern;
use crate::text::human::printable_line;
use crate::{Result, message};

/// An empty array on the stack, and copying nothing from a null pointer, do no harm at any judge.
const SANITIZERS: [&str; 6] = [
    "-O0",
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize=vla-bound,nonnull-attribute",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// No sanitizer sees an unset variable, but a value that changes the answer shows it.
const POISON: &str = "-ftrivial-auto-var-init=pattern";
const SANITIZERS_MEMORY: u64 = 2 << 30;
const ADDRESS_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:\
    allocator_may_return_null=0:detect_stack_use_after_return=0:print_legend=0";
/// The errors of the address sanitizer that are the program's, and not a want of stack or memory.
const ADDRESS_ERRORS: &str = r"AddressSanitizer: (?:attempting )?(\S*(?:buffer-\w+|use-after-\w+|param-overlap|double-free|size-param)|free on|SEGV)";

pub fn build(job: &mut Job) -> Result<Build> {
    let words = job.save_harness("checked_words.hpp", include_str!("checked_words.hpp"))?;
    let words = words.to_string_lossy();
    let mut flags = SANITIZERS.to_vec();
    if job.source.has(r"\bcin\s*>>") {
        flags.extend(["-include", &words]);
    }
    // Each attempt leaves out what an older compiler, or the file itself, may not go with.
    let plain = super::build(job, &[&flags[..], &[POISON]].concat())
        .or_else(|_| super::build(job, &flags))
        .or_else(|error| match flags.len() > SANITIZERS.len() {
            true => super::build(job, &SANITIZERS),
            false => Err(error),
        })?;
    // Naming the lines takes far longer than a run, so it is left to the runs alone.
    let with_options = |mut command: Command, symbolize: u8| {
        command.env("ASAN_OPTIONS", format!("{ADDRESS_OPTIONS}:symbolize={symbolize}"));
        command.env("UBSAN_OPTIONS", format!("print_stacktrace=1:symbolize={symbolize}"));
        command
    };
    let mut build = Build::new(&with_options(plain.once(), 1));
    if let Some(resident) = plain.resident() {
        build = build.with_resident(&with_options(resident, 0));
    }
    Ok(Build { once: build.once, resident: build.resident, headroom: SANITIZERS_MEMORY, ..plain })
}

/// What a sanitizer found, with the first line of the author's own file that it names.
pub fn finding(errors: &str, file: &str) -> Option<Finding> {
    if !["runtime error: ", "AddressSanitizer"].iter().any(|sign| errors.contains(sign)) {
        return None;
    }
    let first = |wanted: &str| pattern(wanted).captures(errors)?.get(1);
    let what = first(r":\d+: runtime error: (.*)")
        .or_else(|| first(r"/c\+\+/.*: (Assertion '.*' failed)"))
        .or_else(|| first(ADDRESS_ERRORS))?;
    let line_start = errors[..what.start()].rfind('\n').unwrap_or(0);
    let place = pattern(&format!(r"{}:(\d+)", regex_lite::escape(file)));
    let line = place.captures(&errors[line_start..]).map(|found| found[1].to_owned());
    let what = match what.as_str() {
        // The sanitizer's own start can end so.
        "SEGV" if line.is_none() => return None,
        "SEGV" => message!("finding-address"),
        what if what.contains("buffer-") => message!("finding-bounds", what),
        what if what.starts_with("Assertion") => message!("finding-container", what),
        what => printable_line(what).into(),
    };
    let cause = match line {
        Some(line) => message!("finding-at", file, line, what),
        None => what,
    };
    // The rest is the sanitizer's own frames, and its map of memory.
    let (own, report) = errors.split_at(line_start);
    let is_telling = |line: &&str| line.contains(file) || line.contains(" of size ");
    let report = report.lines().filter(is_telling).map(|line| format!("\n{line}"));
    let own = own.trim_end_matches(['=', '\n']).to_owned();
    Some(Finding { cause, errors: (own + &String::from_iter(report)).trim().to_owned() })
}
