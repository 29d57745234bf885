//! Coordinates as text.

use std::fmt;

/// A coordinate to one decimal, with no trailing zero. Faster than formatting a float, and the same everywhere.
#[derive(Clone, Copy)]
pub(crate) struct Tenths(pub f64);

impl Tenths {
    /// Most of an SVG is coordinates, so its writer calls this without going through a formatter.
    pub fn write_to(self, out: &mut impl fmt::Write) -> fmt::Result {
        fn digits(number: u64, out: &mut impl fmt::Write) -> fmt::Result {
            if number >= 10 {
                digits(number / 10, out)?;
            }
            out.write_char(char::from(b'0' + (number % 10) as u8))
        }
        let tenths = (self.0.abs() * 10.0 + 0.5) as u64;
        if self.0 < 0.0 && tenths > 0 {
            out.write_char('-')?;
        }
        digits(tenths / 10, out)?;
        match tenths % 10 {
            0 => Ok(()),
            digit => out.write_char('.').and(digits(digit, out)),
        }
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}
