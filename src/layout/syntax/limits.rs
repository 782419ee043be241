//! A line of limits: what tells it from a line of the layout, and how it divides.

use super::terms::{COMPARISONS, Form, TESTS, apply};
use super::tokens::{Token, Tokens};
use super::{Document, IndexRange, Parsed};

impl Tokens {
    pub fn is_limit(&self) -> bool {
        let tokens = || self.list.iter().map(|(token, _)| token);
        let is_test =
            |token: &Token| matches!(token, Token::Name(name) if TESTS.contains(&&**name));
        let is_call = matches!(self.ahead(0), Token::Name(_)) && *self.ahead(1) == Token::Sign("(");
        let repeats = tokens().any(|token| matches!(token, Token::Sign("repeat" | "either")));
        let mut depth = 0;
        let compares = tokens().any(|token| match token {
            Token::Sign("(" | ")") => {
                depth += if *token == Token::Sign("(") { 1 } else { -1 };
                false
            }
            Token::Sign(sign) => {
                (COMPARISONS.contains(sign) || *sign == "in") && !(is_call && depth > 0)
            }
            token => matches!(token, Token::Pattern(_)),
        });
        let tests =
            tokens().zip(tokens().skip(1)).any(|(a, b)| is_test(a) && *b == Token::Sign("("));
        !repeats && (compares || tests)
    }

    /// Reads a whole line of limits.
    pub fn limits(&mut self, document: &mut Document) -> Parsed<()> {
        let mut first = document.limits.len();
        loop {
            let limit = self.condition()?;
            apply(limit.spot, Form::Sign("and"), vec![limit])?.split_into(&mut document.limits);
            if self.opens_condition() {
                let spot = self.spot();
                let mut conditions = Vec::new();
                self.atom()?.split_into(&mut conditions);
                let limits = first..document.limits.len();
                first = limits.end;
                document.ranges.push(IndexRange { spot, conditions, limits });
            }
            if !self.eat(",") || *self.ahead(0) == Token::End {
                self.eat(".");
                document.reals.append(&mut self.reals);
                return self.finish();
            }
        }
    }
}
