//! Numbers as spreadsheets write them.

use crate::read::table::without_exponent;

/// A spreadsheet's number with a decimal point, and without a currency sign or thousands marks.
pub(super) fn plain_number(field: &str, separator: u8) -> Result<String, String> {
    let text: String = field
        .chars()
        .filter(|&c| !c.is_whitespace() && !"$€£¥'’".contains(c))
        .map(|c| if c == '−' { '-' } else { c })
        .collect();
    let text = without_exponent(text);
    let Some((whole, last)) = text.rfind(['.', ',']).map(|at| text.split_at(at)) else {
        return Ok(text);
    };
    let (mark, fraction) = last.split_at(1);
    let grouped = |digits: &str| digits.split(['.', ',']).skip(1).all(|group| group.len() == 3);
    if !grouped(whole) {
        return Ok(text);
    }
    if whole.contains(mark) {
        return Ok(if grouped(&text) { text.replace(mark, "") } else { text });
    }
    let may_group =
        fraction.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0');
    if may_group && (mark == "," || separator == b';') {
        return Err(format!(
            "{field:?} could mean {whole}{fraction} or {whole}.{fraction}0; write one of those"
        ));
    }
    let whole = whole.replace(['.', ','], "");
    Ok(if !whole.is_empty() && fraction.bytes().all(|digit| digit == b'0') {
        whole
    } else {
        format!("{whole}.{fraction}")
    })
}
