//! Output in a narrow window.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Stdio;

use nix::pty::{Winsize, openpty};
use unicode_width::UnicodeWidthStr;

use crate::common::*;

const COLUMNS: u16 = 44;

fn on_a_terminal(arguments: &str, input: &str) -> String {
    let size = Winsize { ws_row: 24, ws_col: COLUMNS, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = openpty(&size, None).unwrap();
    let mut child = command(arguments)
        .env("NO_COLOR", "1")
        .stdin(Stdio::piped())
        .stdout(terminal.slave)
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let mut shown = Vec::new();
    // A terminal that has closed gives an error in place of an end.
    _ = File::from(terminal.master).read_to_end(&mut shown);
    assert!(child.wait().unwrap().success(), "{arguments}");
    String::from_utf8(shown).unwrap()
}

#[test]
fn tables_and_charts_fit_the_window() {
    let hand = "1 3 5 7 9 11 13 15 17";
    for (arguments, input, phrase) in [
        ("race duel", hand, "986,410"),
        ("explain duel --method pruned", hand, "orders credited"),
        ("explain fridge --method dfs", "-+--/----/----/-+--", "board after it"),
        ("explain pairs --method bfs", "1234/5600/0065/4321 0 0", "repeated"),
        ("census duel", "", "by wins"),
    ] {
        let shown = on_a_terminal(arguments, input);
        assert_says(&shown, &[phrase]);
        assert!(shown.lines().all(|line| line.width() <= COLUMNS.into()), "{shown}");
    }
}
