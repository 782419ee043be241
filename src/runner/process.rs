//! A process that takes its children with it when it is dropped.

use std::io::{BufRead, BufReader, Read};
use std::process::{ChildStdin, ChildStdout, Command};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{Builder, JoinHandle};
use std::time::Duration;

use wait4::{ResUse, Wait4};

use super::platform::ProcessGroup;
use super::process_tree::ProcessTree;
use crate::{Error, Result, message};

const LONGEST_LINE: u64 = 4096;

pub struct Process {
    pub id: u32,
    /// Its standard input, if that is a pipe.
    pub requests: Option<ChildStdin>,
    /// Neither a child nor a pipe can be waited for with a time limit everywhere, but a channel can.
    events: Receiver<Event>,
    group: Option<ProcessGroup>,
    waiter: Option<JoinHandle<()>>,
    tree: Arc<ProcessTree>,
}

pub enum Event {
    /// A resident has finished a run, with this exit code.
    Replied(i32),
    /// The process has ended. Its children may live on.
    Ended(ResUse),
    /// It can no longer be heard.
    Lost,
}

impl Process {
    /// If its standard output is a pipe, that is read for a resident's replies.
    pub fn spawn(mut command: Command, tree: &Arc<ProcessTree>) -> Result<Self> {
        let (mut child, group) = tree.spawn(&mut command).map_err(|error| {
            let program = super::file_name(command.get_program().as_ref());
            Error::invalid(message!("runner-cannot-start", program, cause = error.to_string()))
        })?;
        let (sender, events) = channel();
        let mut process = Self {
            id: child.id(),
            requests: child.stdin.take(),
            events,
            group: Some(group),
            waiter: None,
            tree: tree.clone(),
        };
        if let Some(pipe) = child.stdout.take() {
            let sender = sender.clone();
            Builder::new().spawn(move || forward_replies(pipe, &sender))?;
        }
        let wait = move || _ = sender.send(child.wait4().map_or(Event::Lost, Event::Ended));
        process.waiter = Some(Builder::new().spawn(wait)?);
        Ok(process)
    }

    pub fn next_event(&self, patience: Duration) -> Option<Event> {
        self.events.recv_timeout(patience).ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.group.take());
        self.waiter.take().map(JoinHandle::join);
        self.tree.release(self.id);
    }
}

fn forward_replies(pipe: ChildStdout, events: &Sender<Event>) {
    let mut pipe = BufReader::new(pipe);
    let mut line = Vec::new();
    while let Ok(1..) = pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
        let text = String::from_utf8_lossy(&line);
        if let Some(Ok(code)) = text.trim_end().strip_prefix("parlor ").map(str::parse) {
            _ = events.send(Event::Replied(code));
        }
        line.clear();
    }
    _ = events.send(Event::Lost);
}
