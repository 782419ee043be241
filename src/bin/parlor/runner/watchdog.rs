//! Stopping a run that passes a limit.
//!
//! Memory is watched and not capped: under an address-space limit, Java and Node do not even start.

use std::io::Result;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use parlor::hunt::{Outcome, Terms};
use sysinfo::Pid;

use super::Site;
use super::desk::Desk;

/// The time between looks at a run. Most runs end before the first.
const TICK: Duration = Duration::from_millis(10);
/// A needless run may go on this long, since a resident that is stopped must be started again.
const GRACE: Duration = Duration::from_millis(400);

/// How a run ended.
pub enum Ending {
    Exited(i32),
    Signalled(String),
    Stopped(Outcome),
}

/// The limits of one run.
pub struct Watchdog<'a> {
    pub site: &'a Site,
    pub terms: Terms<'a>,
    pub memory: u64,
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        status
            .code()
            .map_or_else(|| Self::Signalled(status.to_string().replace(':', "")), Self::Exited)
    }
}

impl Watchdog<'_> {
    /// Calls `wait`, which may block for the time that it is given, until the run has an ending.
    pub fn watch(
        &self,
        pid: Pid,
        desk: &Desk,
        mut wait: impl FnMut(Duration) -> Result<Option<Ending>>,
    ) -> Result<Ending> {
        let (started, mut next_look) = (Instant::now(), TICK);
        loop {
            if let Some(ending) = wait(TICK)? {
                return Ok(ending);
            }
            let elapsed = started.elapsed();
            if elapsed >= next_look {
                if let Some(outcome) = self.breach(pid, desk, elapsed)? {
                    return Ok(Ending::Stopped(outcome));
                }
                next_look = elapsed + TICK;
            }
        }
    }

    fn breach(&self, pid: Pid, desk: &Desk, elapsed: Duration) -> Result<Option<Outcome>> {
        let Self { site, terms, memory } = self;
        desk.trim_errors()?;
        site.families.patrol();
        Ok(if site.interrupt.has_come() || terms.is_needless() && elapsed > GRACE {
            Some(Outcome::Abandoned)
        } else if desk.output_length()? > terms.output {
            Some(Outcome::EndlessOutput)
        } else if site.families.of(pid).memory > *memory {
            Some(Outcome::OutOfMemory)
        } else {
            (elapsed > terms.time).then_some(Outcome::Timeout)
        })
    }
}
