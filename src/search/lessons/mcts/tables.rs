//! The numbers beside a Monte Carlo tree: UCB1 at a selection, and otherwise the root's moves.

use super::Sampling;
use super::score::{rounded, tally_text};

use crate::lang::phrases;
use crate::search::lessons::lesson::{Names, Row, Table};

phrases! {
    title_scores(c, visits)
        = "UCB1, with C = {c} and N = {visits}"
        | "UCB1, avec C = {c} et N = {visits}";
    title_root_moves(player)
        = "{player}’s moves at the root"
        | "Coups de {player} à la racine";
    all_scores(scores)
        = " Each move’s UCB1: {scores}."
        | " UCB1 de chaque coup\u{a0}: {scores}.";
    between_scores()
        = "; "
        | "\u{a0}; ";
    column_wins_of(player)
        = "{player}’s wins"
        | "gains de {player}";
    column_visits()
        = "visits"
        | "visites";
}

/// The UCB1 of each child that a selection chooses among, term by term.
pub(super) fn scores(search: &Sampling, step: u32, names: &mut dyn Names) -> Table {
    let Sampling {
        trace,
        samples,
        lang,
        ..
    } = *search;
    let mut rows = Vec::new();
    for candidate in search.candidates(step) {
        let [exploit, explore, score] = candidate.written(lang);
        rows.push(Row {
            cells: vec![
                names.move_name(candidate.call),
                tally_text(candidate.tally, lang),
                exploit,
                explore,
                score,
            ],
            step: trace.call(candidate.call).returned_at,
            is_current: candidate.is_chosen,
        });
    }
    let (_, parent) = trace.event(step);
    let parent_visits = samples.tally(parent, step).visits;
    Table {
        has_long_cells: false,
        title: lang.title_scores(lang.value(search.conventions.exploration), parent_visits),
        columns: vec![
            lang.column_best_move(),
            lang.column_wins_of(trace.player(parent).title(lang)),
            "w/n".to_owned(),
            "C√(ln N/n)".to_owned(),
            "UCB1".to_owned(),
        ],
        rows,
    }
}

/// The scores of a selection in a sentence, for where there is no room for their table.
pub(super) fn scores_in_words(search: &Sampling, step: u32, names: &mut dyn Names) -> String {
    let lang = search.lang;
    let mut sums = Vec::new();
    for candidate in search.candidates(step) {
        let name = names.move_name(candidate.call);
        let [exploit, explore, score] = candidate.written(lang);
        sums.push(format!("{name} → {exploit} + {explore} = {score}"));
    }
    lang.all_scores(sums.join(&lang.between_scores()))
}

/// How the root's moves stand at a step.
pub(super) fn root_moves(search: &Sampling, step: u32, names: &mut dyn Names) -> Table {
    let Sampling {
        trace,
        samples,
        lang,
        ..
    } = *search;
    let root = trace.root();
    let player = trace.player(root).title(lang);
    let most_visited = samples.most_visited(root, step).map(|(call, _)| call);
    let is_over = step == trace.last_step();

    let mut rows = Vec::new();
    for (call, tally) in samples.children(root, step) {
        rows.push(Row {
            cells: vec![
                names.move_name(call),
                tally_text(tally, lang),
                rounded(tally.mean(), lang),
                lang.count(tally.visits),
            ],
            step: trace.call(call).returned_at,
            is_current: is_over && Some(call) == most_visited,
        });
    }
    Table {
        has_long_cells: false,
        title: lang.title_root_moves(&player),
        columns: vec![
            lang.column_best_move(),
            lang.column_wins_of(player),
            "w/n".to_owned(),
            lang.column_visits(),
        ],
        rows,
    }
}
