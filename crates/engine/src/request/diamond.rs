//! The board `aztec:N`.

use tilewright_core::Error;

const PREFIX: &str = "aztec:";

/// The order of the diamond that `name` stands for, or `None` if it does not set out to name one.
pub(super) fn order(name: &str) -> Option<Result<u32, Error>> {
    let (prefix, order) = name.trim().split_at_checked(PREFIX.len())?;
    let mistake = |_| Error::Syntax {
        text: name.chars().take(60).collect(),
        expected: "an Aztec diamond: write its order as a whole number, such as aztec:8",
    };
    prefix.eq_ignore_ascii_case(PREFIX).then(|| order.trim().parse().map_err(mistake))
}
