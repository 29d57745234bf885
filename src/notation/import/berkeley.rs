//! The game-tree `.test` files of Berkeley's CS188 project.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use crate::error::{Error, Result};
use crate::game::tree::Notice;
use crate::game::{Player, Tree};
use crate::limits;
use crate::notation::builder::NodeLabel;
use crate::notation::graph::Graph;
use crate::notation::lexer::{Kind, Token, lines};

/// The bytes of a field, which is `key: "text"`, or lines between triple quotes.
fn field(text: &str, key: &str) -> Option<Range<usize>> {
    lines(text).find_map(|line| {
        let value = text[line.clone()]
            .trim_start()
            .strip_prefix(key)?
            .trim_start()
            .strip_prefix(':')?
            .trim_start();
        let quotes = ["\"\"\"", "\""]
            .into_iter()
            .find(|quotes| value.starts_with(quotes))?;
        let start = line.end - value.len() + quotes.len();
        Some(start..start + text[start..].find(quotes)?)
    })
}

/// The words of each line of a field.
fn rows<'a>(text: &'a str, key: &str) -> Vec<Vec<Token<'a>>> {
    let token = |word: &'a str| Token {
        kind: Kind::Word,
        text: word,
        start: word.as_ptr().addr() - text.as_ptr().addr(),
    };
    let rows = text[field(text, key).unwrap_or_default()]
        .lines()
        .map(|line| line.split_whitespace().map(token).collect());
    rows.filter(|row: &Vec<Token>| !row.is_empty()).collect()
}

pub(crate) fn recognise(text: &str) -> bool {
    text.contains("start_state")
        && field(text, "start_state").is_some()
        && text.contains("successors:")
}

#[derive(Default)]
struct State<'a> {
    label: NodeLabel<'a>,
    is_over: bool,
    /// Each action, and the state that it leads to.
    moves: Vec<(&'a str, Token<'a>)>,
}

#[derive(Default)]
struct States<'a> {
    places: HashMap<Cow<'a, str>, u32>,
    all: Vec<State<'a>>,
}

impl<'a> States<'a> {
    fn named(&mut self, name: Token<'a>) -> &mut State<'a> {
        let place = *self
            .places
            .entry(name.text.into())
            .or_insert(self.all.len() as u32) as usize;
        self.all
            .resize_with(self.all.len().max(place + 1), State::default);
        &mut self.all[place]
    }

    fn read(text: &'a str) -> Result<Self> {
        let mut states = Self::default();
        for row in rows(text, "successors") {
            let [from, action, to] = row[..] else {
                return Err(Error::test_row("state action state").at(row[0].span()));
            };
            states.named(from).moves.push((action.text, to));
        }
        for row in rows(text, "evaluation") {
            let [state, value] = row[..] else {
                return Err(Error::test_row("state value").at(row[0].span()));
            };
            states.named(state).label.read_value(value)?;
        }
        for state in [rows(text, "win_states"), rows(text, "lose_states")]
            .concat()
            .concat()
        {
            states.named(state).is_over = true;
        }
        Ok(states)
    }
}

/// Agent 0 is MAX. The others are MIN, or chance for expectimax. The file's depth counts rounds of all agents.
pub(crate) fn read(text: &str) -> Result<Tree> {
    let word = |key: &str| rows(text, key).concat().first().copied();
    let missing = |key: &str| Error::test_field(key).at(field(text, key).unwrap_or(0..1));
    let count = |key: &str| {
        word(key)
            .and_then(|word| word.text.parse().ok())
            .filter(|&count: &u32| count > 0)
    };
    let agents = count("num_agents").ok_or_else(|| missing("num_agents"))?;
    let horizon = count("depth").map(|rounds| rounds.saturating_mul(agents));
    let start = word("start_state").ok_or_else(|| missing("start_state"))?;
    field(text, "successors").ok_or_else(|| missing("successors"))?;
    let algorithm = word("alg").map_or("", |word| word.text);
    let ghost = if algorithm.starts_with("Expectimax") {
        Player::Chance
    } else {
        Player::Min
    };
    let (mut states, mut graph, mut is_cut) = (States::read(text)?, Graph::default(), false);
    // A state is one node at each level where it is met, since the level says who moves.
    let mut level = vec![(
        graph.define(format!("0 {}", start.text).into(), start.start)?,
        start,
    )];
    for depth in 0..=limits::LEVELS + 1 {
        for (node, name) in std::mem::take(&mut level) {
            let state = states.named(name);
            let has_moves = !state.is_over && !state.moves.is_empty();
            let stops = horizon == Some(depth) && state.label.has_value();
            is_cut |= has_moves && stops;
            let mut label = NodeLabel {
                name: Some(name.text.into()),
                ..state.label.clone()
            };
            if has_moves && !stops {
                label.player = Some(if depth % agents == 0 {
                    Player::Max
                } else {
                    ghost
                });
                for &(action, to) in &state.moves {
                    let key = format!("{} {}", depth + 1, to.text);
                    let is_new = graph.find(&key).is_none();
                    let child = graph.define(key.into(), to.start)?;
                    level.extend(is_new.then_some((child, to)));
                    // Under chance, a number would be taken for a probability.
                    let is_kept = label.player != Some(Player::Chance)
                        || action.starts_with(char::is_alphabetic);
                    graph.link(node, is_kept.then_some(action), child)?;
                }
            }
            graph.describe(node, label)?;
        }
    }
    let mut tree = graph.unfold(None)?;
    tree.notices
        .extend(is_cut.then(|| Notice::test_depth(horizon.unwrap_or_default())));
    tree.notices
        .extend(algorithm.starts_with("AlphaBeta").then(Notice::test_ties));
    tree.is_foreign = true;
    Ok(tree)
}
