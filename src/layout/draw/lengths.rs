//! How long a list is: as long as the size, the limits and the cap allow, or near that.

use super::Drawer;
use crate::layout::build::Builder;
use crate::layout::interval::Interval;
use crate::layout::model::VariableId;

/// After this many failures, a length may be anything.
const FAILURES_BEFORE_ANY: u32 = 6;
const PATIENCE: u64 = 200;

impl Drawer {
    pub(super) fn length(
        &mut self,
        builder: &mut Builder,
        variable: VariableId,
        range: Interval,
    ) -> Option<i128> {
        if let Some(only) = range.only() {
            return builder.allows(variable, range).then_some(only);
        }
        let model = builder.state.model;
        let rounds = builder.rounds_after(&model.variables[variable].axes).saturating_add(1);
        let room = (builder.room.saturating_sub(builder.used) / rounds) as i128;
        let cost = model.schedules[variable].cost.as_ref()?;
        let fits =
            |builder: &Builder| builder.state.evaluate(cost).is_none_or(|cost| cost.low <= room);
        let Some(most) = builder.first_where(variable, range, false, fits) else {
            return builder.first(variable, range, true);
        };
        let range = Interval::new(range.low, most);
        let target =
            if builder.all_failures + self.failures >= FAILURES_BEFORE_ANY && self.dice.one_in(2) {
                range.low + self.dice.any_magnitude(range.width() as u128) as i128
            } else if self.draw.is_full {
                self.share_of_budget(builder, variable, range, fits)
            } else if self.dice.one_in(4) {
                self.dice.between(range.low, most)
            } else {
                self.dice.between(range.low.max(most / 2), most)
            };
        builder.nearest(variable, range, target, false)
    }

    /// The top of the range, unless that takes from a later length, as in `n * m <= 10^6`. Then
    /// it is anywhere from the top down to the knee, below which the other gains no more.
    fn share_of_budget(
        &mut self,
        builder: &mut Builder,
        variable: VariableId,
        range: Interval,
        fits: impl Fn(&Builder) -> bool + Copy,
    ) -> i128 {
        let model = builder.state.model;
        let is_rival =
            |&rival: &VariableId| model.variables[rival].order > model.variables[variable].order;
        let mut knee = range.high;
        for rival in model.size_variables().filter(is_rival) {
            let bounds = builder.state.bounds[rival];
            let mut longest_with = |own: i128| {
                bounds.seek(false, PATIENCE, |part| {
                    builder.state.bounds[rival] = part;
                    builder.allows(variable, Interval::point(own)) && fits(builder)
                })
            };
            if let Some(squeezed) = longest_with(range.high)
                && squeezed < bounds.high
                && let Some(longest) = longest_with(range.low).filter(|&longest| longest > squeezed)
            {
                builder.state.bounds[rival] = Interval::point(longest);
                knee = knee
                    .min(builder.first_where(variable, range, false, fits).unwrap_or(range.low));
            }
            builder.state.bounds[rival] = bounds;
        }
        let between = knee + self.dice.any_magnitude((range.high - knee + 1) as u128) as i128;
        let balanced =
            knee.max(1).saturating_mul(range.high.max(1)).isqrt().clamp(knee, range.high);
        self.dice.pick(&[knee, range.high, balanced, between])
    }
}
