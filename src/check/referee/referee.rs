//! Choosing the rules that a run is held to, and applying them.

use std::cell::RefCell;
use std::rc::Rc;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::boards::Boards;
use super::given::GivenRules;
use super::hearing::{Hearing, History, add_to_history};
use super::rulebook::Rulebook;
use super::{endings, moves, solve};
use crate::check::findings::finding::Kind;
use crate::check::findings::judged::Audit;
use crate::check::log::run::Run;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::game::builtin::{GameInfo, Placing};
use crate::game::{ConnectFour, TicTacToe};
use crate::lang::Lang;

/// The game that a program's boards belong to.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum GameRules {
    TicTacToe,
    Connect4,
    None,
}

pub(crate) struct Referee {
    book: Rc<dyn Rulebook>,
    /// It is `None` for the student's own rules.
    pub game: Option<&'static GameInfo>,
    /// Whether the rules were given. Otherwise they are assumed, and prove nothing.
    pub is_given: bool,
    /// The positions of the earlier searches, which a table may remember.
    earlier: RefCell<History>,
}

impl Referee {
    /// Without `asked`, a game is assumed if the boards look like it.
    pub fn of(run: &Run, asked: Option<GameRules>) -> Result<Option<Self>> {
        let positions = run
            .facts
            .as_ref()
            .and_then(|facts| facts.positions.as_ref());
        if let Some(positions) = positions {
            return Ok(Some(Self::new(GivenRules::new(positions), None, true)));
        }
        let Some(asked) = asked else {
            let tictactoe = Self::of_boards::<TicTacToe>(run, false);
            return Ok(tictactoe.or_else(|| Self::of_boards::<ConnectFour>(run, false)));
        };

        let referee = match asked {
            GameRules::TicTacToe => Self::of_boards::<TicTacToe>(run, true),
            GameRules::Connect4 => Self::of_boards::<ConnectFour>(run, true),
            GameRules::None => return Ok(None),
        };
        referee
            .map(Some)
            .ok_or_else(|| Error::boards_of_another_game(asked.name()))
    }

    fn of_boards<G: Placing>(run: &Run, is_given: bool) -> Option<Self> {
        let boards = Boards::<G>::of(run)?;
        let fits = is_given || boards.looks_played(run);
        fits.then(|| Self::new(boards, Some(const { &G::INFO }), is_given))
    }

    fn new(book: impl Rulebook + 'static, game: Option<&'static GameInfo>, is_given: bool) -> Self {
        Self {
            book: Rc::new(book),
            game,
            is_given,
            earlier: RefCell::default(),
        }
    }

    pub fn judge(&self, audit: &mut Audit) {
        let positions = self.book.positions(audit);
        let mut history = self.earlier.borrow().clone();
        add_to_history(&mut history, audit, &positions);
        audit.is_refereed = true;
        let mut hearing = Hearing {
            audit,
            book: &*self.book,
            is_given: self.is_given,
            positions,
            history,
        };

        // On spoilt boards, nothing else can be judged.
        if !moves::judge_steps(&mut hearing) {
            return;
        }
        let is_out_of_turn = |root| self.book.is_out_of_turn(root);
        if hearing.positions[0].is_some_and(is_out_of_turn) {
            hearing.add(0, Kind::SideJustMoved);
        }
        let scale = endings::judge_endings(&mut hearing);
        endings::judge_scores(&mut hearing, &scale);
        moves::judge_omissions(&mut hearing, &scale);
        moves::settle_doubts(&mut hearing, &scale);
        solve::judge_final_move(&mut hearing, &self.book, &scale);
    }

    /// Notes a search's positions, before the next one is judged.
    pub fn remember(&self, audit: &Audit) {
        let mut earlier = self.earlier.borrow_mut();
        add_to_history(&mut earlier, audit, &self.book.positions(audit));
        for met in earlier.values_mut() {
            met.called_at = 0;
            met.searched_at = met.searched_at.map(|_| 0);
        }
    }

    pub fn tell_move(&self, label: &str, lang: Lang) -> String {
        self.book.tell_move(label, lang)
    }
}
