//! The numbers beside a Monte Carlo tree: UCB1 at a selection, and otherwise how the root's moves stand.

use super::Sampling;
use super::score::{rounded, tally_text, term};
use super::story::Candidate;
use crate::lang::phrases;
use crate::search::lessons::lesson::{Names, Row, Table};
use crate::trace::Tally;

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
    column_mean()
        = "mean"
        | "moyenne";
    column_share()
        = "visits"
        | "visites";
}

pub(super) fn scores(search: &Sampling, step: u32, names: &mut dyn Names) -> Table {
    let Sampling {
        trace,
        samples,
        lang,
        ..
    } = *search;
    let row = |Candidate {
                   call,
                   tally,
                   exploit,
                   explore,
                   is_chosen,
               }| {
        let mut cells = vec![names.move_name(call), tally_text(tally, lang)];
        cells.extend([exploit, explore, exploit + explore].map(|number| term(number, lang)));
        Row {
            cells,
            step: trace.call(call).returned_at,
            is_current: is_chosen,
        }
    };
    let parent_visits = samples.tally(trace.event(step).1, step).visits;
    Table {
        title: lang.title_scores(lang.value(search.conventions.exploration), parent_visits),
        columns: [
            lang.column_best_move().as_str(),
            "w/n",
            "",
            "C√(ln N/n)",
            "UCB1",
        ]
        .map(str::to_owned)
        .into(),
        rows: search.candidates(step).into_iter().map(row).collect(),
    }
}

/// The same in a sentence.
pub(super) fn scores_in_words(search: &Sampling, step: u32, names: &mut dyn Names) -> String {
    let spell = |row: &Row| {
        format!(
            "{} → {} + {} = {}",
            row.cells[0], row.cells[2], row.cells[3], row.cells[4]
        )
    };
    let scores: Vec<String> = scores(search, step, names).rows.iter().map(spell).collect();
    search
        .lang
        .all_scores(scores.join(search.lang.pick(["; ", "\u{a0}; "])))
}

pub(super) fn root_moves(search: &Sampling, step: u32, names: &mut dyn Names) -> Table {
    let (
        &Sampling {
            trace,
            samples,
            lang,
            ..
        },
        root,
    ) = (search, search.trace.root());
    let (best, all) = (
        samples.most_visited(root, step),
        samples.tally(root, step).visits,
    );
    let row = |child @ (call, tally): (_, Tally)| {
        let share = lang.typed_number(&format!(
            "{:.0}%",
            100.0 * f64::from(tally.visits) / f64::from(all)
        ));
        let cells = vec![
            names.move_name(call),
            tally_text(tally, lang),
            rounded(tally.mean(), lang),
            share,
        ];
        Row {
            cells,
            step: trace.call(call).returned_at,
            is_current: step == trace.last_step() && Some(child) == best,
        }
    };
    Table {
        title: lang.title_root_moves(trace.player(root).title(lang)),
        columns: vec![
            lang.column_best_move(),
            "w/n".to_owned(),
            lang.column_mean(),
            lang.column_share(),
        ],
        rows: samples.children(root, step).map(row).collect(),
    }
}
