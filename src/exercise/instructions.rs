//! What a student is asked to do, and every convention that the answers depend on.

use crate::game::Player;
use crate::scene::{Direction, Shapes, Stage};
use crate::search::Order;
use crate::search::lessons::lesson::Exam;

fn sentences(each: impl IntoIterator<Item = Option<String>>) -> String {
    each.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn has_chance(stage: &Stage) -> bool {
    stage.trace.has_chance
        || stage
            .search
            .tree()
            .is_some_and(|tree| tree.nodes.iter().any(|node| node.player == Player::Chance))
}

pub(super) fn exam(stage: &Stage) -> Exam {
    stage.lesson.exam(has_chance(stage))
}

/// The task and its conventions, as one text.
pub(crate) fn instructions(stage: &Stage) -> String {
    format!("{} {}", task(stage), conventions(stage))
}

pub(super) fn task(stage: &Stage) -> String {
    let (lang, can_cut) = (stage.view.lang, stage.search.can_cut());
    sentences([
        Some(lang.do_search(exam(stage).algorithm)),
        Some(lang.do_write_values()),
        can_cut.then(|| lang.do_write_bounds()),
        stage
            .shows_window(Player::Max)
            .then(|| lang.do_write_window()),
        can_cut.then(|| lang.do_mark_cuts()),
    ])
}

/// For when no task names the algorithm.
pub(super) fn conventions_alone(stage: &Stage) -> String {
    format!(
        "{} {}",
        stage.view.lang.algorithm_is(exam(stage).algorithm),
        conventions(stage)
    )
}

pub(super) fn conventions(stage: &Stage) -> String {
    let (lang, search, rules) = (stage.view.lang, stage.search, exam(stage).rules);
    // A sorted drawing is already in the order to search it.
    let direction = match (
        stage.view.direction == Some(Direction::Right),
        search.options.order == Order::Reverse,
    ) {
        (false, false) => lang.left_to_right(),
        (false, true) => lang.right_to_left(),
        (true, false) => lang.top_to_bottom(),
        (true, true) => lang.bottom_to_top(),
    };
    let players = search
        .game_info()
        .map(|game| [Player::Max, Player::Min].map(|player| game.player(player, lang)));
    let game = search.game_info().zip(search.game_goal(lang));
    sentences([
        game.map(|(info, goal)| format!("{}. {goal}", lang.pick(info.title))),
        Some(lang.moves_are_tried(direction)),
        Some(if stage.view.shapes == Shapes::Triangles {
            lang.shapes_triangles()
        } else {
            lang.shapes_squares()
        }),
        players.map(|[max, min]| lang.players_are(max, min)),
        search.options.depth.map(|depth| lang.do_stop_at(depth)),
        search.can_cut().then(|| lang.v_is()),
        has_chance(stage).then(|| lang.shapes_chance()),
        (!rules.is_empty()).then(|| rules.join(" ")),
        search.best_move().map(|_| lang.do_choose()),
    ])
}
