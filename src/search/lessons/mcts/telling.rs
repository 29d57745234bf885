//! One sentence for each step of a Monte Carlo search.

use std::cmp::Ordering;

use petgraph::graph::NodeIndex;

use super::Sampling;
use super::listing::{BACK_UP, BODY, DECISION, EXPAND, HEADER, PLAY_OUT, RETURN, SELECT};
use super::score::{mean_for_max, mover, own, rounded, tally_text};
use crate::game::Player;
use crate::lang::phrases;
use crate::search::Playout;
use crate::search::lessons::lesson::{Names, Told};
use crate::trace::Event;
use crate::value::Value;

phrases! {
    start_sampling()
        = "Each iteration will add a node and play a game out. A node shows the wins of the \
           player who moved into it, over its visits."
        | "Chaque itération ajoutera un nœud et simulera une partie. Un nœud affiche les gains du \
           joueur qui y a mené, sur ses visites.";
    in_iteration(number, phase)
        = "Iteration {number}, {phase}"
        | "Itération {number}, {phase}";
    selects(at, played)
        = "selection: {at}, UCB1 chooses {played}."
        | "sélection\u{a0}: {at}, UCB1 choisit {played}.";
    greatest_score(working)
        = "Its score is the greatest: {working}."
        | "Son score est le plus grand\u{a0}: {working}.";
    first_greatest_score(working)
        = "Its score ties for the greatest, and it comes first: {working}."
        | "Son score est le plus grand, à égalité, et il vient en premier\u{a0}: {working}.";
    selection_stops(at)
        = "selection: it stops {at}."
        | "sélection\u{a0}: elle s’arrête {at}.";
    has_untried_move()
        = "A move there is still untried, and comes before any choice by UCB1."
        | "Il y reste un coup non essayé, qui passe avant tout choix par UCB1.";
    nothing_to_add()
        = "The game is over there, so no node is added."
        | "La partie y est finie\u{a0}: aucun nœud n’est ajouté.";
    expands(node)
        = "expansion: {node} joins the tree."
        | "expansion\u{a0}: {node} entre dans l’arbre.";
    first_untried(played, at)
        = "The first untried move {at} is {played}."
        | "Le premier coup non essayé {at} est {played}.";
    plays_out(result)
        = "playout: {result}."
        | "simulation\u{a0}: {result}.";
    playout_won(player)
        = "{player} wins"
        | "{player} gagne";
    playout_drawn()
        = "it is a draw"
        | "la partie est nulle";
    playout_leaf(value)
        = "it ends at a leaf worth {value}"
        | "elle finit sur une feuille de valeur {value}";
    played_at_random(moves, from)
        = "The playout takes {moves} from {from}, at random, and adds no node."
        | "La simulation a joué {moves} au hasard à partir {from}, sans ajouter de nœud.";
    played_first(moves, from)
        = "The playout takes {moves} from {from}, always the first, and adds no node."
        | "La simulation a joué {moves} à partir {from}, toujours le premier, sans ajouter de \
           nœud.";
    nothing_to_play(at)
        = "The game is already over {at}."
        | "La partie est déjà finie {at}.";
    scaled_between(least, greatest, reward)
        = "On the scale from {least} to {greatest}, that is {reward} for MAX."
        | "Sur l’échelle de {least} à {greatest}, cela fait {reward} pour MAX.";
    backs_up(max, min)
        = "backing up: MAX gains {max}, and MIN {min}."
        | "rétropropagation\u{a0}: MAX reçoit {max}, et MIN {min}.";
    path_gains(node, tally)
        = "Each node on the path gains a visit, and the reward of the player who moved into it: \
           {node} now has {tally}."
        | "Chaque nœud du chemin reçoit une visite, et le gain du joueur qui y a mené\u{a0}: \
           {node} passe à {tally}.";
    most_visited(visits, all)
        = "It is the most visited move: {visits} of {all}."
        | "C’est le coup le plus visité\u{a0}: {visits} sur {all}.";
    first_most_visited(visits, all)
        = "It ties for the most visits, {visits} of {all}, and comes first."
        | "C’est le plus visité, à égalité ({visits} sur {all}), et il vient en premier.";
    mean_reward(player, mean)
        = "{player}’s mean reward there, {mean}, is an estimate and proves nothing."
        | "Le gain moyen de {player} y est de {mean}\u{a0}: c’est une estimation, pas une preuve.";
    root_mean(mean)
        = "MAX’s mean reward is {mean}."
        | "Le gain moyen de MAX est {mean}.";
}

pub(super) fn tell(search: &Sampling, step: u32, names: &mut dyn Names) -> Told {
    let lang = search.lang;
    if step == 0 {
        return Told {
            headline: lang.start(),
            detail: lang.start_sampling(),
            function: DECISION,
            lines: vec![HEADER],
        };
    }
    let (event, call) = search.trace.event(step);
    let mut told = match event {
        Event::Selected if search.is_choosing(step) => choice(search, step, names),
        Event::Selected => end_of_selection(search, step, names),
        Event::Expanded => expansion(search, call, names),
        Event::PlayedOut => playout(search, step, names),
        Event::BackedUp => backing_up(search, step, names),
        _ => return chosen(search, call, names),
    };
    let iteration = search.samples.round_at(step) as u32 + 1;
    told.headline = lang.in_iteration(lang.count(iteration), told.headline);
    told
}

/// A step of the selection where UCB1 chooses a child.
fn choice(search: &Sampling, step: u32, names: &mut dyn Names) -> Told {
    let Sampling {
        trace,
        samples,
        lang,
        ..
    } = *search;
    let (_, node) = trace.event(step);
    let (_, child) = trace.event(step + 1);
    let candidates = search.candidates(step);
    let best = &candidates[trace.move_index(child)];
    let [exploit, explore, score] = best.written(lang);
    let working = format!(
        "{} + {} × √(ln {} / {}) = {exploit} + {explore} = {score}",
        tally_text(best.tally, lang),
        lang.value(search.conventions.exploration),
        samples.tally(node, step).visits,
        best.tally.visits,
    );
    let is_tied = candidates
        .iter()
        .any(|other| !other.is_chosen && other.score() == best.score());
    let detail = if is_tied {
        lang.first_greatest_score(working)
    } else {
        lang.greatest_score(working)
    };
    Told {
        headline: lang.selects(names.mention(node).at(), names.root_move(child)),
        detail,
        function: SELECT,
        lines: vec![BODY],
    }
}

fn end_of_selection(search: &Sampling, step: u32, names: &mut dyn Names) -> Told {
    let Sampling { trace, lang, .. } = *search;
    let (_, call) = trace.event(step);
    let will_expand = trace.event_at(step + 1) == Some(Event::Expanded);
    let detail = if will_expand {
        lang.has_untried_move()
    } else {
        lang.nothing_to_add()
    };
    Told {
        headline: lang.selection_stops(names.mention(call).at()),
        detail,
        function: SELECT,
        lines: vec![RETURN],
    }
}

fn expansion(search: &Sampling, child: NodeIndex, names: &mut dyn Names) -> Told {
    let Sampling { trace, lang, .. } = *search;
    let parent = trace.parent(child).unwrap_or(child);
    let at = names.mention(parent).at();
    Told {
        headline: lang.expands(names.mention(child)),
        detail: lang.first_untried(names.root_move(child), at),
        function: EXPAND,
        lines: vec![BODY],
    }
}

fn playout(search: &Sampling, step: u32, names: &mut dyn Names) -> Told {
    let Sampling {
        samples,
        conventions,
        lang,
        ..
    } = *search;
    let round = search.round(step);
    let moves = samples.playout(round).len() as u32;
    let from = names.mention(round.leaf);
    let mut detail = if moves == 0 {
        lang.nothing_to_play(from.at())
    } else if conventions.playout == Playout::First {
        lang.played_first(lang.moves(moves), from.of())
    } else {
        lang.played_at_random(lang.moves(moves), from.of())
    };

    let result = if let Some([least, greatest]) = conventions.leaf_range {
        let reward = rounded(round.reward, lang);
        let scale = lang.scaled_between(lang.value(least), lang.value(greatest), reward);
        detail = format!("{detail} {scale}");
        lang.playout_leaf(lang.value(round.utility))
    } else {
        match round.utility.cmp(&Value::ZERO) {
            Ordering::Greater => lang.playout_won(Player::Max.title(lang)),
            Ordering::Less => lang.playout_won(Player::Min.title(lang)),
            Ordering::Equal => lang.playout_drawn(),
        }
    };
    Told {
        headline: lang.plays_out(result),
        detail,
        function: PLAY_OUT,
        lines: vec![BODY],
    }
}

fn backing_up(search: &Sampling, step: u32, names: &mut dyn Names) -> Told {
    let lang = search.lang;
    let (_, call) = search.trace.event(step);
    let reward = search.round(step).reward;
    let for_max = rounded(reward, lang);
    let for_min = rounded(own(reward, Player::Min), lang);
    let tally = tally_text(search.samples.tally(call, step), lang);
    Told {
        headline: lang.backs_up(for_max, for_min),
        detail: lang.path_gains(names.mention(call), tally),
        function: BACK_UP,
        lines: vec![BODY],
    }
}

/// The last step, where the most visited move is played.
fn chosen(search: &Sampling, root: NodeIndex, names: &mut dyn Names) -> Told {
    let Sampling {
        trace,
        samples,
        lang,
        ..
    } = *search;
    let step = trace.last_step();
    let told = |headline: String, detail: String| Told {
        headline,
        detail,
        function: DECISION,
        lines: vec![RETURN],
    };
    let Some((best, tally)) = samples.most_visited(root, step) else {
        let mean = mean_for_max(trace, root, step).unwrap_or(Value::ZERO);
        let headline = lang.root_mean(rounded(mean, lang));
        return told(headline, lang.no_move_to_choose());
    };

    let visits = lang.count(tally.visits);
    let all = lang.count(search.conventions.iterations);
    let as_visited = samples
        .children(root, step)
        .filter(|(_, other)| other.visits == tally.visits);
    let reason = if as_visited.count() > 1 {
        lang.first_most_visited(visits, all)
    } else {
        lang.most_visited(visits, all)
    };
    let player = mover(trace, best).title(lang);
    let warning = lang.mean_reward(&player, rounded(tally.mean(), lang));
    let headline = lang.plays(player, names.root_move(best));
    told(headline, format!("{reason} {warning}"))
}
