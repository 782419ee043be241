//! Expressions whose names are looked up. A real number is a whole number of its last decimals.

use super::interval::Interval;
use super::model::{AxisId, VariableId};

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    Quote(Vec<char>),
    /// The variable's value at the present position.
    Value(VariableId),
    /// Its value elsewhere: an index from 0 for each axis, and perhaps one for a character.
    At(VariableId, Vec<Expr>),
    /// The present position on an axis, from 0.
    Position(AxisId),
    Unary(Unary, Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unary {
    Not,
    Abs,
    Prime,
    /// Whether the operand is one of these, which ascend.
    Among(Vec<i128>),
    /// Whether it is in this bag.
    Member(VariableId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    Min,
    Max,
    Gcd,
    /// -1, 0 or 1, as one text sorts before, with or after another.
    Order,
    Less,
    AtMost,
    Equal,
    Unequal,
    And,
    Or,
}

impl Operator {
    pub fn apply(self, a: Interval, b: Interval) -> Interval {
        if a.is_empty() || b.is_empty() {
            let compares = matches!(self, Self::Less | Self::AtMost | Self::Equal | Self::Unequal);
            return if compares { Interval::FALSE } else { Interval::EMPTY };
        }
        let are_same = || a == b && a.low == a.high;
        match self {
            Self::Add => a.plus(b),
            Self::Subtract => a.minus(b),
            Self::Multiply => a.times(b),
            Self::Divide => a.over(b),
            Self::Modulo => a.modulo(b),
            Self::Power => a.power(b),
            Self::Min | Self::And => Interval::new(a.low.min(b.low), a.high.min(b.high)),
            Self::Max | Self::Or => Interval::new(a.low.max(b.low), a.high.max(b.high)),
            Self::Gcd => a.gcd(b),
            Self::Order => Interval::new(-1, 1),
            Self::Less => Interval::truth(a.high < b.low, a.low < b.high),
            Self::AtMost => Interval::truth(a.high <= b.low, a.low <= b.high),
            Self::Equal => Interval::truth(are_same(), !a.meet(b).is_empty()),
            Self::Unequal => Interval::truth(a.meet(b).is_empty(), !are_same()),
        }
    }
}

impl From<i128> for Expr {
    fn from(number: i128) -> Self {
        Self::Number(number)
    }
}

impl From<&Self> for Expr {
    fn from(expr: &Self) -> Self {
        expr.clone()
    }
}

impl Expr {
    /// `self operator other`. Constants are worked out, so that equal lengths look equal.
    pub fn with(self, operator: Operator, other: impl Into<Self>) -> Self {
        use Operator::{Add, Multiply, Subtract};
        match (self, operator, other.into()) {
            (Self::Number(a), _, Self::Number(b))
                if let Some(value) =
                    operator.apply(Interval::point(a), Interval::point(b)).only() =>
            {
                Self::Number(value)
            }
            (expr, Add, Self::Number(0)) | (expr, Multiply, Self::Number(1)) => expr,
            (Self::Number(0), Add, expr) | (Self::Number(1), Multiply, expr) => expr,
            (expr, Subtract, Self::Number(b)) => expr.with(Add, -b),
            (expr, Add, Self::Number(b)) if expr.offset().1 != 0 => {
                let (inner, a) = expr.offset();
                inner.clone().with(Add, Self::Number(a).with(Add, b))
            }
            (a, _, b) => Self::Binary(operator, Box::new([a, b])),
        }
    }

    pub fn under(self, unary: Unary) -> Self {
        Self::Unary(unary, Box::new(self))
    }

    /// Itself as an expression plus a constant.
    pub fn offset(&self) -> (&Self, i128) {
        match self.operands(Operator::Add) {
            Some([inner, Self::Number(offset)]) => (inner, *offset),
            _ => (self, 0),
        }
    }

    pub fn operands(&self, wanted: Operator) -> Option<&[Self; 2]> {
        match self {
            Self::Binary(operator, operands) if *operator == wanted => Some(operands),
            _ => None,
        }
    }

    /// A comparison as every `(a, b, gap)` for which it says `a + gap <= b`.
    pub fn orderings(&self) -> Vec<(&Self, &Self, i128)> {
        let Self::Binary(operator, operands) = self else { return Vec::new() };
        let [a, b] = &**operands;
        match operator {
            Operator::Less => vec![(a, b, 1)],
            Operator::AtMost => vec![(a, b, 0)],
            Operator::Equal => vec![(a, b, 0), (b, a, 0)],
            _ => Vec::new(),
        }
    }

    pub fn variable(&self) -> Option<VariableId> {
        if let Self::Value(variable) = self { Some(*variable) } else { None }
    }

    /// This expression and all that it holds.
    pub fn all(&self) -> Vec<&Self> {
        let mut all = vec![self];
        let mut next = 0;
        while let Some(&expr) = all.get(next) {
            match expr {
                Self::At(_, indices) => all.extend(indices),
                Self::Unary(_, operand) => all.push(operand),
                Self::Binary(_, operands) => all.extend(operands.iter()),
                _ => {}
            }
            next += 1;
        }
        all
    }

    pub fn variables(&self) -> Vec<VariableId> {
        let named = self.all().into_iter().filter_map(|expr| match expr {
            Self::Value(id) | Self::At(id, _) | Self::Unary(Unary::Member(id), _) => Some(*id),
            _ => None,
        });
        let mut variables: Vec<_> = named.collect();
        variables.sort_unstable();
        variables.dedup();
        variables
    }

    pub fn positions(&self) -> Vec<AxisId> {
        let axis = |expr: &Self| if let Self::Position(axis) = expr { Some(*axis) } else { None };
        self.all().into_iter().filter_map(axis).collect()
    }

    /// Whether it names values only at the present position.
    pub fn is_local(&self) -> bool {
        !self.all().iter().any(|expr| matches!(expr, Self::At(..)))
    }
}
