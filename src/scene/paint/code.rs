//! The running function's pseudocode, with its current line and its variables.

use crate::picture::marks::{Anchor, Area, Mark, Point, Run, Shape, point};
use crate::picture::style::Style;
use crate::picture::text;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::search::lessons::lesson::Line;

const LINE_HEIGHT: f64 = 20.0;
const INDENT: f64 = 12.0;
const PADDING: f64 = 9.0;
const PANEL_CORNER_RADIUS: f64 = 6.0;
const HIGHLIGHT_CORNER_RADIUS: f64 = 3.0;

/// The footer, under the listing, holds the call and then its variables.
const CALL_LINES: usize = 1;
const VARIABLE_LINES: usize = 2;
const FOOTER_LINES: usize = CALL_LINES + VARIABLE_LINES;
/// The space on each side of the rule between the listing and the footer.
const RULE_GAP: f64 = PADDING / 2.0;

/// What a step shows of the code, for any format.
pub(crate) struct Running {
    /// The function's lines, each with whether it runs at this step.
    pub lines: Vec<(Line, bool)>,
    /// The call, such as `MAX-VALUE(B)`. Like the variables, it is empty before the search starts.
    pub call: String,
    pub variables: String,
}

impl Running {
    pub fn at(stage: &Stage, step: u32) -> Self {
        let mut running = Self {
            lines: Vec::new(),
            call: String::new(),
            variables: String::new(),
        };
        let mut narrator = Narrator::new(stage);
        let told = narrator.tell(step);
        let mut functions = stage.lesson.listing().into_iter();
        let Some(function) = functions.find(|function| function.key == told.function) else {
            return running;
        };

        for line in function.lines {
            let is_running = told.lines.contains(&line.role);
            running.lines.push((line, is_running));
        }
        if step > 0 {
            let node = narrator.node(stage.trace.running(step));
            running.call = format!("{}({})", function.name, node.name);
            running.variables = variables_text(stage, step);
        }
        running
    }
}

fn variables_text(stage: &Stage, step: u32) -> String {
    let mut equations = Vec::new();
    for (name, value) in stage.lesson.variables(step) {
        // No-break spaces keep each name on the same line as its value.
        equations.push(format!("{name}\u{a0}=\u{a0}{value}"));
    }
    equations.join("   ")
}

/// A line's pieces, each with its style.
pub(crate) fn pieces(line: &Line) -> impl Iterator<Item = (Style, &str)> {
    // A listing writes its keywords between asterisks.
    let alternating_styles = [plain_style(line), Style::Keyword].into_iter().cycle();
    alternating_styles.zip(line.text.split('*'))
}

/// The style of all but a line's keywords.
fn plain_style(line: &Line) -> Style {
    if line.role == "comment" {
        Style::Note
    } else {
        Style::Code
    }
}

fn runs(line: &Line) -> Vec<Run> {
    let mut runs = Vec::new();
    for (style, text) in pieces(line) {
        if !text.is_empty() {
            runs.push(Run {
                text: text.to_owned(),
                is_bold: style == Style::Keyword,
            });
        }
    }
    runs
}

fn indent_width(line: &Line) -> f64 {
    INDENT * f64::from(line.indent)
}

fn line_width(line: &Line) -> f64 {
    indent_width(line) + plain_style(line).phrase_width(&runs(line))
}

/// A size that holds any of the functions, so that the panel is the same at every step.
pub(crate) fn size(stage: &Stage) -> Point {
    let mut widest: f64 = 0.0;
    let mut most_lines = 0;
    for function in stage.lesson.listing() {
        most_lines = most_lines.max(function.lines.len());
        for line in &function.lines {
            widest = widest.max(line_width(line));
        }
    }
    let text_height = LINE_HEIGHT * (most_lines + FOOTER_LINES) as f64;
    point(
        widest + 2.0 * PADDING,
        text_height + 2.0 * (PADDING + RULE_GAP),
    )
}

pub(crate) fn paint(running: &Running, panel: Area) -> Vec<Mark> {
    let mut marks = vec![Style::Panel.rectangle(panel, PANEL_CORNER_RADIUS)];
    paint_listing(running, panel, &mut marks);
    paint_footer(running, panel, &mut marks);
    marks
}

fn inner_width(panel: Area) -> f64 {
    panel.size().x - 2.0 * PADDING
}

fn paint_listing(running: &Running, panel: Area, marks: &mut Vec<Mark>) {
    let corner = panel.min + point(PADDING, PADDING);
    for (index, (line, is_running)) in running.lines.iter().enumerate() {
        let y = text::line_middle(corner.y, LINE_HEIGHT, index);
        if *is_running {
            let width = inner_width(panel) + PADDING;
            let highlight = Area::around(point(panel.centre().x, y), width, LINE_HEIGHT);
            marks.push(Style::RunningLine.rectangle(highlight, HIGHLIGHT_CORNER_RADIUS));
        }
        // A line is one text, so that it keeps its spaces in any font, and can be edited as one.
        marks.push(plain_style(line).mark(Shape::Phrase {
            at: point(corner.x + indent_width(line), y),
            runs: runs(line),
        }));
    }
}

fn paint_footer(running: &Running, panel: Area, marks: &mut Vec<Mark>) {
    let left = panel.min.x + PADDING;
    let width = inner_width(panel);
    let rule_y = panel.max.y - LINE_HEIGHT * FOOTER_LINES as f64 - (PADDING + RULE_GAP);
    marks.push(Style::Rule.line(point(left, rule_y), point(left + width, rule_y)));

    let mut lines_written = 0;
    let mut write = |style: Style, words: &str, most_lines: usize| {
        for line in text::wrap_within(words, style.font(), width, most_lines) {
            let y = text::line_middle(rule_y + RULE_GAP, LINE_HEIGHT, lines_written);
            marks.push(style.text(point(left, y), Anchor::Start, &line));
            lines_written += 1;
        }
    };
    write(Style::Code, &running.call, CALL_LINES);
    write(Style::Name, &running.variables, VARIABLE_LINES);
}
