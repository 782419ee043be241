//! One hunt in progress: the terms of its runs, and sharing its work among threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::evidence::Evidence;
use super::report::Origin;
use super::{Hunt, Program, Stage, Terms};
use crate::problem::{Judging, Problem, stream};
use crate::{Limits, Result, lock};

/// The least time that parlor's own solvers, and a user's helping programs, get for one input.
const HELPING: Duration = Duration::from_secs(5);
/// A reference gets at least this long, and more as the hunt goes on.
const LEAST_PATIENCE: Duration = Duration::from_millis(100);
const PATIENCE_SHARE: u32 = 10;

/// One hunt in progress.
pub(super) struct Session<'a, P: Problem> {
    pub hunt: &'a Hunt,
    pub problem: &'a P,
    pub program: &'a dyn Program,
    pub started: Instant,
    pub evidence: Mutex<Evidence<P>>,
    /// How many of the smallest inputs the search has taken.
    pub smallest_tried: AtomicUsize,
    limits: Limits,
    may_share: AtomicBool,
    quickest_answer: Mutex<Option<Duration>>,
}

impl<'a, P: Problem> Session<'a, P> {
    pub fn new(hunt: &'a Hunt, problem: &'a P, program: &'a dyn Program) -> Self {
        let time = HELPING.max(hunt.time_limit);
        Self {
            hunt,
            problem,
            program,
            started: Instant::now(),
            evidence: Mutex::new(Evidence::new()),
            smallest_tried: AtomicUsize::new(0),
            limits: Limits { time, cancel: hunt.cancel.clone(), ..Limits::default() },
            may_share: AtomicBool::new(true),
            quickest_answer: Mutex::new(None),
        }
    }

    pub fn announce(&self, stage: Stage) {
        if let Some(listener) = &self.hunt.progress {
            listener(stage);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.limits.is_cancelled()
    }

    /// Gives every later run its own process. Returns whether they could share one until now.
    pub fn stop_sharing(&self) -> bool {
        self.may_share.swap(false, Relaxed)
    }

    /// The terms of a run that is made for speed: it may be shared, and cut short.
    pub fn quickly<'t>(&self, time: Duration, cancel: Option<&'t AtomicBool>) -> Terms<'t> {
        let alone = !self.may_share.load(Relaxed);
        Terms { alone, cancel, ..Terms::strict(time.min(self.hunt.time_limit)) }
    }

    /// The judge's own terms.
    pub fn strictly<'t>(&self, cancel: Option<&'t AtomicBool>) -> Terms<'t> {
        Terms { cancel, ..Terms::strict(self.hunt.time_limit) }
    }

    /// Conditions under which a slow reference is soon given up, once it has shown its best.
    pub fn hastily(&self) -> Judging<'_> {
        let patience = lock(&self.quickest_answer).map_or(self.limits.time, |quickest| {
            (self.started.elapsed() / PATIENCE_SHARE).max(3 * quickest).max(LEAST_PATIENCE)
        });
        let alone = !self.may_share.load(Relaxed);
        Judging { patience: patience.min(self.limits.time), alone, ..self.carefully() }
    }

    /// Conditions that leave no doubt about an answer.
    pub fn carefully(&self) -> Judging<'_> {
        Judging { any_order: self.hunt.any_order, ..Judging::strict(&self.limits) }
    }

    /// Notes how long an answer took, since a reference always gets a few times its best.
    pub fn note_answer(&self, time: Duration) {
        let quickest = &mut *lock(&self.quickest_answer);
        *quickest = Some(time.min(quickest.unwrap_or(Duration::MAX)));
    }

    pub fn draw(&self, origin: Origin) -> Result<P::Input> {
        self.problem.draw(&mut stream(self.hunt.seed, origin.stream), origin.draw, self.hastily())
    }

    pub fn count(&self, input: &P::Input) -> usize {
        self.problem.cases().map_or(1, |cases| cases.count(input))
    }

    /// Hands the items to all threads in order, until `test` finds something in one.
    ///
    /// Earlier items still finish, unless they are slow and heed the flag, so the result seldom
    /// depends on timing.
    pub fn first<I, T: Send>(
        &self,
        items: impl Iterator<Item = I> + Send,
        test: impl Fn(I, &AtomicBool) -> Result<Option<T>> + Sync,
    ) -> Result<Option<T>> {
        let items = Mutex::new(items.enumerate());
        let settled = AtomicBool::new(false);
        let finds = Mutex::new(Vec::new());
        on_every_thread(&|| {
            while !settled.load(Relaxed) && !self.is_cancelled() {
                let Some((index, item)) = lock(&items).next() else { return };
                if let Some(find) = test(item, &settled).transpose() {
                    settled.store(true, Relaxed);
                    lock(&finds).push((index, find));
                }
            }
        });
        let finds = std::mem::take(&mut *lock(&finds));
        finds.into_iter().min_by_key(|find| find.0).map(|find| find.1).transpose()
    }
}

/// A broadcast job cannot be stolen by a thread that is waiting inside a solver.
fn on_every_thread(work: &(dyn Fn() + Sync)) {
    rayon::broadcast(|_| work());
}
