//! Steps that lower a length: they drop cases, rows, columns, characters and runs of elements.

use itertools::Itertools;

use super::replay::Cut;
use super::{Shrinker, Steps};
use crate::layout::expr::Expr;
use crate::layout::model::{Demand, VariableId};
use crate::layout::values::{ABSENT, Node, Path};

/// What else changes when a run is deleted.
#[derive(Clone, Copy, PartialEq)]
enum Repair {
    Nothing,
    /// Indices that point past the run move down with what they point at.
    Shift,
    /// A neighbour takes its value too: for bugs that need a sum.
    Merge,
    /// The rest become as large as can be: for overflows.
    Raise,
}

impl<'a> Shrinker<'a> {
    pub(super) fn deletions(self) -> Steps<'a> {
        self.deleting(usize::MAX, &[Repair::Shift, Repair::Nothing])
    }

    pub(super) fn merges(self) -> Steps<'a> {
        self.deleting(1, &[Repair::Merge, Repair::Raise])
    }

    /// Each run of at most `longest`, at each place of each length, with each repair.
    fn deleting(self, longest: usize, repairs: &'static [Repair]) -> Steps<'a> {
        let sizes = self.model.size_variables().filter(move |&size| {
            self.model.is_length(size) && self.model.variables[size].total().is_none()
        });
        Box::new(sizes.flat_map(move |size| {
            let least = usize::try_from(self.model.bounds[size].low).unwrap_or(0);
            let has_pointers = !self.pointers(size).is_empty();
            let repairs =
                repairs.iter().filter(move |&&repair| repair != Repair::Shift || has_pointers);
            let places = self
                .places(size)
                .into_iter()
                .filter_map(|(path, total)| Some((path, u32::try_from(total).ok()? as usize)));
            places.flat_map(move |(path, total)| {
                let runs = self.runs(total, total.saturating_sub(least).min(longest));
                runs.cartesian_product(repairs.clone()).map(move |((start, count), &repair)| {
                    let path = path.clone();
                    let cut = Cut { start, count, total, ..Cut::default() };
                    self.step(move |values| {
                        self.delete(values, size, &path, &cut, repair).map(|()| cut)
                    })
                })
            })
        }))
    }

    fn delete(
        self,
        values: &mut [Node],
        size: VariableId,
        path: &Path,
        cut: &Cut,
        repair: Repair,
    ) -> Option<()> {
        let model = self.model;
        values[size].set(path, (cut.total - cut.count) as i128);
        let is_along = |name: &VariableId| {
            let variable = &model.variables[*name];
            variable.is_printed_number()
                && !variable.is_size
                && variable.axes.starts_with(&model.variables[size].axes)
                && model.axes[model.lists[variable.list()].axis].length.variables().contains(&size)
        };
        let columns = (0..model.variables.len()).filter(is_along).collect_vec();
        match repair {
            Repair::Nothing => {}
            Repair::Shift => self
                .pointers(size)
                .into_iter()
                .for_each(|pointer| self.shift(values, pointer, size, path, cut)),
            _ if columns.is_empty() => return None,
            Repair::Raise => {
                for column in columns {
                    self.numbers_beside(values, column, size, path, |number| {
                        *number = model.bounds[column].high
                    });
                }
            }
            Repair::Merge => {
                for column in columns {
                    values[column].get_mut(path)?.leaves_mut(&mut |leaf| merge(leaf, cut.start));
                }
            }
        }
        Some(())
    }

    fn shift(
        self,
        values: &mut [Node],
        pointer: VariableId,
        size: VariableId,
        path: &Path,
        cut: &Cut,
    ) {
        let is_distinct =
            self.model.groups.iter().any(|group| {
                group.demand == Demand::Distinct && group.terms == [Expr::Value(pointer)]
            });
        if is_distinct
            && let Some(Node::Numbers(order)) = values[pointer].get_mut(path)
            && order.len() == cut.total
        {
            return close_gaps(order, cut);
        }
        // Indices count from 1, unless they can be 0.
        let start = cut.start as i128 + i128::from(self.model.bounds[pointer].low > 0);
        let last_gone = start + cut.count as i128 - 1;
        self.numbers_beside(values, pointer, size, path, |index| {
            if *index >= start {
                *index = last_gone.max(*index) - cut.count as i128;
            }
        });
    }

    /// The numbers that a length bounds from above, and so may be indices into its lists.
    pub(super) fn pointers(self, size: VariableId) -> Vec<VariableId> {
        let model = self.model;
        let mut bounding = vec![size];
        let stated = model.rules.iter().filter(|rule| rule.guides.is_none() && rule.is_local);
        let orderings = stated.flat_map(|rule| rule.test.orderings()).collect_vec();
        let mut next = 0;
        while let Some(&above) = bounding.get(next) {
            next += 1;
            for (low, high, _) in &orderings {
                let counted = high
                    .positions()
                    .into_iter()
                    .flat_map(|axis| model.axes[axis].length.variables());
                if let Some(below) = low.variable()
                    && model.variables[below].is_printed_number()
                    && !model.variables[below].is_size
                    && !bounding.contains(&below)
                    && counted.chain(high.variables()).contains(&above)
                {
                    bounding.push(below);
                }
            }
        }
        bounding.split_off(1)
    }
}

/// Keeps a permutation one: each value falls by the number of deleted values below it.
fn close_gaps(order: &mut [i128], cut: &Cut) {
    let gone =
        order[cut.start..cut.start + cut.count].iter().copied().sorted_unstable().collect_vec();
    for value in order {
        *value -= gone.partition_point(|gone| gone < value) as i128;
    }
}

fn merge(leaf: &mut Node, gone: usize) {
    let Node::Numbers(numbers) = leaf else { return };
    let heir = if gone == 0 { 1 } else { gone - 1 };
    if let Ok([heir, gone]) = numbers.get_disjoint_mut([heir, gone])
        && (*heir).min(*gone) != ABSENT
    {
        *heir += *gone;
    }
}
