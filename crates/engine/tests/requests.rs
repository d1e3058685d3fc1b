//! Options as text. The command's tests cover the rest of a request.

use tilewright_engine::question::{Goal, Rectangles, RectanglesMethod};
use tilewright_engine::request::{Form, Notes, Refusal, Request, Setting, Source};
use tilewright_engine::{Error, Question, Size};

fn ask(problem: &str, board: Source, options: &[(&str, &str)]) -> Result<Question, Refusal> {
    let mut request = Request::default();
    (request.board, request.pieces) = (Some(board), Some(Source::named("dominoes")));
    options.iter().try_for_each(|(name, value)| request.set(name, value))?;
    request.question(problem, &mut Notes::default())
}

fn file(text: &str) -> Source {
    Source::from_reader("room", text.as_bytes()).unwrap()
}

#[test]
fn options_reach_the_question() {
    let options = [
        ("cells", "X"),
        ("invert", "true"),
        ("hole", "0,1"),
        ("max-size", "2x1"),
        ("method", "rows"),
    ];
    let expected = Rectangles::new("##.\n...".parse().unwrap())
        .with_max_size(Size::new(2, 1))
        .with_method(RectanglesMethod::Rows);
    assert_eq!(ask("rectangles", file("Xoo\nooo"), &options).unwrap(), expected.into());

    let Ok(Question::Shapes(asked)) = ask("shapes", Source::named("2x3"), &[("distinct", "true")])
    else {
        panic!()
    };
    assert_eq!(asked.goal, Goal::CountDistinct);
}

#[test]
fn mistakes_name_their_option() {
    let refused = |problem, options: &[(&str, &str)]| {
        ask(problem, Source::named("4x4"), options).unwrap_err().to_string()
    };
    assert_eq!(refused("domino", &[("colour", "red")]), "`colour`: there is no such option");
    assert_eq!(refused("shapes", &[("gaps", "yes")]), r#"`gaps`: "yes" is not true or false"#);
    assert_eq!(
        refused("shapes", &[("cell-size", "0")]),
        r#"`cell_size`: "0" is not a whole number from 1 to 4294967295"#
    );
    assert_eq!(
        refused("tromino", &[("at", "0,0"), ("window", "0,0,1x1")]),
        "give `at` or `window`, not both"
    );
    assert!(refused("squares", &[("hole", "0,0")]).starts_with("squares fill a whole rectangle"));
}

#[test]
fn advice_is_in_the_words_of_its_user() {
    let mut request = Request::default();
    request.board = Some(file("##"));
    for (flag_prefix, advice) in
        [(None, "see `cells` and `invert`"), (Some("--"), "see --cells and --invert")]
    {
        let mut notes = Notes::default();
        request.read.flag_prefix = flag_prefix;
        request.domino(&mut notes).unwrap();
        assert_eq!(notes.warnings, [format!("the board has no cells; {advice}")]);
    }
    // A form's labels reach the readers' messages, and the solvers' too.
    request.read.spelling = Some(|name| Setting::named(name).unwrap().label.into());
    request.set("resize", "2x2").unwrap();
    let refusal = request.domino(&mut Notes::default()).unwrap_err().to_string();
    assert_eq!(refusal, "room: Resize to does not apply to this kind of file; leave it out");
    assert!(request.refusal(Error::UnknownCellSize).to_string().ends_with("; add Cell size"));
}

#[test]
fn a_size_in_cells_is_a_drawing_with_no_gaps() {
    let mut request = Request::default();
    request.pieces = Some(file("size\n600x300"));
    request.set("cell-size", "150").unwrap();
    request.board = Some(file("....\n...."));
    let drawn = request.shapes(&mut Notes::default()).unwrap();
    (request.board, request.is_in_cells) = (Some(Source::named("2x4")), true);
    assert_eq!(request.shapes(&mut Notes::default()).unwrap(), drawn);
    assert_eq!(drawn.rules.scale.unwrap().size(), Size::new(300, 600));
}

#[test]
fn a_misplaced_option_is_a_warning_if_a_release_took_it_and_otherwise_an_error() {
    let (mut request, mut notes) = (Request::default(), Notes::default());
    request.board = Some(file(".."));
    request.set("max-joint", "3").unwrap();
    request.domino(&mut notes).unwrap();
    assert_eq!(
        notes.warnings,
        ["`max_joint` is for shapes, verify, not domino, so it has no effect"]
    );
    request.set("nearest-color", "true").unwrap();
    let refusal = request.domino(&mut notes).unwrap_err().to_string();
    assert_eq!(refusal, "`nearest_colour` is for shapes, verify, not domino; leave it out");
}

#[test]
fn each_option_of_the_table_takes_a_value_of_its_form_into_a_field_of_its_own() {
    let mut requests = std::collections::BTreeSet::from([format!("{:?}", Request::default())]);
    for setting in Setting::ALL {
        let (mut request, name) = (Request::default(), setting.name);
        let text = match setting.form {
            Form::Switch => "true",
            Form::Cell => "1,2",
            Form::Size => "1x2",
            Form::Window => "1,2,3x4",
            Form::Number { .. } => "2",
            Form::Choice(choices) => choices(setting.commands[0])[0].0,
            _ => "csv",
        };
        let is_file = matches!(setting.form, Form::File | Form::Grid);
        assert_eq!(request.set(name, text).is_err(), is_file, "{name}");
        assert_eq!(request.set_source(name, file("..")).is_ok(), is_file, "{name}");
        assert!(requests.insert(format!("{request:?}")), "{name}");
    }
}
