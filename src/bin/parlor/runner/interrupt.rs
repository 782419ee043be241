//! Ctrl-C as a request to clean up and stop.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak};

use parlor::Result;

use crate::Exit;

/// While this lives, Ctrl-C and a request to terminate only raise a flag. Afterwards they end parlor.
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn catch() -> Result<Self> {
        let flag = Arc::default();
        let watched: Weak<AtomicBool> = Arc::downgrade(&flag);
        let handler = move || match watched.upgrade() {
            Some(flag) => flag.store(true, Relaxed),
            None => std::process::exit(Exit::Interrupted as i32),
        };
        ctrlc::set_handler(handler).map_err(std::io::Error::other)?;
        Ok(Self(flag))
    }

    pub fn flag(&self) -> Arc<AtomicBool> {
        self.0.clone()
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed)
    }
}
