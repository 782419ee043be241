//! What statements say of indices: a range after a limit, and that places differ.

use itertools::Itertools;

use super::Compiler;
use crate::layout::expr::{Expr, Operator};
use crate::layout::model::{Model, VariableId};
use crate::layout::syntax::{Decimal, Fault, Form, IndexRange, Parsed, Spot, Term};
use crate::message;

/// One end of the range of an index.
struct End<'a> {
    index: &'a str,
    is_lower: bool,
    value: Expr,
}

impl Compiler {
    /// The variable of `a[i] != a[j]`, which fails where `i` is `j`.
    pub(super) fn unequal_to_itself(&self, limit: &Term) -> Option<VariableId> {
        let (Form::Sign("!="), [left, right]) = (&limit.form, &limit.parts[..]) else {
            return None;
        };
        let ([i], [j]) = (&left.parts[..], &right.parts[..]) else { return None };
        let is_undeclared =
            |index: &Term| self.indices.iter().any(|(name, _)| index.name() == Some(name));
        let meets_itself = left.form == right.form
            && self.index(i)? != self.index(j)?
            && (is_undeclared(i) || is_undeclared(j));
        self.variable(left).filter(|&id| meets_itself && self.model.variables[id].axes.len() > 1)
    }

    /// Limits hold at every place, so a range after them must leave none out.
    pub(super) fn check_range(&mut self, range: &IndexRange, limits: &[Term]) -> Parsed<()> {
        if let Some(&(spot, id)) = self.unequal.iter().find(|it| it.0.line == range.spot.line) {
            return Err(self.model.unequal_places(spot, id));
        }
        let partial = || range.spot.fault(message!("layout-partial-range"));
        self.indices.clear();
        let ends: Vec<_> = range.conditions.iter().map(|it| self.end(it)).try_collect()?;
        let Some(ends) = ends.into_iter().collect::<Option<Vec<_>>>() else { return partial() };
        let limits = limits[range.limits.clone()].iter().map(|limit| self.rewritten(limit, false));
        let limits = limits.collect_vec();
        for end in &ends {
            let starts_at_zero = ends
                .iter()
                .any(|it| it.index == end.index && it.is_lower && it.value == Expr::Number(0));
            let mentions =
                |limit: &&Term| limit.all().iter().any(|it| it.name() == Some(end.index));
            let mut governed = limits.iter().filter(mentions).peekable();
            if governed.peek().is_none()
                || !governed.all(|limit| self.reaches_end(limit, end, starts_at_zero))
            {
                return partial();
            }
        }
        Ok(())
    }

    /// The name of a term that is a counter or an undeclared index.
    fn index<'a>(&self, term: &'a Term) -> Option<&'a str> {
        term.name().filter(|_| term.parts.is_empty() && self.variable(term).is_none())
    }

    fn end<'a>(&mut self, condition: &'a Term) -> Parsed<Option<End<'a>>> {
        let (gap, low, high) = match (&condition.form, &condition.parts[..]) {
            (Form::Sign("<="), [low, high]) => (0, low, high),
            (Form::Sign("<"), [low, high]) => (1, low, high),
            _ => return Ok(None),
        };
        let (index, is_lower, bound, step) = match (self.index(low), self.index(high)) {
            (None, Some(index)) => (index, true, low, gap),
            (Some(index), None) => (index, false, high, -gap),
            _ => return Ok(None),
        };
        Ok(Some(End { index, is_lower, value: self.whole(bound)?.with(Operator::Add, step) }))
    }

    /// Whether, at this end of its range, an index reaches that end of a list in the limit.
    fn reaches_end(&self, limit: &Term, end: &End, starts_at_zero: bool) -> bool {
        let terms = limit.all();
        // Where the index is no more than a subscript, it makes no odds how places are numbered.
        let subscripts = terms.iter().filter(|term| term.name().is_some()).flat_map(|it| &it.parts);
        let is_subscript = subscripts.filter(|it| shift(it, end.index).is_some()).count()
            == terms.iter().filter(|term| term.name() == Some(end.index)).count();
        terms.iter().any(|term| {
            let Some(id) = self.variable(term) else { return false };
            let Ok((axes, start)) = self.indexed_axes(id, term) else { return false };
            // The subscript of a text may count texts or characters.
            let is_text = self.model.variables[id].text().is_some();
            let starts = (start - usize::from(is_text)).max(1)..=start;
            starts.flat_map(|start| (start..).zip(&term.parts)).any(|(depth, index)| {
                let Some(shift) = shift(index, end.index) else { return false };
                let first = match starts_at_zero && is_subscript {
                    true => Expr::Number(0),
                    false => self.first_index(id, depth),
                };
                let length = self.model.axes[axes[depth]].length.clone();
                let last = length.with(Operator::Add, &first).with(Operator::Subtract, 1);
                end.value.clone().with(Operator::Add, shift)
                    == if end.is_lower { first } else { last }
            })
        })
    }
}

impl Model {
    /// Only an input without the variable keeps `a[i] != a[j]`. The limit is refused if there is
    /// none, and otherwise gets a note.
    pub(super) fn doubt_unequal_places(&self, spot: Spot, id: VariableId) -> Parsed<Fault> {
        let variable = &self.variables[id];
        let mut axes = variable.axes.iter().chain(variable.text().map(|text| &text.characters));
        let may_be_absent = variable.form.is_some()
            || axes.any(|&axis| self.range(&self.axes[axis].length).low < 1);
        let fault = self.unequal_places(spot, id);
        if may_be_absent { Ok(fault) } else { Err(fault) }
    }

    fn unequal_places(&self, spot: Spot, id: VariableId) -> Fault {
        Fault { spot, cause: message!("layout-unequal-places", name = &self.variables[id].name) }
    }
}

/// The `1` of `i + 1`.
fn shift(term: &Term, index: &str) -> Option<i128> {
    match (&term.form, &term.parts[..]) {
        (Form::Name(name), []) if name == index => Some(0),
        (Form::Sign(sign @ ("+" | "-")), [name, step]) if name.name() == Some(index) => {
            let Form::Number(Decimal { units, decimals: 0 }) = step.form else { return None };
            Some(if *sign == "+" { units } else { -units })
        }
        _ => None,
    }
}
