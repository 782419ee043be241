//! What statements print and a file cannot mean: the remedy for each, and notes on lost superscripts.

use itertools::Itertools;

use super::tokens::{Token, Tokens};
use super::{Decimal, Document, Fault, Form, Source, Spot, Term, source};
use crate::{Message, message};

const ELLIPSES: [&str; 6] = ["...", "…", "⋯", "\\dots", "\\ldots", "\\cdots"];
const ORDERS: [&str; 4] = ["<", "<=", ">", ">="];

/// A fault, or a better one if its line is written in a way that statements have.
pub fn with_remedy(fault: Fault, source: &Source) -> Fault {
    let line = fault.spot.line;
    let text = source::meaningful(&source.lines[line]);
    match ellipsis(&text).or_else(|| unequal_tuples(&text)) {
        Some((column, cause)) => Fault { spot: Spot { line, column }, cause },
        None => fault,
    }
}

fn tokens(text: &str) -> Option<Vec<(Token, Spot)>> {
    Some(Tokens::of(text, Spot::default()).ok()?.list)
}

fn names(tokens: &[(Token, Spot)]) -> impl DoubleEndedIterator<Item = &str> {
    tokens.iter().filter_map(|(token, _)| match token {
        Token::Name(name) => Some(&**name),
        _ => None,
    })
}

/// `a_1 a_2 ... a_n`, perhaps with signs between.
fn ellipsis(text: &str) -> Option<(usize, Message)> {
    let (before, after) = ELLIPSES.iter().find_map(|dots| text.split_once(dots))?;
    let column = before.chars().count();
    let before = tokens(before)?;
    let numbered = names(&before).next_back()?;
    let name = numbered.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_');
    let cause = match &before[..] {
        _ if name == numbered => return None,
        [.., (Token::Pattern(_), _), _] => return None,
        [.., (Token::Sign(sign), _), _] if ORDERS.contains(sign) => {
            message!("layout-dots-order", name, sign = *sign)
        }
        [.., (Token::Sign("+"), _), _] => message!("layout-dots-sum", name),
        _ => {
            let after = tokens(after).unwrap_or_default();
            let last = names(&after).find_map(|last| last.strip_prefix(name));
            let length = last.map(|last| last.trim_start_matches('_')).filter(|it| !it.is_empty());
            message!("layout-dots-array", name, length = length.unwrap_or("n"))
        }
    };
    Some((column, cause))
}

/// `(A_i, B_i) ≠ (A_j, B_j)`.
fn unequal_tuples(text: &str) -> Option<(usize, Message)> {
    let tokens = tokens(text)?;
    let is = |(token, _): &(Token, Spot), sign| *token == Token::Sign(sign);
    let close =
        tokens.windows(3).position(|at| is(&at[0], ")") && is(&at[1], "!=") && is(&at[2], "("))?;
    let open = tokens[..close].iter().rposition(|token| is(token, "("))?;
    let is_call = matches!(tokens[..open], [.., (Token::Name(_), _)]);
    let members = tokens[open..close].split(|token| is(token, ","));
    let stems = members.map(|member| names(member).next()?.split('_').next());
    let stems = stems.collect::<Option<Vec<_>>>().filter(|stems| stems.len() > 1 && !is_call)?;
    Some((tokens[open].1.column, message!("layout-tuples", names = stems.join(", "))))
}

impl Document {
    /// A note for each bound that looks like a power whose superscript was lost in pasting.
    pub fn lost_powers(&self) -> Vec<Fault> {
        let is_order =
            |term: &&Term| matches!(term.form, Form::Sign(sign) if ORDERS.contains(&sign));
        let comparisons = self.limits.iter().flat_map(Term::all).filter(is_order);
        let bounds = comparisons.flat_map(|comparison| &comparison.parts).flat_map(numbers);
        let note = |(line, number): (usize, i128)| {
            let power = match number {
                104..=109 => format!("10^{}", number - 100),
                1012 | 1015 | 1018 => format!("10^{}", number - 1000),
                231 => "2^31".to_owned(),
                _ => return None,
            };
            let cause = message!("layout-lost-power", number = number.to_string(), power);
            Some(Fault { spot: Spot { line, column: 0 }, cause })
        };
        bounds.unique().filter_map(note).collect()
    }
}

/// The whole numbers that a bound adds or multiplies, each after its line.
fn numbers(bound: &Term) -> Vec<(usize, i128)> {
    match bound.form {
        Form::Number(Decimal { units, decimals: 0 }) => vec![(bound.spot.line, units)],
        Form::Sign("+" | "-" | "*") => bound.parts.iter().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}
