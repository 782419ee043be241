//! Progress on the terminal, and Ctrl-C as a request for the best answer so far.

use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Once};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use parlor::{Limits, Progress};

/// Work that ends sooner shows no progress.
const QUIET: Duration = Duration::from_millis(300);
const BAR_LENGTH: f64 = 1000.0;
/// The exit code of a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// Shows the progress of the case being solved, until it is [cleared](Self::clear) or dropped.
#[derive(Default)]
pub struct Watch(Arc<Shared>);

#[derive(Default)]
struct Shared {
    cancel: Arc<AtomicBool>,
    /// When the present search first reported, and its line once that is shown.
    search: Mutex<Option<(Instant, Option<ProgressBar>)>>,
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
        if let Some((_, Some(line))) = self.0.search.lock().expect("drawing does not panic").take()
        {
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
    fn show(self: &Arc<Self>, progress: Progress) {
        let mut search = self.search.lock().expect("drawing does not panic");
        if let Progress::Bounds { .. } = progress {
            self.catch_interrupts();
        }
        let (started, line) = search.get_or_insert_with(|| (Instant::now(), None));
        if line.is_none() && (started.elapsed() < QUIET / 10 || !std::io::stderr().is_terminal()) {
            return;
        }
        let line = line.get_or_insert_with(|| {
            ProgressBar::new(BAR_LENGTH as u64).with_elapsed(started.elapsed())
        });
        let template = match progress {
            Progress::Share(_) => "{elapsed} [{bar:30}] {percent}%",
            Progress::Bounds { .. } => "{elapsed} {msg} (Ctrl-C stops here)",
        };
        line.set_style(
            ProgressStyle::with_template(template)
                .expect("the template is valid")
                .progress_chars("=> "),
        );
        line.enable_steady_tick(QUIET);
        match progress {
            Progress::Share(share) => line.set_position((share * BAR_LENGTH) as u64),
            Progress::Bounds { lower, upper } => {
                line.set_message(format!("searching: at most {upper}, at least {lower}"))
            }
        }
    }

    /// Only a search with an answer to give is worth catching Ctrl-C for, and only the first time.
    fn catch_interrupts(self: &Arc<Self>) {
        static CAUGHT: Once = Once::new();
        CAUGHT.call_once(|| {
            let shared = self.clone();
            // Without a handler, Ctrl-C simply ends the program.
            _ = ctrlc::set_handler(move || {
                let is_searching = shared.search.lock().is_ok_and(|search| search.is_some());
                if shared.cancel.swap(true, Relaxed) || !is_searching {
                    std::process::exit(INTERRUPTED);
                }
            });
        });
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
