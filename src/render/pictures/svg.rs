//! SVG, for figures and for the page.
//!
//! Writing to a `String` cannot fail, which is why the results of `write!` are dropped here.

use std::fmt::{self, Write as _};
use std::io;

use strum::VariantArray;

use crate::choice::Choice;
use crate::picture::figure::Figure;
use crate::picture::frame::Frame;
use crate::picture::marks::{Anchor, Area, Group, Mark, Point, Role, Run, Shape, point};
use crate::picture::style::{Ink, Style};
use crate::picture::theme::Theme;
use crate::render::Tenths;
use crate::render::palette::colour;

/// Verdana is as wide as DejaVu Sans, so the layout holds where that is missing.
const FONT_FAMILY: &str = "'DejaVu Sans', Verdana, sans-serif";

/// The length of a dash, and of the gap after it.
pub(super) const DASH: f32 = 4.0;

pub(super) const CLOSING_TAG: &str = "</svg>\n";

pub(crate) fn write(figure: &dyn Figure, frame: &Frame, out: &mut dyn io::Write) -> io::Result<()> {
    Svg::themed(figure.output().theme).write_figure(figure, frame, out)
}

pub(crate) fn document(figure: &dyn Figure, frame: &Frame) -> String {
    collect(|out| write(figure, frame, out))
}

/// What a writer of text writes, as a string.
pub(crate) fn collect(write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = write(&mut bytes);
    String::from_utf8(bytes).unwrap_or_default()
}

/// The page's classes, in terms of its colour variables.
pub(crate) fn style_sheet() -> String {
    let variable = |ink: Ink| format!("var(--{})", ink.name());
    let mut css = String::new();
    for &style in Style::VARIANTS {
        let _ = write!(css, ".tree .{}{{", style.name());
        for (name, value) in properties(style, &variable, "px") {
            let _ = write!(css, "{name}:{value};");
        }
        css.push_str("}\n");
    }
    css
}

/// A style as the names and values of SVG properties, which serve as attributes and as CSS.
fn properties(
    style: Style,
    colour: &dyn Fn(Ink) -> String,
    font_unit: &str,
) -> Vec<(&'static str, String)> {
    let pen = style.pen();
    let mut properties = vec![("fill", pen.fill.map_or("none".to_owned(), colour))];
    if let Some((ink, width)) = pen.stroke {
        properties.push(("stroke", colour(ink)));
        properties.push(("stroke-width", Tenths(width).to_string()));
    }
    if pen.dashed {
        let dash = Tenths(DASH.into());
        properties.push(("stroke-dasharray", format!("{dash} {dash}")));
    }
    if let Some(font) = pen.font {
        properties.push(("font-size", format!("{}{font_unit}", Tenths(font.size))));
        if font.bold {
            properties.push(("font-weight", "bold".to_owned()));
        }
        if font.italic {
            properties.push(("font-style", "italic".to_owned()));
        }
    }
    properties
}

/// Text for an XML element or attribute.
pub(crate) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.0;
        while let Some(at) = rest.find(['&', '<', '>', '"']) {
            let entity = match rest.as_bytes()[at] {
                b'&' => "&amp;",
                b'<' => "&lt;",
                b'>' => "&gt;",
                _ => "&quot;",
            };
            write!(f, "{}{entity}", &rest[..at])?;
            rest = &rest[at + 1..];
        }
        f.write_str(rest)
    }
}

/// Writes marks, either with a theme's attributes or with the page's classes.
pub(crate) struct Svg {
    /// The attributes of each style, in the order of `Style`'s variants.
    attributes: Vec<String>,
    /// `None` in the page, whose style sheet gives the colours.
    theme: Option<Theme>,
}

impl Svg {
    /// Gives each mark its own attributes. Office suites would ignore a style sheet, and it would
    /// leak into a host page.
    pub fn themed(theme: Theme) -> Self {
        let themed_colour = |ink: Ink| colour(theme, ink).to_owned();
        let mut attributes = Vec::new();
        for &style in Style::VARIANTS {
            let mut text = String::new();
            for (name, value) in properties(style, &themed_colour, "") {
                let _ = write!(text, r#" {name}="{value}""#);
            }
            attributes.push(text);
        }
        Self {
            attributes,
            theme: Some(theme),
        }
    }

    pub fn with_classes() -> Self {
        let class = |style: &Style| format!(r#" class="{}""#, style.name());
        Self {
            attributes: Style::VARIANTS.iter().map(class).collect(),
            theme: None,
        }
    }

    /// Writes a group at a time, so that a huge figure is never in memory whole.
    pub fn write_figure(
        &self,
        figure: &dyn Figure,
        frame: &Frame,
        out: &mut dyn io::Write,
    ) -> io::Result<()> {
        let mut text = self.opening(figure.extent(), figure.zoom(), &figure.description());
        for group in figure.groups_at(frame) {
            self.group(&group, &mut text);
            out.write_all(text.as_bytes())?;
            text.clear();
        }
        text.push_str(CLOSING_TAG);
        out.write_all(text.as_bytes())
    }

    /// The opening tag, and the paper. Each unit of `extent` takes `zoom` pixels.
    pub(super) fn opening(&self, extent: Point, zoom: f64, description: &str) -> String {
        let width = Tenths(extent.x);
        let height = Tenths(extent.y);
        let shown_width = Tenths(extent.x * zoom);
        let shown_height = Tenths(extent.y * zoom);
        let description = Escaped(description);

        let mut text = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"tree\" \
             width=\"{shown_width}\" height=\"{shown_height}\" viewBox=\"0 0 {width} {height}\" \
             role=\"img\" aria-label=\"{description}\" font-family=\"{FONT_FAMILY}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" xml:space=\"preserve\">\n"
        );
        if let Some(theme) = self.theme {
            let paper = colour(theme, Ink::Paper);
            let _ = writeln!(
                text,
                r#"<rect width="{width}" height="{height}" fill="{paper}"/>"#
            );
        }
        text
    }

    /// The elements of these groups, one after another.
    pub fn groups_text(&self, groups: &[Group]) -> String {
        let mut text = String::new();
        for group in groups {
            self.group(group, &mut text);
        }
        text
    }

    fn group(&self, group: &Group, out: &mut String) {
        out.push_str("<g");
        let _ = match group.role {
            Role::Edge { id } => write!(out, r#" data-edge="{id}""#),
            Role::Node { id, .. } => write!(out, r#" data-node="{id}""#),
            Role::Decor | Role::Rising | Role::Prose { .. } => Ok(()),
        };

        push_pair(" transform=\"translate(", group.origin, out);
        out.push(')');
        if group.scale != 1.0 {
            let _ = write!(out, " scale({:.5})", group.scale);
        }
        out.push_str("\">");

        self.content(group, out);
        out.push_str("</g>\n");
    }

    /// Writes what goes inside a group's element.
    pub fn content(&self, group: &Group, out: &mut String) {
        if let Role::Node { tooltip, .. } = &group.role {
            let _ = write!(out, "<title>{}</title>", Escaped(tooltip));
        }
        for mark in &group.marks {
            self.mark(mark, out);
        }
    }

    fn mark(&self, mark: &Mark, out: &mut String) {
        match &mark.shape {
            Shape::Lines(lines) => open_lines(lines, out),
            Shape::Polygon(corners) => open_polygon(corners, out),
            Shape::Circles { centres, radius } => open_circles(centres, *radius, out),
            Shape::Rectangle { area, radius } => open_rectangle(*area, *radius, out),
            Shape::Text { at, anchor, .. } => open_text(*at, *anchor, mark.style, out),
            Shape::Phrase { at, .. } => open_text(*at, Anchor::Start, mark.style, out),
        }
        out.push_str(&self.attributes[mark.style as usize]);

        match &mark.shape {
            Shape::Text { text, .. } => {
                let _ = write!(out, ">{}</text>", Escaped(text));
            }
            Shape::Phrase { runs, .. } => close_phrase(runs, out),
            _ => out.push_str("/>"),
        }
    }
}

fn close_phrase(runs: &[Run], out: &mut String) {
    out.push('>');
    for run in runs {
        let text = Escaped(&run.text);
        let _ = if run.is_bold {
            write!(out, r#"<tspan font-weight="bold">{text}</tspan>"#)
        } else {
            write!(out, "{text}")
        };
    }
    out.push_str("</text>");
}

// Each `open_…` function writes an element's name and its geometry, and leaves its tag open.

fn open_lines(lines: &[[Point; 2]], out: &mut String) {
    out.push_str("<path d=\"");
    for &[from, to] in lines {
        push_pair("M", from, out);
        push_pair("L", to, out);
    }
    out.push('"');
}

fn open_polygon(corners: &[Point], out: &mut String) {
    out.push_str("<path d=\"");
    for (index, &corner) in corners.iter().enumerate() {
        let command = if index == 0 { "M" } else { "L" };
        push_pair(command, corner, out);
    }
    out.push_str("Z\"");
}

/// Each circle is one arc that all but closes, which takes half the text of two half circles.
fn open_circles(centres: &[Point], radius: f64, out: &mut String) {
    out.push_str("<path d=\"");
    for centre in centres {
        let top = point(centre.x, centre.y - radius);
        push_pair("M", top, out);
        push_pair("a", point(radius, radius), out);
        out.push_str(" 0 1 0 .1 0z");
    }
    out.push('"');
}

fn open_rectangle(area: Area, radius: f64, out: &mut String) {
    out.push_str("<rect");
    push_attribute("x", area.min.x, out);
    push_attribute("y", area.min.y, out);
    push_attribute("width", area.size().x, out);
    push_attribute("height", area.size().y, out);
    push_attribute("rx", radius, out);
}

fn open_text(at: Point, anchor: Anchor, style: Style, out: &mut String) {
    out.push_str("<text");
    push_attribute("x", at.x, out);
    push_attribute("y", at.y + style.baseline_drop(), out);
    match anchor {
        Anchor::Start => {}
        Anchor::Middle => out.push_str(r#" text-anchor="middle""#),
        Anchor::End => out.push_str(r#" text-anchor="end""#),
    }
}

fn push_attribute(name: &str, number: f64, out: &mut String) {
    out.push(' ');
    out.push_str(name);
    out.push_str("=\"");
    let _ = Tenths(number).write_to(out);
    out.push('"');
}

/// Writes a command and its two numbers, as in `M3 4.5`.
fn push_pair(command: &str, pair: Point, out: &mut String) {
    out.push_str(command);
    let _ = Tenths(pair.x).write_to(out);
    out.push(' ');
    let _ = Tenths(pair.y).write_to(out);
}
