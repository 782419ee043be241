//! Each limit becomes a rule, which holds value by value, or a group, which holds for a whole list.

use itertools::Itertools;

use super::Compiler;
use super::resolve::Type;
use super::totals::Span;
use crate::layout::expr::{Expr, Operator};
use crate::layout::model::{Demand, Group, VariableId};
use crate::layout::syntax::{Form, Parsed, Spot, Term};
use crate::message;

impl Compiler {
    pub(super) fn limit(&mut self, written: &Term) -> Parsed<()> {
        if self.names.spent.contains(&written.spot) {
            return Ok(());
        }
        let limit = self.unsubscripted(written);
        self.indices.clear();
        self.unindexed.clear();
        self.bind_indices(&limit)?;
        self.unequal.extend(self.unequal_to_itself(&limit).map(|id| (limit.spot, id)));
        match &limit.form {
            Form::Call(test) if test != "prime" => self.group(test, &limit),
            _ => self.rule(&limit),
        }
    }

    fn rule(&mut self, limit: &Term) -> Parsed<()> {
        let test = self.whole(limit)?;
        self.check_pairing(0)?;
        let Some((variable, demand, is_strict)) = self.as_sorting(&test) else {
            self.model.add_rule(limit.spot, test, None);
            return Ok(());
        };
        for demand in [demand].into_iter().chain(is_strict.then_some(Demand::Distinct)) {
            let depth = self.model.variables[variable].axes.len() - 1;
            self.add_group(limit.spot, demand, vec![Expr::Value(variable)], variable, depth);
        }
        Ok(())
    }

    /// Sees that `a[i] < a[i + 1]` sorts `a`, which is easier met all at once.
    fn as_sorting(&self, test: &Expr) -> Option<(VariableId, Demand, bool)> {
        let [(low, high, gap)] = test.orderings()[..] else { return None };
        let [id] = test.variables()[..] else { return None };
        let (&axis, outer) = self.model.variables[id].axes.split_last()?;
        let step = |side: &Expr| match side {
            Expr::Value(_) => Some(0),
            Expr::At(_, indices) if indices.len() == outer.len() + 1 => {
                let is_in_place =
                    outer.iter().zip(indices).all(|(&axis, index)| *index == Expr::Position(axis));
                let (inner, step) = indices[outer.len()].offset();
                (is_in_place && *inner == Expr::Position(axis)).then_some(step)
            }
            _ => None,
        };
        match (step(low)?, step(high)?) {
            _ if self.model.variables[id].text().is_some() => None,
            (0, 1) | (-1, 0) => Some((id, Demand::Ascending, gap == 1)),
            (1, 0) | (0, -1) => Some((id, Demand::Descending, gap == 1)),
            _ => None,
        }
    }

    fn group(&mut self, test: &str, limit: &Term) -> Parsed<()> {
        let demand = match (test, &limit.parts[..]) {
            ("distinct", _) => Demand::Distinct,
            ("sorted", _) => Demand::Ascending,
            ("tree", [_, _]) => Demand::Tree,
            ("connected", [_, _]) => Demand::Connected,
            ("simple", [_, _]) => Demand::Simple,
            ("subset", [part, all]) => return self.subset(limit.spot, part, all),
            _ => {
                return limit
                    .spot
                    .fault(message!("layout-usage", example = format!("{test}(u, v)")));
            }
        };
        let is_graph = !matches!(demand, Demand::Distinct | Demand::Ascending);
        let Span { terms, last, depth } = self.span(&limit.parts)?;
        if depth == 0 && !is_graph && terms.len() > 1 {
            return self.plain_group(demand, limit);
        }
        let is_last = terms
            .iter()
            .flat_map(|term| term.0.variables())
            .all(|name| self.model.rank(name) <= self.model.rank(last));
        if depth == 0 || !is_last {
            return limit.spot.fault(message!("layout-needs-list"));
        }
        if is_graph && terms.iter().any(|term| term.1 != Type::Number(0)) {
            return limit.spot.fault(message!("layout-expected-whole"));
        }
        self.add_group(
            limit.spot,
            demand,
            terms.into_iter().map(|term| term.0).collect(),
            last,
            depth,
        );
        Ok(())
    }

    /// On plain values, `distinct` and `sorted` compare them with each other.
    fn plain_group(&mut self, demand: Demand, limit: &Term) -> Parsed<()> {
        const MOST_VALUES: usize = 20;
        if limit.parts.len() > MOST_VALUES {
            return limit.spot.fault(message!("layout-too-many-names", most = MOST_VALUES));
        }
        let operator =
            if demand == Demand::Distinct { Operator::Unequal } else { Operator::AtMost };
        for [a, b] in limit.parts.iter().array_combinations() {
            let test = self.compare(operator, a, b)?.0;
            self.model.add_rule(limit.spot, test, None);
        }
        Ok(())
    }

    fn subset(&mut self, spot: Spot, part: &Term, all: &Term) -> Parsed<()> {
        let Span { mut terms, last, depth } = self.listed(part)?;
        let span = self.listed(all)?;
        let (term, bag) = self.bag(terms.swap_remove(0), span, all)?;
        if !self.model.variables[last].axes[..depth].starts_with(&self.model.variables[bag].axes) {
            return spot.fault(message!("layout-total-too-early"));
        }
        self.add_group(spot, Demand::Subset(bag), vec![term], last, depth);
        Ok(())
    }

    fn add_group(
        &mut self,
        spot: Spot,
        demand: Demand,
        terms: Vec<Expr>,
        last: VariableId,
        depth: usize,
    ) {
        self.model.groups.push(Group { spot, demand, terms, last, depth, vertices: None });
    }
}
