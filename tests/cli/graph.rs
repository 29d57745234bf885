//! Games as graphs.

use serde_json::{Value as Json, json};

use crate::common::{Folder, Run, assert_has, located, words};
use crate::{assert_refused, piped, run};

fn solve(text: &str, flags: &[&str]) -> Run {
    piped(text, &[&["-", "--graph", "-f", "json"], flags].concat())
}

fn vertices(run: Run) -> Vec<Json> {
    let result: Json = serde_json::from_str(&run.ok()).unwrap();
    assert_eq!(result["algorithm"], "attractor");
    result["vertices"].as_array().unwrap().clone()
}

/// Each vertex as `name player winner rank move`, in the order of the names.
fn rows(run: Run) -> Vec<String> {
    let row = |vertex: &Json| {
        let fields = ["name", "player", "winner", "rank", "move"];
        let texts = fields.map(|field| match &vertex[field] {
            Json::Null => "-".to_owned(),
            Json::String(text) => text.clone(),
            number => number.to_string(),
        });
        texts.join(" ")
    };
    let mut rows: Vec<String> = vertices(run).iter().map(row).collect();
    rows.sort();
    rows
}

fn game(line: &str) -> Run {
    run(&words(&format!("--graph -f json --game {line}")))
}

#[test]
fn the_json_has_exactly_these_fields() {
    let text = r#"{"successors": {"a": ["b", "c"], "b": ["a"], "c": []}, "max": ["a"],
        "max_wins": ["c"], "min_wins": [], "start": "a"}"#;
    let result: Json = serde_json::from_str(&solve(text, &[]).ok()).unwrap();
    let expected = json!({
        "version": 1, "algorithm": "attractor", "impartial": false,
        "start": "a", "winner": "max", "value": 1, "best_move": "c",
        "stats": {"vertices": 3, "edges": 3, "steps": 5},
        "vertices": [
            {"name": "a", "player": "max", "winner": "max", "rank": 1, "move": "c"},
            {"name": "b", "player": "min", "winner": "max", "rank": 2, "move": null},
            {"name": "c", "player": "min", "winner": "max", "rank": 0, "move": null},
        ],
    });
    assert_eq!(result, expected);
}

#[test]
fn every_notation_gives_the_same_arena() {
    let program = "G = {0: [1, 2], 1: [0, 1], 2: []}\n";
    let spellings: &[(&str, &[&str], &str)] = &[
        (
            "0 -> 1, 2\n1 -> 0, 1",
            &["--max-owns", "0", "--max-wins", "2"],
            "",
        ),
        ("0 max: [1, 2]\n1: [0, 1]\n2 = 1", &[], "MIN moves wherever"),
        (
            "[[1, 2], [0, 1], []]",
            &["--max-owns=0", "--max-wins=2"],
            "",
        ),
        (
            "[[0,1,1],[1,1,0],[0,0,0]]",
            &["--max-owns=0", "--max-wins=2"],
            "matrix",
        ),
        (
            r#"{"successors": [[1,2],[0,1],[]], "max": [0], "max_wins": [2]}"#,
            &[],
            "`max`",
        ),
        (
            &format!("{program}S0 = {{0}}\nF = {{2}}"),
            &[],
            "`F` holds the targets of MAX",
        ),
        (
            &format!("{program}S1 = [0]\nS2 = [1, 2]\nF1 = set([2])"),
            &[],
            "`S1`",
        ),
        (
            &format!("{program}V_1 = (1, 2)\nF0 = [2]\nF1 = set()"),
            &[],
            "MIN moves at",
        ),
        (
            &format!("{program}S0 = [0]\nS1 = [s for s in G if s not in S0]\ncible = 2"),
            &[],
            "`S0`",
        ),
        (
            &format!("{program}joueur = [1, 2, 2]\nF = [2]"),
            &[],
            "MAX is player 1",
        ),
        (
            &format!("{program}X = [0]\nY = [2]"),
            &["--max-owns=X", "--max-wins=Y"],
            "`G`",
        ),
        (
            "import time\nG = {}\nG[0] = [1, 2]\nG[1] = [0]\nG[1].append(1)\nG[2] = []\n\
             S0 = [0]\nF = [2]\nt0 = time.time()\n\
             def attracteur(G, F):\n    pred = {0: []}\n    F = []\n    return pred\n",
            &[],
            "`G`",
        ),
        (
            "digraph { 0 -> {1 2}; 1 -> {0 1}; 1, 2 [shape=box] }",
            &["--max-wins=2"],
            "round",
        ),
        (
            "digraph { 0 [shape=box]; 0 -> {1 2}; 1 -> {0 1} }",
            &["--max-wins=2", "--shapes=squares"],
            "MIN moves at the round",
        ),
        (
            "flowchart LR\n  a((0)) --> b[1] & c[2]\n  b --> a\n  b --> b",
            &["--max-wins=c"],
            "round",
        ),
    ];
    for (text, flags, said) in spellings {
        let run = solve(text, flags);
        assert_has(&run.stderr, &[said]);
        assert!(!run.stderr.contains("warning"), "{text}\n{}", run.stderr);
        assert_eq!(
            rows(run),
            ["0 max max 1 2", "1 min - - 1", "2 min max 0 -"],
            "{text}"
        );
    }
}

#[test]
fn a_tuple_may_hold_its_player_first_or_last() {
    let last = solve(
        "G = {(2, 0): [(1,1), (0, 1)], (1, 1): [(0, 0)], (0, 1): [], (0, 0): []}",
        &[],
    );
    assert_has(
        &last.stderr,
        &["last item", "player 0", "whoever cannot move"],
    );
    let expected = [
        "(0, 0) max min 0 -",
        "(0, 1) min max 0 -",
        "(1, 1) min min 1 (0, 0)",
        "(2, 0) max max 1 (0, 1)",
    ];
    assert_eq!(rows(last), expected);

    let text = "{(1, 'x'): [(2, 'y')], (2, 'y'): [(1, 'x'), (1, 'z')], (1, 'z'): []}";
    let first = solve(text, &["--min-wins", "(1,z),(2, 'y')"]);
    assert_has(&first.stderr, &["first item", "player 1"]);
    assert_eq!(
        rows(first)[..2],
        ["(1, 'x') max min 1 -", "(1, 'z') max min 0 -"]
    );
}

#[test]
fn a_game_stops_at_a_target_and_other_dead_ends_are_draws() {
    let flags = ["--max-owns=a,b", "--max-wins=c", "--min-wins=b"];
    let found = rows(solve("a -> b, d\nb -> c\ne -> d, b", &flags));
    let expected = [
        "a max - - d",
        "b max min 0 -",
        "c min max 0 -",
        "d min - - -",
        "e min min 1 b",
    ];
    assert_eq!(found, expected);
}

#[test]
fn what_is_unclear_asks_for_a_flag() {
    let cases = [
        ("G = {0: [1], 1: []}\nS1 = [0]", "--max-owns"),
        ("G = {0: [1], 1: []}\nF = [1]", "--max-owns"),
        ("G = {0: [1], 1: []}\nmine = [0]", "--max-owns"),
        ("G = {0: [1], 1: []}\nS0 = set(range(1))", "--max-owns"),
        (
            "G = {0: [1], 1: [2], 2: []}\nS0 = [0]\nS1 = [2]",
            "who moves at `1`",
        ),
        ("G = {0: [1], 1: []}\nH = {0: []}", "--pick"),
        (
            "{(2, 1): [(1, 1), (2, 0)], (1, 1): [], (2, 0): [(3, 0)]}",
            "--impartial",
        ),
        ("{('A', 3): [('B', 2)], ('B', 2): [('A', 5)]}", "--max-owns"),
        (
            "digraph { a -> b -> c; b [shape=box]; c [shape=doublecircle] }",
            "--max-wins c",
        ),
        (
            "digraph { a -> b -> c -> a; b [shape=box]; c [shape=hexagon] }",
            "--max-owns",
        ),
    ];
    for (text, asked) in cases {
        assert_refused(solve(text, &[]), &[asked]);
    }
    let unread = solve("G = {0: [1], 1: []}\nS0 = [0]\nX = [1]", &[]);
    assert_has(&unread.stderr, &["warning: `X` lists vertices"]);
}

#[test]
fn a_call_that_may_change_the_graph_or_its_sets_is_pointed_out() {
    let arena = "G = {0: [1, 2], 1: [0], 2: []}\nS0 = [0]\nF = [2]";
    for statement in ["random.shuffle(G[0])", "x = frob(S0)", "exec('G[2] = [0]')"] {
        let run = solve(&format!("{arena}\n{statement}"), &[]);
        assert_has(&run.stderr, &["warning: line 4", "may change the graph"]);
    }
    let ordinary = solve(&format!("{arena}\nprint(attracteur(G, S0, F))"), &[]);
    assert!(!ordinary.stderr.contains("warning"), "{}", ordinary.stderr);
    ordinary.ok();
}

#[test]
fn bad_input_is_refused_at_its_place() {
    let cases: &[(&str, &[&str], &[&str])] = &[
        ("", &[], &["no graph"]),
        ("[[1], [7]]", &[], &["column 8", "from 0 to 1"]),
        ("G = {0: [1], 1: [0]\n", &[], &["line 1"]),
        ("G = {0: [1] 1: [0]}\n", &[], &["line 1, column 13"]),
        ("G = {0: [1], 0: []}", &[], &["column 14", "twice"]),
        ("G = {0: [1], 1: 0}", &[], &["column 17", "not a list"]),
        (
            "G = {0: [1], 1: []}\nfor s in G:\n    G[s].append(0)",
            &[],
            &["line 3"],
        ),
        ("G = {0: [1], 1: []}\nS0 = [0, 5]", &[], &["line 2", "`5`"]),
        (
            r#"{"successors": {"a": []}, "max_win": []}"#,
            &[],
            &["max_wins"],
        ),
        (r#"{"successors": {"a": []}, "start": "z"}"#, &[], &["`z`"]),
        (
            "digraph { a -> b [dir=both] }",
            &[],
            &["column 11", "both ways"],
        ),
        ("flowchart LR\n  a <--> b", &[], &["line 2", "both ways"]),
        ("a -> b -> c", &[], &["column 8", "one arrow"]),
        ("A\n  B\n  C", &[], &["no graph"]),
        ("G = {0: [1] 1: []}\nH = {0: []}", &[], &["`G`", "--pick"]),
        ("flowchart LR\n  a --- b", &[], &["no direction"]),
        ("graph { a -- b }", &[], &["digraph"]),
        ("a -> b", &["--max-owns=z"], &["no vertex `z`", "a, b"]),
        (
            "a -> b",
            &["--max-owns=a", "--max-wins=b", "--min-wins=b"],
            &["both"],
        ),
        ("a -> b", &["--max-owns=a", "--impartial"], &["--impartial"]),
    ];
    for (text, flags, said) in cases {
        assert_refused(solve(text, flags), said);
    }
}

#[test]
fn an_option_that_means_nothing_says_so() {
    for flag in [
        "--depth=2",
        "--algorithm=alphabeta",
        "--memo",
        "--history",
        "--root=min",
    ] {
        let name = flag.split('=').next().unwrap();
        assert_refused(solve("a -> b", &[flag]), &[name, "--graph"]);
    }
    assert_refused(game("nim --quick-wins"), &["--quick-wins"]);
    assert_refused(game("nim --max-owns 1"), &["--max-owns"]);
    assert_refused(game("tictactoe --impartial"), &["not impartial"]);
    assert_refused(run(&["-t", "[1,2]", "--impartial"]), &["--graph"]);
    assert_refused(run(&["-t", "a -> b\nb -> a"]), &["cycle", "--graph"]);
}

#[test]
fn an_impartial_game_has_grundy_numbers_unless_it_has_a_cycle() {
    for vertex in vertices(game("nim --position 7 --take-max 3 --impartial")) {
        let matches: u64 = vertex["name"].as_str().unwrap().parse().unwrap();
        assert_eq!(vertex["grundy"], matches % 4);
        assert_eq!(vertex["winner"] == "other", matches.is_multiple_of(4));
        assert_eq!(vertex["player"], Json::Null);
    }
    let cyclic = "a -> b, c\nb -> b";
    assert_eq!(
        rows(solve(cyclic, &[])),
        ["a - mover 1 c", "b - - - b", "c - other 0 -"]
    );
    assert!(!solve(cyclic, &[]).ok().contains("grundy"));

    let text = |line: &str| run(&words(&format!("--graph --impartial -f text {line}"))).ok();
    assert_has(
        &text("--game nim --position 2 --lang fr"),
        &["le noyau : 0."],
    );
    assert!(!text("--game nim --position 2 --misere").contains("kernel"));
}

#[test]
fn a_large_game_is_solved_whole_and_drawn_near_its_start() {
    let solved = vertices(game("tictactoe"));
    assert_eq!(solved.len(), 5478);
    assert_eq!(solved[0]["winner"], Json::Null);
    let drawn = run(&words("--game tictactoe --graph -f svg"));
    assert_has(
        &drawn.stderr,
        &["note: all 5,478 vertices are solved, but only the 10"],
    );
    assert_eq!(drawn.ok().matches("data-node").count(), 10);
    assert_refused(
        game("nim --position 999,999"),
        &["more than 500000 positions"],
    );
}

#[test]
fn the_courses_games_fit_a_slide_whole_with_a_frame_for_each_layer() {
    let games = [
        ("nim --position 7 --take-max 3", 14),
        ("nim --position 7 --take-max 3 --impartial", 8),
        ("chomp --position 2x3", 16),
        ("chomp --position 2x3 --impartial", 9),
    ];
    for (line, count) in games {
        let folder = Folder::new();
        let flags = "--graph --fit 16:9 --frames all --lang fr --title Jeu -o f.svg";
        let drawn = folder.run(&words(&format!("--game {line} {flags}")));
        assert_eq!((drawn.code, drawn.stderr.as_str()), (0, ""));
        let summary: Json = serde_json::from_str(&game(line).ok()).unwrap();
        assert_eq!(summary["stats"]["steps"], folder.list("").len() - 1);
        let first = folder.read("f-001.svg");
        assert_has(&first, &[r#"width="1280" height="720""#]);
        assert_eq!(first.matches("data-node").count(), count);
    }
}

#[test]
fn every_format_is_written_and_our_dot_is_read_back() {
    let arena = located("examples/arena.json");
    let folder = Folder::new();
    for format in "dot svg png pdf tikz beamer pptx gif text table csv summary".split(' ') {
        let flags = ["--graph", "--scale=0.5", "-f", format, "-o", format];
        let written = folder.run(&[&[arena.as_str()], &flags[..]].concat());
        assert!(!written.stderr.contains("warning"), "{}", written.stderr);
        written.ok();
    }
    assert_has(&folder.read("text"), &["A₁ = A₀ ∪ {d, e}.", "Draws: c, f."]);
    assert_has(&folder.read("csv"), &["d,MAX,MAX,1,g,"]);
    let again = solve(&folder.read("dot"), &["--max-wins=g", "--min-wins=j"]);
    assert!(!again.stderr.contains("warning"), "{}", again.stderr);
    assert_eq!(rows(again), rows(run(&[&arena, "--graph", "-f", "json"])));
}

#[test]
fn a_sheet_has_the_blank_graph_and_its_key_the_layers_and_a_strategy() {
    let folder = Folder::new();
    folder.write(
        "arena.json",
        std::fs::read(located("examples/arena.json")).unwrap(),
    );
    folder
        .run(&words("exercise arena.json --graph -f tikz"))
        .ok();
    let sheet = folder.read("exam/sheets.tex");
    assert_has(&sheet, &["attractor", "{A0}"]);
    assert!(!sheet.contains("{A1}") && !sheet.contains("mm edge-best] (0"));
    assert_has(
        &folder.read("exam/keys.tex"),
        &["{A3}", "Strategy of MAX: a", "Draws: c, f."],
    );
    assert_has(&folder.read("exam/keys.csv"), &["01,1,b,"]);

    let mixed = "ties = 'keep'\n[[exercise]]\ntree = '[[1,2],[3,4]]'\n\
        [[exercise]]\ntree = 'a -> b, c'\ngraph = true\nmax-owns = ['a']\nmax-wins = 'c'\n\
        [[exercise]]\ngame = 'nim'\nposition = 5\ngraph = true\nimpartial = true\n";
    folder.write("sheet.toml", mixed);
    folder
        .run(&words("exercise sheet.toml -f moodle -o quiz"))
        .ok();
    assert_has(&folder.read("quiz/keys.csv"), &["02,1,c,", "03,1,0,"]);
    assert_has(
        &folder.read("quiz/moodle.xml"),
        &["a [MAX] leads to b, c.", "Grundy"],
    );

    assert_refused(run(&words("exercise --graph")), &["--game"]);
    assert_refused(
        run(&words("exercise --graph --game tictactoe")),
        &["5478 vertices"],
    );
    assert_refused(
        run(&words("exercise --graph --game nim -a alphabeta")),
        &["--algorithm"],
    );
}

#[test]
fn a_graph_that_is_read_as_a_tree_names_the_flag() {
    let graphs = [
        r#"{"successors": {"a": ["b"], "b": []}, "max": ["a"]}"#,
        "G = {(1, 0): [(0, 1)], (0, 1): [(1, 0)]}",
        "[[1, 2], [0], []]",
        "G = {0: [1], 1: [0]}",
    ];
    for text in graphs {
        assert_refused(piped(text, &[]), &["--graph"]);
    }
    assert!(!piped("[[3, 12], []]", &[]).stderr.contains("--graph"));
}

#[test]
fn a_long_cycle_is_folded_to_fit_a_slide() {
    let ring: String = (0..20)
        .map(|at| format!("{at} -> {}\n", (at + 1) % 20))
        .collect();
    let drawn = piped(ring, &words("--graph --fit 16:9 -f svg")).ok();
    assert_eq!(drawn.matches("data-node").count(), 20);
}
