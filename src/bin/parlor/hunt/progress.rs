//! The line that shows what a hunt is doing, on a terminal.

use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use parlor::hunt::Stage;
use parlor::message;

const REDRAW: Duration = Duration::from_millis(100);

/// Dropping this clears the line.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start() -> Self {
        let style = ProgressStyle::with_template("{elapsed} {msg}").expect("the template is valid");
        let line = ProgressBar::new_spinner()
            .with_style(style)
            .with_message(message!("stage-building").to_string());
        line.enable_steady_tick(REDRAW);
        Self(line)
    }

    pub fn listener(&self) -> Arc<dyn Fn(Stage) + Send + Sync> {
        let line = self.0.clone();
        Arc::new(move |stage| {
            if line.is_hidden() {
                return;
            }
            let message = match stage {
                Stage::Searching { tried, total: None } => message!("stage-searching", tried),
                Stage::Searching { tried, total: Some(total) } => {
                    message!("stage-searching-of", tried, total)
                }
                Stage::Timing => message!("stage-timing"),
                Stage::Sanitizing => message!("stage-sanitizing"),
                Stage::Shrinking => message!("stage-shrinking"),
                Stage::Diagnosing => message!("stage-diagnosing"),
            };
            line.set_message(message.to_string());
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
