//! Timing whole processes.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use itertools::Itertools;

pub const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");

/// A run is repeated until this many seconds are spent on it, and its median counts.
const PATIENCE: f64 = 0.7;

/// A folder for inputs, outputs and programs.
pub struct Scratch(pub tempfile::TempDir);

impl Scratch {
    pub fn generate(&self, options: &str, seed: u64) -> PathBuf {
        let path = self.0.path().join(format!("{options} {seed}"));
        let mut generate = Command::new(PARLOR);
        generate.arg("gen").args(options.split(' ')).args(["--seed", &seed.to_string()]);
        assert!(
            generate
                .stdout(File::create(&path).unwrap())
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
        path
    }

    /// The median seconds of a command, and its output.
    pub fn time(&self, command: &mut Command, input: &Path) -> (f64, String) {
        let (output, mut times) = (self.0.path().join("output"), Vec::new());
        while times.iter().sum::<f64>() < PATIENCE && times.len() < 50 {
            _ = std::fs::remove_file(&output);
            command
                .stdin(File::open(input).unwrap())
                .stdout(File::create(&output).unwrap())
                .stderr(Stdio::null());
            let started = Instant::now();
            let status = command.status().unwrap();
            times.push(started.elapsed().as_secs_f64());
            assert!(matches!(status.code(), Some(0 | 3)), "{command:?} ended with {status}");
        }
        times.sort_by(f64::total_cmp);
        (times[times.len() / 2], std::fs::read_to_string(output).unwrap())
    }
}

/// A verb with the options that made its input, less those that only `gen` takes.
pub fn parlor(verb: &str, options: &str) -> Command {
    let mut command = Command::new(PARLOR);
    command.arg(verb).args(
        options.split(" --").filter(|option| !option.starts_with("count")).join(" --").split(' '),
    );
    command
}
