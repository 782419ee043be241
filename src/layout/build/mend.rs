//! Limits that are met once a list is whole: it is sorted, and values are put in or taken out.

use itertools::Itertools;
use num_integer::Integer;

use super::{Builder, Chooser, is_sorting};
use crate::layout::evaluate::within;
use crate::layout::expr::Expr;
use crate::layout::interval::Interval;
use crate::layout::model::{Demand, Fold, Group, ListId, Total, VariableId};
use crate::layout::values::{Cell, Node, Path};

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
        for path in self.cells(id, model.variables[count].axes.len()).scattered(chooser) {
            let Some(old) = self.number_at(id, &path) else { continue };
            if have < target && old != value && !settled.contains(&old) {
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

    pub(super) fn sort(&mut self, list: ListId) {
        let model = self.state.model;
        for group in model.groups.iter().filter(|group| {
            is_sorting(group) && model.variables[group.last].lists[group.depth] == list
        }) {
            let (outer, span) = model.variables[group.last].axes.split_at(group.depth);
            let outer = self.state.path(outer);
            let movers = self.movers(group, list);
            if let [only] = movers[..]
                && group.terms == [Expr::Value(only)]
            {
                if let Some(node) = self.state.values[only].get_mut(&outer) {
                    sort_numbers(node, group.demand);
                }
            } else if let [axis] = *span {
                let mut keys = Vec::new();
                self.state.every(span, &mut |state| {
                    keys.extend(state.key(group).map(|key| (key, state.position[axis])));
                    true
                });
                let places = keys.iter().map(|&(_, place)| place).collect_vec();
                keys.sort_by(|a, b| {
                    if group.demand == Demand::Ascending { a.0.cmp(&b.0) } else { b.0.cmp(&a.0) }
                });
                let mut order = (0..self.lengths[axis]).collect_vec();
                for (place, (_, from)) in places.into_iter().zip(keys) {
                    order[place] = from;
                }
                for mover in movers {
                    if let Some(node) = self.state.values[mover]
                        .get_mut(&outer)
                        .filter(|node| node.len() == order.len())
                    {
                        node.permute(&order);
                    }
                }
            }
        }
    }

    /// What moves when a list is sorted: its rounds, and the earlier arrays that limits pair with
    /// it, but not what has an order of its own.
    fn movers(&self, group: &Group, list: ListId) -> Vec<VariableId> {
        let model = self.state.model;
        let list = &model.lists[list];
        let sorted_by = |group: &Group| {
            let names = group.terms.iter().flat_map(Expr::variables);
            names
                .flat_map(|name| {
                    [name].into_iter().chain(model.variables[name].text().map(|text| text.length))
                })
                .collect_vec()
        };
        let own = sorted_by(group);
        let along = |other: &&Group| {
            is_sorting(other) && model.variables[other.last].axes[other.depth] == list.axis
        };
        let ordered = model.groups.iter().filter(along).flat_map(sorted_by).collect_vec();
        let paired = own.iter().flat_map(|&name| &model.schedules[name].touched).chain(&own);
        let paired = paired.filter(|&&name| {
            model.variables[name].order < list.orders.start
                && model.variables[name].axes.contains(&list.axis)
        });
        list.members
            .iter()
            .chain(paired)
            .copied()
            .filter(|name| own.contains(name) || !ordered.contains(name))
            .unique()
            .collect()
    }
}

fn sort_numbers(node: &mut Node, demand: Demand) {
    let mut numbers = Vec::new();
    node.numbers(|number| numbers.push(number));
    numbers.sort_unstable();
    if demand == Demand::Ascending {
        numbers.reverse();
    }
    node.numbers_mut(|number| *number = numbers.pop().unwrap_or(*number));
}
