//! The committed engine against the native code, on a wide range of questions.

use std::fs;

use serde_json::{Value as Json, json};
use wasmi::{Engine, Instance, Linker, Module, Store};

use super::Request;
use super::page::Session;
use crate::choice::Choice;
use crate::game::list::GAMES;
use crate::search::{Algorithm, Order};
use crate::testing::TEXTBOOK;

const THREE_PLAYERS: &str = include_str!("../../examples/three-players.tree");

/// The committed module, run as the page's worker runs it.
struct Committed {
    store: Store<()>,
    instance: Instance,
}

impl Committed {
    fn load() -> Self {
        let engine = Engine::default();
        let module = Module::new(&engine, include_bytes!("engine.wasm")).unwrap();
        let mut store = Store::new(&engine, ());
        let mut linker = Linker::new(&engine);
        linker.func_wrap("page", "progress", |_: u32| {}).unwrap();
        let instance = linker.instantiate_and_start(&mut store, &module).unwrap();
        Self { store, instance }
    }

    fn answer(&mut self, question: &str) -> String {
        let Self { store, instance } = self;
        let memory = instance.get_memory(&*store, "memory").unwrap();
        let buffer = instance
            .get_typed_func::<u32, u32>(&*store, "buffer")
            .unwrap();
        let answer = instance
            .get_typed_func::<(), u32>(&*store, "answer")
            .unwrap();

        let start = buffer.call(&mut *store, question.len() as u32).unwrap() as usize;
        memory
            .write(&mut *store, start, question.as_bytes())
            .unwrap();

        let length = answer.call(&mut *store, ()).unwrap();
        let start = buffer.call(&mut *store, length).unwrap() as usize;
        let bytes = &memory.data(&*store)[start..start + length as usize];
        String::from_utf8(bytes.to_vec()).unwrap()
    }
}

fn tree_settings(tree: &str) -> Json {
    json!({"tree": tree})
}

fn is_ok(answer: &str) -> bool {
    answer.starts_with(r#"{"ok""#)
}

/// The trees and games on which every task is tried.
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
    trees.map(tree_settings).into_iter().chain(games).collect()
}

/// Settings for everything that the project keeps a list of.
fn listed() -> Vec<Json> {
    [every_game(), every_algorithm(), every_notation()].concat()
}

/// Each game as the editor opens it, with each of its parameters and with none.
fn every_game() -> Vec<Json> {
    let mut all = Vec::new();
    for game in GAMES {
        let opening: Json = game
            .opening
            .iter()
            .copied()
            .chain([("game", game.name)])
            .collect();
        for parameter in game.parameters {
            let mut settings = opening.clone();
            settings[parameter.key] = "1".into();
            all.push(settings);
        }
        all.push(opening);
    }
    all
}

/// Each algorithm, in each order that it takes.
fn every_algorithm() -> Vec<Json> {
    let mut all = Vec::new();
    for &algorithm in Algorithm::ALL {
        if algorithm == Algorithm::MaxN {
            all.push(json!({"tree": THREE_PLAYERS, "algorithm": algorithm.name()}));
            continue;
        }
        let orders = if algorithm.about().samples {
            &[Order::Given]
        } else {
            Order::ALL
        };
        for &order in orders {
            let deepens = if order == Order::Previous { "1" } else { "0" };
            all.push(json!({
                "game": "nim",
                "position": "1,2",
                "algorithm": algorithm.name(),
                "order": order.name(),
                "deepen": deepens,
            }));
        }
    }
    all
}

fn every_notation() -> Vec<Json> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/elsewhere");
    let mut all = Vec::new();
    for file in fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        if !path.ends_with("expected.json") {
            all.push(tree_settings(&fs::read_to_string(path).unwrap()));
        }
    }
    all
}

/// Settings that the engine must refuse.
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
    trees.map(tree_settings).into_iter().chain(others).collect()
}

fn conventions() -> Vec<Json> {
    vec![
        json!({}),
        json!({"algorithm": "alphabeta", "history": "1", "true-values": "1", "legend": "1"}),
        json!({
            "algorithm": "alphabeta",
            "ties": "keep",
            "fail": "hard",
            "order": "reverse",
            "shapes": "squares",
            "theme": "dark",
        }),
        json!({
            "algorithm": "negamax-alphabeta",
            "order": "best",
            "visit-order": "1",
            "pseudocode": "en",
        }),
        json!({"algorithm": "alphabeta", "memo": "1", "counts": "1"}),
        json!({"algorithm": "alphabeta", "bounds": "-20..20", "intervals": "1"}),
    ]
}

fn tasks() -> Vec<Json> {
    let answers =
        json!({"values": {"0": "3", "1": "<=3"}, "alphas": {"0": "1"}, "cuts": [2], "choice": 1});
    let edit = |change: Json| json!({"edit": {"node": 1, "change": change}});
    vec![
        json!("draw"),
        json!("draw-blank"),
        json!("draw-guided"),
        json!("still"),
        json!("board"),
        json!("text"),
        json!("compare"),
        json!("ask"),
        json!({"export": "svg"}),
        json!({"export": "dot"}),
        json!({"export": "tikz"}),
        json!({"export": "tree"}),
        json!({"grade": answers}),
        json!({"hint": answers}),
        json!({"guess": "3"}),
        json!({"another": 7}),
        edit(json!("add-child")),
        edit(json!("move-right")),
        edit(json!({"value": "1"})),
        edit(json!({"name": "N"})),
    ]
}

/// Every task on every subject under each set of conventions. Languages and steps take turns.
fn combined_questions() -> Vec<Json> {
    const LANGS: [&str; 3] = ["en", "fr", "fr"];
    const STEPS: [u32; 5] = [0, 7, 14, 300, u32::MAX];

    let mut questions = Vec::new();
    for subject in subjects() {
        for convention in conventions() {
            let mut settings = subject.as_object().unwrap().clone();
            settings.extend(convention.as_object().unwrap().clone());
            for task in tasks() {
                let turn = questions.len();
                questions.push(json!({
                    "settings": settings,
                    "lang": LANGS[turn % LANGS.len()],
                    "step": STEPS[turn % STEPS.len()],
                    "opened": [[1]],
                    "task": task,
                }));
            }
        }
    }
    questions
}

fn monte_carlo_questions() -> Vec<Json> {
    let settings = json!({
        "game": "tictactoe",
        "position": "XO.X.....",
        "algorithm": "mcts",
        "iterations": "200",
        "seed": "5",
        "exploration": "0.7",
    });
    let question = |task: &str, step: u32| {
        json!({
            "settings": settings,
            "lang": "en",
            "step": step,
            "task": task,
        })
    };
    vec![
        question("draw", 14),
        question("draw", 700),
        question("shares", 0),
    ]
}

fn varying_questions() -> Vec<Json> {
    let settings = json!({
        "tree": include_str!("../../examples/which-x.tree"),
        "algorithm": "alphabeta",
        "vary": "x=2.5",
    });
    let question = |task: &str| json!({"settings": settings, "lang": "fr", "task": task});
    vec![question("draw"), question("slider")]
}

fn draw_question(settings: &Json, lang: &str) -> Json {
    json!({"settings": settings, "lang": lang, "task": "draw"})
}

fn questions() -> Vec<Json> {
    let mut questions = [
        combined_questions(),
        monte_carlo_questions(),
        varying_questions(),
    ]
    .concat();
    for settings in [listed(), refusals()].concat() {
        questions.push(draw_question(&settings, "en"));
        questions.push(draw_question(&settings, "fr"));
    }
    questions
}

#[test]
fn the_committed_engine_answers_as_the_native_code_does() {
    let mut committed = Committed::load();
    let mut native = Session::default();
    let questions = questions();

    let mut answered = 0;
    for question in questions.iter().map(Json::to_string) {
        let expected = native.answer(question.as_bytes(), &|_| {});
        assert!(
            committed.answer(&question) == expected,
            "engine.wasm is out of date: run src/engine/rebuild, and commit the module by itself. \
             It differs on {question}"
        );
        if is_ok(&expected) {
            answered += 1;
        }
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
        let question = draw_question(&settings, "en").to_string();
        let answer = Session::default().answer(question.as_bytes(), &|_| {});
        assert!(is_ok(&answer), "{settings}");
    }
}

#[test]
fn settings_survive_a_round_trip_through_a_request() {
    for question in [
        combined_questions(),
        monte_carlo_questions(),
        varying_questions(),
    ]
    .concat()
    {
        let settings = serde_json::from_value(question["settings"].clone()).unwrap();
        let request = Request::from_settings(&settings).unwrap();
        assert_eq!(request.to_settings(), settings);
    }
}
