//! A program that asks `solve` one case at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc::channel;
use std::time::Duration;

use crate::common::*;

/// Only a hang lasts this long.
const PATIENCE: Duration = Duration::from_secs(60);

#[test]
fn each_case_is_answered_while_the_pipe_stays_open() {
    for (arguments, question) in [
        ("duel", "1 3 5 7 9 11 13 15 17\n".to_owned()),
        ("duel", "1 3 5\r\n\r\n".into()),
        ("duel", "1 3 5\n".repeat(128)),
        ("duel", "1 3 5\n".repeat(1000)),
        ("fridge", "-+--/----/----/-+--\r\n".into()),
        ("fridge", "-+--\n----\n----\n-+--\n\n".into()),
        ("lights --size 2x3", "110\n100\n".into()),
        ("pairs", "입력값 〉 [[1,0],[0,1]], 1, 0\n기댓값 〉 5\n".into()),
        ("pairs", "1 0 0\n0 0 1\n1 0\n".into()),
    ] {
        let arguments = format!("solve {arguments} --json");
        let whole = output(&arguments, question.repeat(3));
        let whole = Vec::from_iter(whole.lines());
        let mut solve = command(&arguments);
        let pipes = solve.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = pipes.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, heard) = channel();
        std::thread::spawn(move || lines.for_each(|line| _ = sender.send(line.unwrap())));
        for answers in whole.chunks(whole.len() / 3) {
            input.write_all(question.as_bytes()).unwrap();
            for &answer in answers {
                assert_eq!(heard.recv_timeout(PATIENCE).as_deref(), Ok(answer), "{arguments}");
            }
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}
