//! Makes sure that every input can be read back: where a hidden length shows, and where a text ends.

use crate::layout::expr::{Expr, Operator};
use crate::layout::model::{Between, Ending, Format, ListId, Model, Part, VariableId};
use crate::layout::syntax::{Parsed, Spot};
use crate::message;

#[derive(Default)]
struct Survey {
    /// The hidden names that a reader has not worked out by here.
    unknown: Vec<VariableId>,
    endings: Vec<(ListId, Ending)>,
    /// The texts that share a line, where an empty one would not show.
    crowded: Vec<VariableId>,
}

impl Model {
    pub(super) fn find_endings(&mut self) -> Parsed<()> {
        let mut survey = Survey::default();
        self.survey(&self.lists[0].body, 0, &mut survey)?;
        for (list, ending) in survey.endings {
            self.lists[list].ending = ending;
        }
        for variable in survey.crowded {
            if let Some(text) = self.variables[variable].text() {
                self.add_rule(
                    text.spot,
                    Expr::Number(1).with(Operator::AtMost, Expr::Value(text.length)),
                    None,
                );
            }
        }
        Ok(())
    }

    fn survey(&self, parts: &[Part], within: ListId, survey: &mut Survey) -> Parsed<()> {
        for (index, part) in parts.iter().enumerate() {
            let after = &parts[index + 1..];
            if let Part::Value(id, format) = part
                && self.runs_into(*id, *format, after.first())
            {
                let variable = &self.variables[*id];
                return variable
                    .spot
                    .fault(message!("layout-number-runs-on", name = &variable.name));
            }
            match part {
                Part::Hidden(variable) => survey.unknown.push(*variable),
                Part::Echo(value, _) => {
                    survey.unknown.retain(|&known| value.variable() != Some(known))
                }
                Part::Value(id, format) if let Some(text) = self.variables[*id].text() => {
                    let variable = &self.variables[*id];
                    if let Some(length) = &text.fixed_length {
                        self.settle(length, text.spot, survey)?;
                    }
                    for count in &text.counts {
                        if let Some(hidden) = self.settle(count, text.spot, survey)? {
                            return self.unreadable(hidden, text.spot);
                        }
                    }
                    let has = |character| text.pattern.alphabet.contains(character);
                    let is_listed = self.lists[within].between == Between::Space;
                    let is_followed = is_listed || matches!(after.first(), Some(Part::Space));
                    let needs_escapes =
                        self.call.is_some() && *format != Format::Json && (has('"') || has('\\'));
                    if is_followed && has(' ') || needs_escapes {
                        return variable
                            .spot
                            .fault(message!("layout-text-runs-on", name = &variable.name));
                    }
                    if is_followed {
                        survey.crowded.push(*id);
                    }
                }
                Part::List(id) => {
                    let list = &self.lists[*id];
                    if let Some(hidden) =
                        self.settle(&self.axes[list.axis].length, list.spot, survey)?
                    {
                        let ending = match list.between {
                            Between::Comma => Some(Ending::Bracket),
                            Between::Space => words_left(after).map(Ending::Words),
                            Between::Nothing if after.is_empty() => {
                                (within == 0).then_some(Ending::Input)
                            }
                            Between::Nothing => closing_line(after).map(Ending::Line),
                        };
                        let Some(ending) = ending else {
                            return self.unreadable(hidden, list.spot);
                        };
                        survey.endings.push((*id, ending));
                    }
                    let is_open = survey.endings.last().is_some_and(|(open, _)| open == id);
                    let needed = self.axes[list.axis].length.variables();
                    let reused = self.lists.iter().find(|inner| {
                        let is_inside = list.orders.start <= inner.orders.start
                            && inner.orders.end < list.orders.end;
                        is_inside
                            && self.axes[inner.axis]
                                .length
                                .variables()
                                .iter()
                                .any(|name| needed.contains(name))
                    });
                    // In `g[n][n]`, the first row shows the length before the rows are counted.
                    if is_open
                        && let Some(inner) = reused
                        && inner.between != Between::Nothing
                    {
                        survey
                            .unknown
                            .extend(needed.iter().filter(|&&name| self.is_drawn_early(name)));
                    }
                    self.survey(&list.body, *id, survey)?;
                    survey.unknown.retain(|name| !needed.contains(name));
                }
                Part::Either(_, forms) => {
                    let before = survey.unknown.clone();
                    for &form in forms {
                        self.survey(&self.forms[form].body, within, survey)?;
                        survey.unknown.clone_from(&before);
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether a number of no fixed width is followed at once by a digit.
    fn runs_into(&self, id: VariableId, format: Format, next: Option<&Part>) -> bool {
        let is_digit = |character: char| character.is_ascii_digit();
        let has_digits = |id: VariableId| {
            self.variables[id]
                .text()
                .is_none_or(|text| text.pattern.alphabet.characters.iter().copied().any(is_digit))
        };
        self.variables[id].text().is_none()
            && match next {
                Some(Part::Literal(text)) => text.starts_with(is_digit),
                Some(Part::Value(next, _)) => format == Format::Padded(0) && has_digits(*next),
                Some(Part::Echo(..)) => format == Format::Padded(0),
                _ => false,
            }
    }

    fn is_drawn_early(&self, variable: VariableId) -> bool {
        let body = &self.lists[self.variables[variable].list()].body;
        body.iter().any(|part| matches!(part, Part::Hidden(early) if *early == variable))
    }

    /// The one unknown name in a length, which seeing that length settles.
    fn settle(&self, length: &Expr, spot: Spot, survey: &mut Survey) -> Parsed<Option<VariableId>> {
        let named = length.variables();
        let unknown: Vec<_> = survey.unknown.extract_if(.., |name| named.contains(name)).collect();
        match unknown[..] {
            [_, second, ..] => self.unreadable(second, spot),
            _ => Ok(unknown.first().copied()),
        }
    }

    fn unreadable<T>(&self, hidden: VariableId, spot: Spot) -> Parsed<T> {
        spot.fault(message!("layout-unreadable-length", name = &self.variables[hidden].name))
    }
}

fn rest_of_line(parts: &[Part]) -> impl Iterator<Item = &Part> {
    parts.iter().take_while(|part| !matches!(part, Part::LineEnd))
}

/// How many words follow on the line, if that is always the same.
fn words_left(after: &[Part]) -> Option<usize> {
    let words = |part: &Part| match part {
        Part::List(_) => None,
        Part::Space => Some(1),
        Part::Literal(text) => Some(format!("x{text}x").split_whitespace().count() - 1),
        _ => Some(0),
    };
    rest_of_line(after).map(words).sum()
}

/// The words of the next line, if they are always the same.
fn closing_line(after: &[Part]) -> Option<Vec<String>> {
    let line: Option<String> = rest_of_line(after)
        .map(|part| match part {
            Part::Literal(text) => Some(&**text),
            Part::Space => Some(" "),
            _ => None,
        })
        .collect();
    Some(line?.split_whitespace().map(str::to_owned).collect())
}
