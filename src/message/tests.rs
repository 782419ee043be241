//! The catalogue against the source: each needs just what the other has.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::catalogue::ENGLISH;
use super::{Catalogue, Message};
use crate::message;

/// What the text of one entry refers to.
#[derive(Default)]
struct Needs {
    variables: BTreeSet<String>,
    entries: BTreeSet<String>,
}

/// One `message!` in the source.
struct Use {
    file: PathBuf,
    id: String,
    supplied: BTreeSet<String>,
}

impl Needs {
    fn of_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.of_expression(expression);
            }
        }
    }

    fn of_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.of_inline(inline),
            Expression::Select { selector, variants } => {
                self.of_inline(selector);
                variants.iter().for_each(|variant| self.of_pattern(&variant.value));
            }
        }
    }

    fn of_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.entries.insert(id.name.into())
            }
            InlineExpression::TermReference { id, .. } => {
                _ = self.entries.insert(format!("-{}", id.name))
            }
            InlineExpression::FunctionReference { id, arguments } => {
                assert_eq!(id.name, "OPTION", "there is no other function");
                arguments.positional.iter().for_each(|argument| self.of_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.of_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

fn entries() -> BTreeMap<String, Needs> {
    let mut entries = BTreeMap::new();
    for &file in ENGLISH {
        let parsed = fluent_syntax::parser::parse(file).unwrap_or_else(|(_, errors)| {
            panic!("{}: {:?}", errors[0], errors[0].slice.clone().map(|slice| &file[slice]))
        });
        for entry in parsed.body {
            let (id, pattern) = match entry {
                Entry::Message(entry) => (entry.id.name.to_owned(), entry.value.unwrap()),
                Entry::Term(term) => (format!("-{}", term.id.name), term.value),
                _ => continue,
            };
            let mut needs = Needs::default();
            needs.of_pattern(&pattern);
            assert!(entries.insert(id.clone(), needs).is_none(), "{id} stands twice");
        }
    }
    entries
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(folder) => folder.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.is_file().then(|| path.to_owned())),
    }
}

fn find_uses(file: &Path, code: TokenStream, uses: &mut Vec<Use>) {
    let tokens = Vec::from_iter(code);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let is_message = matches!(&tokens[..index], [.., TokenTree::Ident(name), TokenTree::Punct(mark)]
            if name == "message" && mark.as_char() == '!');
        let inside = Vec::from_iter(group.stream());
        if is_message && let [TokenTree::Literal(id), arguments @ ..] = &inside[..] {
            let names = arguments.array_windows().filter_map(|pair| match pair {
                [TokenTree::Punct(mark), name] if mark.as_char() == ',' => Some(name.to_string()),
                _ => None,
            });
            let id = id.to_string().trim_matches('"').to_owned();
            uses.push(Use { file: file.to_owned(), id, supplied: names.collect() });
        }
        find_uses(file, group.stream(), uses);
    }
}

fn uses(root: &Path) -> Vec<Use> {
    let mut uses = Vec::new();
    let files =
        ["src", "web/engine/src"].into_iter().flat_map(|name| files_under(&root.join(name)));
    for file in files.filter(|file| file.extension().is_some_and(|ending| ending == "rs")) {
        let code = TokenStream::from_str(&std::fs::read_to_string(&file).unwrap()).unwrap();
        find_uses(&file, code, &mut uses);
    }
    uses
}

#[test]
fn every_message_has_an_entry_with_its_variables_and_every_entry_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(files_under(&root.join("locales/en")).len(), ENGLISH.len());
    let entries = entries();
    let mut unused = BTreeSet::from_iter(entries.keys());
    let mut faults = Vec::new();
    for Use { file, id, supplied } in uses(root) {
        let file = file.display();
        let mut reached = vec![id];
        while let Some(id) = reached.pop() {
            let Some(needs) = entries.get(&id) else {
                faults.push(format!("{file}: there is no entry {id}"));
                continue;
            };
            unused.remove(&id);
            // A term gets its variables from the entry that names it.
            let missing = needs.variables.difference(&supplied).filter(|_| !id.starts_with('-'));
            faults.extend(missing.map(|name| format!("{file}: {id} needs ${name}")));
            reached.extend(needs.entries.iter().cloned());
        }
    }
    // The published package leaves out the page.
    if !root.join("web").exists() {
        unused.retain(|id| !id.starts_with("page-"));
    }
    faults.extend(unused.iter().map(|id| format!("nothing uses {id}")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_count_chooses_its_plural_and_is_grouped() {
    let said = [1, 2, 48_620, u64::MAX].map(|keys| message!("pairs-depth", keys).to_string());
    assert_eq!(said, ["1 key", "2 keys", "48,620 keys", "18,446,744,073,709,551,615 keys"]);
}

#[test]
fn an_option_is_named_as_its_reader_knows_it() {
    let error = crate::Error::Stopped;
    assert!(error.to_string().ends_with("; --time-limit allows more time"));
    let on_a_form = Catalogue::english(|option| format!("the field {option}"));
    assert!(on_a_form.say(&error.message()).ends_with("; the field time-limit allows more time"));
}

#[test]
fn other_peoples_text_is_not_read_as_a_pattern() {
    assert_eq!(Message::list(["{ $last }", "{", "c"]).to_string(), "{ $last }, {, c");
}
