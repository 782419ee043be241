//! What the Programmers console prints around its cases.
//!
//! ```text
//! 테스트 1
//! 입력값 〉 [[1, 0], [0, 1]], 1, 0
//! 기댓값 〉 5
//! 출력 〉 whatever the program printed,
//! on any number of lines
//! ```

/// The two bracket characters look the same.
const LABEL_ENDS: [char; 2] = ['\u{3009}', '\u{232a}'];
const OUTPUT_LABELS: [&str; 2] = ["출력", "Output"];

/// Tells the console's own lines from cases.
#[derive(Default)]
pub(super) struct Console {
    /// The label of the first case, if it had one.
    case_label: Option<String>,
    is_in_output: bool,
}

impl Console {
    /// Hears the line that opens the first case.
    pub fn open(&mut self, text: &str) {
        self.case_label = label(text).map(str::to_owned);
    }

    /// Whether a line is a result or a program's output, and so no case, whatever it holds.
    #[inline]
    pub fn skips(&mut self, text: &str) -> bool {
        let Some(case_label) = &self.case_label else { return false };
        let Some(label) = label(text) else { return self.is_in_output };
        self.is_in_output = OUTPUT_LABELS.contains(&label);
        label != case_label
    }
}

fn label(text: &str) -> Option<&str> {
    text.split_once(LABEL_ENDS).map(|(label, _)| label.trim())
}
