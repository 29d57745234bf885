//! The formats, by name.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::choice::UnknownName;

/// What to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum Format {
    /// Graphviz.
    Dot,
    /// One self-contained page that steps through the search.
    Html,
    /// A figure with our own layout.
    Svg,
    /// The same figure as pixels. Needs the `print` feature.
    Png,
    /// The same figure, or one page for each frame. Needs the `print` feature.
    Pdf,
    /// The same figure for LaTeX.
    Tikz,
    /// One Beamer frame with overlays.
    Beamer,
    /// A tree for the terminal.
    Text,
    /// The steps as a Markdown table.
    Table,
    /// The steps as CSV.
    Csv,
    /// The result, every node and every event.
    Json,
    /// The JSON without its nodes and events.
    Summary,
    /// PowerPoint: a slide for each frame, of shapes and text that can be edited. Needs the
    /// `print` feature.
    Pptx,
    /// The frames as a loop. Needs the `print` feature.
    Gif,
}

impl Format {
    pub(crate) fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf | Self::Pptx | Self::Gif)
    }

    /// Whether it is made for a sequence, and holds the key frames unless told otherwise.
    pub(crate) fn is_slides(self) -> bool {
        matches!(self, Self::Beamer | Self::Pptx | Self::Gif)
    }

    /// Whether it can show a sequence, in one file or in several.
    pub(crate) fn has_frames(self) -> bool {
        self.numbers_frames() || self.is_slides() || self == Self::Pdf
    }

    /// Whether a sequence in this format is one file for each frame.
    pub(crate) fn numbers_frames(self) -> bool {
        matches!(self, Self::Dot | Self::Svg | Self::Png | Self::Tikz)
    }
}
