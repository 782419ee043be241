//! Python. A whole program runs alone under the plain interpreter.

use std::process::Command;

use super::{Build, Job, Language, Opening, Result};
use crate::runner::build::copy;
use crate::runner::compiler::{Form, harnessed, in_mode};
use crate::runner::source::pattern;

const OPEN: &str = r"(?m)(^|[^.\w]|\bio\.)open";
/// Any Python can run this, and one that is too old for the harness says so.
const LOCATE: &str = "import sys; \
    sys.version_info < (3, 7) and sys.exit('Python 3.7 or later is needed: ' + sys.version); \
    sys.stdout.buffer.write(sys.executable.encode())";

pub const PYTHON: Language = Language {
    name: "Python",
    words: &["python", "py"],
    extensions: &["py"],
    // On Windows, `python3` is often only a link to the Microsoft Store.
    tools: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    flags: "",
    has_functions: true,
    non_code: r#"#.*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    hallmark: r"(?m)^def \w+\(.*:|^import sys|^from \w+ import ",
    openings: &[
        // A program about handles may well have an `open` of its own.
        Opening::other(r"\bdef\s+open", ""),
        Opening::other(OPEN, r"^\s*([012]\b|sys\.)"),
        Opening::output(OPEN, r#",.*["'][wax][bt+]*["']"#),
        Opening::input(OPEN, r#"["']|^\s*\w*(?i:path|file|name|in)\w*\s*(,|$)"#),
        Opening::input(r"\bPath", r#"["'].*(?i:in|sample|test)"#),
    ],
    hint: |_| None,
    build,
    sanitized: None,
};

fn build(job: &mut Job) -> Result<Build> {
    // Whatever encoding the file declares, it is now in UTF-8.
    let declaration = pattern(r"^((.*\n)?\s*#.*coding[:=]\s*)[-\w.]+");
    let file = job.save_source("py", &declaration.replace(&job.source.text, "${1}utf-8"))?;
    let mut python = Command::new(job.locate(&["-c", LOCATE])?);
    python.args(["-X", "utf8", "-B"]).args(&job.compiler.flags);
    let mut harness = copy(&python);
    harness.arg(job.save_harness("harness.py", include_str!("python/harness.py"))?);

    let call = job.compiler.options.call.as_ref();
    let mut arguments = vec![
        file.display().to_string(),
        call.map_or(String::new(), |call| call.name.clone()),
        call.map_or(0, |call| call.parameters.len()).to_string(),
        (job.relies_on_imports() || job.source.has(r"\bclass\s+Solution\b")).to_string(),
    ];
    Ok(match job.form(&in_mode(&harness, "check", &arguments))? {
        Form::Function(sample_calls) => {
            arguments.push(sample_calls);
            Build { is_function: true, ..harnessed(&harness, &arguments) }
        }
        Form::Program(_) => {
            arguments[1].clear();
            Build::new(python.arg(file)).with_resident(&in_mode(&harness, "resident", &arguments))
        }
    })
}
