//! Tic-tac-toe. X is MAX and starts.

use super::builtin::{Arguments, Builtin, Click, GameInfo, Parameter, Scoring};
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, Wording, translate};
use crate::value::Value;

/// Bit n is cell n + 1.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;
const WIN: i32 = 100;

const SYMMETRY: Parameter = Parameter {
    key: "symmetry",
    number: None,
    help: "of moves equal by rotation or reflection, keep the first",
    label: ["Merge symmetric moves", "Fusionner les coups symétriques"],
};

pub(crate) struct TicTacToe {
    start: Grid,
    symmetry: bool,
    scoring: Scoring,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Grid {
    crosses: u16,
    noughts: u16,
    last: Option<u8>,
    /// Since the root.
    moves_played: u8,
    noughts_turn: bool,
}

/// By set of marks. The search asks twice for every call, so this is worked out once.
static HAS_LINE: [bool; 512] = {
    let (mut table, mut pair) = ([false; 512], 0);
    while pair < 512 * LINES.len() {
        table[pair / LINES.len()] |=
            LINES[pair % LINES.len()] as usize & !(pair / LINES.len()) == 0;
        pair += 1;
    }
    table
};

impl Grid {
    fn free_cells(self) -> impl Iterator<Item = u8> {
        let without_first = |&free: &u16| Some(free & free.wrapping_sub(1));
        let remaining =
            std::iter::successors(Some(FULL & !(self.crosses | self.noughts)), without_first);
        remaining
            .take_while(|&free| free != 0)
            .map(|free| free.trailing_zeros() as u8)
    }

    fn play(mut self, cell: u8) -> Self {
        *if self.noughts_turn {
            &mut self.noughts
        } else {
            &mut self.crosses
        } |= 1 << cell;
        Self {
            last: Some(cell),
            moves_played: self.moves_played + 1,
            noughts_turn: !self.noughts_turn,
            ..self
        }
    }

    fn winner(self) -> Option<Player> {
        match self.noughts_turn {
            true => HAS_LINE[usize::from(self.crosses)].then_some(Player::Max),
            false => HAS_LINE[usize::from(self.noughts)].then_some(Player::Min),
        }
    }

    /// The lines still open to X, and to O.
    fn open_lines(self) -> [i32; 2] {
        [self.noughts, self.crosses]
            .map(|blockers| LINES.iter().filter(|&line| line & blockers == 0).count() as i32)
    }

    fn cell(self, cell: usize) -> Cell {
        match (self.crosses >> cell & 1, self.noughts >> cell & 1) {
            (1, _) => Cell::Cross,
            (_, 1) => Cell::Nought,
            _ => Cell::Empty,
        }
    }

    fn board(self) -> Board {
        Board::new(3, (0..9).map(|cell| self.cell(cell))).marking(self.last.map(usize::from))
    }

    /// The same for two grids exactly when one is a rotation or a reflection of the other.
    fn canonical(self) -> Option<(u16, u16)> {
        let image = |marks: u16, symmetry: u8| -> u16 {
            let moved = (0..9).filter(|cell| marks >> cell & 1 == 1).map(|cell| {
                let row = if symmetry & 1 == 0 {
                    cell / 3
                } else {
                    2 - cell / 3
                };
                let column = if symmetry & 2 == 0 {
                    cell % 3
                } else {
                    2 - cell % 3
                };
                1 << if symmetry & 4 == 0 {
                    row * 3 + column
                } else {
                    column * 3 + row
                }
            });
            moved.sum()
        };
        (0..8)
            .map(|symmetry| (image(self.crosses, symmetry), image(self.noughts, symmetry)))
            .min()
    }

    #[cold]
    fn mirrors_any(self, kept: &[(u8, Self)]) -> bool {
        kept.iter()
            .any(|(_, other)| other.canonical() == self.canonical())
    }

    fn parse(position: &str) -> Result<Self> {
        let is_row_break = |c: char| c.is_whitespace() || "/|,".contains(c);
        let cells: Vec<char> = position.chars().filter(|&c| !is_row_break(c)).collect();
        if cells.len() != 9 {
            return Err(Error::tictactoe_length(cells.len()));
        }
        let mut grid = Self::default();
        for (cell, mark) in cells.into_iter().enumerate() {
            match mark {
                'X' | 'x' => grid.crosses |= 1 << cell,
                'O' | 'o' => grid.noughts |= 1 << cell,
                '.' | '-' | '_' => {}
                _ => return Err(Error::tictactoe_mark(cell + 1, mark)),
            }
        }
        let (crosses, noughts) = (grid.crosses.count_ones(), grid.noughts.count_ones());
        if crosses != noughts && crosses != noughts + 1 {
            return Err(Error::tictactoe_counts(
                crosses,
                cell_list(grid.crosses),
                noughts,
                cell_list(grid.noughts),
            ));
        }
        grid.noughts_turn = crosses > noughts;
        let (mover, marks) = if grid.noughts_turn {
            ("O", grid.noughts)
        } else {
            ("X", grid.crosses)
        };
        match LINES.into_iter().find(|line| line & !marks == 0) {
            Some(line) => Err(Error::tictactoe_played_on(mover, cell_list(line))),
            None => Ok(grid),
        }
    }
}

fn tell_move(label: &str, lang: Lang) -> String {
    const CELLS: [Wording; 9] = [
        ["top left", "en haut à gauche"],
        ["top middle", "en haut au milieu"],
        ["top right", "en haut à droite"],
        ["middle left", "au milieu à gauche"],
        ["centre", "au centre"],
        ["middle right", "au milieu à droite"],
        ["bottom left", "en bas à gauche"],
        ["bottom middle", "en bas au milieu"],
        ["bottom right", "en bas à droite"],
    ];
    let place = (1..)
        .zip(CELLS)
        .find(|(cell, _)| label.parse() == Ok(*cell))
        .map_or("", |(_, place)| lang.pick(place));
    translate!(lang, "cell {label} ({place})" | "la case {label} ({place})")
}

fn cell_list(marks: u16) -> String {
    let cells: Vec<String> = (1..=9)
        .filter(|cell| marks >> (cell - 1) & 1 == 1)
        .map(|cell| cell.to_string())
        .collect();
    if cells.is_empty() {
        "–".to_owned()
    } else {
        cells.join(", ")
    }
}

impl Game for TicTacToe {
    type State = Grid;
    type Move = u8;

    fn initial_state(&self) -> Grid {
        self.start
    }

    fn player(&self, grid: &Grid) -> Player {
        if grid.noughts_turn {
            Player::Min
        } else {
            Player::Max
        }
    }

    fn successors(&self, grid: &Grid) -> Vec<(u8, Grid)> {
        let mut successors: Vec<(u8, Grid)> = Vec::with_capacity(9);
        for cell in grid.free_cells() {
            let next = grid.play(cell);
            if !(self.symmetry && next.mirrors_any(&successors)) {
                successors.push((cell, next));
            }
        }
        successors
    }

    fn is_terminal(&self, grid: &Grid) -> bool {
        grid.crosses | grid.noughts == FULL || grid.winner().is_some()
    }

    fn utility(&self, grid: &Grid) -> Value {
        grid.winner().map_or(Value::ZERO, |winner| {
            self.scoring.win(winner, WIN, grid.moves_played.into())
        })
    }

    fn estimate(&self, grid: &Grid) -> Option<Value> {
        let [crosses, noughts] = grid.open_lines();
        Some(Value::from(crosses - noughts))
    }

    fn estimate_terms(&self, grid: &Grid) -> Option<(Value, Value)> {
        Some(grid.open_lines().map(Value::from).into())
    }

    /// The marks tell how many moves were played.
    fn key(&self, grid: &Grid) -> Option<u128> {
        Some(u128::from(grid.crosses) << 9 | u128::from(grid.noughts))
    }

    fn move_label(&self, _: &Grid, cell: &u8) -> Option<String> {
        Some((cell + 1).to_string())
    }

    fn board(&self, grid: &Grid) -> Option<Board> {
        Some(grid.board())
    }
}

impl Builtin for TicTacToe {
    const INFO: GameInfo = GameInfo {
        name: "tictactoe",
        title: ["Tic-tac-toe", "Morpion"],
        players: [["X", "X"], ["O", "O"]],
        win: WIN,
        position: "cells (XO.OX....)",
        opening: &[("position", "XOX.O.X..")],
        parameters: &[SYMMETRY],
        tell_move,
    };

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self> {
        let start = arguments
            .position
            .as_deref()
            .map_or(Ok(Grid::default()), Grid::parse)?;
        Ok(Self {
            start,
            symmetry: arguments.is_on(&SYMMETRY),
            scoring,
        })
    }

    fn goal(&self, lang: Lang) -> String {
        translate!(
            lang,
            "Three in a line wins." | "Aligner trois marques fait gagner."
        )
    }

    fn clicks(&self) -> Vec<Click> {
        let click = |cell: u8| {
            let board = self.start.play(cell).board();
            let position = (0..9).map(|cell| board.symbol(cell)).collect();
            Click {
                cells: vec![cell.into()],
                label: (cell + 1).to_string(),
                position,
            }
        };
        self.start.free_cells().map(click).collect()
    }
}

errors! {
    Input:
    tictactoe_length(count)
        = "the position has {count} cells, not 9"
        | "la position a {count} cases, et non 9",
        hint
        = "write X, O or . for each cell, row by row, as in XO.OX...."
        | "écrivez X, O ou . pour chaque case, ligne par ligne, comme XO.OX....";
    tictactoe_mark(cell, mark)
        = "cell {cell} holds `{mark}`"
        | "la case {cell} contient `{mark}`",
        hint
        = "write the letter X, the letter O, or . for an empty cell"
        | "écrivez la lettre X, la lettre O, ou . pour une case vide";
    tictactoe_counts(crosses, cross_cells, noughts, nought_cells)
        = "impossible position: {crosses} X (cells {cross_cells}) against {noughts} O (cells \
           {nought_cells})"
        | "position impossible : {crosses} X (cases {cross_cells}) contre {noughts} O (cases \
           {nought_cells})",
        hint
        = "X starts, so X has as many marks as O, or one more"
        | "X commence : il a donc autant de marques que O, ou une de plus";
    tictactoe_played_on(winner, cells)
        = "impossible position: {winner} had won in cells {cells}, but play went on"
        | "position impossible : {winner} avait gagné sur les cases {cells}, mais la partie a \
           continué",
        hint
        = "take back the move played after the win"
        | "retirez le coup joué après la victoire";
}
