//! The function that a judge calls, where it runs no whole program.

use std::fmt;

/// A function's name and parameters. An input lists their values as JSON, with commas between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// Such as `solution`.
    pub name: String,
    /// The names of the parameters, in order.
    pub parameters: Vec<String>,
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}({})", self.name, self.parameters.join(", "))
    }
}
