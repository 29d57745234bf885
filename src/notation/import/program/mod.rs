//! Literals, as JSON and programs write them: parsed into one kind of value, and interpreted as trees.

mod amend;
mod calls;
mod candidates;
mod document;
mod keys;
mod nested;
mod parse;
mod parts;
mod record;
mod scope;
mod script;
mod sequence;
mod table;
mod table_groups;
mod value;

pub(crate) use candidates::find;
pub(crate) use keys::KEYS;
pub(crate) use script::looks_like_code;
