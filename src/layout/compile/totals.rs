//! `sum`, `count`, `in` and the like: what they span, and the variables that hold their values.

use super::Compiler;
use super::resolve::{Type, Typed, whole};
use crate::layout::expr::{Expr, Operator, Unary};
use crate::layout::model::{Fold, Kind, Role, Total, VariableId};
use crate::layout::syntax::{Parsed, Term};
use crate::message;

/// Terms that run along a list: the axes of `last`, from `depth` on.
pub struct Span {
    pub terms: Vec<Typed>,
    pub last: VariableId,
    pub depth: usize,
}

impl Compiler {
    /// Terms span their array, or else the innermost repeat around them. `g[i]` spans one row.
    /// A depth of 0 means that they are plain values.
    pub(super) fn span(&mut self, operands: &[Term]) -> Parsed<Span> {
        let mark = self.unindexed.len();
        let terms =
            operands.iter().map(|operand| self.resolve(operand)).collect::<Parsed<Vec<_>>>()?;
        self.check_pairing(mark)?;
        self.unindexed.truncate(mark);
        let model = &self.model;
        let named = terms.iter().flat_map(|term| term.0.variables());
        let last = named.max_by_key(|&name| (model.variables[name].axes.len(), model.rank(name)));
        let is_inside = |last: &VariableId| {
            let axes = &model.variables[*last].axes;
            terms.iter().all(|term| {
                term.0.is_local() && model.axes_of(&term.0).iter().all(|axis| axes.contains(axis))
            })
        };
        let Some(last) = last.filter(is_inside) else {
            return operands[0].spot.fault(message!("layout-needs-list"));
        };
        let variable = &model.variables[last];
        let indexed =
            operands.iter().filter(|operand| operand.name().is_some()).map(|name| name.parts.len());
        let indexed = indexed.max().filter(|&indexed| indexed < variable.dimensions).unwrap_or(0);
        Ok(Span { terms, last, depth: variable.axes.len() - variable.dimensions.max(1) + indexed })
    }

    /// As [`span`](Self::span), for one term that must be in a list.
    pub(super) fn listed(&mut self, operand: &Term) -> Parsed<Span> {
        let span = self.span(std::slice::from_ref(operand))?;
        if span.depth == 0 { operand.spot.fault(message!("layout-needs-list")) } else { Ok(span) }
    }

    pub(super) fn fold(&mut self, function: &str, operand: &Term) -> Parsed<Typed> {
        let span = self.listed(operand)?;
        let kind @ Type::Number(decimals) = span.terms[0].1 else {
            return operand.spot.fault(message!("layout-expected-number"));
        };
        let fold = match function {
            "sum" => Fold::Sum,
            "min" => Fold::Least,
            _ => Fold::Greatest,
        };
        Ok(Typed(
            Expr::Value(self.total(function, fold, Kind::Number(decimals), &span, operand)?),
            kind,
        ))
    }

    pub(super) fn count(&mut self, operand: &Term, wanted: &Term) -> Parsed<Typed> {
        let value = self.resolve(wanted)?;
        let text =
            self.variable(operand).filter(|&name| self.model.variables[name].text().is_some());
        let (fold, span) = if let Some((text, character)) = text.zip(self.character(value.clone()))
        {
            let bare = Term { parts: Vec::new(), ..operand.clone() };
            let mut span = self.span(&[bare])?;
            if operand
                .parts
                .iter()
                .any(|index| index.name().is_none() || self.variable(index).is_some())
            {
                return operand.spot.fault(message!("layout-needs-list"));
            }
            // `count(row[i], "S")` is for one text at a time.
            if span.depth == 0 || !operand.parts.is_empty() {
                span.depth = self.model.variables[text].axes.len();
            }
            (Fold::CountCharacters(character), span)
        } else {
            let mut span = self.listed(operand)?;
            let ([term, value], kind) = self.alike([span.terms[0].clone(), value], wanted)?;
            span.terms[0] = Typed(term, kind);
            (Fold::Count(value), span)
        };
        Ok(whole(Expr::Value(self.total("count", fold, Kind::Number(0), &span, operand)?)))
    }

    pub(super) fn member(&mut self, member: &Term, array: &Term) -> Parsed<Typed> {
        let value = self.resolve(member)?;
        let span = self.listed(array)?;
        let outer = &self.model.variables[span.last].axes[..span.depth];
        let is_single = self.model.axes_of(&value.0).iter().all(|axis| outer.contains(axis));
        let is_earlier = value
            .0
            .variables()
            .iter()
            .all(|&name| self.model.rank(name) < self.model.rank(span.last));
        // A value that comes first is put into the array, as a count is.
        if is_single && is_earlier {
            return Ok(whole(Expr::Number(1).with(Operator::AtMost, self.count(array, member)?.0)));
        }
        let (value, bag) = self.bag(value, span, array)?;
        Ok(whole(value.under(Unary::Member(bag))))
    }

    /// A value, as it compares with those of an array, and the bag of those.
    pub(super) fn bag(
        &mut self,
        value: Typed,
        mut span: Span,
        array: &Term,
    ) -> Parsed<(Expr, VariableId)> {
        if let (Typed(Expr::Value(id), Type::Number(_)), Typed(_, Type::Text))
        | (Typed(_, Type::Text), Typed(Expr::Value(id), Type::Number(_))) =
            (&value, &span.terms[0])
            && let variable = &self.model.variables[*id]
            && variable.role == Role::Printed
        {
            return array.spot.fault(message!("layout-needs-pattern", name = &variable.name));
        }
        let ([value, term], kind) = self.alike([value, span.terms[0].clone()], array)?;
        span.terms[0] = Typed(term, kind);
        Ok((value, self.total("in", Fold::Bag, Kind::Bag, &span, array)?))
    }

    fn total(
        &mut self,
        function: &str,
        fold: Fold,
        kind: Kind,
        span: &Span,
        operand: &Term,
    ) -> Parsed<VariableId> {
        let model = &mut self.model;
        let last = &model.variables[span.last];
        let term = span.terms[0].0.clone();
        let mut needed = term.variables();
        let outer = &last.axes[..span.depth];
        if let Fold::Count(wanted) | Fold::CountCharacters(wanted) = &fold {
            needed.extend(wanted.variables());
            if !model.axes_of(wanted).iter().all(|axis| outer.contains(axis)) {
                return operand.spot.fault(message!("layout-total-too-early"));
            }
        }
        // It is worked out when its list ends, or else after the last value that it needs.
        let after = needed.into_iter().max_by_key(|&name| model.rank(name)).unwrap_or(span.last);
        let list = last.lists.get(span.depth).copied();
        let list =
            list.filter(|&list| model.variables[after].order <= model.lists[list].orders.end);
        if list.is_none()
            && (model.variables[after].axes != outer
                || model.variables[after].role != Role::Printed)
        {
            return operand.spot.fault(message!("layout-total-too-early"));
        }
        let name = format!("{function}({})", operand.name().unwrap_or("…"));
        let dimensions = (last.dimensions + span.depth).saturating_sub(last.axes.len());
        let (lists, order) = match list {
            Some(list) => (last.lists[..span.depth].to_vec(), model.lists[list].orders.end),
            None => (model.variables[after].lists.clone(), model.variables[after].order + 1),
        };
        let role = Role::Total(Total {
            fold,
            term,
            span: last.axes[span.depth..].to_vec(),
            last: span.last,
        });
        let total = match model.variables.iter().position(|variable| variable.role == role) {
            Some(same) => same,
            None => {
                let total = model.add_variable(&name, operand.spot, kind, role, lists, order)?;
                model.variables[total].dimensions = dimensions;
                match list {
                    Some(list) => model.lists[list].totals.push(total),
                    None => model.variables[after].totals.push(total),
                }
                total
            }
        };
        self.unindexed.push((model.variables[total].axes[span.depth - 1], span.last, operand.spot));
        Ok(total)
    }
}
