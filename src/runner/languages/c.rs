//! C and C++. A resident is a fork server, and a second build has the sanitizers.

use std::path::PathBuf;
use std::process::Command;

use itertools::Itertools;

use super::{Build, C_LIKE_NON_CODE, Job, Language, Message, Opening, Result, Source, message};
use crate::problem::Call;
use crate::runner::build::{STACK, copy};
use crate::runner::source::pattern;
use crate::text::human::printable_line;

/// Warnings that point at a bug, and no others.
const WARNINGS: [&str; 6] = [
    "-Wuninitialized",
    "-Wreturn-type",
    "-Warray-bounds",
    "-Wformat",
    "-Wsequence-point",
    "-Wno-unused-result",
];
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

pub const C: Language = Language {
    name: "C",
    words: &["c"],
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    flags: "-O2 -std=gnu11 -DONLINE_JUDGE",
    has_functions: false,
    non_code: C_LIKE_NON_CODE,
    hallmark: r"(?m)^#include\s*<stdio\.h>",
    openings: &[
        Opening::input("freopen", r"stdin\s*$"),
        Opening::output("freopen", r"stdout\s*$"),
        Opening::input("fopen", r#""r[bt+]*"\s*$"#),
        Opening::output("fopen", r#""[wa][bt+]*"\s*$"#),
        Opening::input(r"\bifstream\s+\w+", r#"^\s*""#),
        Opening::output(r"\bofstream\s+\w+", r#"^\s*""#),
        Opening::output(r"\.\s*open|\bfstream\s+\w+", r#"(?i)out"#),
        Opening::input(r"\.\s*open|\bfstream\s+\w+", r#"^\s*""#),
    ],
    hint,
    build: |job| build(job, &[]),
    sanitized: Some(sanitized),
};

pub const CPP: Language = Language {
    name: "C++",
    words: &["cpp", "c++"],
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    flags: "-O2 -std=gnu++17 -DONLINE_JUDGE",
    has_functions: true,
    hallmark: r"(?m)^#include\s*<(\w+|bits/.*|stdio\.h)>|^using namespace |^public:",
    ..C
};

fn hint(source: &Source) -> Option<Message> {
    if source.has(r"#\s*include\s*<(iostream|fstream|iomanip)\.h>") {
        Some(message!("hint-old-header"))
    } else {
        source.has(r"\bvoid\s+main\s*\(").then(|| message!("hint-void-main"))
    }
}

fn sanitized(job: &mut Job) -> Result<Build> {
    let poisoned = [&SANITIZERS[..], &[POISON]].concat();
    let plain = build(job, &poisoned).or_else(|_| build(job, &SANITIZERS))?;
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

fn build(job: &mut Job, extra_flags: &[&str]) -> Result<Build> {
    let source = job.source;
    let call = function(job)?;
    let file = job.save_source(source.language.extensions[0], &ported(source))?;
    let headers = job.save_harness("stdafx.h", include_str!("c/stdafx.h"))?.with_file_name("");
    job.save_harness("pch.h", include_str!("c/stdafx.h"))?;
    job.save_harness("bits/stdc++.h", include_str!("c/stdc++.h"))?;
    let server = fork_server(job)?;

    let compile = |preludes: &[PathBuf]| {
        let mut compiler = job.tool();
        compiler.args(WARNINGS).args(extra_flags).arg("-idirafter").arg(&headers);
        compiler.arg("-iquote").args(std::path::absolute(&source.path)?.parent());
        preludes.iter().for_each(|prelude| _ = compiler.arg("-include").arg(prelude));
        // Constructors run in the order of linking, and the server's must come first.
        compiler.args(&server);
        match call {
            Some(call) => with_caller(job, &mut compiler, &file, call)?,
            None => _ = compiler.arg(&file),
        }
        compiler.args(cfg!(windows).then(|| format!("-Wl,--stack,{STACK}")));
        job.run(compiler.arg("-lm").arg("-o").arg(job.program()))
    };
    let compiled = compile(&[]).or_else(|error| match preludes(job)? {
        preludes if preludes.is_empty() => Err(error),
        preludes => compile(&preludes),
    })?;

    let program = Command::new(job.program());
    let mut build = Build::new(&program);
    if server.is_some() {
        // Otherwise each fork would look up the library's functions anew.
        build = build.with_resident(copy(&program).env("LD_BIND_NOW", "1"));
    }
    Ok(Build {
        is_function: call.is_some(),
        unusable: if call.is_some() { &[crate::runner::resident::UNUSABLE] } else { &[] },
        finding,
        warnings: compiled.errors,
        ..build
    })
}

/// The function to call, unless the file is a whole program that reads the arguments itself.
fn function<'a>(job: &Job<'a>) -> Result<Option<&'a Call>> {
    let Some(call) = &job.compiler.options.call else { return Ok(None) };
    let commas = call.parameters.len().saturating_sub(1);
    let definition = format!(r"\b{}\s*\(([^(),]*,){{{commas},}}\s*[^\s)]", call.name);
    if job.source.language.has_functions && job.source.has(&definition) {
        Ok(Some(call))
    } else if job.source.has(r"\bmain\s*\(") && job.source.reads_input() {
        Ok(None)
    } else {
        Err(job.lacks_function())
    }
}

/// Compiles the file between the two halves of the harness.
fn with_caller(job: &Job, compiler: &mut Command, file: &PathBuf, call: &Call) -> Result<()> {
    let is_method = job.source.has(r"\b(class|struct)\s+Solution\b");
    let owner = if is_method { "Solution::" } else { "" };
    compiler.arg(format!("-DPARLOR_FUNCTION={owner}{}", call.name));
    let types = (0..call.parameters.len()).map(|index| format!("A{index}")).collect_vec();
    compiler.arg(format!("-DPARLOR_TYPES={}", types.join(",")));
    compiler.arg(format!(
        "-DPARLOR_CLASSES=class R{}",
        types.iter().map(|it| format!(",class {it}")).join("")
    ));
    compiler.arg("-include").arg(job.save_harness("call.hpp", include_str!("c/call.hpp"))?);
    compiler.arg("-include").arg(file);
    compiler.arg(job.save_harness("call.cpp", include_str!("c/call.cpp"))?);
    Ok(())
}

/// The object file, where a process can fork.
fn fork_server(job: &Job) -> Result<Option<PathBuf>> {
    if !cfg!(unix) {
        return Ok(None);
    }
    // Compiled apart, since the user's flags may ask for any standard.
    let server = job.save_harness("fork_server.c", include_str!("c/fork_server.c"))?;
    let object = server.with_extension("o");
    let mut compiler = Command::new(&job.tool);
    job.run(compiler.current_dir(".").args(["-x", "c", "-c"]).arg(server).arg("-o").arg(&object))?;
    Ok(Some(object))
}

/// What some judges' compilers supply and this one lacks, for a file that does not compile as it is.
fn preludes(job: &Job) -> Result<Vec<PathBuf>> {
    let source = job.source;
    let has_class = job.compiler.options.call.is_some() && source.has(r"\bclass\s+Solution\b");
    let imports = "#include <bits/stdc++.h>\nusing namespace std;\n";
    let wanted = [
        (job.relies_on_imports() || has_class, "imports.h", imports),
        (source.has(r"\b(gets|_?_int64)\b"), "dialect.h", include_str!("c/dialect.h")),
    ];
    let wanted = wanted.into_iter().filter(|(is_wanted, ..)| *is_wanted);
    wanted.map(|(_, name, text)| job.save_harness(name, text)).collect()
}

/// The text to compile. Two habits from Windows would print something else here than at the judge.
fn ported(source: &Source) -> String {
    if cfg!(windows) {
        pattern(r#"(?i)system\s*\(\s*"pause"\s*\)"#).replace_all(&source.text, "0").into_owned()
    } else if source.has(r"\b_?_int64\b") {
        source.text.replace("%I64", "%ll")
    } else {
        source.text.clone()
    }
}

/// What a sanitizer found, with the first line of the author's own file that it names.
fn finding(errors: &str, file: &str) -> Option<Message> {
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
    Some(match line {
        Some(line) => message!("finding-at", file, line, what),
        None => what,
    })
}
