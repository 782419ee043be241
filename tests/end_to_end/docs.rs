//! Every `console` block of the docs is run, and must print what it shows.
//!
//! In the output, a line `...` stands for any lines, and `[..]` for any text within a line.

use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use crate::common;

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.chain([root.join("README.md")]);
    let paths = paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap().replace('\r', "")))
}

/// Runs a pipeline of `echo` and `parlor`. The last command's errors are part of its output.
fn run(pipeline: &str) -> String {
    let (mut text, mut stages) = (String::new(), pipeline.split(" | ").peekable());
    while let Some(stage) = stages.next() {
        let stage = stage.replace("cargo run -q --release --", "parlor");
        match stage.split_once(' ') {
            Some(("echo", words)) => text = shlex::split(words).unwrap().join(" ") + "\n",
            Some(("parlor", arguments)) if stages.peek().is_some() => {
                text = common::output(arguments, text)
            }
            Some(("parlor", arguments)) => {
                let [mut input, mut output] = [(); 2].map(|()| tempfile::tempfile().unwrap());
                input.write_all(std::mem::take(&mut text).as_bytes()).unwrap();
                input.rewind().unwrap();
                let [out, errors] = [(); 2].map(|()| output.try_clone().unwrap());
                common::command(arguments)
                    .stdin(input)
                    .stdout(out)
                    .stderr(errors)
                    .status()
                    .unwrap();
                output.rewind().and_then(|()| output.read_to_string(&mut text)).unwrap();
            }
            _ => panic!("the docs' examples use only echo and parlor: {pipeline}"),
        }
    }
    text
}

#[test]
fn examples_print_what_they_show() {
    let mut examples = 0;
    for (path, page) in pages() {
        for block in page.split("```console").skip(1) {
            for example in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let (pipeline, shown) = example.split_once('\n').unwrap_or((example, ""));
                println!("{}: {pipeline}", path.display());
                let expected = snapbox::Data::text(shown.trim_end());
                snapbox::Assert::new()
                    .normalize_paths(false)
                    .eq(run(pipeline).trim_end(), expected);
                examples += 1;
            }
        }
    }
    assert!(examples > 10);
}

#[test]
fn links_lead_to_files() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(path.with_file_name(target).exists(), "{}: {target}", path.display());
        }
    }
}
