//! The product as its users meet it. These tests are one program, which keeps their build short.

mod census;
mod check;
mod common;
mod docs;
mod examples;
mod explain;
mod functions;
mod fuzz;
mod generate;
mod hunt;
mod judges;
mod learners;
mod library;
mod limits;
#[cfg(target_os = "linux")]
mod narrow;
mod open_pipe;
mod options;
mod problem_files;
mod race;
mod rules;
mod saved_files;
#[cfg(target_os = "linux")]
mod signals;
mod solve;
