//! Uses every public item, so that a change which would break a user's program breaks this first.

use std::fmt::Display;
use std::str::FromStr;

use minimax_viz::petgraph::graph::{DiGraph, NodeIndex};
use minimax_viz::{
    Algorithm, Board, Bound, Call, Cell, Direction, Error, ErrorKind, Event, Fail, Fit, Format,
    Frames, Game, Lang, Order, Player, Playout, Search, SearchOptions, Shapes, Stats, Theme, Ties,
    Trace, Tree, UnknownName, Update, Value, View,
};

use crate::common::assert_has;

/// MAX keeps 3 for sure, or tosses a coin for 4 or 0.
struct Gamble {
    /// The probability of each side of the coin.
    each_side: Option<Value>,
}

impl Game for Gamble {
    type State = &'static str;
    type Move = ();

    fn initial_state(&self) -> &'static str {
        "start"
    }

    fn player(&self, state: &&str) -> Player {
        if *state == "toss" {
            Player::Chance
        } else {
            Player::Min.opponent()
        }
    }

    fn successors(&self, state: &&str) -> Vec<((), &'static str)> {
        if *state == "start" {
            vec![((), "keep"), ((), "toss")]
        } else {
            vec![((), "heads"), ((), "")]
        }
    }

    fn is_terminal(&self, state: &&str) -> bool {
        !["start", "toss"].contains(state)
    }

    fn utility(&self, state: &&str) -> Value {
        match *state {
            "keep" => Value::from(3),
            "heads" => Value::from(4),
            _ => Value::from(0),
        }
    }

    fn estimate(&self, _: &&str) -> Option<Value> {
        Some(Value::INFINITY)
    }

    fn probability(&self, _: &&str, (): &()) -> Option<Value> {
        self.each_side
    }

    fn move_label(&self, _: &&str, (): &()) -> Option<String> {
        None
    }

    fn name(&self, state: &&str) -> Option<String> {
        Some((*state).to_owned())
    }

    fn board(&self, _: &&str) -> Option<Board> {
        let cells = [
            Cell::Empty,
            Cell::Cross,
            Cell::Nought,
            Cell::Disc(Player::Max),
            Cell::Match,
            Cell::Text("<&>".into()),
        ];
        Some(Board::new(4, cells).marking([1, 99]))
    }
}

fn rendered(search: &Search, format: Format, view: &View) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let _notices: Vec<String> = search.render(format, view, &mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn searched_tree(text: &str, options: &SearchOptions) -> Result<Search, Error> {
    Search::run(text.parse::<Tree>()?, options)
}

/// A view that sets each field for figures.
fn figure_view() -> View {
    let mut view = View::default();
    view.step = Some(9);
    view.max_nodes = None;
    view.show_depth = Some(2);
    view.focus = Vec::new();
    view.title = Some("Gamble".into());
    view.lang = Lang::Fr;
    view.pseudocode = Some(Lang::En);
    view.theme = Theme::Dark;
    view.shapes = Shapes::Squares;
    view.scale = 1.0;
    view.legend = true;
    view.visit_order = true;
    view.history = true;
    view.true_values = true;
    view.fragment = true;
    view.positions = true;
    view.hide_alpha_beta = true;
    view.hide_names = false;
    view.hide_captions = true;
    view
}

/// A view that also sets each field for slides.
fn slide_view() -> View {
    let mut view = figure_view();
    view.fit = Some(Fit::WideSlide);
    view.direction = Some(Direction::Right);
    view.code = true;
    view.counts = true;
    view.intervals = true;
    view.plain = true;
    view
}

#[test]
fn a_users_own_game_renders_in_every_format() {
    use Format::*;

    let search = Search::run(Gamble { each_side: None }, &SearchOptions::default()).unwrap();
    assert_eq!(search.value().as_ratio(), Some((3, 1)));
    assert_eq!(search.best_move().as_deref(), Some("keep"));

    let mut view = figure_view();
    for format in [Dot, Svg, Tikz, Beamer, Text, Table, Csv, Json, Summary] {
        assert_has(&rendered(&search, format, &view).unwrap(), &["keep"]);
    }
    for format in [Png, Pdf] {
        assert!(rendered(&search, format, &view).unwrap().len() > 1000);
    }
    for (format, start) in [(Pptx, "PK"), (Gif, "GIF89a"), (Svg, "<svg")] {
        let slides = rendered(&search, format, &slide_view()).unwrap();
        assert!(slides.starts_with(start));
    }

    let page = rendered(&search, Html, &view).unwrap();
    assert!(page.contains(">heads</text>"));
    assert!(!page.contains("id=\"engine\""));

    view.frames = Some(Frames::Key);
    let error = rendered(&search, Svg, &view).unwrap_err();
    assert_has(&error.message(Lang::Fr), &["fichier"]);
}

#[test]
fn a_game_whose_probabilities_are_wrong_is_refused_by_name() {
    let each_side = Value::ratio(1, 3);
    let result = Search::run(Gamble { each_side }, &SearchOptions::default());
    assert_has(&result.err().unwrap().to_string(), &["`toss`", "sum to 1"]);
}

#[test]
fn the_trace_is_a_petgraph_tree_with_ordered_events() {
    use Event::{Called, Chosen, Cut, LeafRead, Received, Returned};

    let mut options = SearchOptions::default();
    options.algorithm = Algorithm::AlphaBeta;
    options.ties = Ties::Cut;
    options.fail = Fail::Soft;
    options.order = Order::Given;
    options.depth = None;
    options.max_calls = 10;
    options.update = Update::After;
    let search = searched_tree("[5, [-inf, 9]]", &options).unwrap();
    assert_eq!(search.principal_variation(), ["1"]);

    let trace: &Trace = search.trace();
    let graph: &DiGraph<Call, u32> = trace.graph();
    let mut edges = Vec::new();
    for edge in graph.raw_edges() {
        edges.push((edge.source().index(), edge.target().index(), edge.weight));
    }
    assert_eq!(edges, [(0, 1, 0), (0, 2, 1), (2, 3, 0)]);

    let expected = [
        (Called, 0),
        (LeafRead, 1),
        (Received, 1),
        (Called, 2),
        (LeafRead, 3),
        (Received, 3),
        (Cut, 2),
        (Returned, 2),
        (Received, 2),
        (Returned, 0),
        (Chosen, 0),
    ];
    let events = trace.events().map(|(event, call)| (event, call.index()));
    assert_eq!(events.collect::<Vec<_>>(), expected);

    let (value, bound) = trace.returned(NodeIndex::new(2));
    assert_eq!(value, Value::NEG_INFINITY);
    assert_eq!(bound, Bound::Exact);

    let stats: Stats = trace.stats();
    assert_eq!(stats.calls, 4);
    assert_eq!(stats.leaves, 2);
    assert_eq!(stats.cutoffs, 1);
    assert_eq!(stats.steps, 11);
}

/// Each player takes one or two squares of five, and whoever takes the last wins.
struct Squares;

impl Game for Squares {
    type State = (u8, Player);
    type Move = u8;

    fn initial_state(&self) -> Self::State {
        (5, Player::Max)
    }

    fn player(&self, &(_, player): &Self::State) -> Player {
        player
    }

    fn successors(&self, &(left, player): &Self::State) -> Vec<(u8, Self::State)> {
        (1..=left.min(2))
            .map(|taken| (taken, (left - taken, player.opponent())))
            .collect()
    }

    fn is_terminal(&self, &(left, _): &Self::State) -> bool {
        left == 0
    }

    fn utility(&self, &(_, loser): &Self::State) -> Value {
        Value::from(if loser == Player::Max { -1 } else { 1 })
    }

    fn estimate(&self, _: &Self::State) -> Option<Value> {
        Some(0.into())
    }

    fn estimate_terms(&self, &(left, _): &Self::State) -> Option<(Value, Value)> {
        Some((i32::from(left).into(), i32::from(left).into()))
    }

    fn key(&self, &(left, _): &Self::State) -> Option<u128> {
        Some(left.into())
    }

    fn board(&self, _: &Self::State) -> Option<Board> {
        let half = Cell::Domino(Player::Min);
        let cells = [Cell::Poison, Cell::Filled, half.clone(), half];
        Some(Board::new(4, cells))
    }
}

#[test]
fn a_users_own_game_takes_a_table() {
    let mut options = SearchOptions::default();
    options.memo = true;
    let search = Search::run(Squares, &options).unwrap();
    assert_eq!(search.value(), 1.into());
    assert_eq!(search.trace().stats().table_hits, 5);
    let mut events = search.trace().events();
    assert!(events.any(|(event, _)| event == Event::TableHit));
}

#[test]
fn a_users_own_game_takes_deepening() {
    let mut options = SearchOptions::default();
    options.deepen = true;
    options.order = Order::Previous;
    options.depth = Some(2);
    let search = Search::run(Squares, &options).unwrap();
    let svg = rendered(&search, Format::Svg, &View::default()).unwrap();
    assert_has(&svg, &["3 − 3 = 0"]);
}

#[test]
fn a_users_own_game_takes_monte_carlo() {
    use Event::{BackedUp, Expanded, PlayedOut, Selected};

    let mut options = SearchOptions::default();
    options.algorithm = Algorithm::Mcts;
    options.playout = Playout::Random;
    options.iterations = 200;
    options.exploration = 1.into();
    options.seed = 7;
    let search = Search::run(Squares, &options).unwrap();
    assert_eq!(search.best_move().as_deref(), Some("2"));

    let (_, bound) = search.trace().returned(NodeIndex::new(0));
    assert_eq!(bound, Bound::Sample);
    let events: Vec<Event> = search.trace().events().map(|(event, _)| event).collect();
    assert_eq!(events[..4], [Selected, Expanded, PlayedOut, BackedUp]);
}

#[test]
fn a_call_has_a_player_a_window_and_a_move() {
    let tree = "\
A
  left: 5
  right: B
    x: 7
    y: 9";
    let mut options = SearchOptions::default();
    options.algorithm = "alphabeta".parse().unwrap();
    let search = searched_tree(tree, &options).unwrap();
    let trace = search.trace();
    let root = NodeIndex::new(0);
    let node_b = NodeIndex::new(2);
    let last_leaf = NodeIndex::new(4);

    assert_eq!(trace.player(root), Player::Max);
    assert_eq!(trace.player(node_b), Player::Min);
    assert_eq!(trace.window(node_b), (5.into(), Value::INFINITY));
    assert_eq!(trace.window(last_leaf), (5.into(), 7.into()));
    assert_eq!(search.move_to(root), None);
    assert_eq!(search.move_to(node_b), Some("right".into()));
    assert_eq!(search.move_to(last_leaf), Some("y".into()));
    assert_eq!(search.best_moves(), ["right"]);
}

/// The names of an enum's variants. Each must be read back, even in capitals.
fn names<T>(variants: &[T]) -> String
where
    T: PartialEq + Display + FromStr<Err = UnknownName>,
{
    let mut names = Vec::new();
    for variant in variants {
        let name = variant.to_string();
        assert!(name.to_uppercase().parse::<T>().unwrap() == *variant);
        names.push(name);
    }
    names.join(" ")
}

#[test]
fn every_enum_lists_its_variants_under_their_released_names() {
    for (listed, released) in [
        (
            names(Algorithm::ALL),
            "minimax alphabeta negamax negamax-alphabeta mcts maxn",
        ),
        (names(Bound::ALL), "exact upper lower sample"),
        (
            names(Event::ALL),
            "called leaf received cut returned chosen hit selected expanded playout backup",
        ),
        (names(Fail::ALL), "soft hard"),
        (
            names(Format::ALL),
            "dot html svg png pdf tikz beamer text table csv json summary pptx gif",
        ),
        (
            names(Fit::ALL),
            "16:9 4:3 a4 letter a4-landscape letter-landscape",
        ),
        (names(Direction::ALL), "down right"),
        (names(Update::ALL), "after before"),
        (names(Frames::ALL), "all key levels iterations phases"),
        (names(Lang::ALL), "en fr"),
        (names(Order::ALL), "given reverse best worst previous"),
        (names(Playout::ALL), "random first"),
        (names(Player::ALL), "max min chance"),
        (names(Shapes::ALL), "triangles squares"),
        (names(Theme::ALL), "color print dark"),
        (names(Ties::ALL), "cut keep"),
    ] {
        assert!(listed.starts_with(released), "{listed}");
    }
    let unknown = "maybe".parse::<Ties>().unwrap_err();
    assert_has(&unknown.to_string(), &["maybe"]);
}

#[test]
fn an_error_has_a_kind_and_a_position() {
    let unclosed = "[1,\n [2, 3".parse::<Tree>().unwrap_err();
    assert_eq!(unclosed.kind(), ErrorKind::Input);
    assert_eq!(unclosed.position(), Some((2, 2)));

    let mut options = SearchOptions::default();
    options.max_calls = 2;
    let stopped = searched_tree("[1, 2]", &options).err().unwrap();
    assert_eq!(stopped.kind(), ErrorKind::Limit);
    assert_eq!(stopped.position(), None);
}

#[test]
fn a_value_comes_from_text_or_a_float() {
    assert_eq!("-1/3".parse().ok(), Value::ratio(-1, 3));
    assert_eq!("2.5".parse().ok(), Value::ratio(5, 2));
    assert_eq!(Value::try_from(0.1).ok(), Value::ratio(1, 10));
    assert_eq!(Value::try_from(f64::INFINITY).ok(), Some(Value::INFINITY));
    let not_a_number = Value::try_from(f64::NAN).unwrap_err();
    assert_eq!(not_a_number.kind(), ErrorKind::Input);
}

#[test]
fn values_can_be_negated_and_compared() {
    assert_eq!(-Value::INFINITY, Value::NEG_INFINITY);
    assert_eq!(Value::INFINITY.max(Value::NEG_INFINITY), Value::INFINITY);
}
