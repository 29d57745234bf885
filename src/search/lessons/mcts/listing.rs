//! The pseudocode of Monte Carlo tree search: the loop, and its four phases.

use super::Sampling;
use crate::lang::{Lang, phrases};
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

fn function(
    lang: Lang,
    key: &'static str,
    name: String,
    parameters: &str,
    body: Vec<(&'static str, u8, String)>,
) -> Function {
    let lines = [(HEADER, 0, lang.code_header(&name, parameters))]
        .into_iter()
        .chain(body);
    Function {
        key,
        name,
        lines: lines
            .map(|(role, indent, text)| Line { role, indent, text })
            .collect(),
    }
}

pub(super) fn functions(search: &Sampling) -> Vec<Function> {
    let Sampling {
        lang,
        code_lang: names,
        conventions,
        ..
    } = *search;
    let (node, result) = (lang.uct_node(), lang.uct_result());
    let comment = |text: String| ("comment", 0, format!("▹ {text}"));
    let played = if conventions.playout == Playout::First {
        lang.uct_first_move()
    } else {
        lang.uct_random_move()
    };
    let rewards = match conventions.leaf_range {
        Some([least, greatest]) if least < greatest => {
            lang.uct_scaled(lang.value(least), lang.value(greatest))
        }
        _ => lang.uct_rewards(),
    };
    let decision = vec![
        (
            "loop",
            1,
            lang.uct_repeat(lang.count(conventions.iterations)),
        ),
        (
            BODY,
            2,
            format!("{node} ← {}({})", names.uct_select(), lang.root_name()),
        ),
        (BODY, 2, format!("{node} ← {}({node})", names.uct_expand())),
        (
            BODY,
            2,
            format!("{result} ← {}({node})", names.uct_play_out()),
        ),
        (
            BODY,
            2,
            format!("{}({node}, {result})", names.uct_back_up()),
        ),
        (RETURN, 1, lang.code_return(lang.uct_most_visited())),
    ];
    let select = vec![
        ("loop", 1, lang.uct_while_tried()),
        ("loop", 3, lang.uct_and_tried()),
        (BODY, 2, lang.uct_greatest()),
        (RETURN, 1, lang.code_return(&node)),
        comment(format!(
            "UCB1 = w/n + {} × √(ln N / n)",
            lang.value(conventions.exploration)
        )),
    ];
    let expand = vec![
        ("test", 1, lang.uct_if_finished()),
        (BODY, 1, lang.uct_add_child()),
        (BODY, 1, lang.uct_start_child()),
        (RETURN, 1, lang.code_return(lang.uct_child())),
    ];
    let play_out = vec![
        ("loop", 1, lang.uct_while_playing()),
        (BODY, 2, played),
        (RETURN, 1, lang.code_return(&result)),
    ];
    let back_up = vec![
        ("loop", 1, lang.uct_up_to_root()),
        (BODY, 2, "n ← n + 1".to_owned()),
        (BODY, 2, lang.uct_add_reward()),
        comment(rewards),
    ];
    vec![
        function(
            lang,
            DECISION,
            names.uct_decision(),
            &lang.root_name(),
            decision,
        ),
        function(lang, SELECT, names.uct_select(), &node, select),
        function(lang, EXPAND, names.uct_expand(), &node, expand),
        function(lang, PLAY_OUT, names.uct_play_out(), &node, play_out),
        function(
            lang,
            BACK_UP,
            names.uct_back_up(),
            &format!("{node}, {result}"),
            back_up,
        ),
    ]
}
