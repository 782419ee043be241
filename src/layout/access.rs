//! An input's values by name, as the types that a solver wants.

use super::Input;
use super::model::VariableId;
use super::values::{ABSENT, Node, Path};

/// One round of a `repeat`, or a whole input.
#[derive(Clone)]
pub struct Round<'a> {
    pub(super) input: &'a Input,
    path: Path,
}

/// What stands under a name, on its way to becoming a [`FromValue`].
#[derive(Clone, Copy)]
pub struct Value<'a> {
    held: Held<'a>,
    /// The stored value of 1.
    unit: i128,
}

#[derive(Clone, Copy)]
enum Held<'a> {
    Number(i128),
    Character(char),
    Many(&'a Node),
    Absent,
}

/// A type that [`Input::get`] can give: an integer, `f64`, `bool`, `char`, `String`, a `Vec` of
/// any of these, or an `Option` for a name in an `either`. A text is also a `Vec<char>`.
pub trait FromValue: Sized {
    /// Nothing if the value has another shape, or does not fit.
    fn from_value(value: Value) -> Option<Self>;
}

impl Input {
    /// The value of a name, with a `Vec` for each repeat and bracket around it.
    ///
    /// # Panics
    ///
    /// If the layout has no such name, or its value does not fit the type.
    pub fn get<T: FromValue>(&self, name: &str) -> T {
        self.whole().get(name)
    }

    /// The rounds of the outermost repeat around a name.
    ///
    /// # Panics
    ///
    /// If the layout has no such name.
    pub fn rounds(&self, name: &str) -> impl ExactSizeIterator<Item = Round<'_>> + use<'_> {
        self.whole().rounds(name)
    }

    /// The input as one round, so that a solver of one case can serve for many.
    pub fn whole(&self) -> Round<'_> {
        Round { input: self, path: Path::from_elem(0, 1) }
    }
}

impl<'a> Round<'a> {
    /// As [`Input::get`], for this round. A name from outside it has the value that it has here.
    pub fn get<T: FromValue>(&self, name: &str) -> T {
        T::from_value(self.value(name))
            .unwrap_or_else(|| panic!("`{name}` is no {}", std::any::type_name::<T>()))
    }

    /// The rounds of the outermost repeat around a name, inside this round.
    pub fn rounds(&self, name: &str) -> impl ExactSizeIterator<Item = Round<'a>> + use<'a> {
        let count = if let Held::Many(node) = self.value(name).held { node.len() } else { 0 };
        let outer = self.clone();
        (0..count).map(move |index| {
            let mut path = Path::from_slice(&outer.path);
            path.push(index);
            Round { input: outer.input, path }
        })
    }

    /// A name's variable, and this round's path in its values.
    pub(super) fn place(&self, name: &str) -> (VariableId, &[usize]) {
        let variables = &self.input.model().variables;
        let id = variables
            .iter()
            .position(|variable| variable.name == name)
            .unwrap_or_else(|| panic!("the layout has no `{name}`"));
        (id, &self.path[..self.path.len().min(variables[id].axes.len())])
    }

    fn value(&self, name: &str) -> Value<'a> {
        let (id, path) = self.place(name);
        let unit = self.input.model().variables[id].unit();
        let all = Value { held: Held::Many(&self.input.values()[id]), unit };
        path.iter().fold(all, |value, &index| value.entry(index))
    }
}

impl Value<'_> {
    #[inline]
    fn entry(self, index: usize) -> Self {
        let held = match self.held {
            Held::Many(Node::Numbers(numbers)) => {
                numbers.get(index).filter(|&&number| number != ABSENT).copied().map(Held::Number)
            }
            Held::Many(Node::Text(text)) => text.get(index).copied().map(Held::Character),
            Held::Many(Node::Lists(lists)) => {
                lists.get(index).filter(|list| **list != Node::Absent).map(Held::Many)
            }
            _ => None,
        };
        Self { held: held.unwrap_or(Held::Absent), ..self }
    }

    /// A whole number, or the value of a digit.
    #[inline]
    fn whole(self) -> Option<i128> {
        match self.held {
            Held::Number(number) => (self.unit == 1).then_some(number),
            _ => char::from_value(self)?.to_digit(10).map(i128::from),
        }
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl FromValue for $integer {
            #[inline]
            fn from_value(value: Value) -> Option<Self> {
                value.whole()?.try_into().ok()
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl FromValue for f64 {
    fn from_value(value: Value) -> Option<Self> {
        if let Held::Number(number) = value.held {
            Some(number as Self / value.unit as Self)
        } else {
            None
        }
    }
}

impl FromValue for bool {
    fn from_value(value: Value) -> Option<Self> {
        value.whole().filter(|number| (0..=1).contains(number)).map(|number| number == 1)
    }
}

impl FromValue for char {
    #[inline]
    fn from_value(value: Value) -> Option<Self> {
        match value.held {
            Held::Character(character) => Some(character),
            Held::Many(Node::Text(text)) if let [character] = text[..] => Some(character),
            _ => None,
        }
    }
}

impl FromValue for String {
    fn from_value(value: Value) -> Option<Self> {
        if let Held::Many(Node::Text(text)) = value.held {
            Some(text.iter().collect())
        } else {
            None
        }
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: Value) -> Option<Self> {
        let Held::Many(node) = value.held else { return None };
        // Collecting through an `Option` would lose the length, and grow the list many times.
        let mut entries = Self::with_capacity(node.len());
        for index in 0..node.len() {
            entries.push(T::from_value(value.entry(index))?);
        }
        Some(entries)
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value) -> Option<Self> {
        if matches!(value.held, Held::Absent) { Some(None) } else { T::from_value(value).map(Some) }
    }
}
