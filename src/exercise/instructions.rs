//! What a student is asked to do, and every convention that the answers depend on.

use crate::game::Player;
use crate::scene::{Direction, Shapes, Stage};
use crate::search::Order;
use crate::search::lessons::lesson::Exam;

/// The task and its conventions, as one text.
pub(crate) fn instructions(stage: &Stage) -> String {
    let task = vec![run_algorithm(stage)];
    [task, directions(stage), conventions(stage)]
        .concat()
        .join(" ")
}

pub(super) fn title(stage: &Stage) -> String {
    exam_wording(stage).title
}

/// As in "Run … on this tree".
pub(super) fn algorithm(stage: &Stage) -> String {
    exam_wording(stage).algorithm
}

/// The sentence that tells the student which algorithm to run.
pub(super) fn run_algorithm(stage: &Stage) -> String {
    stage.view.lang.do_search(algorithm(stage))
}

/// The sentence that names the algorithm where no task does.
pub(super) fn name_algorithm(stage: &Stage) -> String {
    stage.view.lang.algorithm_is(algorithm(stage))
}

/// What to write on the tree.
pub(super) fn directions(stage: &Stage) -> Vec<String> {
    let lang = stage.view.lang;
    let can_cut = stage.search.can_cut();

    let mut sentences = vec![lang.do_write_values()];
    if can_cut {
        sentences.push(lang.do_write_bounds());
    }
    if stage.shows_window(Player::Max) {
        sentences.push(lang.do_write_window());
    }
    if can_cut {
        sentences.push(lang.do_mark_cuts());
    }
    sentences
}

/// The algorithm's name and the conventions, as one text.
pub(super) fn algorithm_and_conventions(stage: &Stage) -> String {
    format!("{} {}", name_algorithm(stage), conventions(stage).join(" "))
}

/// Each convention makes sense alone, since a sheet may state it apart from the others.
pub(super) fn conventions(stage: &Stage) -> Vec<String> {
    let lang = stage.view.lang;
    let search = stage.search;
    let mut sentences = Vec::from_iter(game_rules(stage));

    sentences.push(lang.moves_are_tried(order_on_paper(stage)));
    if search.utilities(stage.trace.root()).is_some() {
        // Numbered players have no shapes of their own, and their rules say which move is best.
        sentences.extend(exam_wording(stage).rules);
        return sentences;
    }
    sentences.push(match stage.view.shapes {
        Shapes::Triangles => lang.shapes_triangles(),
        Shapes::Squares => lang.shapes_squares(),
    });
    sentences.extend(depth_rules(stage));
    if search.can_cut() {
        sentences.push(lang.v_is());
    }
    if has_chance(stage) {
        sentences.push(lang.shapes_chance());
    }
    sentences.extend(exam_wording(stage).rules);
    if search.best_move().is_some() {
        sentences.push(lang.do_choose());
    }
    sentences
}

/// A built-in game's name, how it is won, and who the players are.
fn game_rules(stage: &Stage) -> Option<String> {
    let lang = stage.view.lang;
    let game = stage.search.game_info()?;
    let goal = stage.search.game_goal(lang)?;
    let max = game.player(Player::Max, lang);
    let min = game.player(Player::Min, lang);
    let players = lang.players_are(max, min);
    Some(format!("{}. {goal} {players}", lang.pick(game.title)))
}

/// Where the search stops, and what a position is worth there.
fn depth_rules(stage: &Stage) -> Vec<String> {
    let lang = stage.view.lang;
    let options = stage.search.options;
    let mut sentences = Vec::new();
    if options.deepen {
        sentences.push(lang.do_stop_at_each_depth());
    } else if let Some(depth) = options.depth {
        sentences.push(lang.do_stop_at(depth));
    } else {
        return sentences;
    }

    if let Some(game) = stage.search.game_info() {
        sentences.push(lang.estimate_is(lang.pick(game.title), lang.pick(game.estimate)));
    }
    if stage.asks_estimates() {
        sentences.push(lang.do_work_out_estimates());
    } else if options.deepen {
        sentences.push(lang.estimates_are_given());
    }
    if options.order == Order::Previous {
        sentences.push(lang.do_follow_best_line());
    }
    sentences
}

/// Which way the search goes across the drawing. A sorted drawing is already in the order to
/// search it, so only the reverse order goes backwards.
fn order_on_paper(stage: &Stage) -> String {
    let lang = stage.view.lang;
    match (stage.view.direction, stage.search.options.order) {
        (Some(Direction::Right), Order::Reverse) => lang.bottom_to_top(),
        (Some(Direction::Right), _) => lang.top_to_bottom(),
        (_, Order::Reverse) => lang.right_to_left(),
        _ => lang.left_to_right(),
    }
}

fn exam_wording(stage: &Stage) -> Exam {
    stage.lesson.exam(has_chance(stage))
}

/// Whether the drawing has a chance node, even one that the search never reaches.
fn has_chance(stage: &Stage) -> bool {
    let mut written_nodes = stage.search.tree().into_iter().flat_map(|tree| &tree.nodes);
    stage.trace.has_chance || written_nodes.any(|node| node.player == Player::Chance)
}
