//! The rounds of the strategies on one input.

use super::plan::{Budget, round_number};
use super::{Rules, agreement::agree};
use crate::{Case, Job, Verdict};
use rand::{Rng, seq::SliceRandom};
use std::time::{Duration, Instant};

/// A run that takes longer than this gains nothing from a warm-up, and gets one only if it fits.
const LONG: Duration = Duration::from_millis(50);

/// A trial that takes longer than this also serves as the case's first turn.
const VERY_LONG: Duration = Duration::from_secs(1);

/// What was measured of one case.
pub struct Timings<'a> {
    /// The case.
    pub case: &'a Case,
    /// The limit of its trial.
    pub limit: Duration,
    /// What the check of its trial said.
    pub verdict: Verdict,
    /// The method that settled its trial, if it chooses among several.
    pub method: Option<String>,
    /// The seconds of one run, in each round that it played, by the round's number.
    pub rounds: Vec<f64>,
    /// The same for its second turns, if it was run against itself.
    pub again: Vec<f64>,
}

struct Player<'a> {
    timings: Timings<'a>,
    budget: Budget,
    /// The time of its trial.
    trial: Duration,
}

impl<'a> Player<'a> {
    fn new(case: &'a Case, budget: Budget) -> Self {
        let timings = Timings {
            case,
            limit: budget.limit.unwrap_or(case.limit),
            verdict: Verdict::Right,
            method: None,
            rounds: vec![],
            again: vec![],
        };
        Self { timings, budget, trial: Duration::ZERO }
    }

    fn stop_if_content(&mut self, played: usize) {
        let Timings { rounds, again, .. } = &mut self.timings;
        if rounds.get(..played).is_some_and(|played| self.budget.is_content_with(played)) {
            rounds.truncate(played);
            again.truncate(played);
        }
    }
}

/// A player's job during one visit.
struct Seat {
    player: usize,
    job: Box<dyn Job>,
    runs_per_turn: u32,
}

pub(super) struct Contest<'a> {
    players: Vec<Player<'a>>,
    visits_made: usize,
}

impl<'a> Contest<'a> {
    pub(super) fn new(cases: &[&'a Case], rules: &Rules<'_>) -> Self {
        let players = cases.iter().map(|case| Player::new(case, (rules.budget)(case)));
        Self { players: players.collect(), visits_made: 0 }
    }

    pub(super) fn visits(&self) -> usize {
        let visits = |player: &Player<'_>| player.budget.visits(player.timings.case);
        self.players.iter().map(visits).max().unwrap_or(0)
    }

    pub(super) fn is_huge(&self) -> bool {
        self.players.iter().any(|player| player.timings.case.is_huge)
    }

    pub(super) fn visit(&mut self, rules: &Rules<'_>, rng: &mut impl Rng) {
        let visit = self.visits_made;
        self.visits_made += 1;
        let mut seats = if visit == 0 { self.hold_trials(rules) } else { self.seat(visit, rules) };
        for seat in &mut seats {
            let player = &self.players[seat.player];
            let time = player.budget.warm_up / self.visits() as u32;
            let run = if player.trial < LONG.max(time) {
                warm_up(&mut *seat.job, time)
            } else {
                player.trial
            };
            seat.runs_per_turn = (player.budget.turn.div_duration_f64(run) as u32).max(1);
        }
        let rounds = self.players.iter().map(|player| player.timings.rounds.len()).max();
        for round in 0..rounds.unwrap_or(0).div_ceil(self.visits()) {
            let round = round_number(visit, self.visits(), round);
            self.play_round(round, &mut seats, rng);
            self.players.iter_mut().for_each(|player| player.stop_if_content(round + 1));
        }
    }

    pub(super) fn finish(self) -> Vec<Timings<'a>> {
        self.players.into_iter().map(|player| player.timings).collect()
    }

    /// Runs and checks every case once, and seats those that finish.
    fn hold_trials(&mut self, rules: &Rules<'_>) -> Vec<Seat> {
        let mut seats = Vec::new();
        for (index, player) in self.players.iter_mut().enumerate() {
            let mut job = (rules.start)(player.timings.case);
            let trial = job.trial(player.timings.limit);
            player.trial = Duration::from_secs_f64(trial.seconds);
            (player.timings.verdict, player.timings.method) = (trial.verdict, trial.method);
            let rounds = player.budget.rounds_for(player.trial);
            if player.timings.verdict.is_finished() && rounds > 0 {
                // The turns replace these, but for the first after a very long trial.
                player.timings.rounds = vec![trial.seconds; rounds];
                seats.push(Seat { player: index, job, runs_per_turn: 1 });
            }
        }
        self.check_agreement();
        if let [first, _, ..] = &seats[..] {
            let timings = &mut self.players[first.player].timings;
            timings.again = vec![0.0; timings.rounds.len()];
        }
        seats
    }

    fn check_agreement(&self) {
        for (index, Player { timings: first, .. }) in self.players.iter().enumerate() {
            for Player { timings: second, .. } in &self.players[index..] {
                assert!(
                    agree(&first.verdict, &second.verdict),
                    "{} and {} disagree: {:?} against {:?}",
                    first.case.id(),
                    second.case.id(),
                    first.verdict,
                    second.verdict
                );
            }
        }
    }

    /// Starts the jobs of those who have a round in this visit.
    fn seat(&self, visit: usize, rules: &Rules<'_>) -> Vec<Seat> {
        let first_round = round_number(visit, self.visits(), 0);
        let players = self.players.iter().enumerate();
        players
            .filter(|(_, player)| first_round < player.timings.rounds.len())
            .map(|(index, player)| Seat {
                player: index,
                job: (rules.start)(player.timings.case),
                runs_per_turn: 1,
            })
            .collect()
    }

    fn play_round(&mut self, round: usize, seats: &mut [Seat], rng: &mut impl Rng) {
        // Each turn is a seat, and where its result goes.
        let mut turns: Vec<(usize, &mut f64)> = Vec::new();
        for (index, player) in self.players.iter_mut().enumerate() {
            let Some(seat) = seats.iter().position(|seat| seat.player == index) else { continue };
            if round > 0 || player.trial < VERY_LONG {
                turns.extend(player.timings.rounds.get_mut(round).map(|slot| (seat, slot)));
            }
            turns.extend(player.timings.again.get_mut(round).map(|slot| (seat, slot)));
        }
        turns.shuffle(rng);
        for (seat, slot) in turns {
            let Seat { job, runs_per_turn, .. } = &mut seats[seat];
            *slot = job.time(*runs_per_turn).as_secs_f64() / f64::from(*runs_per_turn);
        }
    }
}

/// Runs `job` for at least `time`, and returns how long one run took. That goes by the clock on the
/// wall, since a job may have to do more for a run than it times.
fn warm_up(job: &mut dyn Job, time: Duration) -> Duration {
    let start = Instant::now();
    job.time(1);
    let mut runs = 1;
    while start.elapsed() < time {
        job.time(runs);
        runs *= 2;
    }
    start.elapsed() / runs
}
