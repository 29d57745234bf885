//! Values in four bytes, since a trace keeps up to seven for each call.

use std::collections::HashMap;

use crate::value::Value;

/// A small integer or an infinity in place, or else a row of the [`ValueTable`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Packed(i32);

/// Integers strictly within ±`INFINITE` are kept in place; rows are numbered above it.
const INFINITE: i32 = 1 << 20;

#[derive(Default)]
pub(super) struct ValueTable {
    rows: Vec<Value>,
    packed: HashMap<Value, Packed>,
}

impl ValueTable {
    #[inline]
    pub fn pack(&mut self, value: Value) -> Packed {
        match value.as_integer() {
            Some(integer) if integer.abs() < INFINITE.into() => Packed(integer as i32),
            _ if value == Value::INFINITY => Packed(INFINITE),
            _ if value == Value::NEG_INFINITY => Packed(-INFINITE),
            _ => self.row(value),
        }
    }

    #[inline(never)]
    fn row(&mut self, value: Value) -> Packed {
        *self.packed.entry(value).or_insert_with(|| {
            self.rows.push(value);
            Packed(INFINITE + self.rows.len() as i32)
        })
    }

    pub fn get(&self, Packed(packed): Packed) -> Value {
        match packed {
            INFINITE => Value::INFINITY,
            _ if packed == -INFINITE => Value::NEG_INFINITY,
            _ if packed > INFINITE => self.rows[(packed - INFINITE - 1) as usize],
            _ => Value::from(packed),
        }
    }
}
