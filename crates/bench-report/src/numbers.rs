//! Writing numbers for people.

/// Three significant digits, or all the whole ones.
pub fn number(value: f64) -> String {
    let decimals =
        if value == 0.0 { 0 } else { (2.0 - value.abs().log10().floor()).clamp(0.0, 6.0) as usize };
    let digits = format!("{value:.decimals$}");
    if decimals > 0 { digits } else { with_commas(&digits) }
}

/// The least and the most of some ratios, such as `1.20–3.50×`.
pub fn span(ratios: impl IntoIterator<Item = f64>) -> String {
    let mut ratios = Vec::from_iter(ratios);
    ratios.sort_by(f64::total_cmp);
    let mut ends =
        Vec::from_iter(ratios.first().into_iter().chain(ratios.last()).copied().map(number));
    ends.dedup();
    ends.join("–") + "×"
}

/// All the digits, in groups of three.
pub fn whole(value: u64) -> String {
    with_commas(&value.to_string())
}

fn with_commas(digits: &str) -> String {
    match digits.len().checked_sub(3) {
        Some(at) if digits[..at].ends_with(|c: char| c.is_ascii_digit()) => {
            format!("{},{}", with_commas(&digits[..at]), &digits[at..])
        }
        _ => digits.into(),
    }
}

/// `value` with its unit, scaled to suit it, and with no zeros at the end of its decimals.
pub fn quantity(value: f64, unit: &str) -> String {
    let steps: &[(f64, &str)] = match unit {
        "s" => &[(1.0, " s"), (1e-3, " ms"), (1e-6, " µs"), (1e-9, " ns"), (1e-12, " ps")],
        "%" | "×" => &[(1.0, unit)],
        _ => &[(1e9, "G"), (1e6, "M"), (1e3, "k"), (1.0, "")],
    };
    // A value that rounds up to the next step belongs to it.
    let step = steps.iter().find(|(size, _)| value >= size * 0.9995);
    let (size, name) = step.unwrap_or(&steps[steps.len() - 1]);
    let digits = number(value / size);
    if digits.contains('.') {
        format!("{}{name}", digits.trim_end_matches('0').trim_end_matches('.'))
    } else {
        format!("{digits}{name}")
    }
}
