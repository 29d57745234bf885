//! The pseudocode of Monte Carlo tree search: the loop, and its four phases.

use super::Sampling;
use crate::lang::phrases;
use crate::search::Playout;
use crate::search::lessons::lesson::{Function, Line};

// The functions' keys.
pub(super) const DECISION: &str = "decision";
pub(super) const SELECT: &str = "select";
pub(super) const EXPAND: &str = "expand";
pub(super) const PLAY_OUT: &str = "play-out";
pub(super) const BACK_UP: &str = "back-up";

// The roles of the lines that a step can point at.
pub(super) const HEADER: &str = "header";
pub(super) const BODY: &str = "body";
pub(super) const RETURN: &str = "return";

phrases! {
    uct_decision()
        = "MCTS-DECISION"
        | "DECISION-MCTS";
    uct_select()
        = "SELECT"
        | "SELECTION";
    uct_expand()
        = "EXPAND"
        | "EXPANSION";
    uct_play_out()
        = "PLAY-OUT"
        | "SIMULATION";
    uct_back_up()
        = "BACK-UP"
        | "RETROPROPAGATION";
    uct_node()
        = "node"
        | "nœud";
    uct_repeat(times)
        = "*repeat* {times} *times*"
        | "*répéter* {times} *fois*";
    uct_most_visited()
        = "the most visited move"
        | "le coup le plus visité";
    uct_while_tried()
        = "*while* node is unfinished"
        | "*tant que* nœud n’est pas terminal";
    uct_and_tried()
        = "*and* has no untried move *do*"
        | "*et* n’a aucun coup inédit *faire*";
    uct_greatest()
        = "node ← its child of greatest UCB1"
        | "nœud ← son enfant de UCB1 maximal";
    uct_if_finished()
        = "*if* node is finished *then return* node"
        | "*si* nœud est terminal *alors retourner* nœud";
    uct_add_child()
        = "child ← its first untried move"
        | "enfant ← son premier coup inédit";
    uct_start_child()
        = "add child, with w = 0 and n = 0"
        | "ajouter enfant, avec w = 0 et n = 0";
    uct_child()
        = "child"
        | "enfant";
    uct_while_playing()
        = "*while* the game is not over *do*"
        | "*tant que* la partie continue *faire*";
    uct_random_move()
        = "play a random move"
        | "jouer un coup au hasard";
    uct_first_move()
        = "play the first move"
        | "jouer le premier coup";
    uct_result()
        = "result"
        | "résultat";
    uct_up_to_root()
        = "*from* node *up to* the root *do*"
        | "*de* nœud *jusqu’à* la racine *faire*";
    uct_add_reward()
        = "w ← w + reward of who moved here"
        | "w ← w + gain de qui a joué ce coup";
    uct_rewards()
        = "reward: win 1, draw ½, loss 0"
        | "gain : victoire 1, nulle ½, défaite 0";
    uct_scaled(least, greatest)
        = "MAX’s reward: 0 at {least}, 1 at {greatest}"
        | "gain de MAX : 0 pour {least}, 1 pour {greatest}";
}

pub(super) fn functions(search: &Sampling) -> Vec<Function> {
    vec![
        decision(search),
        select(search),
        expand(search),
        play_out(search),
        back_up(search),
    ]
}

/// Puts a header on a function's body.
fn function(
    search: &Sampling,
    key: &'static str,
    name: String,
    parameters: &str,
    body: Vec<Line>,
) -> Function {
    let header = search.lang.code_header(&name, parameters);
    let mut lines = vec![Line::new(HEADER, 0, header)];
    lines.extend(body);
    Function { key, name, lines }
}

fn decision(search: &Sampling) -> Function {
    let Sampling {
        lang, code_lang, ..
    } = *search;
    let root = lang.root_name();
    let node = lang.uct_node();
    let result = lang.uct_result();
    let times = lang.count(search.conventions.iterations);
    let select = code_lang.uct_select();
    let expand = code_lang.uct_expand();
    let play_out = code_lang.uct_play_out();
    let back_up = code_lang.uct_back_up();
    let body = vec![
        Line::new("loop", 1, lang.uct_repeat(times)),
        Line::new(BODY, 2, format!("{node} ← {select}({root})")),
        Line::new(BODY, 2, format!("{node} ← {expand}({node})")),
        Line::new(BODY, 2, format!("{result} ← {play_out}({node})")),
        Line::new(BODY, 2, format!("{back_up}({node}, {result})")),
        Line::new(RETURN, 1, lang.code_return(lang.uct_most_visited())),
    ];
    function(search, DECISION, code_lang.uct_decision(), &root, body)
}

fn select(search: &Sampling) -> Function {
    let lang = search.lang;
    let node = lang.uct_node();
    let exploration = lang.value(search.conventions.exploration);
    let body = vec![
        Line::new("loop", 1, lang.uct_while_tried()),
        Line::new("loop", 3, lang.uct_and_tried()),
        Line::new(BODY, 2, lang.uct_greatest()),
        Line::new(RETURN, 1, lang.code_return(&node)),
        Line::comment(0, format!("UCB1 = w/n + {exploration} × √(ln N / n)")),
    ];
    function(search, SELECT, search.code_lang.uct_select(), &node, body)
}

fn expand(search: &Sampling) -> Function {
    let lang = search.lang;
    let node = lang.uct_node();
    let body = vec![
        Line::new("test", 1, lang.uct_if_finished()),
        Line::new(BODY, 1, lang.uct_add_child()),
        Line::new(BODY, 1, lang.uct_start_child()),
        Line::new(RETURN, 1, lang.code_return(lang.uct_child())),
    ];
    function(search, EXPAND, search.code_lang.uct_expand(), &node, body)
}

fn play_out(search: &Sampling) -> Function {
    let lang = search.lang;
    let played = if search.conventions.playout == Playout::First {
        lang.uct_first_move()
    } else {
        lang.uct_random_move()
    };
    let body = vec![
        Line::new("loop", 1, lang.uct_while_playing()),
        Line::new(BODY, 2, played),
        Line::new(RETURN, 1, lang.code_return(lang.uct_result())),
    ];
    let name = search.code_lang.uct_play_out();
    function(search, PLAY_OUT, name, &lang.uct_node(), body)
}

fn back_up(search: &Sampling) -> Function {
    let lang = search.lang;
    let rewards = match search.conventions.leaf_range {
        Some([least, greatest]) if least < greatest => {
            lang.uct_scaled(lang.value(least), lang.value(greatest))
        }
        _ => lang.uct_rewards(),
    };
    let body = vec![
        Line::new("loop", 1, lang.uct_up_to_root()),
        Line::new(BODY, 2, "n ← n + 1"),
        Line::new(BODY, 2, lang.uct_add_reward()),
        Line::comment(0, rewards),
    ];
    let name = search.code_lang.uct_back_up();
    let parameters = format!("{}, {}", lang.uct_node(), lang.uct_result());
    function(search, BACK_UP, name, &parameters, body)
}
