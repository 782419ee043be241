//! What the engine asks of the worker that it runs in.

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../page/engine/host.ts")]
extern "C" {
    #[wasm_bindgen(js_name = report)]
    fn report_json(news: &str);

    /// What the reader sees of an option such as `time-limit`.
    #[wasm_bindgen(js_name = nameField)]
    pub fn name_field(option: &str) -> String;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    pub fn parse_json(text: &str) -> JsValue;
}

/// Tells the page how long work is going.
pub fn report(news: impl Serialize) {
    report_json(&serde_json::json!(news).to_string());
}
