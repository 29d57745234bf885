//! Othello. Black starts, and is MAX. A player who cannot flip a disc must pass.

use super::builtin::{Arguments, Builtin, Click, GameInfo, Scoring};
use super::squares::{square_name, squares};
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, translate};
use crate::value::Value;

/// Bit `SIDE × row + column` is a square, with a1 at the top left.
const SIDE: u8 = 8;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
/// How far each direction moves a square's bit, and the column that it would wrap into.
const DIRECTIONS: [(i8, u64); 8] = [
    (-9, LAST_COLUMN),
    (-8, 0),
    (-7, FIRST_COLUMN),
    (-1, LAST_COLUMN),
    (1, FIRST_COLUMN),
    (7, LAST_COLUMN),
    (8, 0),
    (9, FIRST_COLUMN),
];
/// Black on e4 and d5, White on d4 and e5.
const OPENING: [u64; 2] = [1 << 28 | 1 << 35, 1 << 27 | 1 << 36];
const PASS: &str = "pass";
const WIN: i32 = 1000;

pub(crate) struct Othello {
    start: Discs,
    played: String,
    scoring: Scoring,
}

#[derive(Clone, Copy)]
pub(crate) struct Discs {
    /// Black's, then White's.
    of: [u64; 2],
    turn: u8,
    last: Move,
    /// Since the root.
    moves_played: u8,
}

/// A square, or `None` for a pass.
type Move = Option<u8>;

fn shift(set: u64, (step, wrapped): (i8, u64)) -> u64 {
    (if step > 0 { set << step } else { set >> -step }) & !wrapped
}

/// The unbroken rows of `others` that start next to a square of `from`.
fn rows_from(from: u64, others: u64, direction: (i8, u64)) -> u64 {
    (2..SIDE).fold(0, |rows, _| shift(from | rows, direction) & others)
}

fn name(played: Move) -> String {
    played.map_or_else(
        || PASS.to_owned(),
        |square| square_name(square / SIDE, square % SIDE),
    )
}

impl Discs {
    /// The mover's, then the opponent's.
    fn sides(self) -> (u64, u64) {
        (
            self.of[usize::from(self.turn)],
            self.of[usize::from(1 - self.turn)],
        )
    }

    fn legal(self) -> u64 {
        let (own, others) = self.sides();
        let beyond = |direction| shift(rows_from(own, others, direction), direction);
        DIRECTIONS
            .into_iter()
            .map(beyond)
            .fold(0, |all, squares| all | squares)
            & !(own | others)
    }

    fn play(mut self, played: Move) -> Self {
        let ((own, others), laid) = (self.sides(), played.map_or(0, |square| 1 << square));
        let mut gained = laid;
        for direction in DIRECTIONS {
            let row = rows_from(laid, others, direction);
            if shift(row, direction) & own != 0 {
                gained |= row;
            }
        }
        self.of[usize::from(self.turn)] |= gained;
        self.of[usize::from(1 - self.turn)] &= !gained;
        Self {
            turn: 1 - self.turn,
            last: played,
            moves_played: self.moves_played + 1,
            ..self
        }
    }

    fn is_over(self) -> bool {
        self.legal() == 0 && self.play(None).legal() == 0
    }

    fn counts(self) -> [i32; 2] {
        self.of.map(|discs| discs.count_ones() as i32)
    }

    /// After one move of a written game, which may leave out the pass before it.
    fn replay(self, number: usize, played: Move) -> Result<Self> {
        if self.is_over() {
            return Err(Error::othello_played_on(number));
        }
        let before = if played.is_some() && self.legal() == 0 {
            self.play(None)
        } else {
            self
        };
        if played.map_or(before.legal() == 0, |square| {
            before.legal() >> square & 1 == 1
        }) {
            return Ok(before.play(played));
        }
        let legal: Vec<String> = squares(before.legal()).map(Some).map(name).collect();
        Err(Error::othello_illegal(
            number,
            name(played),
            legal.join(", "),
        ))
    }
}

/// The first move of a written game, and the rest.
fn split_move(text: &str) -> Option<(Move, &str)> {
    match *text.as_bytes() {
        [column @ b'a'..=b'h', row @ b'1'..=b'8', ..] => {
            Some((Some((row - b'1') * SIDE + (column - b'a')), &text[2..]))
        }
        _ => Some((None, text.strip_prefix(PASS)?)),
    }
}

impl Game for Othello {
    type State = Discs;
    type Move = Move;

    fn initial_state(&self) -> Discs {
        self.start
    }

    fn player(&self, discs: &Discs) -> Player {
        [Player::Max, Player::Min][usize::from(discs.turn)]
    }

    fn successors(&self, discs: &Discs) -> Vec<(Move, Discs)> {
        let legal = discs.legal();
        let moves = squares(legal).map(Some).chain((legal == 0).then_some(None));
        moves.map(|played| (played, discs.play(played))).collect()
    }

    fn is_terminal(&self, discs: &Discs) -> bool {
        discs.is_over()
    }

    fn utility(&self, discs: &Discs) -> Value {
        let [black, white] = discs.counts();
        let winner = if black > white {
            Player::Max
        } else {
            Player::Min
        };
        if black == white {
            Value::ZERO
        } else {
            self.scoring.win(winner, WIN, discs.moves_played.into())
        }
    }

    fn estimate(&self, discs: &Discs) -> Option<Value> {
        let [black, white] = discs.counts();
        Some(Value::from(black - white))
    }

    fn estimate_terms(&self, discs: &Discs) -> Option<(Value, Value)> {
        Some(discs.counts().map(Value::from).into())
    }

    /// In base 3, which leaves room for the moves played: passes hide their number.
    fn key(&self, discs: &Discs) -> Option<u128> {
        let digit =
            |square: u8| u128::from((discs.of[0] >> square & 1) + 2 * (discs.of[1] >> square & 1));
        let moves = self.scoring.moves_in_key(discs.moves_played.into());
        Some((0..SIDE * SIDE).fold(moves, |key, square| key * 3 + digit(square)))
    }

    fn move_label(&self, _: &Discs, &played: &Move) -> Option<String> {
        Some(name(played))
    }

    fn board(&self, discs: &Discs) -> Option<Board> {
        let cells = (0..SIDE * SIDE).map(|square| match discs.of.map(|set| set >> square & 1) {
            [1, _] => Cell::Disc(Player::Max),
            [_, 1] => Cell::Disc(Player::Min),
            _ => Cell::Empty,
        });
        Some(Board::new(SIDE.into(), cells).marking(discs.last.map(usize::from)))
    }
}

impl Builtin for Othello {
    const INFO: GameInfo = GameInfo {
        name: "othello",
        title: ["Othello", "Othello"],
        players: [
            ["Black, the full discs", "Noir, les pions pleins"],
            ["White, the rings", "Blanc, les anneaux"],
        ],
        win: WIN,
        position: "moves played (f5d6)",
        opening: &[("depth", "2")],
        parameters: &[],
        tell_move: |label, lang| match label {
            PASS => translate!(lang, "“pass”" | "«\u{a0}passe\u{a0}»"),
            square => square.to_owned(),
        },
    };

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self> {
        let position = arguments.position.as_deref().unwrap_or_default();
        let played = position
            .replace(|c: char| c.is_whitespace() || c == ',', "")
            .to_ascii_lowercase();
        let mut discs = Discs {
            of: OPENING,
            turn: 0,
            last: None,
            moves_played: 0,
        };
        let (mut rest, mut number) = (played.as_str(), 1);
        while !rest.is_empty() {
            let unread = || Error::othello_square(number, rest.chars().take(2).collect::<String>());
            let (next, after) = split_move(rest).ok_or_else(unread)?;
            (discs, rest, number) = (discs.replay(number, next)?, after, number + 1);
        }
        Ok(Self {
            start: Discs {
                moves_played: 0,
                ..discs
            },
            played,
            scoring,
        })
    }

    fn goal(&self, lang: Lang) -> String {
        translate!(
            lang,
            "Whoever has more discs at the end wins." | "Qui a le plus de pions à la fin gagne."
        )
    }

    /// A pass has no cell.
    fn clicks(&self) -> Vec<Click> {
        let click = |(played, _): (Move, Discs)| Click {
            cells: played.into_iter().map(usize::from).collect(),
            label: name(played),
            position: self.played.clone() + &name(played),
        };
        self.successors(&self.start)
            .into_iter()
            .map(click)
            .collect()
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
