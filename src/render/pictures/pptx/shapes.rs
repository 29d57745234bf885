//! A frame's marks as PowerPoint's own shapes and text boxes. A node, or an edge, is one group.
//!
//! Writing to a `String` cannot fail, which is why the results of `write!` are dropped here.

use std::fmt::Write;

use crate::lang::brief;
use crate::picture::figure::{Figure, Output};
use crate::picture::frame::Frame;
use crate::picture::marks::{Anchor, Area, Group, Mark, Point, Role, Run, Shape, point};
use crate::picture::room::POINTS_PER_UNIT;
use crate::picture::style::{Font, Ink, Style};
use crate::render::palette::hex;
use crate::render::pictures::svg::Escaped;

/// Office measures in English Metric Units.
const EMUS_PER_PIXEL: f64 = 9525.0;
/// Office gives a share as a number out of this.
const WHOLE_SHARE: f64 = 100_000.0;
/// The slide's own tree of shapes has this id, and ours follow it.
const SLIDE_ID: u32 = 1;

/// A label's box is wider than its text by this share of the font's size, for a font that runs
/// wider than ours.
const LABEL_SLACK: f64 = 0.4;
/// A label's box is this many times as tall as its font's size.
const LABEL_HEIGHT: f64 = 1.3;

// These name the theme's two fonts. A text that names neither gets the viewer's own default.
const HEADING_FONT: &str = "+mj-lt";
const BODY_FONT: &str = "+mn-lt";

// The attributes of a text box.
const NO_INSETS: &str = r#"lIns="0" tIns="0" rIns="0" bIns="0""#;
const ONE_CENTRED_LINE: &str = r#"wrap="none" anchor="ctr""#;
const WRAPPED_FROM_THE_TOP: &str = r#"wrap="square" anchor="t""#;

/// A length in CSS pixels, in Office's unit.
pub(super) fn emu(pixels: f64) -> i64 {
    (pixels * EMUS_PER_PIXEL).round() as i64
}

/// The XML of all that a frame shows.
pub(super) fn of(figure: &dyn Figure, frame: &Frame) -> String {
    let mut writer = Writer {
        output: figure.output(),
        xml: String::new(),
        last_id: SLIDE_ID,
        origin: Point::default(),
        scale: 1.0,
    };
    for group in figure.groups_at(frame) {
        writer.origin = group.origin * figure.zoom();
        writer.scale = group.scale * figure.zoom();
        writer.group(&group);
    }
    writer.xml
}

struct Writer {
    output: Output,
    xml: String,
    last_id: u32,
    /// Where the group being written stands on the slide, in pixels.
    origin: Point,
    /// How many pixels each of that group's units takes.
    scale: f64,
}

impl Writer {
    fn group(&mut self, group: &Group) {
        // A node that is not there yet has no marks.
        if group.marks.is_empty() {
            return;
        }
        let name = match &group.role {
            Role::Prose { text, area } => {
                // A title or a caption is one box, which PowerPoint wraps itself.
                let style = group.marks[0].style;
                let run = self.text_run(style, style.font(), text);
                self.text_box(style, &run, *area, Anchor::Middle, WRAPPED_FROM_THE_TOP);
                return;
            }
            Role::Node { tooltip, .. } => brief(tooltip),
            Role::Edge { id } => format!("edge {id}"),
            Role::Rising => "rising value".to_owned(),
            Role::Decor => "labels".to_owned(),
        };
        let identity = self.next_identity(&name);

        // The members' area is the same as the group's, so they keep the slide's coordinates.
        let areas = group.marks.iter().map(Mark::area);
        let area = areas.reduce(Area::union).unwrap_or_default();
        let bounds = self.bounds(area);
        let members_bounds = self.bounds_as(area, "chOff", "chExt");

        let _ = write!(
            self.xml,
            "<p:grpSp><p:nvGrpSpPr>{identity}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>\
             <p:grpSpPr><a:xfrm>{bounds}{members_bounds}</a:xfrm></p:grpSpPr>"
        );
        for mark in &group.marks {
            self.mark(mark);
        }
        self.xml.push_str("</p:grpSp>\n");
    }

    fn mark(&mut self, mark: &Mark) {
        let style = mark.style;
        let area = mark.area();
        match &mark.shape {
            Shape::Rectangle { radius, .. } => {
                self.shape(style, area, &rounded_rectangle(area, *radius));
            }
            Shape::Circles { centres, radius } => {
                for &centre in centres {
                    let square = Area::around(centre, 2.0 * radius, 2.0 * radius);
                    self.shape(style, square, &preset_geometry("ellipse", ""));
                }
            }
            Shape::Lines(lines) => {
                let path: String = lines.iter().map(|ends| path_through(ends, area)).collect();
                self.shape(style, area, &custom_geometry(&path, area));
            }
            Shape::Polygon(corners) => {
                let path = path_through(corners, area) + "<a:close/>";
                self.shape(style, area, &custom_geometry(&path, area));
            }
            Shape::Text { anchor, text, .. } => {
                let area = label_box(area, style, *anchor);
                let run = self.text_run(style, style.font(), text);
                self.text_box(style, &run, area, *anchor, ONE_CENTRED_LINE);
            }
            Shape::Phrase { runs, .. } => {
                let area = label_box(area, style, Anchor::Start);
                let xml_of = |run: &Run| self.text_run(style, style.font_of(run), &run.text);
                let runs: String = runs.iter().map(xml_of).collect();
                self.text_box(style, &runs, area, Anchor::Start, ONE_CENTRED_LINE);
            }
        }
    }

    fn shape(&mut self, style: Style, area: Area, geometry: &str) {
        let pen = style.pen();
        let identity = self.next_identity(style.into());
        let bounds = self.bounds(area);
        let fill = self.fill(pen.fill);
        let line_fill = self.fill(pen.stroke.map(|(ink, _)| ink));
        let line_width = pen.stroke.map_or(0, |(_, width)| emu(width * self.scale));
        let dash = if pen.dashed { "dash" } else { "solid" };

        let _ = write!(
            self.xml,
            "<p:sp><p:nvSpPr>{identity}<p:cNvSpPr/><p:nvPr/></p:nvSpPr>\
             <p:spPr><a:xfrm>{bounds}</a:xfrm>{geometry}{fill}\
             <a:ln w=\"{line_width}\" cap=\"rnd\">\
             {line_fill}<a:prstDash val=\"{dash}\"/><a:round/>\
             </a:ln></p:spPr></p:sp>"
        );
    }

    /// A box with one paragraph, which is made of what [`Self::text_run`] gives.
    fn text_box(&mut self, style: Style, runs: &str, area: Area, anchor: Anchor, flow: &str) {
        let identity = self.next_identity(style.into());
        let kind = if style == Style::Title {
            r#"<p:cNvSpPr/><p:nvPr><p:ph type="title"/></p:nvPr>"#
        } else {
            r#"<p:cNvSpPr txBox="1"/><p:nvPr/>"#
        };
        let bounds = self.bounds(area);
        let geometry = preset_geometry("rect", "");
        let alignment = match anchor {
            Anchor::Start => "l",
            Anchor::Middle => "ctr",
            Anchor::End => "r",
        };

        let _ = write!(
            self.xml,
            "<p:sp><p:nvSpPr>{identity}{kind}</p:nvSpPr>\
             <p:spPr><a:xfrm>{bounds}</a:xfrm>{geometry}</p:spPr>\
             <p:txBody><a:bodyPr {flow} {NO_INSETS}><a:noAutofit/></a:bodyPr>\
             <a:p><a:pPr algn=\"{alignment}\"/>{runs}</a:p></p:txBody></p:sp>"
        );
    }

    /// A text with its font and its colour.
    fn text_run(&self, style: Style, font: Font, text: &str) -> String {
        // A size is written in hundredths of a point, but PowerPoint only offers tenths.
        let tenths = (font.size * self.scale * POINTS_PER_UNIT * 10.0) as u32;
        let size = tenths * 10;
        let lang = self.output.lang;
        let bold = u8::from(font.bold);
        let italic = u8::from(font.italic);
        let fill = self.fill(style.pen().fill);
        let typeface = if style == Style::Title {
            HEADING_FONT
        } else {
            BODY_FONT
        };
        let text = Escaped(text);
        format!(
            "<a:r><a:rPr lang=\"{lang}\" sz=\"{size}\" b=\"{bold}\" i=\"{italic}\">\
             {fill}<a:latin typeface=\"{typeface}\"/></a:rPr><a:t>{text}</a:t></a:r>"
        )
    }

    /// A new id, and the name that PowerPoint lists the shape under.
    fn next_identity(&mut self, name: &str) -> String {
        self.last_id += 1;
        let id = self.last_id;
        format!(r#"<p:cNvPr id="{id}" name="{}"/>"#, Escaped(name))
    }

    /// Where an area of the current group stands on the slide, and its size there.
    fn bounds(&self, area: Area) -> String {
        self.bounds_as(area, "off", "ext")
    }

    fn bounds_as(&self, area: Area, corner_tag: &str, size_tag: &str) -> String {
        let corner = self.origin + area.min * self.scale;
        let size = area.size() * self.scale;
        format!(
            r#"<a:{corner_tag} x="{}" y="{}"/><a:{size_tag} cx="{}" cy="{}"/>"#,
            emu(corner.x),
            emu(corner.y),
            emu(size.x),
            emu(size.y)
        )
    }

    fn fill(&self, ink: Option<Ink>) -> String {
        let Some(ink) = ink else {
            return "<a:noFill/>".to_owned();
        };
        let colour = hex(self.output.theme, ink);
        format!(r#"<a:solidFill><a:srgbClr val="{colour}"/></a:solidFill>"#)
    }
}

/// The box for a text that covers this area. Its slack is on the side away from the anchor.
fn label_box(text_area: Area, style: Style, anchor: Anchor) -> Area {
    let slack = style.font().size * LABEL_SLACK;
    let centre = text_area.centre() + point(anchor.to_centre(slack), 0.0);
    let size = text_area.size();
    Area::around(centre, size.x + slack, size.y * LABEL_HEIGHT)
}

/// One of the shapes that PowerPoint knows by name.
fn preset_geometry(name: &str, adjustments: &str) -> String {
    format!(r#"<a:prstGeom prst="{name}"><a:avLst>{adjustments}</a:avLst></a:prstGeom>"#)
}

/// Its radius is written as a share of its shorter side, and is at most half of that.
fn rounded_rectangle(area: Area, radius: f64) -> String {
    let shorter_side = area.size().x.min(area.size().y);
    let share = (radius / shorter_side * WHOLE_SHARE).min(WHOLE_SHARE / 2.0) as u32;
    let rounding = format!(r#"<a:gd name="adj" fmla="val {share}"/>"#);
    preset_geometry("roundRect", &rounding)
}

/// A shape of our own, whose path fills this area.
fn custom_geometry(path: &str, area: Area) -> String {
    let width = emu(area.size().x).max(1);
    let height = emu(area.size().y).max(1);
    format!(
        "<a:custGeom><a:avLst/><a:pathLst>\
         <a:path w=\"{width}\" h=\"{height}\">{path}</a:path>\
         </a:pathLst></a:custGeom>"
    )
}

/// Straight lines through these points, measured from the corner of their shape's area.
fn path_through(points: &[Point], area: Area) -> String {
    let mut xml = String::new();
    for (index, &at) in points.iter().enumerate() {
        let verb = if index == 0 { "moveTo" } else { "lnTo" };
        let offset = at - area.min;
        let x = emu(offset.x);
        let y = emu(offset.y);
        let _ = write!(xml, r#"<a:{verb}><a:pt x="{x}" y="{y}"/></a:{verb}>"#);
    }
    xml
}
