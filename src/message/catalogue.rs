//! The sentences of one language, from the [Fluent](https://projectfluent.org) files in `locales/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Argument, Message};
use crate::text::human::grouped;

/// The page has neither problem files nor the judges' formats, and downloads no sentence of theirs.
pub(super) const ENGLISH: &[&str] = &[
    #[cfg(any(feature = "cli", test))]
    include_str!("../../locales/en/command.ftl"),
    include_str!("../../locales/en/hunt.ftl"),
    #[cfg(not(target_os = "unknown"))]
    include_str!("../../locales/en/judges.ftl"),
    #[cfg(not(target_os = "unknown"))]
    include_str!("../../locales/en/layout.ftl"),
    include_str!("../../locales/en/mistakes.ftl"),
    include_str!("../../locales/en/page.ftl"),
    include_str!("../../locales/en/puzzles.ftl"),
    #[cfg(any(feature = "runner", test))]
    include_str!("../../locales/en/runner.ftl"),
];

/// Fluent's numbers are `f64`, which is exact up to here.
const LARGEST_EXACT: u128 = 1 << 53;

/// Turns messages into sentences.
pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// English, in which an option is a flag of the command. It is read when it is first needed.
    pub fn standard() -> &'static Self {
        static STANDARD: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::english(|option| format!("--{option}")));
        &STANDARD
    }

    /// English. `name_option` turns an option such as `time-limit` into what the reader sees of it.
    pub fn english(name_option: impl Fn(&str) -> String + Send + Sync + 'static) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language")]);
        // Terminals show the marks that keep right-to-left text apart.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(grouped(count.value)),
            _ => None,
        }));
        bundle
            .add_function("OPTION", move |arguments, _| match arguments {
                [FluentValue::String(option)] => name_option(option).into(),
                _ => FluentValue::Error,
            })
            .expect("the bundle has no function yet");
        for &file in ENGLISH {
            let sentences = FluentResource::try_new(file.to_owned());
            bundle.add_resource_overriding(sentences.expect("the tests have read the catalogue"));
        }
        Self(bundle)
    }

    /// The tag of its language, such as `en`.
    pub fn language(&self) -> String {
        self.0.locales[0].to_string()
    }

    /// The sentence for a message. One that the catalogue lacks is shown by its name.
    pub fn say(&self, message: &Message) -> String {
        let (id, arguments) = match message {
            Message::Verbatim(text) => return text.clone(),
            Message::Named { id, arguments } => (id, arguments),
        };
        let Some(pattern) = self.0.get_message(id).and_then(|entry| entry.value()) else {
            return (*id).to_owned();
        };
        let values: FluentArgs =
            arguments.iter().map(|(name, argument)| (*name, self.value(argument))).collect();
        self.0.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }

    fn value(&self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Count(count) if count.unsigned_abs() > LARGEST_EXACT => grouped(count).into(),
            Argument::Count(count) => (*count as f64).into(),
            Argument::Part(part) => self.say(part).into(),
        }
    }
}
