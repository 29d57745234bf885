//! Uses every public item, so that a change which would break a user's program breaks this first.

use minimax_viz::petgraph::graph::{DiGraph, NodeIndex};
use minimax_viz::{
    Algorithm, Board, Bound, Call, Cell, Error, Event, Fail, Format, Frames, Game, Lang, Order, Player, Search,
    SearchOptions, Shapes, Stats, Theme, Ties, Trace, Tree, Value, View,
};

use crate::common::assert_has;

/// MAX takes 1 for sure, or tosses a loaded coin for 4 or 0.
struct Gamble {
    heads: Option<Value>,
}

impl Game for Gamble {
    type State = &'static str;
    type Move = ();

    fn initial_state(&self) -> &'static str {
        "start"
    }

    fn player(&self, state: &&str) -> Player {
        if *state == "toss" { Player::Chance } else { Player::Min.opponent() }
    }

    fn successors(&self, state: &&str) -> Vec<((), &'static str)> {
        if *state == "start" { vec![((), "keep"), ((), "toss")] } else { vec![((), "heads"), ((), "")] }
    }

    fn is_terminal(&self, state: &&str) -> bool {
        !["start", "toss"].contains(state)
    }

    fn utility(&self, state: &&str) -> Value {
        Value::from(state.len().saturating_sub(1) as i32)
    }

    fn estimate(&self, _: &&str) -> Option<Value> {
        Some(Value::INFINITY)
    }

    fn probability(&self, _: &&str, (): &()) -> Option<Value> {
        self.heads
    }

    fn move_label(&self, _: &&str, (): &()) -> Option<String> {
        None
    }

    fn name(&self, state: &&str) -> Option<String> {
        Some((*state).to_owned())
    }

    fn board(&self, _: &&str) -> Option<Board> {
        let cells =
            [Cell::Empty, Cell::Cross, Cell::Nought, Cell::Disc(Player::Max), Cell::Match, Cell::Text("<&>".into())];
        Some(Board::new(4, cells).marking([1, 99]))
    }
}

fn rendered(search: &Search, format: Format, view: &View) -> Result<String, Error> {
    let mut bytes = Vec::new();
    search.render(format, view, &mut bytes).map(|_: Vec<String>| String::from_utf8_lossy(&bytes).into_owned())
}

#[test]
fn a_users_own_game_renders_in_every_format() {
    let search = Search::run(Gamble { heads: None }, &SearchOptions::default()).unwrap();
    assert_eq!((search.value().as_ratio(), search.best_move().as_deref()), (Some((3, 1)), Some("keep")));
    let mut view = View::default();
    (view.step, view.max_nodes, view.show_depth, view.focus, view.title) =
        (Some(9), None, Some(2), Vec::new(), Some("Gamble".into()));
    (view.lang, view.pseudocode, view.theme, view.shapes, view.scale) =
        (Lang::Fr, Some(Lang::En), Theme::Dark, Shapes::Squares, 1.0);
    (view.legend, view.visit_order, view.history, view.true_values, view.fragment, view.positions) =
        (true, true, true, true, true, true);
    (view.hide_alpha_beta, view.hide_names, view.hide_captions) = (true, false, true);
    use Format::{Beamer, Csv, Dot, Html, Json, Pdf, Png, Summary, Svg, Table, Text, Tikz};
    for format in [Dot, Html, Svg, Tikz, Beamer, Text, Table, Csv, Json, Summary] {
        assert_has(&rendered(&search, format, &view).unwrap(), &["keep"]);
    }
    assert!([Png, Pdf].into_iter().all(|format| rendered(&search, format, &view).unwrap().len() > 1000));
    assert!(!rendered(&search, Html, &view).unwrap().contains("id=\"engine\""));
    view.frames = Some(Frames::Key);
    assert_has(&rendered(&search, Svg, &view).unwrap_err().message(Lang::Fr), &["fichier"]);
}

#[test]
fn a_game_whose_probabilities_are_wrong_is_refused_by_name() {
    let error = Search::run(Gamble { heads: Value::ratio(1, 3) }, &SearchOptions::default()).err().unwrap();
    assert_has(&error.to_string(), &["`toss`", "sum to 1"]);
}

#[test]
fn the_trace_is_a_petgraph_tree_with_ordered_events() {
    let mut options = SearchOptions::default();
    (options.algorithm, options.ties, options.fail, options.order) =
        (Algorithm::AlphaBeta, Ties::Cut, Fail::Soft, Order::Given);
    (options.depth, options.max_calls) = (None, 10);
    let search = Search::run("[5, [-inf, 9]]".parse::<Tree>().unwrap(), &options).unwrap();
    let trace: &Trace = search.trace();
    let graph: &DiGraph<Call, u32> = trace.graph();
    let edges: Vec<_> =
        graph.raw_edges().iter().map(|edge| (edge.source().index(), edge.target().index(), edge.weight)).collect();
    assert_eq!(edges, [(0, 1, 0), (0, 2, 1), (2, 3, 0)]);
    use Event::{Called, Chosen, Cut, LeafRead, Received, Returned};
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
    assert_eq!(trace.events().map(|(event, call)| (event, call.index())).collect::<Vec<_>>(), expected);
    assert_eq!(trace.returned(NodeIndex::new(2)), (-Value::INFINITY.max(Value::NEG_INFINITY), Bound::Exact));
    let Stats { calls, leaves, cutoffs, steps, .. } = trace.stats();
    assert_eq!(([calls, leaves, cutoffs, steps], search.principal_variation()), ([4, 2, 1, 11], vec!["1".to_owned()]));
}
