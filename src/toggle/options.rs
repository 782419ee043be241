//! The options of a puzzle as a user gives them, in any order and each one optional.

use super::{Shape, Toggle};
use crate::text::Lines;
use crate::{Error, Result, Size, message};

/// What the command's flags, or a form, say about the puzzle.
///
/// ```
/// use parlor::toggle::Options;
///
/// let alien_tiles = Options { colors: Some(4), target: Some("1"), ..Options::default() }.fridge()?;
/// assert!(alien_tiles.is_solved(&alien_tiles.board("11/11")?)?);
/// # Ok::<(), parlor::Error>(())
/// ```
#[derive(Default)]
pub struct Options<'a> {
    /// See [`Toggle::colors`].
    pub colors: Option<u8>,
    /// See [`Toggle::symbols`].
    pub symbols: Option<&'a str>,
    /// The [target](Toggle::target) on one line, or [`any`](Toggle::any_color).
    pub target: Option<&'a str>,
    /// The [buttons](Toggle::buttons), on one line.
    pub buttons: Option<&'a str>,
    /// See [`Toggle::size`].
    pub size: Option<Size>,
    /// For lights: a [`Shape`], [`lines`](Toggle::lines) or [`hex`](Toggle::hex).
    pub shape: Option<&'a str>,
    /// For lights: see [`Toggle::wrapped_lights`].
    pub wrap: bool,
    /// For lights: see [`Toggle::inside`].
    pub inside: bool,
    /// For lights: see [`Toggle::read_switches`].
    pub switches: Option<Lines<'a>>,
    /// For lights: [`Switches`](super::Switches) as lists of cells.
    pub links: Option<&'a str>,
}

impl Options<'_> {
    /// The fridge with these options.
    pub fn fridge(self) -> Result<Toggle> {
        if let Some(option) = self.rules_of_lights().next() {
            let stray = message!("option-of-one-puzzle", option, puzzle = "lights");
            return Err(Error::invalid(stray));
        }
        self.applied_to(Toggle::fridge())
    }

    /// Lights with these options. The shape is the cross unless one is given.
    pub fn lights(mut self) -> Result<Toggle> {
        let given = Vec::from_iter(self.rules_of_lights());
        if let [option @ ("switches" | "links"), .., other] | [.., option @ "wrap", other] =
            given[..]
        {
            return Err(Error::invalid(message!("option-against-option", option, other)));
        }
        let toggle = match (self.switches.take(), self.links) {
            (Some(lines), _) => {
                Toggle::switches(self.colored(Toggle::fridge())?.read_switches(lines)?)
            }
            (None, Some(links)) => Toggle::switches(links.parse()?),
            (None, None) if given.is_empty() => Toggle::lights(Shape::cross()),
            (None, None) => Toggle { is_rule_chosen: true, ..self.shaped()? },
        };
        self.applied_to(toggle)
    }

    /// Those that were given.
    fn rules_of_lights(&self) -> impl Iterator<Item = &'static str> + use<> {
        let rules = [
            ("switches", self.switches.is_some()),
            ("links", self.links.is_some()),
            ("shape", self.shape.is_some()),
            ("wrap", self.wrap),
            ("inside", self.inside),
        ];
        rules.into_iter().filter_map(|(option, is_given)| is_given.then_some(option))
    }

    fn shaped(&self) -> Result<Toggle> {
        let shape = self.shape.unwrap_or("cross");
        let against = |option| Error::invalid(message!("option-against-shape", option, shape));
        Ok(match shape {
            "lines" | "hex" if self.wrap => return Err(against("wrap")),
            "lines" if self.inside => return Err(against("inside")),
            "lines" => Toggle::lines(),
            "hex" if self.inside => Toggle::hex_inside(),
            "hex" => Toggle::hex(),
            _ if self.inside => Toggle::inside(shape.parse()?),
            _ if self.wrap => Toggle::wrapped_lights(shape.parse()?),
            _ => Toggle::lights(shape.parse()?),
        })
    }

    fn colored(&self, toggle: Toggle) -> Result<Toggle> {
        let toggle = self.colors.into_iter().try_fold(toggle, Toggle::colors)?;
        self.symbols.into_iter().try_fold(toggle, Toggle::symbols)
    }

    fn applied_to(self, toggle: Toggle) -> Result<Toggle> {
        let within = |option: &'static str| {
            move |cause| Error::invalid(message!("option-in-value", option, cause))
        };
        let mut toggle = self.colored(toggle)?;
        match self.target {
            Some(target) if target.trim().eq_ignore_ascii_case("any") => {
                toggle = toggle.any_color()?;
            }
            Some(target) => {
                let target = toggle.read_target(target).map_err(within("target"))?;
                toggle = toggle.target(target)?;
            }
            None => {}
        }
        if let Some(buttons) = self.buttons {
            let buttons = toggle.read_buttons(buttons).map_err(within("buttons"))?;
            toggle = toggle.buttons(buttons)?;
        }
        self.size.into_iter().try_fold(toggle, Toggle::size)
    }
}
