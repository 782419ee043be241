//! Signals during a search.

use std::io::{Seek, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use signal_hook::consts::SIGTERM;

use crate::common::*;

fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// A set of signals, one bit each, by its name in the kernel's account of a process.
fn signals(name: &str, child: &Child) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let mask = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    u64::from_str_radix(mask.trim(), 16).unwrap()
}

/// Starts parlor under `nohup`, and waits until it catches signals.
fn under_nohup(arguments: &str, input: &str) -> Child {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let mut nohup = Command::new("nohup");
    nohup.arg(env!("CARGO_BIN_EXE_parlor")).args(shlex::split(arguments).unwrap());
    let mut child = nohup.stdin(file).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    while signals("SigCgt:", &child) & 1 << (SIGTERM - 1) == 0 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    child
}

#[test]
fn under_nohup_a_search_ignores_hangups_and_still_answers_when_told_to_stop() {
    let child = under_nohup("solve fridge --size 101", &output("gen fridge --size 101", ""));
    assert_eq!(signals("SigIgn:", &child) & 1, 1);
    send("HUP", &child);
    send("TERM", &child);
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(3));
    assert!(ended.stdout.starts_with(b"unproven: at most "));
}

#[test]
fn under_nohup_a_hunt_ignores_hangups() {
    let folder = tempfile::tempdir().unwrap();
    let started = folder.path().join("started");
    let hunt = format!("hunt fridge --cmd 'touch {}; sleep 60' --time-limit 60", started.display());
    let mut child = under_nohup(&hunt, "");
    while !started.exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    let ignored = signals("SigIgn:", &child);
    send("TERM", &child);
    assert_eq!((child.wait().unwrap().code(), ignored & 1), (Some(130), 1));
}
