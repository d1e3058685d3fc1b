//! Numbers as the fields of a grid.

/// A field without its padding, with whole numbers in their plainest spelling: `1.0`, `1.` and `+1`
/// are `1`. `1,000` may be a thousand, so it stays.
pub(super) fn normalised(field: &str) -> String {
    let field = without_exponent(with_plain_digits(field.trim()));
    let whole = match field.split_once(['.', ',']) {
        Some(_) if field.ends_with(",000") || field.ends_with(',') => &field,
        Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
        Some(_) | None => &field,
    };
    whole.parse::<i64>().map_or(field.clone(), |number| number.to_string())
}

/// Typesetters have a minus sign of their own, and East Asian keyboards give full-width digits.
pub(super) fn with_plain_digits(field: &str) -> String {
    let plain = |c: char| match c {
        '−' | '－' => '-',
        '．' => '.',
        '，' => ',',
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    };
    field.chars().map(plain).collect()
}

/// `2.5E-01` as `0.25`. Spreadsheets always write the exponent's sign; other text is left alone.
pub(super) fn without_exponent(field: String) -> String {
    let is_scientific = ["E+", "E-", "e+", "e-"].iter().any(|mark| field.contains(mark));
    match field.replace(',', ".").parse::<f64>() {
        Ok(number) if is_scientific && number.is_finite() => number.to_string(),
        _ => field,
    }
}

/// "Not a number": what numpy and pandas write where a value is missing.
pub(super) fn is_nan(field: &str) -> bool {
    field.eq_ignore_ascii_case("nan")
}

pub(super) fn is_zero(field: &str) -> bool {
    field == "0" || field.eq_ignore_ascii_case("false") || is_nan(field)
}

pub(super) fn is_one(field: &str) -> bool {
    field == "1" || field.eq_ignore_ascii_case("true")
}

/// False and true are 0 and 1.
pub(super) fn value(field: &str) -> Option<f64> {
    match field.parse() {
        Ok(number) => Some(number),
        Err(_) if is_zero(field) => Some(0.0),
        Err(_) => is_one(field).then_some(1.0),
    }
}

pub(super) fn is_number(field: &str) -> bool {
    value(field).is_some()
}
