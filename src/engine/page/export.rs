//! The page's downloads.

use serde::Serialize;

use super::refusal::{Texts, in_every_language};
use crate::error::Result;
use crate::game::Tree;
use crate::lang::{Lang, Severity, texts_of};
use crate::notation::native::write;
use crate::notation::{Builder, NodeLabel};
use crate::render::pictures::{latex, svg, tikz};
use crate::render::{self, Format, dot};
use crate::scene::frames::Frame;
use crate::scene::{Scene, Stage};

#[derive(Serialize)]
pub(super) struct Exported {
    file: String,
    /// What the reader should know about it.
    notice: Option<Texts>,
}

impl Exported {
    /// `escaper` knows of any characters that LaTeX could not be given.
    pub fn new(file: String, escaper: &latex::Escaper) -> Self {
        let warnings = |lang| texts_of(&escaper.notices(lang), Severity::Warning).join("\n");
        let has_warnings = !escaper.notices(Lang::default()).is_empty();
        let notice = has_warnings.then(|| in_every_language(warnings));
        Self { file, notice }
    }
}

/// Writes the stage as `svg`, `dot` or `tikz`. Any other format gives a written tree.
pub(super) fn export(stage: &Stage, format: &str) -> Result<Exported> {
    let lang = stage.view.lang;
    let frame = Frame {
        moment: stage.step,
        caption: None,
    };
    let mut escaper = latex::Escaper::default();

    let file = match format.parse() {
        Ok(Format::Svg) => svg::document(&Scene::new(stage, &[]), &frame),
        Ok(Format::Dot) => svg::collect(|out| dot::write(&Scene::new(stage, &[]), &frame, out)),
        Ok(Format::Tikz) => {
            let scene = Scene::new(stage, &[]);
            render::check_page_size(&scene, Format::Tikz)?;
            svg::collect(|out| tikz::write(&scene, &frame, &mut escaper, out))
        }
        _ => {
            let tree = write::plainest(&drawn_tree(stage)?);
            format!("# {}\n{tree}", lang.only_drawn_moves())
        }
    };

    Ok(Exported::new(file, &escaper))
}

/// A game's drawn nodes as a written tree. Where the drawing stops, a node is a leaf with the
/// value that it returned.
fn drawn_tree(stage: &Stage) -> Result<Tree> {
    let mut builder = Builder::default();
    let mut open_nodes = 0;
    stage.walk(&mut |drawn| {
        // A pruned move has no value to write.
        let Some(call) = drawn.node.call() else {
            return Ok(());
        };

        // Only this node's ancestors stay open.
        for _ in drawn.level..open_nodes {
            builder.close();
        }
        open_nodes = drawn.level + 1;

        let mut label = NodeLabel::default();
        if drawn.parent.is_some() {
            label.move_label = drawn.node.move_label.as_deref().map(Into::into);
        }
        if drawn.level == 0 {
            label.player = Some(drawn.node.player);
        }
        if drawn.children.is_none() {
            label.value = Some(stage.trace.label(call).value);
        }
        builder.open_labelled(0, &label).map(drop)
    })?;
    Ok(builder.finish())
}
