//! Says which limit an input breaks, with which values, and where.

use itertools::Itertools;

use super::{Reader, Reading};
use crate::layout::check::Breach;
use crate::layout::expr::Expr;
use crate::layout::model::{Demand, Group, Role, Rule, VariableId};
use crate::layout::print::written;
use crate::layout::state::ANYWHERE;
use crate::layout::syntax::Spot;
use crate::layout::values::{Cell, Path, UNSET};
use crate::text::human::{printable_line, quoted};
use crate::{Message, message};

fn mentions(expr: &Expr) -> Vec<&Expr> {
    expr.all().into_iter().filter(|part| matches!(part, Expr::Value(_) | Expr::At(..))).collect()
}

impl Reader<'_> {
    /// Checks the whole input.
    pub(super) fn judge(&mut self) -> Reading {
        let Err(breach) = self.state.check() else { return Ok(()) };
        let (terms, cause) = match breach {
            Breach::Rule(rule) => (mentions(&rule.test), self.broken(rule)),
            Breach::Group(group) => {
                let terms = group.terms.iter().flat_map(mentions).collect_vec();
                let limit = self.limit(group.spot);
                let cause = if self.is_in_pieces(group) {
                    message!("layout-input-not-connected", limit)
                } else {
                    message!("layout-input-breaks", values = self.values(&terms), limit)
                };
                (terms, cause)
            }
        };
        // Places are not kept, so the input is read again with an eye on the last value at fault.
        let places = terms.into_iter().map(|term| self.printed_place(term));
        let watched = places
            .max_by_key(|(name, path)| (self.state.model.variables[*name].order, path.clone()));
        let mut again = Reader { watched, ..Reader::new(self.state.model, self.cursor.text) };
        again.whole_input()?;
        self.refuse_at(again.found.unwrap_or(0), cause)
    }

    /// Whether a graph is at fault as a whole, and not at one edge.
    fn is_in_pieces(&self, group: &Group) -> bool {
        let is_sparse = self
            .state
            .vertices(group)
            .is_some_and(|vertices| vertices.width() > self.state.rounds(group) as i128 + 1);
        group.demand == Demand::Connected || group.demand == Demand::Tree && is_sparse
    }

    /// Refuses a number outside its range at once, before a wrong length misleads the reader.
    pub(super) fn judge_value(
        &mut self,
        variable: VariableId,
        value: i128,
        offset: usize,
    ) -> Reading {
        if self.state.model.bounds[variable].contains(value) {
            Ok(())
        } else {
            self.judge_so_far(&[variable], offset)
        }
    }

    /// Checks the rules on these variables that need nothing more.
    pub(super) fn judge_so_far(&mut self, variables: &[VariableId], offset: usize) -> Reading {
        let has_value = |&name: &VariableId| {
            !matches!(self.state.cell(name), Cell::Pending | Cell::Number(UNSET))
        };
        let is_broken = |rule: &&Rule| {
            rule.guides.is_none()
                && rule.is_local
                && rule.variables.iter().any(|name| variables.contains(name))
                && rule.variables.iter().all(has_value)
                && !self.state.may_hold(&rule.test)
        };
        self.state
            .model
            .rules
            .iter()
            .find(is_broken)
            .map_or(Ok(()), |rule| self.refuse_at(offset, self.broken(rule)))
    }

    fn broken(&self, rule: &Rule) -> Message {
        message!(
            "layout-input-breaks",
            values = self.values(&mentions(&rule.test)),
            limit = self.limit(rule.spot)
        )
    }

    /// A limit as the file states it.
    pub(super) fn limit(&self, spot: Spot) -> Message {
        let source = &self.state.model.source;
        let statement = printable_line(&source.statement(spot.line));
        message!("layout-limit", statement, file = &source.name, line = (spot.line + 1).to_string())
    }

    fn place(&self, mention: &Expr) -> (VariableId, Path) {
        if let Expr::At(name, indices) = mention {
            return (*name, indices.iter().map_while(|index| self.state.count(index)).collect());
        }
        let name = mention.variable().unwrap_or_default();
        let path = self.state.path(&self.state.model.variables[name].axes);
        (name, path.into_iter().take_while(|&index| index != ANYWHERE).collect())
    }

    /// A length is shown at its text, which is the next variable, and a total at the start of its list.
    fn printed_place(&self, mention: &Expr) -> (VariableId, Path) {
        let variables = &self.state.model.variables;
        let (mut name, mut path) = self.place(mention);
        while let Some(total) = variables[name].total() {
            name = total.last;
        }
        name += usize::from(variables[name].role == Role::Length);
        path.truncate(variables[name].axes.len());
        (name, path)
    }

    /// `a[3] = 7, n = 5`.
    fn values(&self, mentions: &[&Expr]) -> String {
        let shown = mentions.iter().filter_map(|mention| {
            let (name, path) = self.place(mention);
            let variable = &self.state.model.variables[name];
            let own = path.iter().skip(variable.axes.len() - variable.dimensions);
            let indices: String = own.map(|index| format!("[{}]", index + 1)).collect();
            let value = match (self.state.text(mention), variable.text()) {
                (Some(text), _) => quoted(&String::from_iter(text)),
                (None, Some(_)) => {
                    quoted(&char::from_u32(self.state.number(mention)? as u32)?.to_string())
                }
                (None, None) => written(self.state.number(mention)?, &variable.kind),
            };
            Some(format!("{}{indices} = {value}", variable.name))
        });
        shown.unique().join(", ")
    }
}
