//! Othello. Black starts, and is MAX. A player who cannot flip a disc must pass.

use std::cmp::Ordering;

use super::board::Coordinates;
use super::builtin::{Arguments, Builtin, Click, GameInfo, Scoring};
use super::spelling::{run_together, square_name};
use super::squares::{contains, squares};
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, phrases, wording};
use crate::value::Value;

/// In a set of squares, each has the bit `SIDE × row + column`, with a1 at the top left.
const SIDE: u8 = 8;
const SQUARES: u8 = SIDE * SIDE;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << (SIDE - 1);
/// A row of flipped discs lies between two others.
const LONGEST_FLIP: u8 = SIDE - 2;

/// The squares e4 and d5.
const BLACK_OPENING: u64 = (1 << 28) | (1 << 35);
/// The squares d4 and e5.
const WHITE_OPENING: u64 = (1 << 27) | (1 << 36);

const PASS: &str = "pass";
/// How many characters name a square.
const NAME_LENGTH: usize = 2;
const WIN: i32 = 1000;

phrases! {
    othello_goal()
        = "Whoever has more discs at the end wins."
        | "Qui a le plus de pions à la fin gagne.";
    othello_pass()
        = "“pass”"
        | "«\u{a0}passe\u{a0}»";
}

#[derive(Clone, Copy)]
struct Direction {
    /// How far one step moves a square's bit.
    bits: i8,
    /// The column where a square would land after stepping off the other side.
    wrapped: u64,
}

const DIRECTIONS: [Direction; 8] = [
    Direction::new(-1, -1),
    Direction::new(-1, 0),
    Direction::new(-1, 1),
    Direction::new(0, -1),
    Direction::new(0, 1),
    Direction::new(1, -1),
    Direction::new(1, 0),
    Direction::new(1, 1),
];

impl Direction {
    const fn new(down: i8, right: i8) -> Self {
        let wrapped = match right {
            -1 => LAST_COLUMN,
            1 => FIRST_COLUMN,
            _ => 0,
        };
        Self {
            bits: down * SIDE as i8 + right,
            wrapped,
        }
    }

    /// Moves every square of a set by one step, and drops those that leave the board.
    fn step(self, set: u64) -> u64 {
        let moved = if self.bits > 0 {
            set << self.bits
        } else {
            set >> -self.bits
        };
        moved & !self.wrapped
    }

    /// The unbroken rows of `others` that start next to a square of `from`.
    fn rows_from(self, from: u64, others: u64) -> u64 {
        let mut rows = 0;
        for _ in 0..LONGEST_FLIP {
            rows = self.step(from | rows) & others;
        }
        rows
    }
}

pub(crate) struct Othello {
    start: Discs,
    /// The moves that were played to reach the start.
    played: String,
    scoring: Scoring,
}

#[derive(Clone, Copy)]
pub(crate) struct Discs {
    /// The discs of the player to move.
    own: u64,
    others: u64,
    to_move: Player,
    last: Move,
    /// How many moves were played since the root.
    moves_played: u8,
}

/// A square, or `None` for a pass.
type Move = Option<u8>;

fn name(played: Move) -> String {
    match played {
        Some(square) => square_name(square / SIDE, square % SIDE),
        None => PASS.to_owned(),
    }
}

impl Discs {
    const OPENING: Self = Self {
        own: BLACK_OPENING,
        others: WHITE_OPENING,
        to_move: Player::Max,
        last: None,
        moves_played: 0,
    };

    /// Black's discs, then White's.
    fn by_colour(self) -> [u64; 2] {
        if self.to_move == Player::Max {
            [self.own, self.others]
        } else {
            [self.others, self.own]
        }
    }

    /// How many discs Black has, then how many White has.
    fn counts(self) -> [i32; 2] {
        self.by_colour().map(|discs| discs.count_ones() as i32)
    }

    /// The free squares that lie just beyond a row of the opponent's discs.
    fn legal(self) -> u64 {
        let mut beyond = 0;
        for direction in DIRECTIONS {
            beyond |= direction.step(direction.rows_from(self.own, self.others));
        }
        beyond & !(self.own | self.others)
    }

    fn must_pass(self) -> bool {
        self.legal() == 0
    }

    fn play(self, played: Move) -> Self {
        let laid = played.map_or(0, |square| 1 << square);
        let mut gained = laid;
        for direction in DIRECTIONS {
            let row = direction.rows_from(laid, self.others);
            let is_enclosed = direction.step(row) & self.own != 0;
            if is_enclosed {
                gained |= row;
            }
        }
        Self {
            own: self.others & !gained,
            others: self.own | gained,
            to_move: self.to_move.opponent(),
            last: played,
            moves_played: self.moves_played + 1,
        }
    }

    fn is_over(self) -> bool {
        self.must_pass() && self.play(None).must_pass()
    }

    fn cell(self, square: u8) -> Cell {
        if contains(self.own, square) {
            Cell::Disc(self.to_move)
        } else if contains(self.others, square) {
            Cell::Disc(self.to_move.opponent())
        } else {
            Cell::Empty
        }
    }

    /// The discs after a written game.
    fn replay(written: &str) -> Result<Self> {
        let mut discs = Self::OPENING;
        let mut rest = written;
        let mut number = 1;
        while !rest.is_empty() {
            let Some((played, after)) = split_move(rest) else {
                let unread: String = rest.chars().take(NAME_LENGTH).collect();
                return Err(Error::othello_square(number, unread));
            };
            discs = discs.replay_move(number, played)?;
            rest = after;
            number += 1;
        }
        Ok(discs)
    }

    /// Plays one move of a written game, which may leave out the pass before it.
    fn replay_move(mut self, number: usize, played: Move) -> Result<Self> {
        if self.is_over() {
            return Err(Error::othello_played_on(number));
        }
        if played.is_some() && self.must_pass() {
            self = self.play(None);
        }
        let is_legal = match played {
            Some(square) => contains(self.legal(), square),
            None => self.must_pass(),
        };
        if is_legal {
            return Ok(self.play(played));
        }
        let legal: Vec<String> = squares(self.legal()).map(Some).map(name).collect();
        let legal = legal.join(", ");
        Err(Error::othello_illegal(number, name(played), legal))
    }
}

/// The first move of a written game, and the rest.
fn split_move(text: &str) -> Option<(Move, &str)> {
    if let [column @ b'a'..=b'h', row @ b'1'..=b'8', ..] = *text.as_bytes() {
        let square = (row - b'1') * SIDE + (column - b'a');
        return Some((Some(square), &text[NAME_LENGTH..]));
    }
    let rest = text.strip_prefix(PASS)?;
    Some((None, rest))
}

impl Game for Othello {
    type State = Discs;
    type Move = Move;

    fn initial_state(&self) -> Discs {
        self.start
    }

    fn player(&self, discs: &Discs) -> Player {
        discs.to_move
    }

    fn successors(&self, discs: &Discs) -> Vec<(Move, Discs)> {
        let successor = |played: Move| (played, discs.play(played));
        let legal = discs.legal();
        if legal == 0 {
            return vec![successor(None)];
        }
        squares(legal).map(Some).map(successor).collect()
    }

    fn is_terminal(&self, discs: &Discs) -> bool {
        discs.is_over()
    }

    fn utility(&self, discs: &Discs) -> Value {
        let [black, white] = discs.counts();
        let winner = match black.cmp(&white) {
            Ordering::Greater => Player::Max,
            Ordering::Less => Player::Min,
            Ordering::Equal => return Value::ZERO,
        };
        self.scoring.win(winner, WIN, discs.moves_played.into())
    }

    fn estimate(&self, discs: &Discs) -> Option<Value> {
        let [black, white] = discs.counts();
        Some(Value::from(black - white))
    }

    fn estimate_terms(&self, discs: &Discs) -> Option<(Value, Value)> {
        let [black, white] = discs.counts();
        Some((black.into(), white.into()))
    }

    /// Each square is a digit in base 3. That leaves room for the count of the moves, which the
    /// discs do not give, since a pass lays none.
    fn key(&self, discs: &Discs) -> Option<u128> {
        let [black, white] = discs.by_colour();
        let mut key = self.scoring.moves_in_key(discs.moves_played.into());
        for square in 0..SQUARES {
            let is_black = u128::from(contains(black, square));
            let is_white = u128::from(contains(white, square));
            key = key * 3 + is_black + 2 * is_white;
        }
        Some(key)
    }

    fn move_label(&self, _: &Discs, &played: &Move) -> Option<String> {
        Some(name(played))
    }

    fn board(&self, discs: &Discs) -> Option<Board> {
        let cells = (0..SQUARES).map(|square| discs.cell(square));
        let board = Board::new(SIDE.into(), cells).marking(discs.last.map(usize::from));
        Some(board.with_coordinates(Coordinates::Squares))
    }
}

impl Builtin for Othello {
    const INFO: GameInfo = GameInfo {
        name: "othello",
        title: wording! {
            "Othello"
            | "Othello"
        },
        players: [
            wording! {
                "Black, the dark discs"
                | "Noir, les pions foncés"
            },
            wording! {
                "White, the light discs"
                | "Blanc, les pions clairs"
            },
        ],
        win: WIN,
        estimate: wording! {
            "the number of black discs, less the number of white ones"
            | "le nombre de pions noirs, moins le nombre de pions blancs"
        },
        position: "moves played (f5d6)",
        opening: &[("depth", "2")],
        parameters: &[],
        tell_move: |label, lang| match label {
            PASS => lang.othello_pass(),
            square => square.to_owned(),
        },
    };

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self> {
        let position = arguments.position.as_deref().unwrap_or_default();
        let played = run_together(position).to_ascii_lowercase();
        let mut start = Discs::replay(&played)?;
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
        lang.othello_goal()
    }

    /// A pass has no cell to click on.
    fn clicks(&self) -> Vec<Click> {
        let mut clicks = Vec::new();
        for (played, _) in self.successors(&self.start) {
            clicks.push(Click {
                cells: played.into_iter().map(usize::from).collect(),
                label: name(played),
                position: self.played.clone() + &name(played),
            });
        }
        clicks
    }
}

errors! {
    Input:
    othello_square(number, text)
        = "move {number} is `{text}`, which is not a square"
        | "le coup {number} est `{text}`, qui n’est pas une case",
        hint
        = "list the squares played, from a1 to h8, as in f5d6"
        | "listez les cases jouées, de a1 à h8, comme f5d6";
    othello_illegal(number, played, legal)
        = "move {number}, `{played}`, is not legal"
        | "le coup {number}, `{played}`, n’est pas permis",
        hint
        = "the legal moves there are {legal}"
        | "les coups permis y sont {legal}";
    othello_played_on(number)
        = "move {number} comes after the end of the game"
        | "le coup {number} vient après la fin de la partie",
        hint
        = "stop the position at the last move"
        | "arrêtez la position au dernier coup";
}
