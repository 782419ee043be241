//! JavaScript, under Node. A whole program always runs alone.

use std::process::Command;

use super::{Build, Job, Language, Opening, Result};
use crate::runner::build::copy;
use crate::runner::compiler::{Form, HEADROOM, harnessed, in_mode};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    words: &["javascript", "js"],
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    flags: "",
    has_functions: true,
    non_code: r#"//.*|(?s:/\*.*?\*/|`.*?`)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    hallmark: r"(?m)^function \w+\(|console\.log\(",
    openings: &[
        Opening::input("readFileSync|createReadStream", ""),
        Opening::output("writeFileSync|createWriteStream", ""),
    ],
    hint: |_| None,
    build,
    sanitized: None,
};

/// What the harness requires. The web page loads a function with the same files.
const LOADER: [(&str, &str); 6] = [
    ("built-ins.cjs", include_str!("javascript/built-ins.cjs")),
    ("find.cjs", include_str!("javascript/find.cjs")),
    ("grammar.cjs", include_str!("javascript/grammar.cjs")),
    ("loader.cjs", include_str!("javascript/loader.cjs")),
    ("modules.cjs", include_str!("javascript/modules.cjs")),
    ("solution.cjs", include_str!("javascript/solution.cjs")),
];

fn build(job: &mut Job) -> Result<Build> {
    let source = job.source;
    let is_module = source.path.extension().is_some_and(|extension| extension == "mjs")
        || source.has(r"(?m)^\s*(import\s*[\s{*]|export\s)");
    let file = job.save_source(if is_module { "mjs" } else { "cjs" }, &source.text)?;
    let mut node = Command::new(job.locate(&["--print", "process.execPath"])?);
    node.args(&job.compiler.flags).arg(format!("--max-old-space-size={}", job.heap_mib()));
    job.run(copy(&node).arg("--check").arg(&file))?;

    if let Some(call) = &job.compiler.options.call {
        for (name, text) in LOADER {
            job.save_harness(name, text)?;
        }
        let mut harness = copy(&node);
        harness.arg(job.save_harness("harness.cjs", include_str!("javascript/harness.cjs"))?);
        let arguments =
            [file.display().to_string(), call.name.clone(), call.parameters.len().to_string()];
        if let Form::Function(_) = job.form(&in_mode(&harness, "check", &arguments))? {
            let build = harnessed(&harness, &arguments);
            return Ok(Build { is_function: true, headroom: HEADROOM, ..build });
        }
    }
    Ok(Build { headroom: HEADROOM, ..Build::new(node.arg(file)) })
}
