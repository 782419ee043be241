//! Time, memory, cancellation and progress.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use crate::{Error, Message, Result};

/// Reading the time costs as much as a few steps of a plain method.
const STEPS_BETWEEN_CHECKS: u64 = 1 << 12;

/// What one case may use, and who hears how it is going.
///
/// ```
/// use std::time::Duration;
/// let limits = parlor::Limits { time: Duration::from_secs(5), ..Default::default() };
/// assert_eq!(limits.memory, 4096 << 20);
/// ```
#[derive(Clone)]
pub struct Limits {
    /// Wall time for one case.
    pub time: Duration,
    /// Bytes for one case.
    pub memory: u64,
    /// Set this from any thread to end the work as if its time had run out.
    pub cancel: Option<Arc<AtomicBool>>,
    /// Called now and then, from any thread, during long work.
    pub progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// How long work is going.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Progress {
    /// The share of the work that is done, from 0 to 1.
    Share(f64),
    /// What is known of the minimum so far.
    Bounds {
        /// No answer is shorter than this.
        lower: u64,
        /// The length of the best answer found.
        upper: u64,
    },
}

/// An estimate of what some work will use.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub seconds: f64,
    pub bytes: f64,
}

/// [`Limits`] whose time has started to run.
pub(crate) struct Clock<'a> {
    pub limits: &'a Limits,
    started: Instant,
}

impl Default for Limits {
    /// 60 seconds and 4096 MiB.
    fn default() -> Self {
        Self { time: Duration::from_secs(60), memory: 4096 << 20, cancel: None, progress: None }
    }
}

impl Limits {
    /// Whether someone has asked for the work to end.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|cancel| cancel.load(Ordering::Relaxed))
    }

    pub(crate) fn start(&self) -> Clock<'_> {
        Clock { limits: self, started: Instant::now() }
    }

    pub(crate) fn report(&self, progress: Progress) {
        if let Some(listener) = &self.progress {
            listener(progress);
        }
    }

    /// Refuses work that would not fit.
    pub(crate) fn admit(&self, cost: Cost, work: impl FnOnce() -> Message) -> Result<()> {
        let (time, memory) = (self.time.as_secs_f64(), self.memory as f64);
        if cost.bytes > memory {
            Err(Error::TooLarge { work: work(), bytes: cost.bytes, limit: memory })
        } else if cost.seconds > time {
            Err(Error::TooSlow { work: work(), seconds: cost.seconds, limit: time })
        } else {
            Ok(())
        }
    }
}

impl Cost {
    pub fn time(seconds: f64) -> Self {
        Self { seconds, bytes: 0.0 }
    }
}

impl std::iter::Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::time(0.0), |a, b| Self {
            seconds: a.seconds + b.seconds,
            bytes: a.bytes + b.bytes,
        })
    }
}

impl Clock<'_> {
    pub fn is_up(&self) -> bool {
        self.limits.is_cancelled() || self.started.elapsed() >= self.limits.time
    }

    /// The same starting time, under other limits.
    pub fn under<'b>(&self, limits: &'b Limits) -> Clock<'b> {
        Clock { limits, started: self.started }
    }

    /// Breaks off a loop of tiny steps, counted from 0, soon after the time is up.
    #[inline]
    pub fn poll(&self, step: u64) -> ControlFlow<()> {
        let is_up = step.is_multiple_of(STEPS_BETWEEN_CHECKS) && self.is_up();
        if is_up { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// For work that has nothing to show until it ends.
    pub fn check(&self) -> Result<()> {
        if self.is_up() { Err(Error::Stopped) } else { Ok(()) }
    }
}

/// Limits that cancel their work after so many progress reports, which no timing can upset.
#[cfg(test)]
pub(crate) fn cancelled_after(reports: u32) -> Limits {
    let heard = std::sync::atomic::AtomicU32::new(1);
    let limits = cancelled_when(move |_| heard.fetch_add(1, Ordering::Relaxed) >= reports);
    limits.cancel.iter().for_each(|cancel| cancel.store(reports == 0, Ordering::Relaxed));
    limits
}

/// Limits that cancel their work at the first report that is enough.
#[cfg(test)]
pub(crate) fn cancelled_when(
    is_enough: impl Fn(Progress) -> bool + Send + Sync + 'static,
) -> Limits {
    let cancel = Arc::new(AtomicBool::new(false));
    let flag = cancel.clone();
    let listener = move |progress| _ = flag.fetch_or(is_enough(progress), Ordering::Relaxed);
    Limits { cancel: Some(cancel), progress: Some(Arc::new(listener)), ..Limits::default() }
}
