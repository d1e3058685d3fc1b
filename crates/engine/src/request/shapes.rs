//! The question about shapes: its pieces, its grid and its rules.

use super::board::Values;
use super::{Command, Notes, Refusal, Request, Source, options::units};
use crate::question::{Goal, Shapes};
use crate::{Error, LengthUnit, choice};
use std::path::Path;
use tilewright_core::{Board, Catalogue, Cut, Rules};
use tilewright_formats::read::{self, PieceList};

impl Request {
    /// Covering the board from a set of pieces.
    pub fn shapes(&self, notes: &mut Notes) -> Result<Shapes, Refusal> {
        self.ensure_taken_by(Command::Shapes, notes)?;
        let question = self.shapes_on_board(notes)?;
        if self.cut && question.rules.scale.is_some() && question.length_unit.is_none() {
            let option = self.spell("length-unit");
            notes
                .remarks
                .push(format!("the sizes have no unit; {option} gives the waste in m² or ft²"));
        }
        Ok(question)
    }

    fn shapes_on_board(&self, notes: &mut Notes) -> Result<Shapes, Refusal> {
        let goal = self.chosen_goal()?;
        let source = self.pieces_source()?;
        let pieces = self.piece_list(source, notes)?;
        if goal == Goal::Cheapest {
            pieces.ensure_costs().map_err(|error| self.refusal(error).at(source.name()))?;
        }
        let question = self.on_board(&pieces, &source.name(), notes)?;
        let unit = self.chosen_unit(&pieces)?;
        let mut question = question.with_goal(goal).with_seed(self.seed).with_length_unit(unit);
        if let Some(placed) = &self.placed {
            self.put_down(placed, &mut question, notes)?;
        }
        notes.if_impossible = self.way_out_of_a_no(&question, &pieces);
        if self.seed.is_some() {
            notes.if_laid =
                Some("the layout is random-looking, not a uniform draw from all layouts".into());
        }
        Ok(question)
    }

    /// As [`Self::shapes`], for checking an answer, which may bring its own board.
    pub(super) fn shapes_to_check(&self, notes: &mut Notes) -> Result<Shapes, Refusal> {
        if self.board.is_some() {
            return self.shapes_on_board(notes);
        }
        let needs_board =
            |option: &&str| ["cell-size", "placed", "by-value", "nearest-colour"].contains(option);
        if let Some(option) = self.options_of_shapes().find(needs_board) {
            return Err(Refusal::plain(format!(
                "{} needs {}",
                self.spell(option),
                self.spell("board")
            )));
        }
        let source = self.pieces_source()?;
        let catalogue = self.piece_list(source, notes)?.without_values().catalogue(1);
        let catalogue = catalogue.map_err(|error| self.refusal(error).at(source.name()))?;
        let no_board = Board::empty(0, 0).map_err(|error| self.refusal(error))?;
        Ok(Shapes::new(no_board, catalogue).with_rules(self.rules()?))
    }

    fn pieces_source(&self) -> Result<&Source, Refusal> {
        self.pieces.as_ref().ok_or_else(|| Refusal::plain(self.pieces_help()))
    }

    /// Those that are given, and that an answer is held to only if it is a layout by shapes.
    pub(super) fn options_of_shapes(&self) -> impl Iterator<Item = &'static str> {
        self.given().filter(|setting| setting.is_of_shapes()).map(|setting| setting.name)
    }

    fn chosen_goal(&self) -> Result<Goal, Refusal> {
        match self.goal {
            goal if !self.distinct => Ok(goal.unwrap_or(Goal::Any)),
            None | Some(Goal::Count | Goal::CountDistinct) => Ok(Goal::CountDistinct),
            Some(Goal::Any) if self.is_list => Ok(Goal::CountDistinct),
            Some(_) => {
                let [distinct, goal, list] = ["distinct", "goal", "list"].map(|it| self.spell(it));
                Err(Refusal::plain(format!(
                    "{distinct} applies only to {goal} count and to {list}"
                )))
            }
        }
    }

    /// Nothing is converted, so the option may not contradict the pieces.
    fn chosen_unit(&self, pieces: &PieceList) -> Result<Option<LengthUnit>, Refusal> {
        let Some(name) = self.length_unit.as_deref().filter(|&name| name != "auto") else {
            return Ok(pieces.length_unit());
        };
        let mistake = match (LengthUnit::named(name), pieces.length_unit()) {
            (Some(unit), Some(own)) if unit != own => Refusal::plain(format!(
                "the pieces are measured in {own}; give the board in {own} too"
            )),
            (Some(unit), _) => return Ok(Some(unit)),
            (None, _) => choice::not_among(name, units(Command::Shapes).iter().map(|&(it, _)| it)),
        };
        Err(mistake.at(self.spell("length-unit")))
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        let mut rules = Rules::new();
        rules.gaps = self.gaps;
        rules.no_crosses = self.no_crosses;
        rules.max_joint = self.max_joint;
        rules.cut = match (self.cut, self.slivers) {
            (false, false) => Cut::Never,
            (true, false) => Cut::NoSlivers,
            (true, true) => Cut::Freely,
            (false, true) => {
                let (slivers, cut) = (self.spell("slivers"), self.spell("cut"));
                return Err(Refusal::plain(format!("{slivers} needs {cut}")));
            }
        };
        Ok(rules)
    }

    fn pieces_help(&self) -> String {
        format!("{} takes {} or a file", self.spell("pieces"), Catalogue::SETS.join(", "))
    }

    fn piece_list(&self, source: &Source, notes: &mut Notes) -> Result<PieceList, Refusal> {
        let name = source.name();
        if let Some(path) = source.path() {
            if let Some(set) = Catalogue::built_in(&name).filter(|_| is_built_in(&name, path)) {
                return Ok(set.into());
            }
            let set = name.split_once(':').and_then(|(set, _)| Catalogue::built_in(set));
            if let Some(set) = set.filter(|_| !path.exists()) {
                let names = Vec::from_iter(set.kinds().iter().map(|kind| &*kind.name)).join(", ");
                let refusal = Refusal::plain(format!("the pieces of that set are {names}"));
                return Err(refusal.at(format_args!("{} {name}", self.spell("pieces"))));
            }
        }
        let bytes = source.bytes().map_err(|refusal| refusal.at(self.pieces_help()))?;
        notes.inputs.add(source);
        let list =
            read::pieces(&bytes, Some(&name)).map_err(|error| self.refusal(error).at(&name))?;
        let assumed: String = list.notes().iter().map(|note| format!("; {note}")).collect();
        notes.remarks.push(format!("read {name}: {} kinds of piece{assumed}", list.len()));
        Ok(list)
    }

    /// The question with its board, its pieces and its rules. `name` is that of the pieces.
    fn on_board(
        &self,
        pieces: &PieceList,
        name: &str,
        notes: &mut Notes,
    ) -> Result<Shapes, Refusal> {
        let (rules, has_values) = (self.rules()?, pieces.values().next().is_some());
        // A hole names a cell, so with one, a size is in cells unless their length is given.
        let names_cells = !self.holes.is_empty() && self.cell_size.is_none();
        let is_in_cells = self.is_in_cells || self.invert || names_cells;
        let question = if let Some(size) = self.size()?.filter(|_| !is_in_cells) {
            Shapes::rectangle(size, pieces, rules, self.cell_size)
        } else {
            let values = if self.nearest_colour {
                Values::NearestOf(pieces.colours().map_err(|error| self.refusal(error).at(name))?)
            } else if has_values {
                Values::AllCells
            } else {
                Values::kept_if(self.by_value)
            };
            let input = self.load(values, notes)?;
            Shapes::outline(input.board, input.labels, pieces, rules, self.cell_size)
                .map(|question| question.with_origin(input.origin))
        };
        let mut question = question.map_err(|error| {
            let is_about_pieces = matches!(error, Error::Read(_));
            if is_about_pieces { self.refusal(error).at(name) } else { self.refusal(error) }
        })?;
        self.leave_out_holes(&mut question.board)?;
        if has_values && !question.catalogue.has_values() {
            let remark = "the board has no colours or values, so any piece may lie anywhere";
            notes.remarks.push(remark.into());
        }
        if let Some(scale) = question.rules.scale.filter(|_| self.cell_size.is_none()) {
            notes.remarks.push(format!("laying it as {} cells of {}", scale.grid(), scale.unit()));
        }
        Ok(question)
    }

    fn put_down(
        &self,
        source: &Source,
        question: &mut Shapes,
        notes: &mut Notes,
    ) -> Result<(), Refusal> {
        notes.inputs.add(source);
        let placed = read::placed_in(&source.bytes()?, &question.puzzle().checker())
            .map_err(|error| self.refusal(error).at(source.name()))?;
        notes.remarks.push(format!("read {}: {} already down", source.name(), placed.count()));
        question.rules.placed = Some(placed);
        Ok(())
    }

    fn way_out_of_a_no(&self, question: &Shapes, pieces: &PieceList) -> Option<String> {
        let Shapes { board, rules, .. } = question;
        let [cell_size, cut, slivers] = ["cell-size", "cut", "slivers"].map(|it| self.spell(it));
        let Some(scale) = rules.scale else {
            let may_be_lengths =
                pieces.divisor() > 1 && pieces.largest_area() > board.area().into();
            return may_be_lengths.then(|| {
                format!("if the sizes are lengths, add {cell_size} {}", pieces.divisor())
            });
        };
        if rules.cut != Cut::Never {
            return (!question.is_grid_assumed).then(|| {
                format!("that holds for this grid; a smaller {cell_size}, or {slivers}, may help")
            });
        }
        let is_uneven = scale.has_thin_cells() || board.cell_count() < board.area();
        is_uneven.then(|| format!("{cut} lets pieces overhang the edge"))
    }
}

/// A file that has the name of a set is read, unless that name has always meant the set.
fn is_built_in(name: &str, path: &Path) -> bool {
    let always = ["dominoes", "trominoes", "tetrominoes", "pentominoes"];
    always.iter().any(|set| set.eq_ignore_ascii_case(name)) || !path.is_file()
}
