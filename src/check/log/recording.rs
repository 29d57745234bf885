//! What the Python package hands over. Both ends ship together, so this format is free to change.
//!
//! It stores once the calls that are alike in everything, with all that is below them. The 549,946
//! calls of tic-tac-toe thus take some 20,000 rows.

use serde::Deserialize;

use super::answer::{Answer, read_word};
use super::read::{Crash, LineNumbers};
use super::run::{Call, Facts, LoopEnd, Root, Run};
use super::upright::stand_upright;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::limits;
use crate::trace::Window;

const OPENING: &str = r#"{"recording":"#;
const PLAYERS: [Player; 3] = [Player::Max, Player::Min, Player::Chance];
const ADDED: u32 = 1;
const CACHED: u32 = 2;

#[derive(Deserialize)]
struct Recording {
    recording: Facts,
    has_mixed_fail: bool,
    crash: Option<Crash>,
    searches: Vec<Root>,
    boards: Vec<String>,
    texts: Vec<String>,
    /// [`Recording::call`] names a row's columns.
    calls: Vec<Vec<u32>>,
}

pub(crate) fn is_recording(text: &str) -> bool {
    text.starts_with(OPENING)
}

pub(crate) fn read_recording(text: &str) -> Result<Run> {
    let recording = serde_json::from_str(text).ok();
    let run = recording.and_then(Recording::into_run);
    run.filter(is_drawable).ok_or_else(Error::damaged_recording)
}

/// In a row, 0 stands for nothing, and the other numbers count from 1.
fn optional(number: u32) -> Option<u32> {
    number.checked_sub(1)
}

fn line(number: u32) -> LineNumbers {
    LineNumbers {
        in_log: 0,
        in_program: (number > 0).then_some(number as usize),
    }
}

impl Recording {
    fn into_run(mut self) -> Option<Run> {
        let answers: Vec<Option<Answer>> = self.texts.iter().map(|text| read_word(text)).collect();
        let rows = self.calls.iter();
        let calls: Option<Vec<Call>> = rows.map(|row| Self::call(row, &answers)).collect();
        stand_upright(&mut self.boards);
        Some(Run {
            calls: calls?,
            searches: self.searches,
            boards: self.boards,
            texts: self.texts,
            has_mixed_fail: self.has_mixed_fail,
            too_deep_at: None,
            crash: self.crash,
            facts: Some(self.recording),
        })
    }

    /// `answers` holds each text, read as a result.
    fn call(row: &[u32], answers: &[Option<Answer>]) -> Option<Call> {
        let (&[function, call_line, return_line, player, kind], row) = row.split_first_chunk()?;
        let (&[answer, alpha, beta, loop_end, kept], row) = row.split_first_chunk()?;
        let (&[board, state, name, move_label], children) = row.split_first_chunk()?;

        let answer_at = |text: u32| *answers.get(optional(text)? as usize)?;
        let window = match (answer_at(alpha), answer_at(beta)) {
            (Some(Answer::Value(alpha)), Some(Answer::Value(beta))) => Some(Window { alpha, beta }),
            _ => None,
        };
        let loop_end = match optional(loop_end) {
            None => LoopEnd::Unknown,
            Some(0) => LoopEnd::WentOn,
            Some(line) => LoopEnd::LeftAt(line as usize),
        };
        Some(Call {
            name: optional(name),
            move_label: optional(move_label),
            board: optional(board),
            state: optional(state),
            function: optional(function),
            player: Some(*PLAYERS.get(player as usize)?),
            window,
            answer: optional(answer).map(|_| answer_at(answer).unwrap_or(Answer::Unknown)),
            is_added: kind == ADDED,
            is_unlogged: false,
            is_cached: kind == CACHED,
            kept: optional(kept).map(|place| place as usize),
            loop_end,
            offset: 0,
            call_line: line(call_line),
            return_line: line(return_line),
            children: children.to_vec(),
        })
    }
}

/// Whether every number points at something, and the searches are within the limits.
fn is_drawable(run: &Run) -> bool {
    let is_within = |id: Option<u32>, count: usize| id.is_none_or(|id| (id as usize) < count);
    let mut heights: Vec<u32> = Vec::new();
    let mut sizes: Vec<u32> = Vec::new();
    for call in &run.calls {
        let mut height = 0;
        let mut size: u32 = 1;
        for &child in &call.children {
            let Some(below) = heights.get(child as usize) else {
                return false;
            };
            height = height.max(below + 1);
            size = size.saturating_add(sizes[child as usize]);
        }
        let is_sound = height <= limits::LEVELS
            && size <= limits::TREE_NODES
            && is_within(call.name, run.texts.len())
            && is_within(call.move_label, run.texts.len())
            && is_within(call.board, run.boards.len())
            && call.kept.is_none_or(|place| place < call.children.len());
        if !is_sound {
            return false;
        }
        heights.push(height);
        sizes.push(size);
    }

    let mut roots = run.searches.iter();
    !run.searches.is_empty() && roots.all(|root| is_within(Some(root.call), run.calls.len()))
}
