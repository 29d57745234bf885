//! How the built-in games write their positions and their squares.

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

/// A position as it is written when this player is to move.
pub(super) fn with_turn(player: Player, position: &str) -> String {
    if player == Player::Min {
        format!("{MIN_TO_MOVE}{position}")
    } else {
        position.to_owned()
    }
}

/// The items of a list such as `4,4,2`.
pub(super) fn split_list(position: &str) -> Vec<&str> {
    let is_separator = |character: char| character.is_whitespace() || ",;".contains(character);
    let items = position.split(is_separator);
    items.filter(|item| !item.is_empty()).collect()
}

/// Numbers as a list such as `4,4,2`.
pub(super) fn join_list(numbers: &[impl ToString]) -> String {
    let items: Vec<String> = numbers.iter().map(ToString::to_string).collect();
    items.join(",")
}

/// The moves of a written game, without the spaces and commas that may stand between them.
pub(super) fn run_together(moves: &str) -> String {
    let is_separator = |character: char| character.is_whitespace() || character == ',';
    moves.replace(is_separator, "")
}

/// A square's name, such as `c2`. Its row and its column are counted from 0.
pub(super) fn square_name(row: u8, column: u8) -> String {
    format!("{}{}", column_letter(column), row + 1)
}

pub(super) fn column_letter(column: u8) -> char {
    char::from(b'a' + column)
}

/// The rows and the columns of a size such as `3x4`. `None` if the position is not written so.
pub(super) fn rectangle(position: &str, longest_side: u8) -> Result<Option<(u8, u8)>> {
    let position = position.trim();
    if !position.contains(|character: char| character.is_ascii_digit()) {
        return Ok(None);
    }
    let Some((rows, columns)) = position.split_once(['x', 'X', '×']) else {
        return Ok(None);
    };
    let side = |text: &str| match text.trim().parse() {
        Ok(side) if (1..=longest_side).contains(&side) => Ok(side),
        _ => Err(Error::board_size(brief(position), longest_side)),
    };
    Ok(Some((side(rows)?, side(columns)?)))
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
