//! The terms in which a search asks for inputs, and compares them.

/// What kind of random input to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    /// The most that any length may be: one of the problem's sizes, or one between them.
    pub size: u64,
    /// Whether the lengths are as large as `size` and the limits allow, and not only near that.
    pub is_full: bool,
    /// Whether values may reach their limits. Otherwise they stay about as small as `size`.
    pub is_extreme: bool,
}

/// How hard an input is to trace by hand. The fields are compared in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    /// How many things it holds.
    pub elements: u64,
    /// How far they are from the plainest that they could be.
    pub magnitude: u128,
}

/// A change that may make an input lighter. It gives nothing if the result is not a valid input.
///
/// The work is left to the call, so that a shrinker can skip steps for free.
pub type Step<'a, I> = Box<dyn FnOnce() -> Option<I> + Send + 'a>;
