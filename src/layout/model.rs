//! A layout with its names looked up: the one description that every job works from.
//!
//! An array and a `repeat` are both a *list* of rounds along an *axis*. Lists of one length in one
//! place share their axis, which is how their limits pair up. A variable has a value at each
//! position of the axes around it. The whole input is the one round of list 0, on axis 0.
//!
//! `len(s)`, `sum(a)` and the like are variables too, so that a limit on them is like any other.

use super::expr::Expr;
use super::interval::Interval;
use super::pattern::Pattern;
use super::syntax::{Source, Spot};
use crate::problem::Call;

pub type VariableId = usize;
pub type AxisId = usize;
pub type ListId = usize;
pub type FormId = usize;

#[derive(Debug, Default)]
pub struct Model {
    pub source: Source,
    pub call: Option<Call>,
    pub variables: Vec<Variable>,
    pub axes: Vec<Axis>,
    pub lists: Vec<List>,
    pub forms: Vec<Form>,
    pub rules: Vec<Rule>,
    pub groups: Vec<Group>,
    /// What each variable can ever be.
    pub bounds: Vec<Interval>,
    /// Whether any length varies. If none does, the sizes are the values themselves.
    pub has_lengths: bool,
    /// How each variable is chosen.
    pub schedules: Vec<Schedule>,
}

#[derive(Debug)]
pub struct Axis {
    /// The axes around it, and then itself.
    pub path: Vec<AxisId>,
    pub length: Expr,
}

#[derive(Debug)]
pub struct Variable {
    pub name: String,
    pub spot: Spot,
    pub kind: Kind,
    pub role: Role,
    /// The lists around it, outermost first, and their axes.
    pub lists: Vec<ListId>,
    pub axes: Vec<AxisId>,
    /// How many of those lists are its own brackets.
    pub dimensions: usize,
    /// The form of an `either` that holds it.
    pub form: Option<FormId>,
    /// When it gets its value, in one pass through the layout.
    pub order: usize,
    /// Whether [`Draw::size`](crate::problem::Draw::size) bounds it.
    pub is_size: bool,
    /// The totals that are worked out right after it.
    pub totals: Vec<VariableId>,
}

#[derive(Debug)]
pub enum Kind {
    /// A whole number of its last decimals.
    Number(u32),
    Boolean,
    Text(Box<Text>),
    /// Values in ascending order, for `in` and `subset` to search.
    Bag,
}

#[derive(Debug)]
pub struct Text {
    pub pattern: Pattern,
    /// The counts that the pattern names.
    pub counts: Vec<Expr>,
    pub length: VariableId,
    /// What the pattern makes its length, if it leaves no choice.
    pub fixed_length: Option<Expr>,
    pub characters: AxisId,
    /// Where the pattern is written.
    pub spot: Spot,
}

#[derive(Debug, PartialEq)]
pub enum Role {
    Printed,
    Hidden,
    /// Which of this many forms an `either` takes.
    Selector(usize),
    /// The length of a text.
    Length,
    Total(Total),
}

/// A value that is worked out from `term` at every position of `span`.
#[derive(Debug, PartialEq)]
pub struct Total {
    pub fold: Fold,
    pub term: Expr,
    pub span: Vec<AxisId>,
    /// The last variable that the term needs.
    pub last: VariableId,
}

#[derive(Debug, PartialEq)]
pub enum Fold {
    Sum,
    Least,
    Greatest,
    Count(Expr),
    CountCharacters(Expr),
    Bag,
}

#[derive(Debug)]
pub enum Part {
    Value(VariableId, Format),
    /// Where a name is drawn that is printed later, or never.
    Hidden(VariableId),
    /// Prints a counter, or a name that was drawn earlier.
    Echo(Expr, Format),
    Literal(String),
    Space,
    LineEnd,
    /// The start of this argument of the call.
    Argument(usize),
    List(ListId),
    Either(VariableId, Vec<FormId>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// As it is, with zeros before a number up to this many digits.
    Padded(usize),
    Json,
}

#[derive(Debug, Default)]
pub struct List {
    pub spot: Spot,
    pub axis: AxisId,
    pub body: Vec<Part>,
    pub between: Between,
    pub ending: Ending,
    /// The first value of its counter.
    pub first: Option<Expr>,
    /// The orders of its variables are in this range, and its totals have the end.
    pub orders: std::ops::Range<usize>,
    /// Every variable inside it, however deep.
    pub members: Vec<VariableId>,
    /// The totals that span it.
    pub totals: Vec<VariableId>,
}

/// What stands between the rounds of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Between {
    #[default]
    Nothing,
    Space,
    Comma,
}

/// How a reader sees that a list of hidden length is over.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ending {
    /// Its length is known by then.
    #[default]
    Counted,
    /// This many words are left on the line.
    Words(usize),
    Bracket,
    /// The next line is these words.
    Line(Vec<String>),
    Input,
}

#[derive(Debug, Default)]
pub struct Form {
    pub orders: std::ops::Range<usize>,
    pub body: Vec<Part>,
    pub members: Vec<VariableId>,
}

/// A condition that holds at every position of its axes.
#[derive(Debug)]
pub struct Rule {
    pub spot: Spot,
    pub test: Expr,
    pub axes: Vec<AxisId>,
    pub variables: Vec<VariableId>,
    pub is_local: bool,
    /// `None` for a limit that the file states. One that follows from those only guides the choice
    /// of variables whose order is below this.
    pub guides: Option<usize>,
}

/// A limit on all the rounds of a list together.
#[derive(Debug)]
pub struct Group {
    pub spot: Spot,
    pub demand: Demand,
    pub terms: Vec<Expr>,
    /// The last variable that the terms need. The group spans its axes from `depth` on.
    pub last: VariableId,
    pub depth: usize,
    /// The first and last vertex of a graph.
    pub vertices: Option<[Expr; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demand {
    Distinct,
    Ascending,
    Descending,
    Tree,
    Connected,
    Simple,
    /// Each value comes from a different place of this bag.
    Subset(VariableId),
}

/// A rule as it bears on the value that is being chosen.
#[derive(Debug, Default, PartialEq)]
pub struct Trigger {
    pub rule: usize,
    /// It applies only where the position on this axis is this index.
    pub guards: Vec<(AxisId, Expr)>,
    /// The rule's axis, the value's axis, and what to add to the position there.
    pub shifts: Vec<(AxisId, AxisId, i128)>,
    /// The rule's other axes, of which every position counts.
    pub loops: Vec<AxisId>,
}

/// All that bears on the choice of one variable.
#[derive(Debug, Default)]
pub struct Schedule {
    /// Limits below and above that stay the same through its innermost list.
    pub floors: Vec<Expr>,
    pub ceilings: Vec<Expr>,
    /// The constants that it must be one of.
    pub set: Option<Vec<i128>>,
    /// The bag whose values it must be one of.
    pub source: Option<VariableId>,
    /// Its other rules, and those of the later variables that they name.
    pub triggers: Vec<Trigger>,
    pub later: Vec<VariableId>,
    /// Every other variable that those rules name.
    pub touched: Vec<VariableId>,
    /// For a text: the rules on its single characters.
    pub character_triggers: Vec<Trigger>,
    /// The sums that it is part of, and the groups of which it is the last variable.
    pub sums: Vec<VariableId>,
    pub groups: Vec<usize>,
    /// For a size: how many values are left to draw in its round.
    pub cost: Option<Expr>,
}

impl Variable {
    pub fn text(&self) -> Option<&Text> {
        if let Kind::Text(text) = &self.kind { Some(text) } else { None }
    }

    pub fn total(&self) -> Option<&Total> {
        if let Role::Total(total) = &self.role { Some(total) } else { None }
    }

    /// The stored value of 1.
    pub fn unit(&self) -> i128 {
        if let Kind::Number(decimals) = self.kind { 10i128.pow(decimals) } else { 1 }
    }

    /// The least size that allows this value.
    pub fn size_of(&self, value: i128) -> u64 {
        value.unsigned_abs().div_ceil(self.unit() as u128).try_into().unwrap_or(u64::MAX)
    }

    pub fn is_printed_number(&self) -> bool {
        self.role == Role::Printed && self.text().is_none()
    }

    pub fn list(&self) -> ListId {
        self.lists[self.lists.len() - 1]
    }
}

impl Model {
    pub fn is_length(&self, variable: VariableId) -> bool {
        self.has_lengths && self.variables[variable].is_size
    }

    /// How many axes are around a list.
    pub fn depth(&self, list: ListId) -> usize {
        self.axes[self.lists[list].axis].path.len() - 1
    }
}
