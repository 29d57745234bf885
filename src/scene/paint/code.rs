//! The running function's pseudocode, with its current line and its variables.

use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::picture::text;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::search::lessons::lesson::Line;

const LINE: f64 = 20.0;
const INDENT: f64 = 12.0;
const PADDING: f64 = 9.0;
/// The lines under the listing: the call, then its variables.
const FOOTER_LINES: usize = 3;

/// What a step shows of the code, for any format.
pub(crate) struct Running {
    /// Each with whether it runs.
    pub lines: Vec<(Line, bool)>,
    pub call: String,
    pub variables: String,
}

impl Running {
    pub fn at(stage: &Stage, step: u32) -> Self {
        let mut narrator = Narrator::new(stage);
        let told = narrator.tell(step);
        let functions = stage
            .lesson
            .listing()
            .into_iter()
            .filter(|function| function.key == told.function);
        let (mut lines, mut call, mut variables) = (Vec::new(), String::new(), Vec::new());
        for function in functions {
            if step > 0 {
                call = format!(
                    "{}({})",
                    function.name,
                    narrator.node(stage.trace.running(step)).name
                );
                variables.extend(
                    stage
                        .lesson
                        .variables(step)
                        .iter()
                        .map(|(name, value)| format!("{name}\u{a0}=\u{a0}{value}")),
                );
            }
            lines.extend(
                function
                    .lines
                    .into_iter()
                    .map(|line| (told.lines.contains(&line.role), line))
                    .map(|(runs, line)| (line, runs)),
            );
        }
        Self {
            lines,
            call,
            variables: variables.join("   "),
        }
    }
}

/// A line's pieces, each in its style.
pub(crate) fn pieces(line: &Line) -> impl Iterator<Item = (Style, &str)> {
    let plain = if line.role == "comment" {
        Style::Note
    } else {
        Style::Code
    };
    [plain, Style::Keyword]
        .into_iter()
        .cycle()
        .zip(line.text.split('*'))
}

/// Room for any of the functions, so that the panel keeps its size.
pub(crate) fn size(stage: &Stage) -> Point {
    let listing = stage.lesson.listing();
    let width = |line: &Line| {
        INDENT * f64::from(line.indent)
            + pieces(line)
                .map(|(style, text)| style.width(text))
                .sum::<f64>()
    };
    let widest = listing
        .iter()
        .flat_map(|function| &function.lines)
        .map(width)
        .fold(0.0, f64::max);
    let longest = listing
        .iter()
        .map(|function| function.lines.len())
        .max()
        .unwrap_or(0);
    point(
        widest + 2.0 * PADDING,
        LINE * (longest + FOOTER_LINES) as f64 + 3.0 * PADDING,
    )
}

pub(crate) fn paint(running: &Running, panel: Area) -> Vec<Mark> {
    let mut marks = vec![Style::Panel.rectangle(panel, 6.0)];
    let (left, width) = (panel.min.x + PADDING, panel.size().x - 2.0 * PADDING);
    for (index, (line, runs)) in running.lines.iter().enumerate() {
        let mut at = point(
            left + INDENT * f64::from(line.indent),
            panel.min.y + PADDING + LINE * (index as f64 + 0.5),
        );
        if *runs {
            marks.push(Style::RunningLine.rectangle(
                Area::around(point(panel.centre().x, at.y), width + PADDING, LINE),
                3.0,
            ));
        }
        for (style, text) in pieces(line) {
            // Formats differ on spaces at the ends of a text.
            let indent = style.width(text) - style.width(text.trim_start());
            marks.extend(
                (!text.trim().is_empty())
                    .then(|| style.text(at + point(indent, 0.0), Anchor::Start, text.trim())),
            );
            at.x += style.width(text);
        }
    }
    let top = panel.max.y - LINE * FOOTER_LINES as f64 - 1.5 * PADDING;
    marks.push(Style::Rule.line(point(left, top), point(left + width, top)));
    let wrapped = |style: Style, text: &str, most: usize| {
        text::wrap_within(text, style.font(), width, most)
            .into_iter()
            .map(move |line| (style, line))
    };
    let footer = wrapped(Style::Code, &running.call, 1).chain(wrapped(
        Style::Name,
        &running.variables,
        FOOTER_LINES - 1,
    ));
    for (index, (style, line)) in footer.enumerate() {
        marks.push(style.text(
            point(left, top + PADDING / 2.0 + LINE * (index as f64 + 0.5)),
            Anchor::Start,
            &line,
        ));
    }
    marks
}
