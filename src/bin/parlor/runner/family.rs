//! The processes that a program starts: what they use, and ending those that slip away.

use std::io::{Error, Result};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::process::LIVING;
use super::{lock, platform};

/// Listing processes takes a while, so one list serves every thread for this long.
const FRESHNESS: Duration = Duration::from_millis(40);
const PATROL_INTERVAL: Duration = Duration::from_millis(250);
/// Parents may seem to form a ring where process IDs are reused.
const MOST_GENERATIONS: usize = 64;

/// Watches over every process of one program. Dropping it ends those that are left.
pub struct Families {
    scratch: PathBuf,
    listing: Mutex<(System, Instant)>,
    last_patrol: Mutex<Instant>,
}

/// A process with all that it has started.
pub struct Family {
    pub members: usize,
    pub memory: u64,
}

impl Families {
    pub fn new(scratch: &Path) -> Result<Self> {
        platform::adopt_orphans()?;
        let (system, now) = (System::new().map_err(Error::other)?, Instant::now());
        let (listing, last_patrol) = (Mutex::new((system, now)), Mutex::new(now));
        Ok(Self { scratch: scratch.canonicalize()?, listing, last_patrol })
    }

    pub fn of(&self, root: Pid) -> Family {
        let (system, listed) = &mut *lock(&self.listing);
        if listed.elapsed() > FRESHNESS {
            list(system, ProcessRefreshKind::nothing().with_memory());
            *listed = Instant::now();
        }
        let is_member = |process: &&Process| {
            let parent = |child: &&Process| {
                system
                    .process(child.parent()?)
                    .filter(|parent| parent.start_time() <= child.start_time())
            };
            let mut line = std::iter::successors(Some(*process), parent).take(MOST_GENERATIONS);
            process.session_id() == Some(root) || line.any(|ancestor| ancestor.pid() == root)
        };
        let sizes: Vec<_> =
            system.processes().values().filter(is_member).map(Process::memory).collect();
        Family { members: sizes.len(), memory: sizes.iter().sum() }
    }

    /// Ends strays now and then, so that they do not pile up over thousands of runs.
    pub fn patrol(&self) {
        if let Ok(mut last) = self.last_patrol.try_lock()
            && last.elapsed() > PATROL_INTERVAL
        {
            self.end_strays();
            *last = Instant::now();
        }
    }

    /// Ends the processes that have left both their parent and their group, and counts them.
    fn end_strays(&self) -> usize {
        let (living, (system, _)) = (lock(&LIVING), &mut *lock(&self.listing));
        list(system, platform::marks_of_orphans());
        let is_stray = |process: &&Process| {
            let leaders = [Some(process.pid()), process.session_id()];
            platform::is_orphan(process, system, &self.scratch)
                && !leaders.iter().flatten().any(|leader| living.contains(leader))
        };
        let strays = system.processes().values().filter(is_stray);
        let ended: Vec<_> = strays.filter(|stray| stray.kill()).collect();
        ended.iter().for_each(|stray| _ = stray.wait());
        ended.len()
    }
}

impl Drop for Families {
    fn drop(&mut self) {
        // The children of one round's strays are the strays of the next.
        while self.end_strays() > 0 {}
    }
}

fn list(system: &mut System, details: ProcessRefreshKind) {
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details.without_tasks());
}
