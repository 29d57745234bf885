//! What a program's reader does not understand is pointed out, and nothing else is.

use serde_json::Value as Json;

use crate::common::{assert_has, repository};
use crate::notations::shape;
use crate::unread_diagrams::{assert_quiet, assert_warned};
use crate::{assert_refused, piped};

#[test]
fn each_file_that_was_once_misread_is_read_rightly_or_explained() {
    let folder = repository("tests/fixtures/misread");
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let expected: Json = serde_json::from_str(&read("expected.json")).unwrap();
    let expected = expected.as_object().unwrap();
    assert_eq!(expected.len() + 1, folder.read_dir().unwrap().count());

    for (name, answer) in expected {
        let text = read(name);
        if let Some(warning) = answer["warning"].as_str() {
            assert_warned(&text, &[warning]);
        } else if let Some(error) = answer["error"].as_str() {
            assert_refused(piped(text, &[]), &[error]);
        } else {
            assert_quiet(&text, answer["value"].as_i64().unwrap() as i32);
        }
    }
}

#[test]
fn a_typo_is_pointed_at_and_no_other_literal_is_read() {
    let comma = "a comma is missing";
    let stray = "closes nothing";
    let cases = [
        ("game = [[3, 12], [6 9]]", "line 2, column 21", comma),
        ("game = [[3, 12] [6, 9]]", "line 2, column 17", comma),
        ("game = [[3, 12], [6, 9]]]", "line 2, column 25", stray),
        ("game = [[3, 12]], [6, 9]]", "line 2, column 25", stray),
        (
            "game = [[3, 12],\n  [1, 2]]\n  [6, 9]]",
            "line 4, column 9",
            stray,
        ),
        ("game = 3, 12], [6, 9]]", "line 2, column 13", stray),
        (
            "game = [[3, 12], [6, 9]",
            "line 2, column 8",
            "never closed",
        ),
        (
            "game = [[3, 12), [6, 9]]",
            "line 2, column 15",
            "does not close",
        ),
        (
            "game = [[3,, 12], [6, 9]]",
            "line 2, column 12",
            "nothing comes",
        ),
        ("game = {A: [b, c], b: [d e]}", "line 2, column 26", comma),
        ("game = {'A': ['B' 'C']}", "line 2, column 19", comma),
        ("game = {'A': ['B', 'C']}\n  'B': ['D']}", "line 3", stray),
        (
            "game = dict(A=dict(a='B' b='C'))",
            "line 2, column 26",
            comma,
        ),
        ("game = Node([Leaf(3) Leaf(4)])", "line 2, column 22", comma),
        (
            "game = {}\ngame['A'] = ['B' 'C']",
            "line 3, column 18",
            comma,
        ),
        (
            "g = nx.DiGraph()\ng.add_edges_from([('A', 'B') ('A', 'C')])",
            "line 3",
            comma,
        ),
        (
            "print(minimax([[3, 12], [6 9]]))",
            "line 2, column 28",
            comma,
        ),
        (
            "print(minimax([[3, 12]], [6, 9]], True))",
            "line 2, column 32",
            stray,
        ),
        (
            "class A { int[][] t = new int[][] {{3, 12} {6, 9}}; }",
            "column 44",
            comma,
        ),
        (
            "class A { int[][] t = {{3, 12}}, {6, 9}}; }",
            "column 40",
            stray,
        ),
        (
            "class A { int[][] t = {{3, 12, {6, 9}};\n}",
            "column 23",
            "never closed",
        ),
        (
            "tree = {'A': ['B', 'C']}\nvalues = {'B': 3 'C': 4}",
            "line 3",
            comma,
        ),
    ];
    for (statements, place, cause) in cases {
        let text = format!("import os\n{statements}\nweights = [1, 2, 3, 4, 5, 6, 7]\n");
        let run = piped(&text, &[]);
        assert!(run.stderr.contains(cause), "{text}{}", run.stderr);
        assert_refused(run, &[place]);
    }

    let elsewhere = "tree = [[3, 12], [2, 4]]\nweights = [1 2 3]";
    assert_warned(elsewhere, &["line 2, column 14", "mistyped"]);
}

#[test]
fn any_later_statement_that_may_change_the_tree_is_pointed_out() {
    let python = [
        "tree = tree + [[8, 9]]",
        "tree += [[8, 9]]",
        "tree = [[0, 1], [1, 2]]",
        "tree = mirror(tree)",
        "del tree[1]",
        "del tree[0][0], other",
        "tree[0][1] += 1",
        "tree[0], tree[1] = tree[1], tree[0]",
        "tree[0:1] = [[5, 6], [7, 8], [9, 9]]",
        "i = 1; tree[i] = 5",
        "tree[1].clear()",
        "tree.frobnicate()",
        "last = tree.pop()",
        "random.shuffle(tree[0])",
        "least = heapq.heappop(tree)",
        "print(frobnicate(tree[0]))",
        "drop = tree.pop; drop()",
        "exec('tree.pop()')",
        "print(eval('tree.pop()'))",
        "globals()['tree'] = []",
        "alias = tree; alias.append(7)",
        "left, right = tree; right[0] = 9",
        "row = tree[1]; row += [0]",
        "pair = [tree, 1]; pair[0].pop()",
        "for row in tree: row.append(0)",
        "for i, row in enumerate(tree): row[0] = i",
        "[row.sort() for row in tree]",
        "if len(sys.argv) > 1: tree.append(9)",
        "print(grow(3, tree))\ndef grow(n, t):\n    t.append(n)",
        "def grow(): tree[0].append(1)",
        "def setup_search(): tree[0][0] = 10",
        "def test_alphabeta(): tree[1][0] = 7",
        "reorder_for_alphabeta(tree)",
        "show(tree)\ndef show(t):\n    t.reverse()",
        "def reset(): global tree; tree = []",
    ];
    for statement in python {
        let text = format!("tree = [[3, 12], [2, 4]]\n{statement}\nprint(minimax(tree))");
        assert_warned(&text, &["line 2", "may change the tree"]);
    }

    let others = [
        "const tree = [[3, 12], [2, 4]];\ntree.splice(0, 1);",
        "const tree = [[3, 12], [2, 4]];\ntree.length = 1;",
        "const tree = [[3, 12], [2, 4]];\ntree.forEach((row) => { row.push(0); });",
        "const tree = [[3, 12], [2, 4]];\nfor (let i = 0; i < 2; i++) tree.push(9);",
        "const tree = [[3, 12], [2, 4]];\nconst [a, b] = tree; delete b[0];",
        "int tree[2][2] = {{3, 12}, {2, 4}};\nvoid f() { tree[0][1]++; }",
        "int[][] tree = {{3, 12}, {2, 4}};\nfor (int[] row : tree) { Arrays.fill(row, 0); }",
        "left = [3, 12]; tree = [left, [2, 4]]\nleft.reverse()",
        "root = Node([Leaf(3), Leaf(4)])\nroot.children[0].set_value(9)",
        "tree = {'A': ['B', 'C']}; v = {'B': 3, 'C': 4}\nv.update(B=9)",
        "tree = {'A': ['B', 'C']}; v = {'B': 3, 'C': 4}\nk = 'B'; v[k] = 9",
        "data = {'tree': [[3, 12], [2, 4]]}\ndata['tree'].pop()",
        "def build(): return [[3, 12], [2, 4]]\nt = build(); t.pop()",
        "root = Node([Leaf(3), Leaf(4)])\nlast = Node(9, parent=root)",
        "self.tree = [[3, 12], [2, 4]]\nself.tree[0].pop()",
        "x = 3\nif big: x = 30\ntree = [[x, 12], [2, 4]]",
    ];
    for text in others {
        assert_warned(text, &["line 2", "may change the tree"]);
    }
}

#[test]
fn a_search_that_may_start_with_min_is_pointed_out_until_the_root_is_given() {
    let program = |arguments| format!("tree = [[3, 12], [2, 4]]\nminimax(tree, {arguments})");
    for arguments in ["False", "2, false", "depth=2, maximizing=False"] {
        let text = program(arguments);
        assert_warned(&text, &["line 2", "--root min"]);
        for root in ["min", "max"] {
            assert!(!piped(&text, &["--root", root]).stderr.contains("warning"));
        }
    }
    for arguments in ["True", "True, verbose=False"] {
        assert_quiet(&program(arguments), 3);
    }
}

#[test]
fn an_item_that_is_picked_from_the_tree_is_not_taken_for_the_tree() {
    let tree = "[[3, 12], [2, 4]]";
    for statement in [
        "best = max(tree, key=min)",
        "print(min(tree, key=sum))",
        "worst = min(tree)",
        "print(min(tree))",
    ] {
        let text = format!("tree = {tree}\n{statement}");
        assert_eq!(shape(&text), shape(tree), "{text}");
        assert_quiet(&text, 3);
    }
}

#[test]
fn an_operator_over_a_variable_is_still_a_node() {
    assert_quiet("a = [3, 12]\nb = [2, 4]\nv = max(min(a), min(b))", 3);
    assert_quiet("rows = [[3, 12], [2, 4]]\nroot = min(rows)", 4);
}

#[test]
fn a_parameter_that_means_something_else_than_what_is_read_is_pointed_out() {
    let programs = |parameters: &str, arguments: &str| {
        let typed = parameters.replace(", ", ", T ");
        [
            format!("class Node:\n  def __init__(self, {parameters}): pass\n"),
            format!("export class Node {{\n  constructor({parameters}) {{}}\n}}\n"),
            format!("class Node {{ Node(T v) {{}}\n  Node(T {typed}) {{}}\n}}\n"),
            format!("import math\ndef Node({parameters}): pass\n"),
        ]
        .map(|declaration| format!("{declaration}root = Node({arguments})"))
    };

    let misread = [
        ("value, right, left", "0, Leaf(3), Leaf(4)", "`left`"),
        ("player, children", "-1, [Leaf(3), Leaf(4)]", "`player`"),
        ("is_max, children", "0, [Leaf(3), Leaf(4)]", "`is_max`"),
        ("prob, children", "0.5, [Leaf(3), Leaf(4)]", "`prob`"),
        (
            "parent, left, right",
            "Leaf(9), Leaf(3), Leaf(4)",
            "`parent`",
        ),
    ];
    for (parameters, arguments, name) in misread {
        for text in programs(parameters, arguments) {
            assert_warned(&text, &["line 2", name, "is passed over"]);
        }
    }

    let read_rightly = [
        ("value, left, right", "0, Leaf(3), Leaf(4)"),
        ("value, right, left", "0, right=Leaf(4), left=Leaf(3)"),
        ("player, children", "'max', [Leaf(3), Leaf(4)]"),
        ("parent, left, right", "None, Leaf(3), Leaf(4)"),
    ];
    for (parameters, arguments) in read_rightly {
        for text in programs(parameters, arguments) {
            assert_quiet(&text, 4);
        }
    }
}

#[test]
fn a_member_that_may_replace_an_argument_is_pointed_out_at_its_own_line() {
    let misread = [
        ("0, Leaf(3), Leaf(4)", "left = Leaf(5)"),
        ("0, Leaf(3), Leaf(4)", "right = Leaf(5)"),
        ("0, Leaf(3), Leaf(4)", "right = None"),
        ("0, None, Leaf(4)", "left = Leaf(5)"),
        ("'A', [Leaf(3), Leaf(4)]", "children = [Leaf(5)]"),
        ("0, Leaf(3), Leaf(4)", "value = 8"),
    ];
    for (arguments, statement) in misread {
        let text = format!("root = Node({arguments})\nroot.{statement}");
        assert_warned(&text, &["line 2, column 6"]);
    }

    let read_rightly = [
        ("0, Leaf(3)", "right = Leaf(5)"),
        ("'A', [Leaf(3)]", "children.append(Leaf(5))"),
        ("'A', [Leaf(3)]", "add_child(Leaf(5))"),
        ("'A', []", "children = [Leaf(3), Leaf(5)]"),
    ];
    for (arguments, statement) in read_rightly {
        assert_quiet(&format!("root = Node({arguments})\nroot.{statement}"), 5);
    }
}

#[test]
fn children_that_are_given_in_two_ways_keep_their_order_or_are_pointed_out() {
    let added = "root = Node('A'); root.add_child(Leaf(3)); root.add_child(Leaf(4))";
    let by_place = "root = Node('A', [Leaf(3), Leaf(4)]); root.children.append(Leaf(1))";
    for (start, statement) in [
        (added, "root.children.append(Leaf(5))"),
        (added, "root.children = [Leaf(5)]"),
        (by_place, "root.children[0] = Leaf(5)"),
        (by_place, "root.children[0].add_child(Leaf(5))"),
    ] {
        let text = format!("{start}\n{statement}");
        assert_warned(&text, &["line 2", "may change the tree"]);
    }

    let listed = "root = Node('A'); root.children.append(Leaf(3))";
    for statement in ["root.add_child(Leaf(5))", "root.children[0] = Leaf(5)"] {
        assert_quiet(&format!("{listed}\n{statement}"), 5);
    }
}

#[test]
fn a_root_that_cannot_be_read_does_not_give_way_to_another_node_in_silence() {
    let nodes = "a = Node(left=Leaf(3), right=Leaf(12)); b = Node(left=Leaf(2), right=Leaf(4))";
    for root in [
        "root = Node(left=unknown, right=b)",
        "root = Node(0, unknown, b)",
        "root = Node(left=a, right=b); root.left = b.left",
    ] {
        assert_warned(&format!("{nodes}\n{root}"), &["line 2", "may be the tree"]);
    }
}

#[test]
fn a_change_that_is_only_indented_like_its_definition_is_pointed_out() {
    for text in [
        "def build():\n  t = [[3, 12], [2, 4]]\ndef grow(t):\n  t.append(5)",
        "function a() {\n  let t = [[3, 12], [2, 4]]; }\nfunction b(t) {\n  t.push(5); }",
        "\nlet t = [[3, 12], [2, 4]];\nif (big) {\nt.push(5);\n}",
        "\nlet t = [[3, 12], [2, 4]];\nfor (let i = 0; i < 2; i++)\nt.push(5);",
        "import os\n\nt = [[3, 12], [2, 4]]\nt.append(5) if big else None",
    ] {
        assert_warned(text, &["line 4", "is applied once"]);
    }

    for text in [
        "import os\nif (big):\n  t = [[3, 12], [2, 4]]\n  if a:\n    pass\n  t.append(5)",
        "function a() {\n  let t = [[3, 12], [2, 4]];\nif (x) { f(); }\n  t.push(5); }",
        "let t = [[3, 12], [2, 4]];\nif (x) f();\nt.push(\n5\n);",
    ] {
        assert_quiet(text, 5);
    }

    let graph = "G = {'a': ['b'], 'b': [], 'c': []}\nG['a'].append('c') if big else None";
    let run = piped(graph, &["--graph", "--impartial"]);
    assert_refused(run, &["line 2", "known only when the program runs"]);
}

#[test]
fn a_copy_of_a_variable_adds_no_level() {
    let data = "data = [[3, 12], [2, 4]]";
    for copy in ["list(data)", "tuple(data)", "np.array(data, dtype=int)"] {
        let run = piped(format!("{data}\ntree = {copy}"), &["-f", "summary"]);
        assert_has(&run.stdout, &["\"value\": 3,"]);

        let grown = format!("{data}\ntree = {copy}\ntree.append(5)");
        assert_warned(&grown, &["line 2", "may be the tree"]);

        let nested = piped(format!("{data}\ntree = [{copy}, 5]"), &[]);
        assert_refused(nested, &["line 2", "nothing is run"]);
    }
}

#[test]
fn a_variable_that_is_unpacked_before_it_joins_the_tree_is_pointed_out() {
    let text = "x = 9; tree = [[3, 12], [2, 4]]\nx, y = 5, 6\ntree.append(x)";
    assert_warned(text, &["line 2", "may change the tree"]);
}

#[test]
fn a_number_that_the_program_reads_in_base_eight_is_pointed_out() {
    assert_warned("int[][] t = {{3, 12}, {010, 9}};", &["`010`", "base eight"]);
    assert_quiet("int[][] t = {{03, 12}, {02, 0.25}};", 3);
}

#[test]
fn a_variable_that_is_computed_is_never_taken_for_its_first_word() {
    for text in [
        "x = 3 + 4\ntree = [[x, 12], [2, 4], 5]",
        "a = [[1, 2], 3]\nx = a[0]\ntree = [[x, 12], [2, 4], 5]",
    ] {
        assert_refused(piped(text, &[]), &["nothing is run"]);
    }
}

#[test]
fn data_that_is_left_out_is_pointed_out() {
    let tables = "tree = {'A': ['B', 'C']}\nvalues = {'B': 3, 'C': 4}";
    let cases = [
        (
            format!("{tables}\nopponent = ['A']"),
            "`opponent = ['A']` names nodes",
        ),
        (
            "tree = {'A': ['B', 'C'], 'Z': ['C'], 'B': 3, 'C': 4}\nstart = 'A'".into(),
            "to `'Z'`",
        ),
        (
            "tree = {'A': {'L': 3, 'L': 5, 'R': 1}}".into(),
            "`'L'` gives again",
        ),
        (
            "root = Node(left=Leaf(1), left=Leaf(2))".into(),
            "`left` gives again",
        ),
        (
            "root = Node([Node(3, value=4), Node(5)])".into(),
            "gives again",
        ),
        (
            "root = Node(children=[Leaf(3), Leaf(4)], Leaf(5))".into(),
            "`Leaf` is not",
        ),
        (
            r#"[{"id": "A"}, {"id": "B", "parent": "A", "value": 1}, {"parent": "A", "value": 9}]"#
                .into(),
            "\"value\": 9}` is not understood",
        ),
        (
            "edges = [{'from': 'A', 'to': 'B', 'gain': 2}, {'from': 'A', 'to': 'C'}]\n\
             values = {'B': 3, 'C': 4}"
                .into(),
            "`'gain'`",
        ),
        (
            "left = [3, 12]\nright = [2, 4]\ntree = left + right".into(),
            "`tree = left + right` may be the tree",
        ),
        ("tree = mirror([[3, 12], [2, 4]])".into(), "may be the tree"),
        (
            "graph = {'A': ['B'] + more}\nvalues = {'B': 3, 'C': 5, 'D': 2, 'E': 9}".into(),
            "may be the tree",
        ),
    ];
    for (text, piece) in cases {
        assert_warned(&text, &[piece]);
    }
    let document = piped(r#"{"tree": [[3, 12], [6 9, 1]]}"#, &[]);
    assert_has(&document.stderr, &["warning: `6 9` is read as two values"]);
}

const PYTHON_SEARCH: &str = r#"
import math, copy
DIRECTIONS = {(0, 1): "up", (1, 0): "down"}
HELP = ("one "
        "text")

def alphabeta(tree, depth, alpha=-math.inf, beta=math.inf):
    middle = (len(tree) // 2)
    tree.sort(key=str)
    best = [child for child in tree if child][0]
    visited.append(tree)
    return best

def levels(root, out):
    queue = [root]
    while queue:
        node = queue.pop(0)
        out.append(node)
        queue.extend(node)

def other():
    tree = []
    tree.append(1)

tree = [[3, 12], [2, 4]]
visited = []
levels(tree, visited)
total = tree[0][0]
total += 1
spare = copy.deepcopy(tree)
spare[0].pop()
shallow = tree[:]
shallow.append(1)
for row in tree:
    print(f"row (first: {row[0]}, size {len(row)}", end="")
if __name__ == "__main__":
    value = alphabeta(tree, depth=2)
    visited.append(tree)
    draw_tree(tree)
    assert value == 3, f"got {value}"
"#;

const JAVA_SEARCH: &str = r#"
import java.util.*;
public class Game {
    enum Kind { A = 1, B = 2, C = 3 }
    static int minimax(int[][] tree, boolean top) {
        int best = (int) Math.max(1, 2);
        for (int i = 0; i < tree.length; i++) { best += tree[i][0]; }
        return top ? best : -best;
    }
    public static void main(String[] args)
    {
        int[][] tree = {{3, 12}, {2, 4}}, other = null;
        int n = tree.length;
        n--;
        System.out.println("Value: " + minimax(tree, true) + Arrays.deepToString(tree));
    }
}
"#;

const SCRIPT_SEARCH: &str = r#"
const options = { depth, alpha: -1, beta: 1, name: `a ${b}` };
const game = [[3, 12], [2, 4], [1, 0], 2]
const score = (node, top) => {
  if (!Array.isArray(node)) return node;
  const values = node.map((child) => score(child, !top));
  values.sort();
  return top ? Math.max(...values) : Math.min(...values);
};
game.forEach((row) => console.log(row.length));
score(game, true);
module.exports = { game };
"#;

const NODE_SEARCH: &str = r#"
class Node:
    def __init__(self, value=None):
        self.value = value
        self.children = []
    def add_child(self, child):
        self.children.append(child)
    def pretty(self, indent=0):
        for child in self.children:
            child.pretty(indent + 1)

def max_value(node):
    node.value = max(min_value(child) for child in node.children)

a = Node()
b = Node(3)
c = Node(2)
a.add_child(b)
a.add_child(c)
b.parent = a
a.pretty()
max_value(a)
"#;

#[test]
fn an_ordinary_program_gets_no_warning() {
    let texts = [
        PYTHON_SEARCH,
        JAVA_SEARCH,
        SCRIPT_SEARCH,
        NODE_SEARCH,
        "tree = [[3, 12], [2, 4]]\nqueue = [tree]\nqueue.pop()",
        "tree = [[3, 12], [2, 4]]\ngame = Game(tree)\nprint(abs(tree[0][0]), eval(tree))",
        "tree = {'A': {'L': 3, 'R': 1}}\nmoves = tree.get\nprint(moves('A'))",
        "game = [[3, 12], [2, 4]]\nroot = build_tree(game)\nprint(minimax(root))",
        "import networkx\nG = nx.DiGraph()\nG.add_edge('A', 3)\nG.add_edge('A', 2)\nnx.draw(G)",
        "graph = {'A': ['B', 'C']}\nvalues = {'B': 3, 'C': 2}\nleaves = ['B', 'C']",
        "tree = [[3, 12], [2, 4]]\nprint(minimax(tree))\ntree = [1, 2]\nprint(minimax(tree))",
        "tree = {'A': ['B', 'C']}\nvalues = {'B': 3, 'C': 2}\npos = {'A': (0, 1)}\n\
         expected_path = ['A', 'B']\nplayers = ['X', 'O']\nprint(search('A', tree, values))",
    ];
    for text in texts {
        assert_quiet(text, 3);
    }
}

#[test]
fn an_excerpt_reads_as_it_would_without_its_indent() {
    let excerpts = [
        "graph = {'A': ['B', 'C'],\n         'B': ['D', 'E']}\nv = {'D': 3, 'E': 4, 'C': 2}",
        "def build():\n    return [[3, 12], [2, 4]]",
        "import math\ngame = [\n    [3, 12],\n    [2, 4]]\nprint(game)",
        "a = Node()\na.add_child(Node(3))\na.add_child(Node(2))",
        "int[][] t = {\n  {3, 12},\n  {2, 4}};",
        "edges = [\n  ('A', 'B'),\n  ('A', 'C')]\nv = dict(B=3, C=2)",
    ];
    for excerpt in excerpts {
        for margin in ["", "    ", "\t\t"] {
            let indented = excerpt.replace('\n', &format!("\n{margin}"));
            assert_quiet(&format!("\n{margin}{indented}\n"), 3);
        }
    }
}

#[test]
fn children_are_added_whatever_the_nodes_are_called() {
    for [a, b, c] in [
        ["N1", "N2", "N3"],
        ["A", "B", "C"],
        ["MAX", "MIN", "chance"],
        ["self.top", "self.x", "self.y"],
    ] {
        let text = format!(
            "{a} = Node()\n{b} = Node(3)\n{c} = Node(5)\n{a}.add_child({b})\n{a}.add_child({c})"
        );
        assert_eq!(shape(&text), "/max(=3 =5)", "{text}");
        assert_quiet(&text, 5);
    }
}

#[test]
fn a_cycle_is_named_by_its_variables() {
    let nodes = "a = Node()\nb = Node()\nc = Node()\na.add_child(b)\nb.add_child(c)";
    let cases = [
        (format!("{nodes}\nc.add_child(b)"), "b → c → b"),
        (format!("{nodes}\nc.add_child(a)"), "a → b → c → a"),
        ("t = [1, 2]\nt.append(t)".to_owned(), "t → t"),
    ];
    for (text, cycle) in cases {
        assert_refused(piped(text, &[]), &["cycle", cycle]);
    }
}
