use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;

fn assert_all_ended(list: &Path) {
    let pids = fs::read_to_string(list).unwrap();
    let living: Vec<_> = pids.lines().filter(|pid| Path::new("/proc").join(pid).exists()).collect();
    assert!(!pids.is_empty() && living.is_empty(), "{living:?} outlived the hunt");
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
    while !home.path().join("ready").exists() {
        std::thread::sleep(Duration::from_millis(5));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", hunt.id())]).status().unwrap();
    let ended = hunt.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert_says(&String::from_utf8_lossy(&ended.stdout), &["Interrupted: 0 cases passed"]);
    assert_all_ended(&home.path().join("pids"));
    assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
}
