//! Pieces, typed as people type them.

use tilewright_core::{Kind, Turn};
use tilewright_formats::{Board, Catalogue, read};

fn kinds(text: &str) -> Result<Vec<Kind>, String> {
    let loaded = read::catalogue(text.as_bytes(), None).map_err(|error| error.to_string())?;
    Ok(loaded.catalogue.kinds().to_vec())
}

fn drawn(name: &str, shape: &str, stock: u64) -> Kind {
    Kind::new(name, shape.parse().unwrap()).with_stock(stock).with_turn(Turn::Flip)
}

#[test]
fn a_drawing_reads_the_same_however_it_was_typed() {
    let expected = Ok(vec![drawn("T", "...\n#.#", 1), drawn("I", ".\n.", 1)]);
    for text in [
        "TTT I\n T  I",
        "\r\n    TTTI\r\n    .T.I  \r\n\r\n",
        "\tTTT#I\n\t#T##I",
        "T T T   I\n  T     I",
        "T\tT\tT\tI\n\tT\t\tI",
        "TTT\u{a0}I\n\u{a0}T\u{a0}\u{a0}I",
    ] {
        assert_eq!(kinds(text), expected, "{text:?}");
    }
    let repeated = vec![drawn("A", "..", 2), drawn("A2", "...", 1)];
    assert_eq!(kinds("AA A AAA\n   A"), Ok(repeated));
    for (text, fault) in [
        ("My pieces\nAA", "line 1, column 4: this looks like a word"),
        ("AA\tB\nA", "line 1, column 3: a tab"),
        (".#\n..", "draw each with a letter"),
    ] {
        assert!(kinds(text).unwrap_err().contains(fault), "{:?}", kinds(text));
    }
}

#[test]
fn any_clear_mark_is_a_cell_of_a_shape() {
    let shape = |rows: &str| {
        let list =
            read::pieces(format!("[[piece]]\nname = 'a'\nshape = [{rows}]").as_bytes(), None);
        let list = list.map_err(|error| error.to_string())?;
        Ok((list.catalogue(1).unwrap().kinds()[0].shape.to_string(), list.notes().len()))
    };
    let tee = |notes| Ok::<_, String>(("...\n#.#".to_owned(), notes));
    for rows in ["'...', '#.#'", "'XXX', '.X.'", "'***', ' *'", "'111', '010'", "'###', '-#-'"] {
        assert_eq!(shape(rows), tee(0), "{rows}");
    }
    assert_eq!(shape("'███', '·█·'"), tee(0));
    assert_eq!(shape("'###', '.#.'"), tee(1));
    // Such a file has always meant its dots, so it still does, with a note.
    assert_eq!(shape("'###', '#..'"), Ok(("..".into(), 1)));
    for rows in ["'XO', 'XX'", "'..X', '...'"] {
        assert!(shape(rows).unwrap_err().contains("not clear which mark"), "{rows}");
    }
}

#[test]
fn colours_least_numbers_and_shares_have_several_spellings() {
    let plate = |name: &str| Kind::new(name, "..".parse().unwrap());
    let expected = Ok(vec![
        plate("a").with_value("#ffaa00").with_least(2).with_share(1),
        plate("a").with_value("7").with_share(3),
    ]);
    for text in [
        "name,size,colour,least,share\na,1x2,FFAA00,2,1\na,1x2,7,,3",
        "Name;Size;Color;Least;Share (%)\na;1x2;#fa0;2;25 %\na;1x2;7;0;75 %",
        "name;size;value;least;share\na;1x2;#FFAA00;2,0;0,25\na;1x2;7,0;;75%",
        "[[piece]]\nname = 'a'\nsize = '1x2'\ncolor = '#ffaa00'\nleast = 2\nshare = 0.5\n\
         [[piece]]\nname = 'a'\nsize = '1x2'\nvalue = 7\nshare = 1.5",
    ] {
        assert_eq!(kinds(text), expected, "{text}");
    }
    for (text, fault) in [
        ("size,share\n1x1,-1", "the share \"-1\""),
        ("size,least,stock\n1x1,3,2", "more often than its stock"),
        ("size,colour\n1x1,#fff\n1x1,#FFFFFF", "listed twice"),
    ] {
        assert!(kinds(text).unwrap_err().contains(fault), "{:?}", kinds(text));
    }
}

#[test]
fn placed_letters_go_by_name_and_then_by_shape() {
    let board: Board = "....\n...#".parse().unwrap();
    let catalogue =
        Catalogue::new([drawn("A", "..", 2), drawn("short", "..", 2), drawn("long", "...", 1)])
            .unwrap();
    let down = |text: &str| {
        let tiling = read::placed(text.as_bytes(), &board, &catalogue, None);
        let tiling = tiling.map_err(|error| error.to_string())?;
        Ok::<_, String>(Vec::from_iter(tiling.pieces().filter_map(|piece| piece.kind())))
    };
    assert_eq!(down("AAaa\nxxx#"), Ok(vec![0, 0, 2]));
    assert_eq!(down("A A . .\nx x x #"), Ok(vec![0, 2]));
    for (text, fault) in [
        ("xx..\n...#", "could be \"A\" or \"short\""),
        ("....\nAAA#", "line 2, column 1: the group of 'A' does not match"),
        ("x...\n...#", "matches no piece"),
        ("#...\n...#", "a gap at (0, 0)"),
    ] {
        assert!(down(text).unwrap_err().contains(fault), "{:?}", down(text));
    }
}
