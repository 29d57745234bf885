//! The frames as a looping GIF.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Write;

use gif::{Encoder, EncodingError, Repeat};
use resvg::tiny_skia::Pixmap;

use super::print::Printer;
use crate::error::{Error, Result};
use crate::picture::figure::Sequence;
use crate::picture::frame::Frame;

// A frame stays long enough to read its caption, and the last stays longer. Pauses are in
// hundredths of a second.
const PAUSE: usize = 120;
const PAUSE_PER_CHARACTER: usize = 3;
const MOST_CHARACTERS_READ: usize = 300;
const EXTRA_PAUSE_AT_END: usize = 200;

/// A GIF is for a screen, so it needs fewer pixels than a PNG that may be printed.
const SHARE_OF_SCALE: f64 = 0.5;

const PALETTE_SIZE: usize = 256;
/// The palette's last entry is kept for the pixels that do not change.
const TRANSPARENT: u8 = u8::MAX;

type Rgb = [u8; 3];

pub(crate) fn write(
    sequence: &dyn Sequence,
    printer: &mut Printer,
    out: &mut dyn Write,
) -> Result<()> {
    let scale = sequence.output().scale * SHARE_OF_SCALE;
    let mut images = Vec::new();
    let mut shown: Option<Pixmap> = None;
    sequence.each_frame(&mut |figure, index, frame| {
        let pixels = printer.pixels(figure, frame, scale)?;
        let mut pause = reading_time(frame);
        if index + 1 == sequence.frame_count() {
            pause += EXTRA_PAUSE_AT_END;
        }

        let mut image = image_of_changes(&pixels, shown.as_ref());
        image.delay = pause as u16;
        image.make_lzw_pre_encoded();
        images.push(image);
        shown = Some(pixels);
        Ok(())
    })?;
    encode(&images, out).map_err(Error::printing_failed)
}

fn reading_time(frame: &Frame) -> usize {
    let caption = frame.caption.as_deref().unwrap_or_default();
    let characters = caption.chars().count().min(MOST_CHARACTERS_READ);
    PAUSE + characters * PAUSE_PER_CHARACTER
}

fn encode(images: &[gif::Frame], out: &mut dyn Write) -> std::result::Result<(), EncodingError> {
    let width = images.first().map_or(1, |first| first.width);
    let height = images.first().map_or(1, |first| first.height);
    let mut encoder = Encoder::new(out, width, height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    for image in images {
        encoder.write_lzw_pre_encoded_frame(image)?;
    }
    Ok(())
}

/// An image that is transparent wherever the last one already shows the right colour.
///
/// Its palette is its commonest colours, which keeps flat inks exact where a general quantiser
/// would tint them.
fn image_of_changes(pixels: &Pixmap, shown: Option<&Pixmap>) -> gif::Frame<'static> {
    let colours = commonest_first(changed_colours(pixels, shown).flatten());
    let mut palette = colours.clone();
    palette.truncate(TRANSPARENT.into());

    let entries: HashMap<Rgb, u8> = colours
        .into_iter()
        .map(|colour| (colour, nearest_entry(&palette, colour)))
        .collect();
    let indexed_pixels: Vec<u8> = changed_colours(pixels, shown)
        .map(|colour| colour.map_or(TRANSPARENT, |colour| entries[&colour]))
        .collect();

    palette.resize(PALETTE_SIZE, Rgb::default());
    gif::Frame::from_palette_pixels(
        pixels.width() as u16,
        pixels.height() as u16,
        indexed_pixels,
        palette.as_flattened(),
        Some(TRANSPARENT),
    )
}

/// Each pixel's colour, or `None` where that colour is shown already.
fn changed_colours(pixels: &Pixmap, shown: Option<&Pixmap>) -> impl Iterator<Item = Option<Rgb>> {
    let shown = shown.map(Pixmap::pixels).unwrap_or_default();
    pixels.pixels().iter().enumerate().map(|(index, pixel)| {
        let has_changed = shown.get(index) != Some(pixel);
        has_changed.then(|| [pixel.red(), pixel.green(), pixel.blue()])
    })
}

/// Each colour once. Ties go by the colour itself, so that the file is the same at every run.
fn commonest_first(colours: impl Iterator<Item = Rgb>) -> Vec<Rgb> {
    let mut counts: HashMap<Rgb, u32> = HashMap::new();
    for colour in colours {
        *counts.entry(colour).or_default() += 1;
    }
    let mut distinct: Vec<Rgb> = counts.keys().copied().collect();
    distinct.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    distinct
}

fn nearest_entry(palette: &[Rgb], colour: Rgb) -> u8 {
    let nearest = (0..palette.len()).min_by_key(|&entry| squared_distance(palette[entry], colour));
    nearest.unwrap_or(0) as u8
}

fn squared_distance(first: Rgb, second: Rgb) -> u32 {
    let channels = first.into_iter().zip(second);
    channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
