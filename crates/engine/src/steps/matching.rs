//! The steps of Hopcroft–Karp on a board.

use super::Film;
use crate::question::{Domino, DominoMethod};
use crate::{Answer, Change, Choice, Error, Frame, solve::domino::finding};
use tilewright_core::{Cell, Limits, Piece, Rect};
use tilewright_domino_matching::hopcroft_karp_steps;

pub(super) fn record(asked: Domino, film: &mut Film, limits: &Limits) -> Result<Answer, Error> {
    let mut dominoes = Vec::new();
    let outcome = hopcroft_karp_steps(&asked.board, limits, |phase, path| {
        add_frames(phase, path.collect(), &mut dominoes, film);
    })?;
    let method = DominoMethod::HopcroftKarp;
    Answer::solved(asked.with_method(method).into(), method.name(), finding(outcome))
}

/// A path of two cells is just a domino laid. A longer one is shown before and after its flip.
fn add_frames(phase: u32, path: Vec<Cell>, dominoes: &mut Vec<Rect>, film: &mut Film) {
    let (start, end, gained) = (path[0], path[path.len() - 1], path.len() / 2);
    if gained == 1 {
        let domino = Rect::around(path);
        dominoes.push(domino);
        let sentence = format!("Phase {phase}: {start} and {end} are both bare, so lay a domino.");
        let piece = Piece::rectangle(dominoes.len() as u64, domino);
        film.add(Frame::new(sentence, pieces(dominoes), Change::Laid { piece, within: None }));
        return;
    }

    let lost = gained - 1;
    let crossed = if lost == 1 { "1 domino".into() } else { format!("{lost} dominoes") };
    let sentence = format!(
        "Phase {phase}: an augmenting path joins the bare cells {start} and {end}, along {crossed}."
    );
    film.add(Frame::new(sentence, pieces(dominoes), Change::Found(path.clone())));

    dominoes.retain(|domino| !path.contains(&domino.corner()));
    dominoes.extend(path.chunks(2).map(|pair| Rect::around(pair.iter().copied())));
    let sentence = format!(
        "Flip the path: {gained} dominoes take the place of {lost}, which makes {} in all.",
        dominoes.len()
    );
    film.add(Frame::new(sentence, pieces(dominoes), Change::Flipped(path)));
}

fn pieces(dominoes: &[Rect]) -> Vec<Piece<'static>> {
    (1..).zip(dominoes).map(|(number, &domino)| Piece::rectangle(number, domino)).collect()
}
