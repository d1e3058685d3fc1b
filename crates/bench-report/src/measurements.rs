//! The stored form of measurements, which the benchmarks write and the report reads.

use crate::paired::{FEWEST_FOR_INTERVAL, Ratio, median, noise};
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

/// What identifies a run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// The processor's name.
    pub cpu: String,
    /// The threads that it can run at once.
    pub cores: usize,
    /// The output of `rustc --version`.
    pub compiler: String,
    /// The commit, with `-dirty` if the code differed from it.
    pub commit: String,
    /// When the run began, in UTC. These sort by time.
    pub date: String,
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
    /// Whether a filter left out some of the group's cases.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub partial: bool,
    /// The results.
    pub records: Vec<Record>,
}

impl Section {
    /// A section with no records yet.
    pub fn new(name: &str, unit: &str, machine: &Machine) -> Self {
        let machine = machine.clone();
        Self { name: name.into(), unit: unit.into(), machine, partial: false, records: vec![] }
    }

    /// The strategies, in the order of their first use.
    pub fn strategies(&self) -> Vec<&str> {
        self.distinct(|record| Some(&record.strategy))
    }

    /// The inputs, in the order of their first use.
    pub fn inputs(&self) -> Vec<&str> {
        self.distinct(|record| Some(&record.input))
    }

    /// The methods that settled inputs, in the order of their first use.
    pub fn methods(&self) -> Vec<&str> {
        self.distinct(|record| record.method.as_deref())
    }

    fn distinct(&self, field: fn(&Record) -> Option<&str>) -> Vec<&str> {
        let mut found = Vec::new();
        for name in self.records.iter().filter_map(field) {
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

    /// The records of one strategy.
    pub fn of(&self, strategy: &str) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| record.strategy == strategy)
    }

    /// Whether `record` did less than others on its input. On a board with no cover, the domino matchers
    /// go on to the largest partial one, and the other methods stop at the first sign that there is none.
    pub fn stops_early(&self, record: &Record) -> bool {
        let has_cover = self.on(&record.input).any(|it| it.answer.as_deref() == Some("cover"));
        !has_cover && record.task.as_ref().is_some_and(|task| task != "largest partial cover")
    }

    /// Whether its strategies minimise something, and have stored what they reached.
    pub fn has_costs(&self) -> bool {
        self.records.iter().any(|record| record.cost.is_some())
    }

    /// Whether `record` finished, and nobody found a cheaper cover of its input.
    pub fn is_best(&self, record: &Record) -> bool {
        record.value.is_some()
            && record.cost == self.on(&record.input).filter_map(|it| it.cost).min()
    }

    /// The quickest of those that gave the best answer on `input`.
    pub fn winner(&self, input: &str) -> Option<&Record> {
        self.quickest(self.on(input).filter(|record| self.is_best(record)))
    }

    /// The quickest of some records on one input, if any finished.
    pub fn quickest<'a>(&self, records: impl Iterator<Item = &'a Record>) -> Option<&'a Record> {
        let timed = records.filter_map(|record| Some((self.paced(record)?[0], record)));
        timed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, record)| record)
    }

    /// How many times as long `slow` takes as `fast` on `input`, if both finished.
    pub fn ratio(&self, slow: &str, fast: &str, input: &str) -> Option<Ratio> {
        Ratio::of(self.record(slow, input)?, self.record(fast, input)?, noise(self.on(input)))
    }

    /// The first record on `input` that has a value. The others are given in relation to it.
    pub fn reference(&self, input: &str) -> Option<&Record> {
        self.on(input).find(|record| record.value.is_some())
    }

    /// The time of `record` at the pace that the machine had for the [reference](Self::reference):
    /// the reference's time, multiplied by their ratio.
    ///
    /// Its own median may come from other rounds, when the machine was faster or slower. Then the
    /// quotient of the two times would not be their ratio.
    pub fn paced(&self, record: &Record) -> Option<[f64; 3]> {
        let reference = self.reference(&record.input)?;
        if reference.strategy == record.strategy || record.rounds.is_empty() {
            return record.value;
        }
        let [time, ..] = reference.value?;
        Some(Ratio::of(record, reference, None)?.value.map(|ratio| time * ratio))
    }

    /// This section with only the records that `keep` accepts.
    pub fn only(&self, keep: impl Fn(&Record) -> bool) -> Self {
        let records = self.records.iter().filter(|record| keep(record)).cloned().collect();
        Self { records, partial: self.partial, ..Self::new(&self.name, &self.unit, &self.machine) }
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
    /// The number or the cost of the pieces in its best cover, if it was to make that small.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<u64>,
    /// The lower bound that it proved on that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<u64>,
    /// The method that settled it, if the strategy chooses among several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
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
