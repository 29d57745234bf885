//! Connect Four on 7 columns and 6 rows. The first player is MAX.

use super::builtin::{Arguments, Builtin, Click, GameInfo, Scoring};
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, translate};
use crate::value::Value;

const COLUMNS: u8 = 7;
const ROWS: u8 = 6;
/// A column takes 7 bits, from the bottom up. The spare one stops lines from wrapping.
const STRIDE: u8 = ROWS + 1;
const ALL_CELLS: u64 = 0x40810204081 * 0b11_1111;
const DIRECTIONS: [u8; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];
const WIN: i32 = 1000;

pub(crate) struct ConnectFour {
    start: Rack,
    played: String,
    scoring: Scoring,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Rack {
    /// MAX's, then MIN's.
    discs: [u64; 2],
    last: Option<u8>,
    /// Since the root.
    moves_played: u8,
}

/// The first cell of each line of four that runs this way inside `cells`.
fn lines(cells: u64, direction: u8) -> u64 {
    let pairs = cells & cells >> direction;
    pairs & pairs >> (2 * direction)
}

impl Rack {
    fn filled(self) -> u64 {
        self.discs[0] | self.discs[1]
    }

    fn turn(self) -> usize {
        self.filled().count_ones() as usize % 2
    }

    fn play(mut self, column: u8) -> Option<Self> {
        let height = (self.filled() >> (column * STRIDE)).trailing_ones() as u8;
        let cell = (height < ROWS).then_some(column * STRIDE + height)?;
        self.discs[self.turn()] |= 1 << cell;
        Some(Self {
            last: Some(cell),
            moves_played: self.moves_played + 1,
            ..self
        })
    }

    fn winner(self) -> Option<Player> {
        let has_four = |discs: u64| {
            DIRECTIONS
                .iter()
                .any(|&direction| lines(discs, direction) != 0)
        };
        let winner = self.discs.into_iter().position(has_four)?;
        Some([Player::Max, Player::Min][winner])
    }

    /// This player's discs, counted once for each line of four through them that the other has not blocked.
    fn prospects(self, player: usize) -> i32 {
        let unblocked = ALL_CELLS & !self.discs[1 - player];
        let along = |direction: u8| -> u32 {
            let open = lines(unblocked, direction);
            (0..4)
                .map(|place| (open << (place * direction) & self.discs[player]).count_ones())
                .sum()
        };
        DIRECTIONS.into_iter().map(along).sum::<u32>() as i32
    }
}

impl Game for ConnectFour {
    type State = Rack;
    type Move = u8;

    fn initial_state(&self) -> Rack {
        self.start
    }

    fn player(&self, rack: &Rack) -> Player {
        [Player::Max, Player::Min][rack.turn()]
    }

    fn successors(&self, rack: &Rack) -> Vec<(u8, Rack)> {
        (0..COLUMNS)
            .filter_map(|column| Some((column, rack.play(column)?)))
            .collect()
    }

    fn is_terminal(&self, rack: &Rack) -> bool {
        rack.filled() == ALL_CELLS || rack.winner().is_some()
    }

    fn utility(&self, rack: &Rack) -> Value {
        rack.winner().map_or(Value::ZERO, |winner| {
            self.scoring.win(winner, WIN, rack.moves_played.into())
        })
    }

    fn estimate(&self, rack: &Rack) -> Option<Value> {
        Some(Value::from(rack.prospects(0) - rack.prospects(1)))
    }

    fn estimate_terms(&self, rack: &Rack) -> Option<(Value, Value)> {
        Some((rack.prospects(0).into(), rack.prospects(1).into()))
    }

    /// The discs tell how many moves were played.
    fn key(&self, rack: &Rack) -> Option<u128> {
        Some(u128::from(rack.discs[0]) << 64 | u128::from(rack.discs[1]))
    }

    fn move_label(&self, _: &Rack, column: &u8) -> Option<String> {
        Some((column + 1).to_string())
    }

    fn board(&self, rack: &Rack) -> Option<Board> {
        let bits = || {
            (0..ROWS)
                .rev()
                .flat_map(|row| (0..COLUMNS).map(move |column| column * STRIDE + row))
        };
        let cells = bits().map(|bit| match rack.discs.map(|discs| discs >> bit & 1) {
            [1, _] => Cell::Disc(Player::Max),
            [_, 1] => Cell::Disc(Player::Min),
            _ => Cell::Empty,
        });
        Some(
            Board::new(COLUMNS.into(), cells)
                .marking(bits().position(|bit| Some(bit) == rack.last)),
        )
    }
}

impl Builtin for ConnectFour {
    const INFO: GameInfo = GameInfo {
        name: "connect4",
        title: ["Connect Four", "Puissance 4"],
        players: [
            ["the full discs", "les jetons pleins"],
            ["the rings", "les anneaux"],
        ],
        win: WIN,
        position: "columns played (4453)",
        opening: &[("depth", "2")],
        parameters: &[],
        tell_move: |label, lang| translate!(lang, "column {label}" | "la colonne {label}"),
    };

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self> {
        let is_separator = |c: char| c.is_whitespace() || c == ',';
        let played: String = arguments
            .position
            .as_deref()
            .unwrap_or_default()
            .chars()
            .filter(|&c| !is_separator(c))
            .collect();
        let mut rack = Rack::default();
        for (number, digit) in (1..).zip(played.chars()) {
            if !('1'..='7').contains(&digit) {
                return Err(Error::connect4_column(number, digit));
            }
            if rack.winner().is_some() {
                return Err(Error::connect4_played_on(number));
            }
            rack = rack
                .play(digit as u8 - b'1')
                .ok_or_else(|| Error::connect4_full(number, digit))?;
        }
        Ok(Self {
            start: Rack {
                moves_played: 0,
                ..rack
            },
            played,
            scoring,
        })
    }

    fn goal(&self, lang: Lang) -> String {
        translate!(
            lang,
            "Four in a line wins." | "Aligner quatre jetons fait gagner."
        )
    }

    fn clicks(&self) -> Vec<Click> {
        let click = |(column, _): (u8, Rack)| Click {
            cells: (0..ROWS)
                .map(|row| usize::from(row * COLUMNS + column))
                .collect(),
            label: (column + 1).to_string(),
            position: format!("{}{}", self.played, column + 1),
        };
        self.successors(&self.start)
            .into_iter()
            .map(click)
            .collect()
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
