//! Rebuilds an input as near to an edited one as the limits allow.
//!
//! An edit only changes values. If it lowers a length, the lists that are now too long lose rounds
//! where its [`Cut`] says. Any later value that no longer fits moves to the nearest that does.

use smallvec::SmallVec;

use crate::layout::build::{Builder, Chooser};
use crate::layout::evaluate::fingerprint;
use crate::layout::interval::Interval;
use crate::layout::model::{AxisId, List, ListId, Model, Schedule, Text, Variable, VariableId};
use crate::layout::pattern::Speller;
use crate::layout::values::{Cell, Node, Path};

/// Which rounds a list loses, if it is too long.
#[derive(Default)]
pub struct Cut {
    /// `count` things from `start` on went, out of `total`. With no count, a list loses its end.
    pub start: usize,
    pub count: usize,
    pub total: usize,
    /// The rounds that stay: of the edges on this axis, and of any list with one for each vertex.
    pub edges: Option<(AxisId, Vec<usize>)>,
    pub vertices: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Kept {
    AllBut { start: usize, count: usize },
    Edges,
    Vertices,
}

pub struct Replay<'a> {
    model: &'a Model,
    old: Vec<Node>,
    cut: Cut,
    /// For each axis: the position in the old input, and which of its rounds stay.
    position: SmallVec<[usize; 8]>,
    kept: SmallVec<[Kept; 8]>,
}

impl Cut {
    /// Where a list of `length` loses `surplus` rounds. The `n - 1` parents of `n` vertices line up
    /// with them at the end, and `2 * n` values are spread evenly.
    fn start_in(&self, length: usize, surplus: usize) -> usize {
        let start = match self.count {
            0 => length,
            _ if length.abs_diff(self.total) <= 1 => {
                (self.start + length).saturating_sub(self.total.max(length))
            }
            _ => (self.start as u128 * length as u128 / self.total as u128) as usize,
        };
        start.min(length - surplus)
    }
}

impl<'a> Replay<'a> {
    pub fn new(model: &'a Model, old: Vec<Node>, cut: Cut) -> Self {
        let all = Kept::AllBut { start: 0, count: 0 };
        Self {
            model,
            old,
            cut,
            position: SmallVec::from_elem(0, model.axes.len()),
            kept: SmallVec::from_elem(all, model.axes.len()),
        }
    }

    fn cell(&self, variable: VariableId) -> Cell<'_> {
        self.old[variable]
            .cell(self.model.variables[variable].axes.iter().map(|&axis| self.position[axis]))
    }

    fn old_list(&self, member: VariableId, list: ListId) -> Option<&Node> {
        let outer = &self.model.variables[member].axes[..self.model.depth(list)];
        self.old[member].get(&outer.iter().map(|&axis| self.position[axis]).collect::<Path>())
    }
}

impl Chooser for Replay<'_> {
    fn number(
        &mut self,
        builder: &mut Builder,
        variable: VariableId,
        range: Interval,
    ) -> Option<i128> {
        let old = if let Cell::Number(old) = self.cell(variable) { old } else { 0 };
        builder.nearest(variable, range, old, old < 0)
    }

    fn text(
        &mut self,
        builder: &Builder,
        variable: VariableId,
        text: &Text,
        length: Option<usize>,
    ) -> Option<Vec<char>> {
        let counts = builder.state.counts(text)?;
        let mut characters =
            if let Cell::Text(old) = self.cell(variable) { old.to_vec() } else { Vec::new() };
        if let Some(Cell::Bag(bag)) =
            self.model.schedules[variable].source.map(|bag| builder.state.cell(bag))
        {
            let is_there = bag.binary_search(&fingerprint(&characters)).is_ok();
            return match builder.failures as usize {
                0 if is_there => Some(characters),
                failures => builder.text_from_source(variable, |count| failures % count.max(1)),
            };
        }
        let length = length.or_else(|| builder.state.count(text.fixed_length.as_ref()?));
        if let Some(surplus) = length.and_then(|length| characters.len().checked_sub(length)) {
            let start = self.cut.start_in(characters.len(), surplus);
            characters.drain(start..start + surplus);
        }
        let fits = length.is_none_or(|length| length == characters.len())
            && text.pattern.matches(&characters, &counts);
        if fits {
            Some(characters)
        } else {
            text.pattern.spell(&counts, length, builder.room, &mut Plainest)
        }
    }

    fn enter(&mut self, _: &mut Builder, id: ListId, length: usize) -> bool {
        let list = &self.model.lists[id];
        let old =
            list.members.first().and_then(|&member| self.old_list(member, id)).map_or(0, Node::len);
        let count = old.saturating_sub(length);
        self.kept[list.axis] = match &self.cut.edges {
            Some((axis, edges)) if count > 0 && *axis == list.axis && edges.len() == length => {
                Kept::Edges
            }
            Some(_) if count > 0 && self.cut.vertices.len() == length => Kept::Vertices,
            _ => Kept::AllBut { start: self.cut.start_in(old, count), count },
        };
        false
    }

    /// A word that must come from a list tries the first few of them.
    fn tries(&self, _: usize) -> u32 {
        let is_from_list = |(variable, schedule): (&Variable, &Schedule)| {
            variable.text().is_some() && schedule.source.is_some()
        };
        if self.model.variables.iter().zip(&self.model.schedules).any(is_from_list) { 8 } else { 1 }
    }

    fn begin_round(&mut self, list: &List, round: usize) {
        self.position[list.axis] = match (self.kept[list.axis], &self.cut.edges) {
            (Kept::AllBut { start, count }, _) if round >= start => round + count,
            (Kept::Edges, Some((_, edges))) => edges[round],
            (Kept::Vertices, _) => self.cut.vertices[round],
            _ => round,
        };
    }
}

pub struct Plainest;

impl Speller for Plainest {
    fn pick(&mut self, _: usize) -> usize {
        0
    }
}
