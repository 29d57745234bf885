//! A JSON object that is written as it is made, with each field and each item on its own line.

use std::io::{self, Write};

use serde::Serialize;

pub(crate) struct Writer<'a> {
    out: &'a mut dyn Write,
    /// Whether the object has a field already, so that the next needs a comma.
    has_field: bool,
    /// Whether the open list has an item already.
    has_item: bool,
}

impl<'a> Writer<'a> {
    pub fn open(out: &'a mut dyn Write) -> io::Result<Self> {
        write!(out, "{{")?;
        Ok(Self {
            out,
            has_field: false,
            has_item: false,
        })
    }

    pub fn close(self) -> io::Result<()> {
        writeln!(self.out, "\n}}")
    }

    pub fn field(&mut self, name: &str, value: &impl Serialize) -> io::Result<()> {
        self.raw_field(name, &serde_json::to_string(value)?)
    }

    /// Writes a field whose value is JSON already.
    pub fn raw_field(&mut self, name: &str, json: &str) -> io::Result<()> {
        let comma = if self.has_field { "," } else { "" };
        self.has_field = true;
        write!(self.out, "{comma}\n  \"{name}\": {json}")
    }

    pub fn list(
        &mut self,
        name: &str,
        items: impl Iterator<Item = impl Serialize>,
    ) -> io::Result<()> {
        self.open_list(name)?;
        for item in items {
            self.item(&item)?;
        }
        self.close_list()
    }

    pub fn open_list(&mut self, name: &str) -> io::Result<()> {
        self.has_item = false;
        self.raw_field(name, "[")
    }

    pub fn item(&mut self, item: &impl Serialize) -> io::Result<()> {
        let lead = if self.has_item { ",\n    " } else { "\n    " };
        self.has_item = true;
        self.out.write_all(lead.as_bytes())?;
        // One write of the whole item is faster than serde's many small ones through `dyn Write`.
        self.out.write_all(&serde_json::to_vec(item)?)
    }

    pub fn close_list(&mut self) -> io::Result<()> {
        write!(self.out, "\n  ]")
    }
}
