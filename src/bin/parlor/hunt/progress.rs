//! The line that shows what a hunt is doing, on a terminal.

use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use parlor::hunt::Stage;
use parlor::text::human::{counted, grouped};

const REDRAW: Duration = Duration::from_millis(100);

/// Dropping this clears the line.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start() -> Self {
        let style = ProgressStyle::with_template("{elapsed} {msg}").expect("the template is valid");
        let line = ProgressBar::new_spinner().with_style(style).with_message("building");
        line.enable_steady_tick(REDRAW);
        Self(line)
    }

    pub fn listener(&self) -> Arc<dyn Fn(Stage) + Send + Sync> {
        let line = self.0.clone();
        line.set_message("searching");
        Arc::new(move |stage| {
            line.set_message(match stage {
                Stage::Searching { tried, total: None } => {
                    format!("searching: {}", counted(tried, "case"))
                }
                Stage::Searching { tried, total: Some(total) } => {
                    format!("searching: {} of {}", grouped(tried), counted(total, "case"))
                }
                Stage::Shrinking => "found a failure; making it smaller".into(),
                Stage::Diagnosing => "found a failure; looking for its cause".into(),
            });
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
