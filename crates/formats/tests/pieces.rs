//! Pieces, typed as people type them.

use tilewright_core::{Cost, Kind, Turn};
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
        "T T T  I\n  T    I",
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
    // Only the `#` reach all four sides.
    assert_eq!(shape("'###', '#..'"), Ok(("...\n.##".into(), 1)));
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

#[test]
fn pieces_in_hashes_stand_apart_or_under_headings() {
    let named = |a: &str, b: &str| Ok(vec![drawn(a, "...\n.##", 1), drawn(b, "..\n..", 1)]);
    for (text, a, b) in [
        ("###\n#..\n\n##\n##", "#", "#2"),
        ("### ##\n#   ##", "#", "#2"),
        ("....\n###.\n#...\n....\n\n....\n.##.\n.##.\n....", "#", "#2"),
        ("My pieces\n\n###\n#\n\n##\n##", "#", "#2"),
        ("0:\n###\n#..\n\n1:\n##\n##", "0", "1"),
        ("1\n###\n#..\n2.\n##\n##", "1", "2"),
        ("Puzzle 7\n\nPiece #1\n# # #\n# . .\n\nPiece #2\n# #\n# #", "Piece #1", "Piece #2"),
        ("#1\n###\n#\n#2\n##\n##", "#1", "#2"),
        ("LLL\nL\n#####\nOO\nOO", "L", "O"),
        ("hook:\nXXX\nX\nblock :\nXX\nXX", "hook", "block"),
    ] {
        assert_eq!(kinds(text), named(a, b), "{text:?}");
    }
    for (text, fault) in [
        ("0:\n##\n\n4x4: 0 2", "line 4, column 1: no piece is drawn under"),
        ("0:\n#.\n.#\n1:\n##", "line 3, column 2: this part of piece \"0\""),
        ("...\n.##", "may be the dots"),
    ] {
        assert!(kinds(text).unwrap_err().contains(fault), "{:?}", kinds(text));
    }
}

#[test]
fn a_shop_heads_its_columns_and_writes_its_numbers_in_many_ways() {
    let slab = Kind::new("a", "..".parse().unwrap()).with_stock(1200);
    let expected = Ok(vec![slab.with_cost("4.5".parse::<Cost>().unwrap())]);
    for text in [
        "Part name,Size,Unit Price,In stock\na,1x2,4.50,1200",
        "name,size_mm,price_eur,Qty available\na,1 x 2 mm,4.500000000000001,1200 pcs",
        "name,size,Price per piece [kr],Stock level\na,1mm x 2mm,\"4,50 kr.\",1.200",
        "name\tsize\tprice\tstock\na\t1x2\tUS $4.50\t1,200",
        "name;size;price;stock\na;1x2;₹ 4,5;1.200",
        "name,size,price,Unit price,stock\n# sold out elsewhere\na,1x2,Rs.4.5,9,1'200",
        "name,size,price,stock\n,mm,$,-\na,1x2,４．５,1200",
        "name size cost stock\na    1x2  4.5  1200",
        "[['name', 'size', 'cost', 'stock'], ['a', '1x2', 4.5, 1200]]",
    ] {
        assert_eq!(kinds(text), expected, "{text}");
    }
    for (text, fault) in [
        ("size\tprice\n1x2\t1.200 €", "could mean 1200 or 1.2000"),
        ("size,stock\n1x2,1.000", "could mean 1000 or"),
        ("size,price\n1x2,50p", "50p"),
        ("size,price\n1x2,4.50/m2", "4.50/m2"),
        ("size,price\n1x2,(4.50)", "(4.50)"),
        ("size,stock\n1x2,3 packs", "3 packs"),
        ("name,size\na,600mm x 3m", "is not a size"),
        ("size\n600x300 mm\n60x60 cm", "use one unit"),
        ("size,Unit price,Price each\n1x2,1,2", "a second cost column"),
    ] {
        assert!(kinds(text).unwrap_err().contains(fault), "{:?}", kinds(text));
    }
    assert_eq!(kinds("size,cost\n1x1,1.125").unwrap()[0].cost, Cost::from_millionths(1_125_000));
}

#[test]
fn a_table_without_costs_says_so() {
    let lack = |text: &str| read::pieces(text.as_bytes(), None).unwrap().ensure_costs().err();
    let message = |text: &str| lack(text).unwrap().to_string();
    assert!(message("size,Price per pack\n1x1,2").contains("one of [\"Price per pack\"]"));
    assert!(message("size,cost\n1x1,2\n1x2,").starts_with("line 3, column 2"));
    assert_eq!([lack("size,cost\n1x1,0"), lack("AA")], [None, None]);
}
