//! The game-tree `.test` files of Berkeley's CS188 project.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::claim::{Claim, Input};
use super::found::Found;
use super::harmless;
use crate::error::{Error, Result};
use crate::game::{Player, Tree};
use crate::lang::Notice;
use crate::limits;
use crate::notation::builder::NodeLabel;
use crate::notation::graph::Graph;
use crate::notation::ledger::Ledger;
use crate::notation::lexer::{Kind, Token, lines, span_of};
use crate::notation::unread::Unread;

/// How the names of the agents start whose game is known.
const AGENTS: &[&str] = &["Minimax", "AlphaBeta", "Expectimax"];

/// Claims a text that has a start state and successors.
pub(super) fn claim(input: &Input) -> Claim {
    let text = input.text;
    // Searching for the word is much quicker than searching for the field.
    let has_start = text.contains("start_state") && field(text, "start_state").is_some();
    if has_start && text.contains("successors:") {
        let mut ledger = Ledger::default();
        let tree = read(text, &mut ledger);
        Claim::Mine(vec![Found {
            ledger,
            ..Found::in_whole_text(text, tree)
        }])
    } else {
        Claim::NotMine
    }
}

fn read(text: &str, ledger: &mut Ledger) -> Result<Tree> {
    let settings = Settings::read(text)?;
    let states = read_states(text, ledger)?;
    account_for_fields(text, ledger);
    account_for_states(&states, settings.start, ledger);

    let mut unfolder = Unfolder {
        settings: &settings,
        states,
        graph: Graph::default(),
        is_cut_short: false,
    };
    unfolder.add_levels()?;

    let mut tree = unfolder.graph.unfold(None)?;
    if unfolder.is_cut_short
        && let Some(horizon) = settings.horizon
    {
        tree.notices.push(Notice::test_depth(horizon));
    }
    if settings.algorithm.starts_with("AlphaBeta") {
        tree.notices.push(Notice::test_ties());
    }
    tree.is_foreign = true;
    Ok(tree)
}

/// Enters each line that is not a known field, a comment or blank.
fn account_for_fields(text: &str, ledger: &mut Ledger) {
    let mut keys_seen = HashSet::new();
    let mut read_until = 0;
    for line in lines(text) {
        let start = line.start.max(read_until).min(line.end);
        let written = text[start..line.end].trim();
        if written.is_empty() || written.starts_with('#') {
            continue;
        }

        let key = written.split(':').next().unwrap_or_default().trim_end();
        let Some(value) = field_on_line(text, start..line.end, key) else {
            ledger.enter(Unread::Setting, span_of(written, text));
            continue;
        };
        let after_quotes = text[value.end..].trim_start_matches('"');
        read_until = text.len() - after_quotes.len();
        let after_value = after_quotes.lines().next().unwrap_or_default();

        if !keys_seen.insert(key) {
            ledger.enter(Unread::Repeated, span_of(written, text));
        } else if !is_understood(key, text[value].trim()) || !after_value.trim().is_empty() {
            ledger.enter(Unread::Setting, span_of(written, text));
        }
    }
}

fn is_understood(key: &str, value: &str) -> bool {
    match key {
        "alg" => AGENTS.iter().any(|agent| value.starts_with(agent)),
        "depth" | "num_agents" => value.parse::<u32>().is_ok_and(|number| number > 0),
        "start_state" => !value.contains(char::is_whitespace),
        "successors" | "evaluation" | "win_states" | "lose_states" => true,
        _ => harmless::TEST_FIELDS.has(key),
    }
}

/// Enters each state that no moves lead to from the start.
fn account_for_states(states: &StatesByName, start: Token, ledger: &mut Ledger) {
    let mut reached = HashSet::from([start.text]);
    let mut waiting = vec![start.text];
    while let Some(name) = waiting.pop() {
        for played in states.get(name).into_iter().flat_map(|state| &state.moves) {
            if reached.insert(played.to.text) {
                waiting.push(played.to.text);
            }
        }
    }
    for (name, state) in states {
        if !reached.contains(name) {
            ledger.enter(Unread::Unreached, state.span.clone());
        }
    }
}

/// The span of a field's text. A field is `key: "text"`, or has lines between triple quotes.
fn field(text: &str, key: &str) -> Option<Range<usize>> {
    lines(text).find_map(|line| field_on_line(text, line, key))
}

fn field_on_line(text: &str, line: Range<usize>, key: &str) -> Option<Range<usize>> {
    let after_key = text[line.clone()].trim_start().strip_prefix(key)?;
    let value = after_key.trim_start().strip_prefix(':')?.trim_start();
    let quotes = ["\"\"\"", "\""]
        .into_iter()
        .find(|quotes| value.starts_with(quotes))?;

    let start = line.end - value.len() + quotes.len();
    let length = text[start..].find(quotes)?;
    Some(start..start + length)
}

/// The words of each line of a field, without the blank lines.
fn rows<'a>(text: &'a str, key: &str) -> Vec<Vec<Token<'a>>> {
    let token = |word: &'a str| Token {
        kind: Kind::Word,
        text: word,
        start: span_of(word, text).start,
    };

    let span = field(text, key).unwrap_or_default();
    let mut rows = Vec::new();
    for line in text[span].lines() {
        let row: Vec<Token> = line.split_whitespace().map(token).collect();
        if !row.is_empty() {
            rows.push(row);
        }
    }
    rows
}

fn first_word<'a>(text: &'a str, key: &str) -> Option<Token<'a>> {
    rows(text, key).into_iter().flatten().next()
}

fn positive_number(text: &str, key: &str) -> Option<u32> {
    let number = first_word(text, key)?.text.parse().ok()?;
    (number > 0).then_some(number)
}

/// The fields that say how the states are searched.
struct Settings<'a> {
    agents: u32,
    /// The level where the search stops. The file's own depth counts rounds of all the agents.
    horizon: Option<u32>,
    start: Token<'a>,
    algorithm: &'a str,
}

impl<'a> Settings<'a> {
    fn read(text: &'a str) -> Result<Self> {
        let missing = |key: &str| Error::test_field(key).at(field(text, key).unwrap_or(0..1));

        let agents = positive_number(text, "num_agents").ok_or_else(|| missing("num_agents"))?;
        let rounds = positive_number(text, "depth");
        let start = first_word(text, "start_state").ok_or_else(|| missing("start_state"))?;
        if field(text, "successors").is_none() {
            return Err(missing("successors"));
        }
        Ok(Self {
            agents,
            horizon: rounds.map(|rounds| rounds.saturating_mul(agents)),
            start,
            algorithm: first_word(text, "alg").map_or("", |word| word.text),
        })
    }

    /// Agent 0 is MAX. The others are MIN, or chance for expectimax.
    fn player_at(&self, depth: u32) -> Player {
        if depth.is_multiple_of(self.agents) {
            Player::Max
        } else if self.algorithm.starts_with("Expectimax") {
            Player::Chance
        } else {
            Player::Min
        }
    }
}

#[derive(Default)]
struct State<'a> {
    /// Where a row first describes it.
    span: Range<usize>,
    label: NodeLabel<'a>,
    /// The game is won or lost here.
    is_over: bool,
    moves: Vec<Move<'a>>,
}

struct Move<'a> {
    action: &'a str,
    to: Token<'a>,
}

type StatesByName<'a> = HashMap<&'a str, State<'a>>;

fn state_named<'s, 'a>(states: &'s mut StatesByName<'a>, name: Token<'a>) -> &'s mut State<'a> {
    states.entry(name.text).or_insert_with(|| State {
        span: name.span(),
        ..State::default()
    })
}

fn read_states<'a>(text: &'a str, ledger: &mut Ledger) -> Result<StatesByName<'a>> {
    let mut states = StatesByName::new();
    for row in rows(text, "successors") {
        let [from, action, to] = row[..] else {
            return Err(Error::test_row("state action state").at(row[0].span()));
        };
        let state = state_named(&mut states, from);
        state.moves.push(Move {
            action: action.text,
            to,
        });
    }

    for row in rows(text, "evaluation") {
        let [name, value] = row[..] else {
            return Err(Error::test_row("state value").at(row[0].span()));
        };
        let state = state_named(&mut states, name);
        let earlier = state.label.value;
        state.label.read_value(value)?;
        if earlier.is_some() && earlier != state.label.value {
            ledger.enter(Unread::Repeated, name.start..value.end());
        }
    }

    for key in ["win_states", "lose_states"] {
        for name in rows(text, key).concat() {
            state_named(&mut states, name).is_over = true;
        }
    }
    Ok(states)
}

/// Makes one node of a state at each level where it is met, since the level says who moves.
struct Unfolder<'s, 'a> {
    settings: &'s Settings<'a>,
    states: StatesByName<'a>,
    graph: Graph<'a>,
    /// The horizon made a leaf of a state that has moves.
    is_cut_short: bool,
}

/// A node whose moves are still to be added.
struct Waiting<'a> {
    node: u32,
    state_name: &'a str,
}

fn node_key(depth: u32, state_name: &str) -> String {
    format!("{depth} {state_name}")
}

impl<'a> Unfolder<'_, 'a> {
    fn add_levels(&mut self) -> Result<()> {
        let start = self.settings.start;
        let root = self
            .graph
            .define(node_key(0, start.text).into(), start.start)?;
        let mut level = vec![Waiting {
            node: root,
            state_name: start.text,
        }];

        // Going past the limit lets the graph report a tree that is too deep.
        for depth in 0..=limits::LEVELS + 1 {
            let mut next_level = Vec::new();
            for waiting in level {
                self.expand(waiting, depth, &mut next_level)?;
            }
            level = next_level;
        }
        if level.is_empty() {
            return Ok(());
        }
        self.refuse_cycle()
    }

    /// Play that never ends goes round a cycle, which a graph with one node a state can name.
    fn refuse_cycle(&self) -> Result<()> {
        let mut graph = Graph::default();
        let start = self.settings.start;
        let root = graph.define(start.text.into(), start.start)?;
        let mut states: Vec<_> = self.states.iter().collect();
        states.sort_by_key(|(_, state)| state.span.start);
        for (&name, state) in states.into_iter().filter(|(_, state)| !state.is_over) {
            let parent = graph.define(name.into(), state.span.start)?;
            for played in &state.moves {
                let child = graph.define(played.to.text.into(), played.to.start)?;
                graph.link(parent, None, child)?;
            }
        }
        graph.unfold(Some(root)).map(drop)
    }

    fn expand(
        &mut self,
        waiting: Waiting<'a>,
        depth: u32,
        next_level: &mut Vec<Waiting<'a>>,
    ) -> Result<()> {
        let state = self.states.entry(waiting.state_name).or_default();
        let mut label = state.label.clone();
        label.name = Some(waiting.state_name.into());

        let has_moves = !state.is_over && !state.moves.is_empty();
        let stops_here = self.settings.horizon == Some(depth) && label.has_value();
        self.is_cut_short |= has_moves && stops_here;
        if !has_moves || stops_here {
            return self.graph.describe(waiting.node, label);
        }

        let player = self.settings.player_at(depth);
        label.player = Some(player);
        for &Move { action, to } in &state.moves {
            let key = node_key(depth + 1, to.text);
            let is_new = self.graph.find(&key).is_none();
            let child = self.graph.define(key.into(), to.start)?;
            if is_new {
                next_level.push(Waiting {
                    node: child,
                    state_name: to.text,
                });
            }

            // Under chance, an action that is a number would be taken for a probability.
            let keeps_action = player != Player::Chance || action.starts_with(char::is_alphabetic);
            self.graph
                .link(waiting.node, keeps_action.then_some(action), child)?;
        }
        self.graph.describe(waiting.node, label)
    }
}
