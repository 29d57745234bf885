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

/// DECISION-MCTS: the most visited move.
pub(crate) fn decision_mcts<G: Game>(
    search: &mut Recorder<G>,
    start: &G::State,
) -> Outcome<Option<usize>> {
    let search = &mut Sampler::new(search);
    let mover = search.player(start).opponent();
    let mut tree = vec![Node {
        parent: None,
        children: Vec::new(),
        mover,
        tally: Tally::NONE,
    }];
    for _ in 0..search.iterations() {
        let (node, state) = select(search, &tree)?;
        let (node, state) = expand(search, &mut tree, node, state)?;
        let reward = play_out(search, state)?;
        back_up(search, &mut tree, node, reward)?;
    }
    search.note_choice();
    Ok(first_greatest(
        tree[ROOT]
            .children
            .iter()
            .map(|&child| f64::from(tree[child].tally.visits)),
    ))
}

/// SELECTION: goes down by UCB1, as far as a node that is finished or has an untried move.
fn select<G: Game>(search: &mut Sampler<G>, tree: &[Node]) -> Outcome<(usize, G::State)> {
    let (mut node, mut state) = (ROOT, search.initial_state());
    search.note_selected(0, &state)?;
    while !search.test_terminal(&state) {
        let (
            Node {
                children, tally, ..
            },
            mut successors,
        ) = (&tree[node], search.successeurs(&state)?);
        if children.len() < successors.len() {
            break;
        }
        let scores = children
            .iter()
            .map(|&child| ucb1(tree[child].tally, tally.visits, search.exploration()));
        let best = first_greatest(scores.map(|(exploit, explore)| exploit + explore)).unwrap_or(0);
        (node, state) = (children[best], successors.swap_remove(best).1);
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
    let (child, untried) = (tree.len(), tree[node].children.len());
    tree.push(Node {
        parent: Some(node),
        children: Vec::new(),
        mover: search.player(&state),
        tally: Tally::NONE,
    });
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
        state = successors.swap_remove(played).1;
    }
    search.reward(&state)
}

/// RETROPROPAGATION: up to the root, each node gains a visit, and the reward of the player who moved into it.
fn back_up<G: Game>(
    search: &mut Sampler<G>,
    tree: &mut [Node],
    leaf: usize,
    reward: Value,
) -> Outcome<()> {
    let mut next = Some(leaf);
    while let Some(node) = next {
        let Node {
            parent,
            mover,
            tally,
            ..
        } = &mut tree[node];
        tally.visits += 1;
        tally.wins = add_reward(tally.wins, reward, *mover)?;
        search.note_wins(tally.wins);
        next = *parent;
    }
    Ok(())
}

fn first_greatest(scores: impl Iterator<Item = f64>) -> Option<usize> {
    scores
        .enumerate()
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map(|(place, _)| place)
}

pub(crate) const MCTS: About = About {
    title: ["Monte Carlo (UCT)", "Monte-Carlo (UCT)"],
    family: "mcts",
    can_cut: false,
    needs_turns: false,
    samples: true,
    lesson: |context| Box::new(Sampling::new(context)),
};
