//! From terms to expressions, checking that numbers meet numbers and text meets text.

use itertools::Itertools;

use super::Compiler;
use crate::layout::expr::{Expr, Operator, Unary};
use crate::layout::model::Kind;
use crate::layout::syntax::{Form, Parsed, Term};
use crate::message;

const MOST_DECIMALS: u32 = 36;

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    /// With this many decimals. A condition is 0 or 1.
    Number(u32),
    Character,
    Text,
}

#[derive(Clone)]
pub struct Typed(pub Expr, pub Type);

pub fn whole(expr: Expr) -> Typed {
    Typed(expr, Type::Number(0))
}

fn scaled(expr: Expr, from: u32, to: u32) -> Expr {
    expr.with(Operator::Multiply, 10i128.pow(to - from))
}

impl Compiler {
    /// A whole number that is known by this point of the layout.
    pub(super) fn length(&mut self, term: &Term) -> Parsed<Expr> {
        let length = self.whole(&self.unsubscripted(term))?;
        let here = &self.model.axes[self.innermost_axis()].path;
        let is_known =
            length.variables().iter().all(|&name| self.model.variables[name].order < self.clock);
        if !is_known || !self.model.axes_of(&length).iter().all(|axis| here.contains(axis)) {
            return term.spot.fault(message!("layout-length-varies"));
        }
        Ok(length)
    }

    pub(super) fn whole(&mut self, term: &Term) -> Parsed<Expr> {
        match self.number(term)? {
            (expr, 0) => Ok(expr),
            // As in `1.5 * 10^5`.
            (Expr::Number(units), decimals) if units % 10i128.pow(decimals) == 0 => {
                Ok(Expr::Number(units / 10i128.pow(decimals)))
            }
            _ => term.spot.fault(message!("layout-expected-whole")),
        }
    }

    pub(super) fn number(&mut self, term: &Term) -> Parsed<(Expr, u32)> {
        match self.resolve(term)? {
            Typed(expr, Type::Number(decimals @ ..=MOST_DECIMALS)) => Ok((expr, decimals)),
            Typed(_, Type::Number(_)) => term.spot.fault(message!("layout-long-number")),
            _ => term.spot.fault(message!("layout-expected-number")),
        }
    }

    pub(super) fn resolve(&mut self, term: &Term) -> Parsed<Typed> {
        match (&term.form, &term.parts[..]) {
            (Form::Number(number), _) => {
                Ok(Typed(Expr::Number(number.units), Type::Number(number.decimals)))
            }
            (Form::Quoted(text), _) => Ok(Typed(Expr::Quote(text.chars().collect()), Type::Text)),
            (Form::Name(_), _) => self.place(term),
            (Form::Call(function), _) => self.call(function, term),
            (Form::Sign("-"), [operand]) => {
                let (expr, decimals) = self.number(operand)?;
                Ok(Typed(Expr::Number(0).with(Operator::Subtract, expr), Type::Number(decimals)))
            }
            (Form::Sign("|"), [operand]) => match self.resolve(operand)? {
                Typed(expr, kind @ Type::Number(_)) => Ok(Typed(expr.under(Unary::Abs), kind)),
                _ => self.length_of(operand, false),
            },
            (Form::Sign(".length"), [operand]) => self.length_of(operand, true),
            (Form::Sign("not"), [operand]) => Ok(whole(self.whole(operand)?.under(Unary::Not))),
            (Form::Sign(sign @ ("and" | "or")), operands) => {
                let operator = if *sign == "and" { Operator::And } else { Operator::Or };
                let operands: Vec<_> =
                    operands.iter().map(|operand| self.whole(operand)).try_collect()?;
                Ok(whole(balanced(operator, operands)))
            }
            (Form::Sign("in"), [member, set]) if set.form == Form::Sign("{") => {
                self.among(member, set)
            }
            (Form::Sign("in"), [member, array]) => self.member(member, array),
            (Form::Sign(sign @ ("+" | "-" | "*" | "/" | "%" | "^")), [a, b]) => {
                self.arithmetic(sign, a, b)
            }
            (Form::Sign(">"), [a, b]) => self.compare(Operator::Less, b, a),
            (Form::Sign(">="), [a, b]) => self.compare(Operator::AtMost, b, a),
            (Form::Sign("<"), [a, b]) => self.compare(Operator::Less, a, b),
            (Form::Sign("<="), [a, b]) => self.compare(Operator::AtMost, a, b),
            (Form::Sign("=="), [a, b]) => self.compare(Operator::Equal, a, b),
            (Form::Sign("!="), [a, b]) => self.compare(Operator::Unequal, a, b),
            (Form::Matches(..), _) => term.spot.fault(message!("layout-stands-alone", test = "~")),
            _ => term.spot.fault(message!("layout-expected-value")),
        }
    }

    fn arithmetic(&mut self, sign: &str, left: &Term, right: &Term) -> Parsed<Typed> {
        let (a, a_decimals) = self.number(left)?;
        if sign == "^" {
            return Ok(match (a, self.whole(right)?) {
                (Expr::Number(10), Expr::Number(power @ -18..0)) if a_decimals == 0 => {
                    Typed(Expr::Number(1), Type::Number(-power as u32))
                }
                (a, power) if a_decimals == 0 => whole(a.with(Operator::Power, power)),
                (a, Expr::Number(power @ 0..=18)) => {
                    Typed(a.with(Operator::Power, power), Type::Number(a_decimals * power as u32))
                }
                _ => return left.spot.fault(message!("layout-expected-whole")),
            });
        }
        let (b, b_decimals) = self.number(right)?;
        if sign == "*" {
            return Ok(Typed(a.with(Operator::Multiply, b), Type::Number(a_decimals + b_decimals)));
        }
        let decimals = a_decimals.max(b_decimals);
        let (operator, kept) = match sign {
            "+" => (Operator::Add, decimals),
            "-" => (Operator::Subtract, decimals),
            "%" => (Operator::Modulo, decimals),
            _ => (Operator::Divide, 0),
        };
        let result =
            scaled(a, a_decimals, decimals).with(operator, scaled(b, b_decimals, decimals));
        Ok(Typed(result, Type::Number(kept)))
    }

    pub(super) fn compare(
        &mut self,
        operator: Operator,
        left: &Term,
        right: &Term,
    ) -> Parsed<Typed> {
        let operands = [self.resolve(left)?, self.resolve(right)?];
        let ([a, b], kind) = self.alike(operands, right)?;
        let is_ordering =
            kind == Type::Text && matches!(operator, Operator::Less | Operator::AtMost);
        Ok(whole(if is_ordering {
            a.with(Operator::Order, b).with(operator, 0)
        } else {
            a.with(operator, b)
        }))
    }

    /// Two operands as the same type.
    pub(super) fn alike(&self, [a, b]: [Typed; 2], blamed: &Term) -> Parsed<([Expr; 2], Type)> {
        let pair = match (a.1, b.1) {
            (Type::Number(from_a @ ..=MOST_DECIMALS), Type::Number(from_b @ ..=MOST_DECIMALS)) => {
                let to = from_a.max(from_b);
                Some(([scaled(a.0, from_a, to), scaled(b.0, from_b, to)], Type::Number(to)))
            }
            (Type::Text, Type::Text) => Some(([a.0, b.0], Type::Text)),
            _ => {
                self.character(a).zip(self.character(b)).map(|pair| (pair.into(), Type::Character))
            }
        };
        pair.map_or_else(|| blamed.spot.fault(message!("layout-mixed-types")), Ok)
    }

    /// A character, or a text that is always one.
    pub(super) fn character(&self, Typed(expr, kind): Typed) -> Option<Expr> {
        match (&expr, kind) {
            (_, Type::Character) => Some(expr),
            (Expr::Quote(text), _) if let [character] = text[..] => {
                Some(Expr::Number(u32::from(character).into()))
            }
            (&Expr::Value(id), _) if let Kind::Text(text) = &self.model.variables[id].kind => {
                let here = self.model.variables[id].axes.iter().map(|&axis| Expr::Position(axis));
                (text.fixed_length == Some(Expr::Number(1)))
                    .then(|| Expr::At(id, here.chain([0.into()]).collect()))
            }
            _ => None,
        }
    }

    fn among(&mut self, member: &Term, set: &Term) -> Parsed<Typed> {
        let subject = self.resolve(member)?;
        let mut pairs = Vec::new();
        for option in &set.parts {
            let operands = [subject.clone(), self.resolve(option)?];
            pairs.push(self.alike(operands, option)?.0);
        }
        let constant = |[left, right]: &[Expr; 2]| match right {
            Expr::Number(number) if *left == subject.0 => Some(*number),
            _ => None,
        };
        Ok(whole(match pairs.iter().map(constant).collect::<Option<Vec<_>>>() {
            Some(numbers) => {
                subject.0.under(Unary::Among(numbers.into_iter().sorted().dedup().collect()))
            }
            None => balanced(
                Operator::Or,
                pairs.into_iter().map(|[a, b]| a.with(Operator::Equal, b)).collect(),
            ),
        }))
    }

    fn call(&mut self, function: &str, term: &Term) -> Parsed<Typed> {
        let usage = |example: &str| term.spot.fault(message!("layout-usage", example));
        match (function, &term.parts[..]) {
            ("abs", [operand]) => {
                let (expr, decimals) = self.number(operand)?;
                Ok(Typed(expr.under(Unary::Abs), Type::Number(decimals)))
            }
            ("prime", [operand]) => Ok(whole(self.whole(operand)?.under(Unary::Prime))),
            ("len", [operand]) => self.length_of(operand, false),
            ("sum" | "min" | "max", [operand]) => self.fold(function, operand),
            ("count", [operand, wanted]) => self.count(operand, wanted),
            ("gcd", [_, _, ..]) => {
                let operands: Vec<_> =
                    term.parts.iter().map(|operand| self.whole(operand)).try_collect()?;
                Ok(whole(balanced(Operator::Gcd, operands)))
            }
            ("min" | "max", operands) => {
                let numbers: Vec<_> =
                    operands.iter().map(|operand| self.number(operand)).try_collect()?;
                let most = numbers.iter().map(|&(_, decimals)| decimals).max().unwrap_or(0);
                let operands =
                    numbers.into_iter().map(|(expr, decimals)| scaled(expr, decimals, most));
                let operator = if function == "min" { Operator::Min } else { Operator::Max };
                Ok(Typed(balanced(operator, operands.collect()), Type::Number(most)))
            }
            ("abs" | "prime" | "len" | "sum", _) => usage(&format!("{function}(x)")),
            ("count", _) => usage("count(a, 0)"),
            ("gcd", _) => usage("gcd(a, b)"),
            _ if term.is_condition() => {
                term.spot.fault(message!("layout-stands-alone", test = function))
            }
            _ => term.spot.fault(message!("layout-unknown-function", function)),
        }
    }
}

/// Joins one operand or more, in a shallow tree.
fn balanced(operator: Operator, operands: Vec<Expr>) -> Expr {
    operands
        .into_iter()
        .tree_reduce(|a, b| a.with(operator, b))
        .expect("the parser wants an operand")
}
