//! Counts the solutions of a sudoku, and prints one. Give its 81 squares in reading order, with a dot
//! for each blank, or leave them out for a built-in one.
//!
//!     cargo run --release -p tilewright-exact-cover --example sudoku

use tilewright_exact_cover::{Error, Limits, Problem, count, find};

const BUILT_IN: &str = "
    .54 .6. 1..
    ... 18. 4..
    .89 ... .7.
    .9. 7.. ...
    ..7 895 ..2
    ..8 ... .6.
    ..3 ..1 8.4
    ... ... 2..
    ... .73 ...";

/// The problem, and for each of its options, the square and the digit from 0.
fn sudoku(clues: &[Option<usize>]) -> Result<(Problem, Vec<(usize, usize)>), Error> {
    let (mut problem, mut entries) = (Problem::new(), Vec::new());
    // Each square has one digit, and each row, column and box has each digit once.
    let [squares, rows, cols, boxes] = [81; 4].map(|items| problem.add_primary(items).start);
    for (square, clue) in clues.iter().enumerate() {
        let (row, col) = (square / 9, square % 9);
        let groups = [rows + 9 * row, cols + 9 * col, boxes + 9 * (row / 3 * 3 + col / 3)];
        for digit in clue.map_or(0..9, |digit| digit..digit + 1) {
            problem.add_option(
                groups.map(|group| group + digit).into_iter().chain([squares + square]),
            )?;
            entries.push((square, digit));
        }
    }
    Ok((problem, entries))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::env::args().nth(1).unwrap_or(BUILT_IN.into());
    let squares = text.chars().filter(|mark| !mark.is_whitespace());
    let clues = Vec::from_iter(squares.map(|mark| "123456789".find(mark)));
    if clues.len() != 81 {
        return Err(format!("a sudoku has 81 squares, but this has {}", clues.len()).into());
    }
    let (problem, entries) = sudoku(&clues)?;
    println!("{}", count(&problem, &Limits::none())?);

    // The options were added square by square, and a solution has them in that order.
    for row in find(&problem, &Limits::none())?.covered().unwrap_or_default().chunks(9) {
        let digits = row.iter().map(|&option| (entries[option].1 + 1).to_string());
        println!("{}", Vec::from_iter(digits).join(" "));
    }
    Ok(())
}
