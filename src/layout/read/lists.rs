//! Lists, and the hidden names that their lengths give away.

use super::{Reader, Reading};
use crate::layout::expr::Expr;
use crate::layout::interval::Interval;
use crate::layout::model::{Between, Ending, List, ListId, Part, VariableId};
use crate::layout::state::{ANYWHERE, State};
use crate::message;

const PATIENCE: u64 = 3000;

impl Reader<'_> {
    pub(super) fn list(&mut self, id: ListId) -> Reading {
        let model = self.state.model;
        let list = &model.lists[id];
        let length = &model.axes[list.axis].length;
        let start = self.cursor.at;
        let mut rounds = self.state.number(length);
        if rounds.is_none()
            && let Ending::Words(after) = list.ending
        {
            let words = self.words_on_line(length, after).saturating_sub(after) as i128;
            self.settle(length, words, start)?;
            rounds = Some(words);
        }
        if rounds.map_or_else(|| self.unknown_in(length).is_none(), |rounds| rounds < 0) {
            return self.refuse(message!(
                "layout-input-no-length",
                line = (list.spot.line + 1).to_string()
            ));
        }
        self.state.open(id);
        let mut round = 0;
        while rounds.map_or_else(|| self.goes_on(list), |rounds| (round as i128) < rounds) {
            self.state.position[list.axis] = round;
            let before = self.cursor.at;
            if let Some(wanted) = rounds
                && self.is_cut_short(list)
            {
                return self.refuse(message!("layout-input-short-list", wanted, found = round));
            }
            if round > 0 && list.between == Between::Comma {
                self.literal(",")?;
            }
            self.round(&list.body)?;
            if self.cursor.at == before {
                let left = self.empty_rounds.checked_sub(1).filter(|_| rounds.is_some());
                let Some(left) = left else {
                    return self
                        .refuse(message!("layout-input-goes-on", found = self.cursor.found()));
                };
                self.empty_rounds = left;
            }
            round += 1;
            if round == 1 {
                round += self.bare_numbers(list, rounds);
            }
        }
        self.state.position[list.axis] = ANYWHERE;
        self.settle(length, round as i128, start)?;
        list.totals.iter().for_each(|&total| self.state.derive(total));
        Ok(())
    }

    /// Whether the line or the brackets of an array end here.
    fn is_cut_short(&self, list: &List) -> bool {
        match list.between {
            Between::Space => !self.cursor.is_fresh && self.cursor.is_at_line_end(),
            Between::Comma => self.cursor.rest().trim_ascii_start().starts_with(']'),
            Between::Nothing => false,
        }
    }

    /// A blank line is an empty array only if the array may be empty.
    fn words_on_line(&mut self, length: &Expr, after: usize) -> usize {
        if after > 0 || self.state.evaluate(length).is_some_and(|length| length.low > 0) {
            self.cursor.seek_word();
        }
        self.cursor.rest_of_line().split_ascii_whitespace().count()
    }

    /// Whether a list of hidden length has another round.
    fn goes_on(&self, list: &List) -> bool {
        let is_blank = !self.cursor.rest().is_empty() && self.cursor.is_at_line_end();
        if list.ending == Ending::Line(Vec::new()) {
            return !self.cursor.is_at_line_end();
        }
        if is_blank && !self.cursor.is_call && self.may_be_blank(&list.body) {
            return true;
        }
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        match &list.ending {
            _ if ahead.rest().is_empty() => false,
            Ending::Line(closing) => !ahead.rest_of_line().split_ascii_whitespace().eq(closing),
            _ => !self.cursor.is_call || !ahead.rest().starts_with(']'),
        }
    }

    /// Whether blank lines can be all of a round.
    pub(super) fn may_be_blank(&self, parts: &[Part]) -> bool {
        let model = self.state.model;
        let may_be_zero =
            |length: &Expr| self.state.evaluate(length).is_none_or(|length| length.low <= 0);
        parts.iter().all(|part| match part {
            Part::Value(id, _) => model.variables[*id].text().is_some_and(|text| {
                model.bounds[text.length].low == 0
                    || text.pattern.is_run() && text.pattern.alphabet.contains(' ')
            }),
            Part::List(id) => {
                may_be_zero(&model.axes[model.lists[*id].axis].length)
                    || self.may_be_blank(&model.lists[*id].body)
            }
            Part::Either(_, forms) => {
                forms.iter().any(|&form| self.may_be_blank(&model.forms[form].body))
            }
            Part::Echo(..) | Part::Literal(_) => false,
            _ => true,
        })
    }

    fn unknown_in(&self, length: &Expr) -> Option<VariableId> {
        length.variables().into_iter().find(|&name| self.state.is_unset(name))
    }

    /// Works out the hidden name in a length from what was seen, or checks the length if it has none.
    pub(super) fn settle(&mut self, length: &Expr, seen: i128, offset: usize) -> Reading {
        let wanted = self.state.number(length);
        if wanted == Some(seen) {
            return Ok(());
        }
        let offset = super::Cursor { at: offset, ..self.cursor }.next_word_start();
        let Some(hidden) = self.unknown_in(length) else {
            return self.refuse_at(
                offset,
                message!("layout-input-short-list", wanted = wanted.unwrap_or(0), found = seen),
            );
        };
        let value = match length.offset() {
            (Expr::Value(_), offset) => Some(seen - offset),
            _ => self.least(hidden, |state| {
                state.evaluate(length).is_some_and(|length| length.contains(seen))
            }),
        };
        let Some(value) = value else {
            let name = &self.state.model.variables[hidden].name;
            return self.refuse_at(offset, message!("layout-input-odd-length", name, found = seen));
        };
        self.state.put(hidden, value);
        self.judge_value(hidden, value, offset)
    }

    /// The least value of a hidden name that fits.
    pub(super) fn least(
        &mut self,
        hidden: VariableId,
        mut fits: impl FnMut(&mut State) -> bool,
    ) -> Option<i128> {
        let bounds = self.state.model.bounds[hidden];
        let mut try_part = |part| {
            self.state.bounds[hidden] = part;
            fits(&mut self.state)
        };
        let least = bounds
            .seek(true, PATIENCE, &mut try_part)
            .filter(|&least| try_part(Interval::point(least)));
        self.state.bounds[hidden] = bounds;
        least
    }
}
