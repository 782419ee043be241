//! The validator: whether a whole input keeps every stated limit. All inputs pass through here.

use super::expr::Expr;
use super::interval::Interval;
use super::model::{AxisId, Ending, Group, Kind, Rule, VariableId};
use super::state::{ANYWHERE, State};
use super::syntax::Spot;
use super::tally::Tally;
use super::values::{ABSENT, Cell, Node};

/// Lists this long are first tried all at once, by the least and greatest of their values.
const LONG: usize = 4;

/// A limit that is broken. The state's position says where.
pub enum Breach<'a> {
    Rule(&'a Rule),
    Group(&'a Group),
}

impl Breach<'_> {
    pub fn spot(&self) -> Spot {
        match self {
            Self::Rule(rule) => rule.spot,
            Self::Group(group) => group.spot,
        }
    }
}

impl<'a> State<'a> {
    pub fn check(&mut self) -> Result<(), Breach<'a>> {
        let model = self.model;
        if let Some(rule) =
            model.rules.iter().find(|rule| rule.guides.is_none() && !self.keeps_rule(rule))
        {
            return Err(Breach::Rule(rule));
        }
        model
            .groups
            .iter()
            .find(|group| !self.keeps_group(group))
            .map_or(Ok(()), |group| Err(Breach::Group(group)))
    }

    /// What reading makes sure of as it goes, and mending a built input could undo.
    pub fn check_form(&mut self) -> Result<(), Spot> {
        let model = self.model;
        for (id, variable) in model.variables.iter().enumerate() {
            let is_read_off = variable.text().is_some() || variable.total().is_some();
            if is_read_off && !self.every(&variable.axes[1..], &mut |state| state.is_sound(id)) {
                return Err(variable.text().map_or(variable.spot, |text| text.spot));
            }
        }
        for (id, list) in model
            .lists
            .iter()
            .enumerate()
            .filter(|(_, list)| matches!(list.ending, Ending::Line(_)))
        {
            if !self.every(&model.axes[list.axis].path[1..], &mut |state| !state.looks_closed(id)) {
                return Err(list.spot);
            }
        }
        Ok(())
    }

    fn is_sound(&mut self, id: VariableId) -> bool {
        let stored = match (self.cell(id), &self.model.variables[id].kind) {
            (Cell::Text(characters), Kind::Text(text)) => {
                return self
                    .counts(text)
                    .is_some_and(|counts| text.pattern.matches(characters, &counts));
            }
            (Cell::Number(number), _) => vec![number],
            (Cell::Bag(numbers), _) => numbers.to_vec(),
            _ => return true,
        };
        stored == self.work_out(id)
    }

    fn keeps_rule(&mut self, rule: &Rule) -> bool {
        let Some((&axis, outer)) = rule.axes.split_last() else { return self.holds(&rule.test) };
        self.every(outer, &mut |state| {
            state.holds_throughout(rule, axis)
                || state.every(&[axis], &mut |state| state.holds(&rule.test))
        })
    }

    /// Whether a rule holds for anything between the extremes of its columns along an axis.
    fn holds_throughout(&mut self, rule: &Rule, axis: AxisId) -> bool {
        let model = self.model;
        if !rule.is_local {
            return false;
        }
        for &name in
            rule.variables.iter().filter(|&&name| model.variables[name].axes.last() == Some(&axis))
        {
            let axes = &model.variables[name].axes;
            match self.values[name].get(&self.path(&axes[..axes.len() - 1])) {
                Some(Node::Numbers(column)) if column.len() >= LONG => {
                    self.bounds[name] =
                        Interval::around(column.iter().copied().filter(|&value| value != ABSENT));
                }
                _ => return false,
            }
        }
        self.position[axis] = ANYWHERE;
        self.evaluate(&rule.test) == Some(Interval::TRUE)
    }

    /// A group's terms as whole columns, if each is a plain name of one list.
    fn columns(&self, group: &Group, outer: &[AxisId]) -> Option<Vec<&[i128]>> {
        let axes = &self.model.variables[group.last].axes;
        let column = |term: &Expr| {
            let name = term.variable().filter(|&name| self.model.variables[name].axes == *axes)?;
            match self.values[name].get(&self.path(outer))? {
                Node::Numbers(column) if self.model.variables[name].form.is_none() => {
                    Some(&column[..])
                }
                _ => None,
            }
        };
        group.terms.iter().map(column).collect()
    }

    fn keeps_group(&mut self, group: &Group) -> bool {
        let (outer, span) = self.model.variables[group.last].axes.split_at(group.depth);
        self.every(&outer[1..], &mut |state| {
            if matches!(state.values[group.last].get(&state.path(outer)), Some(Node::Absent)) {
                return true;
            }
            if let Some(columns) = state.columns(group, outer)
                && Tally::new(state, group).admits_all(group, &columns)
            {
                return true;
            }
            // A round at a time finds the place of a breach.
            let mut tally = Tally::new(state, group);
            let is_kept = state.every(span, &mut |state| {
                let Some(key) = state.key(group) else { return true };
                let is_admitted = tally.admits(state, group, &key, usize::MAX);
                tally.record(group, key);
                is_admitted
            });
            is_kept && tally.is_complete()
        })
    }
}
