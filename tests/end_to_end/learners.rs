//! Programs as learners write them. Each is right unless it says otherwise, and a test makes it
//! wrong by changing a few words.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Ended, command, json_lines, run};

/// A copy of a program in a folder of its own.
pub struct Learner {
    pub folder: TempDir,
    puzzle: String,
    name: String,
}

/// Ends the test if the program's language is not installed.
macro_rules! learner {
    ($path:expr) => {{
        let Some(learner) = crate::learners::Learner::copy($path) else { return };
        learner
    }};
}
pub(crate) use learner;

/// Says so where `cargo test` does not hide it. CI installs every tool, so there it is a failure.
pub fn is_installed(tool: &str) -> bool {
    let is_installed = which::which(tool).is_ok();
    if !is_installed {
        assert!(std::env::var_os("CI").is_none(), "{tool} is not installed");
        let test = std::thread::current();
        let line = format!("skipped {}: no {tool}\n", test.name().unwrap_or("a test"));
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    is_installed
}

/// A file that is no program needs none.
pub fn has_tools_for(extension: &str) -> bool {
    match extension {
        "java" => is_installed("javac"),
        "py" => is_installed("python3"),
        "c" => is_installed("gcc"),
        "cpp" => is_installed("g++"),
        "js" | "mjs" => is_installed("node"),
        "rs" => is_installed("rustc"),
        _ => true,
    }
}

impl Learner {
    /// `path` is a puzzle's folder and a file in it.
    pub fn copy(path: &str) -> Option<Self> {
        let (puzzle, name) = path.split_once('/').unwrap();
        let learner =
            Self { folder: TempDir::new().unwrap(), puzzle: puzzle.into(), name: name.into() };
        let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/learners").join(path);
        fs::write(learner.path(), fs::read_to_string(original).unwrap().replace('\r', "")).unwrap();
        has_tools_for(path.rsplit('.').next().unwrap()).then_some(learner)
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join(&self.name)
    }

    #[track_caller]
    pub fn with(self, old: &str, new: &str) -> Self {
        let text = fs::read_to_string(self.path()).unwrap();
        assert!(text.contains(old), "{old:?} is not in {}", self.name);
        fs::write(self.path(), text.replace(old, new)).unwrap();
        self
    }

    pub fn named(self, name: &str) -> Self {
        fs::rename(self.path(), self.folder.path().join(name)).unwrap();
        Self { name: name.into(), ..self }
    }

    /// With CRLF, and no final newline.
    pub fn saved_on_windows(self, encoding: &'static Encoding) -> Self {
        let text = fs::read_to_string(self.path()).unwrap().trim_end().replace('\n', "\r\n");
        let bytes = if encoding == encoding_rs::UTF_16LE {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            encoding.encode(&text).0.into_owned()
        };
        fs::write(self.path(), bytes).unwrap();
        self
    }

    /// Runs parlor in the program's folder, and checks that the program and the scratch space are
    /// left as they were.
    pub fn parlor(&self, arguments: &str) -> Ended {
        let (scratch, before) = (TempDir::new().unwrap(), fs::read(self.path()).unwrap());
        let mut parlor = command(arguments);
        let ended = run(parlor.current_dir(&self.folder).env("TMPDIR", scratch.path()), "");
        assert_eq!(fs::read(self.path()).unwrap(), before);
        assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
        ended
    }

    /// Tests run side by side, so each hunt takes one thread.
    pub fn hunt(&self, options: &str) -> Ended {
        let name = shlex::try_quote(&self.name).unwrap();
        self.parlor(&format!("hunt {} {name} --threads 1 {options}", self.puzzle))
    }

    /// The report of a hunt that must find a failure.
    #[track_caller]
    pub fn failure(&self, options: &str) -> Value {
        let ended = self.hunt(&format!("--json --cases 2000 {options}"));
        assert_eq!(ended.code, 1, "{ended:#?}");
        json_lines(&ended.out).remove(0)
    }

    /// The report of a hunt that must pass so many cases.
    #[track_caller]
    pub fn pass(&self, cases: u64, options: &str) -> Value {
        let ended = self.hunt(&format!("--json --cases {cases} {options}"));
        assert_eq!(ended.code, 0, "{ended:#?}");
        let report = json_lines(&ended.out).remove(0);
        assert_eq!(report["passed"], cases);
        report
    }

    #[track_caller]
    pub fn assert_passes(&self, cases: u64, options: &str) {
        self.pass(cases, options);
    }

    /// The error of a hunt that must be refused.
    #[track_caller]
    pub fn refusal(&self) -> String {
        let ended = self.hunt("");
        assert_eq!((ended.code, ended.out.as_str()), (2, ""), "{}", ended.errors);
        ended.errors
    }
}
