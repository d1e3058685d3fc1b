//! Finding records in a section, and writing numbers for people.

use bench_report::{Record, Section};

/// The different values of a field, in the order of their first use.
pub(crate) fn distinct(section: &Section, field: fn(&Record) -> &String) -> Vec<&str> {
    let mut found = Vec::new();
    for name in section.records.iter().map(|record| field(record).as_str()) {
        if !found.contains(&name) {
            found.push(name);
        }
    }
    found
}

pub(crate) fn record<'a>(section: &'a Section, strategy: &str, input: &str) -> Option<&'a Record> {
    section.records.iter().find(|record| record.strategy == strategy && record.input == input)
}

/// How many times as long `slow` takes as `fast`, with the widest interval that theirs allow.
pub(crate) fn ratio(section: &Section, slow: &str, fast: &str, input: &str) -> Option<[f64; 3]> {
    let (slow, fast) = (record(section, slow, input)?.value?, record(section, fast, input)?.value?);
    Some([slow[0] / fast[0], slow[1] / fast[2], slow[2] / fast[1]])
}

/// Three significant digits, or all the whole ones.
pub(crate) fn number(value: f64) -> String {
    let decimals =
        if value == 0.0 { 0 } else { (2.0 - value.abs().log10().floor()).clamp(0.0, 6.0) as usize };
    format!("{value:.decimals$}")
}

pub(crate) fn quantity(value: f64, unit: &str) -> String {
    let scaled = |steps: &[(f64, &str)]| {
        let (size, name) = steps
            .iter()
            .find(|(size, _)| value >= size * 0.9995)
            .unwrap_or(&steps[steps.len() - 1]);
        let digits = number(value / size);
        let digits = if digits.contains('.') {
            digits.trim_end_matches('0').trim_end_matches('.')
        } else {
            &digits
        };
        format!("{digits}{name}")
    };
    match unit {
        "s" => scaled(&[(1.0, " s"), (1e-3, " ms"), (1e-6, " µs"), (1e-9, " ns")]),
        "%" | "×" => scaled(&[(1.0, unit)]),
        _ => scaled(&[(1e9, "G"), (1e6, "M"), (1e3, "k"), (1.0, "")]),
    }
}
