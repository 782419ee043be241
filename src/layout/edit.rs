//! Changing the values of an input, and not its shape.

use super::state::State;
use super::values::Node;
use super::{Input, Layout, Round};

impl Round<'_> {
    /// The numbers under a name in reading order, or the code points of its characters.
    ///
    /// # Panics
    ///
    /// If the layout has no such name, or it is a lone number.
    pub fn codes(&self, name: &str) -> Vec<i128> {
        let (variable, path) = self.place(name);
        let mut codes = Vec::new();
        let node =
            self.input.values()[variable].get(path).expect("the name holds a list or a text");
        node.leaves(&mut |_, leaf| match leaf {
            Node::Numbers(numbers) => codes.extend(numbers),
            Node::Text(text) => codes.extend(text.iter().map(|&it| i128::from(u32::from(it)))),
            _ => {}
        });
        codes
    }
}

impl Layout {
    /// The input with new [codes](Round::codes) for some names in some of its rounds, if that keeps
    /// the limits.
    pub fn rewritten<'a>(
        &self,
        input: &Input,
        changes: impl IntoIterator<Item = (Round<'a>, &'a str, Vec<i128>)>,
    ) -> Option<Input> {
        let mut state = State::new(&self.model);
        state.values = input.values().to_vec();
        for (round, name, codes) in changes {
            let (variable, path) = round.place(name);
            let mut codes = codes.into_iter();
            state.values[variable].get_mut(path)?.leaves_mut(&mut |leaf| match leaf {
                Node::Numbers(numbers) => {
                    numbers.iter_mut().zip(&mut codes).for_each(|(old, new)| *old = new);
                }
                Node::Text(text) => {
                    let character = |code| char::from_u32(u32::try_from(code).ok()?);
                    let characters = codes.by_ref().filter_map(character);
                    text.iter_mut().zip(characters).for_each(|(old, new)| *old = new);
                }
                _ => {}
            });
        }
        // Reading works out the totals anew, and checks every limit.
        self.read("", &state.print()?).ok()
    }
}
