//! Coordinates as text.

use std::fmt;

/// A coordinate to one decimal, with no trailing zero. This is faster than formatting a float, and
/// the same on every machine.
#[derive(Clone, Copy)]
pub(crate) struct Tenths(pub f64);

impl Tenths {
    /// Most of an SVG is coordinates, so its writer calls this without going through a formatter.
    pub fn write_to(self, out: &mut impl fmt::Write) -> fmt::Result {
        let tenths = (self.0.abs() * 10.0 + 0.5) as u64;
        if self.0 < 0.0 && tenths > 0 {
            out.write_char('-')?;
        }
        write_digits(tenths / 10, out)?;

        let decimal = tenths % 10;
        if decimal > 0 {
            out.write_char('.')?;
            write_digits(decimal, out)?;
        }
        Ok(())
    }
}

fn write_digits(number: u64, out: &mut impl fmt::Write) -> fmt::Result {
    if number >= 10 {
        write_digits(number / 10, out)?;
    }
    let last_digit = (number % 10) as u8;
    out.write_char(char::from(b'0' + last_digit))
}

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}
