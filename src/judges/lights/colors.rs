//! From a judge's symbols to colours.

use itertools::Itertools;

use crate::judges::format::Case;
use crate::layout::{FromValue, Value};

/// What stands for colour 0, colour 1 and so on.
pub(in crate::judges) enum Colors {
    Numbers(&'static [u8]),
    Characters(&'static str),
}

/// A number or a character. The layouts allow only those that are a byte.
struct Symbol(u8);

impl FromValue for Symbol {
    #[inline]
    fn from_value(value: Value) -> Option<Self> {
        char::from_value(value)
            .map_or_else(|| u8::from_value(value), |it| it.try_into().ok())
            .map(Self)
    }
}

/// The symbols of a row or of a grid, in reading order.
struct Symbols(Vec<Symbol>);

impl FromValue for Symbols {
    fn from_value(value: Value) -> Option<Self> {
        let of_rows = || {
            let rows = Vec::<Self>::from_value(value)?;
            let mut symbols = Vec::with_capacity(rows.iter().map(|row| row.0.len()).sum());
            rows.into_iter().for_each(|row| symbols.extend(row.0));
            Some(symbols)
        };
        Vec::from_value(value).or_else(of_rows).map(Self)
    }
}

impl Colors {
    pub(super) fn symbols(&self) -> &'static [u8] {
        match self {
            Self::Numbers(numbers) => numbers,
            Self::Characters(characters) => characters.as_bytes(),
        }
    }

    pub(super) fn codes(&self) -> Vec<i128> {
        self.symbols().iter().copied().map_into().collect()
    }

    pub(super) fn read(&self, case: &Case, name: &str) -> Vec<u8> {
        let mut colors = [0; 256];
        (0..).zip(self.symbols()).for_each(|(color, &code)| colors[usize::from(code)] = color);
        let Symbols(symbols) = case.get(name);
        symbols.into_iter().map(|Symbol(code)| colors[usize::from(code)]).collect()
    }
}
