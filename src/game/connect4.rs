//! Connect Four on 7 columns and 6 rows. The first player is MAX.

use super::board::Coordinates;
use super::builtin::{Arguments, Builtin, Click, GameInfo, Placing, Scoring};
use super::spelling::run_together;
use super::squares::contains;
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, phrases, wording};
use crate::value::Value;

const COLUMNS: u8 = 7;
const ROWS: u8 = 6;
const LINE_LENGTH: u8 = 4;
/// A set of cells gives each column this many bits, from the bottom up. The spare one stops a line
/// from running on into the next column.
const STRIDE: u8 = ROWS + 1;
const BOTTOM_ROW: u64 = 0b1_0000001_0000001_0000001_0000001_0000001_0000001;
const FIRST_COLUMN: u64 = (1 << ROWS) - 1;
const ALL_CELLS: u64 = BOTTOM_ROW * FIRST_COLUMN;
/// How many bits it is to the next cell of a line: up, right, and along the two diagonals.
const DIRECTIONS: [u8; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];
const WIN: i32 = 1000;

phrases! {
    connect4_goal()
        = "Four in a line wins."
        | "Aligner quatre jetons fait gagner.";
    connect4_move(column)
        = "column {column}"
        | "la colonne {column}";
}

pub(crate) struct ConnectFour {
    start: Rack,
    /// The columns that were played to reach the start.
    played: String,
    scoring: Scoring,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Rack {
    max_discs: u64,
    min_discs: u64,
    /// The cell that was filled last.
    last: Option<u8>,
    /// How many moves were played since the root.
    moves_played: u8,
}

/// The first cell of each line of four that runs this way inside `cells`.
fn lines(cells: u64, direction: u8) -> u64 {
    let pairs = cells & (cells >> direction);
    pairs & (pairs >> (2 * direction))
}

fn has_four(discs: u64) -> bool {
    let has_line = |&direction: &u8| lines(discs, direction) != 0;
    DIRECTIONS.iter().any(has_line)
}

/// Counts each of a player's discs once for every line of four through it that is not blocked.
fn prospects(own: u64, others: u64) -> i32 {
    let unblocked = ALL_CELLS & !others;
    let mut count = 0;
    for direction in DIRECTIONS {
        let first_cells = lines(unblocked, direction);
        for place in 0..LINE_LENGTH {
            let cells = first_cells << (place * direction);
            count += (cells & own).count_ones();
        }
    }
    count as i32
}

impl Rack {
    fn filled(self) -> u64 {
        self.max_discs | self.min_discs
    }

    fn player(self) -> Player {
        Player::Max.after(self.filled().count_ones() as u16)
    }

    /// Gives `None` if the column is full.
    fn play(mut self, column: u8) -> Option<Self> {
        let bottom = column * STRIDE;
        let height = (self.filled() >> bottom).trailing_ones() as u8;
        if height >= ROWS {
            return None;
        }
        let cell = bottom + height;
        if self.player() == Player::Max {
            self.max_discs |= 1 << cell;
        } else {
            self.min_discs |= 1 << cell;
        }
        self.last = Some(cell);
        self.moves_played += 1;
        Some(self)
    }

    fn winner(self) -> Option<Player> {
        if has_four(self.max_discs) {
            Some(Player::Max)
        } else if has_four(self.min_discs) {
            Some(Player::Min)
        } else {
            None
        }
    }

    /// MAX's prospects, then MIN's.
    fn prospects(self) -> [i32; 2] {
        [
            prospects(self.max_discs, self.min_discs),
            prospects(self.min_discs, self.max_discs),
        ]
    }

    fn cell(self, cell: u8) -> Cell {
        if contains(self.max_discs, cell) {
            Cell::Disc(Player::Max)
        } else if contains(self.min_discs, cell) {
            Cell::Disc(Player::Min)
        } else {
            Cell::Empty
        }
    }

    /// The rack after a game that is written as its columns, from 1.
    fn replay(played: &str) -> Result<Self> {
        let mut rack = Self::default();
        for (number, digit) in (1..).zip(played.chars()) {
            if !('1'..='7').contains(&digit) {
                return Err(Error::connect4_column(number, digit));
            }
            if rack.winner().is_some() {
                return Err(Error::connect4_played_on(number));
            }
            let next = rack.play(digit as u8 - b'1');
            rack = next.ok_or_else(|| Error::connect4_full(number, digit))?;
        }
        Ok(rack)
    }
}

fn column_name(column: u8) -> String {
    (column + 1).to_string()
}

impl Game for ConnectFour {
    type State = Rack;
    type Move = u8;

    fn initial_state(&self) -> Rack {
        self.start
    }

    fn player(&self, rack: &Rack) -> Player {
        rack.player()
    }

    fn successors(&self, rack: &Rack) -> Vec<(u8, Rack)> {
        let mut successors = Vec::with_capacity(COLUMNS.into());
        for column in 0..COLUMNS {
            if let Some(next) = rack.play(column) {
                successors.push((column, next));
            }
        }
        successors
    }

    fn is_terminal(&self, rack: &Rack) -> bool {
        rack.filled() == ALL_CELLS || rack.winner().is_some()
    }

    fn utility(&self, rack: &Rack) -> Value {
        match rack.winner() {
            Some(winner) => self.scoring.win(winner, WIN, rack.moves_played.into()),
            None => Value::ZERO,
        }
    }

    fn estimate(&self, rack: &Rack) -> Option<Value> {
        let [for_max, for_min] = rack.prospects();
        Some(Value::from(for_max - for_min))
    }

    fn estimate_terms(&self, rack: &Rack) -> Option<(Value, Value)> {
        let [for_max, for_min] = rack.prospects();
        Some((for_max.into(), for_min.into()))
    }

    /// The key needs no count of the moves, since the discs give it.
    fn key(&self, rack: &Rack) -> Option<u128> {
        Some((u128::from(rack.max_discs) << u64::BITS) | u128::from(rack.min_discs))
    }

    fn move_label(&self, _: &Rack, &column: &u8) -> Option<String> {
        Some(column_name(column))
    }

    fn board(&self, rack: &Rack) -> Option<Board> {
        let mut cells = Vec::new();
        let mut last_move = None;
        for row in (0..ROWS).rev() {
            for column in 0..COLUMNS {
                let cell = column * STRIDE + row;
                if rack.last == Some(cell) {
                    last_move = Some(cells.len());
                }
                cells.push(rack.cell(cell));
            }
        }
        let board = Board::new(COLUMNS.into(), cells).marking(last_move);
        Some(board.with_coordinates(Coordinates::Columns))
    }
}

impl Placing for ConnectFour {
    const ROWS: usize = ROWS as usize;
    const COLUMNS: usize = COLUMNS as usize;

    fn state_with(own: u64, other: u64) -> Rack {
        let mut rack = Rack {
            max_discs: discs_in(own),
            min_discs: discs_in(other),
            ..Rack::default()
        };
        // The number of discs says who moves.
        if rack.player() == Player::Min {
            std::mem::swap(&mut rack.max_discs, &mut rack.min_discs);
        }
        rack
    }
}

/// Turns cells that are numbered row by row from the top left into a rack's bits.
fn discs_in(mut cells: u64) -> u64 {
    let mut discs = 0;
    while cells != 0 {
        let cell = cells.trailing_zeros() as u8;
        let row = ROWS - 1 - cell / COLUMNS;
        discs |= 1 << (cell % COLUMNS * STRIDE + row);
        cells &= cells - 1;
    }
    discs
}

impl Builtin for ConnectFour {
    const INFO: GameInfo = GameInfo {
        name: "connect4",
        title: wording! {
            "Connect Four"
            | "Puissance 4"
        },
        players: [
            wording! {
                "the dark discs"
                | "les jetons foncés"
            },
            wording! {
                "the light discs"
                | "les jetons clairs"
            },
        ],
        win: WIN,
        estimate: wording! {
            "MAX’s discs less MIN’s, each counted once for every unblocked line of four through it"
            | "le nombre de jetons de MAX moins celui de MIN, chacun comptant une fois par ligne \
               de quatre non bloquée qui y passe"
        },
        position: "columns played (4453)",
        opening: &[("depth", "2")],
        parameters: &[],
        tell_move: |label, lang| lang.connect4_move(label),
    };

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self> {
        let played = run_together(arguments.position.as_deref().unwrap_or_default());
        let mut start = Rack::replay(&played)?;
        start.moves_played = 0;
        Ok(Self {
            start,
            played,
            scoring,
        })
    }

    fn scores(&self, lang: Lang) -> String {
        self.scoring.explain(&Self::INFO, lang)
    }

    fn goal(&self, lang: Lang) -> String {
        lang.connect4_goal()
    }

    /// A click anywhere in a column plays it.
    fn clicks(&self) -> Vec<Click> {
        let mut clicks = Vec::new();
        for (column, _) in self.successors(&self.start) {
            let cells = (0..ROWS).map(|row| usize::from(row * COLUMNS + column));
            clicks.push(Click {
                cells: cells.collect(),
                label: column_name(column),
                position: self.played.clone() + &column_name(column),
            });
        }
        clicks
    }
}

errors! {
    Input:
    connect4_column(number, digit)
        = "move {number} is `{digit}`, which is not a column"
        | "le coup {number} est `{digit}`, qui n’est pas une colonne",
        hint
        = "list the columns played, from 1 to 7, as in 4453"
        | "listez les colonnes jouées, de 1 à 7, comme 4453";
    connect4_full(number, column)
        = "move {number} plays in column {column}, which is full"
        | "le coup {number} joue dans la colonne {column}, qui est pleine",
        hint
        = "a column holds 6 discs"
        | "une colonne contient 6 jetons";
    connect4_played_on(number)
        = "move {number} comes after the game was won"
        | "le coup {number} vient après la fin de la partie",
        hint
        = "stop the position at the winning move"
        | "arrêtez la position au coup gagnant";
}
