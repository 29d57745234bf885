//! What a figure shows of a game's boards, and of a depth limit.

use crate::common::{Folder, assert_has};
use crate::output;

/// The SVG of each node.
fn nodes(svg: &str) -> Vec<&str> {
    let lines = svg.lines();
    lines.filter(|line| line.contains("data-node")).collect()
}

/// What an element's attribute holds, or the first that an element inside it has.
fn attribute<'a>(svg: &'a str, name: &str) -> &'a str {
    let (_, rest) = svg.split_once(&format!(" {name}=\"")).unwrap();
    let (value, _) = rest.split_once('"').unwrap();
    value
}

/// Every text of an SVG, in order.
fn texts(svg: &str) -> Vec<&str> {
    let mut texts = Vec::new();
    for element in svg.split("<text").skip(1) {
        let (_, content) = element.split_once('>').unwrap();
        let (text, _) = content.split_once("</text>").unwrap();
        texts.push(text);
    }
    texts
}

/// How far down the figure a node hangs from.
fn top_of(node: &str) -> f64 {
    let shift = attribute(node, "transform").trim_end_matches(')');
    let (_, y) = shift.split_once(' ').unwrap();
    y.parse().unwrap()
}

/// How far down the figure the horizon lies.
fn horizon_of(svg: &str) -> f64 {
    let mut groups = svg.lines();
    let horizon = groups.find(|line| line.contains(">horizon<")).unwrap();
    let (_, y) = attribute(horizon, "d").rsplit_once(' ').unwrap();
    y.parse().unwrap()
}

#[test]
fn the_horizon_lies_past_the_nodes_at_the_depth_limit() {
    for search in [
        "--game tictactoe --symmetry -d 2",
        "--game connect4 -d 2 -a alphabeta --fit 16:9",
        "examples/ragged.tree -d 2",
        "--game othello -d 0",
    ] {
        let svg = output(&format!("{search} -f svg"));
        let horizon = horizon_of(&svg);
        for node in nodes(&svg) {
            // The last level has only boxes and cards.
            if let Some((_, body)) = node.split_once("<rect") {
                let height: f64 = attribute(body, "height").parse().unwrap();
                assert!(top_of(node) + height < horizon, "{search}");
            }
        }
    }
    let french = output("--game tictactoe -d 1 --lang fr -f svg");
    assert_has(&french, &[">horizon<", ">profondeur 1<"]);
    let to_the_right = output("examples/ragged.tree -d 2 --direction right -f svg");
    assert_has(&to_the_right, &[">horizon<"]);
    assert_has(&output("examples/ragged.tree -d 2"), &["label=\"horizon\""]);
}

#[test]
fn no_horizon_is_drawn_where_no_drawn_node_lies_on_it() {
    for search in [
        "TEXTBOOK",
        "TEXTBOOK -d 2",
        "--game nim --position 1,1 -d 5",
        "--game connect4 -d 3 --show-depth 1",
    ] {
        for format in ["svg", "dot"] {
            let figure = output(&format!("{search} -f {format}"));
            assert!(!figure.contains("horizon"), "{search}");
        }
    }
}

#[test]
fn deepening_moves_the_horizon_down_a_level_each_time() {
    let folder = Folder::new();
    let search = "--game domineering --position 2x4 --deepen -d 2";
    folder.output(&format!("{search} --frames iterations -o f.svg"));
    let shallow = folder.read("f-002.svg");
    let deep = folder.read("f-003.svg");
    assert!(horizon_of(&shallow) < horizon_of(&deep));
    assert_has(&shallow, &[">depth 1<"]);
    assert_has(&deep, &[">depth 2<"]);
}

#[test]
fn a_figure_says_once_what_the_estimate_counts_and_what_a_win_is_worth() {
    for (game, counted, win) in [
        ("tictactoe", "lines open to X", 100),
        ("connect4", "unblocked line of four", 1000),
        ("nim", "XOR rule", 1000),
        ("chomp", "shape is known", 1000),
        ("domineering", "upright domino", 100),
        ("othello", "black discs", 1000),
    ] {
        let svg = output(&format!("--game {game} -d 1 -f svg"));
        let words = texts(&svg).join(" ");
        assert_eq!(words.matches(counted).count(), 1, "{words}");
        assert_has(&words, &[&format!("A win is worth {win}, to outrank")]);
    }

    let game = "--game nim --position 2";
    let text = |flags: &str| output(&format!("{game} {flags} -f text"));
    assert_has(&text("-d 1"), &["A win is worth 1000,", "Value: 1000"]);
    let quick = text("-d 1 --quick-wins");
    assert_has(&quick, &["1000 less the moves played", "Value: 999"]);
    assert_has(&text("--deepen --lang fr"), &["Une victoire vaut 1000,"]);
    assert_has(&output(&format!("{game} -d 1")), &["Estimate: 1 if"]);
    assert!(!text("").contains("Estimate"));
    assert!(!text("-d 1 --no-captions").contains("Estimate"));
}

#[test]
fn the_top_board_alone_has_the_coordinates_that_moves_use() {
    for (game, coordinates) in [
        ("othello", "abcdefgh12345678"),
        ("othello --fit 16:9", "abcdefgh12345678"),
        ("othello --focus d3", "abcdefgh12345678"),
        ("connect4", "1234567"),
        ("chomp --position 2x3", "abc12"),
        ("domineering --position 4x3", "abc1234"),
        ("tictactoe --symmetry", ""),
    ] {
        let unsearched = "-d 2 --show-depth 1 --step 0 --hide-names";
        let svg = output(&format!("--game {game} {unsearched} -f svg"));
        let nodes = nodes(&svg);
        assert_eq!(texts(nodes[0]).concat(), coordinates, "{game}");
        assert!(!texts(nodes[1]).contains(&"a"), "{game}");
        assert!(!texts(nodes[1]).contains(&"7"), "{game}");
    }
    let dot = output("--game othello -d 1");
    assert_eq!(dot.matches(">h</FONT>").count(), 1);
}

#[test]
fn equal_positions_look_equal_in_nim_and_chomp() {
    // Each pair of lines of play reaches one position, with the same player to move.
    for (game, one_line, other_line) in [
        ("nim --position 2,3", "A-1,B-2", "B-2,A-1"),
        ("nim --position 30 --take-max 2 -d 3", "1,2", "2,1"),
        ("chomp --position 3x3", "c1,a3", "a3,c1"),
        ("chomp --position 3x3", "c2,b2", "b3,b2"),
    ] {
        let marks_after = |moves: &str| {
            let svg = output(&format!("--game {game} --focus {moves} --step 0 -f svg"));
            let (_, marks) = nodes(&svg)[0].split_once("</title>").unwrap();
            marks.to_owned()
        };
        assert_eq!(marks_after(one_line), marks_after(other_line), "{game}");
    }
}

#[test]
fn a_fold_counts_its_calls_only_when_asked() {
    for format in ["svg", "dot", "text", "html --no-engine"] {
        let figure = format!("TEXTBOOK --show-depth 1 -f {format}");
        let asked = output(&format!("{figure} --counts"));
        let not_asked = output(&figure);
        let is_counted = |text: &str| text.contains(">4 calls<") || text.contains("… 4 calls");
        assert!(is_counted(&asked), "{format}");
        assert!(!is_counted(&not_asked), "{format}");
    }
}
