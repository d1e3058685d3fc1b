//! Tilewright against the fastest other program on each input, and where it loses.

use super::{Part, listed, times};
use crate::headlines::Duel;
use crate::page::{Page, plain};
use crate::results;
use anyhow::Result;
use bench_report::{Record, Section};

pub(super) fn duels(page: &mut Page, part: &Part, section: &Section) -> Result<()> {
    times(page, part, section)?;
    let (mut rows, mut losses) = (Vec::new(), Vec::new());
    for input in section.inputs() {
        let Some(duel) = Duel::on(section, input) else { continue };
        if duel.is_lost() {
            losses.push(input);
        }
        let (peer, verdict) = match duel {
            Duel::Both(peer, ratio) => (&*peer.strategy, ratio.with_interval()),
            Duel::OnlyTheirs(peer) => (&*peer.strategy, "Tilewright did not finish".into()),
            Duel::OnlyOurs => ("none finished", String::new()),
            Duel::Neither => ("none finished", "nor did Tilewright".into()),
        };
        rows.push(vec![plain(input), plain(peer), verdict]);
    }
    page.table(&["input", "fastest other program", "its time over Tilewright's"], &rows);
    if losses.is_empty() {
        page.text("Tilewright loses on none of these.");
    } else {
        page.text(&format!("**Tilewright loses on:** {}.", listed(&losses)));
    }
    Ok(())
}

/// This section also holds the cheapest covers, which are another job, and have no peer in Rust.
pub(super) fn shapes(page: &mut Page, part: &Part, section: &Section) -> Result<()> {
    let is_count = |record: &Record| record.input.starts_with("count");
    duels(page, part, &section.only(is_count))?;
    page.text("Proving the cheapest cover by plates, on all threads:");
    results::table(page, &section.only(|record| !is_count(record)), section);
    Ok(())
}
