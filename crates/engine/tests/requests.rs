//! Options as text. The command's tests cover the rest of a request.

use tilewright_engine::question::{Goal, Rectangles, RectanglesMethod};
use tilewright_engine::request::{Notes, Refusal, Request, Source};
use tilewright_engine::{Question, Size};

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
}
