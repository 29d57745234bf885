//! Transposition tables, iterative deepening and Monte Carlo tree search.

use serde_json::{Value as Json, json};

use crate::common::{Folder, assert_has, words};
use crate::{assert_refused, json, output, run, run_line, summary};

fn column(list: &Json, field: &str) -> Json {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].clone())
        .collect()
}

#[test]
fn a_table_finds_the_published_numbers_of_positions() {
    let found = summary(&words("--game tictactoe --memo"));
    assert_eq!(
        json!([found["calls"], found["table_hits"], found["value"]]),
        json!([16_168, 10_690, 0])
    );
    assert_eq!(
        summary(&words("--game chomp --position 3x4 --memo"))["calls"],
        332
    );
    let positions = |depth: u32| {
        let found = summary(&words(&format!("--game connect4 --memo --depth {depth}")));
        found["calls"].as_i64().unwrap() - found["table_hits"].as_i64().unwrap()
    };
    assert_eq!(
        [1, 2, 3, 4, 5].map(|depth| positions(depth) - positions(depth - 1)),
        [7, 49, 238, 1120, 4263]
    );
}

#[test]
fn a_table_changes_no_games_value() {
    let games = [
        "tictactoe --position X...O.... --quick-wins",
        "nim --misere",
        "domineering",
        "othello --depth 4",
        "connect4 --depth 4",
    ];
    for game in games {
        for algorithm in ["alphabeta", "negamax"] {
            let search = |flags| summary(&words(&format!("--game {game} -a {algorithm} {flags}")));
            assert_eq!(search("--memo")["value"], search("")["value"], "{game}");
        }
    }
}

#[test]
fn an_answer_from_the_table_is_a_stub_tied_to_where_it_was_searched() {
    let tree = ["-t", "A: [B, C]\nB: [D, 9]\nC: [D, 7]\nD: [4, 5]", "--memo"];
    let found = json(&tree);
    let hit = found["nodes"]
        .as_array()
        .unwrap()
        .iter()
        .find(|node| node.get("same_as").is_some())
        .unwrap();
    assert_eq!(
        json!([hit["name"], hit["value"], hit["same_as"]]),
        json!(["D", 5, 2])
    );
    assert!(
        !column(&found["nodes"], "parent")
            .as_array()
            .unwrap()
            .contains(&hit["id"])
    );
    assert_has(
        &run(&[&tree[..], &["-f", "dot"]].concat()).ok(),
        &[&format!("n{} -> n2 [class=\"tie\"", hit["id"])],
    );
    assert_has(
        &run(&[&tree[..], &["-f", "table"]].concat()).ok(),
        &["The table stores 5, as entry T3.", "takes 5 from the table"],
    );
}

#[test]
fn deepening_reports_each_iteration_and_the_last_best_line_saves_leaves() {
    let line = "--game connect4 --depth 4 -a alphabeta";
    let [given, previous] =
        ["", "--order previous"].map(|order| summary(&words(&format!("{line} --deepen {order}"))));
    for depth in 1..=4 {
        let alone = summary(&words(&format!("{line} --depth {depth}")));
        let expected = json!({
            "depth": depth,
            "value": alone["value"],
            "best_move": alone["best_move"],
            "leaves": alone["leaves"],
        });
        assert_eq!(given["iterations"][depth - 1], expected);
    }
    assert_eq!(
        column(&given["iterations"], "value"),
        column(&previous["iterations"], "value")
    );
    assert!(previous["leaves"].as_u64() < given["leaves"].as_u64());
    assert_eq!(
        column(
            &summary(&words("--game nim --position 1,2 --deepen"))["iterations"],
            "depth"
        ),
        json!([1, 2, 3])
    );
}

#[test]
fn monte_carlo_gives_the_visits_that_can_be_checked_by_hand() {
    let found = json(&words(
        "--game tictactoe -a mcts --playout first --iterations 100",
    ));
    assert_eq!(
        column(&found["root_moves"], "visits"),
        json!([11, 11, 11, 11, 20, 11, 11, 10, 4])
    );
    assert_eq!(found["best_move"], "5");
    assert!(
        column(&found["nodes"], "bound")
            .as_array()
            .unwrap()
            .iter()
            .all(Json::is_null)
    );
    let table = run(&words(
        "TEXTBOOK -a mcts --playout first --iterations 4 -f table",
    ))
    .ok();
    // Leaves run from 2 to 14, so D's first leaf is worth 1; and 1.4 × √(ln 3) is 1.467.
    assert_has(
        &table,
        &[
            "1/1 + 1.4 × √(ln 3 / 1) = 1.000 + 1.467 = 2.467",
            "a2 → 0.000 + 1.467 = 1.467",
        ],
    );
}

#[test]
fn a_seed_always_gives_the_same_search() {
    let visits = |seed: &str| {
        column(
            &summary(&words(&format!(
                "--game connect4 -a mcts --iterations 300 --seed {seed}"
            )))["root_moves"],
            "visits",
        )
    };
    assert_eq!(
        [visits("0"), visits("7")],
        [
            json!([34, 39, 59, 79, 45, 25, 19]),
            json!([28, 37, 38, 50, 49, 40, 58])
        ]
    );
}

#[test]
fn each_phase_of_an_iteration_has_its_own_marks() {
    let picture = |step: u32| {
        run(&words(&format!(
            "--game tictactoe -a mcts --iterations 3 -f tikz --step {step}"
        )))
        .ok()
    };
    let marks = |step: u32| {
        ["followed", "playout", "rising"].map(|style| picture(step).contains(&format!("{style}]")))
    };
    assert_eq!(
        [1, 2, 3, 4].map(marks),
        [
            [false; 3],
            [true, false, false],
            [true, true, false],
            [true; 3]
        ]
    );
    let folder = Folder::new();
    folder
        .run(&words(
            "--game tictactoe -a mcts --iterations 3 --frames iterations -o i.svg",
        ))
        .ok();
    assert_eq!(folder.list("").len(), 5);
}

#[test]
fn every_format_takes_every_search() {
    let searches = [
        "--game nim --memo -a alphabeta",
        "--game nim --deepen",
        "--game nim -a mcts --iterations 9",
        "TEXTBOOK -a mcts --iterations 9",
    ];
    for search in searches {
        for format in minimax_viz::Format::ALL {
            let folder = Folder::new();
            folder
                .run(&words(&format!(
                    "{search} --step 7 --legend --counts --lang fr -f {format} -o out"
                )))
                .ok();
            assert!(
                folder.path("out").metadata().unwrap().len() > 100,
                "{search} {format}"
            );
        }
    }
}

#[test]
fn a_mix_that_means_nothing_is_refused() {
    for (line, pieces) in [
        (
            "TEXTBOOK -a mcts --ties keep",
            &["--ties", "means nothing"][..],
        ),
        (
            "TEXTBOOK -a mcts --intervals",
            &["--intervals", "proves no value"],
        ),
        ("TEXTBOOK --iterations 9", &["--iterations", "-a mcts"]),
        ("TEXTBOOK --frames phases -o a.pdf", &["-a mcts"]),
        ("TEXTBOOK --phases -o a.pdf", &["-a mcts"]),
        ("TEXTBOOK -a mcts --phases", &["--phases", "phases.pdf"]),
        ("TEXTBOOK -a mcts --phases -o a.html", &["--phases", "html"]),
        ("TEXTBOOK --order previous", &["--deepen"]),
        ("TEXTBOOK --deepen", &["`B`", "no estimate"]),
        (
            "TEXTBOOK --frames iterations -o a.pdf",
            &["--deepen or -a mcts"],
        ),
        (
            "--game nim --deepen --frames levels -o a.pdf",
            &["--frames iterations"],
        ),
        ("--game nim -a mcts --iterations 0", &["--iterations 0"]),
        (
            "--game connect4 -a mcts --iterations 900 --max-calls 99",
            &["budget", "--iterations"],
        ),
        ("exercise -a mcts -o exam", &["cannot grade -a mcts"]),
        ("exercise TEXTBOOK --memo -o exam", &["cannot grade --memo"]),
    ] {
        assert_refused(run(&words(line)), pieces);
    }
    assert_refused(
        run(&["-t", "(chance 1 2)", "-a", "mcts"]),
        &["no chance nodes"],
    );
}

#[test]
fn a_move_that_only_ties_for_the_most_visits_is_not_called_the_most_visited() {
    let told = |iterations| {
        run(&words(&format!(
            "--game tictactoe -a mcts --playout first --iterations {iterations} -f table"
        )))
        .ok()
    };
    assert_has(
        told(9).lines().last().unwrap(),
        &["ties for the most visits, 1 of 9"],
    );
    assert_has(
        told(100).lines().last().unwrap(),
        &["the most visited move: 20 of 100"],
    );
}

#[test]
fn iterations_that_cannot_fit_the_budget_are_refused_before_any_is_played() {
    let line = "--game connect4 -a mcts --iterations 4000000000";
    assert_refused(
        run(&words(line)),
        &["budget of 5000000 calls", "lower --iterations"],
    );

    // Two calls an iteration is the least, and is not refused.
    let found = summary(&words("-t [1,2] -a mcts --iterations 5 --max-calls 10"));
    assert_eq!(found["calls"], 10);
    let one_short = "-t [1,2] -a mcts --iterations 5 --max-calls 9";
    assert_refused(run(&words(one_short)), &["budget of 9 calls"]);
}

/// Released seeds depend on this, and the manual says so.
#[test]
fn ucb1_scores_are_compared_as_doubles() {
    // At the fifth selection both moves score 6/7 on paper, and the second rounds higher.
    let line = "-t [3,[[4,1,0],[1,-3],-1]] -a mcts --iterations 5 --exploration 0 --playout first";
    let found = summary(&words(line));
    assert_eq!(column(&found["root_moves"], "visits"), json!([1, 4]));
}

#[test]
fn json_leaves_out_only_what_is_below_an_answer_from_the_table() {
    let tree = "A: [B, C]\nB: [S, x]\nC: [S, y]\nS: [p, q]\nx = 1\ny = 2\np = 3\nq = 4";
    let names = |flags: &[&str]| column(&json(&[&["-t", tree], flags].concat())["nodes"], "name");
    assert_eq!(names(&[]).as_array().unwrap().len(), 11);
    assert_eq!(
        names(&["--memo"]),
        json!(["A", "B", "S", "p", "q", "x", "C", "S", "y"])
    );
}

const PHASES: [&str; 4] = [
    "1. Selection",
    "2. Expansion",
    "3. Playout",
    "4. Backing up",
];

#[test]
fn one_iteration_is_four_slides_or_one_figure() {
    let search = "examples/three-by-three.tree -a mcts --iterations 8";
    let folder = Folder::new();
    folder.output(&format!("{search} --frames phases --fit 16:9 -o phase.svg"));
    let captions = ["selection", "expansion", "playout", "backing up"];
    let names = folder.list("");
    assert_eq!(names.len(), captions.len());
    for (name, phase) in names.iter().zip(captions) {
        let slide = folder.read(name);
        assert_has(&slide, &PHASES);
        assert_has(&slide, &[&format!("Iteration 8, {phase}")]);
    }

    let figure = output(&format!("{search} --phases -f svg"));
    assert_has(&figure, &PHASES);
    assert_has(&figure, &[">max UCB1<", ">new<", ">+0.33<"]);
}

#[test]
fn phases_can_be_drawn_of_any_monte_carlo_search_in_any_picture() {
    for search in [
        "-t 5 --iterations 2",
        "-t [1,2] --iterations 1",
        "-t [1,2] --iterations 9",
        "--game connect4 --legend --counts --title T --lang fr",
        "--game nim --fit a4 --direction right",
    ] {
        for flags in ["--phases -o a.pptx", "--frames phases -o a.tex"] {
            output(&format!("{search} -a mcts {flags}"));
        }
    }
}

/// Reads a number of a sentence, in ten-millionths.
fn exactly(number: &str) -> i64 {
    let digits = number.trim().trim_end_matches(['.', ';']);
    (digits.parse::<f64>().unwrap() * 1e7).round() as i64
}

#[test]
fn every_written_ucb1_adds_up_and_none_beats_the_chosen_one() {
    let table = output("--game tictactoe -a mcts --iterations 150 -f table");
    let mut selections = 0;
    for row in table.lines() {
        let Some((choice, all)) = row.split_once(" Each move’s UCB1: ") else {
            continue;
        };
        selections += 1;
        let (_, chosen_score) = choice.rsplit_once('=').unwrap();
        for sum in all.trim_end_matches('|').split("; ") {
            let parts: Vec<&str> = sum.split(['→', '+', '=']).collect();
            let [exploit, explore, score] = [1, 2, 3].map(|index| exactly(parts[index]));
            assert_eq!(exploit + explore, score, "{sum}");
            assert!(score <= exactly(chosen_score), "{row}");
        }
    }
    assert!(selections > 140);
}

#[test]
fn a_monte_carlo_table_says_whose_wins_it_counts() {
    let at_step = |step| {
        output(&format!(
            "-t [[1,2]] -a mcts --iterations 4 -f svg --step {step}"
        ))
    };
    // The fourth iteration chooses at the root, and then at MIN's node.
    assert_has(&at_step(15), &[">MAX’s wins<", ">w/n<", ">UCB1<"]);
    assert_has(&at_step(16), &[">MIN’s wins<", ">w/n<", ">UCB1<"]);
}

const DEEPENING: &str = "--game tictactoe --position XO.X..... -a alphabeta --deepen --depth 3 \
                         --order previous";

#[test]
fn each_iteration_of_deepening_shows_all_six_moves() {
    let folder = Folder::new();
    folder.output(&format!(
        "{DEEPENING} --frames iterations --fit 16:9 -o i.svg"
    ));
    let slides: Vec<String> = folder
        .list("")
        .iter()
        .map(|name| folder.read(name))
        .collect();
    for (depth, slide) in slides.iter().enumerate() {
        for id in 1..=6 {
            assert_has(slide, &[&format!("data-node=\"{id}\"")]);
        }
        assert_eq!(slide.contains(">tried first<"), depth > 1);
    }
}

#[test]
fn deepening_ends_on_its_move_and_lists_it_first() {
    let table = output(&format!("{DEEPENING} -f table"));
    assert_has(
        table.lines().last().unwrap(),
        &["(bottom left). It is worth −1", "its limit, depth 3. |"],
    );
    let text = output(&format!("{DEEPENING} --show-depth 1 -f text"));
    assert_has(
        text.lines().nth(1).unwrap(),
        &["7: [XO./X../O..]", "tried first"],
    );
}

#[test]
fn an_iteration_may_stop_short_of_the_focus() {
    let run = run_line(&format!(
        "{DEEPENING} --focus 7,5 --frames iterations -o a.pptx"
    ));
    assert_eq!(run.code, 0, "{}", run.stderr);
}

#[test]
fn the_table_is_drawn_as_it_fills_and_names_no_line_of_moves() {
    let at_step = |flags: &str| output(&format!("--game nim --position 1,2 --memo -f svg {flags}"));
    assert_has(&at_step("--step 0"), &["Table: 0 stored"]);
    assert!(!at_step("--step 0").contains(">T1<"));

    let finished = at_step("");
    assert_has(&finished, &["Table: 8 stored", ">T8<", ">= T2<"]);
    assert_eq!(finished.matches(">T2<").count(), 2);
    assert!(!finished.contains(">as "));
}

#[cfg(unix)]
#[test]
fn the_lecture_has_a_file_for_each_part_and_no_doubt_about_any() {
    use crate::common::{BINARY, repository};

    let binaries = std::path::Path::new(BINARY).parent().unwrap().display();
    let script = repository("examples/lecture.sh");
    let command = format!("PATH='{binaries}':$PATH sh '{}' fr cours", script.display());
    let folder = Folder::new();
    let run = folder.program("sh", &["-c", &command], "");
    assert_eq!(run.code, 0, "{}", run.stderr);
    assert!(run.stderr.lines().all(|line| line.starts_with("note")));

    let text = std::fs::read_to_string(script).unwrap();
    assert_eq!(folder.list("cours").len(), text.matches("\npart ").count());
}
