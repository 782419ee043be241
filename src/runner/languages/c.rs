//! C and C++. A resident is a fork server, and a second build has the sanitizers.

mod sanitizers;

use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;

use super::{Build, C_LIKE_NON_CODE, Job, Language, Message, Opening, Result, Source, message};
use crate::problem::Call;
use crate::runner::build::{STACK, copy};
use crate::runner::source::pattern;

/// Warnings that point at a bug, and no others.
const WARNINGS: [&str; 6] = [
    "-Wuninitialized",
    "-Wreturn-type",
    "-Warray-bounds",
    "-Wformat",
    "-Wsequence-point",
    "-Wno-unused-result",
];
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
    sanitized: Some(sanitizers::build),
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

/// A global variable or type whose name `std` has taken since C++98.
const GLOBAL_OF_NEWER_NAME: &str =
    r"(?m)^\w[\w ]* (array|begin|byte|data|end|hash|move|next|prev|ref|size)\s*[\[;,={]";

fn hint(source: &Source) -> Option<Message> {
    if source.has(r"#\s*include\s*<(iostream|fstream|iomanip)\.h>") {
        Some(message!("hint-old-header"))
    } else if source.has(r"\bvoid\s+main\s*\(") {
        Some(message!("hint-void-main"))
    } else {
        let clashes = source.has(r"using\s+namespace\s+std") && source.has(GLOBAL_OF_NEWER_NAME);
        clashes.then(|| message!("hint-newer-name"))
    }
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
        finding: sanitizers::finding,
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
fn with_caller(job: &Job, compiler: &mut Command, file: &Path, call: &Call) -> Result<()> {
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
