//! Costs and counts as spreadsheets write them, with thousands marks and units.

use crate::read::number::without_exponent;

/// What may stand beside a number of pieces.
const PIECES: [&str; 8] = ["", "x", "pc", "pcs", "piece", "pieces", "unit", "units"];

/// Each of these changes the amount that it follows, so it is no mere name of a currency.
const SCALES: [&str; 7] = ["k", "m", "mio", "c", "ct", "¢", "p"];

/// A number, and what is written around it.
pub(super) struct Amount<'a> {
    field: &'a str,
    before: &'a str,
    /// From the first digit to the last, without blanks and apostrophes.
    digits: String,
    after: &'a str,
}

impl<'a> Amount<'a> {
    /// `None` if `field` has no digit.
    pub(super) fn new(field: &'a str) -> Option<Self> {
        let mut start = field.find(|c: char| c.is_ascii_digit())?;
        let end = field.rfind(|c: char| c.is_ascii_digit())? + 1;
        // The point of `.5` is the number's, but that of `Rs.5` is not.
        if let Some(before) = field[..start].strip_suffix(['.', ','])
            && !before.ends_with(char::is_alphabetic)
        {
            start -= 1;
        }
        let kept = field[start..end].chars().filter(|&c| !c.is_whitespace() && !"'’".contains(c));
        let digits = without_exponent(kept.collect());
        Some(Self { field, before: field[..start].trim(), digits, after: field[end..].trim() })
    }

    /// Such as `US $` or `kr`. The `,-` of `45,-` only says that there are no cents.
    pub(super) fn unit(&self) -> String {
        let after = self.after.strip_prefix(",-").or(self.after.strip_prefix(".-"));
        let unit = format!("{} {}", self.before, after.unwrap_or(self.after).trim());
        unit.trim_matches([' ', '.', '+', '\'']).to_owned()
    }

    /// A currency is signs and short words: `$`, `₹`, `EUR`, `US $`, `kr.`
    pub(super) fn is_money(&self) -> bool {
        let unit = self.unit().to_lowercase();
        let is_sign = |c: char| !c.is_ascii() || c.is_ascii_alphabetic() || "$. ".contains(c);
        let is_short = |word: &str| word.chars().count() <= 3 || word.starts_with("euro");
        unit.chars().all(|c| is_sign(c) && !"−–".contains(c) && !c.is_numeric())
            && unit.split(|c: char| !c.is_alphabetic()).all(is_short)
            && !SCALES.contains(&&*self.after.to_lowercase())
    }

    pub(super) fn is_count(&self) -> bool {
        PIECES.contains(&&*self.unit().to_lowercase())
    }

    /// The decimal mark of whoever wrote this number, if it shows that. `1.234` does not.
    pub(super) fn decimal_mark(&self) -> Option<char> {
        let (whole, mark, fraction) = self.parts()?;
        let may_group =
            fraction.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0');
        match mark {
            '.' if whole.contains(mark) => Some(','),
            ',' if whole.contains(mark) => Some('.'),
            _ => (!may_group).then_some(mark),
        }
    }

    /// What stands before the last point or comma, that mark, and what stands after it.
    fn parts(&self) -> Option<(&str, char, &str)> {
        let (whole, rest) = self.digits.split_at(self.digits.rfind(['.', ','])?);
        Some((whole, rest.chars().next()?, &rest[1..]))
    }

    /// The number alone, with a decimal point. `usual` is the decimal mark of its file, if known.
    pub(super) fn plain(&self, usual: Option<char>) -> Result<String, String> {
        let Some((whole, _, fraction)) = self.parts() else { return Ok(self.digits.clone()) };
        let Some(decimal) = self.decimal_mark().or(usual) else {
            return Err(format!(
                "{:?} could mean {whole}{fraction} or {whole}.{fraction}0; write one of those",
                self.field
            ));
        };
        let (whole, fraction) = self.digits.split_once(decimal).unwrap_or((&self.digits, ""));
        if !whole.split(['.', ',']).skip(1).all(|group| group.len() == 3) {
            return Err(format!("{:?} is not a number", self.field));
        }
        let whole = whole.replace(['.', ','], "");
        let is_whole = !whole.is_empty() && fraction.bytes().all(|digit| digit == b'0');
        Ok(if is_whole { whole } else { format!("{whole}.{fraction}") })
    }
}

/// A program that adds 0.1 and 0.2 writes 0.30000000000000004, and means 0.3.
pub(super) fn without_noise(number: &str) -> String {
    let decimals = number.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let Some(exact) = number.parse::<f64>().ok().filter(|_| decimals > 6) else {
        return number.to_owned();
    };
    let rounded = (exact * 1e6).round() / 1e6;
    let is_noise = (exact - rounded).abs() <= exact.abs() * f64::from(f32::EPSILON);
    if is_noise { rounded.to_string() } else { number.to_owned() }
}

/// A size such as `600 x 300 mm` or `24" x 12"` without its unit, and that unit, which may be empty.
pub(super) fn size_and_unit(size: &str) -> (String, String) {
    let sides = size.trim_end_matches(|c: char| c.is_alphabetic() || " .\"″".contains(c));
    let unit = size[sides.len()..].trim();
    // Both sides may have it.
    match sides.split_once(['x', 'X', '×']).filter(|_| !unit.is_empty()) {
        Some((height, width)) => {
            let height = height.trim_end().strip_suffix(unit).unwrap_or(height);
            (format!("{height}x{width}"), unit.to_lowercase())
        }
        None => (size.to_owned(), String::new()),
    }
}
