//! The smallest parts of an expression: numbers, names with their indices, calls and brackets.

use super::Parsed;
use super::items::unescaped;
use super::terms::{COMPARISONS, Form, Term, apply};
use super::tokens::{Token, Tokens};
use crate::message;

impl Tokens {
    pub fn atom(&mut self) -> Parsed<Term> {
        let spot = self.spot();
        let token = self.ahead(0).clone();
        self.next += usize::from(token != Token::End);
        let term = match token {
            Token::Number(number) => apply(spot, Form::Number(number), Vec::new()),
            Token::Quoted(text) => apply(spot, Form::Quoted(unescaped(&text)), Vec::new()),
            Token::Name(name) if !self.opens_condition() && self.eat("(") => {
                apply(spot, Form::Call(name), self.until(")")?)
            }
            Token::Name(name) if name.ends_with('_') && self.eat("{") => {
                apply(spot, Form::Name(name), self.until("}")?)
            }
            Token::Name(name) => apply(spot, Form::Name(name), self.indices()?),
            Token::Sign("{") => apply(spot, Form::Sign("{"), self.until("}")?),
            Token::Sign("(") => {
                let mut inner = self.nested(Self::condition)?;
                while inner.is_condition() && self.eat(",") {
                    let next = self.nested(Self::condition)?;
                    inner = apply(inner.spot, Form::Sign("and"), vec![inner, next])?;
                }
                self.expect(")").map(|()| inner)
            }
            Token::Sign("|") => {
                let inner = self.quantity()?;
                self.expect("|")?;
                apply(spot, Form::Sign("|"), vec![inner])
            }
            _ => spot.fault(message!("layout-expected-value")),
        }?;
        if self.eat(".length") { apply(spot, Form::Sign(".length"), vec![term]) } else { Ok(term) }
    }

    /// Whether brackets with a comparison come next. No function takes one.
    pub fn opens_condition(&self) -> bool {
        let rest = self.list[self.next..].iter().map(|(token, _)| token);
        let mut inside = rest.take_while(|&token| *token != Token::Sign(")"));
        self.is_at("(")
            && inside.any(|token| matches!(token, Token::Sign(sign) if COMPARISONS.contains(sign)))
    }

    /// `[i][j]`, or nothing.
    pub fn indices(&mut self) -> Parsed<Vec<Term>> {
        let mut indices = Vec::new();
        // `[repeat` opens a list of its own.
        while self.is_at("[") && *self.ahead(1) != Token::Sign("repeat") {
            self.next += 1;
            indices.push(self.quantity()?);
            self.expect("]")?;
        }
        Ok(indices)
    }

    fn until(&mut self, close: &'static str) -> Parsed<Vec<Term>> {
        let mut terms = vec![self.quantity()?];
        while self.eat(",") {
            terms.push(self.quantity()?);
        }
        self.expect(close)?;
        Ok(terms)
    }
}
