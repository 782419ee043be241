//! Values that may come as the text that was typed, as a form or a link gives them.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// A value as it would be typed.
pub fn spelling(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned())
}

pub fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    match spelling(&Value::deserialize(deserializer)?).to_lowercase().as_str() {
        "1" | "true" | "on" | "yes" => Ok(true),
        "0" | "false" | "off" | "no" | "null" | "" => Ok(false),
        _ => Err(Error::custom("expected 1 or 0")),
    }
}

/// An optional value that is written by `Display`, and read by `FromStr`.
pub mod text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(
        value: &Option<impl Display>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_ref().map(ToString::to_string).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        deserializer: D,
    ) -> Result<Option<T>, D::Error> {
        let value = Option::deserialize(deserializer)?;
        value.map(|value| super::spelling(&value).parse().map_err(Error::custom)).transpose()
    }
}
