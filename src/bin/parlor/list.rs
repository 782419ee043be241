//! `parlor list`, and what to say of a name that is not in it.

use std::io::Write;

use itertools::Itertools;
use parlor::judges::{JUDGES, Judge};
use parlor::text::human::quoted;
use parlor::{Error, Message, PuzzleName, Result, message};
use unicode_width::UnicodeWidthStr;

use crate::{Exit, note};

const EXAMPLES: &str = "\
Examples:
  parlor list
  parlor list boj
  parlor list 熄灯";

/// A longer title pushes its row's aliases along, and not everyone's.
const WIDEST_TITLE: usize = 36;
/// A name is suggested if at most one in so many of its characters is mistyped.
const CHARACTERS_A_SLIP: usize = 4;
const MOST_SUGGESTIONS: usize = 3;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct List {
    /// Part of a name, of a number, or of a title in any language
    word: Vec<String>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    name: &'a str,
    title: &'a str,
    aliases: &'a [&'a str],
    other_titles: &'a [&'a str],
}

impl List {
    pub fn start(self) -> Result<Exit> {
        let word = self.word.join(" ");
        let judges = JUDGES.iter().copied().filter(|judge| judge.mentions(&word)).collect_vec();
        if judges.is_empty() {
            note(message!("judge-none-listed", word = quoted(&word)));
        }
        let lines = if self.json { judges.into_iter().map(json).collect() } else { table(&judges) };
        lines.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}"))?;
        Ok(Exit::Answered)
    }
}

fn json(&Judge { name, aliases, titles, .. }: &Judge) -> String {
    let line = Line { name, title: titles[0], aliases, other_titles: &titles[1..] };
    serde_json::to_string(&line).expect("texts are JSON")
}

fn table(judges: &[&Judge]) -> Vec<String> {
    let titles = |judge: &Judge| judge.titles.join(" / ");
    let names_width = judges.iter().map(|judge| judge.name.width()).max().unwrap_or(0);
    let widths = judges.iter().map(|judge| titles(judge).width());
    let titles_width = widths.filter(|&width| width <= WIDEST_TITLE).max().unwrap_or(0);
    let row = |judge: &&Judge| {
        let (name, titles) = (judge.name, titles(judge));
        let padding = " ".repeat(titles_width.saturating_sub(titles.width()));
        let row = format!("{name:names_width$}  {titles}{padding}  {}", judge.aliases.join(", "));
        row.trim_end().to_owned()
    };
    judges.iter().map(row).collect()
}

/// The error for a word that is neither a problem nor a file.
pub fn unknown(word: &str) -> Error {
    let is_numbered = word.contains(|character: char| character.is_ascii_digit());
    let refusal = if is_numbered {
        let stem =
            word.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).join("-");
        message!("judge-lacking", word = quoted(word), file = stem + ".problem")
    } else {
        message!("judge-unknown", word = quoted(word))
    };
    Error::invalid(match &suggestions(&word.to_lowercase())[..] {
        [] => refusal,
        names => {
            message!("judge-suggestion", refusal, names = Message::list(names.iter().copied()))
        }
    })
}

/// The problems with this number at another judge, or else the nearest names, or else by title.
fn suggestions(word: &str) -> Vec<&'static str> {
    let digits = |text: &str| text.replace(|character: char| !character.is_ascii_digit(), "");
    let number = digits(word);
    let puzzles = PuzzleName::ALL.map(PuzzleName::as_str).into_iter();
    let names = puzzles.chain(JUDGES.iter().flat_map(|judge| judge.names())).unique();
    let slips = |name: &&str| strsim::osa_distance(word, &name.to_lowercase());
    // Two slips in a number make quite another problem.
    let most = if number.is_empty() { word.chars().count() / CHARACTERS_A_SLIP } else { 1 };
    let guesses = [
        names.clone().filter(|name| !number.is_empty() && digits(name) == number).collect(),
        names.filter(|name| slips(name) <= most).min_set_by_key(slips),
        JUDGES.iter().filter(|judge| judge.mentions(word)).map(|judge| judge.name).collect(),
    ];
    let mut found = guesses.into_iter().find(|names| !names.is_empty()).unwrap_or_default();
    found.truncate(MOST_SUGGESTIONS);
    found
}
