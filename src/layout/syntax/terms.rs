//! Limits and lengths, by recursive descent. A chain or a list becomes one comparison for each pair.

use itertools::iproduct;

use super::tokens::{Token, Tokens};
use super::{Decimal, Parsed, Spot};
use crate::message;

pub const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
pub const TESTS: [&str; 7] =
    ["distinct", "sorted", "tree", "connected", "simple", "subset", "prime"];

#[derive(Clone, Debug)]
pub struct Term {
    pub spot: Spot,
    pub form: Form,
    /// Its indices, arguments, operands or members.
    pub parts: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Number(Decimal),
    Quoted(String),
    /// A name that ends in `_` has its parts as subscripts: `A_{i+1}`.
    Name(String),
    Call(String),
    /// An operator. `-` with one part negates it, `|` is bars around it, and `{` is a set.
    Sign(&'static str),
    /// Its one part matches this pattern, which starts here.
    Matches(String, Spot),
}

impl Term {
    pub fn name(&self) -> Option<&str> {
        if let Form::Name(name) = &self.form { Some(name) } else { None }
    }

    /// This term and all that it holds.
    pub fn all(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.parts.iter().flat_map(Self::all)).collect()
    }

    pub fn is_condition(&self) -> bool {
        match &self.form {
            Form::Sign(sign) => {
                COMPARISONS.contains(sign) || ["and", "or", "not", "in"].contains(sign)
            }
            Form::Call(name) => TESTS.contains(&name.as_str()),
            form => matches!(form, Form::Matches(..)),
        }
    }

    /// The decimals of a number that is written with some, perhaps after a minus sign.
    fn decimals(&self) -> Option<u32> {
        match (&self.form, &self.parts[..]) {
            (Form::Number(number), _) => Some(number.decimals).filter(|&decimals| decimals > 0),
            (Form::Sign("-"), [number]) => number.decimals(),
            _ => None,
        }
    }

    pub fn split_into(self, limits: &mut Vec<Self>) {
        match self.form {
            Form::Sign("and") => self.parts.into_iter().for_each(|part| part.split_into(limits)),
            _ => limits.push(self),
        }
    }
}

/// An operator and its operands, which must be conditions for `and`, `or` and `not`, and only then.
pub fn apply(spot: Spot, form: Form, parts: Vec<Term>) -> Parsed<Term> {
    let is_logic = matches!(form, Form::Sign("and" | "or" | "not"));
    match parts.iter().find(|part| part.is_condition() != is_logic) {
        Some(part) if is_logic => part.spot.fault(message!("layout-expected-comparison")),
        Some(part) => part.spot.fault(message!("layout-expected-value")),
        None => Ok(Term { spot, form, parts }),
    }
}

impl Tokens {
    pub fn condition(&mut self) -> Parsed<Term> {
        self.joined(&["or"], |tokens| tokens.joined(&["and"], Self::negation))
    }

    fn joined(
        &mut self,
        signs: &[&'static str],
        operand: fn(&mut Self) -> Parsed<Term>,
    ) -> Parsed<Term> {
        let mut left = operand(self)?;
        while let Some(sign) = signs.iter().find(|sign| self.eat(sign)) {
            left = apply(left.spot, Form::Sign(sign), vec![left, operand(self)?])?;
        }
        Ok(left)
    }

    fn negation(&mut self) -> Parsed<Term> {
        let spot = self.spot();
        if self.eat("not") {
            return apply(spot, Form::Sign("not"), vec![self.nested(Self::negation)?]);
        }
        self.chain()
    }

    fn chain(&mut self) -> Parsed<Term> {
        let spot = self.spot();
        let mut links = vec![self.names(true)?];
        let mut pairs = Vec::new();
        if let Token::Pattern(pattern) = self.ahead(0) {
            let form = Form::Matches(pattern.clone(), self.spot().after(1));
            self.next += 1;
            for name in &links[0] {
                pairs.push(apply(name.spot, form.clone(), vec![name.clone()])?);
            }
        } else if self.is_at("in") || self.is_at("not") {
            let is_negated = self.eat("not");
            self.expect("in")?;
            let set = self.sum()?;
            self.note_reals(&links[0], set.parts.iter());
            for name in &links[0] {
                let test = apply(name.spot, Form::Sign("in"), vec![name.clone(), set.clone()])?;
                pairs.push(if is_negated {
                    apply(spot, Form::Sign("not"), vec![test])?
                } else {
                    test
                });
            }
        } else {
            while let Some(sign) = COMPARISONS.iter().find(|sign| self.eat(sign)) {
                let right = self.names(false)?;
                let left = &links[links.len() - 1];
                self.note_reals(left, right.iter());
                self.note_reals(&right, left.iter());
                for (left, right) in iproduct!(left, &right) {
                    pairs.push(apply(
                        left.spot,
                        Form::Sign(sign),
                        vec![left.clone(), right.clone()],
                    )?);
                }
                links.push(right);
            }
            for inner in links.iter().take(links.len() - 1).skip(1) {
                self.note_reals(inner, links.iter().flatten());
            }
        }
        match (pairs.len(), links[0].len()) {
            (0, 1) => Ok(links.swap_remove(0).swap_remove(0)),
            (0, _) => self.fault(message!("layout-expected-comparison")),
            (1, _) => Ok(pairs.swap_remove(0)),
            _ => apply(spot, Form::Sign("and"), pairs),
        }
    }

    fn note_reals<'a>(&mut self, names: &[Term], numbers: impl Iterator<Item = &'a Term>) {
        if let Some(decimals) = numbers.filter_map(Term::decimals).max() {
            self.reals
                .extend(names.iter().filter_map(Term::name).map(|n| (n.to_owned(), decimals)));
        }
    }

    /// One operand of a comparison, or several bare names with commas between them.
    fn names(&mut self, is_first: bool) -> Parsed<Vec<Term>> {
        let is_bare =
            |term: &Term| term.name().is_some_and(|n| term.parts.is_empty() || n.ends_with('_'));
        let mut names = vec![self.sum()?];
        while is_bare(&names[0]) && self.is_at(",") && matches!(self.ahead(1), Token::Name(_)) {
            let comma = self.next;
            self.next += 1;
            let name = self.sum()?;
            let starts_limit = self.is_at("in") || matches!(self.ahead(0), Token::Pattern(_));
            if !is_bare(&name) || starts_limit && !is_first {
                self.next = comma;
                break;
            }
            names.push(name);
        }
        Ok(names)
    }

    /// An expression that is not a condition.
    pub fn quantity(&mut self) -> Parsed<Term> {
        let term = self.nested(Self::sum)?;
        if term.is_condition() {
            term.spot.fault(message!("layout-expected-value"))
        } else {
            Ok(term)
        }
    }

    fn sum(&mut self) -> Parsed<Term> {
        self.joined(&["+", "-"], |tokens| tokens.joined(&["*", "/", "%"], Self::power))
    }

    fn power(&mut self) -> Parsed<Term> {
        let spot = self.spot();
        if self.eat("-") {
            return apply(spot, Form::Sign("-"), vec![self.nested(Self::power)?]);
        }
        let base = self.atom()?;
        if self.eat("^") {
            let exponent = self.nested(Self::power)?;
            let is_braced = exponent.form == Form::Sign("{") && exponent.parts.len() == 1;
            let exponent = if is_braced { exponent.parts[0].clone() } else { exponent };
            return apply(spot, Form::Sign("^"), vec![base, exponent]);
        }
        // Statements write `2N`.
        if matches!((&base.form, self.ahead(0)), (Form::Number(_), Token::Name(_))) {
            return apply(spot, Form::Sign("*"), vec![base, self.nested(Self::power)?]);
        }
        Ok(base)
    }
}
