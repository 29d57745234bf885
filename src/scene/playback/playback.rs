//! Puts a stage's playback together from its layout, its steps and its nodes.

use std::collections::BTreeMap;

use super::screen::Screen;
use super::stack::Stack;
use super::{nodes, steps};
use crate::notation;
use crate::picture::figure::Figure;
use crate::picture::playback::{CodeLine, Nodes, Playback, Step};
use crate::picture::report::ProgramPanel;
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Stage, View};

/// A view without what the page shows outside its drawing.
pub(crate) fn bare(view: &View) -> View {
    View {
        title: None,
        code: false,
        counts: false,
        has_counts_outside: view.counts_folds(),
        hide_captions: true,
        hide_table: true,
        ..view.clone()
    }
}

pub(crate) fn of<'a>(stage: &'a Stage<'a>, screen: Screen) -> Playback<'a> {
    let (scene, relies_on) = screen.lay_out(stage);
    let mut stack = Stack::default();
    let steps = steps::of(&scene, &mut stack);
    let mut doubts = match stage.search.tree() {
        _ if stage.search.foreign().is_some() => stage.search.log_notices(stage.view.lang),
        Some(tree) => notation::doubts(tree, stage.view.lang),
        None => Vec::new(),
    };
    doubts.extend(stage.search.assumptions(stage.view.lang));

    Playback {
        extent: scene.extent(),
        description: scene.description(),
        relies_on,
        grows_down: scene.nodes[0].metrics.form.is_down(),
        doubts,
        decor: scene.lasting_groups(),
        last_step: stage.trace.last_step(),
        step: stage.step,
        is_abridged: stage.is_partial() && stage.shows_every_step(),
        listing: listing(stage, &steps),
        program: program_panel(stage),
        steps,
        stack_rows: stack.into_rows(),
        nodes: Nodes {
            count: scene.nodes.len(),
            paint: Box::new(move |index| nodes::paint(&scene, &scene.nodes[index])),
        },
    }
}

fn program_panel(stage: &Stage) -> Option<ProgramPanel> {
    let search = stage.search;
    Some(ProgramPanel {
        sources: search.foreign()?.sources().to_vec(),
        report: search.report(stage.view.lang, &mut Narrator::new(stage))?,
    })
}

/// The pseudocode of the functions that run in these steps.
fn listing(stage: &Stage, steps: &[Step]) -> BTreeMap<&'static str, Vec<CodeLine>> {
    let mut listing = BTreeMap::new();
    for function in stage.lesson.listing() {
        let runs = steps
            .iter()
            .any(|step| step.narration.function == function.key);
        if !runs {
            continue;
        }
        let lines = function.lines.into_iter().map(|line| CodeLine {
            role: line.role,
            indent: line.indent,
            text: line.text,
        });
        listing.insert(function.key, lines.collect());
    }
    listing
}
