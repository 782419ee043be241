//! Progress on the terminal, and Ctrl-C as a request for the best answer so far.

use std::io::{IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use parlor::{Limits, Progress, message};

use crate::signals::Interrupt;

/// Work that ends sooner shows no progress.
const QUIET: Duration = Duration::from_millis(300);
const BAR_LENGTH: f64 = 1000.0;

/// Shows the progress of the case being solved, until it is [cleared](Self::clear) or dropped.
#[derive(Default)]
pub struct Watch(Arc<Shared>);

#[derive(Default)]
struct Shared {
    cancel: Arc<AtomicBool>,
    search: Mutex<Option<Search>>,
}

/// The work on one case, from its first report.
struct Search {
    started: Instant,
    line: Option<ProgressBar>,
    interrupt: Option<Interrupt>,
}

/// Standard output, which clears the progress line before an answer.
pub struct Answers<'a>(pub &'a Watch);

impl Watch {
    pub fn limits(&self, limits: Limits) -> Limits {
        let shared = self.0.clone();
        Limits {
            cancel: Some(shared.cancel.clone()),
            progress: Some(Arc::new(move |progress| shared.show(progress))),
            ..limits
        }
    }

    pub fn clear(&self) {
        let search = self.0.search.lock().expect("drawing does not panic").take();
        if let Some(line) = search.and_then(|search| search.line) {
            line.finish_and_clear();
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.clear();
    }
}

impl Shared {
    fn show(&self, progress: Progress) {
        let mut search = self.search.lock().expect("drawing does not panic");
        let Search { started, line, interrupt } = search.get_or_insert_with(|| Search {
            started: Instant::now(),
            line: None,
            interrupt: None,
        });
        // Only a search with an answer to give is worth catching Ctrl-C for.
        if interrupt.is_none() && matches!(progress, Progress::Bounds { .. }) {
            // Without a handler, Ctrl-C simply ends the program.
            *interrupt = Interrupt::catch_first(self.cancel.clone()).ok();
        }
        if line.is_none() && (started.elapsed() < QUIET / 10 || !std::io::stderr().is_terminal()) {
            return;
        }
        let line = line.get_or_insert_with(|| {
            ProgressBar::new(BAR_LENGTH as u64).with_elapsed(started.elapsed())
        });
        let template = match progress {
            Progress::Share(_) => "{elapsed} [{bar:30}] {percent}%",
            Progress::Bounds { .. } => "{elapsed} {msg}",
        };
        line.set_style(
            ProgressStyle::with_template(template)
                .expect("the template is valid")
                .progress_chars("=> "),
        );
        line.enable_steady_tick(QUIET);
        match progress {
            Progress::Share(share) => line.set_position((share * BAR_LENGTH) as u64),
            Progress::Bounds { lower, upper } => line.set_message(
                message!("progress-bounds", upper = upper.to_string(), lower = lower.to_string())
                    .to_string(),
            ),
        }
    }
}

impl Write for Answers<'_> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.clear();
        std::io::stdout().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        std::io::stdout().flush()
    }
}
