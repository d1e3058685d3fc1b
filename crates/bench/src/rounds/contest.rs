//! The rounds of the strategies on one input.

use super::plan::{Budget, ROUNDS_PER_VISIT, round_number};
use super::{Rules, agreement::agree};
use crate::{Case, Job, Verdict};
use rand::{Rng, seq::SliceRandom};
use std::time::{Duration, Instant};

/// A run that takes longer than this gains nothing from a warm-up, and gets none.
const LONG: Duration = Duration::from_millis(200);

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
        let player = |&case: &&'a Case| Player {
            timings: Timings {
                case,
                limit: rules.budget.limit.unwrap_or(case.limit),
                verdict: Verdict::Right,
                rounds: vec![],
                again: vec![],
            },
            budget: if (rules.is_featured)(case) { rules.budget.featured() } else { rules.budget },
            trial: Duration::ZERO,
        };
        Self { players: cases.iter().map(player).collect(), visits_made: 0 }
    }

    pub(super) fn visits(&self) -> usize {
        self.players.iter().map(|player| player.budget.visits()).max().unwrap_or(0)
    }

    pub(super) fn visit(&mut self, rules: &Rules<'_>, rng: &mut impl Rng) {
        let visit = self.visits_made;
        self.visits_made += 1;
        let mut seats = if visit == 0 { self.hold_trials(rules) } else { self.seat(visit, rules) };
        for seat in &mut seats {
            let player = &self.players[seat.player];
            if player.trial < LONG {
                seat.runs_per_turn = warm_up(&mut *seat.job, &player.budget);
            }
        }
        for round in 0..ROUNDS_PER_VISIT {
            self.play_round(round_number(visit, self.visits(), round), &mut seats, rng);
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
            player.timings.verdict = trial.verdict;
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

/// Runs `job` for the time of the warm-up, and returns how many runs fit in a turn. That goes by
/// the clock on the wall, since a job may have to do more for a run than it times.
fn warm_up(job: &mut dyn Job, budget: &Budget) -> u32 {
    let start = Instant::now();
    job.time(1);
    let mut runs = 1;
    while start.elapsed() < budget.warm_up {
        job.time(runs);
        runs *= 2;
    }
    let fitting = budget.turn.div_duration_f64(start.elapsed()) * f64::from(runs);
    (fitting as u32).max(1)
}
