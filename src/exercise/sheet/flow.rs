//! A handout's blocks, shared out among pages.

use super::blocks::Block;
use super::exam::Part;
use super::strips::{self, Strip};
use super::trace_table::TraceTable;
use crate::picture::marks::{Anchor, Group, Point, point};
use crate::picture::style::Style;

/// 12 mm.
pub(super) const MARGIN: f64 = 45.4;

pub(crate) struct Handout<'a> {
    pub(super) blocks: Vec<Block<'a>>,
    pub(super) pages: Vec<Vec<Strip>>,
    /// What tells its pages from another handout's.
    pub(super) footer: Option<String>,
    size: Point,
    part: Part,
}

/// What the margins leave of a page.
pub(super) fn text_area(size: Point) -> Point {
    size - point(MARGIN, MARGIN) * 2.0
}

impl<'a> Handout<'a> {
    pub(super) fn new(
        blocks: Vec<Block<'a>>,
        footer: Option<String>,
        size: Point,
        part: Part,
    ) -> Self {
        let mut handout = Self {
            blocks: Vec::new(),
            pages: vec![Vec::new()],
            footer,
            size,
            part,
        };
        let (width, mut together) = (text_area(size).x, Vec::new());
        for (index, block) in blocks.iter().enumerate() {
            together.extend(strips::of(block, index, width));
            // Words stay with the tree that they are about.
            let is_followed_up = matches!(blocks.get(index + 1), Some(Block::Blanks(_)));
            match block {
                Block::Figure(_) | Block::Blanks(_) if !is_followed_up => {
                    handout.add(std::mem::take(&mut together))
                }
                Block::Trace(stage) => handout.add_trace(TraceTable::new(stage, width), index),
                _ => {}
            }
        }
        handout.stretch_figures();
        Self { blocks, ..handout }
    }

    fn page(&self) -> &[Strip] {
        self.pages.last().map_or(&[], Vec::as_slice)
    }

    fn free_height(&self) -> f64 {
        text_area(self.size).y - self.page().iter().map(|strip| strip.height).sum::<f64>()
    }

    /// Trees that a student works on are not squeezed just to share a page.
    fn go_on_one_page(&self, earlier: &[Strip], later: &[Strip]) -> bool {
        let strips = || earlier.iter().chain(later);
        let is_shared = self.part == Part::Sheet
            && strips().filter(|strip| strip.content.is_none()).count() > 1;
        let needed =
            |strip: &Strip| strip.height + if is_shared { strip.stretch * 0.3 } else { 0.0 };
        strips().map(needed).sum::<f64>() <= text_area(self.size).y
    }

    /// Keeps these on one page, if the page would not be left with just the title.
    fn add(&mut self, together: Vec<Strip>) {
        let has_begun =
            self.pages.len() > 1 || self.page().iter().any(|strip| strip.content.is_none());
        if has_begun
            && !self.go_on_one_page(self.page(), &together)
            && self.go_on_one_page(&[], &together)
        {
            self.turn_page();
        }
        // A figure, its caption and the lines to fill in under it are never parted.
        let tail = together
            .iter()
            .find(|strip| strip.content.is_none())
            .map_or(usize::MAX, |figure| figure.block);
        let (words, figure): (Vec<Strip>, Vec<Strip>) =
            together.into_iter().partition(|strip| strip.block < tail);
        for strips in words.into_iter().map(|strip| vec![strip]).chain([figure]) {
            if !self.page().is_empty() && !self.go_on_one_page(self.page(), &strips) {
                self.turn_page();
            }
            self.put(strips);
        }
    }

    fn put(&mut self, strips: impl IntoIterator<Item = Strip>) {
        if let Some(page) = self.pages.last_mut() {
            page.extend(strips);
        }
    }

    fn add_trace(&mut self, mut table: TraceTable, block: usize) {
        self.stretch_figures();
        while !table.is_finished() {
            match table.take(self.free_height()) {
                Some((content, height)) => self.put([Strip::new(block, content, height)]),
                None => self.turn_page(),
            }
        }
    }

    fn turn_page(&mut self) {
        self.stretch_figures();
        self.pages.push(Vec::new());
    }

    /// Gives this page's figures their final heights.
    fn stretch_figures(&mut self) {
        let (free, wished) = (
            self.free_height(),
            self.page().iter().map(|strip| strip.stretch).sum::<f64>(),
        );
        let share = if wished > 0.0 {
            (free / wished).clamp(0.0, 1.0)
        } else {
            0.0
        };
        for strip in self.pages.last_mut().into_iter().flatten() {
            strip.height += (std::mem::take(&mut strip.stretch) * share).floor();
        }
    }

    /// Each page's marks, in CSS pixels from its corner.
    pub fn drawn_pages(&self) -> impl Iterator<Item = Vec<Group>> {
        self.pages.iter().enumerate().map(|(number, page)| {
            let (mut groups, mut corner) = (Vec::new(), point(MARGIN, MARGIN));
            for strip in page {
                groups.extend(strip.content.iter().map(|content| Group {
                    origin: corner,
                    ..content.clone()
                }));
                if let (None, Block::Figure(piece)) = (&strip.content, &self.blocks[strip.block]) {
                    let scene = piece.scene(strip.height);
                    let placed = |group: Group| Group {
                        origin: corner + group.origin * scene.zoom,
                        scale: group.scale * scene.zoom,
                        ..group
                    };
                    groups.extend(scene.groups(piece.stage.step, None).map(placed));
                }
                corner.y += strip.height;
            }
            groups.extend((self.pages.len() > 1).then(|| self.page_number(number + 1)));
            groups
        })
    }

    fn page_number(&self, number: usize) -> Group {
        let footer = self
            .footer
            .iter()
            .map(|footer| format!("{footer} · "))
            .collect::<String>();
        let at = self.size - point(MARGIN, MARGIN - 12.0);
        let text = Style::Note.text(
            at,
            Anchor::End,
            &format!("{footer}{number}/{}", self.pages.len()),
        );
        Group {
            marks: vec![text],
            ..Group::default()
        }
    }
}
