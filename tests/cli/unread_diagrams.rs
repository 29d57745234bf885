//! What a diagram's reader does not understand is pointed out, and nothing else is.

use crate::common::assert_has;
use crate::notations::shape;
use crate::{assert_refused, piped};

#[track_caller]
pub fn assert_warned(text: &str, pieces: &[&str]) {
    let run = piped(text, &["-f", "summary"]);
    let warnings: Vec<&str> = run
        .stderr
        .lines()
        .filter(|line| line.starts_with("warning: line "))
        .collect();
    assert!(!warnings.is_empty(), "{text}\n{}", run.stderr);
    assert_has(&warnings.join("\n"), pieces);
    run.ok();
}

#[track_caller]
pub fn assert_quiet(text: &str, value: i32) {
    let run = piped(text, &["-f", "summary"]);
    assert!(!run.stderr.contains("warning"), "{text}\n{}", run.stderr);
    let expected = format!("\"value\": {value},");
    assert!(run.stdout.contains(&expected), "{text}\n{}", run.stderr);
}

/// A tree worth 3 if MAX starts and 8 if MIN does, with more statements on its fourth line.
fn dot(more: &str) -> String {
    format!(
        "digraph {{\nA -> {{B C}}; B -> {{d e}}; C -> {{f g}}\n\
         d [label=3]; e [label=9]; f [label=2]; g [label=8]\n{more}\n}}"
    )
}

fn mermaid(more: &str) -> String {
    format!("flowchart TD\nA --> B & C\nB --> D[3] & E[9]; C --> F[2] & G[8]\n{more}")
}

/// The same tree, with a preamble and with options for its first two levels.
fn forest(preamble: &str, root: &str, middle: &str) -> String {
    format!(
        "\\begin{{forest}}\n{preamble}\n[,{root} [,{middle} [3] [9]] [,{middle} [2] [8]]]\n\
         \\end{{forest}}"
    )
}

#[test]
fn triangles_give_the_players_however_they_are_made() {
    let regular = "regular polygon, regular polygon sides=3";
    let texts = [
        dot("A [shape=polygon, sides=3, orientation=180]"),
        dot("A [shape=triangle, orientation=-180]; B, C [shape=invtriangle, orientation=180]"),
        dot("A [sides=3, orientation=60, shape=polygon]"),
        mermaid("A@{ shape: flipped-triangle }\nB@{ shape: tri }\nC@{ shape: extract }"),
        mermaid("A@{ label: \"a, b\", shape: manual-file }"),
        forest(
            &format!("up/.style={{draw, {regular}}}, down/.style={{up, shape border rotate=180}},"),
            "down",
            "up",
        ),
        forest(
            &format!("for tree={{{regular}}}"),
            "shape border rotate=60",
            "",
        ),
        forest(
            "t/.style={isosceles triangle, isosceles triangle apex angle=60, \
             shape border rotate=#1}",
            "t=-90",
            "t=90",
        ),
        forest(
            &format!(
                "for tree={{if n children=0{{rectangle}}{{{regular}, % a comment, with a comma\n\
                 if={{isodd(level())}}{{}}{{shape border rotate=180}}}}}}"
            ),
            "",
            "",
        ),
        forest(
            "max/.style={trapezium}, min/.style={max, rotate=180}",
            "min",
            "max",
        ),
        forest("for tree=trapezium, where level=0{rotate=180}{}", "", ""),
        format!(
            "\\tikzset{{a/.style={{shape=trapezium}}}}\n% \\tikzset{{a/.style={{circle}}}}\n\
             \\tikzstyle{{b}}=[a, shape border rotate=180]\n{}",
            forest("", "b", "a")
        ),
        format!(
            "\\tikzset{{every level 0 node/.style={{{regular}, rotate=180}}}}\n\
             \\Tree [.A [.B 3 9 ] [.C 2 8 ] ]"
        ),
    ];
    for text in texts {
        assert_quiet(&text, 8);
    }
}

#[test]
fn a_look_that_could_say_who_moves_is_pointed_out() {
    let cases = [
        (
            dot("A [shape=hexagon]"),
            "line 4, column 4: `shape=hexagon`",
        ),
        (dot("A [shape=polygon, sides=5]"), "`shape=polygon`"),
        (
            dot("A [shape=triangle, orientation=90]"),
            "`orientation=90`",
        ),
        (dot("B [shape=triangle]"), "`shape=triangle`"),
        (dot("B, C [shape=box]"), "`shape=box` may say who moves"),
        (dot("A [class=opponent]"), "`class=opponent`"),
        (dot("A [player=2]"), "`player=2`"),
        (dot("A [peripheries=2]"), "`peripheries=2`"),
        (dot("label=\"MIN moves first\""), "MIN moves first"),
        (
            dot("subgraph cluster_0 { label=\"MIN, ply 1\"; A }"),
            "ply 1",
        ),
        (
            dot("A [label=MAX, shape=invtriangle]; B, C [shape=triangle]"),
            "invtriangle",
        ),
        (mermaid("A{{A}}"), "`A{{A}}`"),
        (mermaid("B{B}"), "`B{B}`"),
        (mermaid("A@{ shape: hourglass }"), "`shape: hourglass`"),
        (mermaid("class A them"), "`them`"),
        (mermaid("A:::mini\nclassDef mini fill:red"), "`mini`"),
        (mermaid("style A transform:rotate(180deg)"), "transform"),
        (forest("", "down", "up"), "line 3, column 3: `down`"),
        (forest("", "trapezium, rotate=90", ""), "`rotate=90`"),
        (
            forest("", "trapezium, yscale=-1", "trapezium"),
            "`yscale=-1`",
        ),
        (forest("where={level<1}{trapezium}{}", "", ""), "level<1"),
        (forest("a/.style={a, a}", "a", ""), "`a` is not understood"),
        (
            "\\begin{forest}[,down [3] [9]]\\end{forest}".into(),
            "`down`",
        ),
        ("\\Tree [.\\node[down]{A}; [.B 3 9 ] 2 ]".into(), "`down`"),
    ];
    for (text, piece) in cases {
        assert_warned(&text, &[piece]);
    }
}

#[test]
fn an_edge_that_may_be_no_move_or_may_set_the_order_is_pointed_out() {
    let no_move = "is searched as a move";
    let order = "may set the order";
    let cases = [
        (dot("B -> C [constraint=false]"), no_move),
        (dot("B -> C [style=dotted]"), no_move),
        (dot("edge [style=dashed]; B -> f"), no_move),
        (dot("B -> C [dir=both]"), no_move),
        (dot("{rank=same; B -> C}"), no_move),
        (dot("note -> A [style=dashed]"), no_move),
        (
            dot("start [style=invis]; start -> A"),
            "`start` is not drawn",
        ),
        (mermaid("B <--> C"), no_move),
        (mermaid("B -.-> C"), no_move),
        (mermaid("B -. cut .-> C"), no_move),
        (mermaid("B o--o C"), no_move),
        (mermaid("B--xC"), no_move),
        (forest("", "", "no edge"), "`no edge` is not drawn"),
        (forest("", "phantom", ""), "`phantom` is not drawn"),
        ("\\Tree [.A \\edge[draw=none]; 3 4 ]".into(), "`draw=none`"),
        (dot("{rank=same; C -> B [style=invis]}"), order),
        (dot("edge [style=invis]; d -> e -> g -> f"), order),
        (dot("ordering=in"), order),
        (mermaid("C ~~~ B"), order),
        (
            forest("for tree={reversed=true}", "", ""),
            "`reversed=true`",
        ),
    ];
    for (text, piece) in cases {
        assert_warned(&text, &[piece]);
    }
}

#[test]
fn text_that_is_left_out_is_pointed_out() {
    let cases = [
        (
            dot("}\nC -> h; h [label=0]"),
            "line 5, column 1: the diagram ends before `C -> h",
        ),
        (
            mermaid("\"C\" --> H[0]"),
            "line 4, column 1: the diagram ends",
        ),
        (mermaid("```\nC --> H[0]"), "the diagram ends"),
        (mermaid("<br>\nC --> H[0]"), "the diagram ends"),
        ("\\Tree [.A [.B 3 9 ] ] 2 ]".into(), "before `2 ]`"),
        ("\\Tree [.A 3 9 ] [.C 2 8 ]".into(), "before `[.C"),
        (
            "\\begin{forest}[A [3] [9]] 2 \\end{forest}".into(),
            "`2` is not",
        ),
        (dot("d [value=5]"), "`value=5` is not understood"),
        (dot("A -> h [prob=0.5]; h [label=1]"), "`prob=0.5`"),
        (dot("d [label=4]"), "`label=4` gives again"),
        (
            dot("h [label=4]\ni\nj"),
            "`h`, so it is passed over; link it, or check how it is spelt (also l. 5, 6)",
        ),
        (mermaid("C --> D[5]"), "`D[5]` gives again"),
        (mermaid("end --> H[0]"), "`end --> H[0]`"),
        (forest("", "", "append={[0]}"), "`append={[0]}`"),
        (
            "\\begin{forest}[A [2,5] [1]]\\end{forest}".into(),
            "`5` is not",
        ),
    ];
    for (text, piece) in cases {
        assert_warned(&text, &[piece]);
    }
}

#[test]
fn a_bracket_left_open_is_refused_where_it_opens() {
    let cases = [
        (
            mermaid("C --> H[5\nC --> I[2]"),
            "line 4, column 8: this `[`",
        ),
        (mermaid("C --> H((5; C --> I((2))"), "this `((`"),
        (mermaid("C --> H[\"5]\nC --> I[\"2\"]"), "line 4, column 8"),
        (mermaid("C -->|a H[5]\nC -->|b| I[2]"), "this `|`"),
        (mermaid("C -- H[5]\nC --> I[2]"), "this `--`"),
        (mermaid("subgraph MIN\nB"), "this `subgraph`"),
        (dot("h [label=5\nC -> h"), "line 4, column 3: this `[`"),
    ];
    for (text, piece) in cases {
        assert_refused(piped(text, &[]), &[piece, "never closed"]);
    }
}

#[test]
fn a_label_that_is_not_plainly_one_number_is_never_taken_in_silence() {
    let in_dot = |attribute: &str| dot(&format!("C -> h; h [{attribute}]"));
    let in_forest = |label: &str| format!("\\begin{{forest}}[A [{label}] [2]]\\end{{forest}}");
    for label in [
        "(2,5)", "B (2,5)", "1,000", "3\\n5", "3:5", "a=3, b=5", "3 (1/2)",
    ] {
        assert_warned(&in_dot(&format!("label=\"{label}\"")), &["not plainly one"]);
    }
    assert_warned(&in_dot("label=5, xlabel=6"), &["`xlabel=6`"]);
    assert_warned(&dot("C -> 7"), &["the leaf `7` has no label"]);
    assert_warned("graph TD\n1 --> 2 & 3", &["the leaf `2` has no label"]);

    let illegible = [
        in_dot("label=<10<sup>2</sup>>"),
        in_dot("label=<<table><tr><td><b>1</b></td><td><b>2</b></td></tr></table>>"),
        mermaid("C --> H[3<sub>1</sub>]"),
        mermaid("C --> H[2**3]"),
        in_forest("$1\\frac{1}{2}$"),
        in_forest("$\\frac123$"),
        in_forest("10\\textsuperscript{2}"),
        in_forest("\\scalebox{2}{3}"),
        in_forest("$1\\;2$"),
    ];
    for text in illegible {
        assert_refused(piped(text, &[]), &["label", "is not one number"]);
    }
}

#[test]
fn an_ordinary_diagram_gets_no_warning() {
    let texts = [
        dot("rankdir=LR; ordering=out; nodesep=0.4; label=\"Minimax, exercise 2\""),
        dot("A, B [color=red, style=\"filled,bold\", fontname=Arial, pos=\"1,2!\"]"),
        dot("A [shape=box]; B, C [shape=circle]; d, e, f, g [shape=plaintext]"),
        dot("A [shape=triangle]; B, C [shape=invtriangle]"),
        dot("A, B, C [shape=hexagon]"),
        dot("{rank=same; B -> C [style=invis]}"),
        dot("C -> h [style=dashed, arrowhead=tee]; h [label=\"Leaf 5: 7\", xlabel=pruned]"),
        format!(
            "import graphviz\ns = \"\"\"{}\"\"\"\ndef f() -> int: pass",
            dot("")
        ),
        format!("{}\nThis is the tree of exercise 2.", dot("")),
        mermaid("classDef hot fill:#f96,stroke-dasharray: 5,5\nclass B hot\nC:::pruned"),
        mermaid("A([Start])\nstyle A fill:#fff\nlinkStyle 0 stroke:red\nB ~~~ C"),
        mermaid("C -.-> H[<b>1</b>0]\nC --x I[9]\nsubgraph Leaves\nD\nend"),
        format!("It's here:\n```mermaid\n{}\n```\nSo A --> B.", mermaid("")),
        format!("<pre class=\"mermaid\">\n{}\n</pre><p>End</p>", mermaid("")),
        forest(
            "for tree={circle, draw, minimum size=2em, l sep+=1cm, s sep=5mm, edge={->, thick}, \
             math content, where n children=0{rectangle, tier=leaf}{}}",
            "fill=red!20, name=top",
            "edge=dashed, blue!50, edge label={node[midway, left]{$a$}}",
        ),
        "\\begin{forest}[A [$\\frac{6}{2}$] [\\textbf{1}]]\n\\node at (0,0) [left] {MAX};\n\
         \\end{forest}"
            .into(),
        "\\[ \\Tree [.A \\edge node[auto=left]{a}; 3 2 !\\qsetw{1cm} ] \\] See \\cite[p. 2]{x}."
            .into(),
    ];
    for text in texts {
        assert_quiet(&text, 3);
    }
}

#[test]
fn an_id_is_never_taken_for_a_value_in_silence() {
    for text in ["digraph { A -> {3 2} }", "graph TD\nA --> 3\nA --> 2"] {
        assert_warned(text, &["its id is taken for its value"]);
    }
}

#[test]
fn a_dashed_move_gets_a_note_where_a_cut_explains_it_and_a_warning_elsewhere() {
    let last = dot("C -> h [style=dashed]; h [label=7]");
    assert_quiet(&last, 3);
    assert_has(&piped(&last, &[]).stderr, &["note: an edge that is dashed"]);

    let earlier = dot("C -> h [style=dashed]; C -> i; h [label=7]; i [label=5]");
    assert_warned(&earlier, &["line 4", "not drawn as one"]);
}

#[test]
fn a_diagram_of_one_level_is_not_taken_for_an_outline() {
    let texts = [
        "graph TD\n A --> B[5]\n A --> C[6]",
        "```mermaid\nflowchart LR\n    A --- B[5]\n    A---C[6]\n```",
        "  graph TD;\n\tA-->B[5];\n\tA--xC[6];",
        "\\Tree\n  [.A {B = 5} {C = 6} ]",
    ];
    for text in texts {
        assert_eq!(shape(text), "A/max(B=5 C=6)", "{text}");
    }
}

#[test]
fn a_cycle_is_named_by_its_ids() {
    let text = "graph TD\nn1[MAX] --> n2[MIN]\nn2 --> n1 & n3[3]";
    assert_refused(piped(text, &[]), &["n1 → n2 → n1"]);
}

#[test]
fn a_berkeley_test_accounts_for_its_lines_and_its_states() {
    let test = |moves: &str, values: &str, more: &str| {
        format!(
            "# A comment\nnum_agents: \"2\"\nstart_state: \"a\"\nsuccessors: \"\"\"\na l b\na r c\n\
             {moves}\"\"\"\nevaluation: \"\"\"\nb 3\nc 2\n{values}\"\"\"\n{more}"
        )
    };
    assert_quiet(&test("", "", "class: \"GraphGameTreeTest\""), 3);
    assert_warned(&test("d l b\n", "", ""), &["line 7", "to `d`"]);
    assert_warned(&test("", "b 4\n", ""), &["`b 4` gives again"]);
    assert_warned(&test("", "", "depth: \"two\""), &["depth"]);
    assert_warned(&test("", "", "c l d"), &["`c l d`"]);
    assert_refused(piped(test("c l a\n", "", ""), &[]), &["a → c → a"]);
}

#[test]
fn a_word_that_may_be_an_unknown_leaf_stays_a_name_with_a_warning() {
    assert_eq!(shape("[[3,12],[x,4,6]]"), "/max(/min(=3 =12) x/min(=4 =6))");
    let cases = [
        ("[[3,12,8],[x,4,6]]", "column 12: `x`"),
        ("[[10, 6], [a, 13]]", "`a=?`"),
        ("((3 12) (n 4 6))", "`n=?`"),
        ("[3, right: [v, 4, 6]]", "`v=?`"),
        ("[x, 4, 6]", "`x=?`"),
        ("(A (B 3 12) (y1 4 6))", "`y1=?`"),
    ];
    for (text, piece) in cases {
        assert_warned(text, &[piece]);
    }
    for text in [
        "[[3, 12], ['x', 2, 6]]",
        "[[B, 3, 12], [C, 2, 4]]",
        "(A (B (x 3) (y 4)) (C 2))",
        "[[3, 12], [x min, 2, 6]]",
    ] {
        assert_quiet(text, 3);
    }
}
