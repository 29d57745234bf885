//! Trees as programs, documents and diagrams keep them.

use serde_json::Value;

use crate::common::{assert_has, repository};
use crate::notations::shape;
use crate::{assert_refused, piped, run};

#[test]
fn each_sample_gives_its_answer_or_says_what_it_doubts() {
    let folder = repository("tests/fixtures/elsewhere");
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(
        expected.as_object().unwrap().len(),
        std::fs::read_dir(&folder).unwrap().count() - 1
    );
    let mut told = Vec::new();
    for (name, answer) in expected.as_object().unwrap() {
        let path = folder.join(name);
        let flags = answer["args"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|flag| flag.as_str().unwrap());
        let run = run(&[path.to_str().unwrap(), "-f", "summary"]
            .into_iter()
            .chain(flags)
            .collect::<Vec<_>>());
        let has_notice = run.stderr.contains("warning: ");
        let summary: Value = serde_json::from_str(&run.ok()).unwrap();
        if summary["value"] != answer["value"]
            || (answer["calls"].is_number() && summary["stats"]["calls"] != answer["calls"])
        {
            assert!(answer["or_told"] == true && has_notice, "{name}: {summary}");
            told.push(name.split('.').next().unwrap());
        }
    }
    assert_eq!(
        told.join(" "),
        "adjacency-comma bullets matrix name-then-list prob-no-chance quoted-first thousands \
         wrapped-players"
    );
}

const SOLVER: &str =
    "def solve(node, top):\n    best = max(0, 1)  # it's [1, 2]\n    return [c for c in node]\n";

#[test]
fn a_tree_reads_alike_from_any_program_or_diagram() {
    let unnamed = [
        format!(
            "import math\n\"\"\"t = [9, 9]\"\"\"\n\
                 tree: list[list[int]] = [[3, -2.5],  # left\n  4]\n{SOLVER}"
        ),
        format!("{SOLVER}print(solve([[3, -2.5], 4], True))"),
        format!(
            "left = [3, -2.5]\nFOUR = 4\ntree = [left, FOUR]\n\
                 {SOLVER}solver = Solver(tree, 3)"
        ),
        "def build():\n    return [[3, -2.5], 4]\n".into(),
        "/* [1] */\nexport const game = [[3, -2.5], 4]; // end\nconst f = (a, b) => a >= b;".into(),
        "public class A {\n  static Object[] t = new Object[] {new double[] {3, -2.5d}, 4};\n\
         }"
        .into(),
        "#include <stdio.h>\nint main() {\n  node t[2][2] = {{3, -2.5f}, 4};\n  return 0;\n\
         }"
        .into(),
        "{{3, -2.5}, 4}".into(),
        "max(min(3, -2.5), 4)".into(),
        "root = Node(children=[Node(children=[Node(value=3), Node(value=-2.5)]), Leaf(4)])".into(),
        "root = Node()\nroot.left = Node()\nroot.right = Node(4)\nroot.left.left = Node(3)\n\
         root.left.right = Node(-2.5)"
            .into(),
        "r = Node()\nb = Node()\nr.add_child(b)\nr.add_child(Node(4))\n\
         b.children.append(Node(3))\nb.children.append(Node(-2.5))"
            .into(),
        "const t = new MaxNode([new MinNode([new Leaf(3), new Leaf(-2.5)]), new Leaf(4)]);".into(),
        r#"{"title": "Quiz", "tree": [[3, -2.5], 4]}"#.into(),
        r#"{"id": 1, "type": "MAX", "kids": [{"id": 2, "children": [{"score": 3},
            {"label": "-2.5"}]}, {"value": 4}]}"#
            .into(),
        "\\begin{forest} for tree={draw} [ [ [3] [$-2.5$] ] [4] ] \\end{forest}".into(),
    ];
    for text in unnamed {
        assert_eq!(shape(&text), "/max(/min(=3 =-2.5) =4)", "{text}");
    }
    let named = [
        "t = {'A': {'B': {'x': 3, 'y': -2.5}, 'C': 4}}",
        "t = ('A', [('B', [('x', 3), ('y', -2.5)]), ('C', 4)])",
        "t = Node('A', None, [Node('B', children=[Node('x', 3), Node('y', \
         value=-2.5)]), Node('C', 4)])",
        "tree = {}\ntree['A'] = ['B', 'C']\ntree['B'] = ['x', 'y']\n\
         utility = dict(x=3, y=-2.5, C=4)",
        "edges = [('A', 'B'), ('A', 'C'), ('B', 'x'), ('B', 'y')]\n\
         values = {'x': 3, 'y': -2.5, 'C': 4}",
        "import networkx\nG = nx.DiGraph()\nG.add_edges_from([('A', 'B'), ('A', 'C')])\n\
         G.add_edge('B', 'x')\nG.add_edge('B', 'y')\nvalues = {'x': 3, 'y': -2.5, 'C': 4}",
        "values = {'x': 3, 'y': -2.5, 'C': 4}\ngraph = {'A': ['B', 'C'], 'B': ['x', 'y']}\n\
         pos = {'A': (0, 1)}",
        r#"[{"id": "A"}, {"id": "B", "parent": "A"}, {"id": "C", "parent": "A", "value": 4},
            {"id": "x", "parent": "B", "value": 3}, {"id": "y", "parent": "B", "value": -2.5}]"#,
        r#"{"nodes": [{"id": "A"}, {"id": "B"}, {"id": "C", "value": 4},
            {"id": "x", "value": 3}, {"id": "y", "value": -2.5}],
            "edges": [{"from": "A", "to": "B"}, {"from": "A", "to": "C"},
                {"from": "B", "to": "x"}, {"from": "B", "to": "y"}]}"#,
        "digraph G {\n A -> {B C}; B -> x; B -> y\n x [label=\"x = 3\"]; y [label=\"y\\n\
         -2.5\"] C [label=\"C: 4\"] }",
        "Old slide:\n```mermaid\n\
         graph TD\n A --> B & C[C = 4]\n B --> x((x = 3))\n B --> y[\"y = -2.5\"]\n```",
        "\\Tree [.A [.B {x = 3} {y = -2.5} ] {C = 4} ]",
        "A\n|-- B\n|   |-- x = 3\n|   `-- y = -2.5\n|\n+-- C = 4",
        "A(MAX)\n  B (MIN node): [x=3, y=-2.5]\n  C = 4",
        "A (MAX):\n  B = [x=3, y=-2.5]\n  C = 4",
        "A --> B, C\nB ---> x, y\nx = 3\ny = -2.5\nC = 4",
    ];
    for text in named {
        assert_eq!(shape(text), "A/max(B/min(x=3 y=-2.5) C=4)", "{text}");
    }
}

#[test]
fn probabilities_are_used_wherever_a_chance_node_has_them() {
    let texts = [
        "Die chance\n  heads (1/4): 8\n  tails (p=0.75): 4",
        "Die chance\n  B 25% = 8\n  C 75% = 4",
        "(chance (8 0.25) (4 0.75))",
        "t = {'chance': {0.25: 8, 0.75: 4}}",
        r#"{"type": "chance", "outcomes": [{"prob": 0.25, "node": 8},
            {"prob": 0.75, "node": {"value": 4}}]}"#,
        "digraph { r [label=chance]; r -> 8 [label=\"1/4\"]; r -> 4 [label=\"3/4\"] }",
    ];
    for text in texts {
        assert_has(&piped(text, &["-f", "summary"]).ok(), &["\"value\": 5,"]);
    }
}

#[test]
fn what_is_not_used_as_it_looks_is_pointed_out() {
    let cases = [
        (
            "Die\n  a (0.25): 8\n  b (0.75): 4",
            "`Die` looks like probabilities",
        ),
        ("[(0.25, 8), (0.75, 4)]", "not a chance node"),
        ("(chance 0.25 8 0.75 4)", "equally likely"),
        ("Die chance\n  a (0.3): 8\n  b: 4", "equally likely"),
        ("A\n  MaxB\n    1\n    2\n  3", "`MaxB` is searched as MIN"),
        ("[3, 12; 2, 4]", "rows of a matrix"),
        ("[12 500, 3]", "`12 500` is read as two values"),
        ("(1 000 5)", "`1 000`"),
        ("A\n  B: 3,12\n  C: 2,4", "`[3, 12]`"),
        ("A\n  - B\n    -3\n    -12", "minus sign"),
        ("[3 [3] [12]]", "forest"),
        ("[(1,2,6),(4,2,3)]", "utility vectors"),
        (
            "t = [1, 2, 3]\nfor i in r:\n    t.append(i)",
            "line 3, column 5: `t.append(i)`",
        ),
        (
            "tree = {'A': ['B', 'C'], 'B': ['D']}\nvalues = {'D': 0, 'C': 4}\nchance_nodes = ['B']",
            "`chance_nodes = ",
        ),
        ("graph { a -- b; c -- a; b -- 3; c -- 4 }", "`c` the root"),
        ("int t[2][3] = {3, 12, 8, 2, 4, 6};", "--branching"),
        ("root = Node(True, [1, 2])", "`True` is passed over"),
    ];
    for (text, notice) in cases {
        let run = piped(text, &[]);
        assert_has(&run.stderr, &["warning: ", notice]);
        run.ok();
    }
    assert_has(
        &piped("[0.1234567890123456789012345, 1]", &[]).stderr,
        &["note: ", "rounded"],
    );
    let plain = [
        "[3,5; 4]",
        "[[0.2, 0.9], [0.3, 0.5]]",
        "A\n  -3\n  -5",
        "[3, [4, 5]]",
        "((1, 2), (3, 4))",
        "const t = [1, 2];",
    ];
    for text in plain {
        assert_eq!(piped(text, &[]).stderr, "", "{text}");
    }
}

#[test]
fn several_trees_are_listed_and_one_can_be_picked() {
    let text = "import os\nsmall = [1, 2]\nlarge = [\n  [3, 4], [5, 6]]\nLINES = 3\n\
             print(max(f(1 + 2), f(3 * 4)))\n";
    let chosen = piped(text, &["-f", "summary"]);
    assert_has(
        &chosen.stderr,
        &["2 trees", "`small` (l. 2)", "--pick", "lines 3–4"],
    );
    assert_has(&chosen.ok(), &["\"value\": 5,"]);
    assert_has(
        &piped(text, &["-f", "summary", "--pick", "small"]).ok(),
        &["\"value\": 2,"],
    );
    let tables = "t1 = {'A': ['B', 'C']}\nv1 = {'B': 1, 'C': 2}\nt2 = {'A': ['B', 'C']}\n\
             v2 = {'B': 7, 'C': 8}";
    assert_has(
        &piped(tables, &["-f", "summary", "--pick", "t2"]).ok(),
        &["\"value\": 8,"],
    );
}

#[test]
fn what_cannot_be_known_without_running_is_refused() {
    let cases: [(&str, &[&str]); 8] = [
        (
            "import random\ntree = [random.random() for _ in range(8)]",
            &["line 2", "nothing is run"],
        ),
        (
            "import m\ntree = [[1, 2], [3, m.f(4)]]",
            &["`m.f`", "nothing is run"],
        ),
        ("import m\ntree = [[1, 2], [3, 4]] * 2", &["nothing is run"]),
        (
            "import m\ntree = [[1, 2], [3, 4]\nprint(tree)",
            &["never closed"],
        ),
        (
            r#"{"root": {"type": "max", "chidren": [1, 2]}}"#,
            &["chidren", "did you mean"],
        ),
        (
            "Dear colleague,\nhere is my tree.",
            &["any notation", "Mermaid", "CS188"],
        ),
        ("def f(x) -> int:\n    return x", &["any notation"]),
        ("<tree>\n  <leaf>3</leaf>\n</tree>", &["any notation"]),
    ];
    for (text, pieces) in cases {
        assert_refused(piped(text, &[]), pieces);
    }
}

#[test]
fn any_double_keeps_its_digits_and_its_order() {
    let run = piped(
        "[0.0030123493773565047, 0.003012349377356505, 1e-300, -1.7976931348623157e308]",
        &["-f", "summary"],
    );
    assert!(!run.stderr.contains("rounded"));
    assert_has(&run.ok(), &["0.003012349377356505", "\"best_move\": \"2\""]);
}

#[test]
fn a_list_of_chance_nodes_gets_advice_that_works_and_a_list_of_marks_gets_none() {
    let program = |line: &str| {
        let tables =
            "tree = {'A': ['B', 'C'], 'B': ['D', 'E']}\nvalues = {'D': 0, 'E': 10, 'C': 4}";
        piped(format!("{tables}\n{line}"), &["-f", "summary"])
    };
    let told = program("chance_nodes = ['B']").stderr;
    let advice = told
        .lines()
        .find_map(|line| line.split_once("as a table: "))
        .unwrap()
        .1;
    assert_has(&program(advice).ok(), &["\"value\": 5,"]);
    assert!(!program("players = ['X', 'O']").stderr.contains("warning"));
}
