//! The standard conversions to a tree and to a value.

use std::str::FromStr;

use super::decode::normalise;
use super::native::label::number_error;
use super::read::read;
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::value::Value;

/// Reads a tree in any notation. MAX moves first unless the root names its player.
impl FromStr for Tree {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(&normalise(text)?, None)
    }
}

/// Reads a value as a tree would spell it: `-3`, `2.5`, `1/3`, `1e3` or `inf`.
impl FromStr for Value {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text).map_err(|error| number_error(error, text))
    }
}

/// The decimal that the float prints as, so `0.1` is exactly a tenth. NaN is an error.
impl TryFrom<f64> for Value {
    type Error = Error;

    fn try_from(float: f64) -> Result<Self> {
        float.to_string().parse()
    }
}
