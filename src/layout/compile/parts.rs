//! Lines, arrays, repeats and calls, as the parts that are printed and read.

use super::names::Written;
use super::{Compiler, Meaning};
use crate::layout::expr::{Expr, Operator};
use crate::layout::model::{Between, Form, Format, Kind, List, Part, Role, Text};
use crate::layout::syntax::{DEEPEST_LISTS, Item, Parsed, Piece, Repeat, Spot, Term};
use crate::message;
use crate::problem::Call;

impl Compiler {
    /// The items of the whole input, or of a round of a repeat.
    pub(super) fn body(&mut self, items: &[Item]) -> Parsed<Vec<Part>> {
        let mut parts = Vec::new();
        for item in items {
            self.declare_early(item, &mut parts)?;
            self.item(item, &mut parts)?;
        }
        Ok(parts)
    }

    /// Draws the names that this item is the first to need, and that belong to the present round.
    fn declare_early(&mut self, item: &Item, parts: &mut Vec<Part>) -> Parsed<()> {
        let lengths = item.all().into_iter().flat_map(|item| self.names.lengths(item));
        for term in lengths.chain(item.values()).cloned().collect::<Vec<_>>() {
            let name = term.name().unwrap_or_default();
            let is_here = self
                .names
                .early
                .get(name)
                .is_some_and(|repeats| repeats.len() + 1 == self.around.len());
            if is_here && !self.meanings.contains_key(name) {
                let role =
                    if self.names.printed.contains(name) { Role::Printed } else { Role::Hidden };
                let variable = self.declare(name, term.spot, Kind::Number(0), role)?;
                self.meanings.insert(name.to_owned(), Meaning::Variable(variable));
                parts.push(Part::Hidden(variable));
            }
        }
        Ok(())
    }

    fn is_call(&self) -> bool {
        self.model.call.is_some()
    }

    fn item(&mut self, item: &Item, parts: &mut Vec<Part>) -> Parsed<()> {
        match item {
            Item::Value(value) => self.array(value, 0, parts)?,
            Item::Constant(text) => parts.push(Part::Literal(text.clone())),
            Item::Quoted(pieces) => {
                self.bracketed("\"", "\"", parts, |this, parts| this.quoted(pieces, parts))?
            }
            Item::Line(items) => self.line(items, parts)?,
            Item::Repeat(repeat) => {
                self.bracketed("[", "]", parts, |this, parts| this.repeat(repeat, parts))?
            }
            Item::Tuple(items) => self.bracketed("[", "]", parts, |this, parts| {
                items.iter().enumerate().try_for_each(|(index, item)| {
                    parts.extend((index > 0).then(|| Part::Literal(",".to_owned())));
                    this.item(item, parts)
                })
            })?,
            Item::Either(spot, items) => {
                let selector =
                    self.declare("either", *spot, Kind::Number(0), Role::Selector(items.len()))?;
                let mut forms = Vec::new();
                for item in items {
                    let start = self.clock;
                    let mut body = Vec::new();
                    self.item(item, &mut body)?;
                    forms.push(self.model.forms.len());
                    self.model.forms.push(Form {
                        body,
                        orders: start..self.clock,
                        members: Vec::new(),
                    });
                }
                parts.push(Part::Either(selector, forms));
            }
            Item::Call(name, arguments) => {
                let parameters = arguments.iter().map(|(name, _)| name.clone()).collect();
                self.model.call = Some(Call { name: name.clone(), parameters });
                for (index, (_, argument)) in arguments.iter().enumerate() {
                    parts.push(Part::Argument(index));
                    self.item(argument, parts)?;
                }
                parts.push(Part::LineEnd);
            }
        }
        Ok(())
    }

    /// In a call, puts JSON's marks around something.
    fn bracketed(
        &mut self,
        open: &str,
        close: &str,
        parts: &mut Vec<Part>,
        inside: impl FnOnce(&mut Self, &mut Vec<Part>) -> Parsed<()>,
    ) -> Parsed<()> {
        parts.extend(self.is_call().then(|| Part::Literal(open.to_owned())));
        inside(self, parts)?;
        parts.extend(self.is_call().then(|| Part::Literal(close.to_owned())));
        Ok(())
    }

    fn line(&mut self, items: &[Item], parts: &mut Vec<Part>) -> Parsed<()> {
        for (index, item) in items.iter().enumerate() {
            if let Item::Value(grid) = item
                && grid.parts.len() > 1
            {
                if items.len() > 1 {
                    return grid.spot.fault(message!("layout-grid-alone"));
                }
                return self.item(item, parts);
            }
            parts.extend((index > 0).then_some(Part::Space));
            self.item(item, parts)?;
        }
        parts.push(Part::LineEnd);
        Ok(())
    }

    fn quoted(&mut self, pieces: &[Piece], parts: &mut Vec<Part>) -> Parsed<()> {
        for piece in pieces {
            match piece {
                Piece::Text(text) if self.is_call() => {
                    parts.push(Part::Literal(text.replace('\\', "\\\\").replace('"', "\\\"")));
                }
                Piece::Text(text) => parts.push(Part::Literal(text.clone())),
                Piece::Value(name, width) => parts.push(self.value(name, Format::Padded(*width))?),
            }
        }
        Ok(())
    }

    fn repeat(&mut self, repeat: &Repeat, parts: &mut Vec<Part>) -> Parsed<()> {
        let mut length = self.length(&repeat.end)?;
        let first = repeat.counter.as_ref().map(|(_, first)| self.length(first)).transpose()?;
        if let Some(first) = &first {
            length = length.with(Operator::Subtract, first).with(Operator::Add, 1);
        }
        let between = if self.is_call() { Between::Comma } else { Between::Nothing };
        self.list(repeat.spot, length, between, parts, |this| {
            if let Some(((name, _), first)) = repeat.counter.as_ref().zip(first) {
                let list = &mut this.model.lists[this.around[this.around.len() - 1]];
                let value = Expr::Position(list.axis).with(Operator::Add, &first);
                list.first = Some(first);
                match this.meanings.insert(
                    name.name().unwrap_or_default().to_owned(),
                    Meaning::Counter(value.clone()),
                ) {
                    Some(Meaning::Counter(same)) if same == value => {}
                    Some(_) => return twice(name),
                    None => {}
                }
            }
            this.body(&repeat.body)
        })
    }

    /// The rest of `g[n][m]`, after its first `done` lengths.
    fn array(&mut self, value: &Term, done: usize, parts: &mut Vec<Part>) -> Parsed<()> {
        let Some(length) = value.parts.get(done) else {
            parts.push(
                self.value(value, if self.is_call() { Format::Json } else { Format::Padded(0) })?,
            );
            return Ok(());
        };
        let left = value.parts.len() - done;
        let between = match left {
            _ if self.is_call() => Between::Comma,
            1 => Between::Space,
            _ => Between::Nothing,
        };
        let spot = length.spot;
        let length = self.length(length)?;
        self.bracketed("[", "]", parts, |this, parts| {
            this.list(spot, length, between, parts, |this| {
                let mut body = Vec::new();
                this.array(value, done + 1, &mut body)?;
                body.extend((left == 2 && !this.is_call()).then_some(Part::LineEnd));
                Ok(body)
            })
        })
    }

    fn list(
        &mut self,
        spot: Spot,
        length: Expr,
        between: Between,
        parts: &mut Vec<Part>,
        body: impl FnOnce(&mut Self) -> Parsed<Vec<Part>>,
    ) -> Parsed<()> {
        if self.around.len() > DEEPEST_LISTS {
            return spot.fault(message!("layout-too-deep", most = DEEPEST_LISTS));
        }
        let axis = self.model.axis(self.innermost_axis(), length);
        let id = self.model.lists.len();
        self.model.lists.push(List {
            spot,
            axis,
            between,
            orders: self.clock..usize::MAX,
            ..List::default()
        });
        self.around.push(id);
        self.model.lists[id].body = body(self)?;
        self.around.pop();
        self.model.lists[id].orders.end = self.clock;
        self.clock += 1;
        parts.push(Part::List(id));
        Ok(())
    }

    pub(super) fn innermost_axis(&self) -> usize {
        self.model.lists[self.around[self.around.len() - 1]].axis
    }

    fn value(&mut self, value: &Term, format: Format) -> Parsed<Part> {
        let name = value.name().unwrap_or_default();
        let is_first = self.names.printed.remove(name);
        match self.meanings.get(name) {
            Some(Meaning::Counter(_)) if value.parts.is_empty() => {
                return Ok(Part::Echo(self.length(value)?, format));
            }
            Some(&Meaning::Variable(early))
                if is_first && value.parts.is_empty() && self.around.len() == 1 =>
            {
                return Ok(Part::Echo(Expr::Value(early), format));
            }
            Some(_) => return twice(value),
            None => {}
        }
        let first_new = self.model.variables.len();
        let kind = match self.names.patterns.get(name).cloned() {
            Some(written) => Kind::Text(Box::new(self.text(value, written)?)),
            None => self.names.kind(name),
        };
        let variable = self.declare(name, value.spot, kind, Role::Printed)?;
        for new in &mut self.model.variables[first_new..] {
            new.dimensions = if new.total().is_none() { value.parts.len() } else { new.dimensions };
        }
        self.meanings.insert(name.to_owned(), Meaning::Variable(variable));
        Ok(Part::Value(variable, format))
    }

    fn text(&mut self, value: &Term, Written(pattern, counts, spot): Written) -> Parsed<Text> {
        let counts = counts.iter().map(|count| self.length(count)).collect::<Parsed<Vec<_>>>()?;
        let name = format!("len({})", value.name().unwrap_or_default());
        let length = self.declare(&name, spot, Kind::Number(0), Role::Length)?;
        let [shortest, longest] = pattern.lengths(&counts);
        let fixed_length = (shortest == longest).then(|| shortest.clone());
        self.model.add_rule(spot, shortest.with(Operator::AtMost, Expr::Value(length)), None);
        self.model.add_rule(spot, Expr::Value(length).with(Operator::AtMost, longest), None);
        let characters = self.model.new_axis(self.innermost_axis(), Expr::Value(length));
        Ok(Text { pattern, counts, length, fixed_length, characters, spot })
    }
}

fn twice<T>(name: &Term) -> Parsed<T> {
    name.spot.fault(message!("layout-name-twice", name = name.name().unwrap_or_default()))
}
