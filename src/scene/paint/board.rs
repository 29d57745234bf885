//! A board as marks, hanging from the origin.

use crate::game::{Board, Cell, Player};
use crate::lang::printable;
use crate::picture::marks::{Anchor, Area, Mark, Point, Shape, point};
use crate::picture::style::Style;

/// The margin round a board of matches.
const HEAPS_PADDING: f64 = 4.0;

pub(crate) fn cell_size(board: &Board) -> Point {
    if board.is_heaps {
        return point(12.0, 26.0);
    }
    let side: f64 = if board.columns.max(board.rows()) <= 4 {
        22.0
    } else {
        14.0
    };
    let text_width = |cell: &Cell| {
        if let Cell::Text(text) = cell {
            Style::BoardText.width(text) + 6.0
        } else {
            0.0
        }
    };
    point(
        board.cells.iter().map(text_width).fold(side, f64::max),
        side,
    )
}

fn padding(board: &Board) -> f64 {
    if board.is_heaps { HEAPS_PADDING } else { 0.0 }
}

pub(crate) fn area(board: &Board) -> Area {
    let cell = cell_size(board);
    let half_width = cell.x * board.columns as f64 / 2.0 + padding(board);
    Area {
        min: point(-half_width, 0.0),
        max: point(half_width, cell.y * board.rows() as f64),
    }
}

/// Each cell's area, by its number.
pub(crate) fn cell_areas(board: &Board) -> impl Fn(usize) -> Area {
    let (cell, corner) = (
        cell_size(board),
        area(board).min + point(padding(board), 0.0),
    );
    move |index| {
        let min = corner
            + point(
                cell.x * (index % board.columns) as f64,
                cell.y * (index / board.columns) as f64,
            );
        Area {
            min,
            max: min + cell,
        }
    }
}

pub(crate) fn paint(board: &Board, is_skipped: bool) -> Vec<Mark> {
    let (whole, cell_area) = (area(board), cell_areas(board));
    let mut marks = vec![
        if is_skipped {
            Style::Skipped
        } else {
            Style::Board
        }
        .rectangle(whole, 2.0),
    ];
    let marked = board.marked.iter().map(|&index| cell_area(index));
    if board.is_heaps {
        marks.extend(marked.reduce(Area::union).map(|taken| {
            Style::LastMove.rectangle(Area::around(taken.centre(), taken.size().x, 23.0), 2.0)
        }));
    } else {
        let columns = (1..board.columns)
            .map(&cell_area)
            .map(|cell| [cell.min, point(cell.min.x, whole.max.y)]);
        let rows = (1..board.rows())
            .map(|row| cell_area(row * board.columns))
            .map(|cell| [cell.min, point(whole.max.x, cell.min.y)]);
        marks.push(Style::Rule.mark(Shape::Lines(columns.chain(rows).collect())));
        marks.extend(marked.map(|cell| Style::LastMove.rectangle(cell, 0.0)));
    }
    marks.extend(pieces(board, is_skipped));
    marks.retain(|mark| match &mark.shape {
        Shape::Lines(lines) => !lines.is_empty(),
        Shape::Circles { centres, .. } => !centres.is_empty(),
        _ => true,
    });
    marks
}

/// One mark for all the crosses, and so on, which keeps a page of boards small.
fn pieces(board: &Board, is_skipped: bool) -> Vec<Mark> {
    let (cell_area, side) = (cell_areas(board), cell_size(board).y);
    let centres = |wanted: &dyn Fn(usize, &Cell) -> bool| -> Vec<Point> {
        let cells = board
            .cells
            .iter()
            .enumerate()
            .filter(|&(index, cell)| wanted(index, cell));
        cells.map(|(index, _)| cell_area(index).centre()).collect()
    };
    let strokes = |centres: Vec<Point>, halves: &[Point]| {
        Shape::Lines(
            centres
                .into_iter()
                .flat_map(|centre| {
                    halves
                        .iter()
                        .map(move |&half| [centre - half, centre + half])
                })
                .collect(),
        )
    };
    let or_faint = |style: Style, faint: Style| if is_skipped { faint } else { style };
    let arm = side * 0.25;
    let (cross, stick) = ([point(arm, arm), point(arm, -arm)], [point(0.0, 8.0)]);
    let is_ring = |_: usize, cell: &Cell| {
        matches!(
            cell,
            Cell::Nought | Cell::Disc(Player::Min | Player::Chance)
        )
    };
    let is_match = |taken: bool| {
        move |index: usize, cell: &Cell| {
            *cell == Cell::Match && board.marked.contains(&index) == taken
        }
    };
    let mut marks = vec![
        or_faint(Style::PieceMax, Style::PieceFaint)
            .mark(strokes(centres(&|_, cell| *cell == Cell::Cross), &cross)),
        or_faint(Style::PieceMin, Style::PieceFaint).mark(Shape::Circles {
            centres: centres(&is_ring),
            radius: (side * 0.28).round(),
        }),
        or_faint(Style::Disc, Style::DiscFaint).mark(Shape::Circles {
            centres: centres(&|_, cell| *cell == Cell::Disc(Player::Max)),
            radius: (side * 0.37).round(),
        }),
        or_faint(Style::Match, Style::PieceFaint).mark(strokes(centres(&is_match(false)), &stick)),
        Style::MatchTaken.mark(strokes(centres(&is_match(true)), &stick)),
    ];
    let mut is_covered = vec![false; board.cells.len()];
    let tile = |style: Style, faint: Style, area: Area| {
        let inset = (side * 0.24).round();
        or_faint(style, faint).rectangle(
            Area::around(area.centre(), area.size().x - inset, area.size().y - inset),
            2.0,
        )
    };
    for (index, cell) in board.cells.iter().enumerate() {
        let area = cell_area(index);
        match cell {
            Cell::Empty | Cell::Cross | Cell::Nought | Cell::Disc(_) | Cell::Match => {}
            Cell::Text(text) => {
                marks.push(Style::BoardText.text(area.centre(), Anchor::Middle, &printable(text)))
            }
            Cell::Filled => marks.push(tile(Style::Square, Style::DiscFaint, area)),
            Cell::Poison => marks.extend([
                tile(Style::Poison, Style::DiscFaint, area),
                Style::PoisonCross
                    .mark(strokes(vec![area.centre()], &cross.map(|half| half * 0.7))),
            ]),
            Cell::Domino(_) if is_covered[index] => {}
            Cell::Domino(player) => {
                let other_half = other_half(board, index, *player).unwrap_or(index);
                is_covered[other_half] = true;
                let (style, faint) = match player {
                    Player::Max => (Style::Disc, Style::DiscFaint),
                    _ => (Style::Min, Style::Waiting),
                };
                marks.push(tile(style, faint, area.union(cell_area(other_half))));
            }
        }
    }
    marks
}

/// Where the domino that starts in this cell goes on.
fn other_half(board: &Board, index: usize, player: Player) -> Option<usize> {
    let next = match player {
        Player::Max => index + board.columns,
        _ if (index + 1).is_multiple_of(board.columns) => return None,
        _ => index + 1,
    };
    (board.cells.get(next) == Some(&Cell::Domino(player))).then_some(next)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_piece_is_drawn_unlike_the_others_even_when_pruned() {
        let both = [Player::Max, Player::Min];
        let mut cells = vec![
            Cell::Empty,
            Cell::Cross,
            Cell::Nought,
            Cell::Disc(Player::Max),
            Cell::Match,
        ];
        cells.extend(
            [Cell::Text("7".into()), Cell::Filled, Cell::Poison]
                .into_iter()
                .chain(both.map(Cell::Domino)),
        );
        for is_skipped in [false, true] {
            let drawn: Vec<_> = cells
                .iter()
                .map(|cell| paint(&Board::new(2, vec![cell.clone(); 4]), is_skipped))
                .collect();
            for (index, marks) in drawn.iter().enumerate() {
                assert!(!drawn[..index].contains(marks), "{:?}", cells[index]);
            }
        }
    }

    #[test]
    fn two_halves_make_one_domino() {
        for (player, size) in [
            (Player::Max, point(17.0, 39.0)),
            (Player::Min, point(39.0, 17.0)),
        ] {
            let marks = pieces(&Board::new(2, vec![Cell::Domino(player); 4]), false);
            let sizes = marks.iter().filter_map(|mark| match mark.shape {
                Shape::Rectangle { area, .. } => Some(area.size()),
                _ => None,
            });
            assert_eq!(sizes.collect::<Vec<_>>(), [size; 2]);
        }
    }
}
