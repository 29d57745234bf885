//! Bounded utilities, several players, and a leaf that varies.

use minimax_viz::Format;
use serde_json::{Value as Json, json};

use crate::common::{Folder, assert_has, located, words};
use crate::{assert_refused, run};

const BOUNDED: &str = "examples/bounded.tree -a alphabeta --bounds 0..10";
const THREE_PLAYERS: &str = "examples/three-players.tree -a maxn";
const WHICH_X: &str = "examples/which-x.tree -a alphabeta --vary x";

fn json_of(line: &str) -> Json {
    serde_json::from_str(&Folder::new().output(&format!("{line} -f json"))).unwrap()
}

fn ids_of_unvisited(search: &Json) -> Json {
    let nodes = search["nodes"].as_array().unwrap().iter();
    let unvisited = nodes.filter(|node| node["visited"] == false);
    unvisited.map(|node| node["id"].clone()).collect()
}

#[test]
fn each_is_written_in_every_format() {
    let folder = Folder::new();
    for search in [BOUNDED, THREE_PLAYERS, WHICH_X] {
        for format in Format::ALL {
            folder.output(&format!("{search} --lang fr --legend -f {format} -o out"));
            assert!(folder.path("out").metadata().unwrap().len() > 100);
        }
        folder.output(&format!("{search} --code --frames key -f beamer"));
        for frames in ["all", "levels"] {
            folder.output(&format!("{search} --frames {frames} -f beamer"));
        }
    }
}

#[test]
fn bounds_prune_under_chance_and_show_the_interval() {
    let unbounded = json_of("examples/bounded.tree -a alphabeta");
    let bounded = json_of(BOUNDED);
    assert_eq!(bounded["value"], unbounded["value"]);
    assert_eq!(unbounded["stats"]["leaves"], 12);
    assert_eq!(bounded["stats"]["leaves"], 8);

    let text = Folder::new().output(&format!("{BOUNDED} -f text"));
    assert_has(&text, &["C ≤6", "1/2×(≤2) + …, [0, 6]"]);
}

#[test]
fn a_games_pruned_leaves_are_said_to_be_taken_on_trust() {
    let line = "--game nim --position 2,2 -a alphabeta --bounds -1..1 -f summary";
    assert_has(&run(&words(line)).stderr, &["note:", "are assumed"]);
}

#[test]
fn maxn_gives_each_node_its_utilities_and_its_mover() {
    let search = json_of(THREE_PLAYERS);
    assert_eq!(search["algorithm"], "maxn");
    assert_eq!(search["utilities"], json!([5, 4, 4]));
    assert_eq!(search["value"], 5);
    assert_eq!(search["nodes"].as_array().unwrap().len(), 15);
    assert_eq!(search["nodes"][1]["utilities"], json!([1, 6, 5]));
    assert_eq!(search["nodes"][1]["value"], 1);
    assert_eq!(search["nodes"][1]["mover"], 2);
}

#[test]
fn maxn_marks_the_movers_own_utility_and_names_the_rows() {
    let output = |flags: &str| Folder::new().output(&format!("{THREE_PLAYERS} {flags}"));
    assert_has(&output("-f text"), &["B = (1, [6], 5)", "Value: (5, 4, 4)"]);
    assert_has(&output("-f dot"), &["(1, <U>6</U>, 5)", "PLAYER 3"]);
    assert_has(&output("-f dot --plain"), &["(1, [6&#93;, 5)"]);
    assert_has(&output("-f svg --lang fr"), &["JOUEUR 3", "(1, 6, 5)"]);

    let decimals = run(&["-t", "[(0.5, 2), (1, 0)]", "-amaxn", "-ftext", "--lang=fr"]);
    assert_has(&decimals.ok(), &["(0,5 ; 2)"]);
}

#[test]
fn the_warning_about_tuples_names_maxn_and_goes_with_it() {
    let tuples = ["-t", "[(0.5, 0.5), (0.25, 0.75)]", "-fsummary"];
    assert_has(&run(&tuples).stderr, &["-a maxn"]);
    assert_eq!(run(&[&tuples[..], &["-amaxn"]].concat()).stderr, "");
}

#[test]
fn a_leaf_that_varies_may_come_first_under_a_named_move() {
    let search = json_of("-t [a:[c:x=?,d:9],b:3] --vary x=5");
    assert_eq!(search["value"], 5);
    assert_eq!(search["principal_variation"], json!(["a", "c"]));
}

#[test]
fn the_cases_have_these_fields() {
    let search = run(&[
        "-t",
        "[[3, 12], [x=?, 5]]",
        "-aalphabeta",
        "--vary=x",
        "-fsummary",
    ]);
    assert_has(&search.stderr, &["note:", "x = 4"]);
    let search: Json = serde_json::from_str(&search.ok()).unwrap();
    assert_eq!(search["vary"], json!({"name": "x", "value": 4}));
    assert_eq!(
        search["cases"],
        json!([
            {"from": "-inf", "from_included": false, "to": 3, "to_included": true,
             "value": 3, "best_move": "1", "leaves": 3, "pruned": [6]},
            {"from": 3, "from_included": false, "to": 5, "to_included": false,
             "value": "x", "best_move": "2", "leaves": 4, "pruned": []},
            {"from": 5, "from_included": true, "to": "inf", "to_included": false,
             "value": 5, "best_move": "2", "leaves": 4, "pruned": []},
        ])
    );
}

#[test]
fn a_case_lists_every_node_that_its_search_leaves_unvisited() {
    let tree = "[[3, 12], [x=?, [5, 6], [7, 8]]]";
    let search = |vary: &str| crate::json(&["-t", tree, "-aalphabeta", "--vary", vary]);
    assert_eq!(
        search("x")["cases"][0]["pruned"],
        json!([6, 7, 8, 9, 10, 11])
    );
    assert_eq!(
        search("x")["cases"][0]["pruned"],
        ids_of_unvisited(&search("x=2"))
    );
}

#[test]
fn the_leaf_that_varies_needs_no_value_and_keeps_one_that_it_has() {
    let searched_value = |tree: &str| {
        let search = crate::json(&["-t", tree, "--vary", "x"]);
        search["vary"]["value"].clone()
    };
    assert_eq!(searched_value("[[3, 12], [5, x]]"), 4);
    assert_eq!(searched_value("[[3, 12], [5, x: ?]]"), 4);
    assert_eq!(searched_value("[[3, 12], [5, x=9]]"), 9);
}

#[test]
fn the_table_of_cases_stands_beside_the_tree() {
    let figure = Folder::new().output(&format!("{WHICH_X} -f svg"));
    assert_has(
        &figure,
        &["Cases (drawn: x = 7)", "6 ≤ x &lt; 9", "D.2, D.3"],
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (tree, flags, cause) in [
        (
            "[10,far=11]",
            "-aalphabeta --bounds 0..10",
            "`far` is worth 11",
        ),
        ("[1,2]", "--bounds 0..10", "goes with -a alphabeta"),
        (
            "[1,2]",
            "-aalphabeta --bounds 10..0",
            "give the least first",
        ),
        ("[1,2]", "-aalphabeta --bounds 10", "not a range"),
        ("[(1,2),(1,2,3)]", "-amaxn", "3 at `A.2`, but 2 at `A.1`"),
        ("[(1,2),7]", "-amaxn", "`A.2` is a single number"),
        ("[(1,2),(1,?)]", "-amaxn", "this utility is unknown"),
        ("[(1,2),(a=1,b=2)]", "-amaxn", "`a` would be a utility"),
        ("(chance(1,2)(3,4))", "-amaxn", "is given to chance"),
        ("[(1,2),(3,4)]", "-amaxn --root min", "is given to min"),
        ("[(1,2),(3,4)]", "-amaxn -d1", "--depth does not go"),
        (
            "[(1,2),(3,4)]",
            "-amaxn --intervals",
            "--intervals does not go",
        ),
        ("[1,x=?]", "--vary y", "no leaf is named `y`"),
        ("[1,x=?]", "--vary X", "there is a leaf named `x`"),
        ("[[x,1,2],[2,3]]", "--vary x", "`x` has children"),
        ("[1,(chance,2,x=?)]", "--vary x", "no chance nodes"),
        ("[1,x=?]", "--vary x --order best", "--order best"),
        ("[1,x=?]", "--vary x -amcts", "-a mcts"),
        ("[1,x=?]", "--vary x --graph", "--vary"),
        (
            "[1,x=?]",
            "--vary x=12 -aalphabeta --bounds 0..9",
            "`x` is worth 12",
        ),
    ] {
        assert_refused(run(&words(&format!("-t {tree} {flags}"))), &[cause]);
    }
    let estimated = [
        "-t",
        "[(B max = 20, 1, 2), 3]",
        "-aalphabeta",
        "--bounds=0..9",
        "-d1",
    ];
    assert_refused(run(&estimated), &["`B` is estimated at 20"]);
    assert_refused(run(&words("--game nim -amaxn")), &["needs a written tree"]);
    assert_refused(run(&words("--game nim --vary x")), &["--vary"]);
    assert_refused(run(&words("exercise -amaxn")), &["needs a written tree"]);
}

#[test]
fn a_sheet_sets_all_three_and_its_key_answers_them() {
    let folder = Folder::new();
    let mut sheet = String::new();
    for (tree, setting) in [
        ("bounded", r#"bounds = "0..10""#),
        ("three-players", r#"algorithm = "maxn""#),
        ("which-x", r#"vary = "x""#),
    ] {
        let file = json!(located(&format!("examples/{tree}.tree")));
        sheet += &format!("[[exercise]]\nfile = {file}\n{setting}\n");
    }
    folder.write("sheet.toml", sheet);
    folder.output("exercise sheet.toml -f tikz -o exam");

    assert_has(
        &folder.read("exam/keys.csv"),
        &[
            "01,6.5,1,G.2 H.1 H.2 J.2,8,3,B",
            r#"02,"(5, 4, 4)",2,"#,
            "x ≤ 3: 4; 3 < x < 4: 4; 4 ≤ x < 6: x; 6 ≤ x < 9: x; x ≥ 9: 9",
        ],
    );
    let key = folder.read("exam/keys.tex");
    assert_has(
        &key,
        &["Vector of the root: (5, 4, 4)", "C.2, C.3", "D.2, D.3"],
    );
    let sheet = folder.read("exam/sheets.tex");
    assert_has(&sheet, &["L = 0 and U = 10", "PLAYER 3", "Range of x"]);
    assert!(!sheet.contains("D.2, D.3") && !sheet.contains("x = 7"));
    // This vector is on a leaf, and it is what two nodes return.
    assert_eq!(sheet.matches("(1, 6, 5)").count(), 1);
}
