//! What an exam's sheet and key say. Its two files lay that out, as PDF pages and as LaTeX.

pub(crate) mod latex;
pub(crate) mod pages;

use strum::{IntoStaticStr, VariantArray};

use crate::error::Result;
use crate::game::Player;
use crate::lang::printable;
use crate::render::table::csv_number;
use crate::scene::narrate::Narrator;
use crate::scene::node::{Kind, Node};
use crate::scene::{Purpose, Scene, Stage, View};
use crate::search::{Order, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Sheet,
    Key,
}

pub(crate) struct Variant {
    /// As its files are numbered: `01`.
    pub number: String,
    pub search: Search,
}

/// One variant's sheet or key, before it is laid out.
pub(crate) struct Handout<'a> {
    pub part: Part,
    pub title: String,
    pub variant: String,
    /// A sheet's instructions, or a key's result.
    pub text: String,
    /// The lines that a student fills in, above and below the tree.
    pub name_line: String,
    pub answer_lines: Vec<String>,
    pub scene: &'a Scene<'a>,
}

impl Variant {
    pub fn with_handout<T>(&self, part: Part, view: &View, lay_out: impl FnOnce(&Handout) -> Result<T>) -> Result<T> {
        let lang = view.lang;
        let (figure, purpose) = match part {
            Part::Sheet => (view.for_answers(), Purpose::Answers),
            Part::Key => (view.for_exercise(), Purpose::Exercise),
        };
        let figure = View { title: None, ..figure };
        let stage = super::stage(&self.search, &figure, purpose)?;
        let default_title = stage.lesson.exam(false).title;
        let title = view.title.as_deref().map_or(default_title, |title| printable(title).into_owned());
        let has_move = self.search.best_move().is_some();
        lay_out(&Handout {
            part,
            title: if part == Part::Key { lang.key_title(title) } else { title },
            variant: lang.variant(&self.number),
            text: if part == Part::Key { result(&stage) } else { instructions(&stage) },
            name_line: lang.name_line(),
            answer_lines: std::iter::once(lang.value_line()).chain(has_move.then(|| lang.move_line())).collect(),
            scene: &Scene::new(&stage, &[]),
        })
    }

    /// Its row of `keys.csv`.
    pub fn key_row(&self, view: &View) -> Result<Vec<String>> {
        let view = view.for_exercise();
        let stage = super::stage(&self.search, &view, Purpose::Exercise)?;
        let (stats, pruned) = (stage.trace.stats(), pruned_leaves(&stage));
        let best_move = printable(&self.search.best_move().unwrap_or_default()).into_owned();
        let value = csv_number(&view.lang.value(self.search.value()));
        Ok(vec![
            self.number.clone(),
            value,
            best_move,
            pruned.join(" "),
            stats.leaves.to_string(),
            stats.cutoffs.to_string(),
            best_child(&stage).map(|child| child.name).unwrap_or_default(),
        ])
    }
}

/// The same in every language, so that scripts can rely on it.
pub(crate) const KEY_COLUMNS: [&str; 7] =
    ["variant", "value", "best_move", "pruned_leaves", "leaves_read", "cuts", "best_child"];

fn best_child(stage: &Stage) -> Option<Node> {
    stage.trace.best_child(stage.trace.root()).map(|call| Narrator::new(stage).node(call))
}

fn pruned_leaves(stage: &Stage) -> Vec<String> {
    let mut names = Vec::new();
    stage.for_each(&mut |drawn| {
        names.extend((drawn.node.kind != Kind::Inner && drawn.node.call().is_none()).then(|| drawn.node.name.clone()))
    });
    names
}

fn result(stage: &Stage) -> String {
    let (lang, search, stats) = (stage.view.lang, stage.search, stage.trace.stats());
    let best = best_child(stage).map(|child| Narrator::new(stage).move_text(&child));
    let mut parts =
        vec![lang.result_value(lang.value(search.value())), lang.result_move(best.unwrap_or_else(|| lang.no_move()))];
    parts.extend([lang.leaves_read(stats.leaves), lang.cuts(stats.cutoffs)]);
    let pruned = pruned_leaves(stage);
    parts.extend((!pruned.is_empty()).then(|| lang.pruned_leaves(pruned.join(", "))));
    parts.join(" · ")
}

/// States every convention that the answer depends on.
pub(crate) fn instructions(stage: &Stage) -> String {
    let (lang, options) = (stage.view.lang, stage.search.options);
    // A sorted drawing is already in the order to search it.
    let direction = if options.order == Order::Reverse { lang.right_to_left() } else { lang.left_to_right() };
    let has_chance = stage.trace.has_chance
        || stage.search.tree().is_some_and(|tree| tree.nodes.iter().any(|node| node.player == Player::Chance));
    let exam = stage.lesson.exam(has_chance);
    let sentences = [
        Some(lang.do_search(exam.algorithm, direction)),
        Some(if stage.view.shapes == crate::scene::Shapes::Triangles {
            lang.shapes_triangles()
        } else {
            lang.shapes_squares()
        }),
        options.depth.map(|depth| lang.do_stop_at(depth)),
        (!exam.rules.is_empty()).then(|| exam.rules.join(" ")),
        Some(lang.do_write_values()),
        stage.shows_window(Player::Max).then(|| lang.do_write_window()),
        stage.search.can_cut().then(|| lang.do_mark_cuts()),
        stage.search.best_move().map(|_| lang.do_choose()),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl Paper {
    /// Upright, in the figures' units.
    fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (793.7, 1122.5),
            Self::Letter => (816.0, 1056.0),
        }
    }
}

/// Whether a tree this wide needs the page turned on its side.
fn needs_landscape(scene: &Scene) -> bool {
    scene.width > 1000.0 && scene.width > 1.6 * scene.height
}
