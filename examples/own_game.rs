//! Draws a game of your own through the library.
//!
//!     cargo run --example own_game > coins.svg
//!
//! The game: coins lie in a row, and each player in turn takes the one at either end.
//! MAX's score is what MAX took less what MIN took.

use minimax_viz::{
    Algorithm, Board, Cell, Error, Format, Game, Player, Search, SearchOptions, Value, View,
};

/// The game, with the coins that it starts from.
struct Coins(Vec<i32>);

/// A position.
struct Table {
    coins: Vec<i32>,
    /// MAX's score so far.
    score: i32,
    turn: Player,
}

#[derive(Clone, Copy)]
enum End {
    Left,
    Right,
}

impl Table {
    fn take(&self, end: End) -> Self {
        let mut coins = self.coins.clone();
        let coin = match end {
            End::Left => coins.remove(0),
            End::Right => coins.remove(coins.len() - 1),
        };
        let gain = if self.turn == Player::Max {
            coin
        } else {
            -coin
        };
        Self {
            coins,
            score: self.score + gain,
            turn: self.turn.opponent(),
        }
    }
}

impl Game for Coins {
    type State = Table;
    type Move = End;

    fn initial_state(&self) -> Table {
        Table {
            coins: self.0.clone(),
            score: 0,
            turn: Player::Max,
        }
    }

    fn player(&self, table: &Table) -> Player {
        table.turn
    }

    fn successors(&self, table: &Table) -> Vec<(End, Table)> {
        vec![
            (End::Left, table.take(End::Left)),
            (End::Right, table.take(End::Right)),
        ]
    }

    /// The last coin leaves no choice.
    fn is_terminal(&self, table: &Table) -> bool {
        table.coins.len() == 1
    }

    /// The score once that coin is taken.
    fn utility(&self, table: &Table) -> Value {
        table.take(End::Left).score.into()
    }

    // The last two are optional, and only make the drawing clearer.

    fn move_label(&self, _: &Table, end: &End) -> Option<String> {
        let label = match end {
            End::Left => "left",
            End::Right => "right",
        };
        Some(label.to_owned())
    }

    fn board(&self, table: &Table) -> Option<Board> {
        let cells = table.coins.iter().map(|coin| Cell::Text(coin.to_string()));
        Some(Board::new(table.coins.len(), cells))
    }
}

fn main() -> Result<(), Error> {
    let mut options = SearchOptions::default();
    options.algorithm = Algorithm::AlphaBeta;
    let search = Search::run(Coins(vec![2, 9, 1, 3]), &options)?;

    let mut view = View::default();
    view.title = Some("Coins in a row".to_owned());
    for notice in search.render(Format::Svg, &view, std::io::stdout())? {
        eprintln!("{notice}");
    }
    Ok(())
}
