//! `parlor hunt` and `race --with`, on programs as learners write them.

#[cfg(target_os = "linux")]
mod children;
#[cfg(unix)]
mod commands;
mod mistakes;
mod refusals;
mod right_programs;
mod verdicts;

use crate::common::{assert_says, command, json_lines, output, parlor, refusal, run};
use crate::learners::learner;
