//! The built-in games, against what is known of them.

use serde_json::{Value as Json, json};

use crate::common::{assert_has, words};
use crate::{assert_refused, output, run_line, summary};

/// The summary of a search. The line is a game's name, then flags.
#[track_caller]
fn play(line: &str) -> Json {
    summary(&words(&format!("--game {line}")))
}

/// 1 if a search's value favours MAX, −1 if it favours MIN, else 0.
#[track_caller]
fn sign(line: &str) -> i64 {
    play(line)["value"].as_i64().unwrap().signum()
}

/// Every list of three numbers up to `largest`, in descending order.
fn descending_triples(largest: u32) -> Vec<[u32; 3]> {
    let mut triples = Vec::new();
    for first in 0..=largest {
        for second in 0..=first {
            for third in 0..=second {
                triples.push([first, second, third]);
            }
        }
    }
    triples
}

#[test]
fn connect_four_has_its_published_leaf_counts() {
    for (depth, leaves) in (1..).zip([7, 49, 343, 2401, 16807, 117649, 823536]) {
        assert_eq!(play(&format!("connect4 --depth {depth}"))["leaves"], leaves);
    }
}

#[test]
fn connect_four_sees_a_win_in_each_direction_and_ranks_it_above_any_estimate() {
    for (position, column) in [
        ("121212", "1"),
        ("112233", "4"),
        ("1223343447", "4"),
        ("7665545441", "4"),
    ] {
        let found = play(&format!("connect4 --position {position} --depth 1"));
        assert_eq!(found["value"], 1000, "{position}");
        assert_eq!(found["best_move"], column, "{position}");
    }
    // Seven lines of four run through the bottom of the middle column.
    assert_eq!(play("connect4 --depth 1")["value"], 7);
}

#[test]
fn nim_and_its_estimate_follow_the_xor_rule() {
    for [large, medium, small] in descending_triples(4) {
        if medium == 4 {
            // These searches would be long.
            continue;
        }
        let is_balanced = small ^ medium ^ large == 0;
        let normal = if is_balanced { -1 } else { 1 };
        // Misère play reverses the result only if no heap has more than one match.
        let misere = if large <= 1 { -normal } else { normal };

        for (rule, expected) in [("", normal), ("--misere", misere)] {
            let line = format!("nim -a alphabeta --position {small},{medium},{large} {rule}");
            assert_eq!(sign(&line), expected, "{line}");
            assert_eq!(sign(&format!("{line} --depth 0")), expected, "{line}");
        }
    }
}

#[test]
fn the_matches_game_is_lost_one_past_each_multiple_of_four() {
    for matches in 1..=13 {
        let expected = if matches % 4 == 1 { -1 } else { 1 };
        for depth in ["", "--depth 0"] {
            let line = format!("nim --position {matches} --take-max 3 --misere {depth}");
            assert_eq!(play(&line)["value"], expected, "{line}");
        }
    }
}

#[test]
fn tictactoe_played_against_itself_is_a_draw() {
    let search = |cells: &[char]| {
        let position = String::from_iter(cells);
        play(&format!("tictactoe -a alphabeta --position {position}"))
    };
    let mut cells = ['.'; 9];
    for mark in "XOXOXOXOX".chars() {
        let found = search(&cells);
        assert_eq!(found["value"], 0);
        let cell: usize = found["best_move"].as_str().unwrap().parse().unwrap();
        cells[cell - 1] = mark;
    }
    let end = search(&cells);
    assert_eq!(end["value"], 0);
    assert_eq!(end["best_move"], Json::Null);
}

#[test]
fn quick_wins_prefers_the_shorter_game_in_every_game() {
    for (game, value) in [
        ("nim --position 0,2", 999),
        ("connect4 --position 445566 --depth 3", 999),
        ("tictactoe --position XO.OX....", 99),
    ] {
        assert_eq!(play(&format!("{game} --quick-wins"))["value"], value);
    }
}

#[test]
fn a_board_is_drawn_at_each_node() {
    let cases: [(&str, &[&str]); 4] = [
        (
            "tictactoe --position XOX.O.X..",
            &["[XOX/.O./X..] ▽", "4: [XOX/OO./X..] △"],
        ),
        ("nim --position 1,2", &["B-1: [A|/B|]"]),
        ("chomp --position 2x2", &["[x#/##] △", "b2: [x#/#.] ▽"]),
        (
            "domineering --position ..#/...",
            &["a1: [V.#/V..]", "[V.#/VHH]"],
        ),
    ];
    for (game, boards) in cases {
        assert_has(&output(&format!("--game {game} -f text")), boards);
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_cell_or_move() {
    let cases: [(&str, &[&str]); 11] = [
        ("tictactoe --position XO", &["2 cells"]),
        ("tictactoe --position XO0......", &["cell 3", "`0`"]),
        ("tictactoe --position XX.......", &["2 X", "cells 1, 2"]),
        ("tictactoe --position XXXOO.O..", &["X had won", "1, 2, 3"]),
        ("tictactoe --position OOOXX.XX.", &["O had won"]),
        ("connect4 --position 128", &["move 3", "`8`"]),
        ("connect4 --position 1111111", &["move 7", "full"]),
        ("connect4 --position 12121212", &["move 8", "won"]),
        ("nim --position 1,-2", &["heap 2"]),
        ("tictactoe --misere", &["--misere", "nim"]),
        ("nim --root min", &["--root"]),
    ];
    for (line, pieces) in cases {
        assert_refused(run_line(&format!("--game {line}")), pieces);
    }
}

#[test]
fn chomp_and_domineering_have_their_known_counts_and_winning_moves() {
    for (line, calls, best) in [
        ("chomp --position 3x4", 33_096, "c2"),
        ("domineering --position 3x3", 75, "b1"),
    ] {
        let found = play(line);
        assert_eq!(found["calls"], calls);
        assert_eq!(found["value"], 1);
        assert_eq!(found["best_move"], best);
    }
    assert_eq!(play("chomp --position 4,4,4"), play("chomp"));
    let by_rows = play("domineering --position .../.../...");
    assert_eq!(by_rows, play("domineering"));
    assert_eq!(play("chomp --position min:2x2")["value"], -1);
}

#[test]
fn chomps_estimate_is_never_wrong() {
    let mut known = 0;
    // The first triple has no square at all.
    for [top, middle, bottom] in descending_triples(4).into_iter().skip(1) {
        let game = format!("chomp --position {top},{middle},{bottom}");
        let estimate = sign(&format!("{game} --depth 0"));
        if estimate != 0 {
            let value = &play(&format!("{game} -a alphabeta"))["value"];
            assert_eq!(value, estimate, "{game}");
            known += 1;
        }
    }
    // 14 of at most two rows, 4 L shapes, 2 of two columns, 2 rectangles and 4 with equal arms.
    assert_eq!(known, 26);
}

#[test]
fn dominoes_stay_on_the_board_and_off_taken_squares() {
    for (position, moves) in [
        ("8x8", 56),
        ("min:8x8", 56),
        ("..#/.../...", 5),
        ("min:V../V../.HH", 2),
    ] {
        let found = play(&format!("domineering --position {position} --depth 1"));
        assert_eq!(found["leaves"], moves, "{position}");
    }
    // There is room for 4 upright dominoes, and for 6 flat ones.
    assert_eq!(play("domineering --position 2x4 --depth 0")["value"], 4 - 6);
}

#[test]
fn othello_has_its_published_leaf_counts() {
    for (depth, leaves) in (1..).zip([4, 12, 56, 244, 1396, 8200]) {
        assert_eq!(play(&format!("othello --depth {depth}"))["leaves"], leaves);
    }
    let first = play("othello --depth 1");
    assert_eq!(first["value"], 3);
    assert_eq!(first["best_moves"], json!(["d3", "c4", "f5", "e6"]));
}

#[test]
fn in_othello_a_forced_pass_is_a_move_that_a_position_may_leave_out() {
    let after = |moves: &str| summary(&["--game", "othello", "--depth", "1", "--position", moves]);
    let stuck = "d3c3b3b2f5a3a1c1";
    assert_eq!(after(stuck)["best_move"], "pass");
    assert_eq!(after(stuck)["leaves"], 1);

    let passed = after(&format!("{stuck} pass"));
    let reply = passed["best_move"].as_str().unwrap();
    let with_pass = format!("{stuck},pass,{reply}").to_uppercase();
    assert_eq!(after(&format!("{stuck}{reply}")), after(&with_pass));

    // This is a shortest game, in which Black takes every disc.
    let over = after("e6f4e3f6g5d6e7f5c5");
    assert_eq!(over["value"], 1000);
    assert_eq!(over["best_move"], Json::Null);
}

#[test]
fn the_games_on_squares_refuse_impossible_boards() {
    let cases: [(&str, &[&str]); 13] = [
        ("chomp --position 0x4", &["`0x4`", "12"]),
        ("chomp --position 2,3", &["row 2", "longer"]),
        ("chomp --position 4,a", &["row 2", "`a`"]),
        ("chomp --position 0", &["poison"]),
        ("domineering --position 9x2", &["`9x2`", "8"]),
        ("domineering --position .........", &["1 to 8"]),
        ("domineering --position ../...", &["row 2"]),
        ("domineering --position ../.é", &["b2", "`é`"]),
        ("domineering --position V./.V", &["a1", "half"]),
        ("othello --position f5é", &["move 2", "`é`"]),
        ("othello --position f5a1", &["move 2", "f4, d6, f6"]),
        ("othello --position pass", &["move 1", "not legal"]),
        (
            "othello --position e6f4e3f6g5d6e7f5c5a1",
            &["move 10", "end"],
        ),
    ];
    for (line, pieces) in cases {
        assert_refused(run_line(&format!("--game {line}")), pieces);
    }
}
