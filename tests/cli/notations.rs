use minimax_viz::{Format, Search, SearchOptions, Tree, View};
use serde_json::json;

use crate::common::{assert_has, words};
use crate::{assert_refused, piped, run, summary};

/// The tree on one line: `name/player=value`, with `move:` and `(children)`.
pub fn shape(text: &str) -> String {
    let tree: Tree = text
        .parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"));
    let search = Search::run(tree, &SearchOptions::default()).unwrap();
    let mut json = Vec::new();
    let view = View::default();
    search.render(Format::Json, &view, &mut json).unwrap();
    let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
    describe(json["nodes"].as_array().unwrap(), 0)
}

fn describe(nodes: &[serde_json::Value], id: usize) -> String {
    let text = |key: &str| nodes[id][key].as_str().unwrap_or_default();
    let mut label = text("name").to_owned();
    if !text("move").is_empty() {
        label = format!("{}:{label}", text("move"));
    }
    let children: Vec<String> = (0..nodes.len())
        .filter(|&child| nodes[child]["parent"] == id)
        .map(|child| describe(nodes, child))
        .collect();
    if children.is_empty() {
        let value = nodes[id]["value"].to_string().replace('"', "");
        format!("{label}={value}")
    } else {
        format!("{label}/{}({})", text("player"), children.join(" "))
    }
}

#[test]
fn every_spelling_of_a_tree_reads_alike() {
    let spellings = [
        "A\n  B\n    x = 3\n    y = -2.5\n  C = 4",
        "# note\n\n- A MAX   # root\n\t* B Min\n\t\t• x=+3,\n\n\t\t– y = −2,5;\n\t* C = 4e0\n",
        "A\n    B\n\t\tx\u{a0}=\u{a0}3\n        “y” = –5/2\n\t« C » = 4",
        "   A:\n    B\n      x = 3\n      y = -.25e1\n    C = 4",
        "A (MAX)\n├── B [min]\n│   ├── x = 3\n│   └── y = -2.5\n└── C = 4",
        "(A (B x=3 y=-2.5) (C 4))",
        "```text\n  // pasted\n(A (B x=3 y=-2.5) (C 4))\n```",
        "'(A max (B x=3 y=-2.5) C=4)",
        "[A; [B; x=3; y=-2,5]; [C; 4];]",
        "tree = ['A', [‘B’, ('x', 3), (\"y\", -2.5),], ('C', 4)];",
        "y = -2,5\nB: [x, y,]\nC: 4\nA: [B, C]\nx = 3",
        "{'x': 3, 'A': ['B', 'C'],  # root\n 'B': [\n'x', 'y',\n], 'y': -2.5, 'C': 4,}",
        "tree = {\"A\": [\"B\", \"C\"], \"B\": [\"x\", \"y\"], \"C\": []}\n\
         values = {'x': 3, 'y': -2.5, 'C': 4}",
        "A -> B\nA → C\nB min -> x y\nx=3\ny=-2.5\nC=4",
        concat!(
            r#"{"children": [{"name": "B", "children": [{"name": "x", "value": 3}, "#,
            r#"{"name": "y", "value": "-5/2"}]}, {"name": "C", "value": 4, "move": null}], "#,
            r#""name": "A"}"#,
        ),
        "{“Name”: “A”, 'children': [{name: B, player: MIN, children: [x=3, y=−2.5,],}, \
         {\"name\": \"\\u0043\", \"value\": +4}]}",
    ];
    for text in spellings {
        for ending in ["\n", "\r\n", "\r"] {
            assert_eq!(
                shape(&text.replace('\n', ending)),
                "A/max(B/min(x=3 y=-2.5) C=4)",
                "{text}"
            );
        }
    }
}

#[test]
fn each_corner_of_the_notations_has_one_meaning() {
    let cases = [
        (
            "[INF, -Infini, float('-inf'), -float(\"inf\"), \"inf\", -math.inf]",
            "/max(=inf =-inf =-inf =-inf =inf =-inf)",
        ),
        ("[3]", "/max(=3)"),
        ("(A \"\": [1, 2])", "A/max(/min(=1 =2))"),
        ("(min 3)", "/min(=3)"),
        ("[3,12, 8]", "/max(=3 =12 =8)"),
        ("[[3,12,8];[2,5;4]]", "/max(/min(=3 =12 =8) /min(=2.5 =4))"),
        ("[x=2, y=4]", "/max(x=2 y=4)"),
        (
            "(A a: (B 1 2) b: 3 (c: C 4))",
            "A/max(a:B/min(=1 =2) b:=3 c:C=4)",
        ),
        ("(hasard 25 %: 4; 0,75: 0)", "/chance(25 %:=4 0,75:=0)"),
        ("(chance heads: 4, tails: 0)", "/chance(heads:=4 tails:=0)"),
        (
            "A\n  l'arbre #1\n    e2->e4: f(x) = 2",
            "A/max(l'arbre/min(e2->e4:f(x)=2))",
        ),
        (
            "A\n  \"max\" = 1\n  \"\\beta: #\" = 2\n  end\\ = 3\n  C#=4",
            "A/max(max=1 \\beta: #=2 end\\=3 C#=4)",
        ),
        (
            "A: [left: Big node, 7]\nBig node: [1,5; 2]",
            "A/max(left:Big node/min(=1.5 =2) =7)",
        ),
        ("1: [2, 3]\n2 = 8\n3 = 9", "1/max(2=8 3=9)"),
    ];
    for (text, expected) in cases {
        assert_eq!(shape(text), expected, "{text}");
    }
}

#[test]
fn every_encoding_gives_the_same_result() {
    let text = "Départ\r\n  nœud: –3\r\n  à côté: –4\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<u8>>()
    };
    let encodings = [
        format!("\u{feff}{text}").into_bytes(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        utf16(u16::to_le_bytes, ""),
        utf16(u16::to_be_bytes, ""),
        b"D\xe9part\r\n  n\x9cud: \x963\r\n  \xe0 c\xf4t\xe9: \x964\r\n".to_vec(),
    ];
    let expected = piped(text, &["-f", "json"]).ok();
    assert_has(&expected, &["\"best_move\": \"nœud\"", "\"value\": -3"]);
    for bytes in encodings {
        assert_eq!(piped(bytes, &["-f", "json"]).ok(), expected);
    }
}

#[test]
fn what_could_be_read_two_ways_is_refused_with_both() {
    let cases: [(&str, &[&str]); 10] = [
        ("(3,5 4)", &["`(3.5 4)`", "`(3 5 4)`"]),
        ("[3,5, 4,5]", &["`[3.5, 4.5]`", "`[3, 5, 4, 5]`"]),
        ("[[3,5];[4;6]]", &["`[3.5]`", "`[3, 5]`"]),
        ("[1,000, 2, 3]", &["comma"]),
        ("A: [3,5 4]", &["`[3.5 4]`"]),
        ("A\n  2,500", &["`2.5`", "`2500`"]),
        ("(x=2 y=4)", &["estimate", "leaf"]),
        ("(A [(B 3) (C 4)])", &["children of `A`"]),
        ("A\n  4\n  - 3", &["bullet", "line 3"]),
        ("A\n    B\n\tC = 1\n\t\tD = 2", &["tab"]),
    ];
    for (text, pieces) in cases {
        assert_refused(piped(text, &[]), pieces);
    }
}

#[test]
fn each_fault_is_named_with_its_place() {
    let cases: [(&str, &[&str]); 31] = [
        ("|", &["no tree"]),
        ("│ |\n└──", &["no tree"]),
        ("{'a': 3, 5}", &["column 10", "a key"]),
        ("A\n  B: 3, 12, 8", &["one leaf on a line"]),
        ("[3, - 5]", &["no space after a minus"]),
        ("# nothing\n", &["no tree"]),
        (
            "[[1, 2),\n [3]]",
            &["line 1, column 7", "`)` does not close `[`"],
        ),
        ("[1, 2]]", &["column 7", "closes nothing"]),
        ("[1, 2],\n[3, 4]", &["line 2, column 1", "second root"]),
        ("[1,, 2]", &["column 4", "nothing comes before"]),
        ("[1, []]", &["column 5", "empty"]),
        ("[1O, 2]", &["`1O` is not a number"]),
        ("[None, 2]", &["`None` is not a number"]),
        ("[- 3, 4]", &["`-` is not a number"]),
        ("[1, x]", &["leaf `x` has no value"]),
        ("[1/0]", &["divides by zero"]),
        ("é\n  \"open = 3", &["line 2, column 3", "quote"]),
        ("A\n  B = 3\nC = 4", &["line 3", "second root"]),
        ("A\n    B = 3\n  C = 4", &["line 3", "lines up"]),
        ("A\n  3\n    4", &["line 2", "is a leaf"]),
        ("A: [B]\nB = 1\nC: [B]", &["two roots", "`A`", "`C`"]),
        ("A: [B]\nB = 1\nB = 2", &["line 3", "`B` is defined twice"]),
        (
            "{'A': ['B', 'C'], 'B': 3}",
            &["column 13", "leaf `C` has no value"],
        ),
        ("{'A': ['B'], 'B': 3", &["column 1", "never closed"]),
        (r#"{"tags": ["x"], "value": 3}"#, &["unknown key \"tags\""]),
        (r#"{"childern": [3, 5]}"#, &["unknown key \"childern\""]),
        ("A -> B\nB -> A", &["cycle", "A → B → A"]),
        (
            r#"{"children": [{"colour": [1, {}], "name": "Late"}]}"#,
            &["colour", "`Late`", "name, move"],
        ),
        (
            r#"{"children": [{"p": 1, "value": 2}]}"#,
            &["not the child of a chance node"],
        ),
        ("(Die chance 1/2: 1, 3)", &["no probability", "`Die`"]),
        ("[1, \0]", &["column 5", "not text"]),
    ];
    for (text, pieces) in cases {
        assert_refused(piped(text, &[]), pieces);
    }
    assert_refused(
        piped("[1", &["--lang", "fr"]),
        &["erreur", "ligne 1, colonne 1", "conseil"],
    );
    assert_refused(piped("(max 1 2)", &["--root", "min"]), &["--root"]);
}

#[test]
fn leaves_fill_a_uniform_tree_or_say_how_many_would() {
    assert_eq!(
        summary(&words("--leaves -3,5,2,9 --branching 2"))["value"],
        json!(2)
    );
    assert_eq!(
        summary(&words("--leaves 1,5;2;3;4;5;6 --branching 3,2 --root min"))["value"],
        json!(2)
    );
    assert_refused(
        run(&words("--leaves 1,2,3,4,5 --branching 2")),
        &["5 leaves", "4 or 8"],
    );
    assert_refused(run(&words("--leaves 1,2,3 --branching 3,2")), &["needs 6"]);
    assert_refused(
        run(&words("--leaves 1,x --branching 2")),
        &["column 3", "`x`"],
    );
    assert_refused(
        run(&words("--leaves 1,2 --branching 0")),
        &["not a branching"],
    );
}

#[test]
fn a_valid_tree_that_was_probably_meant_otherwise_gets_a_notice() {
    let cases = [
        ("MIN A\n  1\n  2", "`MIN A` is searched as MAX"),
        ("(A (B (3 12)) (C (2 4)))", "`B` has a single child"),
        ("A\n  B\n    3,12\n  C\n    2,4", "`3,12` is one decimal"),
    ];
    for (text, notice) in cases {
        let run = piped(text, &[]);
        assert_has(&run.stderr, &["warning: ", notice]);
        run.ok();
    }
    for text in [
        "MAX A\n  1\n  2",
        "[[3], [[1, 2]]]",
        "(A (B 1 2) (C (D 3 4)))",
    ] {
        assert_eq!(piped(text, &[]).stderr, "");
    }
}
