//! Each format fed to its real consumer. `tests/run` installs them, and runs this.

#[path = "../common/mod.rs"]
mod common;

mod beamer;
mod exams;
mod graphviz;
mod manual;
mod paper;
mod pdf;
mod powerpoint;
mod slides;
mod terminal;

use common::Folder;
use serde_json::json;

/// Texts that mean something to DOT, XML or LaTeX.
const AWKWARD: [&str; 17] = [
    "a \"quote\"",
    "end\\",
    "\\G \\N \\l",
    "R&D <b>",
    "&lt;",
    "</script>",
    "10% of $x_1$ #2",
    "a_1",
    "50%",
    "node",
    "{a}|[b]]",
    "]",
    "x^2 ~y",
    "a--b",
    "Nœud à l'été",
    "α ≤ ∞",
    "`tick`",
];

/// Command lines that cover every algorithm, game and look.
const FIGURES: &[&str] = &[
    "TEXTBOOK -a alphabeta --history --true-values --visit-order --legend --title Pruning",
    "TEXTBOOK -a negamax-alphabeta --step 13 --shapes squares --theme dark",
    "examples/ragged.tree -a alphabeta --depth 2 --theme print --lang fr",
    "examples/chance.tree -a alphabeta",
    "--game tictactoe --position XOX.O.X.. -a alphabeta",
    "--game tictactoe --position X...O.... --max-nodes 20",
    "--game connect4 --position 4453 --depth 1",
    "--game nim --position 1,2 -a negamax",
    "--game nim --position 30 --take-max 2 --depth 2",
    "--game chomp --position 2x2 --memo -a alphabeta --legend",
    "--game domineering --position 3x3 --deepen --depth 2",
    "--game othello --depth 1",
    "--game tictactoe --position XO.XO.O.X -a mcts --iterations 8",
    "-t 7",
];

/// Writes `awkward.json`, where each awkward text names a move, an inner node and a leaf.
fn awkward_tree(folder: &Folder) {
    let children = AWKWARD.map(|text| {
        let leaf = json!({"name": text, "value": 1});
        json!({"name": text, "move": text, "children": [leaf]})
    });
    folder.write("awkward.json", json!({"children": children}).to_string());
}
