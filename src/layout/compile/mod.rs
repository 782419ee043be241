//! From a file as written to its [`Model`]: names, then lines, then limits, then what they imply.

mod bounds;
mod endings;
mod implied;
mod indices;
mod limits;
mod names;
mod parts;
mod places;
mod resolve;
mod schedule;
mod sizes;
mod totals;

use std::collections::HashMap;

use super::expr::Expr;
use super::model::{Axis, AxisId, Kind, List, ListId, Model, Role, Rule, Variable, VariableId};
use super::syntax::{Document, Fault, Parsed, Spot};
use crate::message;
use names::Names;

/// The most names that a file may have, counting each `len`, `sum` and the like.
const MOST_VARIABLES: usize = 200;

#[derive(Clone)]
enum Meaning {
    Variable(VariableId),
    /// A counter, or an index that a limit brings in.
    Counter(Expr),
}

struct Compiler {
    model: Model,
    names: Names,
    meanings: HashMap<String, Meaning>,
    /// The lists around the part that is being compiled.
    around: Vec<ListId>,
    /// The next [`Variable::order`].
    clock: usize,
    /// The undeclared indices of the limit that is being compiled.
    indices: Vec<(String, Expr)>,
    /// The axes that it ranges over without an index, and the names that bring them.
    unindexed: Vec<(AxisId, VariableId, Spot)>,
    /// Each limit of the form `a[i] != a[j]`.
    unequal: Vec<(Spot, VariableId)>,
}

/// The model, and what may be slips.
pub fn compile(document: &Document) -> Parsed<(Model, Vec<Fault>)> {
    let mut compiler = Compiler {
        model: Model::default(),
        names: Names::of(document)?,
        meanings: HashMap::new(),
        around: vec![0],
        clock: 0,
        indices: Vec::new(),
        unindexed: Vec::new(),
        unequal: Vec::new(),
    };
    compiler.model.axes.push(Axis { path: vec![0], length: Expr::Number(1) });
    compiler.model.lists.push(List { orders: 0..usize::MAX, ..List::default() });
    compiler.model.lists[0].body = compiler.body(&document.items)?;
    for limit in &document.limits {
        compiler.limit(limit)?;
    }
    for range in &document.ranges {
        compiler.check_range(range, &document.limits)?;
    }
    let mut model = compiler.model;
    model.gather_members();
    model.find_endings()?;
    model.find_bounds()?;
    let doubts =
        compiler.unequal.into_iter().map(|(spot, id)| model.doubt_unequal_places(spot, id));
    let doubts = doubts.collect::<Parsed<_>>()?;
    model.find_sizes();
    model.schedules = (0..model.variables.len()).map(|variable| model.schedule(variable)).collect();
    Ok((model, doubts))
}

impl Compiler {
    /// A new variable in the present place.
    fn declare(&mut self, name: &str, spot: Spot, kind: Kind, role: Role) -> Parsed<VariableId> {
        let order = self.clock;
        // The order between is for the totals that follow the variable.
        self.clock += 2;
        self.model.add_variable(name, spot, kind, role, self.around.clone(), order)
    }
}

impl Model {
    fn add_variable(
        &mut self,
        name: &str,
        spot: Spot,
        kind: Kind,
        role: Role,
        lists: Vec<ListId>,
        order: usize,
    ) -> Parsed<VariableId> {
        if self.variables.len() == MOST_VARIABLES {
            return spot.fault(message!("layout-too-many-names", most = MOST_VARIABLES));
        }
        self.variables.push(Variable {
            name: name.to_owned(),
            spot,
            kind,
            role,
            axes: lists.iter().map(|&list| self.lists[list].axis).collect(),
            lists,
            dimensions: 0,
            form: None,
            order,
            is_size: false,
            totals: Vec::new(),
        });
        Ok(self.variables.len() - 1)
    }

    /// The axis of this length inside `parent`.
    fn axis(&mut self, parent: AxisId, length: Expr) -> AxisId {
        let is_same =
            |axis: &Axis| axis.length == length && axis.path.iter().rev().nth(1) == Some(&parent);
        self.axes.iter().position(is_same).unwrap_or_else(|| self.new_axis(parent, length))
    }

    fn new_axis(&mut self, parent: AxisId, length: Expr) -> AxisId {
        let path = [&self.axes[parent].path[..], &[self.axes.len()]].concat();
        self.axes.push(Axis { path, length });
        self.axes.len() - 1
    }

    /// The axes that an expression ranges over, each after those around it.
    fn axes_of(&self, expr: &Expr) -> Vec<AxisId> {
        let mut axes = Vec::new();
        for part in expr.all() {
            match part {
                Expr::Position(axis) => axes.extend(&self.axes[*axis].path),
                Expr::Value(id) | Expr::Unary(super::expr::Unary::Member(id), _) => {
                    axes.extend(&self.variables[*id].axes);
                }
                _ => {}
            }
        }
        axes.sort_unstable();
        axes.dedup();
        axes.retain(|&axis| axis != 0);
        axes
    }

    fn add_rule(&mut self, spot: Spot, test: Expr, guides: Option<usize>) {
        let axes = self.axes_of(&test);
        self.rules.push(Rule {
            spot,
            axes,
            variables: test.variables(),
            is_local: test.is_local(),
            test,
            guides,
        });
    }

    /// Sorts variables by when they get their values.
    fn rank(&self, variable: VariableId) -> (usize, VariableId) {
        (self.variables[variable].order, variable)
    }

    fn gather_members(&mut self) {
        for (id, variable) in self.variables.iter_mut().enumerate() {
            for &list in &variable.lists {
                self.lists[list].members.push(id);
            }
            // An inner form is made before the one around it.
            for (index, form) in self.forms.iter_mut().enumerate() {
                if form.orders.contains(&variable.order) {
                    form.members.push(id);
                    variable.form.get_or_insert(index);
                }
            }
        }
    }
}
