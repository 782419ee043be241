//! The library's messages as the page says them.

use std::sync::LazyLock;

use parlor::Error;
use parlor::message::Catalogue;

use crate::host;

/// English, in which an option is the label of its field.
pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::english(host::name_field));

pub fn reason(error: &Error) -> String {
    CATALOGUE.say(&error.message())
}
