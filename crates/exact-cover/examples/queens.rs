//! Counts the ways to put n queens on an n × n board so that none attacks another.
//!
//!     cargo run --release -p tilewright-exact-cover --example queens -- 8

use tilewright_exact_cover::{Error, Limits, Problem, count};

/// Each row and column has exactly one queen, and each diagonal at most one.
fn queens(n: usize) -> Result<Problem, Error> {
    let mut problem = Problem::new();
    let (rows, cols) = (problem.add_primary(n).start, problem.add_primary(n).start);
    let (rising, falling) =
        (problem.add_secondary(2 * n).start, problem.add_secondary(2 * n).start);
    let squares = || (0..n).flat_map(|row| (0..n).map(move |col| (row, col)));
    for (row, col) in squares() {
        problem.add_option([
            rows + row,
            cols + col,
            rising + row + col,
            falling + n + row - col,
        ])?;
    }
    // The mirror image of a solution is one too, which halves the search.
    problem.add_symmetry(squares().map(|(row, col)| n * row + (n - 1 - col)).collect())?;
    Ok(problem)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let n = std::env::args().nth(1).map_or(Ok(8), |text| text.parse::<u8>());
    let n = n.map_err(|_| "give the number of queens, from 0 to 255")?;
    println!("{}", count(&queens(n.into())?, &Limits::none())?);
    Ok(())
}
