//! Random inputs. Bugs live at the edges, so a style is chosen for each input, not for each value.

mod dice;
mod drawer;
mod graphs;
mod lengths;
mod plans;
mod style;

use itertools::Itertools;
use rand::Rng;

use super::build::Builder;
use super::interval::Interval;
use super::syntax::Fault;
use super::{Input, Layout, MOST_VALUES};
use crate::problem::Draw;
use crate::{Random, Result, message};
use dice::Dice;
use drawer::Drawer;

/// How many inputs are tried, and how much work they may take together.
#[derive(Clone, Copy)]
struct Effort {
    attempts: u32,
    work: u64,
}

const AT_THE_SIZE_ASKED: Effort = Effort { attempts: 1000, work: 2_000_000 };
/// Larger sizes are tried in case nothing so small keeps the limits.
const AT_EACH_LARGER_SIZE: Effort = Effort { attempts: 20, work: 100_000 };
/// A failure that took this much work is followed by a smaller input.
const HEAVY: u64 = 50_000;

impl Layout {
    /// A random input. The same generator gives the same input on every platform.
    ///
    /// If no input keeps the limits, the error names the limit that was in the way.
    pub fn draw(&self, random: &mut Random, draw: Draw) -> Result<Input> {
        let model = &*self.model;
        let mut dice = Dice(random.next_u64());
        let mut blamed = Vec::new();
        let (least, most) = self.size_range();
        let asked = draw.size.clamp(least, most);
        let larger = std::iter::successors(Some(asked), |&size| {
            (size < most).then(|| size.saturating_mul(4))
        });
        for (stage, mut size) in larger.enumerate() {
            let mut effort = if stage == 0 { AT_THE_SIZE_ASKED } else { AT_EACH_LARGER_SIZE };
            for failures in 0..effort.attempts {
                let mut builder = Builder::new(model, MOST_VALUES);
                for id in model.size_variables().filter(|_| size < u64::MAX) {
                    let reach = i128::from(size) * model.variables[id].unit();
                    builder.base[id] = builder.base[id].meet(Interval::new(-reach, reach));
                }
                let mut drawer = Drawer::new(
                    Dice(dice.next()),
                    Draw { size, ..draw },
                    failures,
                    model.variables.len(),
                );
                if let Some(text) = builder.build(&mut drawer) {
                    return Ok(Input::new(self, builder.state.values, text));
                }
                blamed.extend(builder.blamed);
                let work = builder.state.work + builder.used as u64;
                if work > HEAVY && size > least && stage == 0 {
                    size = (size / 3).max(least);
                } else if let Some(left) = effort.work.checked_sub(work) {
                    effort.work = left;
                } else {
                    break;
                }
            }
        }
        let most_blamed = blamed.into_iter().sorted().dedup_with_count().max();
        Err(model.source.error(Fault {
            spot: most_blamed.unwrap_or_default().1,
            cause: message!("layout-not-drawn"),
        }))
    }
}
