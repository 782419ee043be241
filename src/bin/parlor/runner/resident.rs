//! A process that runs one input after another, which saves starting the program for each.
//!
//! # The protocol
//!
//! A resident is a harness around the program. It runs in the `work` folder of its
//! [desk](super::desk), with pipes for standard input and output.
//!
//! 1. Once it is ready, it writes a line feed and then the line `parlor 0`.
//! 2. For each byte that it reads, it runs the program once, with fresh static and global state. The
//!    program reads `../input`, and its answer is appended to `../output`. What a `solution` prints
//!    is discarded.
//! 3. It then writes a line feed and the line `parlor CODE`, with the run's exit code.
//! 4. At the end of its input, it exits.
//!
//! Other lines are ignored. `PARLOR_SERVE_TO` names the file for what the program prints; a C or C++
//! program is a resident only if that is set. The other harnesses are told by an argument, and with
//! `once` in its place they run one input and exit. They exit with [`UNUSABLE`] if the program has
//! nothing to call.

use std::io::{BufRead, BufReader, Read, Result, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use super::desk::{Desk, OUTPUT};
use super::process::Process;
use super::watchdog::{Ending, Watchdog};
use super::{Site, platform};

pub const UNUSABLE: i32 = 78;

const LONGEST_LINE: u64 = 4096;
const COUNTING_INTERVAL: Duration = Duration::from_millis(100);
/// A harness, with the launchers that some installations put in front of an interpreter.
const MOST_MEMBERS: usize = 4;

pub struct Resident {
    process: Process,
    requests: ChildStdin,
    replies: Receiver<i32>,
    counted: Instant,
    pub desk: Desk,
}

impl Resident {
    /// There is none if the harness does not get ready.
    pub fn start(
        mut command: Command,
        prints_answer: bool,
        watchdog: &Watchdog,
    ) -> Result<Option<Self>> {
        let desk = Desk::new(watchdog.site)?;
        desk.seat(&mut command, false)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command.env("PARLOR_SERVE_TO", if prints_answer { OUTPUT } else { platform::NOWHERE });
        let mut process = Process::spawn(command)?;
        let requests = process.child.stdin().take().expect("it was piped");
        let pipe = process.child.stdout().take().expect("it was piped");
        let (sender, replies) = channel();
        std::thread::Builder::new().spawn(move || forward_replies(pipe, &sender))?;
        let mut resident = Self { process, requests, replies, counted: Instant::now(), desk };
        let is_ready = matches!(resident.reply(watchdog)?, Some(Ending::Exited(0)));
        Ok(is_ready.then_some(resident))
    }

    /// Runs one input. There is no ending if the program took the harness down with it.
    pub fn serve(&mut self, input: &str, watchdog: &Watchdog) -> Result<Option<Ending>> {
        self.desk.set(input)?;
        if self.requests.write_all(b"\n").is_ok() { self.reply(watchdog) } else { Ok(None) }
    }

    /// Whether the runs so far have left processes behind.
    pub fn breeds(&mut self, site: &Site) -> bool {
        if self.counted.elapsed() < COUNTING_INTERVAL {
            return false;
        }
        self.counted = Instant::now();
        site.families.of(self.process.pid()).members > MOST_MEMBERS
    }

    fn reply(&mut self, watchdog: &Watchdog) -> Result<Option<Ending>> {
        let mut is_alive = true;
        let ending = watchdog.watch(self.process.pid(), &self.desk, |patience| {
            match self.replies.recv_timeout(patience) {
                Ok(code) => return Ok(Some(Ending::Exited(code))),
                Err(RecvTimeoutError::Timeout) => {}
                // The program has closed the harness's own output, or ended it.
                Err(RecvTimeoutError::Disconnected) => {
                    is_alive = false;
                    return Ok(Some(Ending::Exited(UNUSABLE)));
                }
            }
            let ending = self.process.ending()?;
            is_alive = ending.is_none();
            Ok(ending)
        })?;
        Ok(is_alive.then_some(ending))
    }
}

/// A pipe cannot be read with a time limit on every platform, but a channel can.
fn forward_replies(pipe: ChildStdout, replies: &Sender<i32>) {
    let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
    while let Ok(1..) = pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
        let text = String::from_utf8_lossy(&line);
        if let Some(Ok(code)) = text.trim_end().strip_prefix("parlor ").map(str::parse) {
            _ = replies.send(code);
        }
        line.clear();
    }
}
