//! An input that keeps a layout's limits: its values, its text and its weight.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::Layout;
use super::model::{Model, Role, VariableId};
use super::state::State;
use super::values::Node;
use crate::problem::Weight;

/// The low bits of a magnitude count the places where a list falls, so that sorted is lighter.
const DISORDER_BITS: u32 = 24;

/// An input that keeps every limit of its [`Layout`]. It is cheap to clone.
///
/// Two inputs are equal if their texts are.
#[derive(Clone)]
pub struct Input(Arc<Contents>);

struct Contents {
    model: Arc<Model>,
    values: Vec<Node>,
    text: OnceLock<String>,
    weight: OnceLock<Weight>,
}

impl Input {
    pub(super) fn new(layout: &Layout, values: Vec<Node>, text: String) -> Self {
        Self::of(layout, values, text.into())
    }

    /// Each list must be as long as the layout says.
    pub(super) fn unprinted(layout: &Layout, values: Vec<Node>) -> Self {
        Self::of(layout, values, OnceLock::new())
    }

    fn of(layout: &Layout, values: Vec<Node>, text: OnceLock<String>) -> Self {
        Self(Arc::new(Contents {
            model: layout.model.clone(),
            values,
            text,
            weight: OnceLock::new(),
        }))
    }

    pub(super) fn model(&self) -> &Model {
        &self.0.model
    }

    pub(super) fn values(&self) -> &[Node] {
        &self.0.values
    }

    /// The input as the judge would give it, ending in a newline.
    pub fn text(&self) -> &str {
        self.0.text.get_or_init(|| {
            let mut state = State::new(self.model());
            state.values = self.values().to_vec();
            state.print().expect("the reader has checked every length")
        })
    }

    /// How many numbers and characters it prints, and how far those are from the plainest.
    pub fn weight(&self) -> Weight {
        *self.0.weight.get_or_init(|| self.weigh())
    }

    /// The least [`Draw::size`](crate::problem::Draw::size) that covers it.
    pub fn size(&self) -> u64 {
        self.model().size_variables().map(|size| self.largest(size)).max().unwrap_or(1).max(1)
    }

    /// The file's own names for the input's sizes, each with the largest value that it has here.
    pub fn lengths(&self) -> Vec<(String, u64)> {
        let model = self.model();
        let has_other_name = |size: &VariableId| {
            let equalities = model
                .rules
                .iter()
                .filter_map(|rule| rule.test.operands(super::expr::Operator::Equal));
            model.variables[*size].role == Role::Length
                && equalities
                    .filter(|sides| sides.iter().any(|side| side.variable() == Some(*size)))
                    .any(|sides| {
                        sides
                            .iter()
                            .flat_map(|side| side.variables())
                            .any(|other| other < *size && model.variables[other].is_size)
                    })
        };
        // With no lengths the values grow instead, but a cell of a fixed board is no size to report.
        let is_cell =
            |size: &VariableId| !model.has_lengths && model.variables[*size].lists.len() > 1;
        let sizes = model.size_variables().filter(|size| !has_other_name(size) && !is_cell(size));
        sizes.map(|size| (model.variables[size].name.clone(), self.largest(size))).collect()
    }

    fn largest(&self, size: VariableId) -> u64 {
        let mut largest = 0;
        self.values()[size].numbers(|value| largest = value.abs().max(largest));
        self.model().variables[size].size_of(largest)
    }

    fn weigh(&self) -> Weight {
        let model = self.model();
        let mut elements = 0;
        let mut distance = 0u128;
        let mut falls = 0u128;
        for (id, variable) in model.variables.iter().enumerate() {
            let node = &self.values()[id];
            match (&variable.role, variable.text()) {
                (Role::Printed, Some(text)) => node.leaves(&mut |_, leaf| {
                    let Node::Text(characters) = leaf else { return };
                    let ranks = characters
                        .iter()
                        .filter_map(|&character| text.pattern.alphabet.rank(character));
                    elements += characters.len().max(1);
                    distance += ranks.map(u128::from).sum::<u128>();
                }),
                (Role::Printed, None) => {
                    let plain = model.plain(id);
                    let mut previous = i128::MIN;
                    node.numbers(|value| {
                        elements += 1;
                        distance += 2 * value.abs_diff(plain) + u128::from(value < plain);
                        falls += u128::from(value < std::mem::replace(&mut previous, value));
                    });
                }
                // A form that is only words still takes a line.
                (Role::Selector(_), _) => node.numbers(|_| elements += 1),
                _ => {}
            }
        }
        if elements == 0 {
            elements = self.text().lines().count() - 1;
        }
        let magnitude =
            distance.saturating_mul(1 << DISORDER_BITS) | falls.min((1 << DISORDER_BITS) - 1);
        Weight { elements: elements as u64, magnitude }
    }
}

impl Model {
    /// The plainest that a number can ever be.
    pub fn plain(&self, variable: VariableId) -> i128 {
        let nearest_of =
            |set: &Vec<i128>| set.iter().copied().min_by_key(|member| (member.abs(), *member < 0));
        self.schedules[variable]
            .set
            .as_ref()
            .and_then(nearest_of)
            .unwrap_or(self.bounds[variable].nearest(0))
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Input {}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Input").field(&self.text()).finish()
    }
}
