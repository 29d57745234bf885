//! What stands in the cells of a board: crosses, discs, matches, dominoes and the rest.

use super::grid::Grid;
use crate::game::{Board, Cell, Player};
use crate::lang::printable;
use crate::picture::marks::{Anchor, Area, Mark, Point, Shape, point};
use crate::picture::style::Style;

// These four are shares of a cell's height.
const CROSS_ARM: f64 = 0.25;
const RING_RADIUS: f64 = 0.28;
const DISC_RADIUS: f64 = 0.43;
const TILE_INSET: f64 = 0.24;

const TILE_CORNER_RADIUS: f64 = 2.0;
/// The cross on a poisoned square is this much of a player's cross.
const POISON_CROSS_SCALE: f64 = 0.7;
/// From the middle of a match to its end.
const HALF_MATCH: Point = point(0.0, 8.0);

pub(super) struct Pieces<'a> {
    pub board: &'a Board,
    pub grid: Grid,
    /// Whether the search skipped this position, so that its pieces are faint.
    pub is_skipped: bool,
}

impl Pieces<'_> {
    pub fn paint(&self) -> Vec<Mark> {
        let mut marks = self.shared_marks();
        self.paint_single_cells(&mut marks);
        marks
    }

    /// One mark for all the crosses, one for all the rings, and so on, which keeps a page of boards
    /// small. A mark is empty if the board has no such piece.
    fn shared_marks(&self) -> Vec<Mark> {
        let mut crosses = Vec::new();
        let mut rings = Vec::new();
        let mut dark_discs = Vec::new();
        let mut light_discs = Vec::new();
        let mut matches = Vec::new();
        let mut taken_matches = Vec::new();
        for (index, cell) in self.board.cells.iter().enumerate() {
            let centres = match cell {
                Cell::Cross => &mut crosses,
                Cell::Nought => &mut rings,
                Cell::Disc(Player::Max) => &mut dark_discs,
                Cell::Disc(_) => &mut light_discs,
                Cell::Match if self.board.marked.contains(&index) => &mut taken_matches,
                Cell::Match => &mut matches,
                _ => continue,
            };
            centres.push(self.grid.cell(index).centre());
        }

        let crosses = strokes(&crosses, &self.cross_arms());
        let rings = self.circles(rings, RING_RADIUS);
        let dark = self.circles(dark_discs, DISC_RADIUS);
        let light = self.circles(light_discs, DISC_RADIUS);
        let matches = strokes(&matches, &[HALF_MATCH]);
        vec![
            self.style(Style::PieceMax, Style::PieceFaint).mark(crosses),
            self.style(Style::PieceMin, Style::PieceFaint).mark(rings),
            self.style(Style::DiscDark, Style::DiscFaint).mark(dark),
            self.style(Style::DiscLight, Style::DiscLightFaint)
                .mark(light),
            self.style(Style::Match, Style::PieceFaint).mark(matches),
            Style::MatchTaken.mark(strokes(&taken_matches, &[HALF_MATCH])),
        ]
    }

    /// Paints the texts, squares and dominoes, which need a mark each.
    fn paint_single_cells(&self, marks: &mut Vec<Mark>) {
        let mut is_second_half = vec![false; self.board.cells.len()];
        for (index, cell) in self.board.cells.iter().enumerate() {
            if is_second_half[index] {
                continue;
            }
            let area = self.grid.cell(index);
            match cell {
                Cell::Empty | Cell::Cross | Cell::Nought | Cell::Disc(_) | Cell::Match => {}
                Cell::Text(text) => {
                    let text = printable(text);
                    marks.push(Style::BoardText.text(area.centre(), Anchor::Middle, &text));
                }
                Cell::Filled => marks.push(self.tile(Style::Square, Style::DiscFaint, area)),
                Cell::Poison => {
                    let arms = self.cross_arms().map(|arm| arm * POISON_CROSS_SCALE);
                    marks.push(self.tile(Style::Poison, Style::DiscFaint, area));
                    marks.push(Style::PoisonCross.mark(strokes(&[area.centre()], &arms)));
                }
                Cell::Domino(player) => {
                    let second = second_half(self.board, index, *player).unwrap_or(index);
                    is_second_half[second] = true;
                    marks.push(self.domino(*player, area.union(self.grid.cell(second))));
                }
            }
        }
    }

    fn style(&self, usual: Style, faint: Style) -> Style {
        if self.is_skipped { faint } else { usual }
    }

    /// From the centre of a cross to one end of each of its strokes.
    fn cross_arms(&self) -> [Point; 2] {
        let arm = self.grid.cell_size.y * CROSS_ARM;
        [point(arm, arm), point(arm, -arm)]
    }

    fn circles(&self, centres: Vec<Point>, share_of_cell: f64) -> Shape {
        let radius = (self.grid.cell_size.y * share_of_cell).round();
        Shape::Circles { centres, radius }
    }

    fn domino(&self, player: Player, cells: Area) -> Mark {
        match player {
            Player::Max => self.tile(Style::Disc, Style::DiscFaint, cells),
            _ => self.tile(Style::Min, Style::Waiting, cells),
        }
    }

    /// A rectangle that nearly fills one or two cells.
    fn tile(&self, usual: Style, faint: Style, cells: Area) -> Mark {
        let inset = (self.grid.cell_size.y * TILE_INSET).round();
        let size = cells.size();
        let area = Area::around(cells.centre(), size.x - inset, size.y - inset);
        self.style(usual, faint).rectangle(area, TILE_CORNER_RADIUS)
    }
}

/// Lines through each centre, one for each arm, which reach as far on both sides.
fn strokes(centres: &[Point], arms: &[Point]) -> Shape {
    let mut lines = Vec::with_capacity(centres.len() * arms.len());
    for &centre in centres {
        for &arm in arms {
            lines.push([centre - arm, centre + arm]);
        }
    }
    Shape::Lines(lines)
}

/// The other cell of the domino that starts in this one. MAX's stand upright, and MIN's lie flat.
fn second_half(board: &Board, index: usize, player: Player) -> Option<usize> {
    let is_upright = player == Player::Max;
    let is_last_in_row = (index + 1).is_multiple_of(board.columns);
    if !is_upright && is_last_in_row {
        return None;
    }
    let next = if is_upright {
        index + board.columns
    } else {
        index + 1
    };
    (board.cells.get(next) == Some(&Cell::Domino(player))).then_some(next)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tile_sizes(board: &Board) -> Vec<Point> {
        let pieces = Pieces {
            board,
            grid: Grid::of(board),
            is_skipped: false,
        };
        let mut sizes = Vec::new();
        for mark in pieces.paint() {
            if let Shape::Rectangle { area, .. } = mark.shape {
                sizes.push(area.size());
            }
        }
        sizes
    }

    #[test]
    fn two_halves_make_one_domino() {
        let full_of = |player| Board::new(2, vec![Cell::Domino(player); 4]);
        assert_eq!(tile_sizes(&full_of(Player::Max)), [point(17.0, 39.0); 2]);
        assert_eq!(tile_sizes(&full_of(Player::Min)), [point(39.0, 17.0); 2]);
    }
}
