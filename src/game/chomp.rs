//! Chomp. A move eats a square and all those right of and below it. Whoever is left with a1, the poison, has lost.

use super::builtin::{Arguments, Builtin, Click, GameInfo, Scoring};
use super::squares::{rectangle, split_turn, square_name, turn_mark};
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, brief, translate};
use crate::value::Value;

const LONGEST_SIDE: u8 = 12;
const WIN: i32 = 1000;

/// The length of each row, from the top. None is longer than the one above.
type Rows = [u8; LONGEST_SIDE as usize];

pub(crate) struct Chomp {
    start: Rows,
    first: Player,
    scoring: Scoring,
}

#[derive(Clone, Copy)]
pub(crate) struct Bar {
    rows: Rows,
    before_last_bite: Rows,
    moves_played: u8,
}

#[derive(Clone, Copy)]
pub(crate) struct Bite {
    row: u8,
    column: u8,
}

fn height(rows: &Rows) -> u8 {
    rows.iter().filter(|&&length| length > 0).count() as u8
}

impl Bar {
    fn after(self, bite: Bite) -> Self {
        let mut rows = self.rows;
        for length in &mut rows[bite.row.into()..] {
            *length = bite.column.min(*length);
        }
        Self {
            rows,
            before_last_bite: self.rows,
            moves_played: self.moves_played + 1,
        }
    }

    /// Whether the player to move wins, for the shapes whose result is known.
    fn is_known_win(self) -> Option<bool> {
        let (rows, width, height) = (self.rows, self.rows[0], height(&self.rows));
        let second_column = rows.iter().filter(|&&length| length > 1).count() as u8;
        if rows[1] <= 1 {
            Some(width != height)
        } else if height == 2 {
            Some(width != rows[1] + 1)
        } else if width == 2 {
            Some(height != second_column + 1)
        } else {
            // Eating b2 leaves equal arms; and in a rectangle, the first player can steal any strategy.
            (width == height || rows[usize::from(height) - 1] == width).then_some(true)
        }
    }
}

impl Game for Chomp {
    type State = Bar;
    type Move = Bite;

    fn initial_state(&self) -> Bar {
        Bar {
            rows: self.start,
            before_last_bite: self.start,
            moves_played: 0,
        }
    }

    fn player(&self, bar: &Bar) -> Player {
        [self.first, self.first.opponent()][usize::from(bar.moves_played % 2)]
    }

    fn successors(&self, bar: &Bar) -> Vec<(Bite, Bar)> {
        let squares = (0..)
            .zip(bar.rows)
            .flat_map(|(row, length)| (0..length).map(move |column| Bite { row, column }));
        squares
            .skip(1)
            .map(|bite| (bite, bar.after(bite)))
            .collect()
    }

    fn is_terminal(&self, bar: &Bar) -> bool {
        bar.rows[..2] == [1, 0]
    }

    fn utility(&self, bar: &Bar) -> Value {
        self.scoring
            .win(self.player(bar).opponent(), WIN, bar.moves_played.into())
    }

    /// +1 or −1 where the shape is known to favour MAX or MIN, else 0.
    fn estimate(&self, bar: &Bar) -> Option<Value> {
        let own = bar
            .is_known_win()
            .map_or(0, |wins| if wins { 1 } else { -1 });
        Some(self.player(bar).signed(own.into()))
    }

    fn key(&self, bar: &Bar) -> Option<u128> {
        let moves = self.scoring.moves_in_key(bar.moves_played.into());
        Some(
            bar.rows
                .into_iter()
                .fold(moves, |key, length| key << 4 | u128::from(length)),
        )
    }

    fn move_label(&self, _: &Bar, bite: &Bite) -> Option<String> {
        Some(square_name(bite.row, bite.column))
    }

    fn board(&self, bar: &Bar) -> Option<Board> {
        let width = self.start[0];
        let squares = || {
            (0..height(&self.start).into())
                .flat_map(|row| (0..width).map(move |column| (row, column)))
        };
        let cells = squares().map(|(row, column): (usize, u8)| match (row, column) {
            (0, 0) => Cell::Poison,
            _ if column < bar.rows[row] => Cell::Filled,
            _ => Cell::Empty,
        });
        let was_just_eaten = |(row, column): (usize, u8)| {
            (bar.rows[row]..bar.before_last_bite[row]).contains(&column)
        };
        let eaten = squares()
            .enumerate()
            .filter(|&(_, square)| was_just_eaten(square))
            .map(|(cell, _)| cell);
        Some(Board::new(width.into(), cells).marking(eaten))
    }
}

impl Builtin for Chomp {
    const INFO: GameInfo = GameInfo {
        name: "chomp",
        title: ["Chomp", "Chomp"],
        players: [
            ["the first player", "le premier joueur"],
            ["the second player", "le second joueur"],
        ],
        win: WIN,
        position: "rows by columns (3x4) or row lengths (4,4,2)",
        opening: &[("position", "2x3")],
        parameters: &[],
        tell_move: |label, _| label.to_owned(),
    };

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self> {
        let (first, position) = split_turn(arguments.position.as_deref().unwrap_or("3x4"));
        let mut start = Rows::default();
        match rectangle(position, LONGEST_SIDE)? {
            Some((rows, columns)) => start[..rows.into()].fill(columns),
            None => start = read_lengths(position)?,
        }
        Ok(Self {
            start,
            first,
            scoring,
        })
    }

    fn goal(&self, lang: Lang) -> String {
        translate!(
            lang,
            "A move eats a square and all those right of and below it. Whoever has only the poison left loses."
                | "Un coup mange un carré et tous ceux à sa droite et en dessous. Qui n’a plus que le poison perd."
        )
    }

    fn clicks(&self) -> Vec<Click> {
        let click = |(bite, bar): (Bite, Bar)| {
            let lengths: Vec<String> = bar.rows[..height(&bar.rows).into()]
                .iter()
                .map(u8::to_string)
                .collect();
            Click {
                cells: vec![usize::from(bite.row * self.start[0] + bite.column)],
                label: square_name(bite.row, bite.column),
                position: turn_mark(self.player(&bar)).to_owned() + &lengths.join(","),
            }
        };
        self.successors(&self.initial_state())
            .into_iter()
            .map(click)
            .collect()
    }
}

fn read_lengths(position: &str) -> Result<Rows> {
    let words = position.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let mut rows = Rows::default();
    if !(1..=rows.len()).contains(&words.len()) {
        return Err(Error::chomp_row_count(words.len(), LONGEST_SIDE));
    }
    for (row, word) in words.into_iter().enumerate() {
        let length = word.parse().ok().filter(|&length| length <= LONGEST_SIDE);
        rows[row] =
            length.ok_or_else(|| Error::chomp_row_length(row + 1, brief(word), LONGEST_SIDE))?;
        if row > 0 && rows[row] > rows[row - 1] {
            return Err(Error::chomp_overhang(row + 1));
        }
    }
    if rows[0] == 0 {
        Err(Error::chomp_poison_eaten())
    } else {
        Ok(rows)
    }
}

errors! {
    Input:
    chomp_row_count(count, most)
        = "the position has {count} rows"
        | "la position a {count} lignes",
        hint
        = "give 1 to {most} row lengths, as in 4,4,2, or a size such as 3x4"
        | "donnez de 1 à {most} longueurs de lignes, comme 4,4,2, ou une taille comme 3x4";
    chomp_row_length(row, text, most)
        = "row {row} is `{text}`, not a whole number from 0 to {most}"
        | "la ligne {row} vaut `{text}`, et non un entier de 0 à {most}",
        hint
        = "give row lengths, as in 4,4,2, or a size such as 3x4"
        | "donnez les longueurs des lignes, comme 4,4,2, ou une taille comme 3x4";
    chomp_overhang(row)
        = "impossible position: row {row} is longer than the one above it"
        | "position impossible : la ligne {row} est plus longue que celle du dessus",
        hint
        = "list the rows from the top, where the poison is"
        | "listez les lignes à partir du haut, où est le poison";
    chomp_poison_eaten()
        = "the first row is empty, so the poison is gone"
        | "la première ligne est vide : le poison a disparu",
        hint
        = "the game ends at position 1"
        | "la partie se termine à la position 1";
}
