//! Input that may fall silent while its writer waits for an answer.
//!
//! A read cannot be timed out on every platform, so a thread of its own does the reading.

use std::io::{self, BufRead, Cursor, ErrorKind, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

/// A file that is piped in has no gap this long, so it is still checked before it is answered.
const FIRST_SILENCE: Duration = Duration::from_millis(50);
const BLOCKS_AHEAD: usize = 4;

/// Where [`Lines`](super::Lines) gets its text.
pub(super) trait Feed: BufRead + Send {
    /// Whether the writer has stopped for now. Each silence is told once.
    fn falls_silent(&mut self) -> bool {
        false
    }
}

pub(super) struct Live {
    blocks: Receiver<io::Result<Vec<u8>>>,
    block: Cursor<Vec<u8>>,
    /// What has come while listening for a silence.
    next: Option<io::Result<Vec<u8>>>,
    /// How long a gap must last to be a silence.
    patience: Duration,
    has_spoken: bool,
}

impl<R: Read + Send> Feed for io::BufReader<R> {}

impl Live {
    pub fn new(mut text: impl BufRead + Send + 'static) -> io::Result<Self> {
        let (sender, blocks) = sync_channel(BLOCKS_AHEAD);
        std::thread::Builder::new().spawn(move || {
            loop {
                let block = match text.fill_buf() {
                    Ok([]) => break,
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    block => block.map(<[u8]>::to_vec),
                };
                let length = block.as_ref().map_or(0, Vec::len);
                text.consume(length);
                if sender.send(block).is_err() || length == 0 {
                    break;
                }
            }
        })?;
        let block = Cursor::default();
        Ok(Self { blocks, block, next: None, patience: FIRST_SILENCE, has_spoken: false })
    }

    fn is_drained(&self) -> bool {
        self.block.position() == self.block.get_ref().len() as u64
    }
}

impl Feed for Live {
    fn falls_silent(&mut self) -> bool {
        if !self.has_spoken || !self.is_drained() || self.next.is_some() {
            return false;
        }
        match self.blocks.recv_timeout(self.patience) {
            Err(RecvTimeoutError::Timeout) => {
                // A writer that has waited once should not be kept waiting again.
                self.patience = Duration::ZERO;
                self.has_spoken = false;
                true
            }
            received => {
                self.next = received.ok();
                false
            }
        }
    }
}

impl BufRead for Live {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.is_drained()
            && let Some(block) = self.next.take().or_else(|| self.blocks.recv().ok())
        {
            self.block = Cursor::new(block?);
            self.has_spoken = true;
        }
        self.block.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.block.consume(amount);
    }
}

impl Read for Live {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.block.read(buffer)
    }
}
