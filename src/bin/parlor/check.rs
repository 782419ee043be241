//! `parlor check`

use std::io::Write;
use std::path::{Path, PathBuf};

use parlor::problem::{Checked, Judging, Problem};
use parlor::text::Text;
use parlor::{Error, Flaw, Limits, Message, Result, message};
use serde_json::{Value, json};

use crate::options::Options;
use crate::output::ignoring_closed_pipe;
use crate::statement::{Needs, SampleFiles, StatementOptions};
use crate::subject::{Job, Subject};
use crate::watch::Watch;
use crate::{Exit, input};

const EXAMPLES: &str = "\
Examples:
  parlor check fridge board.txt answer.txt
  ./a.out < board.txt | parlor check fridge board.txt - --any-order
  oj test -c ./a.out --judge-command 'parlor check fridge --any-order'
  parlor check roads.problem input.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("generator", |generator| generator.hide(true).conflicts_with("input")))]
pub struct Check {
    #[command(flatten)]
    options: Options,
    /// The input, or - for standard input
    #[arg(help_heading = None)]
    input: PathBuf,
    /// The output to judge, or - for standard input [default: check only that the input is valid]
    #[arg(help_heading = None)]
    output: Option<PathBuf>,
    /// A right answer, as `oj test` passes one to a special judge
    #[arg(help_heading = None)]
    expected: Option<PathBuf>,
    /// Accept any shortest answer in any order, as POJ does
    #[arg(long, help_heading = None)]
    any_order: bool,
    #[command(flatten)]
    statement: StatementOptions,
}

/// The files of one check.
struct Review<'a> {
    check: &'a Check,
    /// The input, where it is needed twice. Otherwise it is streamed.
    input: Option<Text>,
    /// The third file, if it is to be judged as well.
    expected: Option<Text>,
    any_order: bool,
}

impl Check {
    pub fn start(self) -> Result<Exit> {
        let files = [Some(&self.input), self.output.as_ref(), self.expected.as_ref()];
        if files.into_iter().flatten().filter(|path| *path == Path::new("-")).count() > 1 {
            return Err(Error::invalid(message!("check-both-stdin")));
        }
        let mut subject =
            Subject::new(&self.options, &self.statement, self.options.problem.as_deref())?;
        subject.refuse_rules(&self.options.rules)?;
        if self.any_order {
            subject.refuse("any-order")?;
        }
        // A test may have no answer on file.
        let expected = self.expected.as_deref().filter(|path| path.exists());
        let mut expected = expected.map(input::text).transpose()?;
        let input = expected.as_ref().map(|_| input::text(&self.input)).transpose()?;
        // Without a reference, the third file is all that is known of the answer.
        if let Subject::Described(statement) = &mut subject
            && let Some(input) = input.clone()
            && let Some(Text { name, text }) = expected.take_if(|_| !statement.has_reference())
        {
            statement.samples.insert(0, SampleFiles { name, input, output: Some(text) });
        }
        let needs = Needs { inputs: false, answers: self.output.is_some() };
        let any_order = self.any_order || subject.any_order();
        subject.run(needs, None, Review { check: &self, input, expected, any_order })
    }

    fn say(&self, exit: Exit, text: Message, json: Value) -> Result<Exit> {
        let line = if self.options.json { json.to_string() } else { text.to_string() };
        ignoring_closed_pipe(writeln!(std::io::stdout(), "{line}").map_err(Error::Io))?;
        Ok(exit)
    }

    fn validate<P: Problem>(&self, problem: &P, limits: &Limits) -> Result<Exit> {
        let (cause, place) = match problem.load(input::lines(&self.input)?) {
            Ok(input) => (problem.objection(&input, Judging::strict(limits))?, None),
            Err(Error::Input(error)) => (Some(error.message()), Some(error)),
            Err(error) => return Err(error),
        };
        let Some(cause) = cause else {
            return self.say(Exit::Answered, message!("check-valid"), json!({ "verdict": "ok" }));
        };
        let json = json!({
            "verdict": "wrong",
            "cause": place.as_ref().map_or(&cause, |error| &error.cause).to_string(),
            "line": place.as_ref().map(|error| error.line),
            "column": place.as_ref().map(|error| error.column),
        });
        self.say(Exit::Wrong, message!("check-invalid", cause), json)
    }
}

impl Review<'_> {
    fn review<P: Problem>(&self, problem: &P, output: &str, limits: &Limits) -> Result<Checked> {
        let input = match &self.input {
            Some(text) => text.lines(),
            None => input::lines(&self.check.input)?,
        };
        problem.review(
            input,
            output,
            Judging { any_order: self.any_order, ..Judging::strict(limits) },
        )
    }
}

impl Job for Review<'_> {
    fn run<P: Problem>(self, problem: &P) -> Result<Exit> {
        let check = self.check;
        let watch = Watch::default();
        let limits = watch.limits(check.options.limits());
        let Some(output) = &check.output else { return check.validate(problem, &limits) };
        // Some judges put the program's output last, where it would pass unseen.
        if let Some(Text { name: file, text: expected }) = &self.expected
            && let Checked::Wrong(Flaw { cause, .. }) = self.review(problem, expected, &limits)?
        {
            return Err(Error::invalid(message!("check-third-file", file, cause)));
        }
        let checked = self.review(problem, &input::text(output)?.text, &limits)?;
        watch.clear();
        match checked {
            Checked::Right { cases } => check.say(
                Exit::Answered,
                message!("check-right", cases),
                json!({ "verdict": "ok", "cases": cases }),
            ),
            Checked::Wrong(Flaw { index, cause }) => check.say(
                Exit::Wrong,
                message!("check-wrong", case = (index + 1).to_string(), cause = &cause),
                json!({ "verdict": "wrong", "case": index + 1, "cause": cause.to_string() }),
            ),
            Checked::Undecided { index } => check.say(
                Exit::Unproven,
                message!("check-undecided", case = (index + 1).to_string()),
                json!({ "verdict": "unproven", "case": index + 1 }),
            ),
        }
    }
}
