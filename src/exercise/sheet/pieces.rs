//! A tree in as many pieces as it takes for each to be readable in a room. Every node is in one of them.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::picture::marks::{Point, point};
use crate::picture::room::{POINTS_PER_UNIT, Room};
use crate::scene::{Scene, Stage};

/// No printed text is smaller, in CSS pixels.
pub(super) const PRINTED_TEXT: f64 = 8.0 / POINTS_PER_UNIT;

pub(super) struct Piece<'a> {
    pub stage: Stage<'a>,
    /// Which part of the tree it is, unless it is the whole.
    pub caption: Option<String>,
    pub least_height: f64,
    pub wished_height: f64,
    room: Room,
}

impl Piece<'_> {
    pub fn scene(&self, height: f64) -> Scene<'_> {
        Scene::within(
            &self.stage,
            &[],
            Room {
                size: point(self.room.size.x, height),
                ..self.room
            },
        )
    }
}

/// The room for a picture that has a page round it.
pub(super) fn room(size: Point, smallest_text: f64) -> Room {
    Room {
        margin: 3.0,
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
    /// `None` if it does not fit. `focus` holds the places of the moves to its top node.
    fn piece(
        &self,
        focus: &[usize],
        depth: Option<u32>,
        moves: Option<Range<usize>>,
    ) -> Option<Piece<'a>> {
        let (nodes, lang, stage) = (
            self.whole.nodes,
            self.whole.view.lang,
            self.whole.piece(focus, depth, moves.clone()),
        );
        let [least_height, wished_height] = Scene::heights(&stage, self.room)?;
        let top = nodes.along(focus).pop()?;
        let of_top = nodes.mention(&top).of();
        let caption = match moves {
            Some(moves) => lang.some_moves_of(
                moves.start + 1,
                moves.end,
                nodes.children(&top).len(),
                of_top,
            ),
            None if focus.is_empty() => lang.top_of_tree(),
            None => lang.tree_from(of_top),
        };
        Some(Piece {
            stage,
            caption: Some(caption),
            least_height,
            wished_height,
            room: self.room,
        })
    }

    fn pieces_from(&self, focus: &[usize]) -> Result<Vec<Piece<'a>>> {
        if let Some(whole) = self.piece(focus, None, None) {
            return Ok(vec![whole]);
        }
        let mut pieces = match self.top_levels(focus) {
            Some(top) => vec![top],
            None => self.moves_in_batches(focus)?,
        };
        for end in pieces
            .iter()
            .flat_map(|piece| loose_ends(&piece.stage))
            .collect::<Vec<_>>()
        {
            pieces.extend(self.pieces_from(&end)?);
        }
        Ok(pieces)
    }

    /// As few levels as leave subtrees that fit whole, or failing that, as many as fit.
    fn top_levels(&self, focus: &[usize]) -> Option<Piece<'a>> {
        let mut deepest = None;
        for top in (1..).map_while(|depth| self.piece(focus, Some(depth), None)) {
            if loose_ends(&top.stage)
                .iter()
                .all(|end| self.piece(end, None, None).is_some())
            {
                return Some(top);
            }
            deepest = Some(top);
        }
        deepest
    }

    /// For a node with more moves than the room holds.
    fn moves_in_batches(&self, focus: &[usize]) -> Result<Vec<Piece<'a>>> {
        let nodes = self.whole.nodes;
        let top = nodes.along(focus).pop().unwrap_or_else(|| nodes.root());
        let count = if nodes.has_children(&top) {
            nodes.children(&top).len()
        } else {
            0
        };
        let in_batches = |batches: usize| {
            let batch = |index: usize| {
                self.piece(
                    focus,
                    Some(1),
                    Some(count * index / batches..count * (index + 1) / batches),
                )
            };
            (0..batches).map(batch).collect::<Option<Vec<Piece>>>()
        };
        (2..=count)
            .find_map(in_batches)
            .ok_or_else(|| Error::node_does_not_fit(crate::lang::brief(&top.name)))
    }
}

/// The nodes where a piece stops and the tree goes on, each as the places of the moves to it.
fn loose_ends(piece: &Stage) -> Vec<Vec<usize>> {
    let (mut ends, mut places) = (Vec::new(), piece.focus().to_vec());
    piece.for_each(&mut |drawn| {
        if drawn.level > 0 {
            places.truncate(piece.focus().len() + drawn.level - 1);
            places.push(drawn.node.place);
        }
        ends.extend(drawn.is_folded.then(|| places.clone()));
    });
    ends
}
