//! Words, numbers and signs, in every spelling that a pasted statement brings.

use super::numbers::{Decimal, SEPARATORS, SEPARATORS_IN_LIMITS, number};
use super::{DEEPEST_BRACKETS, Parsed, Spot};
use crate::text::human::quoted;
use crate::{Message, message};

const MOST_TOKENS: usize = 400;
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const SUBSCRIPTS: [(char, char); 6] =
    [('ᵢ', 'i'), ('ⱼ', 'j'), ('ₖ', 'k'), ('ₙ', 'n'), ('₁', '1'), ('₂', '2')];

/// Each sign and its spellings. A spelling stands before any that it starts with.
const SIGNS: &[(&str, &[&str])] = &[
    ("<=", &["<=", "≤", "≦", "⩽", "\\leqslant", "\\leqq", "\\leq", "\\le"]),
    (">=", &[">=", "≥", "≧", "⩾", "\\geqslant", "\\geqq", "\\geq", "\\ge"]),
    ("!=", &["!=", "≠", "\\neq", "\\ne"]),
    ("==", &["==", "="]),
    ("<", &["<", "\\lt"]),
    (">", &[">", "\\gt"]),
    ("^", &["^", "**"]),
    ("*", &["*", "×", "·", "⋅", "∗", "\\times", "\\cdot"]),
    ("in", &["∈", "\\in"]),
    ("..", &[".."]),
    (".length", &[".length"]),
    ("+", &["+"]),
    ("-", &["-"]),
    ("/", &["/"]),
    ("%", &["%"]),
    ("(", &["("]),
    (")", &[")"]),
    ("[", &["["]),
    ("]", &["]"]),
    ("{", &["{", "\\{"]),
    ("}", &["}", "\\}"]),
    (",", &[","]),
    (":", &[":"]),
    ("|", &["|"]),
];
const KEYWORDS: [&str; 6] = ["and", "or", "not", "in", "repeat", "either"];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(Decimal),
    Name(String),
    /// What stands between quotes, with its escapes.
    Quoted(String),
    /// The rest of the line after `~`.
    Pattern(String),
    Sign(&'static str),
    End,
}

/// The tokens of a line, and how far they have been read.
pub struct Tokens {
    pub list: Vec<(Token, Spot)>,
    pub next: usize,
    pub depth: usize,
    /// The names that stood in a chain with a real number, and its decimals.
    pub reals: Vec<(String, u32)>,
}

impl Tokens {
    pub fn of(text: &str, start: Spot) -> Parsed<Self> {
        Self::scanned(text, start, SEPARATORS)
    }

    pub fn of_limits(text: &str, start: Spot) -> Parsed<Self> {
        Self::scanned(text, start, SEPARATORS_IN_LIMITS)
    }

    fn scanned(text: &str, start: Spot, separators: &[&str]) -> Parsed<Self> {
        let mut list: Vec<(Token, Spot)> = Vec::new();
        // For each open bracket, whether a comma in it may group digits.
        let mut brackets = Vec::new();
        let mut rest = text.trim_end();
        let mut spot = start;
        while let Some(first) = rest.chars().next() {
            if first == '^' || SUPERSCRIPTS.contains(first) {
                list.push((Token::Sign("^"), spot));
            }
            let (token, after) = match first {
                ' ' | '$' | '`' | '^' => (None, &rest[1..]),
                _ if matches!(rest, "." | "。") => (Some(Token::Sign(".")), ""),
                _ => scan(rest, if brackets.last() == Some(&false) { &[] } else { separators })
                    .map(|(token, after)| (Some(token), after))
                    .or_else(|cause| spot.fault(cause))?,
            };
            match token {
                Some(Token::Sign("(")) => {
                    brackets.push(!matches!(list.last(), Some((Token::Name(_), _))));
                }
                Some(Token::Sign(open @ ("[" | "{"))) => {
                    brackets.push(open == "[" && matches!(list.last(), Some((Token::Name(_), _))));
                }
                Some(Token::Sign(")" | "]" | "}")) => drop(brackets.pop()),
                _ => {}
            }
            list.extend(token.map(|token| (token, spot)));
            if list.len() > MOST_TOKENS {
                return spot.fault(message!("layout-long-line", most = MOST_TOKENS));
            }
            spot = spot.after(rest[..rest.len() - after.len()].chars().count());
            rest = after;
        }
        list.push((Token::End, spot));
        Ok(Self { list, next: 0, depth: 0, reals: Vec::new() })
    }

    pub fn ahead(&self, steps: usize) -> &Token {
        self.list.get(self.next + steps).map_or(&Token::End, |(token, _)| token)
    }

    pub fn spot(&self) -> Spot {
        self.list[self.next].1
    }

    pub fn is_at(&self, sign: &'static str) -> bool {
        *self.ahead(0) == Token::Sign(sign)
    }

    pub fn eat(&mut self, sign: &'static str) -> bool {
        let is_there = self.is_at(sign);
        self.next += usize::from(is_there);
        is_there
    }

    pub fn expect(&mut self, sign: &'static str) -> Parsed<()> {
        if self.eat(sign) { Ok(()) } else { self.fault(message!("layout-expected-sign", sign)) }
    }

    pub fn finish(&self) -> Parsed<()> {
        match self.ahead(0) {
            Token::End => Ok(()),
            _ => self.fault(message!("layout-expected-end")),
        }
    }

    pub fn fault<T>(&self, cause: Message) -> Parsed<T> {
        self.spot().fault(cause)
    }

    /// Parses something one level further in.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == DEEPEST_BRACKETS {
            return self.fault(message!("layout-too-deep", most = DEEPEST_BRACKETS));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }
}

/// The token that `text` starts with, and what follows it.
fn scan<'a>(text: &'a str, separators: &[&str]) -> Result<(Token, &'a str), Message> {
    let run = |belongs: &dyn Fn(char) -> bool| {
        text.split_at(text.find(|character| !belongs(character)).unwrap_or(text.len()))
    };
    let is_raised = |character| SUPERSCRIPTS.contains(character);
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        let (number, rest) = number(text, separators).ok_or(message!("layout-long-number"))?;
        return Ok((Token::Number(number), rest));
    }
    if text.starts_with(is_raised) {
        let (raised, rest) = run(&is_raised);
        let digits =
            raised.chars().filter_map(|digit| SUPERSCRIPTS.chars().position(|d| d == digit));
        let units = digits.fold(0i128, |units, digit| (units * 10 + digit as i128).min(1 << 32));
        return Ok((Token::Number(Decimal { units, decimals: 0 }), rest));
    }
    if let Some(pattern) = text.strip_prefix('~') {
        return Ok((Token::Pattern(pattern.to_owned()), ""));
    }
    if let Some(inside) = text.strip_prefix('"') {
        let mut is_escaped = false;
        let end = inside.find(|character| {
            let was_escaped = std::mem::take(&mut is_escaped);
            is_escaped = character == '\\' && !was_escaped;
            character == '"' && !was_escaped
        });
        let end = end.ok_or(message!("layout-open-quote"))?;
        return Ok((Token::Quoted(inside[..end].to_owned()), &inside[end + 1..]));
    }
    let (word, rest) = run(&|c| (c.is_alphanumeric() || c == '_') && !is_raised(c));
    if !word.is_empty() {
        let keyword = KEYWORDS.iter().find(|&&keyword| keyword == word);
        return Ok((keyword.map_or_else(|| Token::Name(lowered(word)), |k| Token::Sign(k)), rest));
    }
    let sign = SIGNS.iter().find_map(|&(sign, spellings)| {
        let rest = spellings.iter().find_map(|spelling| text.strip_prefix(spelling))?;
        Some((Token::Sign(sign), rest))
    });
    sign.ok_or_else(|| {
        let sign = quoted(&text[..text.ceil_char_boundary(1)]);
        message!("layout-unknown-sign", sign)
    })
}

/// `Aᵢ` as `A_i`.
fn lowered(word: &str) -> String {
    let mut name = String::new();
    for character in word.chars() {
        let plain = SUBSCRIPTS.iter().find(|(low, _)| *low == character).map(|&(_, plain)| plain);
        if plain.is_some() && !name.contains('_') {
            name.push('_');
        }
        name.push(plain.unwrap_or(character));
    }
    name
}
