//! One sentence for each step of maxⁿ. Sentences number the players from 1.

use petgraph::graph::NodeIndex;

use super::listing::{COMPARE, DECISION, HEADER, KEEP, RETURN, START, UTILITY, VALUE};
use super::variant::MaxN;
use crate::lang::phrases;
use crate::search::lessons::lesson::{Names, Told};
use crate::trace::Event;

phrases! {
    start_vectors()
        = "Each leaf has a utility for each player, and whole vectors will rise to the root."
        | "Chaque feuille a une utilité par joueur, et ces vecteurs vont remonter entiers à la \
           racine.";
    seeks_own_most(player)
        = "Player {player} moves here, and compares only its own utilities."
        | "Le joueur {player} a le trait, et ne compare que ses propres utilités.";
    returns_utilities(call)
        = "The state is terminal, so {call} returns each player’s utility."
        | "L’état est terminal, donc {call} retourne l’utilité de chaque joueur.";
    vector_rises(vector, child, parent)
        = "The vector {vector} rises from {child} to {parent}."
        | "Le vecteur {vector} remonte {child} vers {parent}.";
    first_vector(player, own)
        = "It is the first, so it becomes v. It gives {own} to player {player}."
        | "C’est le premier\u{a0}: il devient v. Il donne {own} au joueur {player}.";
    vector_is_better(player, own, old)
        = "It gives player {player} more, since {own} > {old}, so it becomes v."
        | "Le joueur {player} y gagne, car {own} > {old}\u{a0}: ce vecteur devient v.";
    vector_is_worse(player, own, old, v)
        = "It gives player {player} less, since {own} < {old}, so v stays {v}."
        | "Le joueur {player} y perd, car {own} < {old}\u{a0}: v reste à {v}.";
    vector_is_tied(player, own, v)
        = "Player {player} would get {own} either way, and keeps the first, so v stays {v}."
        | "Le joueur {player} obtient {own} dans les deux cas, et garde le premier\u{a0}: v reste \
           à {v}.";
    best_for_mover(player, own)
        = "No other child gives more than {own} to player {player}."
        | "Aucun autre enfant ne donne plus de {own} au joueur {player}.";
    first_player_plays(played)
        = "Player 1 plays {played}."
        | "Le joueur 1 joue {played}.";
    ends_in_vector(own, vector)
        = "It is the first move searched that gives it {own}. If each player plays for itself, \
           the game ends at {vector}."
        | "C’est le premier coup exploré qui lui donne {own}. Si chacun joue pour soi, la partie \
           se termine sur {vector}.";
}

pub(super) fn tell(search: &MaxN, step: u32, names: &mut dyn Names) -> Told {
    let MaxN { trace, lang, .. } = *search;
    if step == 0 {
        return told(lang.start(), lang.start_vectors(), DECISION, HEADER);
    }
    let (event, call) = trace.event(step);
    let node = names.mention(call);
    let call_text = format!("{}({})", search.code_lang.code_maxn(), node.argument());
    let mover = search.mover(call);
    match event {
        Event::Called => {
            let aim = lang.seeks_own_most(mover + 1);
            told(lang.is_called(call_text), aim, VALUE, START)
        }
        Event::LeafRead => {
            let headline = lang.leaf_is_worth(node.opening(), search.returned_text(call));
            told(headline, lang.returns_utilities(call_text), VALUE, UTILITY)
        }
        Event::Received => received(search, call, step, names),
        Event::Chosen => chosen(search, call, names),
        _ => {
            let headline = lang.returns(call_text, search.returned_text(call));
            let own = lang.value(search.vectors.returned(call)[mover]);
            told(headline, lang.best_for_mover(mover + 1, own), VALUE, RETURN)
        }
    }
}

fn told(headline: String, detail: String, function: &'static str, line: &'static str) -> Told {
    Told {
        headline,
        detail,
        function,
        lines: vec![line],
    }
}

fn received(search: &MaxN, call: NodeIndex, step: u32, names: &mut dyn Names) -> Told {
    let MaxN { trace, lang, .. } = *search;
    let caller = trace.running(step);
    let child = names.mention(call);
    let headline = lang.vector_rises(
        search.returned_text(call),
        child.of(),
        names.mention(caller),
    );

    let mover = search.mover(caller);
    let player = mover + 1;
    let own = search.vectors.returned(call)[mover];
    let own_text = lang.value(own);
    let detail = match search.v_at(trace.call(call).called_at - 1) {
        None => lang.first_vector(player, own_text),
        Some(v) if own > v[mover] => lang.vector_is_better(player, own_text, lang.value(v[mover])),
        Some(v) if own == v[mover] => lang.vector_is_tied(player, own_text, search.text(v)),
        Some(v) => lang.vector_is_worse(player, own_text, lang.value(v[mover]), search.text(v)),
    };
    let line = if trace.call(call).improved {
        KEEP
    } else {
        COMPARE
    };
    told(headline, detail, VALUE, line)
}

fn chosen(search: &MaxN, root: NodeIndex, names: &mut dyn Names) -> Told {
    let MaxN { trace, lang, .. } = *search;
    let vector = search.returned_text(root);
    let Some(best) = trace.best_child(root) else {
        let headline = lang.root_is_worth(vector);
        return told(headline, lang.no_move_to_choose(), DECISION, RETURN);
    };
    let headline = lang.first_player_plays(names.root_move(best));
    let own = lang.value(trace.label(root).value);
    told(headline, lang.ends_in_vector(own, vector), DECISION, RETURN)
}
