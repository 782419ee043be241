//! Stopping a run that passes a limit.
//!
//! Time is processor time, as at a judge, so that a busy machine accuses no one. Memory is watched
//! and not capped: under an address-space limit, Java and Node do not even start.

use std::io::Result;
use std::time::{Duration, Instant};

use wait4::ResUse;

use super::folder::WorkingFolder;
use super::platform;
use super::process::{Event, Process};
use super::supervisor::Supervisor;
use crate::program::{Outcome, Terms};

/// The time between looks at a run. Most runs end before the first.
const TICK: Duration = Duration::from_millis(10);
/// A cancelled run may go on this long, since a resident that is stopped must be started again.
const GRACE: Duration = Duration::from_millis(400);
/// A run is asleep if it has lasted so many times its limit and a little more, and has had less of
/// the processor than any busy machine would give it.
const WALL_LIMITS: u32 = 3;
const WALL_EXTRA: Duration = Duration::from_secs(2);
const LEAST_SHARE: u32 = 30;

/// The limits of one run.
pub struct Watchdog<'a> {
    pub supervisor: &'a Supervisor,
    pub terms: Terms<'a>,
    pub memory: u64,
}

/// How a run ended.
pub struct Ending {
    pub outcome: Outcome,
    /// Processor time, or for a resident's reply the time that passed.
    pub time: Duration,
    pub survivor: Survivor,
}

/// What is left of the process.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Survivor {
    /// It waits for another request.
    Idle,
    /// It has to be stopped.
    Runaway,
    /// It has ended by itself.
    Gone,
}

impl Watchdog<'_> {
    /// Waits until the run ends or must be stopped. A resident has used time before it.
    pub fn watch(&self, process: &Process, folder: &WorkingFolder) -> Result<Ending> {
        let started = Instant::now();
        let mut earlier = process.requests.is_none().then_some(Duration::ZERO);
        let mut used = Duration::ZERO;
        loop {
            let (outcome, time, survivor) = match process.next_event(TICK) {
                Some(Event::Replied(code)) => (exit(code), started.elapsed(), Survivor::Idle),
                Some(Event::Lost) => (Outcome::Cancelled, used, Survivor::Gone),
                Some(Event::Ended(end)) => {
                    let time = used.max(end.rusage.utime + end.rusage.stime);
                    (self.outcome(end, time), time, Survivor::Gone)
                }
                None => {
                    let usage = self.supervisor.processes.usage(process.id);
                    used = used.max(usage.time.saturating_sub(*earlier.get_or_insert(usage.time)));
                    match self.breach(folder, usage.memory, used, started.elapsed())? {
                        Some(outcome) => (outcome, used, Survivor::Runaway),
                        None => continue,
                    }
                }
            };
            return Ok(Ending { outcome, time, survivor });
        }
    }

    fn breach(
        &self,
        folder: &WorkingFolder,
        memory: u64,
        used: Duration,
        elapsed: Duration,
    ) -> Result<Option<Outcome>> {
        let Self { supervisor, terms, .. } = self;
        folder.trim_errors()?;
        supervisor.processes.sweep();
        let is_overdue = elapsed > WALL_LIMITS * terms.time + WALL_EXTRA;
        Ok(if supervisor.is_cancelled() || terms.is_cancelled() && elapsed > GRACE {
            Some(Outcome::Cancelled)
        } else if folder.output_length()? > terms.output {
            Some(Outcome::EndlessOutput)
        } else if memory > self.memory {
            Some(Outcome::OutOfMemory)
        } else if used > terms.time {
            Some(Outcome::Timeout)
        } else {
            (is_overdue && LEAST_SHARE * used < elapsed).then_some(Outcome::Asleep)
        })
    }

    /// A limit may have been passed between two looks.
    fn outcome(&self, ResUse { status, rusage }: ResUse, time: Duration) -> Outcome {
        if rusage.maxrss > self.memory && rusage.maxrss > platform::inherited_peak() {
            Outcome::OutOfMemory
        } else if time > self.terms.time && status.success() {
            Outcome::Timeout
        } else {
            status
                .code()
                .map_or_else(|| Outcome::Crashed(status.to_string().replace(':', "").into()), exit)
        }
    }
}

fn exit(code: i32) -> Outcome {
    if code == 0 { Outcome::Ended } else { Outcome::Exited(code) }
}
