//! Judging a program's boards by one of our own games.
//!
//! A program may call its pieces anything, and either may start. So a position is only the cells
//! of the side to move and those of the other side.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::rulebook::{Key, Move, Rulebook};
use crate::check::findings::finding::Misstep;
use crate::check::findings::judged::Audit;
use crate::check::log::run::Run;
use crate::game::Player;
use crate::game::builtin::Placing;
use crate::lang::Lang;
use crate::value::Value;

/// A set of cells. Bit n is cell n, row by row from the top left.
type Cells = u64;

/// So many moves are enough to tell what is played.
const SAMPLE: usize = 200;

/// The cells of each side.
#[derive(Clone, Copy)]
struct Pieces {
    own: Cells,
    other: Cells,
}

impl Pieces {
    fn of(key: Key) -> Self {
        Self {
            own: key as Cells,
            other: (key >> Cells::BITS) as Cells,
        }
    }

    fn key(self) -> Key {
        Key::from(self.other) << Cells::BITS | Key::from(self.own)
    }

    fn swapped(self) -> Self {
        Self {
            own: self.other,
            other: self.own,
        }
    }

    fn filled(self) -> Cells {
        self.own | self.other
    }

    /// Whether the piece is one of `own`, if `after` is this with one piece more.
    fn placed(self, after: Self) -> Option<bool> {
        let own_changes = (self.own ^ after.own).count_ones();
        let other_changes = (self.other ^ after.other).count_ones();
        let is_one_more = own_changes + other_changes == 1 && after.filled() > self.filled();
        is_one_more.then_some(own_changes == 1)
    }
}

pub(super) struct Boards<G> {
    game: G,
    /// The pieces on each of the run's boards. `own` is the commonest kind of piece.
    pieces: Vec<Pieces>,
    known_moves: RefCell<HashMap<Key, Rc<[Move]>>>,
}

impl<G: Placing> Boards<G> {
    /// Gives `None` unless there are boards, all of this game's size.
    pub fn of(run: &Run) -> Option<Self> {
        let sides = commonest_pieces(&run.boards);
        let boards = run.boards.iter();
        let pieces: Option<Vec<Pieces>> = boards.map(|board| Self::read(board, &sides)).collect();
        Some(Self {
            game: G::build(&Default::default(), Default::default()).ok()?,
            pieces: pieces.filter(|pieces| !pieces.is_empty())?,
            known_moves: RefCell::default(),
        })
    }

    fn read(board: &str, sides: &[char]) -> Option<Pieces> {
        let is_flat = !board.contains('\n');
        let cells = || board.chars().filter(|&cell| cell != '\n');
        let has_rows = board.lines().all(|row| row.chars().count() == G::COLUMNS);
        if cells().count() != G::ROWS * G::COLUMNS || !(has_rows || is_flat) {
            return None;
        }

        // A piece of a third kind is in both sets, so that no legal move puts it there.
        let mut pieces = Pieces { own: 0, other: 0 };
        for (cell, piece) in cells().enumerate().filter(|&(_, piece)| piece != '.') {
            if sides.get(1) != Some(&piece) {
                pieces.own |= 1 << cell;
            }
            if sides.first() != Some(&piece) {
                pieces.other |= 1 << cell;
            }
        }
        Some(pieces)
    }

    /// Whether the run looks like this game: most of the first moves that add a piece are legal.
    /// Where no move is played at all, the only board must be one that the game could reach.
    pub fn looks_played(&self, run: &Run) -> bool {
        if let [Pieces { own, other }] = self.pieces[..] {
            return own & other == 0 && own.count_ones().abs_diff(other.count_ones()) <= 1;
        }
        let first_moves = run.calls.iter().filter_map(|call| {
            let before = self.pieces[call.board? as usize];
            let after = self.pieces[run.call(*call.children.first()?).board? as usize];
            Some((before, before.placed(after)?, after))
        });

        let mut balance = 0;
        for (before, is_own, after) in first_moves.take(SAMPLE) {
            let mover = if is_own { before } else { before.swapped() };
            let moves = self.listed_moves(mover.key());
            let is_legal = moves
                .iter()
                .any(|m| Pieces::of(m.to).filled() == after.filled());
            balance += if is_legal { 1 } else { -1 };
        }
        balance > 0
    }

    fn listed_moves(&self, position: Key) -> Rc<[Move]> {
        let mut known = self.known_moves.borrow_mut();
        let moves = known.entry(position);
        moves
            .or_insert_with(|| self.ask_game(Pieces::of(position)))
            .clone()
    }

    fn ask_game(&self, Pieces { own, other }: Pieces) -> Rc<[Move]> {
        let state = G::state_with(own, other);
        let mut moves = Vec::new();
        for (played, next) in self.game.successors(&state) {
            let marked = self.game.board(&next).map(|board| board.marked);
            let filled: Cells = marked.into_iter().flatten().map(|cell| 1 << cell).sum();
            let after = Pieces {
                own: own | filled,
                other,
            };
            let label = self.game.move_label(&state, &played).unwrap_or_default();
            moves.push(Move {
                label: label.into(),
                to: after.swapped().key(),
            });
        }
        moves.into()
    }

    /// What a position is worth to the side that moves there, if the game is over.
    fn own_result(&self, Pieces { own, other }: Pieces) -> Option<Value> {
        let state = G::state_with(own, other);
        let utility = || self.game.player(&state).signed(self.game.utility(&state));
        self.game.is_terminal(&state).then(utility)
    }

    fn pieces_at(&self, audit: &Audit, index: usize) -> Option<Pieces> {
        Some(self.pieces[audit.said(index).board? as usize])
    }

    /// Whether `own` moves at the root. The first move that adds a piece tells.
    fn own_starts(&self, audit: &Audit) -> Option<bool> {
        (1..audit.calls.len()).find_map(|index| {
            let caller = audit.calls[index].caller as usize;
            let before = self.pieces_at(audit, caller)?;
            let is_own = before.placed(self.pieces_at(audit, index)?)?;
            Some(is_own == audit.calls[caller].level.is_multiple_of(2))
        })
    }

    fn moved(cells: Cells, to: impl Fn(usize, usize) -> (usize, usize)) -> Cells {
        let mut image = 0;
        for cell in (0..G::ROWS * G::COLUMNS).filter(|cell| cells >> cell & 1 == 1) {
            let (row, column) = to(cell / G::COLUMNS, cell % G::COLUMNS);
            image |= 1 << (row * G::COLUMNS + column);
        }
        image
    }
}

/// The kinds of piece, from the commonest.
fn commonest_pieces(boards: &[String]) -> Vec<char> {
    let cells = boards.iter().flat_map(|board| board.chars());
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    for piece in cells.filter(|cell| !['.', '\n'].contains(cell)) {
        *counts.entry(piece).or_default() += 1;
    }
    let mut kinds: Vec<char> = counts.keys().copied().collect();
    kinds.sort_by_key(|kind| Reverse(counts[kind]));
    kinds
}

impl<G: Placing> Rulebook for Boards<G> {
    fn positions(&self, audit: &Audit) -> Vec<Option<Key>> {
        // Where no move shows it, the side with fewer pieces moves.
        let has_fewer = |root: Pieces| root.own.count_ones() <= root.other.count_ones();
        let by_count = || self.pieces_at(audit, 0).is_none_or(has_fewer);
        let own_starts = self.own_starts(audit).unwrap_or_else(by_count);

        let position = |index: usize| {
            let pieces = self.pieces_at(audit, index)?;
            let is_own = audit.calls[index].level.is_multiple_of(2) == own_starts;
            Some(if is_own { pieces } else { pieces.swapped() }.key())
        };
        (0..audit.calls.len()).map(position).collect()
    }

    fn moves(&self, position: Key) -> Option<Rc<[Move]>> {
        Some(self.listed_moves(position))
    }

    fn result(&self, position: Key, mover: Player) -> Option<Value> {
        // A game looks only for a line of the side that has just moved, so both are asked about.
        let pieces = Pieces::of(position);
        let for_other = self.own_result(pieces.swapped()).map(|value| -value);
        let results = [self.own_result(pieces), for_other].into_iter().flatten();
        let decided = results.clone().find(|&value| value != Value::ZERO);
        Some(mover.signed(decided.or(results.last())?))
    }

    fn misstep(&self, from: Key, to: Key) -> Misstep {
        let before = Pieces::of(from);
        let after = Pieces::of(to).swapped();
        let changed = (before.own ^ after.own) | (before.other ^ after.other);
        match changed.count_ones() {
            0 => Misstep::NothingPlayed,
            1 if before.placed(after) == Some(false) => Misstep::WrongTurn,
            1 if changed & after.filled() != 0 => Misstep::Illegal,
            _ => Misstep::NotUndone,
        }
    }

    fn is_out_of_turn(&self, position: Key) -> bool {
        let Pieces { own, other } = Pieces::of(position);
        own.count_ones() > other.count_ones()
    }

    fn passed(&self, position: Key) -> Key {
        Pieces::of(position).swapped().key()
    }

    fn is_opening(&self, position: Key) -> bool {
        Pieces::of(position).filled().count_ones() <= 1
    }

    fn images(&self, position: Key) -> Vec<Key> {
        let image = |pieces: Pieces, to: fn(usize, usize) -> (usize, usize)| Pieces {
            own: Self::moved(pieces.own, to),
            other: Self::moved(pieces.other, to),
        };
        let mirrored = |pieces| image(pieces, |row, column| (row, G::COLUMNS - 1 - column));
        let transposed = |pieces| image(pieces, |row, column| (column, row));

        // Mirroring and transposing in turn goes through all eight images of a square.
        let turns = if G::ROWS == G::COLUMNS { 4 } else { 1 };
        let mut pieces = Pieces::of(position);
        let mut images = Vec::new();
        for turn in 0..turns {
            if turn > 0 {
                pieces = transposed(mirrored(pieces));
            }
            images.extend([pieces.key(), mirrored(pieces).key()]);
        }
        images
    }

    fn is_small(&self) -> bool {
        G::ROWS == G::COLUMNS
    }

    fn tell_move(&self, label: &str, lang: Lang) -> String {
        (G::INFO.tell_move)(label, lang)
    }
}
