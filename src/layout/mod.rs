//! Problem files: one description of an input gives its generator, validator, reader and shrinker.
//!
//! ```
//! use parlor::layout::ProblemFile;
//! use parlor::problem::Draw;
//!
//! let file = "n\na[n]\n1 <= n <= 1000\n-10^9 <= a <= 10^9\ndistinct(a)";
//! let layout = ProblemFile::parse("sum.problem", file)?.layout;
//!
//! let draw = Draw { size: 5, is_full: true, is_extreme: false };
//! assert_eq!(layout.draw(&mut parlor::seeded(1), draw)?.get::<Vec<i64>>("a").len(), 5);
//!
//! let input = layout.read("sample", "3\r\n5 -1 7")?;
//! assert_eq!(input.get::<Vec<i64>>("a"), [5, -1, 7]);
//! assert!(layout.read("sample", "3\n5 -1 5").is_err());
//!
//! let lighter = layout.simpler(&input).find_map(|step| step()).unwrap();
//! assert!(lighter.weight() < input.weight());
//! # Ok::<(), parlor::Error>(())
//! ```
//!
//! `syntax` reads a file, and `compile` turns it into a `model`. `build` fills in inputs for `draw`,
//! `smallest` and `shrink`, and `read` takes them from text. Every input then passes `check`.

mod access;
mod build;
mod check;
mod columns;
mod compile;
mod draft;
mod draw;
mod edit;
mod evaluate;
mod exact;
mod expr;
mod input;
mod interval;
mod model;
mod pattern;
mod print;
mod read;
mod settings;
mod shrink;
mod smallest;
mod state;
mod syntax;
mod tally;
mod values;

#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

pub use access::{FromValue, Round, Value};
pub use draft::draft;
pub use input::Input;
pub use settings::Settings;

use crate::problem::Call;
use crate::{Message, Result, message};
use model::Model;
use syntax::{Document, Fault, Source, Spot};

/// The cap on a drawn input, in numbers and characters. [`Layout::read`] takes larger ones.
pub const MOST_VALUES: usize = 4_000_000;
/// The most bytes in an input that is read.
pub const LARGEST_INPUT: usize = 256 << 20;
/// The most bytes in a problem file.
pub const LARGEST_FILE: usize = 64 << 10;

/// The sizes below 50. Above, there are three to a power of ten up to the cap, and then one.
const FIRST_SIZES: [u64; 12] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30];

/// How many of the smallest inputs are built to find the first size.
const SURVEYED: usize = 8;

/// A problem file.
#[derive(Clone, Debug)]
pub struct ProblemFile {
    /// What its inputs look like.
    pub layout: Layout,
    /// How its programs are judged.
    pub settings: Settings,
    /// What may be a slip, such as `105` for `10^5`. The file means what it says all the same.
    pub notes: Vec<Message>,
}

/// The lines of an input, and its limits. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Layout {
    model: Arc<Model>,
    size_range: OnceLock<(u64, u64)>,
}

impl ProblemFile {
    /// Reads a problem file. `name` is what errors call it.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let source = Source::new(name, &text[..text.floor_char_boundary(LARGEST_FILE)]);
        let parse = || {
            if text.len() > LARGEST_FILE {
                return Spot::default()
                    .fault(message!("layout-large-file", most = LARGEST_FILE >> 10));
            }
            let document = Document::parse(&source)?;
            if document.items.is_empty() && document.settings == Settings::default() {
                return Spot::default().fault(message!("layout-empty-file"));
            }
            Ok::<_, Fault>((compile::compile(&document)?, document))
        };
        let ((model, doubts), document) = parse().map_err(|fault| source.error(fault))?;
        let doubts = document.lost_powers().into_iter().chain(doubts);
        let notes = doubts.map(|doubt| source.note(doubt)).collect();
        let layout =
            Layout { model: Arc::new(Model { source, ..model }), size_range: OnceLock::new() };
        Ok(Self { layout, settings: document.settings, notes })
    }
}

impl Layout {
    /// Whether the file has settings alone.
    pub fn is_empty(&self) -> bool {
        self.model.lists[0].body.is_empty()
    }

    /// The function that the judge calls, if it runs no whole program.
    pub fn call(&self) -> Option<Call> {
        self.model.call.clone()
    }

    /// The sizes to draw, ascending, from the smallest input to the largest that the limits and the
    /// cap allow. They bound the lengths or, in a problem that has none, the values.
    pub fn sizes(&self) -> Vec<u64> {
        let (least, most) = self.size_range();
        let least =
            self.lightest(SURVEYED).iter().map(Input::size).min().unwrap_or(least).min(most);
        let decades =
            (1..20).flat_map(|power| [5, 10, 20].map(|step| 10u64.pow(power).saturating_mul(step)));
        let decades =
            decades.filter(|&size| size <= MOST_VALUES as u64 || size == 10u64.pow(size.ilog10()));
        let between =
            FIRST_SIZES.into_iter().chain(decades).filter(|&size| least < size && size < most);
        let mut sizes: Vec<_> = [least].into_iter().chain(between).chain([most]).collect();
        sizes.dedup();
        sizes
    }

    /// Whether the limits allow inputs of more than [`MOST_VALUES`], which are never drawn.
    pub fn is_capped(&self) -> bool {
        self.model.is_capped()
    }

    /// The least and the greatest size that the ranges of the variables allow.
    fn size_range(&self) -> (u64, u64) {
        *self.size_range.get_or_init(|| {
            let model = &self.model;
            let least = model
                .size_variables()
                .map(|size| model.variables[size].size_of(model.plain(size)))
                .max();
            let least = least.unwrap_or(1).max(1);
            (least, model.largest_size().max(least))
        })
    }
}
