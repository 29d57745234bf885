//! JSON made fit for a script element: as it is when small, else deflated and in base64.

use std::io::{self, BufWriter, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::deflate::CompressionLevel;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};
use serde::Serialize;

/// Smaller data is left readable, which is quicker to write and to open.
const COMPRESS_ABOVE_BYTES: usize = 70_000;

/// Only `</script` and `<!--` can end or confuse a script element. These are how they start.
const RISKY_OPENINGS: [&str; 3] = ["</s", "</S", "<!"];

pub(crate) struct Payload {
    pub text: String,
    /// The script element's `type`, which tells the page how to read it.
    pub kind: &'static str,
}

impl Payload {
    pub fn new(data: &impl Serialize, effort: CompressionLevel) -> io::Result<Self> {
        let mut writer = BufWriter::new(Packer {
            effort,
            bytes: Vec::new(),
            compressor: None,
        });
        serde_json::to_writer(&mut writer, data)?;
        let mut packer = writer.into_inner()?;
        packer.put(&[], TDEFLFlush::Finish);

        if packer.compressor.is_some() {
            return Ok(Self {
                text: BASE64_STANDARD.encode(packer.bytes),
                kind: "text/plain",
            });
        }
        let json = String::from_utf8(packer.bytes).map_err(io::Error::other)?;
        Ok(Self {
            text: safe_in_script(json),
            kind: "application/json",
        })
    }
}

/// Our own SVG is full of `<` and has nothing risky, so `<` is escaped only when it has to be.
fn safe_in_script(json: String) -> String {
    if RISKY_OPENINGS.iter().any(|opening| json.contains(opening)) {
        json.replace('<', "\\u003c")
    } else {
        json
    }
}

/// Holds the JSON until it proves large, then compresses it as it comes, so that it is never in
/// memory whole.
struct Packer {
    effort: CompressionLevel,
    /// The JSON so far. It is compressed once there is a compressor.
    bytes: Vec<u8>,
    compressor: Option<Box<CompressorOxide>>,
}

impl Packer {
    fn start_compressing(&mut self) {
        // The default is zlib's framing, which browsers can undo.
        let mut compressor = Box::<CompressorOxide>::default();
        compressor.set_compression_level(self.effort);
        self.compressor = Some(compressor);

        let held = std::mem::take(&mut self.bytes);
        self.put(&held, TDEFLFlush::None);
    }

    fn put(&mut self, input: &[u8], flush: TDEFLFlush) {
        let Some(compressor) = &mut self.compressor else {
            self.bytes.extend_from_slice(input);
            return;
        };
        compress_to_output(compressor, input, flush, |output| {
            self.bytes.extend_from_slice(output);
            // Tells the compressor to go on.
            true
        });
    }
}

impl Write for Packer {
    fn write(&mut self, input: &[u8]) -> io::Result<usize> {
        if self.compressor.is_none() && self.bytes.len() + input.len() > COMPRESS_ABOVE_BYTES {
            self.start_compressing();
        }
        self.put(input, TDEFLFlush::None);
        Ok(input.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
