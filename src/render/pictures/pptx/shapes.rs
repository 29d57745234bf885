//! A frame's marks as PowerPoint's own shapes and text boxes. A node, or an edge, is one group.

use std::fmt::Write;

use crate::lang::brief;
use crate::picture::marks::{Anchor, Area, Group, Mark, Point, Role, Shape, point};
use crate::picture::room::POINTS_PER_UNIT;
use crate::picture::style::{Ink, Style};
use crate::render::palette::hex;
use crate::render::pictures::svg::Escaped;
use crate::scene::frames::Frame;
use crate::scene::{Scene, View};

const NO_INSETS: &str = r#"lIns="0" tIns="0" rIns="0" bIns="0""#;

/// A length in CSS pixels, in Office's unit.
pub(super) fn emu(pixels: f64) -> i64 {
    (pixels * 9525.0).round() as i64
}

pub(super) fn of(scene: &Scene, frame: &Frame) -> String {
    let mut writer = Writer {
        view: scene.stage.view,
        xml: String::new(),
        last_id: 1,
        corner: Point::default(),
        scale: 1.0,
    };
    for group in scene.groups(frame.moment, frame.caption.as_deref()) {
        (writer.corner, writer.scale) = (group.origin * scene.zoom, group.scale * scene.zoom);
        writer.group(&group);
    }
    writer.xml
}

struct Writer<'a> {
    view: &'a View,
    xml: String,
    last_id: u32,
    /// Where the group being written stands, and how many pixels each of its units takes.
    corner: Point,
    scale: f64,
}

impl Writer<'_> {
    fn group(&mut self, group: &Group) {
        let name = match &group.role {
            Role::Prose { text, area } => return self.prose(group.marks[0].style, text, *area),
            Role::Node { tooltip, .. } => brief(tooltip),
            Role::Edge { id } => format!("edge {id}"),
            Role::Rising => "rising value".to_owned(),
            Role::Decor => "labels".to_owned(),
        };
        let area = group
            .marks
            .iter()
            .map(Mark::area)
            .reduce(Area::union)
            .unwrap_or_default();
        let (identity, own, inner) = (
            self.identity(&name),
            self.place(area, "off", "ext"),
            self.place(area, "chOff", "chExt"),
        );
        let _ = write!(
            self.xml,
            "<p:grpSp><p:nvGrpSpPr>{identity}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>"
        );
        let _ = write!(
            self.xml,
            "<p:grpSpPr><a:xfrm>{own}{inner}</a:xfrm></p:grpSpPr>"
        );
        group.marks.iter().for_each(|mark| self.mark(mark));
        self.xml.push_str("</p:grpSp>\n");
    }

    fn identity(&mut self, name: &str) -> String {
        self.last_id += 1;
        format!(
            r#"<p:cNvPr id="{}" name="{}"/>"#,
            self.last_id,
            Escaped(name)
        )
    }

    fn place(&self, area: Area, offset: &str, extent: &str) -> String {
        let (corner, size) = (
            self.corner + area.min * self.scale,
            area.size() * self.scale,
        );
        let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(emu);
        format!(r#"<a:{offset} x="{x}" y="{y}"/><a:{extent} cx="{width}" cy="{height}"/>"#)
    }

    fn fill(&self, ink: Option<Ink>) -> String {
        ink.map_or("<a:noFill/>".to_owned(), |ink| {
            format!(
                r#"<a:solidFill><a:srgbClr val="{}"/></a:solidFill>"#,
                hex(self.view.theme, ink)
            )
        })
    }

    fn mark(&mut self, mark: &Mark) {
        let (style, area) = (mark.style, mark.area());
        match &mark.shape {
            Shape::Rectangle { radius, .. } => {
                let share =
                    (radius / area.size().x.min(area.size().y) * 100_000.0).min(50_000.0) as u32;
                self.shape(
                    style,
                    area,
                    &preset(
                        "roundRect",
                        &format!(r#"<a:gd name="adj" fmla="val {share}"/>"#),
                    ),
                );
            }
            Shape::Circles { centres, radius } => {
                for &centre in centres {
                    self.shape(
                        style,
                        Area::around(centre, 2.0 * radius, 2.0 * radius),
                        &preset("ellipse", ""),
                    );
                }
            }
            Shape::Lines(lines) => self.shape(
                style,
                area,
                &self.paths(area, lines.iter().map(|line| &line[..]), ""),
            ),
            Shape::Polygon(corners) => self.shape(
                style,
                area,
                &self.paths(area, [&corners[..]].into_iter(), "<a:close/>"),
            ),
            Shape::Text { anchor, text, .. } => {
                // A little slack, on the side away from the anchor, for a font that runs wider.
                let slack = style.font().size * 0.4;
                let area = Area::around(
                    area.centre() + point(anchor.to_centre(slack), 0.0),
                    area.size().x + slack,
                    area.size().y * 1.3,
                );
                self.text(style, text, area, *anchor, r#"wrap="none" anchor="ctr""#);
            }
        }
    }

    fn paths<'p>(
        &self,
        area: Area,
        paths: impl Iterator<Item = &'p [Point]>,
        ending: &str,
    ) -> String {
        let [width, height] = [area.size().x, area.size().y].map(|length| emu(length).max(1));
        let mut xml =
            format!(r#"<a:custGeom><a:avLst/><a:pathLst><a:path w="{width}" h="{height}">"#);
        for (index, at) in paths.flat_map(|points| points.iter().enumerate()) {
            let (verb, at) = (if index == 0 { "moveTo" } else { "lnTo" }, *at - area.min);
            let _ = write!(
                xml,
                r#"<a:{verb}><a:pt x="{}" y="{}"/></a:{verb}>"#,
                emu(at.x),
                emu(at.y)
            );
        }
        xml + ending + "</a:path></a:pathLst></a:custGeom>"
    }

    fn shape(&mut self, style: Style, area: Area, geometry: &str) {
        let (pen, identity, place) = (
            style.pen(),
            self.identity(style.into()),
            self.place(area, "off", "ext"),
        );
        let (fill, stroke) = (
            self.fill(pen.fill),
            self.fill(pen.stroke.map(|(ink, _)| ink)),
        );
        let (width, dash) = (
            emu(pen.stroke.map_or(0.0, |(_, width)| width) * self.scale),
            if pen.dashed { "dash" } else { "solid" },
        );
        let _ = write!(
            self.xml,
            "<p:sp><p:nvSpPr>{identity}<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr><a:xfrm>{place}</a:xfrm>{geometry}{fill}"
        );
        let _ = write!(
            self.xml,
            r#"<a:ln w="{width}" cap="rnd">{stroke}<a:prstDash val="{dash}"/><a:round/></a:ln></p:spPr></p:sp>"#
        );
    }

    /// A title or a caption, in one box that wraps it.
    fn prose(&mut self, style: Style, text: &str, area: Area) {
        self.text(
            style,
            text,
            area,
            Anchor::Middle,
            r#"wrap="square" anchor="t""#,
        );
    }

    fn text(&mut self, style: Style, text: &str, area: Area, anchor: Anchor, flow: &str) {
        let (font, identity, place) = (
            style.font(),
            self.identity(style.into()),
            self.place(area, "off", "ext"),
        );
        let kind = match style {
            Style::Title => r#"<p:cNvSpPr/><p:nvPr><p:ph type="title"/></p:nvPr>"#,
            _ => r#"<p:cNvSpPr txBox="1"/><p:nvPr/>"#,
        };
        let align = match anchor {
            Anchor::Start => "l",
            Anchor::Middle => "ctr",
            Anchor::End => "r",
        };
        // In hundredths of a point, to the tenth that PowerPoint offers.
        let size = (font.size * self.scale * POINTS_PER_UNIT * 10.0) as u32 * 10;
        let (lang, bold, italic, ink) = (
            self.view.lang,
            u8::from(font.bold),
            u8::from(font.italic),
            self.fill(style.pen().fill),
        );
        let _ = write!(
            self.xml,
            "<p:sp><p:nvSpPr>{identity}{kind}</p:nvSpPr><p:spPr><a:xfrm>{place}</a:xfrm>{}</p:spPr>",
            preset("rect", "")
        );
        let _ = write!(
            self.xml,
            r#"<p:txBody><a:bodyPr {flow} {NO_INSETS}><a:noAutofit/></a:bodyPr><a:p><a:pPr algn="{align}"/>"#
        );
        let _ = write!(
            self.xml,
            r#"<a:r><a:rPr lang="{lang}" sz="{size}" b="{bold}" i="{italic}">{ink}</a:rPr>"#
        );
        let _ = write!(
            self.xml,
            "<a:t>{}</a:t></a:r></a:p></p:txBody></p:sp>",
            Escaped(text)
        );
    }
}

fn preset(name: &str, adjustments: &str) -> String {
    format!(r#"<a:prstGeom prst="{name}"><a:avLst>{adjustments}</a:avLst></a:prstGeom>"#)
}
