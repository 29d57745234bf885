//! What a Monte Carlo search knew at any step. A node of its tree is called once by each iteration that goes through it.

use std::ops::Range;

use petgraph::graph::NodeIndex;

use crate::value::Value;

pub(crate) struct Samples {
    /// In the order they were added.
    nodes: Vec<Sampled>,
    /// By call.
    node_of: Vec<u32>,
    rounds: Vec<Round>,
    /// The places of the playouts' moves, end to end.
    moves: Vec<u32>,
}

#[derive(Default)]
struct Sampled {
    /// By place, since moves are added in order.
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
    /// Where its result is backed up. The playout is the step before.
    pub last_step: u32,
    /// The call that was played out from.
    pub leaf: NodeIndex,
    pub utility: Value,
    /// MAX's, from 0 to 1.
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

    /// Rounded only if it is too precise for exact arithmetic.
    pub fn mean(self) -> Value {
        const PARTS: i64 = 1_000_000_000_000;
        let rounded = || {
            Value::ratio(
                (self.wins.to_f64() / f64::from(self.visits) * PARTS as f64) as i64,
                PARTS,
            )
        };
        Value::ratio(1, self.visits.into())
            .and_then(|share| self.wins.weighted(share))
            .or_else(rounded)
            .unwrap_or(Value::ZERO)
    }
}

impl Sampled {
    fn tally(&self, step: u32) -> Tally {
        let done = &self.history[..self.history.partition_point(|back_up| back_up.step <= step)];
        done.last().map_or(Tally::NONE, |last| Tally {
            wins: last.wins,
            visits: done.len() as u32,
        })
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
            let (fresh, parent) = (self.nodes.len() as u32, self.node_of[caller.index()]);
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

    pub(super) fn end_round(&mut self, leaf: NodeIndex, last_step: u32, result: [Value; 2]) {
        let ([utility, reward], moves) = (result, self.moves_before()..self.moves.len() as u32);
        self.rounds.push(Round {
            last_step,
            leaf,
            utility,
            reward,
            moves,
        });
    }

    pub(super) fn back_up(&mut self, call: NodeIndex, step: u32, wins: Value) {
        self.nodes[self.node_of[call.index()] as usize]
            .history
            .push(BackUp { call, step, wins });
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

    /// The children of a call's node that have been visited by a step, by place, each with its latest call.
    pub fn children(&self, call: NodeIndex, step: u32) -> impl Iterator<Item = (NodeIndex, Tally)> {
        self.node(call).children.iter().map_while(move |&child| {
            let child = &self.nodes[child as usize];
            let tally = child.tally(step);
            Some((
                child.history[tally.visits.checked_sub(1)? as usize].call,
                tally,
            ))
        })
    }

    /// Of those, the most visited, and the first on a tie.
    pub fn most_visited(&self, call: NodeIndex, step: u32) -> Option<(NodeIndex, Tally)> {
        self.children(call, step).reduce(|best, child| {
            if child.1.visits > best.1.visits {
                child
            } else {
                best
            }
        })
    }
}
