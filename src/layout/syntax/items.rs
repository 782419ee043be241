//! The lines of the layout, and the repeats that hold them.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::terms::{Form, Term};
use super::tokens::{Token, Tokens};
use super::{DEEPEST_LISTS, Parsed, Spot};
use crate::message;

const WIDEST_PADDING: usize = 20;

#[derive(Clone, Debug)]
pub enum Item {
    /// A name, with a part for each of its lengths.
    Value(Term),
    Quoted(Vec<Piece>),
    /// A number that is always there.
    Constant(String),
    Line(Vec<Item>),
    Repeat(Box<Repeat>),
    Either(Spot, Vec<Item>),
    /// `[x, y]` among the arguments of a call.
    Tuple(Vec<Item>),
    /// A function, and its arguments with their names.
    Call(String, Vec<(String, Item)>),
}

#[derive(Clone, Debug)]
pub struct Repeat {
    pub spot: Spot,
    /// The counter's name and first value. With a counter, `end` is its last value.
    pub counter: Option<(Term, Term)>,
    pub end: Term,
    pub body: Vec<Item>,
}

#[derive(Clone, Debug)]
pub enum Piece {
    Text(String),
    /// A name, and the digits to which zeros pad it.
    Value(Term, usize),
}

pub struct Line {
    pub indent: usize,
    pub tokens: Tokens,
}

impl Item {
    /// The items directly inside this one.
    pub fn children(&self) -> Vec<&Self> {
        match self {
            Self::Line(items) | Self::Either(_, items) | Self::Tuple(items) => {
                items.iter().collect()
            }
            Self::Repeat(repeat) => repeat.body.iter().collect(),
            Self::Call(_, arguments) => arguments.iter().map(|(_, item)| item).collect(),
            Self::Value(_) | Self::Quoted(_) | Self::Constant(_) => Vec::new(),
        }
    }

    /// Every name that it prints.
    pub fn values(&self) -> Vec<&Term> {
        match self {
            Self::Value(name) => vec![name],
            Self::Quoted(pieces) => pieces
                .iter()
                .filter_map(
                    |piece| if let Piece::Value(name, _) = piece { Some(name) } else { None },
                )
                .collect(),
            _ => self.children().into_iter().flat_map(Self::values).collect(),
        }
    }

    /// This item and all that it holds.
    pub fn all(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.children().into_iter().flat_map(Self::all)).collect()
    }
}

pub fn parse(lines: Vec<Line>) -> Parsed<Vec<Item>> {
    let is_call =
        |line: &&Line| *line.tokens.ahead(1) == Token::Sign("(") && !line.tokens.is_at("repeat");
    if let Some(call) = lines.iter().find(is_call).filter(|_| lines.len() > 1) {
        return call.tokens.fault(message!("layout-call-alone"));
    }
    let mut lines = lines.into_iter().peekable();
    let items = block(&mut lines, 0)?;
    lines.next().map_or(Ok(items), |line| line.tokens.fault(message!("layout-indent")))
}

/// The lines that are indented as the next one is.
fn block(lines: &mut Peekable<IntoIter<Line>>, depth: usize) -> Parsed<Vec<Item>> {
    let indent = lines.peek().map_or(0, |line| line.indent);
    let mut items = Vec::new();
    while let Some(Line { mut tokens, .. }) = lines.next_if(|line| line.indent == indent) {
        if depth > DEEPEST_LISTS {
            return tokens.fault(message!("layout-too-deep", most = DEEPEST_LISTS));
        }
        let is_call =
            matches!(tokens.ahead(0), Token::Name(_)) && *tokens.ahead(1) == Token::Sign("(");
        let mut item = if is_call { tokens.call()? } else { tokens.line(false)? };
        tokens.finish()?;
        let mut inner = &mut item;
        while let Item::Repeat(repeat) = inner {
            if repeat.body.is_empty() {
                if lines.peek().is_none_or(|line| line.indent <= indent) {
                    return tokens.fault(message!("layout-empty-repeat"));
                }
                repeat.body = block(lines, depth + 1)?;
                break;
            }
            inner = &mut repeat.body[0];
        }
        items.push(item);
    }
    Ok(items)
}

impl Tokens {
    fn line(&mut self, in_call: bool) -> Parsed<Item> {
        let spot = self.spot();
        if self.eat("repeat") {
            let mut counter = None;
            if *self.ahead(1) == Token::Sign("in") {
                let name = self.name()?;
                self.expect("in")?;
                counter = Some((name, self.quantity()?));
                self.expect("..")?;
            }
            let end = self.quantity()?;
            self.expect(":")?;
            let is_open = *self.ahead(0) == Token::End;
            let body = if is_open { vec![] } else { vec![self.nested(|t| t.line(in_call))?] };
            return Ok(Item::Repeat(Box::new(Repeat { spot, counter, end, body })));
        }
        if self.eat("either") {
            self.expect(":")?;
            let mut forms = vec![self.row(in_call)?];
            while self.eat("|") {
                forms.push(self.row(in_call)?);
            }
            return Ok(Item::Either(spot, forms));
        }
        self.row(in_call)
    }

    fn row(&mut self, in_call: bool) -> Parsed<Item> {
        let mut items = vec![self.item(in_call)?];
        while !matches!(self.ahead(0), Token::End | Token::Sign("|" | "]")) {
            if in_call {
                self.eat(",");
            }
            items.push(self.item(in_call)?);
        }
        Ok(match (in_call, items.len()) {
            (false, _) => Item::Line(items),
            (true, 1) => items.swap_remove(0),
            (true, _) => Item::Tuple(items),
        })
    }

    fn item(&mut self, in_call: bool) -> Parsed<Item> {
        let spot = self.spot();
        let sign = if self.eat("-") { "-" } else { "" };
        let item = match self.ahead(0) {
            Token::Number(number) if number.decimals == 0 => {
                Item::Constant(format!("{sign}{}", number.units))
            }
            _ if sign == "-" => return spot.fault(message!("layout-expected-item")),
            Token::Quoted(text) => Item::Quoted(pieces(text, spot.after(1))?),
            Token::Name(_) => {
                let name = self.name()?;
                return Ok(Item::Value(Term { parts: self.indices()?, ..name }));
            }
            Token::Sign("[") if in_call => {
                self.next += 1;
                let list = match self.nested(|tokens| tokens.line(true))? {
                    list @ (Item::Repeat(_) | Item::Tuple(_)) => list,
                    item => Item::Tuple(vec![item]),
                };
                return self.expect("]").map(|()| list);
            }
            _ => return spot.fault(message!("layout-expected-item")),
        };
        self.next += 1;
        Ok(item)
    }

    fn name(&mut self) -> Parsed<Term> {
        let Token::Name(name) = self.ahead(0) else {
            return self.fault(message!("layout-expected-name"));
        };
        let term = Term { spot: self.spot(), form: Form::Name(name.clone()), parts: Vec::new() };
        self.next += 1;
        Ok(term)
    }

    fn call(&mut self) -> Parsed<Item> {
        let function = self.name()?.name().unwrap_or_default().to_owned();
        self.expect("(")?;
        let mut arguments = Vec::new();
        loop {
            let mut label = None;
            if *self.ahead(1) == Token::Sign("==") {
                label = Some(self.name()?);
                self.next += 1;
            }
            let item = self.item(true)?;
            let names = label.as_ref().map_or_else(|| item.values(), |label| vec![label]);
            let names: Vec<_> = names.into_iter().filter_map(Term::name).collect();
            arguments.push((names.join("_"), item));
            if !self.eat(",") {
                return self.expect(")").map(|()| Item::Call(function, arguments));
            }
        }
    }
}

/// Splits quoted text at the values in braces.
fn pieces(text: &str, start: Spot) -> Parsed<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut plain = String::new();
    let mut characters = text.chars().enumerate();
    while let Some((column, character)) = characters.next() {
        match character {
            '\\' => plain.extend(characters.next().map(|(_, escaped)| escaped)),
            '{' => {
                let spot = start.after(column + 1);
                let rest: String = characters.clone().map(|(_, character)| character).collect();
                let Some((inside, _)) = rest.split_once('}') else {
                    return spot.fault(message!("layout-expected-sign", sign = "}"));
                };
                characters.nth(inside.chars().count());
                let (name, width) = inside.split_once(":0").unwrap_or((inside, "0"));
                let Ok(width @ ..=WIDEST_PADDING) = width.parse() else {
                    return spot.fault(message!("layout-padding"));
                };
                let mut tokens = Tokens::of(name, spot)?;
                pieces.push(Piece::Text(std::mem::take(&mut plain)));
                pieces.push(Piece::Value(tokens.name()?, width));
                tokens.finish()?;
            }
            _ => plain.push(character),
        }
    }
    pieces.push(Piece::Text(plain));
    pieces.retain(|piece| !matches!(piece, Piece::Text(text) if text.is_empty()));
    Ok(pieces)
}

pub fn unescaped(text: &str) -> String {
    let mut characters = text.chars();
    std::iter::from_fn(|| {
        characters.next().and_then(|c| if c == '\\' { characters.next() } else { Some(c) })
    })
    .collect()
}
