//! Writing answers into a buffer, which cannot fail.

use std::fmt::Display;
use std::io::Write;

use num_bigint::BigUint;

/// Chainable appends to an output buffer.
pub(crate) trait Output {
    fn text(&mut self, text: &str) -> &mut Self;
    fn display(&mut self, value: impl Display) -> &mut Self;
    fn json_line(&mut self, value: &impl serde::Serialize);

    #[inline]
    fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    #[inline]
    fn big(&mut self, number: &BigUint) -> &mut Self {
        match u64::try_from(number) {
            Ok(word) => self.number(word),
            Err(_) => self.display(number),
        }
    }

    /// The first line of a minimising answer. An unproven one must never look like a number.
    #[inline]
    fn count_line(&mut self, count: u64, lower_bound: Option<u64>) -> &mut Self {
        match lower_bound {
            None => self.number(count),
            Some(lower) => {
                self.text("unproven: at most ").number(count).text(", at least ").number(lower)
            }
        }
        .text("\n")
    }
}

impl Output for Vec<u8> {
    #[inline]
    fn text(&mut self, text: &str) -> &mut Self {
        self.extend_from_slice(text.as_bytes());
        self
    }

    fn display(&mut self, value: impl Display) -> &mut Self {
        write!(self, "{value}").expect("a vector accepts every write");
        self
    }

    fn json_line(&mut self, value: &impl serde::Serialize) {
        serde_json::to_writer(&mut *self, value).expect("answers hold only numbers and strings");
        self.push(b'\n');
    }
}
