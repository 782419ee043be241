//! Java. A whole program runs alone under the plain `java`.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::{Build, C_LIKE_NON_CODE, Job, Language, Message, Opening, Result, Source, message};
use crate::runner::compiler::{Form, HEADROOM, harnessed, in_mode};
use crate::runner::source::pattern;

const WARM_UP: Duration = Duration::from_millis(500);
const LEAN: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// As at a judge: deep recursion works, and a real number has a decimal point.
const RUNTIME: [&str; 4] =
    ["-Xss64m", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"];
const SUPPLIED: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; import javafx.util.*; ";
const FILE: &str = r"new\s+(java\.io\.)?File|Paths\.get|Path\.of";

pub const JAVA: Language = Language {
    name: "Java",
    words: &["java"],
    extensions: &["java"],
    tools: &["javac"],
    flags: "",
    has_functions: true,
    non_code: C_LIKE_NON_CODE,
    hallmark: r"(?m)^import java\.|public static void main|public \w+(\[\])* \w+\(int\[\]",
    openings: &[
        Opening {
            stand_in: Some("System.in"),
            ..Opening::input(r"System\s*\.\s*setIn", "getResource")
        },
        Opening::other(r"new\s+(java\.io\.)?File\w+", "FileDescriptor"),
        Opening::input(r"new\s+(java\.io\.)?File(InputStream|Reader)", ""),
        Opening::output(r"new\s+(java\.io\.)?File(OutputStream|Writer)", ""),
        Opening::output(r"new\s+(java\.io\.)?Print(Stream|Writer)", r#"^\s*""#),
        Opening::output(FILE, r#"(?i)out[^/\\]*"\s*$"#),
        Opening::input(FILE, "^[^,]*$"),
    ],
    hint,
    build,
    sanitized: None,
};

fn hint(source: &Source) -> Option<Message> {
    if source.has(r"import\s+(static\s+)?(org\.)?junit\b") {
        Some(message!("hint-junit"))
    } else {
        source.has(r"\bvoid\s+main\s*\(\s*\)").then(|| message!("hint-java-main"))
    }
}

fn build(job: &mut Job) -> Result<Build> {
    let classes = compile(job)?;
    // The `java` on PATH may be older than the compiler.
    let java = which::which(job.tool.with_file_name("java")).map_err(|_| JAVA.lacks("java"))?;
    let mut java = Command::new(java);
    java.args(LEAN).args(RUNTIME).arg(format!("-Xmx{}m", job.heap_mib())).arg("-cp").arg(&classes);
    allow_any_file_name(&mut java);
    let mut harness = crate::runner::build::copy(&java);
    harness.arg("parlor.Harness");

    let call = job.compiler.options.call.as_ref();
    let arguments = [
        classes.display().to_string(),
        call.map_or(String::new(), |call| call.name.clone()),
        call.map_or(0, |call| call.parameters.len()).to_string(),
    ];
    let build = match job.form(&in_mode(&harness, "check", &arguments))? {
        Form::Function(_) => Build { is_function: true, ..harnessed(&harness, &arguments) },
        Form::Program(class) if class.is_empty() => {
            return Err(crate::Error::invalid(message!("runner-no-main")));
        }
        // Windows cannot pass every name on a command line.
        Form::Program(class) if !class.is_ascii() => harnessed(&harness, &arguments),
        Form::Program(class) => {
            Build::new(java.arg(class)).with_resident(&in_mode(&harness, "resident", &arguments))
        }
    };
    Ok(Build { headroom: HEADROOM, warm_up: WARM_UP, ..build })
}

/// Returns the folder of the classes.
fn compile(job: &mut Job) -> Result<std::path::PathBuf> {
    let mut text = job.source.text.clone();
    if job.relies_on_imports() {
        let package = pattern(r"^\s*package\b[^;]*;").find(&job.source.code);
        text.insert_str(package.map_or(0, |package| package.end()), SUPPLIED);
    }
    // A file must have the name of its public class.
    let name = format!("{}.java", public_class(job.source).unwrap_or("Main"));
    let file = job.save_source_as(Path::new(&name), &text)?;
    let own = job.source.path.file_name().unwrap_or_default().to_string_lossy();
    job.rename(format!("({name}:"), format!("({own}:"));

    job.rename(SUPPLIED.into(), String::new());

    let classes = job.folder.join("classes");
    std::fs::create_dir(&classes)?;
    let mut javac = job.tool();
    javac.args(LEAN.map(|flag| format!("-J{flag}"))).arg("-J-XX:TieredStopAtLevel=1");
    javac.args(["-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp"]).arg(&classes);
    javac.arg("-d").arg(&classes).arg(file);
    javac.arg(job.save_harness("Harness.java", include_str!("java/Harness.java"))?);
    javac.arg(job.save_harness("Classes.java", include_str!("java/Classes.java"))?);
    javac.arg(job.save_harness("Json.java", include_str!("java/Json.java"))?);
    if job.relies_on_imports() {
        javac.arg(job.save_harness("Pair.java", include_str!("java/Pair.java"))?);
    }
    allow_any_file_name(&mut javac);
    job.run(&javac)?;
    Ok(classes)
}

fn public_class(Source { code, .. }: &Source) -> Option<&str> {
    let declaration = pattern(
        r"\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*(?:class|interface|enum|record)\s+([^\s{<(]+)",
    );
    let is_top_level =
        |at: usize| code[..at].matches('{').count() == code[..at].matches('}').count();
    let mut names = declaration.captures_iter(code).filter_map(|found| found.get(1));
    names.find(|name| is_top_level(name.start())).map(|name| &code[name.range()])
}

/// Under a plain C locale, Java can neither write nor find a class with a Korean name.
fn allow_any_file_name(command: &mut Command) {
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
}
