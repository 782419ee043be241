//! The product as its users meet it. These tests are one program, which keeps their build short.

mod census;
mod check;
mod common;
mod docs;
mod explain;
mod fuzz;
mod generate;
mod hunt;
mod learners;
mod library;
mod limits;
#[cfg(target_os = "linux")]
mod narrow;
mod open_pipe;
mod options;
mod race;
mod saved_files;
#[cfg(target_os = "linux")]
mod signals;
mod solve;
