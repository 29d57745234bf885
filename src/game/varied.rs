//! Which leaf of a written tree varies, as `--vary` says it.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use crate::value::Value;

/// It is written `x`, or `x=4` to choose the value that is drawn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Varied {
    pub name: String,
    pub value: Option<Value>,
}

impl FromStr for Varied {
    type Err = Infallible;

    /// A name may itself hold an equals sign, so only a value or `?` after the last is split off.
    fn from_str(text: &str) -> Result<Self, Infallible> {
        let mut varied = Self {
            name: text.trim().to_owned(),
            value: None,
        };
        if let Some((name, after)) = text.rsplit_once('=') {
            varied.value = Value::parse(after.trim()).ok();
            if varied.value.is_some() || after.trim() == "?" {
                varied.name = name.trim().to_owned();
            }
        }
        Ok(varied)
    }
}

impl fmt::Display for Varied {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.value {
            Some(value) => write!(f, "{}={value}", self.name),
            None => f.write_str(&self.name),
        }
    }
}
