//! The stored form of measurements, which the benchmarks write and the report reads.

use crate::paired::{FEWEST_FOR_INTERVAL, Ratio, median, noise};
use crate::{Machine, inbox};
use serde::{Deserialize, Serialize};

/// The version of [`Measurements`] that is written. Fields that may be absent do not change it.
pub const VERSION: u32 = 1;

/// The contents of `bench-results/measurements.json`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Measurements {
    /// The file's format.
    pub version: u32,
    /// The results.
    pub sections: Vec<Section>,
}

/// The results of one group of benchmarks, all from one run.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Section {
    /// The group.
    pub name: String,
    /// The unit of the records' values.
    pub unit: String,
    /// Where and when it was measured.
    pub machine: Machine,
    /// The results.
    pub records: Vec<Record>,
}

impl Section {
    /// A section with no records yet.
    pub fn new(name: &str, unit: &str, machine: &Machine) -> Self {
        Self { name: name.into(), unit: unit.into(), machine: machine.clone(), records: vec![] }
    }

    /// The strategies, in the order of their first use.
    pub fn strategies(&self) -> Vec<&str> {
        self.distinct(|record| &record.strategy)
    }

    /// The inputs, in the order of their first use.
    pub fn inputs(&self) -> Vec<&str> {
        self.distinct(|record| &record.input)
    }

    fn distinct(&self, field: fn(&Record) -> &str) -> Vec<&str> {
        let mut found = Vec::new();
        for name in self.records.iter().map(field) {
            if !found.contains(&name) {
                found.push(name);
            }
        }
        found
    }

    /// The record of `strategy` on `input`.
    pub fn record(&self, strategy: &str, input: &str) -> Option<&Record> {
        self.on(input).find(|record| record.strategy == strategy)
    }

    /// The records of one input, whose strategies took turns.
    pub fn on(&self, input: &str) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| record.input == input)
    }

    /// How many times as long `slow` takes as `fast` on `input`, if both finished.
    pub fn ratio(&self, slow: &str, fast: &str, input: &str) -> Option<Ratio> {
        Ratio::of(self.record(slow, input)?, self.record(fast, input)?, noise(self.on(input)))
    }

    /// This section with only the records that `keep` accepts.
    pub fn only(&self, keep: impl Fn(&Record) -> bool) -> Self {
        let records = self.records.iter().filter(|record| keep(record)).cloned().collect();
        Self { records, ..Self::new(&self.name, &self.unit, &self.machine) }
    }

    /// Leaves this section in the [`inbox`], in place of any earlier one of its name.
    pub fn save(&self) -> std::io::Result<()> {
        std::fs::create_dir_all(inbox())?;
        std::fs::write(inbox().join(format!("{}.json", self.name)), serde_json::to_vec(self)?)
    }
}

/// One strategy on one input.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The method or program.
    pub strategy: String,
    /// The input's name.
    pub input: String,
    /// The input's area.
    pub cells: u64,
    /// The estimate, with the low and high ends of its interval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<[f64; 3]>,
    /// If this is set, the interval is the range of that many runs, and not a 95% interval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runs: Option<u32>,
    /// Why there is no value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    /// What was found, where that differs between strategies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// The most heap memory in use beyond the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub peak_bytes: Option<u64>,
    /// A row of counts, in place of a value.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub series: Vec<u64>,
    /// The job that it does, in a section whose strategies do not all do the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
    /// The time of one run in each round. The records of one input had their n-th rounds together.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<f64>,
    /// The same for its second turn in each round, if it was run against itself.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub again: Vec<f64>,
}

impl Record {
    /// A record with no result yet.
    pub fn new(strategy: &str, input: &str, cells: u64) -> Self {
        Self { strategy: strategy.into(), input: input.into(), cells, ..Self::default() }
    }

    /// This record with an estimate and its interval.
    pub fn with_value(self, value: f64, low: f64, high: f64) -> Self {
        Self { value: Some([value, low, high]), ..self }
    }

    /// This record with the times of its rounds, and their median as its value.
    pub fn with_rounds(self, rounds: &[f64], again: &[f64]) -> Self {
        let four_digits = |time: &f64| format!("{time:.3e}").parse().unwrap_or(*time);
        let rounds: Vec<f64> = rounds.iter().map(four_digits).collect();
        Self {
            value: median(&rounds),
            runs: (1..FEWEST_FOR_INTERVAL).contains(&rounds.len()).then_some(rounds.len() as u32),
            again: again.iter().map(four_digits).collect(),
            rounds,
            ..self
        }
    }

    /// This record with the reason that it has no value.
    pub fn with_failure(self, failure: &str) -> Self {
        Self { failure: Some(failure.into()), ..self }
    }
}
