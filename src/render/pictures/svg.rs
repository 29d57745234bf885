//! SVG, for figures and for the page.

use std::fmt::{self, Write as _};
use std::io;

use strum::VariantArray;

use crate::choice::Choice;
use crate::picture::marks::{Anchor, Group, Mark, Point, Role, Shape};
use crate::picture::style::{Ink, Style};
use crate::render::Tenths;
use crate::render::palette::colour;
use crate::scene::frames::Frame;
use crate::scene::{Scene, Theme};

/// Verdana is as wide as DejaVu Sans, so the layout holds where that is missing.
pub(crate) const FONT_FAMILY: &str = "'DejaVu Sans', Verdana, sans-serif";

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

/// A style as SVG properties, which serve as attributes and as CSS.
fn properties(
    style: Style,
    colour: &dyn Fn(Ink) -> String,
    unit: &str,
) -> Vec<(&'static str, String)> {
    let pen = style.pen();
    let mut properties = vec![("fill", pen.fill.map_or("none".to_owned(), colour))];
    if let Some((ink, width)) = pen.stroke {
        properties.extend([
            ("stroke", colour(ink)),
            ("stroke-width", Tenths(width).to_string()),
        ]);
    }
    properties.extend(pen.dashed.then(|| ("stroke-dasharray", "4 4".to_owned())));
    if let Some(font) = pen.font {
        properties.push(("font-size", format!("{}{unit}", Tenths(font.size))));
        properties.extend(font.bold.then(|| ("font-weight", "bold".to_owned())));
        properties.extend(font.italic.then(|| ("font-style", "italic".to_owned())));
    }
    properties
}

/// The page's classes, in terms of its colour variables.
pub(crate) fn style_sheet() -> String {
    let mut css = String::new();
    for &style in Style::VARIANTS {
        css.extend([".tree .", style.name(), "{"]);
        for (name, value) in properties(style, &|ink| ["var(--", ink.name(), ")"].concat(), "px") {
            css.extend([name, ":", &value, ";"]);
        }
        css.push_str("}\n");
    }
    css
}

/// Writes marks, either with a theme's attributes or with the page's classes.
pub(crate) struct Svg {
    /// By style.
    attributes: Vec<String>,
    theme: Option<Theme>,
}

impl Svg {
    /// Attributes and not a style sheet, which office suites ignore and which would leak into a host page.
    pub fn themed(theme: Theme) -> Self {
        let attributes = |&style: &Style| {
            let properties = properties(style, &|ink| colour(theme, ink).to_owned(), "");
            properties
                .iter()
                .map(|(name, value)| format!(" {name}=\"{value}\""))
                .collect()
        };
        Self {
            attributes: Style::VARIANTS.iter().map(attributes).collect(),
            theme: Some(theme),
        }
    }

    pub fn with_classes() -> Self {
        Self {
            attributes: Style::VARIANTS
                .iter()
                .map(|style| [" class=\"", style.name(), "\""].concat())
                .collect(),
            theme: None,
        }
    }

    /// The opening tag, and the paper. Each unit takes `zoom` pixels.
    pub fn open(&self, width: f64, height: f64, zoom: f64, description: &str, out: &mut String) {
        let [shown_width, shown_height, width, height] =
            [width * zoom, height * zoom, width, height].map(Tenths);
        let _ = writeln!(
            out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"tree\" width=\"{shown_width}\" height=\"{shown_height}\" viewBox=\"0 0 {width} {height}\" \
             role=\"img\" aria-label=\"{}\" font-family=\"{FONT_FAMILY}\" stroke-linecap=\"round\" stroke-linejoin=\"round\" xml:space=\"preserve\">",
            Escaped(description)
        );
        if let Some(theme) = self.theme {
            let _ = writeln!(
                out,
                "<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>",
                colour(theme, Ink::Paper)
            );
        }
    }

    pub fn group(&self, group: &Group, out: &mut String) {
        out.push_str("<g");
        let _ = match group.role {
            Role::Edge { id } => write!(out, " data-edge=\"{id}\""),
            Role::Node { id, .. } => write!(out, " data-node=\"{id}\""),
            Role::Decor | Role::Rising | Role::Prose { .. } => Ok(()),
        };
        let _ = write!(
            out,
            " transform=\"translate({} {})",
            Tenths(group.origin.x),
            Tenths(group.origin.y)
        );
        if group.scale != 1.0 {
            let _ = write!(out, " scale({:.5})", group.scale);
        }
        out.push_str("\">");
        self.content(group, out);
        out.push_str("</g>\n");
    }

    pub fn group_text(&self, group: &Group) -> String {
        let mut text = String::new();
        self.group(group, &mut text);
        text
    }

    /// What goes inside a group's element.
    pub fn content(&self, group: &Group, out: &mut String) {
        if let Role::Node { tooltip, .. } = &group.role {
            let _ = write!(out, "<title>{}</title>", Escaped(tooltip));
        }
        for mark in &group.marks {
            self.mark(mark, out);
        }
    }

    fn mark(&self, mark: &Mark, out: &mut String) {
        let style = self.attributes[mark.style as usize].as_str();
        match &mark.shape {
            Shape::Rectangle { area, radius } => {
                let (Point { x, y }, size) = (area.min, area.size());
                numbers(
                    [
                        ("<rect x=\"", x),
                        ("\" y=\"", y),
                        ("\" width=\"", size.x),
                        ("\" height=\"", size.y),
                        ("\" rx=\"", *radius),
                    ],
                    out,
                );
            }
            Shape::Text { at, anchor, text } => {
                let anchor = match anchor {
                    Anchor::Start => "",
                    Anchor::Middle => " text-anchor=\"middle\"",
                    Anchor::End => " text-anchor=\"end\"",
                };
                numbers(
                    [
                        ("<text x=\"", at.x),
                        ("\" y=\"", at.y + mark.style.baseline_drop()),
                    ],
                    out,
                );
                out.extend(["\"", anchor, style, ">"]);
                let _ = write!(out, "{}</text>", Escaped(text));
                return;
            }
            shape => {
                out.push_str("<path d=\"");
                path(shape, out);
            }
        }
        out.extend(["\"", style, "/>"]);
    }
}

/// Each text, followed by its number.
fn numbers<const N: usize>(parts: [(&str, f64); N], out: &mut String) {
    for (text, number) in parts {
        out.push_str(text);
        let _ = Tenths(number).write_to(out);
    }
}

fn path(shape: &Shape, out: &mut String) {
    match shape {
        Shape::Lines(lines) => {
            for [from, to] in lines {
                numbers(
                    [("M", from.x), (" ", from.y), ("L", to.x), (" ", to.y)],
                    out,
                );
            }
        }
        Shape::Polygon(corners) => {
            for (index, corner) in corners.iter().enumerate() {
                numbers(
                    [
                        (if index == 0 { "M" } else { "L" }, corner.x),
                        (" ", corner.y),
                    ],
                    out,
                );
            }
            out.push('Z');
        }
        Shape::Circles { centres, radius } => {
            for centre in centres {
                // One arc that all but closes is half the text of two halves.
                numbers(
                    [
                        ("M", centre.x),
                        (" ", centre.y - radius),
                        ("a", *radius),
                        (" ", *radius),
                    ],
                    out,
                );
                out.push_str(" 0 1 0 .1 0z");
            }
        }
        Shape::Rectangle { .. } | Shape::Text { .. } => {}
    }
}

/// What a screen reader says of the figure.
pub(crate) fn description(scene: &Scene) -> String {
    let lang = scene.stage.view.lang;
    lang.figure_description(lang.nodes(scene.nodes.len() as u32))
}

pub(crate) fn write(scene: &Scene, frame: &Frame, out: &mut dyn io::Write) -> io::Result<()> {
    write_with(&Svg::themed(scene.stage.view.theme), scene, frame, out)
}

pub(crate) fn write_with(
    svg: &Svg,
    scene: &Scene,
    frame: &Frame,
    out: &mut dyn io::Write,
) -> io::Result<()> {
    let mut text = String::new();
    svg.open(
        scene.width,
        scene.height,
        scene.zoom,
        &description(scene),
        &mut text,
    );
    for group in scene.groups(frame.moment, frame.caption.as_deref()) {
        svg.group(&group, &mut text);
        out.write_all(text.as_bytes())?;
        text.clear();
    }
    out.write_all(b"</svg>\n")
}

/// What a writer of text writes, as a string.
pub(crate) fn collect(write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = write(&mut bytes);
    String::from_utf8(bytes).unwrap_or_default()
}

pub(crate) fn document(scene: &Scene, frame: &Frame) -> String {
    collect(|out| write(scene, frame, out))
}
