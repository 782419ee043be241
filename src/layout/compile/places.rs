//! Names with their indices: which axis each index is for, and which indices mean "every place".

use itertools::Itertools;

use super::resolve::{Type, Typed, whole};
use super::{Compiler, Meaning};
use crate::layout::expr::{Expr, Operator};
use crate::layout::model::{AxisId, Kind, VariableId};
use crate::layout::syntax::{Decimal, Form, Parsed, Term};
use crate::message;

impl Compiler {
    /// Reads `A_i` as `A`, unless the limit tells places apart, as `A_i < A_{i+1}` does.
    pub(super) fn unsubscripted(&self, limit: &Term) -> Term {
        let subscripts: Vec<_> =
            limit.all().into_iter().filter_map(|term| self.subscripts(term)).collect();
        let letters = |indices: &[Term]| {
            indices.iter().map(|index| index.name().map(str::to_owned)).collect_vec()
        };
        let is_free = |letter: &Option<String>| {
            letter.as_ref().is_some_and(|letter| match self.meanings.get(letter) {
                Some(meaning) => matches!(meaning, Meaning::Counter(_)),
                None => !has_bare(limit, letter),
            })
        };
        let means_every = subscripts.iter().all(|(stem, indices)| {
            let others = subscripts.iter().filter(|(other, _)| other == stem);
            letters(indices).iter().all(is_free)
                && others.map(|(_, indices)| letters(indices)).all_equal()
        });
        self.rewritten(limit, means_every)
    }

    pub(super) fn rewritten(&self, term: &Term, drops_subscripts: bool) -> Term {
        let (form, parts) = match self.subscripts(term) {
            Some((stem, _)) if drops_subscripts => (Form::Name(stem), Vec::new()),
            Some((stem, indices)) => (Form::Name(stem), indices),
            None => (term.form.clone(), term.parts.clone()),
        };
        Term {
            spot: term.spot,
            form,
            parts: parts.iter().map(|part| self.rewritten(part, drops_subscripts)).collect(),
        }
    }

    fn subscripts(&self, term: &Term) -> Option<(String, Vec<Term>)> {
        let name = term.name()?;
        let (stem, subscript) = self.names.split(name);
        let index = |form| Term { spot: term.spot, form, parts: Vec::new() };
        let indices = match subscript.parse() {
            _ if stem == name => return None,
            _ if subscript.is_empty() => term.parts.clone(),
            _ if !term.parts.is_empty() => return None,
            Ok(units @ ..=0xffff_ffff) => vec![index(Form::Number(Decimal { units, decimals: 0 }))],
            _ if subscript.chars().count() > 2 => return None,
            _ => subscript.chars().map(|letter| index(Form::Name(letter.into()))).collect(),
        };
        Some((stem.to_owned(), indices))
    }

    pub(super) fn variable(&self, term: &Term) -> Option<VariableId> {
        if let Meaning::Variable(variable) = self.meanings.get(term.name()?)? {
            Some(*variable)
        } else {
            None
        }
    }

    /// A variable's axes, with that of its characters, and the first that the term gives an index for.
    /// Indices go to its own brackets and characters, and any more to the repeats around it.
    pub(super) fn indexed_axes(&self, id: VariableId, term: &Term) -> Parsed<(Vec<AxisId>, usize)> {
        let variable = &self.model.variables[id];
        let axes = variable
            .axes
            .iter()
            .copied()
            .chain(variable.text().map(|text| text.characters))
            .collect_vec();
        match axes.len().checked_sub(term.parts.len()) {
            Some(latest @ 1..) => Ok((axes, latest.min(variable.axes.len() - variable.dimensions))),
            _ => term.spot.fault(message!("layout-too-many-indices", name = &variable.name)),
        }
    }

    /// The index of the first place on a variable's axis: 1, or where the counter starts.
    pub(super) fn first_index(&self, variable: VariableId, depth: usize) -> Expr {
        let list = self.model.variables[variable].lists.get(depth);
        list.and_then(|&list| self.model.lists[list].first.clone()).unwrap_or(Expr::Number(1))
    }

    /// Gives each undeclared index of a limit the axis on which it is first used.
    pub(super) fn bind_indices(&mut self, limit: &Term) -> Parsed<()> {
        for term in limit.all() {
            let Some(variable) = self.variable(term) else { continue };
            let (axes, start) = self.indexed_axes(variable, term)?;
            for (depth, index) in (start..).zip(&term.parts) {
                for name in outermost_names(index) {
                    if self.meanings.contains_key(name)
                        || self.indices.iter().any(|(bound, _)| bound == name)
                    {
                        continue;
                    }
                    if self.names.known.iter().any(|known| known.eq_ignore_ascii_case(name))
                        && !["i", "j", "k"].contains(&name)
                    {
                        continue;
                    }
                    let mut axis = axes[depth];
                    if self.indices.iter().any(|(_, value)| value.positions().contains(&axis)) {
                        axis = self
                            .model
                            .new_axis(axes[depth - 1], self.model.axes[axis].length.clone());
                    }
                    let value =
                        Expr::Position(axis).with(Operator::Add, self.first_index(variable, depth));
                    self.indices.push((name.to_owned(), value));
                }
            }
        }
        Ok(())
    }

    pub(super) fn place(&mut self, term: &Term) -> Parsed<Typed> {
        let name = term.name().unwrap_or_default();
        let index = self.indices.iter().find(|(index, _)| index == name);
        let id = match self
            .meanings
            .get(name)
            .cloned()
            .or(index.map(|(_, value)| Meaning::Counter(value.clone())))
        {
            Some(Meaning::Variable(id)) => id,
            Some(Meaning::Counter(value)) if term.parts.is_empty() => return Ok(whole(value)),
            Some(_) => return term.spot.fault(message!("layout-too-many-indices", name)),
            None if ["false", "true"].contains(&name) => {
                return Ok(whole(Expr::Number((name == "true").into())));
            }
            None => return Err(self.names.unknown(term)),
        };
        let (axes, start) = self.indexed_axes(id, term)?;
        let end = start + term.parts.len();
        let depth = self.model.variables[id].axes.len();
        let here = axes[..depth.max(end)].iter().map(|&axis| Expr::Position(axis)).collect_vec();
        let mut indices = here.clone();
        for (depth, index) in (start..).zip(&term.parts) {
            indices[depth] =
                self.whole(index)?.with(Operator::Subtract, self.first_index(id, depth));
            if matches!(indices[depth], Expr::Number(..0)) {
                return index.spot.fault(message!("layout-index-from-one"));
            }
        }
        let deepest_bare = if end < depth { depth - 1 } else { start - 1 };
        self.unindexed.push((axes[deepest_bare], id, term.spot));
        let kind = match self.model.variables[id].kind {
            _ if end > depth => Type::Character,
            Kind::Number(decimals) => Type::Number(decimals),
            Kind::Text(_) => Type::Text,
            Kind::Boolean | Kind::Bag => Type::Number(0),
        };
        let is_here = indices == here && kind != Type::Character;
        Ok(Typed(if is_here { Expr::Value(id) } else { Expr::At(id, indices) }, kind))
    }

    /// `len(x)`: of a text, else of an array, else of the repeat around it. `a.length` prefers the array.
    pub(super) fn length_of(&mut self, term: &Term, prefers_array: bool) -> Parsed<Typed> {
        let Some(id) = self.variable(term) else { return Err(self.names.unknown(term)) };
        let variable = &self.model.variables[id];
        let unindexed = variable.dimensions.saturating_sub(term.parts.len());
        let text =
            variable.text().filter(|_| !prefers_array || unindexed == 0).map(|text| text.length);
        let depth = variable.axes.len() - unindexed.max(1);
        let is_single = depth == 0 || variable.dimensions > 0 && unindexed == 0;
        let axis = variable.axes[depth];
        match text {
            Some(length) => match self.place(term)? {
                Typed(Expr::At(_, indices), Type::Text) => Ok(whole(Expr::At(length, indices))),
                Typed(_, Type::Text) => Ok(whole(Expr::Value(length))),
                // `row[i]` of a repeat's rows, as statements write it.
                _ if term
                    .parts
                    .iter()
                    .all(|index| self.variable(index).is_none() && index.name().is_some()) =>
                {
                    Ok(whole(Expr::Value(length)))
                }
                _ => term.spot.fault(message!("layout-no-length")),
            },
            None if is_single => term.spot.fault(message!("layout-no-length")),
            None => Ok(whole(self.model.axes[axis].length.clone())),
        }
    }

    /// Refuses a limit whose bare names run along lists that do not pair up.
    pub(super) fn check_pairing(&self, from: usize) -> Parsed<()> {
        let holds = |inner: AxisId, outer| self.model.axes[inner].path.contains(&outer);
        for (index, &(axis, variable, spot)) in self.unindexed.iter().enumerate().skip(from) {
            let apart = self.unindexed[from..index]
                .iter()
                .find(|(other, ..)| !holds(axis, *other) && !holds(*other, axis));
            if let Some(&(_, other, _)) = apart {
                let [first, second] =
                    [other, variable].map(|name| &self.model.variables[name].name);
                return spot.fault(message!("layout-unpaired", first, second));
            }
        }
        Ok(())
    }
}

/// Whether a name stands in a term other than as a subscript.
fn has_bare(term: &Term, name: &str) -> bool {
    let is_subscripted = term.name().is_some_and(|name| name.ends_with('_'));
    term.name() == Some(name)
        || !is_subscripted && term.parts.iter().any(|part| has_bare(part, name))
}

/// The names in an index, but not those in their own indices.
fn outermost_names(index: &Term) -> Vec<&str> {
    index
        .name()
        .map_or_else(|| index.parts.iter().flat_map(outermost_names).collect(), |name| vec![name])
}
