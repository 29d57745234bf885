//! Tic-tac-toe. X is MAX and starts.

use super::builtin::{Arguments, Builtin, Click, GameInfo, Parameter, Placing, Scoring};
use super::squares::{contains, squares};
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, Wording, phrases, wording};
use crate::value::Value;

const SIDE: u8 = 3;
const CELLS: u8 = SIDE * SIDE;

/// A set of cells. Bit n is the cell named n + 1, so in octal each digit is a row.
type Marks = u16;

/// The three rows, the three columns and the two diagonals.
const LINES: [Marks; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: Marks = 0o777;
const SETS_OF_MARKS: usize = 1 << CELLS;
const WIN: i32 = 100;

const SYMMETRY: Parameter = Parameter {
    key: "symmetry",
    number: None,
    help: "of moves equal by rotation or reflection, keep the first",
    label: wording! {
        "Merge symmetric moves"
        | "Fusionner les coups symétriques"
    },
};

const PLACES: [Wording; CELLS as usize] = [
    wording! {
        "top left"
        | "en haut à gauche"
    },
    wording! {
        "top middle"
        | "en haut au milieu"
    },
    wording! {
        "top right"
        | "en haut à droite"
    },
    wording! {
        "middle left"
        | "au milieu à gauche"
    },
    wording! {
        "centre"
        | "au centre"
    },
    wording! {
        "middle right"
        | "au milieu à droite"
    },
    wording! {
        "bottom left"
        | "en bas à gauche"
    },
    wording! {
        "bottom middle"
        | "en bas au milieu"
    },
    wording! {
        "bottom right"
        | "en bas à droite"
    },
];

phrases! {
    tictactoe_goal()
        = "Three in a line wins."
        | "Aligner trois marques fait gagner.";
    tictactoe_move(cell, place)
        = "cell {cell} ({place})"
        | "la case {cell} ({place})";
}

pub(crate) struct TicTacToe {
    start: Grid,
    /// Whether a move is left out if it is a rotation or a reflection of an earlier one.
    symmetry: bool,
    scoring: Scoring,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Grid {
    crosses: Marks,
    noughts: Marks,
    /// The cell that was played last.
    last: Option<u8>,
    /// How many moves were played since the root.
    moves_played: u8,
    noughts_turn: bool,
}

/// Whether each set of marks holds a line. The search asks twice for every call, so the compiler
/// works it out once, with the only kind of loop that it can run.
static HAS_LINE: [bool; SETS_OF_MARKS] = {
    let mut table = [false; SETS_OF_MARKS];
    let mut marks = 0;
    while marks < SETS_OF_MARKS {
        table[marks] = line_in(marks as Marks).is_some();
        marks += 1;
    }
    table
};

/// The first line that these marks fill.
const fn line_in(marks: Marks) -> Option<Marks> {
    let mut index = 0;
    while index < LINES.len() {
        let line = LINES[index];
        if marks & line == line {
            return Some(line);
        }
        index += 1;
    }
    None
}

/// The marks after a quarter turn clockwise.
fn turned(marks: Marks) -> Marks {
    moved(marks, |row, column| (column, SIDE - 1 - row))
}

/// The marks with left and right swapped.
fn mirrored(marks: Marks) -> Marks {
    moved(marks, |row, column| (row, SIDE - 1 - column))
}

/// `destination` takes a mark's row and column, and gives its new ones.
fn moved(marks: Marks, destination: impl Fn(u8, u8) -> (u8, u8)) -> Marks {
    let mut image = 0;
    for cell in squares(marks.into()) {
        let (row, column) = destination(cell / SIDE, cell % SIDE);
        image |= 1 << (row * SIDE + column);
    }
    image
}

impl Grid {
    fn free_cells(self) -> impl Iterator<Item = u8> {
        let free = FULL & !(self.crosses | self.noughts);
        squares(free.into())
    }

    fn play(mut self, cell: u8) -> Self {
        if self.noughts_turn {
            self.noughts |= 1 << cell;
        } else {
            self.crosses |= 1 << cell;
        }
        self.last = Some(cell);
        self.moves_played += 1;
        self.noughts_turn = !self.noughts_turn;
        self
    }

    /// Only the player who has just moved can have a line.
    fn winner(self) -> Option<Player> {
        if self.noughts_turn {
            HAS_LINE[usize::from(self.crosses)].then_some(Player::Max)
        } else {
            HAS_LINE[usize::from(self.noughts)].then_some(Player::Min)
        }
    }

    /// How many lines are still open to X, then how many to O.
    fn open_lines(self) -> [i32; 2] {
        let without = |blockers: Marks| LINES.iter().filter(|&line| line & blockers == 0).count();
        [without(self.noughts) as i32, without(self.crosses) as i32]
    }

    fn cell(self, cell: u8) -> Cell {
        if contains(self.crosses.into(), cell) {
            Cell::Cross
        } else if contains(self.noughts.into(), cell) {
            Cell::Nought
        } else {
            Cell::Empty
        }
    }

    fn board(self) -> Board {
        let cells = (0..CELLS).map(|cell| self.cell(cell));
        Board::new(SIDE.into(), cells).marking(self.last.map(usize::from))
    }

    /// Whether the grid is a rotation or a reflection of one that is kept.
    #[cold]
    fn mirrors_any(self, kept: &[(u8, Self)]) -> bool {
        const QUARTER_TURNS: usize = 4;
        let is_kept = |image: [Marks; 2]| {
            let mut grids = kept.iter().map(|(_, grid)| grid);
            grids.any(|grid| [grid.crosses, grid.noughts] == image)
        };
        let mut image = [self.crosses, self.noughts];
        for _ in 0..QUARTER_TURNS {
            if is_kept(image) || is_kept(image.map(mirrored)) {
                return true;
            }
            image = image.map(turned);
        }
        false
    }

    fn parse(position: &str) -> Result<Self> {
        let is_row_break = |character: char| character.is_whitespace() || "/|,".contains(character);
        let cells: Vec<char> = position.replace(is_row_break, "").chars().collect();
        if cells.len() != usize::from(CELLS) {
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
        grid.noughts_turn = grid.crosses.count_ones() > grid.noughts.count_ones();
        grid.check_counts()?;
        grid.check_mover_has_not_won()?;
        Ok(grid)
    }

    fn check_counts(self) -> Result<()> {
        let crosses = self.crosses.count_ones();
        let noughts = self.noughts.count_ones();
        if crosses == noughts || crosses == noughts + 1 {
            return Ok(());
        }
        Err(Error::tictactoe_counts(
            crosses,
            cell_list(self.crosses),
            noughts,
            cell_list(self.noughts),
        ))
    }

    fn check_mover_has_not_won(self) -> Result<()> {
        let mover = if self.noughts_turn { "O" } else { "X" };
        let marks = if self.noughts_turn {
            self.noughts
        } else {
            self.crosses
        };
        match line_in(marks) {
            Some(line) => Err(Error::tictactoe_played_on(mover, cell_list(line))),
            None => Ok(()),
        }
    }
}

fn cell_name(cell: u8) -> String {
    (cell + 1).to_string()
}

fn cell_list(marks: Marks) -> String {
    if marks == 0 {
        return "–".to_owned();
    }
    let names: Vec<String> = squares(marks.into()).map(cell_name).collect();
    names.join(", ")
}

fn tell_move(label: &str, lang: Lang) -> String {
    let cell = (0..CELLS).position(|cell| cell_name(cell) == label);
    let place = cell.map_or("", |cell| lang.pick(PLACES[cell]));
    lang.tictactoe_move(label, place)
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
        let mut successors = Vec::with_capacity(CELLS.into());
        for cell in grid.free_cells() {
            let next = grid.play(cell);
            let is_repeat = self.symmetry && next.mirrors_any(&successors);
            if !is_repeat {
                successors.push((cell, next));
            }
        }
        successors
    }

    fn is_terminal(&self, grid: &Grid) -> bool {
        (grid.crosses | grid.noughts) == FULL || grid.winner().is_some()
    }

    fn utility(&self, grid: &Grid) -> Value {
        match grid.winner() {
            Some(winner) => self.scoring.win(winner, WIN, grid.moves_played.into()),
            None => Value::ZERO,
        }
    }

    fn estimate(&self, grid: &Grid) -> Option<Value> {
        let [crosses, noughts] = grid.open_lines();
        Some(Value::from(crosses - noughts))
    }

    fn estimate_terms(&self, grid: &Grid) -> Option<(Value, Value)> {
        let [crosses, noughts] = grid.open_lines();
        Some((crosses.into(), noughts.into()))
    }

    /// The key needs no count of the moves, since the marks give it.
    fn key(&self, grid: &Grid) -> Option<u128> {
        Some((u128::from(grid.crosses) << CELLS) | u128::from(grid.noughts))
    }

    fn move_label(&self, _: &Grid, &cell: &u8) -> Option<String> {
        Some(cell_name(cell))
    }

    fn board(&self, grid: &Grid) -> Option<Board> {
        Some(grid.board())
    }
}

impl Placing for TicTacToe {
    const ROWS: usize = SIDE as usize;
    const COLUMNS: usize = SIDE as usize;

    fn state_with(own: u64, other: u64) -> Grid {
        Grid {
            crosses: own as Marks,
            noughts: other as Marks,
            ..Grid::default()
        }
    }
}

impl Builtin for TicTacToe {
    const INFO: GameInfo = GameInfo {
        name: "tictactoe",
        title: wording! {
            "Tic-tac-toe"
            | "Morpion"
        },
        players: [
            wording! {
                "X"
                | "X"
            },
            wording! {
                "O"
                | "O"
            },
        ],
        win: WIN,
        estimate: wording! {
            "the number of lines open to X (with no O), less the number open to O"
            | "le nombre d’alignements ouverts à X (sans O), moins ceux ouverts à O"
        },
        position: "cells (XO.OX....)",
        opening: &[("position", "XOX.O.X..")],
        parameters: &[SYMMETRY],
        tell_move,
    };

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self> {
        let start = match &arguments.position {
            Some(position) => Grid::parse(position)?,
            None => Grid::default(),
        };
        Ok(Self {
            start,
            symmetry: arguments.is_on(&SYMMETRY),
            scoring,
        })
    }

    fn scores(&self, lang: Lang) -> String {
        self.scoring.explain(&Self::INFO, lang)
    }

    fn goal(&self, lang: Lang) -> String {
        lang.tictactoe_goal()
    }

    fn clicks(&self) -> Vec<Click> {
        let click = |cell: u8| Click {
            cells: vec![cell.into()],
            label: cell_name(cell),
            position: self.start.play(cell).board().text(""),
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
