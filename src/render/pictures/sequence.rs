//! Writes a sequence of figures in any picture format.

use super::latex::Escaper;
use super::{beamer, svg, tikz};
#[cfg(feature = "print")]
use super::{gif, pptx, print::Printer};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::lang::Notices;
use crate::picture::figure::Sequence;
use crate::render::{Format, Sink, check_page_size};

/// Hands `sink` each file, and gives notices of any characters that the format cannot show.
///
/// `title` is for the formats that keep one outside the picture: Beamer's frame and a PDF's
/// properties.
pub(crate) fn write(
    sequence: &dyn Sequence,
    format: Format,
    title: Option<&str>,
    sink: Sink,
) -> Result<Notices> {
    let count = sequence.frame_count();
    let mut latex = Escaper::default();
    match format {
        Format::Svg => sequence.each_frame(&mut |figure, index, frame| {
            sink(index, count, &mut |out| Ok(svg::write(figure, frame, out)?))
        })?,
        Format::Tikz => sequence.each_frame(&mut |figure, index, frame| {
            sink(index, count, &mut |out| {
                check_page_size(figure, format)?;
                Ok(tikz::write(figure, frame, &mut latex, out)?)
            })
        })?,
        Format::Beamer => sink(0, 1, &mut |out| {
            beamer::write(sequence, title, &mut latex, out)
        })?,
        #[cfg(feature = "print")]
        Format::Pptx => sink(0, 1, &mut |out| pptx::write(sequence, out))?,
        #[cfg(feature = "print")]
        Format::Png | Format::Pdf | Format::Gif => return print(sequence, format, title, sink),
        _ => return Err(Error::format_not_built(format.name())),
    }
    Ok(latex.notices(sequence.output().lang))
}

/// Writes one of the formats that draw their own letters, and so need fonts.
#[cfg(feature = "print")]
fn print(
    sequence: &dyn Sequence,
    format: Format,
    title: Option<&str>,
    sink: Sink,
) -> Result<Notices> {
    let count = sequence.frame_count();
    let mut printer = Printer::new();
    match format {
        Format::Pdf => sink(0, 1, &mut |out| printer.pdf(sequence, title, out))?,
        Format::Gif => sink(0, 1, &mut |out| gif::write(sequence, &mut printer, out))?,
        _ => sequence.each_frame(&mut |figure, index, frame| {
            sink(index, count, &mut |out| printer.png(figure, frame, out))
        })?,
    }
    Ok(printer.notices(sequence.output().lang))
}
