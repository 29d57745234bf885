//! What each format holds.

use serde_json::json;

use crate::common::{Folder, assert_has, fixture, words};
use crate::{assert_refused, output, piped, run, run_line};

fn drawn_ids(svg: &str) -> Vec<u32> {
    let mut ids = Vec::new();
    for rest in svg.split("data-node=\"").skip(1) {
        let (id, _) = rest.split_once('"').unwrap();
        ids.push(id.parse().unwrap());
    }
    ids
}

/// The opening tags of an SVG and of its nodes, which say how large it is and where each stands.
fn placements(svg: &str) -> Vec<&str> {
    let mut tags = Vec::new();
    for line in svg.lines() {
        if line.starts_with("<svg") || line.contains("data-node") {
            let (tag, _) = line.split_once('>').unwrap();
            tags.push(tag);
        }
    }
    tags
}

#[test]
fn text_is_a_tree_that_ends_with_the_result() {
    let expected = "\
△ A = 5  (α = 5, β = +∞)
├─ 5 ↑ ★
└─ ▽ B ≤2  (α = 5, β = +∞)
   ├─ 2 ↑
   └─ 9 ✂ pruned

4 calls · 2 leaves read · 1 cut
Value: 5
Best move: 1
";
    assert_eq!(output("-t [5,[2,9]] -a alphabeta -f text"), expected);
}

#[test]
fn the_pseudocode_follows_the_language_only_when_that_is_given() {
    let cases = [
        ("", "VALEUR-MIN(B) = 3"),
        ("--lang en", "MIN-VALUE(B) = 3"),
        ("--lang en --pseudocode fr", "VALEUR-MIN(B) = 3"),
        ("--lang fr", "VALEUR-MIN(B) = 3"),
    ];
    for (flags, tooltip) in cases {
        let dot = output(&format!("TEXTBOOK {flags}"));
        assert_has(&dot, &[&format!("tooltip=\"{tooltip}\"")]);
    }
}

#[test]
fn the_listing_is_that_of_the_variant_that_runs() {
    let cases: [(&str, &[&str]); 5] = [
        (
            "TEXTBOOK",
            &["v ← MAX(v, VALEUR-MIN(s))", "DECISION-MINIMAX"],
        ),
        (
            "TEXTBOOK -a alphabeta --ties keep --fail hard",
            &["*if* v < α *then* *return* BORNER(v)", "*if* v > β"],
        ),
        (
            "TEXTBOOK -a negamax-alphabeta --order reverse --lang en",
            &["−NEGAMAX(s, −β, −α, −sign)", "from right to left"],
        ),
        (
            "-t [1,(chance,2,3)] -a alphabeta",
            &[
                "v ← v + P(s) × VALEUR(s, −∞, +∞)",
                "v ← MAX(v, VALEUR(s, α, β))",
            ],
        ),
        (
            "--game nim --position 3 -d 1 --lang fr",
            &["*retourner* EVAL(état)"],
        ),
    ];
    for (line, pieces) in cases {
        assert_has(&output(&format!("{line} -f html --no-engine")), pieces);
    }
}

#[test]
fn each_look_changes_what_it_says() {
    let text = |flags: &str| output(&format!("-t [[3,2],[1,0]] -a alphabeta -f text {flags}"));
    assert_has(&text("--history"), &["β = +∞ → 3 → 2"]);
    assert_has(&text("--true-values"), &["≤1  (α = 2, β = +∞, true: 0)"]);
    assert_has(&text("--visit-order --order reverse"), &["└─ 0 ↑  (#3)"]);
    assert_has(
        &text("--shapes squares --hide-names --hide-alpha-beta"),
        &["□ 2\n", "○ ≤1\n"],
    );
    assert_has(&text("--order worst"), &["no.\u{a0}2: ▽ C = 0"]);
    assert_has(&text("-a negamax"), &["▽ B = −2 ↑ ★  (−(2) = −2)"]);
    assert_has(&text("--step 4"), &["▽ B ≤3"]);
    assert_has(&text("--step 5"), &["2 ◀", "Leaf B.2 is worth 2."]);
}

#[test]
fn the_print_theme_has_only_greys() {
    let figure = "--game tictactoe --position XOX.O.X.. -a alphabeta --step 30";
    let svg = output(&format!("{figure} --theme print --legend -f svg"));
    let colours: Vec<&str> = svg.split("=\"#").skip(1).collect();
    assert!(colours.len() > 100);
    for colour in colours {
        let red = &colour[..2];
        assert_eq!(colour[..6], red.repeat(3));
    }
}

#[test]
fn a_large_tree_is_folded_with_a_notice_and_a_chosen_part_without() {
    let folded = run_line("--game tictactoe --counts -f svg");
    assert_has(&folded.stderr, &["folded", "--max-nodes"]);
    assert_has(&folded.stdout, &["55,505 calls"]);
    assert_eq!(drawn_ids(&folded.stdout).len(), 26);
    for (flags, ids) in [
        ("--show-depth 1", &[0, 1, 5, 9][..]),
        ("--focus a2", &[5, 6, 7, 8]),
        ("--focus D,2", &[11]),
    ] {
        let part = run_line(&format!("TEXTBOOK -f svg {flags}"));
        assert_eq!(drawn_ids(&part.stdout), ids);
        assert_eq!(part.stderr, "");
    }
    assert_has(
        &output("-t [1,2,3,4,9,5] --max-nodes 3 -f text"),
        &["+ 4 moves", "└─ 9 ↑ ★"],
    );
}

#[test]
fn frames_are_numbered_files_in_which_nothing_moves() {
    for (which, count) in [("all", 28), ("key", 13), ("levels", 4)] {
        let folder = Folder::new();
        folder.output(&format!("TEXTBOOK -a alphabeta --frames {which} -o f.svg"));
        let names = folder.list("");
        assert_eq!(names.len(), count, "{which}");
        assert_eq!(names[0], "f-001.svg");

        let first = folder.read(&names[0]);
        for name in &names {
            assert_eq!(placements(&folder.read(name)), placements(&first));
        }
        assert_has(&folder.read(&names[count - 1]), &["MAX plays a1"]);
    }
    assert_refused(run_line("TEXTBOOK --frames key -f svg"), &["-o"]);
    assert_refused(run_line("TEXTBOOK --frames key -f json"), &["no frames"]);
}

#[test]
fn a_frame_without_its_caption_is_that_steps_figure() {
    let folder = Folder::new();
    folder.output("TEXTBOOK --frames all --no-captions -o f.svg");
    assert_eq!(folder.read("f-008.svg"), output("TEXTBOOK --step 7 -f svg"));
}

#[test]
fn a_table_has_a_row_for_each_step() {
    let table = output("TEXTBOOK -a alphabeta -f table");
    let heading_lines = 2;
    assert_eq!(table.lines().count(), heading_lines + 27);
    let row = "| 14 | VALEUR-MIN | C | 3 | +∞ | 2 | Alpha cut at C: 2 ≤ α = 3.";
    assert_has(&table, &[row]);
}

#[test]
fn names_stay_text_in_markdown_and_in_a_spreadsheet() {
    let leaves = json!([
        {"name": "=1+1", "value": -3},
        {"name": "@x, \"y\"", "value": "-1/3"},
    ]);
    let tree = json!({"name": "a|b\n*c*", "children": leaves}).to_string();

    let markdown = run(&["-t", &tree, "-f", "table"]).ok();
    assert_has(&markdown, &[r"| a\|b \*c\* |"]);
    for line in markdown.lines() {
        let separators = line.replace(r"\|", "").matches('|').count();
        assert_eq!(separators, 6, "{line}");
    }

    let csv = run(&["-t", &tree, "-a", "alphabeta", "-f", "csv"]).ok();
    assert_has(&csv, &["2,VALEUR-MIN,'=1+1,−∞,∞,-3,"]);
    assert_has(&csv, &[r#","'@x, ""y""",-3,∞,−1/3,"#]);
}

#[test]
fn the_page_holds_its_engine_unless_told_not_to_and_no_name_ends_a_script() {
    let path = fixture("inputs/awkward-names.json");
    let page = run(&[&path, "-f", "html"]).ok();
    let without_engine = run(&[&path, "-f", "html", "--no-engine"]).ok();
    assert!(page.contains("id=\"engine\""));
    assert!(!without_engine.contains("id=\"engine\""));
    assert!(without_engine.len() < page.len() / 2);

    let opened = page.matches("<script").count();
    assert_eq!(page.matches("</script").count(), opened);
}

#[test]
fn a_games_page_stays_under_1200_kb_however_heavy_its_boards() {
    for game in [
        "tictactoe",
        "nim --position 24,24,24,24,24,24,24,24 -d 1",
        "nim --position 999,999 -d 1",
    ] {
        assert!(output(&format!("--game {game} -f html")).len() < 1_200_000);
    }
    assert!(
        output("-t 7 -f html").len() < 1_050_000,
        "the engine leaves the drawings less than their 150 KB"
    );
}

#[test]
fn a_character_that_no_font_has_gives_a_warning() {
    for format in ["png", "pdf", "tikz"] {
        let result = run(&["-t", "(\u{10fff0} 1 2)", "-f", format]);
        assert_has(&result.stderr, &["glyph", "\u{10fff0}"]);
        assert!(!result.ok().is_empty());
    }
}

#[test]
fn a_line_of_pseudocode_is_one_text() {
    let figure = "TEXTBOOK --code --step 3 --lang en";
    let svg = output(&format!("{figure} -f svg"));
    let line = r#">if</tspan> TERMINAL-TEST(state) <tspan font-weight="bold">then"#;
    assert_has(&svg, &[line]);
    let tikz = output(&format!("{figure} -f tikz"));
    assert_has(
        &tikz,
        &[r"{\textbf{if}\ TERMINAL-TEST(state) \textbf{then}"],
    );
}

#[test]
fn plain_dot_reads_back_with_its_names_boards_and_players() {
    let named = json!({"name": "a\\b <c>", "player": "min", "children": [
        {"name": "left & right", "children": [{"name": "x", "value": 1}, {"value": 2}]},
        {"value": 3},
    ]});
    let named = named.to_string();
    for flags in ["", "--direction right", "--shapes squares -a alphabeta"] {
        let args = [&["-t", &named, "--plain"], &words(flags)[..]].concat();
        let reread = piped(run(&args).ok(), &["-f", "text", "--step", "0"]).ok();
        assert_eq!(
            reread,
            run(&["-t", &named, "-f", "text", "--step", "0"]).ok()
        );
    }

    let dot = output("--game tictactoe --position XOX.O.X.. --plain");
    let reread = piped(dot, &["-f", "text", "--hide-names"]).ok();
    assert_has(&reread, &["[XOX/.O./X..] ▽ −1", "4: [XOX/OO./X..] △ −1"]);
}
