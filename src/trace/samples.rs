//! What a Monte Carlo search knew at any step.
//!
//! A node of its tree is called once by each iteration that goes through it.

use std::ops::Range;

use petgraph::graph::NodeIndex;

use crate::value::Value;

pub(crate) struct Samples {
    /// The nodes of the tree, in the order they were added.
    nodes: Vec<Sampled>,
    /// Each call's node.
    node_of: Vec<u32>,
    rounds: Vec<Round>,
    /// The places of the playouts' moves, end to end.
    moves: Vec<u32>,
}

#[derive(Default)]
struct Sampled {
    /// Its children's numbers. Moves are added in order, so a child's index is its place.
    children: Vec<u32>,
    history: Vec<BackUp>,
}

struct BackUp {
    call: NodeIndex,
    step: u32,
    wins: Value,
}

/// One iteration.
pub(crate) struct Round {
    /// The step at which its result is backed up. The playout is the step before.
    pub last_step: u32,
    /// The call that was played out from.
    pub leaf: NodeIndex,
    pub utility: Value,
    /// MAX's reward, from 0 to 1.
    pub reward: Value,
    moves: Range<u32>,
}

/// The wins are those of the player who moved into the node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tally {
    pub wins: Value,
    pub visits: u32,
}

impl Tally {
    pub const NONE: Self = Self {
        wins: Value::ZERO,
        visits: 0,
    };

    /// The mean reward. It is rounded only if it is too precise for exact arithmetic.
    pub fn mean(self) -> Value {
        let share = Value::ratio(1, self.visits.into());
        if let Some(exact) = share.and_then(|share| self.wins.weighted(share)) {
            return exact;
        }
        const PARTS: i64 = 1_000_000_000_000;
        let mean = self.wins.to_f64() / f64::from(self.visits);
        Value::ratio((mean * PARTS as f64) as i64, PARTS).unwrap_or(Value::ZERO)
    }
}

impl Sampled {
    fn tally(&self, step: u32) -> Tally {
        let visits = self.history.partition_point(|back_up| back_up.step <= step);
        match self.history[..visits].last() {
            Some(last) => Tally {
                wins: last.wins,
                visits: visits as u32,
            },
            None => Tally::NONE,
        }
    }
}

impl Samples {
    pub const NONE: Self = Self {
        nodes: Vec::new(),
        node_of: Vec::new(),
        rounds: Vec::new(),
        moves: Vec::new(),
    };

    /// Notes the next call: on the root, or on a move of its caller.
    pub(super) fn enter(&mut self, caller: Option<NodeIndex>, place: u32) {
        let mut node = 0;
        if let Some(caller) = caller {
            let fresh = self.nodes.len() as u32;
            let parent = self.number(caller);
            let children = &mut self.nodes[parent as usize].children;
            if children.len() == place as usize {
                children.push(fresh);
            }
            node = children[place as usize];
        }
        if node as usize == self.nodes.len() {
            self.nodes.push(Sampled::default());
        }
        self.node_of.push(node);
    }

    pub(super) fn play(&mut self, place: u32) {
        self.moves.push(place);
    }

    pub(super) fn end_round(
        &mut self,
        leaf: NodeIndex,
        last_step: u32,
        utility: Value,
        reward: Value,
    ) {
        let moves = self.moves_before()..self.moves.len() as u32;
        self.rounds.push(Round {
            last_step,
            leaf,
            utility,
            reward,
            moves,
        });
    }

    pub(super) fn back_up(&mut self, call: NodeIndex, step: u32, wins: Value) {
        let node = self.number(call) as usize;
        self.nodes[node].history.push(BackUp { call, step, wins });
    }

    fn moves_before(&self) -> u32 {
        self.rounds.last().map_or(0, |round| round.moves.end)
    }

    /// The moves of a playout that has not ended.
    pub(super) fn moves_under_way(&self) -> &[u32] {
        &self.moves[self.moves_before() as usize..]
    }

    pub(super) fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn node(&self, call: NodeIndex) -> &Sampled {
        &self.nodes[self.number(call) as usize]
    }

    /// The number of a call's node, from 0 in the order that nodes were added.
    pub fn number(&self, call: NodeIndex) -> u32 {
        self.node_of[call.index()]
    }

    /// How many nodes the tree has once this many calls are made.
    pub fn size(&self, calls: u32) -> u32 {
        self.nodes
            .partition_point(|node| node.history[0].call.index() < calls as usize) as u32
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The number, from 0, of the iteration that a step belongs to. The move is chosen in the last.
    pub fn round_at(&self, step: u32) -> usize {
        self.rounds
            .partition_point(|round| round.last_step < step)
            .min(self.rounds.len() - 1)
    }

    /// The places of the moves of an iteration's playout.
    pub fn playout(&self, round: &Round) -> &[u32] {
        &self.moves[round.moves.start as usize..round.moves.end as usize]
    }

    /// What a call's node holds at a step, which may be before or after that call.
    pub fn tally(&self, call: NodeIndex, step: u32) -> Tally {
        self.node(call).tally(step)
    }

    /// The children of a call's node that are visited by a step, each with its latest call.
    pub fn children(&self, call: NodeIndex, step: u32) -> impl Iterator<Item = (NodeIndex, Tally)> {
        self.node(call).children.iter().map_while(move |&child| {
            let child = &self.nodes[child as usize];
            let tally = child.tally(step);
            let latest = tally.visits.checked_sub(1)? as usize;
            Some((child.history[latest].call, tally))
        })
    }

    /// The most visited of those children. The first wins a tie.
    pub fn most_visited(&self, call: NodeIndex, step: u32) -> Option<(NodeIndex, Tally)> {
        let children = self.children(call, step);
        children.min_by_key(|(_, tally)| std::cmp::Reverse(tally.visits))
    }
}
