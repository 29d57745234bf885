//! Judging the move that a program finally chooses, by our own search of its position.

use std::cell::Cell;
use std::rc::Rc;

use super::endings::Scale;
use super::hearing::Hearing;
use super::rulebook::{Key, Rulebook};
use crate::check::findings::finding::Kind;
use crate::check::findings::judged::Habit;
use crate::game::{Game, Player};
use crate::search::{Algorithm, Search, SearchOptions};
use crate::value::Value;

/// A move whose search needs more calls than this is not judged.
const MOST_CALLS: u32 = 200_000;

pub(super) fn judge_final_move(hearing: &mut Hearing, book: &Rc<dyn Rulebook>, scale: &Scale) {
    let audit = &*hearing.audit;
    let alternates = audit.calls[1..].iter().all(|call| {
        call.player != Player::Chance
            && call.player == audit.calls[call.caller as usize].player.opponent()
    });
    let (Some(root), Some(kept)) = (hearing.positions[0], audit.kept_child()) else {
        return;
    };
    let Some(played) = hearing.positions[kept] else {
        return;
    };
    if !alternates || hearing.result(0).is_some() {
        return;
    }

    let mover = audit.calls[0].player;
    let better_within = |depth| better_move(book, root, mover, played, depth);
    // Looking further than the program did shows whether its move is worse, or only slower.
    let further = (!book.is_small()).then_some(scale.depth + 1);
    let better = better_within(further);
    let sees_it = || {
        let is_limited = scale.has_estimates() || !book.is_small();
        !is_limited || better_within(Some(scale.depth)).is_some()
    };

    if let Some(better) = better {
        if sees_it() {
            hearing.add(0, Kind::WorseMove { kept, better });
        } else {
            hearing.audit.note(Habit::IsShortSighted);
        }
    } else if hearing.can_win_at_once(mover, root) && !hearing.is_won_by(mover, played) {
        hearing.audit.note(Habit::PostponesWin);
    }
}

/// The best move of the root, if it leads to a better result than `played` within `depth` moves.
fn better_move(
    book: &Rc<dyn Rulebook>,
    root: Key,
    mover: Player,
    played: Key,
    depth: Option<u32>,
) -> Option<Rc<str>> {
    let own_result = |position: Key| {
        let game = Solvable {
            book: book.clone(),
            start: (position, mover.opponent()),
            is_known: Rc::new(Cell::new(true)),
        };
        Some(mover.signed(game.solve(depth.map(|depth| depth.saturating_sub(1)))?))
    };

    let mut best = own_result(played)?;
    let mut better = None;
    for other in book.moves(root)?.iter().filter(|other| other.to != played) {
        let result = own_result(other.to)?;
        if result > best {
            best = result;
            better = Some(other.label.clone());
        }
    }
    better
}

/// A rulebook as a game, in which whatever lies past the depth counts as a draw.
struct Solvable {
    book: Rc<dyn Rulebook>,
    start: (Key, Player),
    /// It turns false once the search needs moves that the rulebook lacks.
    is_known: Rc<Cell<bool>>,
}

impl Solvable {
    fn solve(self, depth: Option<u32>) -> Option<Value> {
        if depth == Some(0) {
            return Some(self.utility(&self.start));
        }
        let options = SearchOptions {
            algorithm: Algorithm::AlphaBeta,
            depth,
            max_calls: MOST_CALLS,
            ..SearchOptions::default()
        };
        let is_known = self.is_known.clone();
        let search = Search::run(self, &options).ok()?;
        is_known.get().then(|| search.value())
    }
}

impl Game for Solvable {
    type State = (Key, Player);
    type Move = ();

    fn initial_state(&self) -> Self::State {
        self.start
    }

    fn player(&self, &(_, mover): &Self::State) -> Player {
        mover
    }

    fn successors(&self, &(position, mover): &Self::State) -> Vec<((), Self::State)> {
        let moves = self.book.moves(position).unwrap_or_default();
        let successors = moves.iter().map(|next| ((), (next.to, mover.opponent())));
        successors.collect()
    }

    fn is_terminal(&self, &(position, mover): &Self::State) -> bool {
        if self.book.result(position, mover).is_some() {
            return true;
        }
        let lacks_moves = self.book.lacks_moves(position);
        if lacks_moves {
            self.is_known.set(false);
        }
        lacks_moves
    }

    fn utility(&self, &(position, mover): &Self::State) -> Value {
        self.book.result(position, mover).unwrap_or(Value::ZERO)
    }

    fn estimate(&self, _: &Self::State) -> Option<Value> {
        Some(Value::ZERO)
    }
}
