//! Restarted Halpern PDHG (Lu and Yang, 2024), a gradient method for a linear [program](super::program).
//!
//! PDHG is the primal-dual hybrid gradient of Chambolle and Pock. A column's *primal* value grows while
//! it is cheaper than its duals, and a row's dual rises while the row falls short. Halpern's version
//! reflects each step, and draws it back towards the point of the last restart.
//!
//! Most columns soon prove far too dear. So each restart takes only those that are in use or could
//! come to be. Fewer columns in a row also allow longer steps.

use super::program::{Program, Row};
use std::ops::Range;
use tilewright_core::{Meter, Stop};

/// The primal weight: how much further duals move than primals, per unit of price per cell.
const WEIGHT: f64 = 4.0;

/// The steps before the first restart. Each later run is half as long again, up to the longest.
const FIRST_RUN: usize = 16;
const LONGEST_RUN: usize = 256;

/// A column stays active if its waste is below this part of the price of a cell, even if its duals
/// have stopped moving.
const MARGIN: f64 = 0.1;

/// A row with fewer active columns moves no faster, or it would run away while it has none.
const LEAST_DEGREE: f64 = 8.0;

/// Where the steps have got to, on one program.
#[derive(Default)]
pub(super) struct Iterate {
    duals: Vec<f64>,
    /// How far each dual moved in the last run.
    moved: Vec<f64>,
    /// The primals that are not 0, by placement.
    primals: Vec<(usize, f64)>,
    run: usize,
}

/// The columns that take part in one run, with their entries side by side.
#[derive(Default)]
struct Active {
    columns: Vec<Column>,
    cells: Vec<u32>,
    draws: Vec<(usize, f64)>,
}

struct Column {
    placement: usize,
    cells: Range<u32>,
    draws: Range<u32>,
    price: f64,
    step_size: f64,
    primal: f64,
    at_restart: f64,
}

impl Iterate {
    /// Takes `steps` more, and returns the duals. A good cover costs about `per_cell` for each cell.
    pub(super) fn advance(
        &mut self,
        program: &Program<'_>,
        per_cell: f64,
        mut steps: usize,
        meter: &mut Meter,
    ) -> Result<&[f64], Stop> {
        if self.duals.is_empty() {
            self.duals = vec![per_cell; program.table.cells.len()];
            self.duals.resize(program.rows.len(), 0.0);
            (self.moved, self.run) = (vec![per_cell / 4.0; self.duals.len()], FIRST_RUN);
        }
        while steps > 0 {
            meter.spend(program.table.size())?;
            let mut active = self.active_columns(program, per_cell);
            let run = if steps < 3 * self.run / 2 { steps } else { self.run };
            self.run_to_restart(&program.rows, &mut active, WEIGHT * per_cell, run, meter)?;
            let in_use = active.columns.iter().filter(|column| column.primal > 0.0);
            self.primals = in_use.map(|column| (column.placement, column.primal)).collect();
            (steps, self.run) = (steps - run, LONGEST_RUN.min(self.run + self.run / 2));
        }
        Ok(&self.duals)
    }

    /// Those that are in use, or would be worth using if their duals moved half as far again.
    fn active_columns(&self, program: &Program<'_>, per_cell: f64) -> Active {
        let hopeful = self.duals.iter().zip(&self.moved).map(|(dual, moved)| dual + moved / 2.0);
        let (hopeful, mut active) = (Vec::from_iter(hopeful), Active::default());
        let mut primals = self.primals.iter().peekable();
        for (number, placement) in program.table.placements.iter().enumerate() {
            let primal = primals.next_if(|used| used.0 == number).map_or(0.0, |used| used.1);
            if primal == 0.0 && program.waste(placement, &hopeful) >= MARGIN * per_cell {
                continue;
            }
            let (first_cell, first_draw) = (active.cells.len(), active.draws.len());
            active.cells.extend(program.table.members(placement));
            active.draws.extend(program.draws(placement));
            let drawn: f64 = active.draws[first_draw..].iter().map(|draw| draw.1).sum();
            let length = (active.cells.len() - first_cell) as f64 + drawn.max(1.0);
            active.columns.push(Column {
                placement: number,
                cells: first_cell as u32..active.cells.len() as u32,
                draws: first_draw as u32..active.draws.len() as u32,
                price: program.price(placement) as f64,
                step_size: 1.0 / (WEIGHT * per_cell * length),
                primal,
                at_restart: primal,
            });
        }
        active
    }

    fn run_to_restart(
        &mut self,
        rows: &[Row],
        active: &mut Active,
        weight: f64,
        steps: usize,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let step_sizes =
            active.degrees(rows.len()).into_iter().map(|it| weight / it.max(LEAST_DEGREE));
        let (step_sizes, at_restart) = (Vec::from_iter(step_sizes), self.duals.clone());
        let mut loads = vec![0.0; rows.len()];
        for step in 1..=steps {
            meter.spend(active.cells.len() + active.draws.len() + rows.len())?;
            let pull = 1.0 / (step + 1) as f64;
            // A run ends on a plain step, since only that is sure to keep the signs right.
            let halpern = |old: f64, new: f64, at_restart: f64| {
                if step == steps {
                    new
                } else {
                    (1.0 - pull) * (2.0 * new - old) + pull * at_restart
                }
            };
            active.move_primals(&self.duals, &mut loads, halpern);
            for (number, dual) in self.duals.iter_mut().enumerate() {
                // A dual may be above 0 only to meet a row's least, and below only to keep to its most.
                let towards = |target: f64| *dual + step_sizes[number] * (target - loads[number]);
                let new =
                    towards(rows[number].least).max(0.0) + towards(rows[number].most).min(0.0);
                *dual = halpern(*dual, new, at_restart[number]);
            }
        }
        self.moved =
            self.duals.iter().zip(at_restart).map(|(now, then)| (now - then).abs()).collect();
        Ok(())
    }
}

impl Active {
    /// The sum of the coefficients in each row.
    fn degrees(&self, rows: usize) -> Vec<f64> {
        let mut degrees = vec![0.0; rows];
        self.cells.iter().for_each(|&cell| degrees[cell as usize] += 1.0);
        self.draws.iter().for_each(|&(row, coefficient)| degrees[row] += coefficient);
        degrees
    }

    /// Takes the primal half of a step, and sets `loads` to the rows' sums one step further on.
    #[inline]
    fn move_primals(
        &mut self,
        duals: &[f64],
        loads: &mut [f64],
        halpern: impl Fn(f64, f64, f64) -> f64,
    ) {
        loads.fill(0.0);
        for column in &mut self.columns {
            let cells = &self.cells[column.cells.start as usize..column.cells.end as usize];
            let draws = &self.draws[column.draws.start as usize..column.draws.end as usize];
            let waste = column.price
                - cells.iter().map(|&cell| duals[cell as usize]).sum::<f64>()
                - draws.iter().map(|&(row, coefficient)| coefficient * duals[row]).sum::<f64>();
            let new = (column.primal - column.step_size * waste).max(0.0);
            let load = 2.0 * new - column.primal;
            if load != 0.0 {
                cells.iter().for_each(|&cell| loads[cell as usize] += load);
                draws.iter().for_each(|&(row, coefficient)| loads[row] += coefficient * load);
            }
            column.primal = halpern(column.primal, new, column.at_restart);
        }
    }
}
