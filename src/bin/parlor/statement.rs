//! A problem that the user describes: a problem file, and the options that override its settings.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use parlor::hunt::{Program, Run, Terms};
use parlor::layout::{Layout, ProblemFile, Settings};
use parlor::problem::{Call, Comparison, Described, Problem, Sample};
use parlor::runner::{self, Role, Runner};
use parlor::text::Text;
use parlor::{Error, Message, Result, message};

use crate::signals::Interrupt;
use crate::subject::Job;
use crate::{Exit, input};

/// A brute force may need far more than the judge would give.
const HELPERS_MEMORY: u64 = 2 << 30;

// As a doc comment, this would replace the verb's.
#[derive(clap::Args, Default)]
#[command(next_help_heading = "A problem file's settings")]
pub struct StatementOptions {
    /// The program that is taken to be right
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Judges an output. It is called with INPUT OUTPUT ANSWER, and exits 0 to accept, 1 or 2 to reject
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Reads an input, and exits 0 if it is allowed
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    /// Prints an input. It gets a seed as its only argument
    #[arg(long, value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// The absolute or relative error that a real number in the output may have
    #[arg(long, value_name = "X", value_parser = tolerance, conflicts_with = "checker")]
    tolerance: Option<f64>,
}

pub struct Statement {
    layout: Option<Layout>,
    pub settings: Settings,
    reference: Option<PathBuf>,
    checker: Option<PathBuf>,
    validator: Option<PathBuf>,
    generator: Option<PathBuf>,
    /// The inputs and outputs that are given, beside those of the setting.
    pub samples: Vec<SampleFiles>,
}

pub struct SampleFiles {
    pub name: String,
    pub input: Text,
    pub output: Option<String>,
}

/// What a verb will ask of the problem. No other program is built.
#[derive(Clone, Copy)]
pub struct Needs {
    pub inputs: bool,
    pub answers: bool,
}

impl StatementOptions {
    pub fn refuse_all(&self) -> Result<()> {
        let Self { against, checker, validator, generator, tolerance } = self;
        let given = [
            ("against", against.is_some()),
            ("checker", checker.is_some()),
            ("validator", validator.is_some()),
            ("generator", generator.is_some()),
            ("tolerance", tolerance.is_some()),
        ];
        match given.into_iter().find(|(_, is_given)| *is_given) {
            Some((option, _)) => Err(Error::invalid(message!("option-of-problem-files", option))),
            None => Ok(()),
        }
    }
}

impl Statement {
    pub fn read(path: Option<&Path>, options: &StatementOptions) -> Result<Self> {
        let parse = |path| {
            let Text { name, text } = input::text(path)?;
            ProblemFile::parse(&name, &text).inspect(|file| file.notes.iter().for_each(crate::note))
        };
        let (layout, mut settings) = match path.map(parse).transpose()? {
            Some(file) => (Some(file.layout).filter(|layout| !layout.is_empty()), file.settings),
            None => (None, Settings::default()),
        };
        let folder = path.and_then(Path::parent).unwrap_or(Path::new(""));
        // A file written on Windows may part its folders with backslashes.
        let beside =
            |setting: &Option<String>| Some(folder.join(setting.as_ref()?.replace('\\', "/")));
        settings.tolerance = options.tolerance.or(settings.tolerance);
        Ok(Self {
            layout,
            reference: options.against.clone().or(beside(&settings.reference)),
            checker: options.checker.clone().or(beside(&settings.checker)),
            validator: options.validator.clone().or(beside(&settings.validator)),
            generator: options.generator.clone().or(beside(&settings.generator)),
            samples: beside(&settings.samples).map_or(Ok(Vec::new()), |it| read_samples(&it))?,
            settings,
        })
    }

    pub fn call(&self) -> Option<Call> {
        self.layout.as_ref()?.call()
    }

    pub fn has_reference(&self) -> bool {
        self.reference.is_some()
    }

    pub fn can_judge(&self) -> bool {
        self.reference.is_some() || self.checker.is_some()
    }

    /// Whether the limits allow larger inputs than are ever drawn.
    pub fn is_capped(&self) -> bool {
        self.generator.is_none() && self.layout.as_ref().is_some_and(Layout::is_capped)
    }

    pub fn run(
        &self,
        needs: Needs,
        cancel: Option<Arc<AtomicBool>>,
        job: impl Job,
    ) -> Result<Exit> {
        if needs.inputs && self.layout.is_none() && self.generator.is_none() {
            return Err(Error::invalid(message!("needs-inputs")));
        }
        let wanted = [
            (
                self.reference.as_ref().filter(|_| needs.answers),
                message!("role-reference"),
                Role::Rival,
            ),
            (
                self.checker.as_ref().filter(|_| needs.answers),
                message!("role-checker"),
                Role::Helper,
            ),
            (self.validator.as_ref(), message!("role-validator"), Role::Helper),
            (
                self.generator.as_ref().filter(|_| needs.inputs),
                message!("role-generator"),
                Role::Helper,
            ),
        ];
        let has_programs = wanted.iter().any(|(path, ..)| path.is_some());
        let interrupt = (has_programs && cancel.is_none()).then(Interrupt::catch).transpose()?;
        let cancel = cancel.or(interrupt.as_ref().map(Interrupt::flag));
        let [reference, checker, validator, generator] = std::thread::scope(|scope| {
            let builds = wanted.map(|(path, title, role)| {
                let cancel = cancel.clone();
                path.map(|path| scope.spawn(move || self.helper(path, title, role, cancel)))
            });
            builds.map(|build| {
                build.map(|it| it.join().expect("building does not panic")).transpose()
            })
        });
        let helpers = [reference?, checker?, validator?, generator?];
        let [reference, checker, validator, generator] =
            helpers.each_ref().map(|helper| helper.as_ref().map(|it| it as &dyn Program));
        let Settings { tolerance, any_order, .. } = self.settings;
        let mut problem = Described {
            layout: self.layout.as_ref(),
            reference,
            checker,
            validator,
            generator,
            comparison: Comparison { tolerance, any_order },
            samples: Vec::new(),
        };
        for SampleFiles { name, input, output } in &self.samples {
            let input = problem.load(input.lines())?;
            problem.samples.push(Sample { name: name.clone(), input, output: output.clone() });
        }
        let exit = job.run(&problem);
        match interrupt.is_some_and(|interrupt| interrupt.has_come()) {
            true => Ok(Exit::Interrupted),
            false => exit,
        }
    }

    fn helper(
        &self,
        path: &Path,
        title: Message,
        role: Role,
        cancel: Option<Arc<AtomicBool>>,
    ) -> Result<Helper> {
        let call = self.call().filter(|_| role == Role::Rival);
        let options = runner::Options {
            call,
            role,
            memory_limit: HELPERS_MEMORY,
            cancel,
            ..Default::default()
        };
        let runner = Runner::of_file(path, &options).map_err(|error| blame(&title, error))?;
        Ok(Helper { runner, title })
    }
}

/// A program whose errors say which it is, so that they are not taken for the hunted one's.
struct Helper {
    runner: Runner,
    title: Message,
}

impl Program for Helper {
    fn run(&self, input: &str, terms: Terms) -> Result<Run> {
        self.runner.run(input, terms).map_err(|error| blame(&self.title, error))
    }
}

fn blame(title: &Message, error: Error) -> Error {
    match error {
        Error::Invalid(cause) => Error::invalid(message!("in-helper", title, cause)),
        other => other,
    }
}

fn read_samples(folder: &Path) -> Result<Vec<SampleFiles>> {
    let read = |path: PathBuf| {
        let answer =
            ["out", "ans"].into_iter().map(|it| path.with_extension(it)).find(|it| it.exists());
        Ok(SampleFiles {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            input: input::text(&path)?,
            output: answer.as_deref().map(input::text).transpose()?.map(|it| it.text),
        })
    };
    input::files_in(folder)?.into_iter().map(read).collect()
}

fn tolerance(text: &str) -> Result<f64, String> {
    let tolerance = text.parse().ok().filter(|error: &f64| error.is_finite() && *error >= 0.0);
    tolerance.ok_or_else(|| message!("expected-tolerance").to_string())
}
