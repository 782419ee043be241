use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;

fn assert_all_ended(list: &Path) {
    let pids = fs::read_to_string(list).unwrap();
    assert!(!pids.is_empty());
    // A process that has been killed takes a moment to go, and has no command line as a zombie.
    let lives = |pid: &str| fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|it| !it.is_empty());
    wait_until(|| !pids.lines().any(lives));
}

#[track_caller]
fn wait_until(is_done: impl Fn() -> bool) {
    let nap = |_: &_| std::thread::sleep(Duration::from_millis(5));
    assert!((0..6000).inspect(nap).any(|_| is_done()), "it did not happen in half a minute");
}

#[test]
fn a_forked_run_does_not_outlive_a_parlor_that_is_killed() {
    let c = learner!("fridge/handles.c").with("<stdlib.h>", "<unistd.h>");
    let (pids, scratch) = (c.folder.path().join("pids"), tempfile::tempdir().unwrap());
    let spin = format!(
        "if (count == 16) {{ FILE *list = fopen({pids:?}, \"a\"); fprintf(list, \"%d\\n\", getpid()); \
         fclose(list); for (;;) {{}} }} return 0;"
    );
    let c =
        c.with("return 0;", &spin).with("if (!freopen(\"input.txt\", \"r\", stdin)) return 1;", "");
    let mut hunt = command("hunt fridge handles.c --threads 1 --time-limit 600");
    let mut hunt = hunt.current_dir(&c.folder).env("TMPDIR", scratch.path()).spawn().unwrap();
    wait_until(|| fs::metadata(&pids).is_ok_and(|list| list.len() > 0));
    hunt.kill().and_then(|()| hunt.wait()).unwrap();
    assert_all_ended(&pids);
    wait_until(|| scratch.path().read_dir().unwrap().count() == 0);
}

#[test]
fn none_outlives_the_hunt_even_in_a_session_of_its_own() {
    let list = tempfile::NamedTempFile::new().unwrap();
    let breed = format!(
        "import subprocess, sys\nfor leaves in (False, True):\n    \
         child = subprocess.Popen(['sleep', '60'], start_new_session=leaves)\n    \
         print(child.pid, file=open({:?}, 'a'), flush=True)",
        list.path()
    );
    learner!("fridge/handles.py").with("import sys", &breed).assert_passes(10, "");
    assert_all_ended(list.path());
}

#[test]
fn ctrl_c_ends_them_all_and_clears_the_scratch_folder() {
    let (home, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut hunt = command("hunt fridge --threads 1 --time-limit 60 --cmd");
    hunt.arg("setsid sleep 60 & echo $! >> pids; echo $$ >> pids; touch ready; sleep 60");
    let hunt = hunt
        .current_dir(&home)
        .env("TMPDIR", scratch.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until(|| home.path().join("ready").exists());
    Command::new("sh").args(["-c", &format!("kill -INT {}", hunt.id())]).status().unwrap();
    let ended = hunt.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert_says(&String::from_utf8_lossy(&ended.stdout), &["Interrupted: 0 cases passed"]);
    assert_all_ended(&home.path().join("pids"));
    assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
}
