//! What several games share: how positions and squares are written, and sets of squares.

use super::Player;
use crate::error::{Error, Result, errors};
use crate::lang::brief;

const MIN_TO_MOVE: &str = "min:";

/// Who moves first, and the rest of a position that may start with `min:`.
pub(super) fn split_turn(position: &str) -> (Player, &str) {
    let position = position.trim_start();
    match position.split_at_checked(MIN_TO_MOVE.len()) {
        Some((mark, rest)) if mark.eq_ignore_ascii_case(MIN_TO_MOVE) => (Player::Min, rest),
        _ => (Player::Max, position),
    }
}

/// What a position starts with where this player moves.
pub(super) fn turn_mark(player: Player) -> &'static str {
    if player == Player::Min {
        MIN_TO_MOVE
    } else {
        ""
    }
}

/// `c2`, for a row and a column from 0.
pub(super) fn square_name(row: u8, column: u8) -> String {
    format!("{}{}", char::from(b'a' + column), row + 1)
}

/// The rows and the columns of `3x4`. `None` if the position is not written so.
pub(super) fn rectangle(position: &str, longest_side: u8) -> Result<Option<(u8, u8)>> {
    let position = position.trim();
    let sides = position.split_once(['x', 'X', '×']);
    let (Some((rows, columns)), true) = (sides, position.contains(|c: char| c.is_ascii_digit()))
    else {
        return Ok(None);
    };
    let side = |text: &str| match text.trim().parse() {
        Ok(side) if (1..=longest_side).contains(&side) => Ok(side),
        _ => Err(Error::board_size(brief(position), longest_side)),
    };
    Ok(Some((side(rows)?, side(columns)?)))
}

/// The numbers of the bits that are set, from the lowest.
pub(super) fn squares(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

errors! {
    Input:
    board_size(position, most)
        = "`{position}` is not a board of 1 to {most} rows by 1 to {most} columns"
        | "`{position}` n’est pas un plateau de 1 à {most} lignes sur 1 à {most} colonnes",
        hint
        = "write rows by columns, as in 3x4"
        | "écrivez les lignes puis les colonnes, comme 3x4";
}
