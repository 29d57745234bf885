use serde_json::json;

use crate::common::{assert_has, words};
use crate::{assert_refused, run, summary};

#[test]
fn connect_four_has_its_published_leaf_counts() {
    for (depth, leaves) in (1..).zip([7, 49, 343, 2401, 16807, 117649, 823536]) {
        assert_eq!(
            summary(&words(&format!("--game connect4 --depth {depth}")))["leaves"],
            leaves
        );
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
        let found = summary(&["--game", "connect4", "--position", position, "--depth", "1"]);
        assert_eq!(
            json!([found["value"], found["best_move"]]),
            json!([1000, column]),
            "{position}"
        );
    }
    // Seven lines of four run through the bottom of the middle column.
    assert_eq!(summary(&words("--game connect4 --depth 1"))["value"], 7);
}

#[test]
fn nim_and_its_estimate_follow_the_xor_rule() {
    for heaps in (0..4).flat_map(|a| (a..4).flat_map(move |b| (b..5).map(move |c| [a, b, c]))) {
        for misere in [false, true] {
            let is_balanced = heaps[0] ^ heaps[1] ^ heaps[2] == 0;
            let is_lost = is_balanced != (misere && heaps[2] <= 1);
            let line = format!(
                "--game nim -a alphabeta --position {},{},{} {}",
                heaps[0],
                heaps[1],
                heaps[2],
                if misere { "--misere" } else { "" }
            );
            let sign = |line: &str| summary(&words(line))["value"].as_i64().unwrap().signum();
            assert_eq!(
                [sign(&line), sign(&format!("{line} --depth 0"))],
                [if is_lost { -1 } else { 1 }; 2],
                "{line}"
            );
        }
    }
}

#[test]
fn the_matches_game_is_lost_one_past_each_multiple_of_four() {
    for matches in 1..=13 {
        for depth in ["", "--depth 0"] {
            let found = summary(&words(&format!(
                "--game nim --position {matches} --take-max 3 --misere {depth}"
            )));
            assert_eq!(found["value"], if matches % 4 == 1 { -1 } else { 1 });
        }
    }
}

#[test]
fn tictactoe_played_against_itself_is_a_draw() {
    let mut cells = vec!['.'; 9];
    for mark in "XOXOXOXOX".chars() {
        let found = summary(&[
            "--game",
            "tictactoe",
            "-a",
            "alphabeta",
            "--position",
            &String::from_iter(&cells),
        ]);
        assert_eq!(found["value"], 0);
        cells[found["best_move"]
            .as_str()
            .unwrap()
            .parse::<usize>()
            .unwrap()
            - 1] = mark;
    }
    let end = summary(&[
        "--game",
        "tictactoe",
        "--position",
        &String::from_iter(cells),
    ]);
    assert_eq!(json!([end["value"], end["best_move"]]), json!([0, null]));
}

#[test]
fn quick_wins_prefers_the_shorter_game_in_every_game() {
    assert_eq!(
        summary(&words("--game nim --position 0,2 --quick-wins"))["value"],
        999
    );
    assert_eq!(
        summary(&words(
            "--game connect4 --position 445566 --depth 3 --quick-wins"
        ))["value"],
        999
    );
    assert_eq!(
        summary(&words("--game tictactoe --position XO.OX.... --quick-wins"))["value"],
        99
    );
}

#[test]
fn a_board_is_drawn_at_each_node() {
    assert_has(
        &run(&words("--game tictactoe --position XOX.O.X.. -f text")).ok(),
        &["[XOX/.O./X..] ▽", "4: [XOX/OO./X..] △"],
    );
    assert_has(
        &run(&words("--game nim --position 1,2 -f text")).ok(),
        &["B-1: [A|/B|·]"],
    );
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
        assert_refused(run(&words(&format!("--game {line}"))), pieces);
    }
}

#[test]
fn chomp_and_domineering_have_their_known_counts_and_winning_moves() {
    for (line, calls, best) in [
        ("chomp --position 3x4", 33_096, "c2"),
        ("domineering --position 3x3", 75, "b1"),
    ] {
        let found = summary(&words(&format!("--game {line}")));
        assert_eq!(
            json!([found["calls"], found["value"], found["best_move"]]),
            json!([calls, 1, best])
        );
    }
    assert_eq!(
        summary(&words("--game chomp --position 4,4,4")),
        summary(&words("--game chomp"))
    );
    assert_eq!(
        summary(&words("--game domineering --position .../.../...")),
        summary(&words("--game domineering"))
    );
    assert_eq!(
        summary(&words("--game chomp --position min:2x2"))["value"],
        -1
    );
}

#[test]
fn chomps_estimate_is_never_wrong() {
    let mut known = 0;
    for rows in
        (1..5).flat_map(|a| (0..=a).flat_map(move |b| (0..=b).map(move |c| format!("{a},{b},{c}"))))
    {
        let value = |flags: &str| {
            summary(&words(&format!("--game chomp --position {rows} {flags}")))["value"].as_i64()
        };
        let estimate = value("--depth 0").unwrap().signum();
        assert!(
            estimate == 0 || Some(estimate) == value("-a alphabeta"),
            "{rows}"
        );
        known += estimate.abs();
    }
    // 14 of at most two rows, 4 L shapes, 2 of two columns, 2 rectangles and 4 with equal arms.
    assert_eq!(known, 26);
}

#[test]
fn dominoes_stay_on_the_board_and_off_taken_squares() {
    let moves = |position: &str| {
        summary(&["--game", "domineering", "--position", position, "-d", "1"])["leaves"].clone()
    };
    assert_eq!(
        json!(["8x8", "min:8x8", "..#/.../...", "min:V../V../.HH"].map(moves)),
        json!([56, 56, 5, 2])
    );
    assert_eq!(
        summary(&words("--game domineering --position 2x4 --depth 0"))["value"],
        4 - 6
    );
}

#[test]
fn othello_has_its_published_leaf_counts() {
    for (depth, leaves) in (1..).zip([4, 12, 56, 244, 1396, 8200]) {
        assert_eq!(
            summary(&words(&format!("--game othello --depth {depth}")))["leaves"],
            leaves
        );
    }
    let first = summary(&words("--game othello --depth 1"));
    assert_eq!(
        json!([first["value"], first["best_moves"]]),
        json!([3, ["d3", "c4", "f5", "e6"]])
    );
}

#[test]
fn in_othello_a_forced_pass_is_a_move_that_a_position_may_leave_out() {
    let after = |moves: &str| summary(&["--game", "othello", "--depth", "1", "--position", moves]);
    let stuck = "d3c3b3b2f5a3a1c1";
    assert_eq!(
        json!([after(stuck)["best_move"], after(stuck)["leaves"]]),
        json!(["pass", 1])
    );
    let reply = after(&format!("{stuck} pass"))["best_move"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_eq!(
        after(&format!("{stuck}{reply}")),
        after(&format!("{stuck},pass,{reply}").to_uppercase())
    );
    // A shortest game: Black takes every disc.
    let over = after("e6f4e3f6g5d6e7f5c5");
    assert_eq!(
        json!([over["value"], over["best_move"]]),
        json!([1000, null])
    );
}

#[test]
fn the_games_on_squares_draw_their_boards_and_refuse_impossible_ones() {
    assert_has(
        &run(&words("--game chomp --position 2x2 -f text")).ok(),
        &["[x#/##] △", "b2: [x#/#.] ▽"],
    );
    assert_has(
        &run(&words("--game domineering --position ..#/... -f text")).ok(),
        &["a1: [V.#/V..]", "[V.#/VHH]"],
    );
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
        assert_refused(run(&words(&format!("--game {line}"))), pieces);
    }
}
