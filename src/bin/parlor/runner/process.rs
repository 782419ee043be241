//! A process that takes its children with it when it is dropped.

use std::collections::BTreeSet;
use std::io::{Error, Result};
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::Pid;

use super::desk::Desk;
use super::watchdog::{Ending, Watchdog};
use super::{lock, platform};

/// The processes that were started on purpose. Holding the lock keeps any more from starting.
pub static LIVING: Mutex<BTreeSet<Pid>> = Mutex::new(BTreeSet::new());

const SHORTEST_NAP: Duration = Duration::from_micros(50);

pub struct Process {
    pub child: Box<dyn ChildWrapper>,
}

impl Process {
    pub fn spawn(command: Command) -> Result<Self> {
        let name = crate::input::name(command.get_program().as_ref());
        let mut command = CommandWrap::from(command);
        platform::confine(&mut command);
        let mut living = lock(&LIVING);
        let child = command
            .spawn()
            .map_err(|error| Error::other(format!("cannot start {name}: {error}")))?;
        living.insert(Pid::from_u32(child.id()));
        Ok(Self { child })
    }

    pub fn pid(&self) -> Pid {
        Pid::from_u32(self.child.id())
    }

    /// How the process itself ended, if it has. Its children may live on.
    pub fn ending(&mut self) -> Result<Option<Ending>> {
        Ok(self.child.inner_mut().try_wait()?.map(Ending::from))
    }

    /// Waits until the process ends or is stopped.
    pub fn finish(mut self, watchdog: &Watchdog, desk: &Desk) -> Result<Ending> {
        let started = Instant::now();
        watchdog.watch(self.pid(), desk, |patience| {
            // Naps in proportion to the run so far add little to its measured time.
            std::thread::sleep((started.elapsed() / 16).max(SHORTEST_NAP).min(patience));
            self.ending()
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only when nothing is left to end.
        _ = self.child.start_kill();
        _ = self.child.wait();
        lock(&LIVING).remove(&self.pid());
    }
}
