//! The styles of marks, and the one table of how each is drawn.

use strum::{IntoStaticStr, VariantArray};

/// No style of text is smaller, so a floor on this one holds for all.
pub(crate) const SMALLEST_TEXT: f64 = 13.0;

/// What a mark depicts. A style's name is also its CSS class in the page, and its TikZ style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Style {
    /// The shape of a node where MAX moves.
    Max,
    Min,
    Chance,
    Leaf,
    /// A node that the search has not reached yet.
    Waiting,
    /// A node that a cut skipped.
    Skipped,
    /// The halo round the node whose call is running.
    Active,
    Edge,
    EdgeWaiting,
    EdgeSkipped,
    /// An edge of the best line of play.
    EdgeBest,
    /// The arrow on the edge that a value came up.
    Arrow,
    ArrowBest,
    /// The two bars across an edge that was cut.
    Cut,
    /// The background of an edge's label.
    Plate,
    /// The pill round a value on its way up.
    Rising,
    RisingValue,
    /// The pill round something on its way down, such as α and β.
    Descending,
    Value,
    ValueFaint,
    Name,
    NameFaint,
    /// An edge's label.
    Move,
    /// Small print, such as α and β.
    Note,
    /// The stroke through an old value.
    Strike,
    /// The line under the part of a vector that belongs to whoever moves.
    Underline,
    /// A box that a student writes in.
    Blank,
    /// The badge round a node's number in the order of the calls.
    Visit,
    VisitNumber,
    /// The line where a depth limit stops the search.
    Horizon,
    /// The player's name beside a level.
    RowMax,
    RowMin,
    RowChance,
    /// The layer of a graph's vertex, in its winner's colour.
    LayerMax,
    LayerMin,
    Title,
    Caption,
    Board,
    /// A thin line, such as those between a board's cells.
    Rule,
    /// The highlight on the cells that the last move changed.
    LastMove,
    PieceMax,
    PieceMin,
    PieceFaint,
    /// MAX's discs, and MIN's. One is dark and one light, which shows from further than a hue.
    DiscDark,
    DiscLight,
    /// MIN's discs in a position that was skipped.
    DiscLightFaint,
    /// A domino of MAX's, or the symbol of MAX's turn on a card.
    Disc,
    DiscFaint,
    Match,
    MatchTaken,
    /// A filled cell, such as a square of chocolate in Chomp.
    Square,
    Poison,
    PoisonCross,
    BoardText,
    /// The name of a board's column or row.
    Coordinate,
    /// This and the next four are the texts of a tight drawing.
    ValueSmall,
    ValueFaintSmall,
    NameSmall,
    NameFaintSmall,
    MoveSmall,
    /// The symbol of MIN's turn on a card.
    TurnMin,
    TurnChance,
    /// The halo round a node where a student's program went wrong.
    Fault,
    /// The frame round the code or a table.
    Panel,
    Code,
    Keyword,
    /// The highlight on a panel's current line.
    RunningLine,
    /// The highlight on an edge that the running iteration came down.
    Followed,
    /// The wavy line from the tree to the end of a playout.
    Playout,
    /// The badge round the tag of a table's entry, where the entry is written.
    Tag,
    /// That badge where the entry is read, and the tag in it.
    Tie,
    TieText,
    /// This and the next four are ever thicker edges, for ever more visits.
    Visits1,
    Visits2,
    Visits3,
    Visits4,
    Visits5,
}

/// A colour's purpose. Each theme gives it a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Ink {
    Paper,
    Text,
    Muted,
    Faint,
    Max,
    MaxFill,
    Min,
    MinFill,
    Chance,
    ChanceFill,
    Best,
    Cut,
    Highlight,
    DarkDisc,
    LightDisc,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Font {
    pub size: f64,
    pub bold: bool,
    pub italic: bool,
}

/// How a style is drawn.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pen {
    /// The colour of the inside of a shape, or of text.
    pub fill: Option<Ink>,
    /// The colour and the width of lines.
    pub stroke: Option<(Ink, f64)>,
    pub dashed: bool,
    pub font: Option<Font>,
}

impl Font {
    fn regular(size: f64) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    fn bold(size: f64) -> Self {
        Self {
            bold: true,
            ..Self::regular(size)
        }
    }

    fn italic(size: f64) -> Self {
        Self {
            italic: true,
            ..Self::regular(size)
        }
    }
}

impl Pen {
    fn solid(ink: Ink) -> Self {
        Self {
            fill: Some(ink),
            ..Self::default()
        }
    }

    fn line(ink: Ink, width: f64) -> Self {
        Self {
            stroke: Some((ink, width)),
            ..Self::default()
        }
    }

    fn bordered(inside: Ink, border: Ink, border_width: f64) -> Self {
        Self {
            fill: Some(inside),
            ..Self::line(border, border_width)
        }
    }

    fn text(ink: Ink, font: Font) -> Self {
        Self {
            font: Some(font),
            ..Self::solid(ink)
        }
    }

    fn with_dashes(self) -> Self {
        Self {
            dashed: true,
            ..self
        }
    }
}

impl Style {
    pub fn pen(self) -> Pen {
        match self {
            Self::Max => Pen::bordered(Ink::MaxFill, Ink::Max, 2.0),
            Self::Min => Pen::bordered(Ink::MinFill, Ink::Min, 2.0),
            Self::Chance => Pen::bordered(Ink::ChanceFill, Ink::Chance, 2.0),
            Self::Leaf => Pen::bordered(Ink::Paper, Ink::Text, 1.6),
            Self::Waiting => Pen::bordered(Ink::Paper, Ink::Faint, 1.4),
            Self::Skipped => Pen::bordered(Ink::Paper, Ink::Faint, 1.4).with_dashes(),
            Self::Active => Pen::bordered(Ink::Highlight, Ink::Highlight, 14.0),
            Self::Edge => Pen::line(Ink::Text, 1.6),
            Self::EdgeWaiting => Pen::line(Ink::Faint, 1.0),
            Self::EdgeSkipped => Pen::line(Ink::Faint, 1.3).with_dashes(),
            Self::EdgeBest => Pen::line(Ink::Best, 4.2),
            Self::Followed => Pen::line(Ink::Highlight, 15.0),
            Self::Playout => Pen::line(Ink::Cut, 2.4),
            Self::Tag => Pen::bordered(Ink::ChanceFill, Ink::Chance, 1.0),
            Self::Tie => Pen::bordered(Ink::Chance, Ink::Chance, 1.0),
            Self::TieText => Pen::text(Ink::Paper, Font::bold(SMALLEST_TEXT)),
            Self::Descending => Pen::bordered(Ink::Highlight, Ink::Text, 1.2),
            Self::Horizon => Pen::line(Ink::Muted, 1.8).with_dashes(),
            Self::Visits1 => Pen::line(Ink::Text, 2.5),
            Self::Visits2 => Pen::line(Ink::Text, 3.6),
            Self::Visits3 => Pen::line(Ink::Text, 4.8),
            Self::Visits4 => Pen::line(Ink::Text, 6.2),
            Self::Visits5 => Pen::line(Ink::Text, 7.8),
            Self::Arrow | Self::Rising => Pen::solid(Ink::Text),
            Self::ArrowBest => Pen::solid(Ink::Best),
            Self::Cut => Pen::line(Ink::Cut, 2.6),
            Self::Plate => Pen::solid(Ink::Paper),
            Self::RisingValue => Pen::text(Ink::Paper, Font::bold(14.0)),
            Self::Value => Pen::text(Ink::Text, Font::bold(17.0)),
            Self::ValueFaint => Pen::text(Ink::Muted, Font::regular(17.0)),
            Self::Name => Pen::text(Ink::Text, Font::bold(15.0)),
            Self::NameFaint => Pen::text(Ink::Muted, Font::regular(15.0)),
            Self::Move => Pen::text(Ink::Muted, Font::italic(14.0)),
            Self::MoveSmall => Pen::text(Ink::Muted, Font::italic(SMALLEST_TEXT)),
            Self::Note | Self::Coordinate | Self::ValueFaintSmall | Self::NameFaintSmall => {
                Pen::text(Ink::Muted, Font::regular(SMALLEST_TEXT))
            }
            Self::Underline => Pen::line(Ink::Text, 2.6),
            Self::Strike => Pen::line(Ink::Cut, 1.1),
            Self::Blank | Self::Rule => Pen::line(Ink::Faint, 0.8),
            Self::Visit => Pen::bordered(Ink::Paper, Ink::Muted, 1.0),
            Self::VisitNumber | Self::BoardText | Self::Code => {
                Pen::text(Ink::Text, Font::regular(SMALLEST_TEXT))
            }
            Self::ValueSmall | Self::NameSmall | Self::Keyword => {
                Pen::text(Ink::Text, Font::bold(SMALLEST_TEXT))
            }
            Self::TurnMin => Pen::solid(Ink::Min),
            Self::TurnChance => Pen::solid(Ink::Chance),
            Self::Fault => Pen::line(Ink::Cut, 9.0),
            Self::Panel => Pen::bordered(Ink::Paper, Ink::Faint, 0.8),
            Self::RunningLine => Pen::solid(Ink::Highlight),
            Self::RowMax | Self::LayerMax => Pen::text(Ink::Max, Font::bold(14.0)),
            Self::RowMin | Self::LayerMin => Pen::text(Ink::Min, Font::bold(14.0)),
            Self::RowChance => Pen::text(Ink::Chance, Font::bold(14.0)),
            Self::Title => Pen::text(Ink::Text, Font::bold(21.0)),
            Self::Caption => Pen::text(Ink::Text, Font::regular(16.0)),
            Self::Board => Pen::bordered(Ink::Paper, Ink::Muted, 1.2),
            Self::LastMove => Pen::bordered(Ink::Highlight, Ink::Text, 1.0),
            Self::PieceMax => Pen::line(Ink::Max, 2.4),
            Self::PieceMin => Pen::line(Ink::Min, 2.4),
            Self::PieceFaint => Pen::line(Ink::Faint, 2.0),
            Self::Disc => Pen::solid(Ink::Max),
            Self::DiscDark => Pen::solid(Ink::DarkDisc),
            Self::DiscLight => Pen::bordered(Ink::LightDisc, Ink::Min, 0.8),
            Self::DiscLightFaint => Pen::line(Ink::Faint, 0.8),
            Self::DiscFaint => Pen::solid(Ink::Faint),
            Self::Square => Pen::solid(Ink::Chance),
            Self::Poison => Pen::solid(Ink::Text),
            Self::PoisonCross => Pen::line(Ink::Paper, 2.4),
            Self::Match => Pen::line(Ink::Text, 2.4),
            Self::MatchTaken => Pen::line(Ink::Muted, 1.0).with_dashes(),
        }
    }

    /// The font of a style of text. Any other style has a font of size 0.
    pub fn font(self) -> Font {
        self.pen().font.unwrap_or_default()
    }

    /// How wide a text is in this style.
    pub fn width(self, text: &str) -> f64 {
        super::text::width(text, self.font())
    }
}
