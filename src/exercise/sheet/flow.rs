//! A handout's blocks, shared out among pages. Lengths are CSS pixels.

use std::mem;

use super::blocks::Block;
use super::pieces::Piece;
use super::problem::Part;
use super::strips::{self, Strip};
use super::trace_table::TraceTable;
use crate::picture::marks::{Anchor, Group, Point, point};
use crate::picture::style::Style;

/// The margin round a page is 12 mm.
const MARGIN: f64 = 45.4;
/// How far the footer stands below the text area.
const FOOTER_DROP: f64 = 12.0;
/// How much of the stretch that it wishes for a figure is sure to get.
#[derive(Clone, Copy)]
struct Stretch {
    /// Figures share a page only if each gets this part. A student needs room for handwriting.
    when_shared: f64,
    /// A key's figure gets this part before the trace under it takes the rest.
    above_trace: f64,
}

/// The usual stretch, and then the one that is used if it saves a page.
fn stretches(part: Part) -> [Stretch; 2] {
    match part {
        Part::Sheet => [0.3, 0.1].map(|when_shared| Stretch {
            when_shared,
            above_trace: 0.0,
        }),
        Part::Key => [0.25, 0.0].map(|above_trace| Stretch {
            when_shared: 0.0,
            above_trace,
        }),
    }
}

/// The strips of a page, from top to bottom.
type Page = Vec<Strip>;

/// What the margins leave of a page.
pub(super) fn text_area(page_size: Point) -> Point {
    page_size - point(MARGIN, MARGIN) * 2.0
}

/// The pages that one student gets, or their key.
pub(crate) struct Handout<'a> {
    pub(super) blocks: Vec<Block<'a>>,
    pages: Vec<Page>,
    /// The name of its variant, which tells its pages from another handout's.
    variant: Option<String>,
    page_size: Point,
}

impl<'a> Handout<'a> {
    pub(super) fn new(
        blocks: Vec<Block<'a>>,
        variant: Option<String>,
        page_size: Point,
        part: Part,
    ) -> Self {
        Self {
            pages: fewest_pages(&blocks, text_area(page_size), part),
            blocks,
            variant,
            page_size,
        }
    }

    pub(super) fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// What stands before each page's number. A handout of one page has no footer.
    pub(super) fn footer(&self) -> Option<String> {
        if self.pages.len() == 1 {
            return None;
        }
        match &self.variant {
            Some(variant) => Some(format!("{variant} · ")),
            None => Some(String::new()),
        }
    }

    /// Whether a page after the first starts with the block that has this index.
    pub(super) fn turns_page_at(&self, block: usize) -> bool {
        let mut top_strips = self.pages[1..].iter().filter_map(|page| page.first());
        top_strips.any(|strip| strip.block == block)
    }

    /// The strips of the block that has this index, each with whether it starts a page.
    pub(super) fn strips_of(&self, block: usize) -> impl Iterator<Item = (&Strip, bool)> {
        let placed = self.pages.iter().flat_map(|page| page.iter().enumerate());
        let own = placed.filter(move |(_, strip)| strip.block == block);
        own.map(|(place, strip)| (strip, place == 0))
    }

    /// The height that its page gives to the figure of the block that has this index.
    pub(super) fn figure_height(&self, block: usize) -> Option<f64> {
        let (figure, _) = self.strips_of(block).find(|(strip, _)| strip.is_figure())?;
        Some(figure.height)
    }

    /// Each page's marks, measured from its top left corner.
    pub fn drawn_pages(&self) -> impl Iterator<Item = Vec<Group>> {
        let numbered = (1..).zip(&self.pages);
        numbered.map(|(number, page)| self.draw_page(number, page))
    }

    fn draw_page(&self, number: usize, page: &Page) -> Vec<Group> {
        let mut groups = Vec::new();
        let mut corner = point(MARGIN, MARGIN);
        for strip in page {
            if let Some(content) = &strip.content {
                groups.push(Group {
                    origin: corner,
                    ..content.clone()
                });
            } else if let Block::Figure(piece) = &self.blocks[strip.block] {
                groups.extend(draw_figure(piece, corner, strip.height));
            }
            corner.y += strip.height;
        }

        if let Some(footer) = self.footer() {
            let text = format!("{footer}{number}/{}", self.pages.len());
            let end = self.page_size - point(MARGIN, MARGIN - FOOTER_DROP);
            groups.push(Group {
                marks: vec![Style::Note.text(end, Anchor::End, &text)],
                ..Group::default()
            });
        }
        groups
    }
}

fn draw_figure(piece: &Piece, corner: Point, height: f64) -> Vec<Group> {
    let figure = piece.figure(height);
    let zoom = figure.zoom();
    let on_page = |group: Group| Group {
        origin: corner + group.origin * zoom,
        scale: group.scale * zoom,
        ..group
    };
    figure.groups_at(&piece.frame()).map(on_page).collect()
}

fn fewest_pages(blocks: &[Block], area: Point, part: Part) -> Vec<Page> {
    let [usual, least] = stretches(part);
    let pages = paginate(blocks, area, usual);
    // Only several figures have enough stretch between them to be worth a second try.
    let figures = pages.iter().flatten().filter(|strip| strip.is_figure());
    if pages.len() > 1 && figures.count() > 1 {
        let closer = paginate(blocks, area, least);
        if closer.len() < pages.len() {
            return closer;
        }
    }
    pages
}

fn paginate(blocks: &[Block], area: Point, stretch: Stretch) -> Vec<Page> {
    let mut pager = Pager {
        full_pages: Vec::new(),
        page: Page::new(),
        height: area.y,
        stretch,
    };
    // Words stay with the drawing that they are about, and so do the blanks under it. Their strips
    // are gathered into one passage, and placed together.
    let mut passage: Vec<Strip> = Vec::new();
    let mut has_seen_heading = false;
    for (index, block) in blocks.iter().enumerate() {
        let ends_passage = match block {
            // The first exercise stays with the title.
            Block::Heading { .. } => mem::replace(&mut has_seen_heading, true),
            Block::Figure(_) => passage.iter().any(Strip::is_figure),
            Block::Trace(_) => true,
            _ => false,
        };
        if ends_passage {
            pager.add_passage(mem::take(&mut passage));
        }
        passage.extend(strips::of(block, index, area.x));
        if let Block::Trace(stage) = block {
            pager.add_trace(TraceTable::new(stage, area.x), index);
        }
    }
    pager.add_passage(passage);
    pager.turn_page();
    pager.full_pages
}

/// Fills pages with strips.
struct Pager {
    full_pages: Vec<Page>,
    /// The page that is being filled.
    page: Page,
    /// The height of a page's text area.
    height: f64,
    stretch: Stretch,
}

impl Pager {
    /// Keeps a passage on one page if it can.
    fn add_passage(&mut self, mut passage: Vec<Strip>) {
        if passage.is_empty() {
            return;
        }
        if self.fit_on_one_page(&[], &passage) {
            self.add_unbroken(passage);
            return;
        }

        // A figure, its caption and the first line under it are never parted.
        let mut figure = passage.split_off(figure_start(&passage));
        let rest = figure.split_off(figure_end(&figure));
        for strip in passage {
            self.add_unbroken(vec![strip]);
        }
        self.add_unbroken(figure);
        if self.fit_on_one_page(&[], &rest) {
            self.add_unbroken(rest);
            return;
        }
        for strip in rest {
            self.add_unbroken(vec![strip]);
        }
    }

    fn add_unbroken(&mut self, strips: Vec<Strip>) {
        if strips.is_empty() {
            return;
        }
        if !self.page.is_empty() && !self.fit_on_one_page(&self.page, &strips) {
            self.turn_page();
        }
        self.page.extend(strips);
    }

    fn fit_on_one_page(&self, earlier: &[Strip], later: &[Strip]) -> bool {
        let strips = || earlier.iter().chain(later);
        let figures = strips().filter(|strip| strip.is_figure()).count();
        let stretch_share = if figures > 1 {
            self.stretch.when_shared
        } else {
            0.0
        };
        let needed_height = |strip: &Strip| strip.height + strip.stretch * stretch_share;
        strips().map(needed_height).sum::<f64>() <= self.height
    }

    fn add_trace(&mut self, mut table: TraceTable, block: usize) {
        self.stretch_last_figure();
        while !table.is_finished() {
            match table.take_strip(block, self.free_height()) {
                Some(strip) => self.page.push(strip),
                None => self.turn_page(),
            }
        }
    }

    fn stretch_last_figure(&mut self) {
        let free_height = self.free_height().max(0.0);
        if let Some(figure) = self.page.last_mut() {
            let gain = free_height.min(figure.stretch * self.stretch.above_trace);
            figure.height += gain;
            figure.stretch -= gain;
        }
    }

    fn turn_page(&mut self) {
        self.stretch_figures();
        self.full_pages.push(mem::take(&mut self.page));
    }

    fn free_height(&self) -> f64 {
        self.height - self.page.iter().map(|strip| strip.height).sum::<f64>()
    }

    /// Shares the page's free height among its figures, which gives them their final heights.
    fn stretch_figures(&mut self) {
        let wished: f64 = self.page.iter().map(|strip| strip.stretch).sum();
        if wished <= 0.0 {
            return;
        }
        let share = (self.free_height() / wished).clamp(0.0, 1.0);
        for strip in &mut self.page {
            strip.height += (strip.stretch * share).floor();
            strip.stretch = 0.0;
        }
    }
}

/// The index at which a passage's figure starts, with its caption. If there is no figure, it is
/// the passage's length.
fn figure_start(passage: &[Strip]) -> usize {
    match passage.iter().find(|strip| strip.is_figure()) {
        Some(figure) => passage.partition_point(|strip| strip.block < figure.block),
        None => passage.len(),
    }
}

/// The index just past a figure and the strip that follows it.
fn figure_end(strips: &[Strip]) -> usize {
    let figure = strips.iter().position(Strip::is_figure);
    figure.map_or(0, |index| strips.len().min(index + 2))
}
