//! Domineering. MAX lays upright dominoes, MIN flat ones, and whoever cannot has lost.

use super::builtin::{Arguments, Builtin, Click, GameInfo, Scoring};
use super::squares::{rectangle, split_turn, square_name, squares, turn_mark};
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, brief, translate};
use crate::value::Value;

/// Bit `SIDE × row + column` is a square.
const SIDE: u8 = 8;
const LAST_COLUMN: u64 = 0x8080_8080_8080_8080;
const WIN: i32 = 100;

pub(crate) struct Domineering {
    start: Tiling,
    first: Player,
    rows: u8,
    columns: u8,
    scoring: Scoring,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Tiling {
    free: u64,
    upright: u64,
    flat: u64,
    last: u64,
    moves_played: u8,
}

/// The top or left square of each of this player's dominoes that fits in `room`.
fn places(room: u64, player: Player) -> u64 {
    if player == Player::Max {
        room & room >> SIDE
    } else {
        room & room >> 1 & !LAST_COLUMN
    }
}

fn domino(square: u8, player: Player) -> u64 {
    (if player == Player::Max {
        1 | 1 << SIDE
    } else {
        0b11
    }) << square
}

fn name(square: u8) -> String {
    square_name(square / SIDE, square % SIDE)
}

impl Tiling {
    fn lay(mut self, square: u8, player: Player) -> Self {
        let last = domino(square, player);
        *if player == Player::Max {
            &mut self.upright
        } else {
            &mut self.flat
        } |= last;
        Self {
            free: self.free & !last,
            last,
            moves_played: self.moves_played + 1,
            ..self
        }
    }

    /// How many moves MAX has, and MIN.
    fn mobility(self) -> [i32; 2] {
        [Player::Max, Player::Min].map(|player| places(self.free, player).count_ones() as i32)
    }

    fn cell(self, square: u8) -> Cell {
        match [self.free, self.upright, self.flat].map(|set| set >> square & 1) {
            [1, ..] => Cell::Empty,
            [_, 1, _] => Cell::Domino(Player::Max),
            [.., 1] => Cell::Domino(Player::Min),
            _ => Cell::Filled,
        }
    }

    fn read(lines: &[String]) -> Result<Self> {
        let mut tiling = Self::default();
        for (row, line) in (0..).zip(lines) {
            for (square, mark) in (row * SIDE..).zip(line.chars()) {
                match mark.to_ascii_uppercase() {
                    '.' => tiling.free |= 1 << square,
                    'V' => tiling.upright |= 1 << square,
                    'H' => tiling.flat |= 1 << square,
                    '#' => {}
                    _ => return Err(Error::domineering_mark(name(square), mark)),
                }
            }
        }
        for (mut halves, player) in [(tiling.upright, Player::Max), (tiling.flat, Player::Min)] {
            while let Some(square) = squares(halves).next() {
                if places(halves, player) >> square & 1 == 0 {
                    return Err(Error::domineering_half(name(square)));
                }
                halves &= !domino(square, player);
            }
        }
        Ok(tiling)
    }
}

impl Domineering {
    fn cell_of(&self, square: u8) -> usize {
        usize::from(square / SIDE * self.columns + square % SIDE)
    }

    fn picture(&self, tiling: &Tiling) -> Board {
        let all =
            (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| row * SIDE + column));
        let board = Board::new(self.columns.into(), all.map(|square| tiling.cell(square)));
        board.marking(squares(tiling.last).map(|square| self.cell_of(square)))
    }
}

impl Game for Domineering {
    type State = Tiling;
    type Move = u8;

    fn initial_state(&self) -> Tiling {
        self.start
    }

    fn player(&self, tiling: &Tiling) -> Player {
        [self.first, self.first.opponent()][usize::from(tiling.moves_played % 2)]
    }

    fn successors(&self, tiling: &Tiling) -> Vec<(u8, Tiling)> {
        let player = self.player(tiling);
        squares(places(tiling.free, player))
            .map(|square| (square, tiling.lay(square, player)))
            .collect()
    }

    fn is_terminal(&self, tiling: &Tiling) -> bool {
        places(tiling.free, self.player(tiling)) == 0
    }

    fn utility(&self, tiling: &Tiling) -> Value {
        self.scoring.win(
            self.player(tiling).opponent(),
            WIN,
            tiling.moves_played.into(),
        )
    }

    fn estimate(&self, tiling: &Tiling) -> Option<Value> {
        let [upright, flat] = tiling.mobility();
        Some(Value::from(upright - flat))
    }

    fn estimate_terms(&self, tiling: &Tiling) -> Option<(Value, Value)> {
        Some(tiling.mobility().map(Value::from).into())
    }

    /// The free squares tell how many moves were played.
    fn key(&self, tiling: &Tiling) -> Option<u128> {
        Some(tiling.free.into())
    }

    fn move_label(&self, _: &Tiling, &square: &u8) -> Option<String> {
        Some(name(square))
    }

    fn board(&self, tiling: &Tiling) -> Option<Board> {
        Some(self.picture(tiling))
    }
}

impl Builtin for Domineering {
    const INFO: GameInfo = GameInfo {
        name: "domineering",
        title: ["Domineering", "Domineering"],
        players: [
            ["the upright dominoes", "les dominos verticaux"],
            ["the flat ones", "les dominos horizontaux"],
        ],
        win: WIN,
        position: "rows by columns (3x3) or rows (..#/.../...)",
        opening: &[("position", "3x3")],
        parameters: &[],
        tell_move: |label, _| label.to_owned(),
    };

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self> {
        let (first, position) = split_turn(arguments.position.as_deref().unwrap_or("3x3"));
        let lines: Vec<String> = match rectangle(position, SIDE)? {
            Some((rows, columns)) => vec![".".repeat(columns.into()); rows.into()],
            None => position
                .replace(['/', '|', ','], " ")
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
        };
        let widths: Vec<usize> = lines.iter().map(|line| line.chars().count()).collect();
        let (rows, columns) = (lines.len(), widths.first().copied().unwrap_or(0));
        if !(1..=SIDE.into()).contains(&rows.max(columns)) {
            return Err(Error::board_size(brief(position), SIDE));
        }
        if let Some(row) = widths.iter().position(|&width| width != columns) {
            return Err(Error::domineering_ragged(row + 1, widths[row], columns));
        }
        Ok(Self {
            start: Tiling::read(&lines)?,
            first,
            rows: rows as u8,
            columns: columns as u8,
            scoring,
        })
    }

    fn goal(&self, lang: Lang) -> String {
        translate!(
            lang,
            "Whoever cannot lay a domino loses." | "Qui ne peut plus poser de domino perd."
        )
    }

    fn clicks(&self) -> Vec<Click> {
        let click = |(square, tiling): (u8, Tiling)| Click {
            cells: vec![self.cell_of(square)],
            label: name(square),
            position: turn_mark(self.player(&tiling)).to_owned() + &self.picture(&tiling).text("/"),
        };
        self.successors(&self.start)
            .into_iter()
            .map(click)
            .collect()
    }
}

errors! {
    Input:
    domineering_mark(square, mark)
        = "square {square} holds `{mark}`"
        | "la case {square} contient `{mark}`",
        hint
        = "write . for a free square and # for a taken one, as in ..#/.../..., or a size such as \
           3x3"
        | "écrivez . pour une case libre et # pour une case prise, comme ..#/.../..., ou une \
           taille comme 3x3";
    domineering_ragged(row, width, first)
        = "row {row} is {width} wide, and the first row {first}"
        | "la ligne {row} a pour largeur {width}, et la première {first}",
        hint
        = "fill a shorter row with #"
        | "complétez une ligne trop courte avec #";
    domineering_half(square)
        = "the domino at {square} has only one half"
        | "le domino en {square} n’a qu’une moitié",
        hint
        = "write V above V, H beside H, or # for any taken square"
        | "écrivez V au-dessus de V, H à côté de H, ou # pour toute case prise";
}
