//! The calls that a program made, as the game that is drawn.

use std::borrow::Cow;
use std::rc::Rc;

use crate::check::findings::judged::Audit;
use crate::error::Result;
use crate::game::{Board, Game, Player, Tree};
use crate::notation::{Builder, NodeLabel, settle};
use crate::value::Value;

/// Its states and moves are the calls' numbers. Like any game's, a node that has no name goes by
/// the moves that lead to it.
pub(super) struct CallTree(pub Rc<Audit>);

impl CallTree {
    /// Whether the calls are better named by their moves than by the letters of a written tree.
    pub fn goes_by_moves(&self) -> bool {
        let audit = &self.0;
        let is_told_by_move =
            |index: usize| self.name(&index).is_none() && self.move_label(&0, &index).is_some();
        !audit.run.is_printed() || (1..audit.calls.len()).any(is_told_by_move)
    }

    pub fn written(&self) -> Result<Tree> {
        let mut tree = Builder::default();
        self.write(0, &mut tree)?;
        settle(tree.finish(), None)
    }

    fn write(&self, index: usize, tree: &mut Builder) -> Result<()> {
        let audit = &self.0;
        let said = audit.said(index);
        let is_leaf = audit.is_leaf(index);
        let value = audit.calls[index].value.filter(|_| is_leaf);
        let label = NodeLabel {
            name: audit.run.text(said.name).map(Cow::from),
            move_label: audit.run.text(said.move_label).map(Cow::from),
            board: audit.run.board(said).map(Cow::from),
            player: Some(audit.calls[index].player),
            value,
            is_unknown: is_leaf && value.is_none(),
            ..NodeLabel::default()
        };

        tree.open_labelled(said.offset, &label)?;
        for child in audit.children(index) {
            self.write(child, tree)?;
        }
        tree.close();
        Ok(())
    }

    fn unmarked_board(&self, index: usize) -> Option<Board> {
        self.0.run.board(self.0.said(index)).map(Board::from_rows)
    }
}

impl Game for CallTree {
    type State = usize;
    type Move = usize;

    fn initial_state(&self) -> usize {
        0
    }

    fn player(&self, &index: &usize) -> Player {
        self.0.calls[index].player
    }

    fn successors(&self, &index: &usize) -> Vec<(usize, usize)> {
        self.0.children(index).map(|child| (child, child)).collect()
    }

    fn is_terminal(&self, &index: &usize) -> bool {
        self.0.is_leaf(index)
    }

    fn utility(&self, &index: &usize) -> Value {
        // A leaf with no value is drawn with a question mark.
        self.0.calls[index].value.unwrap_or(Value::ZERO)
    }

    fn move_label(&self, _: &usize, &child: &usize) -> Option<String> {
        let own = self.0.run.text(self.0.said(child).move_label);
        let by_rules = self.0.calls[child].game_move.as_deref();
        own.or(by_rules).map(str::to_owned)
    }

    fn name(&self, &index: &usize) -> Option<String> {
        self.0.run.text(self.0.said(index).name).map(str::to_owned)
    }

    fn board(&self, &index: &usize) -> Option<Board> {
        let board = self.unmarked_board(index)?;
        match self.unmarked_board(self.0.calls[index].caller as usize) {
            Some(before) => Some(board.marking_changes_from(&before)),
            None => Some(board),
        }
    }
}
