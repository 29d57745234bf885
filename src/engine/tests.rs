use serde_json::{Value as Json, json};
use wasmi::{Engine, Instance, Linker, Module, Store};

use super::Request;
use super::page::Session;
use crate::choice::Choice;
use crate::game::list::GAMES;
use crate::search::{Algorithm, Order};
use crate::testing::TEXTBOOK;

/// The committed module, run as the page's worker runs it.
struct Committed(Store<()>, Instance);

impl Committed {
    fn load() -> Self {
        let engine = Engine::default();
        let module = Module::new(&engine, include_bytes!("engine.wasm")).unwrap();
        let (mut store, mut linker) = (Store::new(&engine, ()), Linker::new(&engine));
        linker.func_wrap("page", "progress", |_: u32| {}).unwrap();
        let instance = linker.instantiate_and_start(&mut store, &module).unwrap();
        Self(store, instance)
    }

    fn answer(&mut self, question: &str) -> String {
        let Self(store, instance) = self;
        let memory = instance.get_memory(&*store, "memory").unwrap();
        let buffer = instance
            .get_typed_func::<u32, u32>(&*store, "buffer")
            .unwrap();
        let start = buffer.call(&mut *store, question.len() as u32).unwrap();
        memory
            .write(&mut *store, start as usize, question.as_bytes())
            .unwrap();
        let length = instance
            .get_typed_func::<(), u32>(&*store, "answer")
            .unwrap()
            .call(&mut *store, ())
            .unwrap();
        let start = buffer.call(&mut *store, length).unwrap() as usize;
        String::from_utf8(memory.data(&*store)[start..start + length as usize].to_vec()).unwrap()
    }
}

fn subjects() -> Vec<Json> {
    let trees = [
        TEXTBOOK,
        include_str!("../../examples/chance.tree"),
        include_str!("../../examples/ragged.tree"),
        include_str!("../../examples/deep-cut.tree"),
        include_str!("../../examples/adjacency.tree"),
        "(A (B max 3,5 ; 1/3) (“R&D <b>” x=-inf y=1e3))",
        r#"{"name": "語", "children": [{"value": "1/3"}, {"value": 2}]}"#,
        "7",
    ];
    let games = [
        json!({"game": "tictactoe", "position": "XOX.O.X..", "quick-wins": "1"}),
        json!({"game": "tictactoe", "depth": "2", "symmetry": "1"}),
        json!({"game": "tictactoe", "position": "XO.X.....", "max-nodes": "40"}),
        json!({"game": "connect4", "position": "4453", "depth": "2", "show-depth": "1"}),
        json!({"game": "nim", "position": "1,2", "misere": "1"}),
        json!({"game": "nim", "position": "30", "take-max": "3", "depth": "2", "focus": "2"}),
    ];
    trees
        .into_iter()
        .map(|tree| json!({"tree": tree}))
        .chain(games)
        .collect()
}

/// Each game as the editor opens it, with each of its parameters; then each algorithm, in each order; then each notation.
fn listed() -> Vec<Json> {
    let mut listed = Vec::new();
    for game in GAMES {
        let opening: Json = game
            .opening
            .iter()
            .copied()
            .chain([("game", game.name)])
            .collect();
        for parameter in game.parameters {
            listed.push(opening.clone());
            listed.last_mut().unwrap()[parameter.key] = "1".into();
        }
        listed.push(opening);
    }
    for algorithm in Algorithm::ALL {
        let orders = if algorithm.about().samples {
            &[Order::Given]
        } else {
            Order::ALL
        };
        listed.extend(orders.iter().map(|&order| {
            let deepens = if order == Order::Previous { "1" } else { "0" };
            json!({"game": "nim", "position": "1,2", "algorithm": algorithm.name(), "order": order.name(), "deepen": deepens})
        }));
    }
    let elsewhere = std::fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/elsewhere"
    ))
    .unwrap();
    let trees = elsewhere
        .map(|file| file.unwrap().path())
        .filter(|path| !path.ends_with("expected.json"));
    listed.extend(trees.map(|path| json!({"tree": std::fs::read_to_string(path).unwrap()})));
    listed
}

fn refusals() -> Vec<Json> {
    let trees = [
        "",
        "[[3, 12]",
        "(3,5 4)",
        "A\n  B",
        "a: [a]",
        "{\"childs\": []}",
        "(chance .33: 1, .33: 2, .33: 3)",
        "[1e999]",
    ];
    let others = [
        json!({"game": "tictactoe", "position": "XXX......"}),
        json!({"game": "connect4", "max-calls": "999"}),
        json!({"tree": "7", "ties": "?"}),
    ];
    trees
        .into_iter()
        .map(|tree| json!({"tree": tree}))
        .chain(others)
        .collect()
}

fn questions() -> Vec<Json> {
    let conventions = [
        json!({}),
        json!({"algorithm": "alphabeta", "history": "1", "true-values": "1", "legend": "1"}),
        json!({"algorithm": "alphabeta", "ties": "keep", "fail": "hard", "order": "reverse", "shapes": "squares", "theme": "dark"}),
        json!({"algorithm": "negamax-alphabeta", "order": "best", "visit-order": "1", "pseudocode": "en"}),
        json!({"algorithm": "alphabeta", "memo": "1", "counts": "1"}),
    ];
    let answers =
        json!({"values": {"0": "3", "1": "<=3"}, "alphas": {"0": "1"}, "cuts": [2], "choice": 1});
    let mut tasks = [
        "draw",
        "draw-blank",
        "draw-guided",
        "still",
        "board",
        "compare",
        "ask",
    ]
    .map(Json::from)
    .to_vec();
    tasks.extend(["svg", "dot", "tikz", "tree"].map(|format| json!({"export": format})));
    tasks.extend([
        json!({"grade": answers}),
        json!({"hint": answers}),
        json!({"guess": "3"}),
        json!({"another": 7}),
    ]);
    tasks.extend(
        [
            json!("add-child"),
            json!("move-right"),
            json!({"value": "1"}),
            json!({"name": "N"}),
        ]
        .map(|change| json!({"edit": {"node": 1, "change": change}})),
    );
    let mut questions = Vec::new();
    for subject in subjects() {
        for convention in &conventions {
            let mut settings = subject.clone();
            settings
                .as_object_mut()
                .unwrap()
                .extend(convention.as_object().unwrap().clone());
            for task in &tasks {
                let (lang, step) = (
                    ["en", "fr", "fr"][questions.len() % 3],
                    [0, 7, 14, 300, u32::MAX][questions.len() % 5],
                );
                questions
                    .push(json!({"settings": settings, "lang": lang, "step": step, "opened": [[1]], "task": task}));
            }
        }
    }
    for (task, step) in [("draw", 14), ("draw", 700), ("shares", 0)] {
        let settings = json!({"game": "tictactoe", "position": "XO.X.....", "algorithm": "mcts", "iterations": "200", "seed": "5", "exploration": "0.7"});
        questions.push(json!({"settings": settings, "lang": "en", "step": step, "task": task}));
    }
    for settings in listed().into_iter().chain(refusals()) {
        questions.extend(
            ["en", "fr"].map(|lang| json!({"settings": settings, "lang": lang, "task": "draw"})),
        );
    }
    questions
}

#[test]
fn the_committed_engine_answers_as_the_native_code_does() {
    let (mut committed, mut native) = (Committed::load(), Session::default());
    let (questions, mut answered) = (questions(), 0);
    for question in questions.iter().map(Json::to_string) {
        let expected = native.answer(question.as_bytes(), &|_| {});
        assert!(
            committed.answer(&question) == expected,
            "engine.wasm is out of date: run src/engine/rebuild, and commit the module by itself. It differs on {question}"
        );
        answered += usize::from(expected.starts_with("{\"ok\""));
    }
    assert!(
        answered > questions.len() * 2 / 3,
        "only {answered} of {} questions were valid",
        questions.len()
    );
}

#[test]
fn every_listed_game_and_algorithm_can_be_drawn() {
    for settings in listed() {
        let question = json!({"settings": settings, "lang": "en", "task": "draw"}).to_string();
        assert!(
            Session::default()
                .answer(question.as_bytes(), &|_| {})
                .starts_with("{\"ok\""),
            "{settings}"
        );
    }
}

#[test]
fn settings_survive_a_round_trip_through_a_request() {
    for question in questions()
        .iter()
        .filter(|question| question.get("step").is_some())
    {
        let settings = serde_json::from_value(question["settings"].clone()).unwrap();
        assert_eq!(
            Request::from_settings(&settings).unwrap().to_settings(),
            settings
        );
    }
}
