//! Which method when: how the strategies of a section fare over all its inputs.

use crate::charts::{Axis, Chart, Row, rows};
use crate::page::{code, counted, plain};
use anyhow::Result;
use bench_report::numbers::number;
use bench_report::paired::{Ratio, median};
use bench_report::{Record, Section};
use std::cmp::Reverse;

/// The advice names no more than this many methods that are sometimes faster.
const MOST_CHALLENGERS: usize = 2;

pub(crate) struct Standings {
    /// Only the records of those that did the whole job.
    section: Section,
    /// The strategy that gives the best answer most often, and of those the quickest.
    leader: String,
}

impl Standings {
    /// `None` if no strategy gave the best answer on any input.
    pub(crate) fn of(section: &Section) -> Option<Self> {
        let section = section.only(|record| !section.stops_early(record));
        let leader = foremost(&section, section.strategies())?.into();
        Some(Self { section, leader })
    }

    /// The time of `strategy` over the leader's, on each input that both finish.
    fn ratios(&self, strategy: &str) -> Vec<Ratio> {
        let inputs = self.section.inputs().into_iter();
        inputs.filter_map(|input| self.section.ratio(strategy, &self.leader, input)).collect()
    }

    /// A row for each strategy, with a dot for each input.
    pub(crate) fn chart(&self, title: &str) -> Result<Chart> {
        let row = |strategy: &str| {
            let (best, tried) =
                (best_of(&self.section, strategy).count(), self.section.of(strategy).count());
            let did = if self.section.has_costs() { "fewest pieces on" } else { "answers" };
            Row {
                label: strategy.into(),
                values: self.ratios(strategy).into_iter().map(Ratio::median).collect(),
                note: format!("{did} {best} of {tried}"),
            }
        };
        let axis = format!("time over that of {}, with a dot for each input", self.leader);
        let all = Vec::from_iter(self.section.strategies().into_iter().map(row));
        rows(title, Axis::logarithmic(&axis, "×"), Some(1.0), &all)
    }

    /// Two sentences: the method to use, and what may speak for another.
    pub(crate) fn advice(&self) -> String {
        format!("{} {}", self.about_leader(), self.about_challengers())
    }

    fn about_leader(&self) -> String {
        let (inputs, best) = (self.section.inputs(), best_of(&self.section, &self.leader).count());
        let does =
            if self.section.has_costs() { "finds the fewest pieces" } else { "gives the answer" };
        let on = match inputs[..] {
            [only] => plain(only),
            [_, _] if best == 2 => "both inputs".into(),
            _ if best == inputs.len() => format!("all {best} inputs"),
            _ => format!("{best} of {} inputs", inputs.len()),
        };
        let mut equals = self.section.strategies();
        equals.retain(|&it| it != self.leader && best_of(&self.section, it).count() == best);
        let rival = match foremost(&self.section, equals) {
            Some(next) => {
                let times = typical(self.ratios(next).into_iter().map(Ratio::median));
                format!("the next that does, {}, takes {times} as long", code(next))
            }
            None => "no other method does".into(),
        };
        format!("**Use {}:** it {does} on {on}, and {rival}.", code(&self.leader))
    }

    fn about_challengers(&self) -> String {
        let strategies = self.section.strategies().into_iter();
        let mut challengers = Vec::from_iter(strategies.map(|it| (it, self.wins(it))));
        challengers.retain(|(_, wins)| !wins.is_empty());
        challengers.sort_by_key(|(_, wins)| Reverse(wins.len()));
        if challengers.is_empty() {
            return "No method is clearly faster.".into();
        }
        let clause = |(strategy, wins): &(&str, Vec<(&str, f64)>)| {
            let on = match wins[..] {
                _ if wins.len() == self.section.inputs().len() => String::new(),
                [(only, _)] => format!(" on {}", plain(only)),
                _ => format!(" on {} of them", wins.len()),
            };
            let gain = typical(wins.iter().map(|&(_, gain)| gain));
            format!("{} is {gain} as fast{on}{}", code(strategy), self.drawback(strategy))
        };
        Vec::from_iter(challengers.iter().take(MOST_CHALLENGERS).map(clause)).join("; ") + "."
    }

    /// The inputs on which `strategy` is clearly faster than the leader, and how many times.
    fn wins(&self, strategy: &str) -> Vec<(&str, f64)> {
        let win = |input| {
            let gain = self.section.ratio(&self.leader, strategy, input)?;
            gain.is_above_one().then_some((input, gain.median()))
        };
        self.section.inputs().into_iter().filter_map(win).collect()
    }

    fn drawback(&self, strategy: &str) -> String {
        let excess = |record: &Record| {
            let fewest = self.section.record(&self.leader, &record.input)?.cost?;
            Some(record.cost? as f64 / fewest as f64)
        };
        let worst = self.section.of(strategy).filter_map(excess).fold(1.0, f64::max);
        let unanswered = self.section.of(strategy).filter(|record| record.value.is_none()).count();
        let up_to = if self.section.inputs().len() == 1 { "" } else { "up to " };
        if unanswered > 0 {
            format!(", but gives no answer on {}", counted(unanswered, "other"))
        } else if worst >= 2.0 {
            format!(", but uses {up_to}{}× as many pieces", number(worst))
        } else if worst > 1.0 {
            format!(", but uses {up_to}{}% more pieces", number(100.0 * (worst - 1.0)))
        } else {
            String::new()
        }
    }
}

/// The records in which `strategy` gave the best answer.
fn best_of<'a>(section: &'a Section, strategy: &'a str) -> impl Iterator<Item = &'a Record> {
    section.of(strategy).filter(|record| section.is_best(record))
}

/// Of `strategies`, the one that gives the best answer most often. A draw goes by the geometric
/// mean of the times, so that a large input does not outweigh the rest.
fn foremost<'a>(section: &'a Section, strategies: Vec<&'a str>) -> Option<&'a str> {
    let record_of = |strategy: &'a str| {
        let times = best_of(section, strategy).filter_map(|record| section.paced(record));
        let logarithms = Vec::from_iter(times.map(|[time, ..]| time.ln()));
        (strategy, logarithms.len(), logarithms.iter().sum::<f64>())
    };
    let all = strategies.into_iter().map(record_of).filter(|&(_, best, _)| best > 0);
    all.min_by(|a, b| b.1.cmp(&a.1).then(a.2.total_cmp(&b.2))).map(|(strategy, ..)| strategy)
}

/// The one ratio, or the median of several.
pub(crate) fn typical(ratios: impl IntoIterator<Item = f64>) -> String {
    let ratios = Vec::from_iter(ratios);
    let typically = if ratios.len() > 1 { "typically " } else { "" };
    median(&ratios).map_or(String::new(), |[middle, ..]| format!("{typically}{}×", number(middle)))
}
