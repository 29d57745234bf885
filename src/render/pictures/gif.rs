//! The frames as a looping GIF.

use std::collections::HashMap;
use std::io::Write;

use gif::{Encoder, Repeat};
use resvg::tiny_skia::Pixmap;

use super::print::Printer;
use crate::error::{Error, Result};
use crate::scene::Deck;

/// In hundredths of a second: a frame stays long enough to read its caption, and the last stays longer.
const PAUSE: usize = 120;
const PAUSE_PER_CHARACTER: usize = 3;
const LAST_PAUSE: usize = 200;
/// A GIF is for a screen, so it needs fewer pixels than a PNG that may be printed.
const SHARE_OF_SCALE: f64 = 0.5;

type Rgb = [u8; 3];

pub(crate) fn write(deck: &Deck, printer: &mut Printer, out: &mut dyn Write) -> Result<()> {
    let mut frames: Vec<gif::Frame> = Vec::new();
    let mut shown: Option<Pixmap> = None;
    deck.each_frame(&mut |scene, number, frame| {
        let pixels = printer.pixels(scene, frame, scene.stage.view.scale * SHARE_OF_SCALE)?;
        let reading = frame.caption.as_ref().map_or(0, |caption| {
            caption.chars().count().min(300) * PAUSE_PER_CHARACTER
        });
        let delay = PAUSE
            + reading
            + if number + 1 == deck.frames.len() {
                LAST_PAUSE
            } else {
                0
            };
        let mut frame = gif::Frame {
            delay: delay as u16,
            ..changes(&pixels, shown.as_ref())
        };
        frame.make_lzw_pre_encoded();
        frames.push(frame);
        shown = Some(pixels);
        Ok(())
    })?;
    let (width, height) = frames
        .first()
        .map_or((1, 1), |first| (first.width, first.height));
    let mut encoder = Encoder::new(out, width, height, &[]).map_err(Error::printing_failed)?;
    encoder
        .set_repeat(Repeat::Infinite)
        .map_err(Error::printing_failed)?;
    frames
        .iter()
        .try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))
        .map_err(Error::printing_failed)
}

/// A frame that is transparent wherever the last one already shows the right colour.
///
/// Its palette is its commonest colours, which keeps flat inks exact where a general quantiser would tint them.
fn changes(pixels: &Pixmap, shown: Option<&Pixmap>) -> gif::Frame<'static> {
    const TRANSPARENT: u8 = u8::MAX;
    let changed = || {
        pixels.pixels().iter().enumerate().map(|(index, pixel)| {
            let is_shown = shown.is_some_and(|shown| shown.pixels().get(index) == Some(pixel));
            (!is_shown).then(|| [pixel.red(), pixel.green(), pixel.blue()])
        })
    };
    let mut counts: HashMap<Rgb, u32> = HashMap::new();
    changed()
        .flatten()
        .for_each(|colour| *counts.entry(colour).or_default() += 1);
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    let mut palette = colours[..colours.len().min(TRANSPARENT.into())].to_vec();
    let distance = |a: Rgb, b: Rgb| {
        (0..3)
            .map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2))
            .sum::<u32>()
    };
    let nearest = |colour: Rgb| {
        (0..palette.len())
            .min_by_key(|&index| distance(palette[index], colour))
            .unwrap_or(0) as u8
    };
    let indices: HashMap<Rgb, u8> = colours
        .into_iter()
        .map(|colour| (colour, nearest(colour)))
        .collect();
    let buffer: Vec<u8> = changed()
        .map(|colour| colour.map_or(TRANSPARENT, |colour| indices[&colour]))
        .collect();
    palette.resize(256, Rgb::default());
    let (width, height) = (pixels.width() as u16, pixels.height() as u16);
    gif::Frame::from_palette_pixels(
        width,
        height,
        buffer,
        palette.as_flattened(),
        Some(TRANSPARENT),
    )
}
