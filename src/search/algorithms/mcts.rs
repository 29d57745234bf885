//! Monte Carlo tree search with UCB1, known as UCT. Lines with `note_` only record.

use crate::game::{Game, Player};
use crate::search::lessons::lesson::About;
use crate::search::lessons::mcts::{Sampling, add_reward, ucb1};
use crate::search::recorder::{Outcome, Recorder};
use crate::search::sampler::Sampler;
use crate::trace::Tally;
use crate::value::Value;

/// The root is the first of a tree's nodes.
const ROOT: usize = 0;

struct Node {
    parent: Option<usize>,
    /// One for each move tried so far, in the order of the moves.
    children: Vec<usize>,
    /// Who moved into this node. The wins are that player's.
    mover: Player,
    tally: Tally,
}

impl Node {
    fn new(parent: Option<usize>, mover: Player) -> Self {
        Self {
            parent,
            children: Vec::new(),
            mover,
            tally: Tally::NONE,
        }
    }
}

/// DECISION-MCTS: the most visited move.
pub(crate) fn decision_mcts<G: Game>(
    search: &mut Recorder<G>,
    start: &G::State,
) -> Outcome<Option<usize>> {
    let search = &mut Sampler::new(search)?;
    let mover = search.player(start).opponent();
    let mut tree = vec![Node::new(None, mover)];
    for _ in 0..search.iterations() {
        let (node, state) = select(search, &tree)?;
        let (node, state) = expand(search, &mut tree, node, state)?;
        let reward = play_out(search, state)?;
        back_up(search, &mut tree, node, reward)?;
    }
    search.note_choice();
    let moves = tree[ROOT].children.iter();
    let visits = moves.map(|&child| f64::from(tree[child].tally.visits));
    Ok(first_greatest(visits))
}

/// SELECTION: goes down by UCB1, as far as a node that is finished or has an untried move.
fn select<G: Game>(search: &mut Sampler<G>, tree: &[Node]) -> Outcome<(usize, G::State)> {
    let mut node = ROOT;
    let mut state = search.initial_state();
    search.note_selected(0, &state)?;
    while !search.test_terminal(&state) {
        let children = &tree[node].children;
        let mut successors = search.successeurs(&state)?;
        if children.len() < successors.len() {
            break;
        }
        let score = |&child: &usize| {
            let (exploit, explore) = ucb1(
                tree[child].tally,
                tree[node].tally.visits,
                search.exploration(),
            );
            exploit + explore
        };
        let best = first_greatest(children.iter().map(score)).unwrap_or(0);
        node = children[best];
        (_, state) = successors.swap_remove(best);
        search.note_selected(best, &state)?;
    }
    Ok((node, state))
}

/// EXPANSION: adds the child of an unfinished node's first untried move.
fn expand<G: Game>(
    search: &mut Sampler<G>,
    tree: &mut Vec<Node>,
    node: usize,
    state: G::State,
) -> Outcome<(usize, G::State)> {
    if search.test_terminal(&state) {
        return Ok((node, state));
    }
    let untried = tree[node].children.len();
    let child = tree.len();
    tree.push(Node::new(Some(node), search.player(&state)));
    tree[node].children.push(child);
    let (_, next) = search.successeurs(&state)?.swap_remove(untried);
    search.note_expanded(untried, &next)?;
    Ok((child, next))
}

/// SIMULATION: plays the game to its end, outside the tree. Gives MAX's reward.
fn play_out<G: Game>(search: &mut Sampler<G>, mut state: G::State) -> Outcome {
    while !search.test_terminal(&state) {
        let mut successors = search.successeurs(&state)?;
        let played = search.pick(successors.len())?;
        (_, state) = successors.swap_remove(played);
    }
    search.reward(&state)
}

/// RETROPROPAGATION: up to the root, each node gains a visit, and the reward of the player who
/// moved into it.
fn back_up<G: Game>(
    search: &mut Sampler<G>,
    tree: &mut [Node],
    leaf: usize,
    reward: Value,
) -> Outcome<()> {
    let mut next = Some(leaf);
    while let Some(index) = next {
        let node = &mut tree[index];
        node.tally.visits += 1;
        node.tally.wins = add_reward(node.tally.wins, reward, node.mover)?;
        search.note_wins(node.tally.wins);
        next = node.parent;
    }
    Ok(())
}

/// The place of the greatest score. The first wins a tie.
fn first_greatest(scores: impl Iterator<Item = f64>) -> Option<usize> {
    let mut best = None;
    for (place, score) in scores.enumerate() {
        if best.is_none_or(|(_, greatest)| score > greatest) {
            best = Some((place, score));
        }
    }
    best.map(|(place, _)| place)
}

pub(crate) const MCTS: About = About {
    title: ["Monte Carlo (UCT)", "Monte-Carlo (UCT)"],
    family: "mcts",
    can_cut: false,
    needs_turns: false,
    samples: true,
    lesson: |context| Box::new(Sampling::new(context)),
};
