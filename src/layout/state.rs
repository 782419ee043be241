//! An input that is being filled in, and a position in it.

use smallvec::SmallVec;

use super::expr::Expr;
use super::interval::Interval;
use super::model::{AxisId, Fold, FormId, Kind, ListId, Model, Trigger, VariableId};
use super::values::{ABSENT, Cell, Node, Path, UNSET};

/// The position on an axis that is not being walked.
pub const ANYWHERE: usize = usize::MAX;

pub struct State<'a> {
    pub model: &'a Model,
    pub values: Vec<Node>,
    pub position: SmallVec<[usize; 8]>,
    /// What each variable may be where it has no value yet.
    pub bounds: Vec<Interval>,
    /// Whether a value that is not there yet counts as its bounds. Otherwise its rule is skipped.
    pub looks_ahead: bool,
    /// How many positions have been visited, which is how a search knows when to give up.
    pub work: u64,
}

impl<'a> State<'a> {
    /// An input with no values yet, at the start of its one round.
    pub fn new(model: &'a Model) -> Self {
        let values = (0..model.variables.len()).map(|variable| empty(model, variable, 0)).collect();
        let mut position = SmallVec::from_elem(ANYWHERE, model.axes.len());
        position[0] = 0;
        Self { model, values, position, bounds: model.bounds.clone(), looks_ahead: true, work: 0 }
    }

    pub fn path(&self, axes: &[AxisId]) -> Path {
        axes.iter().map(|&axis| self.position[axis]).collect()
    }

    #[inline]
    pub fn cell(&self, variable: VariableId) -> Cell<'_> {
        let axes = &self.model.variables[variable].axes;
        self.values[variable].cell(axes.iter().map(|&axis| self.position[axis]))
    }

    pub fn length(&self, axis: AxisId) -> Option<usize> {
        self.count(&self.model.axes[axis].length)
    }

    pub fn count(&self, expr: &Expr) -> Option<usize> {
        self.number(expr)?.try_into().ok()
    }

    /// Starts a list for each variable inside this one.
    pub fn open(&mut self, list: ListId) {
        let depth = self.model.depth(list);
        for &member in &self.model.lists[list].members {
            if let Node::Lists(lists) = self.values[member].tip(depth - 1) {
                lists.push(empty(self.model, member, depth));
            }
        }
    }

    /// Forgets what these variables got in the present round of the list at `depth`.
    pub fn undo(&mut self, variables: &[VariableId], depth: usize, round: usize) {
        for &variable in variables {
            self.values[variable].tip(depth).truncate(round);
        }
    }

    /// Forgets what a form of the `either` with this selector got.
    pub fn undo_form(&mut self, selector: VariableId, form: FormId) {
        let axes = &self.model.variables[selector].axes;
        let depth = axes.len() - 1;
        self.undo(&self.model.forms[form].members, depth, self.position[axes[depth]]);
    }

    /// Records which of the forms was taken.
    pub fn select(&mut self, selector: VariableId, forms: &[FormId], taken: usize) {
        self.put(selector, taken as i128);
        let depth = self.model.variables[selector].axes.len() - 1;
        for &form in forms.iter().filter(|&&form| form != forms[taken]) {
            for &member in &self.model.forms[form].members {
                match self.values[member].tip(depth) {
                    Node::Numbers(numbers) => numbers.push(ABSENT),
                    Node::Lists(lists) => lists.push(Node::Absent),
                    _ => {}
                }
            }
        }
    }

    /// The list that holds a variable's present value, and that value's index.
    fn slot(&mut self, variable: VariableId) -> (&mut Node, usize) {
        let axes = &self.model.variables[variable].axes;
        let depth = axes.len() - 1;
        (self.values[variable].tip(depth), self.position[axes[depth]])
    }

    /// Gives a variable its value in the round that is being filled, or a new one.
    pub fn put(&mut self, variable: VariableId, value: i128) {
        if let (Node::Numbers(numbers), index) = self.slot(variable) {
            numbers.truncate(index);
            numbers.push(value);
        }
    }

    pub fn put_node(&mut self, variable: VariableId, node: Node) {
        if let (Node::Lists(lists), index) = self.slot(variable) {
            lists.truncate(index);
            lists.push(node);
        }
    }

    pub fn put_text(&mut self, variable: VariableId, characters: Vec<char>) {
        if let Some(text) = self.model.variables[variable].text() {
            self.put(text.length, characters.len() as i128);
            self.put_node(variable, Node::Text(characters));
        }
    }

    /// Whether `holds` at every position of these axes. If not, the position stays where it fails.
    pub fn every(&mut self, axes: &[AxisId], holds: &mut impl FnMut(&mut Self) -> bool) -> bool {
        let Some((&axis, inner)) = axes.split_first() else { return holds(self) };
        let before = self.position[axis];
        for index in 0..self.length(axis).unwrap_or(0) {
            self.position[axis] = index;
            self.work += 1;
            if !(if inner.is_empty() { holds(self) } else { self.every(inner, holds) }) {
                return false;
            }
        }
        self.position[axis] = before;
        true
    }

    /// Whether `holds` for the trigger's rule, wherever it bears on the present position.
    pub fn fire(&mut self, trigger: &Trigger, holds: impl Fn(&mut Self, &Expr) -> bool) -> bool {
        let rule = &self.model.rules[trigger.rule];
        self.work += 1;
        if rule.is_local && trigger.loops.is_empty() {
            return holds(self, &rule.test);
        }
        if trigger
            .guards
            .iter()
            .any(|(axis, index)| self.count(index) != Some(self.position[*axis]))
        {
            return true;
        }
        let before = self.position.clone();
        for &(axis, from, shift) in &trigger.shifts {
            let Ok(index) = usize::try_from(before[from] as i128 + shift) else {
                self.position = before;
                return true;
            };
            self.position[axis] = index;
        }
        self.looks_ahead = rule.is_local;
        let is_kept = self.every(&trigger.loops, &mut |state| holds(state, &rule.test));
        self.looks_ahead = true;
        self.position = before;
        is_kept
    }

    /// The first rule that the variable's present value, or all of its bounds, is sure to break.
    pub fn broken_rule(&mut self, variable: VariableId) -> Option<usize> {
        self.first_broken(&self.model.schedules[variable].triggers)
    }

    pub fn first_broken(&mut self, triggers: &[Trigger]) -> Option<usize> {
        triggers
            .iter()
            .find(|trigger| !self.fire(trigger, |state, test| state.may_hold(test)))
            .map(|t| t.rule)
    }

    /// Gives a total its value, once its span is filled.
    pub fn derive(&mut self, variable: VariableId) {
        let values = self.work_out(variable);
        match self.model.variables[variable].kind {
            Kind::Bag => self.put_node(variable, Node::Numbers(values)),
            _ => self.put(variable, values[0]),
        }
    }

    /// The one value of a total, or all those of a bag.
    pub fn work_out(&mut self, variable: VariableId) -> Vec<i128> {
        let total = self.model.variables[variable].total().expect("only totals are worked out");
        let mut terms = Vec::new();
        let wanted = match &total.fold {
            Fold::Count(wanted) | Fold::CountCharacters(wanted) => self.number(wanted),
            _ => None,
        };
        self.every(&total.span, &mut |state| {
            terms.extend(match (&total.fold, state.text(&total.term)) {
                (Fold::CountCharacters(_), Some(text)) => {
                    Some(text.iter().filter(|&&c| Some(u32::from(c).into()) == wanted).count()
                        as i128)
                }
                (Fold::Count(_), _) => {
                    state.number(&total.term).map(|term| (Some(term) == wanted).into())
                }
                _ => state.number(&total.term),
            });
            true
        });
        let value = match total.fold {
            Fold::Bag => {
                terms.sort_unstable();
                return terms;
            }
            Fold::Least => terms.into_iter().min().unwrap_or(ABSENT),
            Fold::Greatest => terms.into_iter().max().unwrap_or(ABSENT),
            _ => Interval::ALL.nearest(terms.into_iter().fold(0, i128::saturating_add)),
        };
        vec![value]
    }

    pub fn is_unset(&self, variable: VariableId) -> bool {
        matches!(self.cell(variable), Cell::Number(UNSET))
    }
}

/// An empty list for a variable's axis at `depth`.
fn empty(model: &Model, variable: VariableId, depth: usize) -> Node {
    let variable = &model.variables[variable];
    let is_flat = depth + 1 == variable.axes.len()
        && matches!(variable.kind, Kind::Number(_) | Kind::Boolean);
    if is_flat { Node::Numbers(Vec::new()) } else { Node::Lists(Vec::new()) }
}
