//! The shape of problem files, as the hunt uses them. No file can be read yet.
#![expect(missing_docs, reason = "each item gets its description with its body")]

use crate::problem::{Call, Draw, Step, Weight};
use crate::{Error, Random, Result};

pub struct ProblemFile {
    pub layout: Layout,
    pub settings: Settings,
}
#[derive(Default, Clone)]
pub struct Settings {
    pub reference: Option<String>,
    pub checker: Option<String>,
    pub validator: Option<String>,
    pub generator: Option<String>,
    pub samples: Option<String>,
    pub tolerance: Option<f64>,
    pub any_order: bool,
    pub time: Option<std::time::Duration>,
    pub memory: Option<u64>,
}
pub enum Layout {}
#[derive(Clone)]
pub enum Input {}
impl ProblemFile {
    pub fn parse(_: &str, _: &str) -> Result<Self> {
        Err(Error::invalid("problem files cannot be read yet"))
    }
}
impl Layout {
    pub fn is_empty(&self) -> bool {
        match *self {}
    }
    pub fn is_capped(&self) -> bool {
        match *self {}
    }
    pub fn call(&self) -> Option<Call> {
        match *self {}
    }
    pub fn sizes(&self) -> Vec<u64> {
        match *self {}
    }
    pub fn draw(&self, _: &mut Random, _: Draw) -> Result<Input> {
        match *self {}
    }
    pub fn smallest(&self) -> impl Iterator<Item = Input> + Send + '_ {
        std::iter::empty()
    }
    pub fn read(&self, _: &str, _: &str) -> Result<Input> {
        match *self {}
    }
    pub fn simpler<'a>(
        &'a self,
        _: &'a Input,
    ) -> impl Iterator<Item = Step<'a, Input>> + Send + 'a {
        std::iter::empty()
    }
}
impl Input {
    pub fn text(&self) -> &str {
        match *self {}
    }
    pub fn weight(&self) -> Weight {
        match *self {}
    }
    pub fn lengths(&self) -> Vec<(String, u64)> {
        match *self {}
    }
}
pub fn draft(_: &[(&str, &str)]) -> Result<String> {
    Err(Error::invalid("problem files cannot be drafted yet"))
}
