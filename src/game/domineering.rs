//! Domineering. MAX lays upright dominoes, MIN flat ones, and whoever cannot has lost.

use super::board::Coordinates;
use super::builtin::{Arguments, Builtin, Click, GameInfo, Scoring};
use super::spelling::{rectangle, split_turn, square_name, with_turn};
use super::squares::{contains, squares};
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, brief, phrases, wording};
use crate::value::Value;

/// In a set of squares, each has the bit `SIDE × row + column`, however small the board is.
const SIDE: u8 = 8;
const LAST_COLUMN: u64 = 0x8080_8080_8080_8080;
/// The two dominoes that start at a1.
const UPRIGHT_DOMINO: u64 = 1 | (1 << SIDE);
const FLAT_DOMINO: u64 = 0b11;
const WIN: i32 = 100;

phrases! {
    domineering_goal()
        = "Whoever cannot lay a domino loses."
        | "Qui ne peut plus poser de domino perd.";
}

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
    /// The squares under MAX's dominoes.
    upright: u64,
    /// The squares under MIN's dominoes.
    flat: u64,
    /// The squares under the domino that was laid last.
    last: u64,
    moves_played: u8,
}

/// The top or left square of each of this player's dominoes that fits in `room`.
fn places(room: u64, player: Player) -> u64 {
    if player == Player::Max {
        room & (room >> SIDE)
    } else {
        room & (room >> 1) & !LAST_COLUMN
    }
}

/// The two squares of this player's domino that starts at `square`.
fn domino(square: u8, player: Player) -> u64 {
    if player == Player::Max {
        UPRIGHT_DOMINO << square
    } else {
        FLAT_DOMINO << square
    }
}

fn name(square: u8) -> String {
    square_name(square / SIDE, square % SIDE)
}

/// Refuses a player's squares unless they pair up into whole dominoes.
fn check_pairs(mut halves: u64, player: Player) -> Result<()> {
    while let Some(square) = squares(halves).next() {
        if !contains(places(halves, player), square) {
            return Err(Error::domineering_half(name(square)));
        }
        halves &= !domino(square, player);
    }
    Ok(())
}

impl Tiling {
    fn lay(mut self, square: u8, player: Player) -> Self {
        let covered = domino(square, player);
        if player == Player::Max {
            self.upright |= covered;
        } else {
            self.flat |= covered;
        }
        self.free &= !covered;
        self.last = covered;
        self.moves_played += 1;
        self
    }

    /// How many moves MAX has, then how many MIN has.
    fn mobility(self) -> [i32; 2] {
        [Player::Max, Player::Min].map(|player| places(self.free, player).count_ones() as i32)
    }

    fn cell(self, square: u8) -> Cell {
        if contains(self.free, square) {
            Cell::Empty
        } else if contains(self.upright, square) {
            Cell::Domino(Player::Max)
        } else if contains(self.flat, square) {
            Cell::Domino(Player::Min)
        } else {
            Cell::Filled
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
        check_pairs(tiling.upright, Player::Max)?;
        check_pairs(tiling.flat, Player::Min)?;
        Ok(tiling)
    }
}

impl Domineering {
    /// A square's number in the picture, whose rows are only as long as the board's.
    fn cell_of(&self, square: u8) -> usize {
        let row = square / SIDE;
        let column = square % SIDE;
        usize::from(row * self.columns + column)
    }

    fn picture(&self, tiling: &Tiling) -> Board {
        let mut cells = Vec::new();
        for row in 0..self.rows {
            for column in 0..self.columns {
                cells.push(tiling.cell(row * SIDE + column));
            }
        }
        let last_move = squares(tiling.last).map(|square| self.cell_of(square));
        let board = Board::new(self.columns.into(), cells).marking(last_move);
        board.with_coordinates(Coordinates::Squares)
    }
}

impl Game for Domineering {
    type State = Tiling;
    type Move = u8;

    fn initial_state(&self) -> Tiling {
        self.start
    }

    fn player(&self, tiling: &Tiling) -> Player {
        self.first.after(tiling.moves_played.into())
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
        let winner = self.player(tiling).opponent();
        self.scoring.win(winner, WIN, tiling.moves_played.into())
    }

    fn estimate(&self, tiling: &Tiling) -> Option<Value> {
        let [upright, flat] = tiling.mobility();
        Some(Value::from(upright - flat))
    }

    fn estimate_terms(&self, tiling: &Tiling) -> Option<(Value, Value)> {
        let [upright, flat] = tiling.mobility();
        Some((upright.into(), flat.into()))
    }

    /// The key needs no count of the moves, since the free squares give it.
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
    const STARTS_ANYWHERE: bool = true;
    const INFO: GameInfo = GameInfo {
        name: "domineering",
        title: wording! {
            "Domineering"
            | "Domineering"
        },
        players: [
            wording! {
                "the upright dominoes"
                | "les dominos verticaux"
            },
            wording! {
                "the flat ones"
                | "les dominos horizontaux"
            },
        ],
        win: WIN,
        estimate: wording! {
            "the number of places for an upright domino, less the number for a flat one"
            | "le nombre de places pour un domino vertical, moins le nombre de places pour un \
               domino horizontal"
        },
        position: "rows by columns (3x3) or rows (..#/.../...)",
        opening: &[("position", "3x3")],
        parameters: &[],
        tell_move: |label, _| label.to_owned(),
    };

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self> {
        let (first, position) = split_turn(arguments.position.as_deref().unwrap_or("3x3"));
        let lines = read_lines(position)?;
        let widths: Vec<usize> = lines.iter().map(|line| line.chars().count()).collect();
        let rows = lines.len();
        let columns = widths.first().copied().unwrap_or(0);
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

    fn scores(&self, lang: Lang) -> String {
        self.scoring.explain(&Self::INFO, lang)
    }

    fn goal(&self, lang: Lang) -> String {
        lang.domineering_goal()
    }

    fn clicks(&self) -> Vec<Click> {
        let mut clicks = Vec::new();
        for (square, tiling) in self.successors(&self.start) {
            let rows = self.picture(&tiling).text("/");
            clicks.push(Click {
                cells: vec![self.cell_of(square)],
                label: name(square),
                position: with_turn(self.player(&tiling), &rows),
            });
        }
        clicks
    }
}

/// The rows of a position. A size such as `3x3` stands for rows of free squares.
fn read_lines(position: &str) -> Result<Vec<String>> {
    if let Some((rows, columns)) = rectangle(position, SIDE)? {
        return Ok(vec![".".repeat(columns.into()); rows.into()]);
    }
    let spaced = position.replace(['/', '|', ','], " ");
    Ok(spaced.split_whitespace().map(str::to_owned).collect())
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
