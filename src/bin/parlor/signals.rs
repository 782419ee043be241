//! The one handler of Ctrl-C and of requests to terminate.
//!
//! A signal ends parlor at once, unless an [`Interrupt`] lives to take it.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use parlor::Result;

use crate::Exit;

static HANDLER: Mutex<Handler> = Mutex::new(Handler { is_set: false, listeners: Vec::new() });

/// While this lives, a signal only raises a flag. Any number may live at once.
pub struct Interrupt(Arc<Listener>);

struct Listener {
    flag: Arc<AtomicBool>,
    /// Whether a signal that finds the flag already raised is taken too.
    is_patient: bool,
}

struct Handler {
    is_set: bool,
    listeners: Vec<Weak<Listener>>,
}

impl Interrupt {
    /// For work that must clean up after itself, however often it is told to stop, and also when
    /// its terminal closes.
    pub fn catch() -> Result<Self> {
        let interrupt = Self::listen(Listener { flag: Arc::default(), is_patient: true })?;
        #[cfg(unix)]
        platform::handle_hangups()?;
        Ok(interrupt)
    }

    /// For work that has an answer to give. A second signal ends parlor without it.
    pub fn catch_first(flag: Arc<AtomicBool>) -> Result<Self> {
        Self::listen(Listener { flag, is_patient: false })
    }

    pub fn flag(&self) -> Arc<AtomicBool> {
        self.0.flag.clone()
    }

    pub fn has_come(&self) -> bool {
        self.0.flag.load(Relaxed)
    }

    fn listen(listener: Listener) -> Result<Self> {
        let listener = Arc::new(listener);
        let mut handler = handler();
        handler.listeners.retain(|known| known.strong_count() > 0);
        handler.listeners.push(Arc::downgrade(&listener));
        if !handler.is_set {
            platform::set_handler()?;
            handler.is_set = true;
        }
        Ok(Self(listener))
    }
}

fn handler() -> MutexGuard<'static, Handler> {
    HANDLER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn on_signal() {
    let mut is_taken = false;
    for listener in handler().listeners.iter().filter_map(Weak::upgrade) {
        let is_first = !listener.flag.swap(true, Relaxed);
        is_taken |= is_first || listener.is_patient;
    }
    if !is_taken {
        std::process::exit(Exit::Interrupted as i32);
    }
}

#[cfg(unix)]
mod platform {
    use std::process::Command;
    use std::sync::OnceLock;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::{Handle, Signals};

    use super::{io, on_signal};

    static HANDLED: OnceLock<Handle> = OnceLock::new();

    pub fn set_handler() -> io::Result<()> {
        let mut signals = Signals::new([SIGINT, SIGTERM])?;
        HANDLED.get_or_init(|| signals.handle());
        std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| on_signal()))?;
        Ok(())
    }

    /// Under `nohup`, hangups stay ignored.
    pub fn handle_hangups() -> io::Result<()> {
        // Safe code cannot ask whether a signal is ignored, but a child inherits that.
        let child = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
        let is_ignored = child.is_ok_and(|status| status.success());
        match HANDLED.get() {
            Some(signals) if !is_ignored => signals.add_signal(SIGHUP),
            _ => Ok(()),
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use super::{io, on_signal};

    pub fn set_handler() -> io::Result<()> {
        ctrlc::set_handler(on_signal).map_err(io::Error::other)
    }
}
