//! What must hold of the page's drawings, for every built-in game and algorithm, at seeded steps.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value as Json, json};

use super::Session;
use crate::game::list::GAMES;
use crate::picture::style::SMALLEST_TEXT;

const SEED: u64 = 1928;

/// A laptop's room for the tree, and the least size of its text there.
const WIDTH: f64 = 896.0;
const HEIGHT: f64 = 512.0;
const TEXT: f64 = 14.0;

fn searches() -> Vec<Json> {
    let methods = [
        json!({"algorithm": "minimax", "depth": "2"}),
        json!({"algorithm": "alphabeta", "depth": "3", "memo": "1"}),
        json!({"algorithm": "alphabeta", "depth": "3", "deepen": "1", "order": "previous"}),
        json!({"algorithm": "negamax", "depth": "2"}),
        json!({"algorithm": "negamax-alphabeta", "depth": "3"}),
        json!({"algorithm": "mcts", "iterations": "25"}),
    ];
    let mut searches = Vec::new();
    for game in GAMES {
        for mut settings in methods.clone() {
            settings["game"] = game.name.into();
            searches.push(settings);
        }
    }
    searches
}

fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// A drawing, at the step that it was made for.
struct Shown {
    drawing: Json,
    step: Json,
    context: String,
}

impl Shown {
    fn new(session: &mut Session, settings: &Json, step: u64) -> Self {
        let screen = json!({
            "width": WIDTH as u16,
            "height": HEIGHT as u16,
            "text": TEXT as u8,
            "isCramped": false,
            "isStepping": true,
        });
        let question = json!({
            "settings": settings,
            "lang": "en",
            "step": step,
            "screen": screen,
            "task": "draw",
        });
        let answer = session.answer(question.to_string().as_bytes(), &|_| {});
        let drawing = serde_json::from_str::<Json>(&answer).unwrap()["ok"].take();
        let is_asked = |step: &&Json| step["number"] == drawing["step"];
        let step = list(&drawing["steps"])
            .iter()
            .find(is_asked)
            .expect(&answer)
            .clone();
        let context = format!("{settings} at step {}", step["number"]);
        Self {
            drawing,
            step,
            context,
        }
    }

    fn nodes(&self) -> &[Json] {
        list(&self.drawing["nodes"])
    }

    fn node(&self, id: &Json) -> Option<&Json> {
        self.nodes().iter().find(|node| node["id"] == *id)
    }

    /// The present one among a node's looks or clicks.
    fn present<'a>(&self, changes: &'a Json) -> &'a Json {
        let has_begun = |change: &&Json| change[0].as_u64() <= self.step["number"].as_u64();
        &list(changes).iter().rfind(has_begun).unwrap()[1]
    }

    /// The texts on a node, without the spaces and the `=` that a close layout drops.
    fn texts(&self, node: &Json) -> Vec<String> {
        let svg = self.present(&node["looks"]).as_str().unwrap();
        let texts = svg
            .split("</text>")
            .filter_map(|part| part.rsplit('>').next());
        texts
            .map(|text| text.replace([' ', '\u{a0}', '='], ""))
            .collect()
    }

    /// The running node and its ancestors, each with its row of the stack.
    fn stack(&self) -> Vec<(&Json, &Json)> {
        let mut stack = Vec::new();
        let mut id = &self.step["node"];
        let mut index = &self.step["stackRow"];
        while !id.is_null() {
            let node = self.node(id).expect(&self.context);
            let row = &self.drawing["stackRows"][index.as_u64().expect(&self.context) as usize];
            stack.push((node, row));
            id = &node["parent"];
            index = &row["caller"];
        }
        assert!(index.is_null(), "{}", self.context);
        stack
    }
}

/// Whether two nodes can be in view together, with text that can be read.
fn fit_together(one: &Json, other: &Json) -> bool {
    let number = |node: &Json, index: usize| node["shape"][index].as_f64().unwrap();
    let fit_along = |start: usize, length: usize, room: f64| {
        let end = |node: &Json| number(node, start) + number(node, length);
        let span = end(one).max(end(other)) - number(one, start).min(number(other, start));
        span * TEXT / SMALLEST_TEXT <= room
    };
    fit_along(0, 2, WIDTH) && fit_along(1, 3, HEIGHT)
}

/// A cut's cause may be far above. All else that a sentence names is a node with its child.
fn assert_named_nodes_can_be_in_view(shown: &Shown) {
    let Shown { step, context, .. } = shown;
    assert!(
        step["number"] == 0 || !list(&step["named"]).is_empty(),
        "{context}"
    );
    for id in list(&step["named"]) {
        let node = shown.node(id).expect(context);
        let is_child_of_subject = node["parent"] == step["node"] || step["node"].is_null();
        if let Some(parent) = shown.node(&node["parent"])
            && is_child_of_subject
        {
            assert!(fit_together(node, parent), "{id} is too far in {context}");
        }
    }
}

fn assert_stack_agrees_with_the_tree(shown: &Shown) {
    for (node, row) in shown.stack() {
        let context = format!("{row} in {}", shown.context);
        let argument = format!("({})", node["name"].as_str().unwrap());
        assert!(
            row["call"].as_str().unwrap().ends_with(&argument),
            "{context}"
        );

        let variable = |name: &str| {
            let pair = list(&row["variables"])
                .iter()
                .find(|pair| pair[0] == name)?;
            pair[1].as_str()
        };
        let mut wanted = Vec::new();
        if let (Some(wins), Some(visits)) = (variable("w"), variable("n")) {
            wanted.push(format!("{wins}/{visits}"));
        }
        // A leaf shows only its value.
        let texts = shown.texts(node);
        let shows_window =
            node["id"] != shown.step["node"] || texts.iter().any(|text| text.starts_with('α'));
        for name in ["α", "β"].into_iter().filter(|_| shows_window) {
            wanted.extend(variable(name).map(|value| format!("{name}{value}")));
        }
        for text in wanted {
            assert!(
                texts.contains(&text),
                "no {text} in {texts:?} for {context}"
            );
        }
    }
}

fn assert_chart_agrees_with_the_tree(shown: &Shown) {
    let root = &shown.nodes()[0];
    let moves = shown
        .nodes()
        .iter()
        .filter(|node| node["parent"] == root["id"]);
    for (node, visits) in moves.zip(list(&shown.step["visits"])) {
        let texts = shown.texts(node);
        let tally = texts.iter().find_map(|text| text.split_once('/'));
        let drawn_visits = tally.map_or("0", |(_, visits)| visits);
        assert_eq!(drawn_visits, visits.to_string(), "{}", shown.context);
    }
}

/// A click on a running call goes back to where it began, which is never in another iteration.
fn assert_clicks_stay_in_the_iteration(shown: &Shown) {
    let stack = shown.stack();
    let Some((root, _)) = stack.last() else {
        return;
    };
    let start_of = |node: &Json| shown.present(&node["clicks"]).as_u64().unwrap();
    for (node, _) in &stack[1..] {
        let so_far = start_of(root)..=shown.step["number"].as_u64().unwrap();
        assert!(so_far.contains(&start_of(node)), "{}", shown.context);
    }
}

/// Checks every step that a drawing serves, since it is making the drawing that is slow.
fn assert_each_step_holds(mut shown: Shown, settings: &Json) {
    for step in list(&shown.drawing["steps"]).to_vec() {
        if step["suits"] == false {
            continue;
        }
        shown.context = format!("{settings} at step {}", step["number"]);
        shown.step = step;
        assert_named_nodes_can_be_in_view(&shown);
        assert_stack_agrees_with_the_tree(&shown);
        assert_chart_agrees_with_the_tree(&shown);
        assert_clicks_stay_in_the_iteration(&shown);
    }
}

#[test]
fn what_a_sentence_names_can_be_in_view_and_every_panel_agrees_with_the_tree() {
    let mut dice = ChaCha8Rng::seed_from_u64(SEED);
    for settings in searches() {
        let mut session = Session::default();
        let last = Shown::new(&mut session, &settings, u32::MAX.into());
        let last_step = last.step["number"].as_u64().unwrap();
        if last.drawing["isAbridged"] == true {
            let inside = Shown::new(&mut session, &settings, dice.next_u64() % last_step);
            assert_each_step_holds(inside, &settings);
        }
        assert_each_step_holds(last, &settings);
    }
}

#[test]
fn an_iteration_with_an_order_of_its_own_has_a_drawing_of_its_own() {
    let settings = json!({
        "game": "tictactoe",
        "algorithm": "alphabeta",
        "depth": "2",
        "deepen": "1",
        "order": "previous",
    });
    let last = Shown::new(&mut Session::default(), &settings, u32::MAX.into());
    assert_eq!(last.nodes()[1]["name"], "5");
    assert_eq!(last.drawing["isAbridged"], true);
    assert_eq!(last.drawing["steps"][0]["suits"], false);
}
