//! JSON made fit for a script element: as it is when small, else deflated and in base64.

use std::io::{self, BufWriter, Write};

use base64::Engine;
use miniz_oxide::deflate::CompressionLevel;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};
use serde::Serialize;

/// Smaller data is left readable, which is quicker to write and to open.
const COMPRESS_ABOVE_BYTES: usize = 70_000;

pub(crate) struct Payload {
    pub text: String,
    /// The script element's `type`, which tells the page how to read it.
    pub kind: &'static str,
}

/// Holds the JSON until it proves large, then compresses it as it comes, so that it is never in memory whole.
struct Packer {
    effort: CompressionLevel,
    bytes: Vec<u8>,
    compressor: Option<Box<CompressorOxide>>,
}

impl Packer {
    fn put(&mut self, input: &[u8], flush: TDEFLFlush) {
        let Some(compressor) = &mut self.compressor else {
            return self.bytes.extend_from_slice(input);
        };
        compress_to_output(compressor, input, flush, |output| {
            self.bytes.extend_from_slice(output);
            true
        });
    }
}

impl Write for Packer {
    fn write(&mut self, input: &[u8]) -> io::Result<usize> {
        if self.compressor.is_none() && self.bytes.len() + input.len() > COMPRESS_ABOVE_BYTES {
            let held = std::mem::take(&mut self.bytes);
            // The default is zlib's framing, which browsers can undo.
            self.compressor
                .insert(Box::default())
                .set_compression_level(self.effort);
            self.put(&held, TDEFLFlush::None);
        }
        self.put(input, TDEFLFlush::None);
        Ok(input.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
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
                text: base64::prelude::BASE64_STANDARD.encode(packer.bytes),
                kind: "text/plain",
            });
        }
        let json = String::from_utf8(packer.bytes).map_err(io::Error::other)?;
        // Only `</script` and `<!--` can end or confuse a script element, and our own SVG has neither.
        let is_risky = ["</s", "</S", "<!"]
            .iter()
            .any(|opening| json.contains(opening));
        Ok(Self {
            text: if is_risky {
                json.replace('<', "\\u003c")
            } else {
                json
            },
            kind: "application/json",
        })
    }
}
