use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::diagram::Diagram;
use super::draft::{Draft, Ending, Told};
use super::positions::Positions;
use super::rules::Rules;
use super::showing::Showing;
use super::{Arena, Solution, Vertex};
use crate::error::Result;
use crate::game::Player;
use crate::game::builtin::{Arguments, Builtin, Scoring};
use crate::game::list::{self, GAMES, WithGame};
use crate::lang::Notice;
use crate::scene::{Direction, View};
use crate::search::{Search, SearchOptions};
use crate::value::Value;

const PLAYERS: [Player; 2] = [Player::Max, Player::Min];

/// A graph as a user would give it, with cycles, loops, dead ends and repeated edges.
#[derive(Clone, Debug)]
struct Case {
    successors: Vec<Vec<Vertex>>,
    /// It is `None` for an impartial game.
    owners: Option<Vec<Player>>,
    targets: Vec<Option<Player>>,
}

fn cases() -> impl Strategy<Value = Case> {
    (1..12_usize, 0..3_u8).prop_flat_map(|(count, kind)| {
        let player = || prop::sample::select(PLAYERS.to_vec());
        let successors = prop::collection::vec(prop::collection::vec(0..count, 0..4), count);
        let owners = prop::collection::vec(player(), count);
        let targets = prop::collection::vec(prop::option::weighted(0.2, player()), count);
        (successors, owners, targets).prop_map(move |(successors, owners, targets)| Case {
            successors,
            owners: (kind > 0).then_some(owners),
            targets: if kind > 1 { targets } else { vec![None; count] },
        })
    })
}

impl Case {
    fn solution(&self) -> Solution {
        let notice = || Notice::note(&|_| String::new());
        let mut draft = Draft::default();
        for vertex in 0..self.successors.len() {
            let name = vertex.to_string();
            draft.vertex(&name, &name).unwrap();
        }
        draft.successors = self.successors.clone();
        if let Some(owners) = &self.owners {
            draft.owners = Told::Clearly(owners.clone(), notice());
            let targets = self.targets.iter().enumerate();
            let endings = targets.filter(|(_, winner)| winner.is_some());
            let endings = endings.map(|(vertex, &winner)| Ending { vertex, winner });
            draft.endings = Told::Clearly(endings.collect(), notice());
        }
        Solution::of(Rules::default().settle(draft).unwrap())
    }

    /// The winner and the rank of each vertex, by applying the rules until nothing changes.
    fn fixed_point(&self) -> Vec<Option<(Player, usize)>> {
        let owner = |at: Vertex| {
            self.owners
                .as_ref()
                .map_or(Player::Max, |owners| owners[at])
        };
        let has_targets = self.targets.iter().any(Option::is_some);
        let mut results = vec![None; self.successors.len()];
        for (vertex, result) in results.iter_mut().enumerate() {
            let is_stuck = !has_targets && self.successors[vertex].is_empty();
            let winner = self.targets[vertex].or(is_stuck.then(|| owner(vertex).opponent()));
            *result = winner.map(|winner| (winner, 0));
        }
        for rank in 1..=2 * results.len() {
            let known = results.clone();
            let winner_after = |&next: &Vertex| {
                let (winner, _) = known[next]?;
                Some(if self.owners.is_some() {
                    winner
                } else {
                    winner.opponent()
                })
            };
            for (vertex, list) in self.successors.iter().enumerate() {
                let own = owner(vertex);
                if known[vertex].is_some() || list.is_empty() {
                    continue;
                }
                if list.iter().any(|next| winner_after(next) == Some(own)) {
                    results[vertex] = Some((own, rank));
                } else if list
                    .iter()
                    .all(|next| winner_after(next) == Some(own.opponent()))
                {
                    results[vertex] = Some((own.opponent(), rank));
                }
            }
        }
        results
    }
}

/// Whether `player` wins within this many moves by the strategy, whatever the opponent replies.
fn strategy_wins(solution: &Solution, vertex: Vertex, player: Player, moves_left: usize) -> bool {
    let arena = &solution.arena;
    if let Some(winner) = arena.targets[vertex] {
        return winner == player;
    }
    let next_role = if arena.is_impartial() {
        player.opponent()
    } else {
        player
    };
    let wins = |next| moves_left > 0 && strategy_wins(solution, next, next_role, moves_left - 1);
    if arena.owner(vertex) == player {
        solution.best_move(vertex).is_some_and(wins)
    } else {
        let replies = &arena.successors[vertex];
        !replies.is_empty() && replies.iter().copied().all(wins)
    }
}

/// Whether `player` can lose from here by the strategy, against some replies.
fn strategy_can_lose(solution: &Solution, start: Vertex, player: Player) -> bool {
    let arena = &solution.arena;
    let mut reached = vec![(start, player)];
    let mut index = 0;
    while let Some(&(vertex, role)) = reached.get(index) {
        let mut moves = arena.moves(vertex).to_vec();
        if arena.owner(vertex) == role && !moves.is_empty() {
            moves = solution.best_move(vertex).into_iter().collect();
            if moves.is_empty() {
                return true;
            }
        }
        if arena.targets[vertex] == Some(role.opponent()) {
            return true;
        }
        let next_role = if arena.is_impartial() {
            role.opponent()
        } else {
            role
        };
        for next in moves {
            if !reached.contains(&(next, next_role)) {
                reached.push((next, next_role));
            }
        }
        index += 1;
    }
    false
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(25),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_layers_are_those_of_a_plain_fixed_point(case in cases()) {
        let solution = case.solution();
        let found = solution.arena.vertices().map(|at| solution.winner(at).zip(solution.rank(at)));
        prop_assert_eq!(found.collect::<Vec<_>>(), case.fixed_point());
    }

    #[test]
    fn the_strategy_holds_against_every_reply(case in cases()) {
        let solution = case.solution();
        for vertex in solution.arena.vertices() {
            if let Some(layer) = solution.layer_of(vertex) {
                prop_assert!(strategy_wins(&solution, vertex, layer.winner, layer.rank));
            } else {
                prop_assert!(!strategy_can_lose(&solution, vertex, Player::Max));
                prop_assert!(!strategy_can_lose(&solution, vertex, Player::Min));
            }
        }
    }

    #[test]
    fn grundy_numbers_are_zero_where_the_mover_loses(mut case in cases()) {
        case.owners = None;
        for (vertex, list) in case.successors.iter_mut().enumerate() {
            list.retain(|&next| next < vertex);
        }
        let solution = case.solution();
        let numbers = solution.grundy.as_ref().unwrap();
        for (vertex, list) in case.successors.iter().enumerate() {
            let is_reached = |number| list.iter().any(|&next| numbers[next] == number);
            prop_assert!((0..numbers[vertex]).all(is_reached) && !is_reached(numbers[vertex]));
            prop_assert_eq!(numbers[vertex] == 0, solution.winner(vertex) == Some(Player::Min));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_vertex_touches_another_or_an_edge_that_passes(case in cases(), is_down: bool) {
        let solution = case.solution();
        let view = View {
            direction: is_down.then_some(Direction::Down),
            ..View::default()
        };
        let showing = Showing::new(&solution, &view).unwrap();
        let diagram = Diagram::new(&showing, &[], None).unwrap();
        let layout = &diagram.layout;
        for (index, face) in diagram.faces.iter().enumerate() {
            let area = face.area().shifted(layout.centres[index]);
            let covers = |x: f64, y: f64| {
                (area.min.x..area.max.x).contains(&x) && (area.min.y..area.max.y).contains(&y)
            };
            prop_assert_eq!(layout.centres.iter().filter(|at| covers(at.x, at.y)).count(), 1);
            for (edge, route) in showing.excerpt.edges.iter().zip(&layout.routes) {
                if edge.from == index || edge.to == index {
                    continue;
                }
                for piece in route.windows(2) {
                    for part in 0..=50 {
                        let at = piece[0] + (piece[1] - piece[0]) * (f64::from(part) / 50.0);
                        prop_assert!(!covers(at.x, at.y));
                    }
                }
            }
        }
    }
}

struct Minimax;

impl WithGame for Minimax {
    type Output = Value;

    fn with(self, game: impl Builtin) -> Result<Value> {
        Ok(Search::run_builtin(game, SearchOptions::default(), &|_| {})?.value())
    }
}

/// The positions that the start leads to, as `--position` spells them.
struct NextPositions;

impl WithGame for NextPositions {
    type Output = Vec<String>;

    fn with(self, game: impl Builtin) -> Result<Vec<String>> {
        if game.is_terminal(&game.initial_state()) {
            return Ok(Vec::new());
        }
        Ok(game
            .clicks()
            .into_iter()
            .map(|click| click.position)
            .collect())
    }
}

/// The last positions of one game, which `seed` chooses.
fn endgame(name: &str, mut arguments: Arguments, seed: usize) -> Vec<Arguments> {
    let mut played = Vec::new();
    loop {
        played.push(arguments.clone());
        let next = list::with_game(name, &arguments, Scoring::default(), NextPositions).unwrap();
        if next.is_empty() {
            return played;
        }
        arguments.position = Some(next[(seed + played.len().pow(2)) % next.len()].clone());
    }
}

#[track_caller]
fn assert_agrees_with_minimax(name: &str, arguments: &Arguments) {
    let value = list::with_game(name, arguments, Scoring::default(), Minimax).unwrap();
    let expected = PLAYERS
        .into_iter()
        .find(|player| player.signed(value) > Value::ZERO);
    let arena = |impartial| -> Result<Arena> {
        list::with_game(name, arguments, Scoring::default(), Positions { impartial })
    };
    let solution = Solution::of(arena(false).unwrap());
    assert_eq!(
        solution.winner(0),
        expected,
        "{name} {:?}",
        arguments.position
    );
    if let Ok(impartial) = arena(true) {
        let mover_wins = Solution::of(impartial).winner(0) == Some(Player::Max);
        assert_eq!(mover_wins, expected == Some(solution.arena.owner(0)));
    }
}

#[test]
fn the_winner_is_that_of_minimax_in_every_built_in_game() {
    // This game of Connect Four leaves a board that is nearly full.
    let full_board = "1212122121213434344343435656566565";
    for game in GAMES {
        let mut start = Arguments::default();
        match game.name {
            "connect4" => start.position = Some(full_board.to_owned()),
            "chomp" => start.position = Some("3x3".to_owned()),
            _ => {}
        }
        let moves_back = if game.name == "domineering" { 4 } else { 7 };
        for seed in 0..3 {
            for late in endgame(game.name, start.clone(), seed)
                .iter()
                .rev()
                .take(moves_back)
            {
                assert_agrees_with_minimax(game.name, late);
            }
        }
    }
    for matches in 0..9 {
        let misere = Arguments {
            position: Some(format!("min:{matches}")),
            given: [("take-max", 3), ("misere", 1)].into(),
        };
        assert_agrees_with_minimax("nim", &misere);
    }
}
