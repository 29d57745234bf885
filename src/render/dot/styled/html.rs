//! The pieces of Graphviz's HTML-like labels, in a theme's colours.

use std::fmt;

use crate::picture::style::{Ink, Style};
use crate::picture::theme::Theme;
use crate::render::dot::escape::Html;
use crate::render::palette::colour;

/// A table that only arranges its rows, with no border and no space of its own.
pub(super) fn bare_table(rows: &str) -> String {
    format!(r#"<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="0">{rows}</TABLE>"#)
}

pub(super) fn row(cells: &str) -> String {
    format!("<TR>{cells}</TR>")
}

/// A row of one cell, which is at least this tall.
pub(super) fn row_of_height(height: usize, html: &str) -> String {
    format!(r#"<TR><TD HEIGHT="{height}">{html}</TD></TR>"#)
}

#[derive(Clone, Copy)]
pub(super) struct Markup {
    pub theme: Theme,
}

impl Markup {
    pub fn colour(self, ink: Ink) -> &'static str {
        colour(self.theme, ink)
    }

    /// Any text, in a style.
    pub fn text(self, style: Style, text: &str) -> String {
        self.styled(style, Html(text))
    }

    /// Text that is already escaped, in a style.
    pub fn styled(self, style: Style, html: impl fmt::Display) -> String {
        let mut html = html.to_string();
        // Graphviz refuses an empty element.
        if html.is_empty() {
            html.push(' ');
        }
        let font = style.font();
        if font.bold {
            html = format!("<B>{html}</B>");
        }
        let size = font.size as u32;
        let colour = self.colour(style.pen().fill.unwrap_or(Ink::Text));
        format!(r#"<FONT POINT-SIZE="{size}" COLOR="{colour}">{html}</FONT>"#)
    }

    /// A cell with a background. `align` is `LEFT` or `RIGHT`.
    pub fn cell_on(self, background: Ink, align: &str, html: &str) -> String {
        let background = self.colour(background);
        format!(r#"<TD ALIGN="{align}" BGCOLOR="{background}">{html}</TD>"#)
    }
}
