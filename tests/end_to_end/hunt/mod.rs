//! `parlor hunt` and `race --with`, on programs as learners write them.

mod as_the_judge;
#[cfg(target_os = "linux")]
mod children;
#[cfg(unix)]
mod commands;
mod javascript;
mod mistakes;
mod refusals;
mod right_programs;
mod screen;
mod undefined;
mod verdicts;

use crate::common::{assert_says, command, json_lines, output, parlor, refusal, run};
use crate::learners::learner;
