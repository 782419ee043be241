//! From a pattern as written to its tree. Each `{...}` is lifted out before `regex-syntax` sees it.

use regex_syntax::ast::{self, Ast, ClassSet, ClassSetItem, RepetitionKind, RepetitionRange};

use super::{Class, ENDLESS, Pattern, Shape};
use crate::layout::syntax::{Decimal, Form, Parsed, Spot, Term, expression};
use crate::message;

const DEEPEST: u32 = 12;
const LONGEST: usize = 500;
/// Enough for all of Hangul or the common Han characters.
const LARGEST_CLASS: usize = 1 << 15;

struct Reader {
    /// Where each byte of the rewritten pattern was in the file.
    spots: Vec<Spot>,
    /// The two ends of each `{...}`.
    braces: Vec<[Term; 2]>,
    counts: Vec<Term>,
    alphabet: Vec<char>,
}

impl Pattern {
    /// The pattern, and the least and the most times of each of its repeats.
    pub fn parse(written: &str, start: Spot) -> Parsed<(Self, Vec<Term>)> {
        if written.trim().is_empty() || written.chars().count() > LONGEST {
            return start.fault(message!("layout-pattern-length", most = LONGEST));
        }
        let mut reader = Reader { spots: vec![], braces: vec![], counts: vec![], alphabet: vec![] };
        let rewritten = reader.lift_counts(written, start)?;
        let tree = ast::parse::ParserBuilder::new().nest_limit(DEEPEST).build().parse(&rewritten);
        let tree = tree.or_else(|error| {
            reader
                .spot(error.span())
                .fault(message!("layout-bad-pattern", cause = error.kind().to_string()))
        })?;
        let root = reader.shape(&tree)?;
        Ok((Self { root, alphabet: Class::new(reader.alphabet) }, reader.counts))
    }

    /// A pattern for exactly these words.
    pub fn of_words(words: &[&str]) -> Self {
        let word =
            |word: &&str| sequence(word.chars().map(|c| Shape::One(Class::new([c]))).collect());
        let alphabet = Class::new(words.iter().flat_map(|word| word.chars()));
        Self { root: choice(words.iter().map(word).collect()), alphabet }
    }
}

fn sequence(mut shapes: Vec<Shape>) -> Shape {
    if shapes.len() == 1 { shapes.swap_remove(0) } else { Shape::Sequence(shapes) }
}

/// `U|D` is `[UD]`.
fn choice(shapes: Vec<Shape>) -> Shape {
    let classes: Option<Vec<_>> = shapes
        .iter()
        .map(
            |shape| {
                if let Shape::One(class) = shape { Some(class.characters.clone()) } else { None }
            },
        )
        .collect();
    classes.map_or(Shape::Choice(shapes), |classes| Shape::One(Class::new(classes.concat())))
}

fn number(units: i128, spot: Spot) -> Term {
    Term { spot, form: Form::Number(Decimal { units, decimals: 0 }), parts: Vec::new() }
}

/// The printable ASCII characters, with the plainest first.
fn printable() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Z').chain('0'..='9').chain(' '..='~')
}

impl Reader {
    fn spot(&self, span: &ast::Span) -> Spot {
        self.spots[span.start.offset.min(self.spots.len() - 1)]
    }

    /// Puts its number in place of each count, and drops the spaces at the ends and around `|`.
    fn lift_counts(&mut self, written: &str, start: Spot) -> Parsed<String> {
        let mut rewritten = String::new();
        let mut is_class = false;
        let mut rest = written.trim_start();
        while let Some(first) = rest.chars().next() {
            let spot = start.after(written[..written.len() - rest.len()].chars().count());
            let mut taken = first.len_utf8();
            match first {
                '\\' => {
                    let braced = rest
                        .find('}')
                        .filter(|_| rest.starts_with("\\x{") || rest.starts_with("\\u{"));
                    taken = braced.map_or(rest.ceil_char_boundary(2), |end| end + 1);
                    rewritten += &rest[..taken];
                }
                ' ' if !is_class
                    && (rewritten.ends_with('|') || rest.trim_start().starts_with('|')) => {}
                '{' if !is_class => {
                    let Some((inside, _)) = rest[1..].split_once('}') else {
                        return spot.fault(message!("layout-expected-sign", sign = "}"));
                    };
                    taken = inside.len() + 2;
                    rewritten += &format!("{{{}}}", self.braces.len());
                    self.braces.push(ends(inside, spot.after(1))?);
                }
                _ => {
                    is_class = first == '[' || is_class && first != ']';
                    rewritten.push(first);
                }
            }
            self.spots.resize(rewritten.len(), spot);
            rest = &rest[taken..];
        }
        Ok(rewritten)
    }

    fn shape(&mut self, tree: &Ast) -> Parsed<Shape> {
        let spot = self.spot(tree.span());
        let mut shapes =
            |trees: &[Ast]| trees.iter().map(|tree| self.shape(tree)).collect::<Parsed<Vec<_>>>();
        let characters = match tree {
            Ast::Concat(concat) => {
                let mut parts = shapes(&concat.asts)?;
                parts.retain(|part| !matches!(part, Shape::Sequence(inner) if inner.is_empty()));
                return Ok(sequence(parts));
            }
            Ast::Alternation(alternation) => return Ok(choice(shapes(&alternation.asts)?)),
            Ast::Group(group) if group.flags().is_none_or(|flags| flags.items.is_empty()) => {
                return self.shape(&group.ast);
            }
            Ast::Empty(_) => return Ok(Shape::Sequence(Vec::new())),
            Ast::Assertion(anchor)
                if matches!(
                    anchor.kind,
                    ast::AssertionKind::StartLine | ast::AssertionKind::EndLine
                ) =>
            {
                return Ok(Shape::Sequence(Vec::new()));
            }
            Ast::Repetition(repetition) => {
                let inner = self.shape(&repetition.ast)?;
                let ends = match repetition.op.kind {
                    RepetitionKind::Range(RepetitionRange::Exactly(brace)) => {
                        self.braces.get(brace as usize).cloned()
                    }
                    RepetitionKind::ZeroOrOne => Some([0, 1].map(|end| number(end, spot))),
                    RepetitionKind::ZeroOrMore => Some([0, ENDLESS].map(|end| number(end, spot))),
                    RepetitionKind::OneOrMore => Some([1, ENDLESS].map(|end| number(end, spot))),
                    RepetitionKind::Range(_) => None,
                };
                let Some(ends) = ends else { return spot.fault(message!("layout-pattern-part")) };
                self.counts.extend(ends);
                return Ok(Shape::Repeat(
                    Box::new(inner),
                    self.counts.len() - 2,
                    self.counts.len() - 1,
                ));
            }
            Ast::Literal(literal) => Some(vec![literal.c]),
            Ast::Dot(_) => Some(printable().collect()),
            Ast::ClassPerl(class) => Some(perl(class)),
            Ast::ClassBracketed(class) => bracketed(class),
            _ => None,
        };
        let is_fit = |class: &Vec<char>| !class.is_empty() && !class.iter().any(|c| c.is_control());
        let Some(characters) = characters.filter(is_fit) else {
            return spot.fault(message!("layout-pattern-part"));
        };
        self.alphabet.extend(&characters);
        if self.alphabet.len() > 4 * LARGEST_CLASS {
            return spot.fault(message!("layout-pattern-part"));
        }
        Ok(Shape::One(Class::new(characters)))
    }
}

/// The two ends of `{n}`, `{1,n}`, `{,n}` or `{1,}`.
fn ends(inside: &str, spot: Spot) -> Parsed<[Term; 2]> {
    let mut depth = 0;
    let comma = inside.find(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ',' && depth == 0
    });
    let Some(comma) = comma else { return expression(inside, spot).map(|end| [end.clone(), end]) };
    let end = |text: &str, spot, missing| {
        if text.trim().is_empty() { Ok(number(missing, spot)) } else { expression(text, spot) }
    };
    let second = spot.after(inside[..=comma].chars().count());
    Ok([end(&inside[..comma], spot, 0)?, end(&inside[comma + 1..], second, ENDLESS)?])
}

fn perl(class: &ast::ClassPerl) -> Vec<char> {
    let belongs = |character: char| match class.kind {
        ast::ClassPerlKind::Digit => character.is_ascii_digit(),
        ast::ClassPerlKind::Space => character == ' ',
        ast::ClassPerlKind::Word => character.is_ascii_alphanumeric() || character == '_',
    };
    printable().filter(|&character| belongs(character) != class.negated).collect()
}

fn bracketed(class: &ast::ClassBracketed) -> Option<Vec<char>> {
    let ClassSet::Item(item) = &class.kind else { return None };
    let listed = members(item)?;
    Some(if class.negated { printable().filter(|c| !listed.contains(c)).collect() } else { listed })
}

fn members(item: &ClassSetItem) -> Option<Vec<char>> {
    let members: Vec<char> = match item {
        ClassSetItem::Literal(literal) => vec![literal.c],
        ClassSetItem::Range(range) => {
            (range.start.c..=range.end.c).take(LARGEST_CLASS + 1).collect()
        }
        ClassSetItem::Perl(class) => perl(class),
        ClassSetItem::Union(union) => {
            union.items.iter().map(members).collect::<Option<Vec<_>>>()?.concat()
        }
        _ => return None,
    };
    (members.len() <= LARGEST_CLASS).then_some(members)
}
