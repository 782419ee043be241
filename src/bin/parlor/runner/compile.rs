//! From a source file to the commands that run it, for each language.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use parlor::hunt::{Outcome, Terms};
use parlor::text::human::{self, printable_line};
use parlor::{Error, Result};

use super::build::{Build, Renaming, copy, starter};
use super::desk::{Desk, INPUT};
use super::language::Language;
use super::prepare::prepare;
use super::process::Process;
use super::resident::UNUSABLE;
use super::source::Source;
use super::watchdog::{Ending, Watchdog};
use super::{Site, platform};
use crate::input;

const COMPILING: Terms = Terms::strict(Duration::from_secs(120));
const COMPILING_MEMORY: u64 = 4 << 30;
const MOST_COMPILER_LINES: usize = 60;
/// Virtual machines get the limit for their heap, and this much more for themselves.
const HEADROOM: u64 = 192 << 20;
const SMALLEST_HEAP_MIB: u64 = 16;
const JAVA_WARM_UP: Duration = Duration::from_millis(500);

/// One compilation.
struct Workshop<'a> {
    source: &'a Source<'a>,
    site: &'a Site,
    tool: PathBuf,
    flags: Vec<String>,
    /// The prepared source.
    file: PathBuf,
    is_solution: bool,
    renaming: Renaming,
}

/// With `is_function`, the judge calls the program's `solution`.
pub fn compile(
    source: &Source,
    is_function: bool,
    flags: Option<&str>,
    site: &Site,
) -> Result<Build> {
    let language = source.language;
    let flags = shlex::split(flags.unwrap_or(language.judges_flags()))
        .ok_or(Error::invalid("--flags has a quote that is never closed"))?;
    let is_solution = is_function && source.is_solution()?;
    let text = prepare(source);
    let name = Path::new(source.path.file_name().unwrap_or_default());
    let name = name.with_extension(match language {
        Language::JavaScript if source.has(r"(?m)^import\s") && !is_solution => "mjs",
        _ => language.extensions()[0],
    });
    let file = save(site, &Path::new("source").join(name), &text)?;
    let renaming = Renaming { copy: file.display().to_string(), own: input::name(source.path) };
    let workshop =
        Workshop { source, site, tool: language.tool()?, flags, file, is_solution, renaming };
    let build = match language {
        Language::Java => workshop.java(),
        Language::Python => workshop.python(),
        Language::C | Language::Cpp => workshop.c_family(),
        Language::JavaScript => workshop.javascript(),
        Language::Rust => workshop.rust(),
    }?;
    let shows_reading = !is_solution && !text.contains(INPUT);
    Ok(Build {
        prints_answer: !is_solution,
        shows_reading,
        renaming: Some(workshop.renaming),
        ..build
    })
}

impl Workshop<'_> {
    fn java(&self) -> Result<Build> {
        // The `java` on PATH may be older than the compiler.
        let java = which::which(self.tool.with_file_name("java"))
            .map_err(|_| Language::Java.lacks("java"))?;
        let harness = self.harness("Harness.java", include_str!("harness/Harness.java"))?;
        let classes = self.site.scratch.path().join("classes");
        fs::create_dir(&classes)?;
        let lean = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
        let mut javac = self.tool();
        javac.args(lean.map(|flag| format!("-J{flag}"))).arg("-J-XX:TieredStopAtLevel=1");
        javac.args(["-encoding", "UTF-8", "-proc:none", "-nowarn", "-d"]).arg(&classes);
        platform::allow_any_file_name(&mut javac);
        self.run(javac.arg(&self.file).arg(harness))?;

        let mut java = Command::new(java);
        java.args(lean).args([
            "-Xss16m",
            "-Dfile.encoding=UTF-8",
            &format!("-Xmx{}m", self.heap_mib()),
        ]);
        java.arg("-cp").arg(&classes).arg("parlor.Harness");
        platform::allow_any_file_name(&mut java);
        Ok(Build { headroom: HEADROOM, warm_up: JAVA_WARM_UP, ..self.harnessed(&java, &classes) })
    }

    fn python(&self) -> Result<Build> {
        let harness = self.harness("harness.py", include_str!("harness/harness.py"))?;
        // A version manager's launcher can take longer to start than the interpreter that it names.
        let interpreter = self
            .run(
                Command::new(&self.tool)
                    .args(["-X", "utf8"])
                    .arg(&harness)
                    .args(["check", "main"])
                    .arg(&self.file),
            )?
            .output()?;
        let mut python = Command::new(interpreter.trim());
        python.args(["-X", "utf8", "-B"]).args(&self.flags);
        let build = self.harnessed(copy(&python).arg(harness), &self.file);
        python.arg(&self.file);
        Ok(if self.is_solution {
            build
        } else {
            Build { once: starter(python), unusable: &[], ..build }
        })
    }

    fn javascript(&self) -> Result<Build> {
        self.run(self.tool().arg("--check").arg(&self.file))?;
        let mut node = self.tool();
        node.arg(format!("--max-old-space-size={}", self.heap_mib()));
        let build = if self.is_solution {
            self.harness("solution.cjs", include_str!("harness/solution.cjs"))?;
            node.arg(self.harness("harness.cjs", include_str!("harness/harness.cjs"))?);
            self.harnessed(&node, &self.file)
        } else {
            node.arg(&self.file);
            Build::new(starter(node))
        };
        Ok(Build { headroom: HEADROOM, ..build })
    }

    fn c_family(&self) -> Result<Build> {
        let mut compiler = self.tool();
        let header = self.harness("bits/stdc++.h", include_str!("harness/stdc++.h"))?;
        compiler.arg("-idirafter").args(header.ancestors().nth(2));
        compiler.arg("-iquote").args(std::path::absolute(self.source.path)?.parent());
        if self.is_solution {
            let caller =
                self.harness("call_solution.cpp", include_str!("harness/call_solution.cpp"))?;
            compiler.args(self.source.has_main().then_some("-DPARLOR_HAS_MAIN"));
            compiler.arg("-include").arg(&self.file).arg(caller);
        } else {
            compiler.arg(&self.file);
        }
        if platform::CAN_FORK {
            // Compiled apart, since the user's flags may ask for any standard.
            let server = self.harness("fork_server.c", include_str!("harness/fork_server.c"))?;
            let object = server.with_extension("o");
            self.run(
                Command::new(&self.tool).args(["-x", "c", "-c"]).arg(server).arg("-o").arg(&object),
            )?;
            compiler.arg(object);
        }
        let (once, warnings) = self.link(compiler.arg("-lm"))?;
        let mut resident = copy(&once);
        // Otherwise each fork would look up the library's functions anew.
        resident.env("LD_BIND_NOW", "1");
        Ok(Build {
            resident: platform::CAN_FORK.then(|| starter(resident)),
            warnings,
            ..Build::new(starter(once))
        })
    }

    fn rust(&self) -> Result<Build> {
        let (program, _) = self
            .link(self.tool().args(["--crate-name", "main", "-A", "warnings"]).arg(&self.file))?;
        Ok(Build::new(starter(program)))
    }

    fn tool(&self) -> Command {
        let mut command = Command::new(&self.tool);
        command.args(&self.flags);
        command
    }

    fn heap_mib(&self) -> u64 {
        (self.site.memory_limit >> 20).max(SMALLEST_HEAP_MIB)
    }

    fn harness(&self, name: &str, text: &str) -> Result<PathBuf> {
        save(self.site, &Path::new("harness").join(name), text)
    }

    /// Both ways to run `program` in a harness that takes `once|resident main|solution PROGRAM`.
    fn harnessed(&self, harness: &Command, program: &Path) -> Build {
        let [once, resident] = ["once", "resident"].map(|mode| {
            let mut command = copy(harness);
            command.args([mode, if self.is_solution { "solution" } else { "main" }]).arg(program);
            starter(command)
        });
        Build { resident: Some(resident), unusable: &[UNUSABLE], ..Build::new(once) }
    }

    /// Has a compiler make an executable, and returns the command that runs that, with any warnings.
    fn link(&self, compiler: &mut Command) -> Result<(Command, String)> {
        let program = self
            .site
            .scratch
            .path()
            .join("program")
            .with_extension(std::env::consts::EXE_EXTENSION);
        let warnings = self.run(compiler.arg("-o").arg(&program))?.errors()?;
        Ok((Command::new(program), warnings))
    }

    /// Runs a step of the compilation, and returns the desk with what it printed.
    fn run(&self, command: &Command) -> Result<Desk> {
        let (mut command, mut desk) = (copy(command), Desk::new(self.site)?);
        desk.seat(command.env("TMPDIR", self.site.scratch.path()), true)?;
        let watchdog = Watchdog { site: self.site, terms: COMPILING, memory: COMPILING_MEMORY };
        let words = match Process::spawn(command)?.finish(&watchdog, &desk)? {
            Ending::Exited(0) => return Ok(desk),
            Ending::Stopped(Outcome::Abandoned) => {
                return Err(Error::Io(std::io::ErrorKind::Interrupted.into()));
            }
            Ending::Stopped(_) => {
                let (time, memory) = (COMPILING.time.as_secs_f64(), COMPILING_MEMORY as f64);
                format!(
                    "the compiler took more than {} or {}",
                    human::seconds(time),
                    human::bytes(memory)
                )
            }
            _ => self.renaming.apply(&(desk.errors()? + &desk.output()?)),
        };
        let words =
            words.replace(&format!("{}{MAIN_SEPARATOR}", self.site.scratch.path().display()), "");
        let lines = words
            .lines()
            .take(MOST_COMPILER_LINES)
            .map(|line| format!("\n{}", printable_line(line)));
        let hint = self.source.hint().map(|hint| format!(" {hint}")).unwrap_or_default();
        Err(Error::invalid(format!(
            "{} does not compile:{hint}{}",
            self.renaming.own,
            String::from_iter(lines)
        )))
    }
}

fn save(site: &Site, path: &Path, text: &str) -> Result<PathBuf> {
    let path = site.scratch.path().join(path);
    path.parent().into_iter().try_for_each(fs::create_dir_all)?;
    fs::write(&path, text)?;
    Ok(path)
}
