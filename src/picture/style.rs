//! The roles that marks play, and the one table of how each is drawn.

use strum::{IntoStaticStr, VariantArray};

/// No style of text is smaller, so a floor on this one holds for all.
pub(crate) const SMALLEST_TEXT: f64 = 13.0;

/// The name is the page's CSS class and the TikZ style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Style {
    Max,
    Min,
    Chance,
    Leaf,
    Waiting,
    Skipped,
    Active,
    Edge,
    EdgeWaiting,
    EdgeSkipped,
    EdgeBest,
    Arrow,
    ArrowBest,
    Cut,
    Plate,
    Rising,
    RisingValue,
    Value,
    ValueFaint,
    Name,
    NameFaint,
    Move,
    Note,
    Strike,
    Blank,
    Visit,
    VisitNumber,
    RowMax,
    RowMin,
    RowChance,
    Title,
    Caption,
    Board,
    Rule,
    LastMove,
    PieceMax,
    PieceMin,
    PieceFaint,
    Disc,
    DiscFaint,
    Match,
    MatchTaken,
    Square,
    Poison,
    PoisonCross,
    BoardText,
    ValueSmall,
    ValueFaintSmall,
    NameSmall,
    NameFaintSmall,
    MoveSmall,
    TurnMin,
    TurnChance,
    Fault,
    Panel,
    Code,
    Keyword,
    RunningLine,
    Followed,
    Playout,
    Tie,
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
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Font {
    pub size: f64,
    pub bold: bool,
    pub italic: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Pen {
    /// Also the colour of text.
    pub fill: Option<Ink>,
    pub stroke: Option<(Ink, f64)>,
    pub dashed: bool,
    pub font: Option<Font>,
}

impl Style {
    pub fn pen(self) -> Pen {
        let fill = |ink: Ink| Pen {
            fill: Some(ink),
            ..Pen::default()
        };
        let line = |ink: Ink, width: f64| Pen {
            stroke: Some((ink, width)),
            ..Pen::default()
        };
        let shape = |inside: Ink, ink: Ink, width: f64| Pen {
            fill: Some(inside),
            ..line(ink, width)
        };
        let text = |ink: Ink, size: f64, bold: bool| Pen {
            font: Some(Font {
                size,
                bold,
                italic: matches!(self, Self::Move | Self::MoveSmall),
            }),
            ..fill(ink)
        };
        match self {
            Self::Max => shape(Ink::MaxFill, Ink::Max, 2.0),
            Self::Min => shape(Ink::MinFill, Ink::Min, 2.0),
            Self::Chance => shape(Ink::ChanceFill, Ink::Chance, 2.0),
            Self::Leaf => shape(Ink::Paper, Ink::Text, 1.6),
            Self::Waiting => shape(Ink::Paper, Ink::Faint, 1.4),
            Self::Skipped => Pen {
                dashed: true,
                ..shape(Ink::Paper, Ink::Faint, 1.4)
            },
            Self::Active => shape(Ink::Highlight, Ink::Highlight, 14.0),
            Self::Edge => line(Ink::Text, 1.6),
            Self::EdgeWaiting => line(Ink::Faint, 1.0),
            Self::EdgeSkipped => Pen {
                dashed: true,
                ..line(Ink::Faint, 1.3)
            },
            Self::EdgeBest => line(Ink::Best, 4.2),
            Self::Followed => line(Ink::Highlight, 15.0),
            Self::Playout => line(Ink::Cut, 1.3),
            Self::Tie => line(Ink::Chance, 1.6),
            Self::Visits1 => line(Ink::Text, 2.5),
            Self::Visits2 => line(Ink::Text, 3.6),
            Self::Visits3 => line(Ink::Text, 4.8),
            Self::Visits4 => line(Ink::Text, 6.2),
            Self::Visits5 => line(Ink::Text, 7.8),
            Self::Arrow | Self::Rising => fill(Ink::Text),
            Self::ArrowBest => fill(Ink::Best),
            Self::Cut => line(Ink::Cut, 2.6),
            Self::Plate => fill(Ink::Paper),
            Self::RisingValue => text(Ink::Paper, 14.0, true),
            Self::Value => text(Ink::Text, 17.0, true),
            Self::ValueFaint => text(Ink::Muted, 17.0, false),
            Self::Name => text(Ink::Text, 15.0, true),
            Self::NameFaint => text(Ink::Muted, 15.0, false),
            Self::Move => text(Ink::Muted, 14.0, false),
            Self::Note | Self::ValueFaintSmall | Self::NameFaintSmall | Self::MoveSmall => {
                text(Ink::Muted, SMALLEST_TEXT, false)
            }
            Self::Strike => line(Ink::Cut, 1.1),
            Self::Blank | Self::Rule => line(Ink::Faint, 0.8),
            Self::Visit => shape(Ink::Paper, Ink::Muted, 1.0),
            Self::VisitNumber | Self::BoardText | Self::Code => {
                text(Ink::Text, SMALLEST_TEXT, false)
            }
            Self::ValueSmall | Self::NameSmall | Self::Keyword => {
                text(Ink::Text, SMALLEST_TEXT, true)
            }
            Self::TurnMin => fill(Ink::Min),
            Self::TurnChance => fill(Ink::Chance),
            Self::Fault => line(Ink::Cut, 9.0),
            Self::Panel => shape(Ink::Paper, Ink::Faint, 0.8),
            Self::RunningLine => fill(Ink::Highlight),
            Self::RowMax => text(Ink::Max, 14.0, true),
            Self::RowMin => text(Ink::Min, 14.0, true),
            Self::RowChance => text(Ink::Chance, 14.0, true),
            Self::Title => text(Ink::Text, 21.0, true),
            Self::Caption => text(Ink::Text, 16.0, false),
            Self::Board => shape(Ink::Paper, Ink::Muted, 1.2),
            Self::LastMove => shape(Ink::Highlight, Ink::Text, 1.0),
            Self::PieceMax => line(Ink::Max, 2.4),
            Self::PieceMin => line(Ink::Min, 2.4),
            Self::PieceFaint => line(Ink::Faint, 2.0),
            Self::Disc => fill(Ink::Max),
            Self::DiscFaint => fill(Ink::Faint),
            Self::Square => fill(Ink::Chance),
            Self::Poison => fill(Ink::Text),
            Self::PoisonCross => line(Ink::Paper, 2.4),
            Self::Match => line(Ink::Text, 2.4),
            Self::MatchTaken => Pen {
                dashed: true,
                ..line(Ink::Muted, 1.0)
            },
        }
    }

    /// For a style of text.
    pub fn font(self) -> Font {
        self.pen().font.unwrap_or_default()
    }

    pub fn width(self, text: &str) -> f64 {
        super::text::width(text, self.font())
    }
}
