//! The page's downloads.

use serde::Serialize;

use super::refusal::{Texts, in_every_language};
use crate::error::Result;
use crate::notation::native::write;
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

/// As `svg`, `dot` or `tikz`, or else as a written tree.
pub(super) fn export(stage: &Stage, format: &str) -> Result<Exported> {
    let frame = Frame {
        moment: stage.step,
        caption: None,
    };
    let scene = || Scene::new(stage, &[]);
    let (lang, mut escaper) = (stage.view.lang, latex::Escaper::default());
    let file = match format.parse().ok() {
        Some(Format::Svg) => svg::document(&scene(), &frame),
        Some(Format::Dot) => svg::collect(|out| dot::write(&scene(), &frame, out)),
        Some(Format::Tikz) => {
            let scene = scene();
            render::check_page_size(&scene, Format::Tikz)?;
            svg::collect(|out| tikz::write(&scene, &frame, &mut escaper, out))
        }
        _ => format!(
            "# {}\n{}",
            lang.only_drawn_moves(),
            write::plainest(&drawn_tree(stage)?)
        ),
    };
    let has_notice = !escaper.notices(lang).is_empty();
    Ok(Exported {
        file,
        notice: has_notice.then(|| in_every_language(|lang| escaper.notices(lang).join("\n"))),
    })
}

/// A game's drawn nodes as a written tree. Where the drawing stops, a node is a leaf with the value it returned.
fn drawn_tree(stage: &Stage) -> Result<crate::game::Tree> {
    use crate::notation::{Builder, NodeLabel};
    let mut builder = Builder::default();
    let mut depth = 0;
    stage.walk(&mut |drawn| {
        // A pruned move has no value to write.
        let Some(call) = drawn.node.call() else {
            return Ok(());
        };
        (drawn.level..depth).for_each(|_| builder.close());
        depth = drawn.level + 1;
        let label = NodeLabel {
            move_label: drawn
                .parent
                .and(drawn.node.move_label.as_deref())
                .map(Into::into),
            player: (drawn.level == 0).then_some(drawn.node.player),
            value: drawn
                .children
                .is_none()
                .then(|| stage.trace.label(call).value),
            ..NodeLabel::default()
        };
        builder.open_labelled(0, &label).map(drop)
    })?;
    Ok(builder.finish())
}
