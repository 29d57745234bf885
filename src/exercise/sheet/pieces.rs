//! A tree in as many pieces as it takes for each to be readable in a room. Every node is in one of
//! them.
//!
//! A piece's *focus* is the places of the moves from the root to its top node.

use std::ops::Range;

use super::still::Still;
use crate::error::{Error, Result};
use crate::lang::brief;
use crate::picture::figure::Figure;
use crate::picture::marks::Point;
use crate::picture::room::{POINTS_PER_UNIT, Room};
use crate::scene::frames::Frame;
use crate::scene::stage::node::Node;
use crate::scene::{Scene, Stage};

/// No printed text is smaller than 8 points. This is that size in CSS pixels.
pub(super) const PRINTED_TEXT: f64 = 8.0 / POINTS_PER_UNIT;
/// A picture needs little margin of its own, since it has a page round it.
const PICTURE_MARGIN: f64 = 3.0;

pub(super) struct Piece<'a> {
    content: Content<'a>,
    /// Which part of the tree it is, unless it is the whole.
    pub caption: Option<String>,
    pub least_height: f64,
    pub wished_height: f64,
    room: Room,
}

enum Content<'a> {
    Tree(Box<Stage<'a>>),
    Still(&'a Still),
}

impl<'a> Piece<'a> {
    /// A still cannot be split, so it is its own only piece.
    pub fn of_still(still: &'a Still, room: Room) -> Result<Self> {
        let heights = still.heights(room);
        let [least_height, wished_height] = heights.ok_or_else(Error::drawing_does_not_fit)?;
        Ok(Self {
            content: Content::Still(still),
            caption: None,
            least_height,
            wished_height,
            room,
        })
    }

    pub fn stage(&self) -> Option<&Stage<'a>> {
        match &self.content {
            Content::Tree(stage) => Some(stage),
            Content::Still(_) => None,
        }
    }

    pub fn figure(&self, height: f64) -> Box<dyn Figure + '_> {
        let mut room = self.room;
        room.size.y = height;
        match &self.content {
            Content::Tree(stage) => Box::new(Scene::within(stage, &[], room)),
            Content::Still(still) => Box::new(still.within(room)),
        }
    }

    /// The one frame of its figure that is drawn.
    pub fn frame(&self) -> Frame {
        Frame::without_caption(self.stage().map_or(0, |stage| stage.step))
    }
}

/// The room for a picture that has a page round it.
pub(super) fn room(size: Point, smallest_text: f64) -> Room {
    Room {
        margin: PICTURE_MARGIN,
        ..Room::window(size.x, size.y, smallest_text)
    }
}

pub(super) fn split<'a>(stage: &Stage<'a>, room: Room) -> Result<Vec<Piece<'a>>> {
    let mut pieces = Splitter { whole: stage, room }.pieces_from(&[])?;
    if let [only] = &mut pieces[..] {
        only.caption = None;
    }
    Ok(pieces)
}

struct Splitter<'s, 'a> {
    whole: &'s Stage<'a>,
    room: Room,
}

impl<'a> Splitter<'_, 'a> {
    /// The pieces of the subtree at `focus`, from the top down.
    fn pieces_from(&self, focus: &[usize]) -> Result<Vec<Piece<'a>>> {
        if let Some(subtree) = self.whole_subtree(focus) {
            return Ok(vec![subtree]);
        }
        let mut pieces = match self.top_levels(focus) {
            Some(top) => vec![top],
            None => self.moves_in_batches(focus)?,
        };
        let ends: Vec<Vec<usize>> = pieces.iter().flat_map(loose_ends).collect();
        for end in ends {
            pieces.extend(self.pieces_from(&end)?);
        }
        let batches = self.subtrees_in_batches(focus, pieces.len());
        let is_shorter = |batches: &Vec<Piece>| total_height(batches) < total_height(&pieces);
        Ok(batches.filter(is_shorter).unwrap_or(pieces))
    }

    /// Shares a node's moves among fewer than `to_beat` pieces, each move with its whole subtree.
    fn subtrees_in_batches(&self, focus: &[usize], to_beat: usize) -> Option<Vec<Piece<'a>>> {
        let moves = self.move_count(&self.top(focus));
        let mut counts = 2..to_beat.min(moves + 1);
        counts.find_map(|batches| self.even_batches(focus, None, moves, batches))
    }

    fn top(&self, focus: &[usize]) -> Node {
        let nodes = self.whole.nodes;
        nodes.along(focus).pop().unwrap_or_else(|| nodes.root())
    }

    fn move_count(&self, node: &Node) -> usize {
        let nodes = self.whole.nodes;
        if nodes.has_children(node) {
            nodes.children(node).len()
        } else {
            0
        }
    }

    fn whole_subtree(&self, focus: &[usize]) -> Option<Piece<'a>> {
        self.piece(focus, None, None)
    }

    /// The fewest top levels below which every subtree fits whole, or failing that, as many levels
    /// as fit.
    fn top_levels(&self, focus: &[usize]) -> Option<Piece<'a>> {
        let mut tops = Vec::new();
        for top in (1..).map_while(|depth| self.piece(focus, Some(depth), None)) {
            // A piece is set closer than the whole tree, so it may hold all of the levels.
            if loose_ends(&top).is_empty() {
                return Some(top);
            }
            tops.push(top);
        }
        // If the subtrees below one level do not fit, neither do the larger ones above it. Trying
        // the deepest first spares a tall tree from being laid out again for every level.
        let mut chosen = tops.pop()?;
        if !self.leaves_whole_subtrees(&chosen) {
            return Some(chosen);
        }
        while let Some(shallower) = tops.pop_if(|top| self.leaves_whole_subtrees(top)) {
            chosen = shallower;
        }
        Some(chosen)
    }

    /// Whether every subtree that goes on below a piece fits a room of its own.
    fn leaves_whole_subtrees(&self, top: &Piece) -> bool {
        let ends = loose_ends(top);
        ends.iter().all(|end| self.whole_subtree(end).is_some())
    }

    /// Splits a node that has more moves than the room holds, into as few batches as will fit.
    fn moves_in_batches(&self, focus: &[usize]) -> Result<Vec<Piece<'a>>> {
        let top = self.top(focus);
        let moves = self.move_count(&top);
        (2..=moves)
            .find_map(|batches| self.even_batches(focus, Some(1), moves, batches))
            .ok_or_else(|| Error::node_does_not_fit(brief(&top.name)))
    }

    /// A node's moves, shared evenly among this many pieces. It is `None` if one does not fit.
    fn even_batches(
        &self,
        focus: &[usize],
        depth: Option<u32>,
        moves: usize,
        batches: usize,
    ) -> Option<Vec<Piece<'a>>> {
        let mut pieces = Vec::new();
        for batch in 0..batches {
            let start = moves * batch / batches;
            let end = moves * (batch + 1) / batches;
            pieces.push(self.piece(focus, depth, Some(start..end))?);
        }
        Some(pieces)
    }

    /// The subtree at `focus`, limited to `depth` levels and to some `moves` of its top node if
    /// those are given. It is `None` if it does not fit.
    fn piece(
        &self,
        focus: &[usize],
        depth: Option<u32>,
        moves: Option<Range<usize>>,
    ) -> Option<Piece<'a>> {
        let stage = self.whole.piece(focus, depth, moves.clone());
        let [least_height, wished_height] = Scene::heights(&stage, self.room)?;
        Some(Piece {
            content: Content::Tree(Box::new(stage)),
            caption: Some(self.caption(focus, moves)?),
            least_height,
            wished_height,
            room: self.room,
        })
    }

    fn caption(&self, focus: &[usize], moves: Option<Range<usize>>) -> Option<String> {
        let nodes = self.whole.nodes;
        let lang = self.whole.view.lang;
        let top = nodes.along(focus).pop()?;
        let of_top = nodes.mention(&top).of();
        Some(match moves {
            Some(moves) => {
                let all = nodes.children(&top).len();
                if moves.len() == 1 {
                    lang.one_move_of(moves.end, all, of_top)
                } else {
                    lang.some_moves_of(moves.start + 1, moves.end, all, of_top)
                }
            }
            None if focus.is_empty() => lang.top_of_tree(),
            None => lang.tree_from(of_top),
        })
    }
}

fn total_height(pieces: &[Piece]) -> f64 {
    pieces.iter().map(|piece| piece.least_height).sum()
}

/// The nodes where a piece stops and the tree goes on, each as the places of the moves to it.
fn loose_ends(piece: &Piece) -> Vec<Vec<usize>> {
    let Some(stage) = piece.stage() else {
        return Vec::new();
    };
    let focus = stage.focus();
    let mut places = focus.to_vec();
    let mut ends = Vec::new();
    stage.for_each(&mut |drawn| {
        if drawn.level > 0 {
            places.truncate(focus.len() + drawn.level - 1);
            places.push(drawn.node.place);
        }
        if drawn.is_folded {
            ends.push(places.clone());
        }
    });
    ends
}
