//! The processes that a program starts: what they use, and ending those that slip away.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{Error, Result};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use super::platform::{self, Guardian, ProcessGroup};
use crate::lock;

/// Every process of a program inherits this variable, and is known by it if it leaves its group.
const MARK: &str = "PARLOR_SCRATCH";
/// Listing processes takes a while, so one list serves every thread for this long.
const FRESHNESS: Duration = Duration::from_millis(40);
const SWEEP_INTERVAL: Duration = Duration::from_secs(1);
/// Parents may seem to form a ring where process IDs are reused.
const MOST_GENERATIONS: usize = 64;

/// Starts and watches every process of one program. Dropping it ends those that are left.
pub struct ProcessTree {
    scratch: PathBuf,
    /// The processes that were started on purpose. Holding the lock keeps any more from starting.
    leaders: Mutex<BTreeSet<u32>>,
    listing: Mutex<(System, Instant)>,
    last_sweep: Mutex<Instant>,
    guardian: Guardian,
}

/// What a process uses, with all that it has started.
#[derive(Default)]
pub struct Usage {
    pub processes: usize,
    pub memory: u64,
    pub time: Duration,
}

impl ProcessTree {
    pub fn new(scratch: &Path) -> Result<Self> {
        Ok(Self {
            scratch: scratch.to_owned(),
            leaders: Mutex::default(),
            listing: Mutex::new((System::new().map_err(Error::other)?, Instant::now())),
            last_sweep: Mutex::new(Instant::now()),
            guardian: Guardian::start(scratch)?,
        })
    }

    /// Starts a process in a group of its own. [`release`](Self::release) it once that has ended.
    pub fn spawn(&self, command: &mut Command) -> Result<(Child, ProcessGroup)> {
        let mut leaders = lock(&self.leaders);
        let (child, group) = ProcessGroup::spawn(command.env(MARK, &self.scratch))?;
        leaders.insert(child.id());
        self.guardian.watch(&leaders);
        Ok((child, group))
    }

    pub fn release(&self, leader: u32) {
        let mut leaders = lock(&self.leaders);
        leaders.remove(&leader);
        self.guardian.watch(&leaders);
    }

    pub fn usage(&self, leader: u32) -> Usage {
        let (system, listed) = &mut *lock(&self.listing);
        if listed.elapsed() > FRESHNESS {
            list(system, ProcessRefreshKind::nothing().with_memory().with_cpu());
            *listed = Instant::now();
        }
        let members = system
            .processes()
            .values()
            .filter(|it| leaders_of(it, system).any(|pid| pid == leader));
        members.fold(Usage::default(), |sum, process| Usage {
            processes: sum.processes + 1,
            memory: sum.memory + process.memory(),
            time: sum.time + Duration::from_millis(process.accumulated_cpu_time()),
        })
    }

    /// Ends strays now and then, so that they do not pile up over thousands of runs.
    pub fn sweep(&self) {
        if let Ok(mut last) = self.last_sweep.try_lock()
            && last.elapsed() > SWEEP_INTERVAL
        {
            self.end_strays();
            *last = Instant::now();
        }
    }

    /// Ends the processes that have left both their parent and their group, and counts them.
    fn end_strays(&self) -> usize {
        let Some(system) = &mut System::new().ok().filter(|_| platform::CAN_STRAY) else {
            return 0;
        };
        let mut mark = OsString::from(format!("{MARK}="));
        mark.push(&self.scratch);
        let leaders = lock(&self.leaders);
        list(system, ProcessRefreshKind::nothing().with_environ(UpdateKind::Always));
        let is_stray = |process: &&Process| {
            process.environ().contains(&mark)
                && !leaders_of(process, system).any(|pid| leaders.contains(&pid))
        };
        system.processes().values().filter(is_stray).filter(|stray| stray.kill()).count()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // A stray may have started another in the meantime.
        (0..MOST_GENERATIONS).find(|_| self.end_strays() == 0);
    }
}

/// The process itself, its ancestors, and the leader of its group.
fn leaders_of<'a>(process: &'a Process, system: &'a System) -> impl Iterator<Item = u32> {
    let parent = |child: &&Process| {
        system.process(child.parent()?).filter(|parent| parent.start_time() <= child.start_time())
    };
    let line = std::iter::successors(Some(process), parent).take(MOST_GENERATIONS);
    line.map(Process::pid).map(Pid::as_u32).chain(platform::group_of(process.pid().as_u32()))
}

fn list(system: &mut System, details: ProcessRefreshKind) {
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details.without_tasks());
}
