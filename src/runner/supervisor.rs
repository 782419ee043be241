//! What all the processes of one program share.

use std::io::Result;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tempfile::TempDir;

use super::process_tree::ProcessTree;
use super::{Options, platform};

/// The fields are dropped in this order: no process is left when the folder goes.
pub struct Supervisor {
    pub processes: Arc<ProcessTree>,
    scratch: TempDir,
    pub memory_limit: u64,
    cancel: Option<Arc<AtomicBool>>,
    is_closed: AtomicBool,
}

impl Supervisor {
    pub fn new(options: &Options) -> Result<Arc<Self>> {
        platform::allow_deep_recursion();
        // Compilers run in the user's folder, and programs in their own.
        let scratch =
            TempDir::with_prefix_in("parlor-", std::path::absolute(std::env::temp_dir())?)?;
        Ok(Arc::new(Self {
            processes: Arc::new(ProcessTree::new(scratch.path())?),
            scratch,
            memory_limit: options.memory_limit,
            cancel: options.cancel.clone(),
            is_closed: AtomicBool::new(false),
        }))
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// Ends the work that is still going on.
    pub fn close(&self) {
        self.is_closed.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_closed.load(Relaxed) || self.cancel.as_ref().is_some_and(|it| it.load(Relaxed))
    }
}
