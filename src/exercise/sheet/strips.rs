//! A block as strips of a page, which a page may end between.

use super::blocks::Block;
use crate::picture::marks::{Anchor, Group, Mark, point};
use crate::picture::style::Style;
use crate::picture::text;

const TEXT_LINE: f64 = 17.0;
const PARAGRAPH_GAP: f64 = 6.0;
const BLANK_LINE: f64 = 42.0;
/// What a page keeps for a figure's caption, and for the lines to fill in that follow it.
pub(super) const ROUND_FIGURE: f64 = 2.0 * TEXT_LINE + PARAGRAPH_GAP + BLANK_LINE;

pub(super) struct Strip {
    /// The index of its block.
    pub block: usize,
    /// `None` for a figure, which is drawn once its height is known.
    pub content: Option<Group>,
    pub height: f64,
    /// How much higher it would like to be.
    pub stretch: f64,
}

impl Strip {
    pub fn new(block: usize, content: Group, height: f64) -> Self {
        Self {
            block,
            content: Some(content),
            height,
            stretch: 0.0,
        }
    }
}

/// A trace has none here, since its columns depend on the room that is left.
pub(super) fn of(block: &Block, index: usize, width: f64) -> Vec<Strip> {
    let strip = |marks: Vec<Mark>, height: f64| {
        Strip::new(
            index,
            Group {
                marks,
                ..Group::default()
            },
            height,
        )
    };
    let lines = |style: Style, words: &str, most: f64, height: f64| -> Vec<Strip> {
        let line = |line: String| {
            strip(
                vec![style.text(point(0.0, height / 2.0), Anchor::Start, &line)],
                height,
            )
        };
        text::wrap(words, style.font(), most)
            .into_iter()
            .map(line)
            .collect()
    };
    let with_aside = |style: Style, words: &str, aside: &str, height: f64| {
        let mut strips = lines(
            style,
            words,
            width - Style::Name.width(aside) - 20.0,
            height,
        );
        strips.extend(strips.is_empty().then(|| strip(Vec::new(), height)));
        if let Some(first) = &mut strips[0].content {
            first
                .marks
                .push(Style::Name.text(point(width, height / 2.0), Anchor::End, aside));
        }
        strips
    };
    let gap = |height: f64| strip(Vec::new(), height);
    let paragraph = |style: Style, words: &str| {
        lines(style, words, width, TEXT_LINE)
            .into_iter()
            .chain([gap(PARAGRAPH_GAP)])
    };
    match block {
        Block::Title(title, aside) => {
            let rule = strip(
                vec![Style::Edge.line(point(0.0, 4.0), point(width, 4.0))],
                12.0,
            );
            with_aside(Style::Title, title, aside, 27.0)
                .into_iter()
                .chain([rule])
                .collect()
        }
        Block::Heading(name, aside) => std::iter::once(gap(10.0))
            .chain(with_aside(Style::Name, name, aside, 26.0))
            .collect(),
        Block::Text(words) => paragraph(Style::Note, words).collect(),
        Block::Blanks(labels) => {
            let share = width / labels.len() as f64;
            let blank = |(place, label): (usize, &String)| {
                let start = share * place as f64;
                let rule = [start + Style::Note.width(label) + 8.0, start + share - 24.0]
                    .map(|x| point(x, 29.0));
                [
                    Style::Note.text(point(start, 23.0), Anchor::Start, label),
                    Style::Blank.line(rule[0], rule[1]),
                ]
            };
            vec![strip(
                labels.iter().enumerate().flat_map(blank).collect(),
                BLANK_LINE,
            )]
        }
        Block::Figure(piece) => {
            let (height, stretch) = (piece.least_height, piece.wished_height - piece.least_height);
            let caption = piece
                .caption
                .iter()
                .flat_map(|caption| paragraph(Style::NameSmall, caption));
            caption
                .chain([Strip {
                    block: index,
                    content: None,
                    height,
                    stretch,
                }])
                .collect()
        }
        Block::Trace(_) => Vec::new(),
    }
}
