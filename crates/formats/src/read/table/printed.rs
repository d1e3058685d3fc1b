//! Arrays as Python and numpy print them. Each innermost list is a row:
//!
//! ```text
//! [[2, 2, 3], [2, 0, 3]]      array([[2., 2., 3.],      ['A', 'A', 'B']
//!                                    [2., 0., 3.]])     ['A', None, 'B']
//! ```

use crate::read::Error;

/// Whether `text` has a list that starts a line or a value, and ends as a list does.
pub(in crate::read) fn is_printed_array(text: &str) -> bool {
    if !text.trim_end().trim_end_matches([',', ';']).ends_with([']', ')']) {
        return false;
    }
    text.split_once('[').is_some_and(|(before, after)| {
        let before = before.trim_end_matches([' ', '\t']);
        let first_item = after.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
        (before.is_empty() || before.ends_with(['\n', '(', '=', ':']))
            && first_item.starts_with(|c: char| c.is_alphanumeric() || "'\"-".contains(c))
    })
}

/// The line on which each row starts, and what is between its brackets.
pub(super) fn lists(text: &str) -> Result<Vec<(usize, &str)>, Error> {
    let array = text.find('[').unwrap_or(0);
    if let Some(at) = text[array..].find("...") {
        let message = "numpy left values out here; print the array's tolist(), or use savetxt";
        return Err(Error::at_byte(text, array + at, message));
    }
    let (mut lists, mut open) = (Vec::new(), None);
    let (mut line, mut depth, mut is_closed) = (1, 0, false);
    for (at, mark) in text.match_indices(['[', ']', '\n']) {
        let fault = |message| Err(Error::at_byte(text, at, message));
        match mark {
            "\n" => line += 1,
            "[" if is_closed => return fault("a second array starts here; keep one"),
            "[" if depth == 2 => return fault("the array has more than two dimensions"),
            "[" => (open, depth) = (Some((line, at + 1)), depth + 1),
            _ if depth == 0 => return fault("this bracket closes no list"),
            _ => {
                depth -= 1;
                match open.take() {
                    Some((line, start)) => lists.push((line, &text[start..at])),
                    None => is_closed = true,
                }
            }
        }
    }
    if depth > 0 {
        return Err(Error::at_byte(text, text.len(), "the array is cut short"));
    }
    Ok(lists)
}

/// Python puts commas between the items, and numpy's `print` only blanks.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    let has_commas = list.contains(',');
    let is_between = move |c: char| if has_commas { c == ',' } else { c.is_whitespace() };
    list.split(is_between).map(str::trim).filter(|item| !item.is_empty()).map(value)
}

/// An item without its type, as in `np.int64(2)`, and without its quotes.
fn value(item: &str) -> &str {
    let typed = item.strip_suffix(')').and_then(|rest| rest.split_once('('));
    match typed.map_or(item, |(_, inner)| inner).trim_matches(['\'', '"']).trim() {
        // The last is a masked entry. None of these is padding, as an empty field may be.
        "" | "None" | "--" => "nan",
        "np.True_" => "True",
        "np.False_" => "False",
        value => value,
    }
}
