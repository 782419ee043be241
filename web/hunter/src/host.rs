//! What the hunt asks of the worker that it runs in.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../page/hunt/host.ts")]
extern "C" {
    /// Tells the page, in JSON, what the hunt is doing.
    #[wasm_bindgen(js_name = reportStage)]
    pub fn report_stage(stage: &str);

    /// Calls the pasted `solution` on the judge's literal, and describes the run in JSON.
    #[wasm_bindgen(js_name = runSolution)]
    pub fn run_solution(input: &str, milliseconds: f64) -> String;
}
