//! Fills in an input from first value to last, so that it keeps the limits.
//!
//! For each value the builder works out what the limits still allow, and a [`Chooser`] picks from
//! that. Drawing picks at random, listing the smallest inputs picks in order, and shrinking picks
//! what is nearest to an old input.

mod mend;
mod rounds;
mod solve;
mod sort;
mod sums;
mod text;

use smallvec::SmallVec;

use super::interval::Interval;
use super::model::{Demand, FormId, Group, List, ListId, Model, Part, Text, VariableId};
use super::state::State;
use super::syntax::Spot;
use super::tally::Tally;
use super::values::UNSET;
use sums::Ledger;

/// The work that any input may take, and what each of its values adds to that.
const FREE_WORK: u64 = 100_000;
const WORK_A_VALUE: u64 = 100;

pub trait Chooser {
    /// A value that [`Builder::allows`], from within `range`.
    fn number(
        &mut self,
        builder: &mut Builder,
        variable: VariableId,
        range: Interval,
    ) -> Option<i128>;

    /// A text for the variable's pattern, of this length if possible.
    fn text(
        &mut self,
        builder: &Builder,
        variable: VariableId,
        text: &Text,
        length: Option<usize>,
    ) -> Option<Vec<char>>;

    /// Called as a list starts. It may fill all the rounds at once, and says whether it did.
    fn enter(&mut self, _builder: &mut Builder, _list: ListId, _length: usize) -> bool {
        false
    }

    /// Called as a round starts.
    fn begin_round(&mut self, _list: &List, _round: usize) {}

    /// How often a round may be tried.
    fn tries(&self, _round: usize) -> u32 {
        1
    }

    /// One of `0..count`, for a choice that only mends an input.
    fn chance(&mut self, _count: usize) -> usize {
        0
    }

    /// How much of its even share of a sum the next round should take, in 256ths.
    fn appetite(&mut self) -> Option<i128> {
        None
    }
}

pub struct Builder<'a> {
    pub state: State<'a>,
    /// What each variable may be in this input, and what it may be in the present list.
    pub base: Vec<Interval>,
    pub steady: Vec<Interval>,
    /// The present length of each axis.
    pub lengths: SmallVec<[usize; 8]>,
    ledgers: SmallVec<[Ledger; 1]>,
    tallies: Vec<Tally>,
    /// How many values there are so far, and may be.
    pub used: usize,
    pub room: usize,
    most_used: usize,
    /// How often the present round has failed, and how often all those around it have too.
    pub failures: u32,
    pub all_failures: u32,
    /// The limit that was last in the way.
    pub blamed: Option<Spot>,
}

impl<'a> Builder<'a> {
    pub fn new(model: &'a Model, room: usize) -> Self {
        Self {
            state: State::new(model),
            base: model.bounds.clone(),
            steady: model.bounds.clone(),
            lengths: SmallVec::from_elem(1, model.axes.len()),
            ledgers: SmallVec::new(),
            tallies: model.groups.iter().map(|_| Tally::default()).collect(),
            used: 0,
            room,
            most_used: 0,
            failures: 0,
            all_failures: 0,
            blamed: None,
        }
    }

    /// Fills in the whole input, checks it from scratch, and prints it.
    pub fn build(&mut self, chooser: &mut impl Chooser) -> Option<String> {
        self.state.bounds.clone_from(&self.base);
        self.steady.clone_from(&self.base);
        self.parts(&self.state.model.lists[0].body, chooser)?;
        let text = self.state.print()?;
        let verdict = self
            .state
            .check_form()
            .and_then(|()| self.state.check().map_err(|breach| breach.spot()));
        verdict.map_or_else(|spot| self.blame(spot), |()| Some(text))
    }

    pub fn blame<T>(&mut self, spot: Spot) -> Option<T> {
        self.blamed = Some(spot);
        None
    }

    fn is_exhausted(&mut self) -> bool {
        self.most_used = self.most_used.max(self.used);
        self.state.work > FREE_WORK + WORK_A_VALUE * self.most_used as u64
    }

    fn parts(&mut self, parts: &[Part], chooser: &mut impl Chooser) -> Option<()> {
        for part in parts {
            match part {
                Part::Value(id, _) | Part::Hidden(id) => {
                    let variable = &self.state.model.variables[*id];
                    match variable.text() {
                        Some(text) => self.text(*id, text, chooser)?,
                        None => drop(self.number(*id, chooser)?),
                    }
                    self.used += usize::from(variable.is_printed_number());
                    self.finish_totals(&variable.totals, chooser)?;
                }
                Part::List(list) => self.list(*list, chooser)?,
                Part::Either(selector, forms) => self.either(*selector, forms, chooser)?,
                _ => {}
            }
        }
        Some(())
    }

    fn number(&mut self, variable: VariableId, chooser: &mut impl Chooser) -> Option<i128> {
        self.state.put(variable, UNSET);
        let range = self.range(variable);
        let value = if range.is_empty() { None } else { chooser.number(self, variable, range) };
        self.release(variable);
        self.state.put(variable, value?);
        value
    }

    /// Takes the chosen form or, if that cannot be met, the next that can.
    fn either(
        &mut self,
        selector: VariableId,
        forms: &[FormId],
        chooser: &mut impl Chooser,
    ) -> Option<()> {
        let chosen = self.number(selector, chooser)? as usize;
        let position = self.state.position.clone();
        let (used, ledgers) = (self.used, self.ledgers.len());
        for taken in (chosen..forms.len()).chain(0..chosen) {
            self.used = used + 1;
            self.state.select(selector, forms, taken);
            if self.parts(&self.state.model.forms[forms[taken]].body, chooser).is_some() {
                return Some(());
            }
            self.state.position.clone_from(&position);
            self.ledgers.truncate(ledgers);
            forms.iter().for_each(|&form| self.state.undo_form(selector, form));
        }
        None
    }
}

pub fn is_sorting(group: &Group) -> bool {
    matches!(group.demand, Demand::Ascending | Demand::Descending)
}
