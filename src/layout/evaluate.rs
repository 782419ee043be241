//! What an expression comes to, forwards, and what a limit leaves of its variables, backwards.
//!
//! `None` means that the expression names a place that is not there, so its limit does not apply.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::exact::is_prime;
use super::expr::{Expr, Operator, Unary};
use super::interval::Interval;
use super::model::VariableId;
use super::state::{ANYWHERE, State};
use super::values::{Cell, Path, UNSET};

impl State<'_> {
    pub fn evaluate(&self, expr: &Expr) -> Option<Interval> {
        match expr {
            Expr::Number(number) => Some(Interval::point(*number)),
            Expr::Quote(text) => Some(Interval::point(fingerprint(text))),
            Expr::Value(variable) => {
                self.range_of(*variable, self.cell(*variable), self.looks_ahead)
            }
            Expr::At(variable, indices) => match self.cell_at(*variable, indices)? {
                Some(cell) => self.range_of(*variable, cell, false),
                None => Some(Interval::ALL),
            },
            Expr::Position(axis) => match self.position[*axis] {
                ANYWHERE => {
                    let length = self.evaluate(&self.model.axes[*axis].length)?;
                    Some(Interval::new(0, (length.high - 1).max(0)))
                }
                index => Some(Interval::point(index as i128)),
            },
            Expr::Unary(unary, operand) => self.unary(unary, self.evaluate(operand)?),
            Expr::Binary(Operator::Order, texts) => {
                match (self.text(&texts[0]), self.text(&texts[1])) {
                    (Some(a), Some(b)) => Some(Interval::point(a.cmp(b) as i128)),
                    _ => self
                        .evaluate(&texts[0])
                        .and(self.evaluate(&texts[1]))
                        .and(Some(Interval::new(-1, 1))),
                }
            }
            Expr::Binary(operator, operands) => {
                Some(operator.apply(self.evaluate(&operands[0])?, self.evaluate(&operands[1])?))
            }
        }
    }

    /// The one value of an expression, if it has one yet. Text gives its fingerprint.
    #[inline]
    pub fn number(&self, expr: &Expr) -> Option<i128> {
        match expr {
            Expr::Value(variable)
                if let Cell::Number(number) = self.cell(*variable)
                    && number != UNSET =>
            {
                Some(number)
            }
            _ => self.evaluate(expr)?.only(),
        }
    }

    pub fn text<'s>(&'s self, expr: &'s Expr) -> Option<&'s [char]> {
        let cell = match expr {
            Expr::Quote(text) => return Some(text),
            Expr::Value(variable) => self.cell(*variable),
            Expr::At(variable, indices) => self.cell_at(*variable, indices)??,
            _ => return None,
        };
        if let Cell::Text(text) = cell { Some(text) } else { None }
    }

    pub fn may_hold(&self, test: &Expr) -> bool {
        self.evaluate(test) != Some(Interval::FALSE)
    }

    /// Cuts from the bounds of the variables that have no value yet some of what would break
    /// `test`. It says whether anything is left.
    pub fn narrow(&mut self, test: &Expr) -> bool {
        let Expr::Binary(operator @ (Operator::Less | Operator::AtMost | Operator::Equal), sides) =
            test
        else {
            return self.may_hold(test);
        };
        let (Some(left), Some(right)) = (self.evaluate(&sides[0]), self.evaluate(&sides[1])) else {
            return true;
        };
        match operator.apply(left, right) {
            Interval::TRUE => return true,
            Interval::FALSE => return false,
            _ => {}
        }
        let gap = match operator {
            Operator::Less => Interval::at_least(1),
            Operator::AtMost => Interval::at_least(0),
            _ => Interval::point(0),
        };
        self.confine(&sides[0], right.minus(gap)) && self.confine(&sides[1], left.plus(gap))
    }

    /// As [`narrow`](Self::narrow), for an expression that must lie in a range.
    pub fn confine(&mut self, expr: &Expr, range: Interval) -> bool {
        let (variable, is_open) = match expr {
            Expr::Value(variable) => match self.cell(*variable) {
                Cell::Pending => (*variable, self.looks_ahead),
                cell => (*variable, matches!(cell, Cell::Number(UNSET))),
            },
            Expr::At(variable, indices) => (
                *variable,
                matches!(self.cell_at(*variable, indices), Some(Some(Cell::Number(UNSET)))),
            ),
            Expr::Binary(operator @ (Operator::Add | Operator::Subtract), sides) => {
                let (Some(a), Some(b)) = (self.evaluate(&sides[0]), self.evaluate(&sides[1]))
                else {
                    return true;
                };
                let [left, right] = match operator {
                    Operator::Add => [range.minus(b), range.minus(a)],
                    _ => [range.plus(b), a.minus(range)],
                };
                return self.confine(&sides[0], left) && self.confine(&sides[1], right);
            }
            _ => return true,
        };
        if is_open {
            self.bounds[variable] = self.bounds[variable].meet(range);
        }
        !is_open || !self.bounds[variable].is_empty()
    }

    /// The inner `None` is for an index that is not settled yet.
    fn cell_at(&self, variable: VariableId, indices: &[Expr]) -> Option<Option<Cell<'_>>> {
        let mut path = Path::new();
        for index in indices {
            let Some(index) = self.evaluate(index)?.only() else { return Some(None) };
            path.push(index.try_into().ok()?);
        }
        Some(Some(self.values[variable].cell(path)))
    }

    #[inline]
    fn range_of(&self, variable: VariableId, cell: Cell, looks_ahead: bool) -> Option<Interval> {
        match cell {
            Cell::Number(UNSET) => Some(self.bounds[variable]),
            Cell::Number(number) => Some(Interval::point(number)),
            Cell::Text(text) => Some(Interval::point(fingerprint(text))),
            Cell::Pending if looks_ahead => Some(self.bounds[variable]),
            _ => None,
        }
    }

    pub fn unary(&self, unary: &Unary, operand: Interval) -> Option<Interval> {
        let among = |members: &[i128]| {
            let inside = within(members, operand).len();
            Interval::truth(inside > 0 && operand.only().is_some(), inside > 0)
        };
        Some(match unary {
            Unary::Not => Interval::TRUE.minus(operand),
            Unary::Abs => operand.abs(),
            Unary::Prime => match operand.only() {
                Some(number) => Interval::point(is_prime(number).into()),
                None => Interval::truth(false, operand.high >= 2),
            },
            Unary::Among(set) if within(set, operand).len() as i128 == operand.width().max(1) => {
                Interval::TRUE
            }
            Unary::Among(set) => among(set),
            Unary::Member(bag) => match self.cell(*bag) {
                Cell::Bag(members) => among(members),
                Cell::Pending if self.looks_ahead => Interval::MAYBE,
                _ => return None,
            },
        })
    }
}

/// The part of an ascending list that lies in a range.
pub fn within(ascending: &[i128], range: Interval) -> &[i128] {
    let rest = &ascending[ascending.partition_point(|&value| value < range.low)..];
    &rest[..rest.partition_point(|&value| value <= range.high)]
}

/// 120 bits that stand for a text wherever only equality matters.
pub fn fingerprint(text: &[char]) -> i128 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let low = hasher.finish();
    hasher.write_u64(low);
    i128::from(hasher.finish() >> 8) << 64 | i128::from(low)
}
