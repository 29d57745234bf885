//! Uses every public item, so that a change which would break a user's program breaks this first.

use minimax_viz::petgraph::graph::{DiGraph, NodeIndex};
use minimax_viz::{
    Algorithm, Board, Bound, Call, Cell, Direction, Error, ErrorKind, Event, Fail, Fit, Format,
    Frames, Game, Lang, Order, Player, Playout, Search, SearchOptions, Shapes, Stats, Theme, Ties,
    Trace, Tree, UnknownName, Update, Value, View,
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
    search
        .render(format, view, &mut bytes)
        .map(|_: Vec<String>| String::from_utf8_lossy(&bytes).into_owned())
}

#[test]
fn a_users_own_game_renders_in_every_format() {
    let search = Search::run(Gamble { heads: None }, &SearchOptions::default()).unwrap();
    assert_eq!(
        (search.value().as_ratio(), search.best_move().as_deref()),
        (Some((3, 1)), Some("keep"))
    );
    let mut view = View::default();
    (
        view.step,
        view.max_nodes,
        view.show_depth,
        view.focus,
        view.title,
    ) = (Some(9), None, Some(2), Vec::new(), Some("Gamble".into()));
    (
        view.lang,
        view.pseudocode,
        view.theme,
        view.shapes,
        view.scale,
    ) = (Lang::Fr, Some(Lang::En), Theme::Dark, Shapes::Squares, 1.0);
    (
        view.legend,
        view.visit_order,
        view.history,
        view.true_values,
        view.fragment,
        view.positions,
    ) = (true, true, true, true, true, true);
    (view.hide_alpha_beta, view.hide_names, view.hide_captions) = (true, false, true);
    use Format::{Beamer, Csv, Dot, Html, Json, Pdf, Png, Summary, Svg, Table, Text, Tikz};
    for format in [Dot, Svg, Tikz, Beamer, Text, Table, Csv, Json, Summary] {
        assert_has(&rendered(&search, format, &view).unwrap(), &["keep"]);
    }
    assert!(
        [Png, Pdf]
            .into_iter()
            .all(|format| rendered(&search, format, &view).unwrap().len() > 1000)
    );
    let mut slide = view.clone();
    (
        slide.fit,
        slide.direction,
        slide.code,
        slide.counts,
        slide.intervals,
        slide.plain,
    ) = (
        Some(Fit::WideSlide),
        Some(Direction::Right),
        true,
        true,
        true,
        true,
    );
    for (format, start) in [(Format::Pptx, "PK"), (Format::Gif, "GIF89a"), (Svg, "<svg")] {
        assert!(
            rendered(&search, format, &slide)
                .unwrap()
                .starts_with(start)
        );
    }
    let page = rendered(&search, Html, &view).unwrap();
    assert!(page.contains(">heads</text>") && !page.contains("id=\"engine\""));
    view.frames = Some(Frames::Key);
    assert_has(
        &rendered(&search, Svg, &view).unwrap_err().message(Lang::Fr),
        &["fichier"],
    );
}

#[test]
fn a_game_whose_probabilities_are_wrong_is_refused_by_name() {
    let error = Search::run(
        Gamble {
            heads: Value::ratio(1, 3),
        },
        &SearchOptions::default(),
    )
    .err()
    .unwrap();
    assert_has(&error.to_string(), &["`toss`", "sum to 1"]);
}

#[test]
fn the_trace_is_a_petgraph_tree_with_ordered_events() {
    let mut options = SearchOptions::default();
    (options.algorithm, options.ties, options.fail, options.order) =
        (Algorithm::AlphaBeta, Ties::Cut, Fail::Soft, Order::Given);
    (options.depth, options.max_calls, options.update) = (None, 10, Update::After);
    let search = Search::run("[5, [-inf, 9]]".parse::<Tree>().unwrap(), &options).unwrap();
    let trace: &Trace = search.trace();
    let graph: &DiGraph<Call, u32> = trace.graph();
    let edges: Vec<_> = graph
        .raw_edges()
        .iter()
        .map(|edge| (edge.source().index(), edge.target().index(), edge.weight))
        .collect();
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
    assert_eq!(
        trace
            .events()
            .map(|(event, call)| (event, call.index()))
            .collect::<Vec<_>>(),
        expected
    );
    assert_eq!(
        trace.returned(NodeIndex::new(2)),
        (-Value::INFINITY.max(Value::NEG_INFINITY), Bound::Exact)
    );
    let Stats {
        calls,
        leaves,
        cutoffs,
        steps,
        ..
    } = trace.stats();
    assert_eq!(
        (
            [calls, leaves, cutoffs, steps],
            search.principal_variation()
        ),
        ([4, 2, 1, 11], vec!["1".to_owned()])
    );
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
        Some(Board::new(
            4,
            [
                Cell::Poison,
                Cell::Filled,
                Cell::Domino(Player::Min),
                Cell::Domino(Player::Min),
            ],
        ))
    }
}

#[test]
fn a_users_own_game_takes_a_table_deepening_and_monte_carlo() {
    let searched = |choose: fn(&mut SearchOptions)| {
        let mut options = SearchOptions::default();
        choose(&mut options);
        Search::run(Squares, &options).unwrap()
    };
    let remembered = searched(|options| options.memo = true);
    assert_eq!(
        (remembered.value(), remembered.trace().stats().table_hits),
        (1.into(), 5)
    );
    let deepened = searched(|options| {
        (options.deepen, options.order, options.depth) = (true, Order::Previous, Some(2))
    });
    assert_has(
        &rendered(&deepened, Format::Svg, &View::default()).unwrap(),
        &["3 − 3 = 0"],
    );
    let sampled = searched(|options| {
        (options.algorithm, options.playout) = (Algorithm::Mcts, Playout::Random);
        (options.iterations, options.exploration, options.seed) = (200, 1.into(), 7);
    });
    assert_eq!(sampled.best_move().as_deref(), Some("2"));
    assert_eq!(sampled.trace().returned(NodeIndex::new(0)).1, Bound::Sample);
    let events: Vec<Event> = sampled
        .trace()
        .events()
        .map(|(event, _)| event)
        .take(4)
        .collect();
    assert_eq!(
        events,
        [
            Event::Selected,
            Event::Expanded,
            Event::PlayedOut,
            Event::BackedUp
        ]
    );
    assert!(
        remembered
            .trace()
            .events()
            .any(|(event, _)| event == Event::TableHit)
    );
}

#[test]
fn a_call_has_a_player_a_window_and_a_move() {
    let mut options = SearchOptions::default();
    options.algorithm = "alphabeta".parse().unwrap();
    let search = Search::run(
        "A\n  left: 5\n  right: B\n    x: 7\n    y: 9"
            .parse::<Tree>()
            .unwrap(),
        &options,
    )
    .unwrap();
    let [root, b, y] = [0, 2, 4].map(NodeIndex::new);
    assert_eq!(
        [root, b].map(|call| search.trace().player(call)),
        [Player::Max, Player::Min]
    );
    assert_eq!(
        [b, y].map(|call| search.trace().window(call)),
        [(5.into(), Value::INFINITY), (5.into(), 7.into())]
    );
    assert_eq!(
        [root, b, y].map(|call| search.move_to(call)),
        [None, Some("right".into()), Some("y".into())]
    );
    assert_eq!(search.best_moves(), ["right"]);
}

#[test]
fn every_enum_lists_its_variants_under_their_released_names() {
    fn names<T: Copy + PartialEq + std::fmt::Display + std::str::FromStr<Err = UnknownName>>(
        all: &[T],
    ) -> String {
        assert!(
            all.iter().all(
                |&variant| variant.to_string().to_uppercase().parse::<T>().ok() == Some(variant)
            )
        );
        all.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
    }
    for (listed, released) in [
        (
            names(Algorithm::ALL),
            "minimax alphabeta negamax negamax-alphabeta mcts",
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
        (names(Frames::ALL), "all key levels iterations"),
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
    assert_has(
        &"maybe".parse::<Ties>().unwrap_err().to_string(),
        &["maybe"],
    );
}

#[test]
fn an_error_has_a_kind_and_a_position() {
    let unclosed = "[1,\n [2, 3".parse::<Tree>().unwrap_err();
    assert_eq!(
        (unclosed.kind(), unclosed.position()),
        (ErrorKind::Input, Some((2, 2)))
    );
    let mut options = SearchOptions::default();
    options.max_calls = 2;
    let stopped = Search::run("[1, 2]".parse::<Tree>().unwrap(), &options)
        .err()
        .unwrap();
    assert_eq!(
        (stopped.kind(), stopped.position()),
        (ErrorKind::Limit, None)
    );
}

#[test]
fn a_value_comes_from_text_or_a_float() {
    assert_eq!(
        ["-1/3", "2.5"].map(|text| text.parse().ok()),
        [Value::ratio(-1, 3), Value::ratio(5, 2)]
    );
    assert_eq!(
        [0.1, f64::INFINITY].map(|float| Value::try_from(float).ok()),
        [Value::ratio(1, 10), Some(Value::INFINITY)]
    );
    assert_eq!(
        Value::try_from(f64::NAN).unwrap_err().kind(),
        ErrorKind::Input
    );
}
