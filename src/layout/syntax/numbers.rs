//! Numbers, with their groups of digits, decimals and exponents.

const MOST_DECIMALS: u32 = 18;
/// What may stand before each three digits.
pub const SEPARATORS: &[&str] = &[",", "\\,", "{,}"];
/// In a line of the layout, `1 100` is two numbers.
pub const SEPARATORS_IN_LIMITS: &[&str] = &[",", "\\,", "{,}", " "];

/// The number `units / 10^decimals`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal {
    pub units: i128,
    pub decimals: u32,
}

/// Reads `100,000`, `4.000` or `2.5e5`.
pub fn number<'a>(text: &'a str, separators: &[&str]) -> Option<(Decimal, &'a str)> {
    fn digits(text: &str) -> (&str, &str) {
        text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
    }
    let after =
        |text, sign| str::strip_prefix(text, sign).map(digits).filter(|(run, _)| !run.is_empty());
    let (first, mut rest) = digits(text);
    let mut written = first.to_owned();
    while let Some((group, more)) = separators.iter().find_map(|&sign| after(rest, sign))
        && group.len() == 3
        && (first.len() <= 3 || !rest.starts_with(' '))
    {
        written += group;
        rest = more;
    }
    let (fraction, rest) = after(rest, ".").unwrap_or(("", rest));
    let exponent = ["e", "E", "e+", "e-", "E-"]
        .into_iter()
        .find_map(|sign| after(rest, sign).map(|(run, more)| (run, sign.ends_with('-'), more)));
    let (power, is_negative, rest) = exponent.unwrap_or(("0", false, rest));
    let power = i64::from(power.parse::<u16>().ok()?);
    let shift = if is_negative { -power } else { power } - fraction.len() as i64;
    let units = (written + fraction).parse::<i128>().ok()?;
    let units = units.checked_mul(10i128.checked_pow(shift.max(0) as u32)?)?;
    let decimals = (-shift).max(0) as u32;
    (decimals <= MOST_DECIMALS && units < 1 << 120).then_some((Decimal { units, decimals }, rest))
}
