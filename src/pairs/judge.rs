//! The judge of a program's answer.

use serde_json::Value;

use super::Answer;
use crate::testable::natural;
use crate::text::human::quoted;
use crate::{Message, message};

/// Against an unproven answer, any number between its bounds passes.
#[inline]
pub(super) fn judge(answer: &Answer, line: Option<&str>) -> Result<(), Message> {
    let line = line.ok_or_else(|| message!("answer-missing"))?;
    let got = natural(line).ok_or_else(|| not_a_count(line))?;
    let best = answer.best().count();
    let lower = answer.lower_bound().unwrap_or(best);
    if got > best {
        Err(message!("keys-too-many", got = got.to_string(), best))
    } else if got < lower {
        Err(message!("keys-too-few", got = got.to_string(), lower))
    } else {
        Ok(())
    }
}

/// What `solution` returns is printed as JSON, so the line shows its type.
fn not_a_count(line: &str) -> Message {
    let got = quoted(line);
    match serde_json::from_str(line) {
        Ok(Value::String(_)) => message!("keys-as-string", got),
        Ok(Value::Array(_)) => message!("keys-as-list", got),
        Ok(Value::Object(_)) => message!("keys-as-object", got),
        Ok(Value::Bool(_)) => message!("keys-as-boolean", got),
        Ok(Value::Null) => message!("keys-as-null"),
        Ok(Value::Number(_)) if line.contains('.') => message!("keys-as-float", got),
        _ => message!("keys-not-a-count", got),
    }
}
