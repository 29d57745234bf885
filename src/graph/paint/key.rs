//! The key under a graph. Courses differ on which player is round, so it is always drawn.

use super::{arrow, vertex};
use crate::game::Player;
use crate::graph::showing::{EdgeLook, Showing};
use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::picture::text;

const LINE_HEIGHT: f64 = 23.0;
const SAMPLE_SIDE: f64 = 17.0;
const SAMPLE_ARROW: f64 = 32.0;
const MEANING_GAP: f64 = 6.0;
const ENTRY_GAP: f64 = 20.0;

/// A sample and its meaning, from the origin to the right.
struct Entry {
    marks: Vec<Mark>,
    width: f64,
}

impl Entry {
    fn new(mut marks: Vec<Mark>, meaning: &str) -> Self {
        let sample_end = marks.iter().map(|mark| mark.area().max.x);
        let start = sample_end.fold(0.0, f64::max) + MEANING_GAP;
        marks.push(Style::Note.text(point(start, 0.0), Anchor::Start, meaning));
        let width = start + Style::Note.width(meaning);
        Self { marks, width }
    }

    fn of_outline(is_round: bool, is_target: bool, meaning: &str) -> Self {
        let half = SAMPLE_SIDE / 2.0;
        let area = Area::around(point(half, 0.0), SAMPLE_SIDE, SAMPLE_SIDE);
        let radius = if is_round { half } else { 0.0 };
        Self::new(
            vertex::outlines(Style::Leaf, area, radius, is_target),
            meaning,
        )
    }

    fn of_text(style: Style, sample: &str, meaning: &str) -> Self {
        let sample = style.text(Point::default(), Anchor::Start, sample);
        Self::new(vec![sample], meaning)
    }
}

fn entries(showing: &Showing) -> Vec<Entry> {
    let lang = showing.view.lang;
    let arena = showing.arena;
    let shown = || showing.excerpt.vertices.iter().copied();
    let mut entries = Vec::new();
    if !arena.is_impartial() {
        for player in [Player::Max, Player::Min] {
            let meaning = lang.key_owner(player.title(lang));
            entries.push(Entry::of_outline(showing.is_round(player), false, &meaning));
        }
    }
    if shown().any(|vertex| arena.is_marked_target(vertex)) {
        entries.push(Entry::of_outline(true, true, &lang.key_target()));
    }
    for (winner, style) in [
        (Player::Max, Style::LayerMax),
        (Player::Min, Style::LayerMin),
    ] {
        let meaning = match winner {
            _ if !arena.is_impartial() => lang.key_attractor(winner.title(lang)),
            Player::Max => lang.key_winning(),
            _ => lang.key_losing(),
        };
        let sample = format!("{}k", showing.letter(winner));
        entries.push(Entry::of_text(style, &sample, &meaning));
    }
    if showing.solution.grundy.is_some() {
        entries.push(Entry::of_text(Style::Code, "g", &lang.key_grundy()));
    }
    let sample = arrow::paint(
        &[Point::default(), point(SAMPLE_ARROW, 0.0)],
        EdgeLook::Winning,
    );
    entries.push(Entry::new(sample, &lang.key_winning_move()));
    if shown().any(|vertex| showing.excerpt.hides_moves_of(arena, vertex)) {
        let sample = arrow::stubs(Point::default(), point(1.0, 0.0));
        entries.push(Entry::new(vec![sample], &lang.key_hidden_moves()));
    }
    entries
}

fn line_width(line: &[Entry]) -> f64 {
    line.iter()
        .map(|entry| entry.width + ENTRY_GAP)
        .sum::<f64>()
        - ENTRY_GAP
}

pub(in crate::graph) struct Key {
    lines: Vec<Vec<Entry>>,
}

impl Key {
    /// Breaks the entries into lines of at most this width.
    pub fn new(showing: &Showing, width: f64) -> Self {
        let mut lines: Vec<Vec<Entry>> = Vec::new();
        for entry in entries(showing) {
            match lines.last_mut() {
                Some(line) if line_width(line) + ENTRY_GAP + entry.width <= width => {
                    line.push(entry);
                }
                _ => lines.push(vec![entry]),
            }
        }
        Self { lines }
    }

    pub fn height(&self) -> f64 {
        LINE_HEIGHT * self.lines.len() as f64
    }

    pub fn paint(&self, top_middle: Point) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            let y = text::line_middle(top_middle.y, LINE_HEIGHT, index);
            let mut at = point(top_middle.x - line_width(line) / 2.0, y);
            for entry in line {
                marks.extend(entry.marks.iter().map(|mark| mark.clone().moved(1.0, at)));
                at.x += entry.width + ENTRY_GAP;
            }
        }
        marks
    }
}
