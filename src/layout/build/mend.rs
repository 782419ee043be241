//! Counts and subsets are met once a list is whole, by putting values in or taking them out.

use itertools::Itertools;
use num_integer::Integer;

use super::{Builder, Chooser};
use crate::layout::evaluate::within;
use crate::layout::expr::Expr;
use crate::layout::interval::Interval;
use crate::layout::model::{Demand, Fold, Total, VariableId};
use crate::layout::values::{Cell, Path};

/// How far inside its limits a mended count may land, and how far a replacement may be from a value.
const LEEWAY: i128 = 8;

/// The numbers or characters that a total spans: the path of each row, and where each row ends.
#[derive(Default)]
struct Cells {
    rows: Vec<Path>,
    ends: Vec<usize>,
}

impl Cells {
    /// Every path once, in an order that scatters them.
    fn scattered<C: Chooser>(&self, chooser: &mut C) -> impl Iterator<Item = Path> + use<'_, C> {
        let count = self.ends.last().copied().unwrap_or(0);
        let start = chooser.chance(count.max(1));
        let stride = (chooser.chance(count.max(1)) + 1..)
            .find(|stride| count == 0 || stride.gcd(&count) == 1)
            .unwrap_or(1);
        let cells =
            std::iter::successors(Some(start), move |cell| (cell + stride).checked_rem(count));
        cells.take(count).map(|cell| {
            let row = self.ends.partition_point(|&end| end <= cell);
            let mut path = self.rows[row].clone();
            path.push(cell - if row == 0 { 0 } else { self.ends[row - 1] });
            path
        })
    }
}

fn wanted(total: &Total) -> Option<&Expr> {
    if let Fold::Count(wanted) | Fold::CountCharacters(wanted) = &total.fold {
        Some(wanted)
    } else {
        None
    }
}

impl Builder<'_> {
    /// Works out totals that are due, after mending what they count.
    pub(super) fn finish_totals(
        &mut self,
        totals: &[VariableId],
        chooser: &mut impl Chooser,
    ) -> Option<()> {
        for (index, &total) in totals.iter().enumerate() {
            self.mend_count(total, totals, index, chooser);
            self.plant_subsets(total, chooser);
        }
        totals.iter().try_for_each(|&total| {
            self.state.derive(total);
            self.approves(total)
        })
    }

    fn cells(&self, variable: VariableId, depth: usize) -> Cells {
        let outer = self.state.path(&self.state.model.variables[variable].axes[..depth]);
        let mut cells = Cells::default();
        if let Some(node) = self.state.values[variable].get(&outer) {
            node.leaves(&mut |path, row| {
                cells.rows.push(outer.iter().chain(path).copied().collect());
                cells.ends.push(cells.ends.last().unwrap_or(&0) + row.len());
            });
        }
        cells
    }

    fn number_at(&self, variable: VariableId, path: &[usize]) -> Option<i128> {
        if let Cell::Number(number) = self.state.values[variable].cell(path.iter().copied()) {
            Some(number)
        } else {
            None
        }
    }

    /// Changes a number or a character, unless that breaks a rule.
    fn replace(&mut self, id: VariableId, path: &[usize], old: i128, new: i128) -> bool {
        let model = self.state.model;
        let variable = &model.variables[id];
        self.state.values[id].set(path, new);
        let position = self.state.position.clone();
        for (axis, &index) in variable
            .axes
            .iter()
            .copied()
            .chain(variable.text().map(|text| text.characters))
            .zip(path)
        {
            self.state.position[axis] = index;
        }
        let is_kept = match variable.text() {
            Some(_) => self.state.first_broken(&model.schedules[id].character_triggers).is_none(),
            None => self.approves(id).is_some(),
        };
        self.state.position = position;
        if !is_kept {
            self.state.values[id].set(path, old);
        }
        is_kept
    }

    /// Brings the count `totals[index]` within its limits, leaving alone what those before it count.
    fn mend_count(
        &mut self,
        count: VariableId,
        totals: &[VariableId],
        index: usize,
        chooser: &mut impl Chooser,
    ) -> Option<()> {
        let model = self.state.model;
        let total = model.variables[count].total()?;
        let value = self.state.number(wanted(total)?)?;
        let id = total.term.variable().filter(|&id| !model.is_length(id))?;
        let window = self.window(count)?;
        let mut have = self.state.work_out(count)[0];
        if window.contains(have) {
            return None;
        }
        let inward = chooser.chance(window.width().min(LEEWAY) as usize) as i128;
        let target = if have < window.low { window.low + inward } else { window.high - inward };
        let counted = |totals: &[VariableId]| -> Vec<i128> {
            let alike = totals
                .iter()
                .filter_map(|&other| model.variables[other].total())
                .filter(|other| other.term == total.term);
            alike.filter_map(|other| self.state.number(wanted(other)?)).collect()
        };
        let (settled, all_counted) = (counted(&totals[..index]), counted(totals));
        let mut others = match (model.variables[id].text(), &model.schedules[id].set) {
            (Some(_), _) if matches!(total.fold, Fold::Count(_)) => return None,
            (Some(text), _) => text
                .pattern
                .alphabet
                .characters
                .iter()
                .map(|&character| u32::from(character).into())
                .collect(),
            (None, Some(set)) => set.clone(),
            (None, None) => (value - LEEWAY..=value + LEEWAY)
                .filter(|&near| self.steady[id].contains(near))
                .collect_vec(),
        };
        others.retain(|other| *other != value && !settled.contains(other));
        if others.iter().any(|other| !all_counted.contains(other)) {
            others.retain(|other| !all_counted.contains(other));
        }
        // The plainest cells give way first, which spares what a shrinking input fails by.
        let cells = self.cells(id, model.variables[count].axes.len());
        let first = cells.scattered(chooser).map(|path| (path, others.first().copied()));
        for (path, only) in first.chain(cells.scattered(chooser).map(|path| (path, None))) {
            let Some(old) = self.number_at(id, &path) else { continue };
            if have < target
                && old != value
                && !settled.contains(&old)
                && only.is_none_or(|only| old == only)
            {
                have += i128::from(self.replace(id, &path, old, value));
            } else if have > target && old == value && !others.is_empty() {
                have -=
                    i128::from(self.replace(id, &path, old, others[chooser.chance(others.len())]));
            } else if have == target {
                break;
            }
        }
        Some(())
    }

    /// Puts into an array the values of the subsets of it that came first.
    fn plant_subsets(&mut self, bag: VariableId, chooser: &mut impl Chooser) -> Option<()> {
        let model = self.state.model;
        let id = model.variables[bag]
            .total()?
            .term
            .variable()
            .filter(|&id| model.variables[id].is_printed_number())?;
        let outer = self.state.path(&model.variables[bag].axes);
        for group in model
            .groups
            .iter()
            .filter(|group| group.demand == Demand::Subset(bag) && group.last < id)
        {
            let mut needed = Vec::new();
            self.state.values[group.last].get(&outer)?.numbers(|number| needed.push(number));
            needed.sort_unstable();
            let mut is_met = vec![false; needed.len()];
            let mut spare = Vec::new();
            for path in self.cells(id, outer.len()).scattered(chooser) {
                let Some(old) = self.number_at(id, &path) else { continue };
                let first = needed.partition_point(|&number| number < old);
                let same = &mut is_met[first..first + within(&needed, Interval::point(old)).len()];
                match same.get_mut(same.partition_point(|&is_met| is_met)) {
                    Some(is_met) => *is_met = true,
                    None => spare.push((path, old)),
                }
            }
            let missing = needed.iter().zip(is_met).filter(|(_, is_met)| !is_met);
            for ((&new, _), (path, old)) in missing.zip(spare) {
                self.replace(id, &path, old, new);
            }
        }
        Some(())
    }
}
