//! Chomp. A move eats a square and all those right of and below it. Whoever is left with a1, the
//! poison, has lost.

use super::board::Coordinates;
use super::builtin::{Arguments, Builtin, Click, GameInfo, Scoring};
use super::spelling::{join_list, rectangle, split_list, split_turn, square_name, with_turn};
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, brief, phrases, wording};
use crate::value::Value;

const LONGEST_SIDE: u8 = 12;
/// A row's length takes this many bits of a position's key.
const KEY_BITS_PER_ROW: u32 = 4;
const WIN: i32 = 1000;

phrases! {
    chomp_goal()
        = "A move eats a square and all those right of and below it. Whoever has only the poison \
           left loses."
        | "Un coup mange un carré et tous ceux à sa droite et en dessous. Qui n’a plus que le \
           poison perd.";
}

/// The length of each row, from the top. None is longer than the one above.
type Rows = [u8; LONGEST_SIDE as usize];

pub(crate) struct Chomp {
    start: Rows,
    first: Player,
    scoring: Scoring,
}

/// What is left of the bar of chocolate.
#[derive(Clone, Copy)]
pub(crate) struct Bar {
    rows: Rows,
    moves_played: u8,
}

#[derive(Clone, Copy)]
pub(crate) struct Bite {
    row: u8,
    column: u8,
}

/// How many squares are left in a column, which is counted from 0.
fn column_height(rows: &Rows, column: u8) -> u8 {
    rows.iter().filter(|&&length| length > column).count() as u8
}

fn height(rows: &Rows) -> u8 {
    column_height(rows, 0)
}

impl Bar {
    fn after(self, bite: Bite) -> Self {
        let mut rows = self.rows;
        for length in &mut rows[bite.row.into()..] {
            *length = bite.column.min(*length);
        }
        Self {
            rows,
            moves_played: self.moves_played + 1,
        }
    }

    /// Whether the player to move wins, for the shapes whose result is known.
    fn is_known_win(self) -> Option<bool> {
        let width = self.rows[0];
        let height = height(&self.rows);
        let second_row = self.rows[1];

        // An L is lost if its arms are equal, since the opponent then mirrors every move.
        if second_row <= 1 {
            return Some(width != height);
        }
        // Two rows, or two columns, are lost if the first is one square longer than the second.
        if height == 2 {
            return Some(width != second_row + 1);
        }
        if width == 2 {
            return Some(height != column_height(&self.rows, 1) + 1);
        }
        // With equal arms, eating b2 leaves a lost L. In a rectangle, the player to move can steal
        // any strategy that the opponent has.
        let is_rectangle = self.rows[usize::from(height) - 1] == width;
        if width == height || is_rectangle {
            return Some(true);
        }
        None
    }
}

impl Game for Chomp {
    type State = Bar;
    type Move = Bite;

    fn initial_state(&self) -> Bar {
        Bar {
            rows: self.start,
            moves_played: 0,
        }
    }

    fn player(&self, bar: &Bar) -> Player {
        self.first.after(bar.moves_played.into())
    }

    fn successors(&self, bar: &Bar) -> Vec<(Bite, Bar)> {
        let mut successors = Vec::new();
        for (row, length) in (0..).zip(bar.rows) {
            // Nobody eats the poison, which starts the first row.
            let first_column = if row == 0 { 1 } else { 0 };
            for column in first_column..length {
                let bite = Bite { row, column };
                successors.push((bite, bar.after(bite)));
            }
        }
        successors
    }

    fn is_terminal(&self, bar: &Bar) -> bool {
        bar.rows[0] == 1 && bar.rows[1] == 0
    }

    fn utility(&self, bar: &Bar) -> Value {
        let winner = self.player(bar).opponent();
        self.scoring.win(winner, WIN, bar.moves_played.into())
    }

    /// +1 or −1 where the shape is known to favour MAX or MIN, else 0.
    fn estimate(&self, bar: &Bar) -> Option<Value> {
        let for_mover = match bar.is_known_win() {
            Some(true) => 1,
            Some(false) => -1,
            None => 0,
        };
        Some(self.player(bar).signed(for_mover.into()))
    }

    fn key(&self, bar: &Bar) -> Option<u128> {
        let mut key = self.scoring.moves_in_key(bar.moves_played.into());
        for length in bar.rows {
            key = (key << KEY_BITS_PER_ROW) | u128::from(length);
        }
        Some(key)
    }

    fn move_label(&self, _: &Bar, bite: &Bite) -> Option<String> {
        Some(square_name(bite.row, bite.column))
    }

    /// The picture shows only what is left, so that equal positions look equal.
    fn board(&self, bar: &Bar) -> Option<Board> {
        let width = self.start[0];
        let mut cells = Vec::new();
        for &length in &bar.rows[..height(&self.start).into()] {
            for column in 0..width {
                let is_left = column < length;
                cells.push(if is_left { Cell::Filled } else { Cell::Empty });
            }
        }
        cells[0] = Cell::Poison;
        Some(Board::new(width.into(), cells).with_coordinates(Coordinates::Squares))
    }
}

impl Builtin for Chomp {
    const STARTS_ANYWHERE: bool = true;
    const INFO: GameInfo = GameInfo {
        name: "chomp",
        title: wording! {
            "Chomp"
            | "Chomp"
        },
        players: [
            wording! {
                "the first player"
                | "le premier joueur"
            },
            wording! {
                "the second player"
                | "le second joueur"
            },
        ],
        win: WIN,
        estimate: wording! {
            "1 if the shape is known to favour MAX, −1 if MIN, and otherwise 0"
            | "1 si la forme est connue pour favoriser MAX, −1 si c’est MIN, et 0 sinon"
        },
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

    fn shared_position(&self, bar: &Bar) -> Option<String> {
        Some(join_list(&bar.rows[..height(&bar.rows).into()]))
    }

    fn scores(&self, lang: Lang) -> String {
        self.scoring.explain(&Self::INFO, lang)
    }

    fn goal(&self, lang: Lang) -> String {
        lang.chomp_goal()
    }

    fn clicks(&self) -> Vec<Click> {
        let width = self.start[0];
        let mut clicks = Vec::new();
        for (bite, bar) in self.successors(&self.initial_state()) {
            let lengths = &bar.rows[..height(&bar.rows).into()];
            clicks.push(Click {
                cells: vec![usize::from(bite.row * width + bite.column)],
                label: square_name(bite.row, bite.column),
                position: with_turn(self.player(&bar), &join_list(lengths)),
            });
        }
        clicks
    }
}

fn read_lengths(position: &str) -> Result<Rows> {
    let words = split_list(position);
    let mut rows = Rows::default();
    if !(1..=rows.len()).contains(&words.len()) {
        return Err(Error::chomp_row_count(words.len(), LONGEST_SIDE));
    }
    for (row, word) in words.into_iter().enumerate() {
        rows[row] = match word.parse() {
            Ok(length) if length <= LONGEST_SIDE => length,
            _ => return Err(Error::chomp_row_length(row + 1, brief(word), LONGEST_SIDE)),
        };
        if row > 0 && rows[row] > rows[row - 1] {
            return Err(Error::chomp_overhang(row + 1));
        }
    }
    if rows[0] == 0 {
        return Err(Error::chomp_poison_eaten());
    }
    Ok(rows)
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
