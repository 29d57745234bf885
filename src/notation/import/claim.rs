//! The question that every reader of foreign files answers: "is this mine?"

use super::found::Found;
use crate::error::Error;
use crate::game::tree::Reading;

/// What a reader is asked about.
pub(crate) struct Input<'a> {
    pub text: &'a str,
    pub reading: &'a Reading,
    /// The notation of ours that the text starts like. It may be a mistyped tree in that notation.
    pub resembles: Option<NativeNotation>,
    /// One of our notations reads it with a value on every leaf, though it looks like a program.
    pub reads_natively: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum NativeNotation {
    Brackets,
    Adjacency,
    Outline,
}

/// A reader's answer.
pub(super) enum Claim {
    NotMine,
    /// The text holds these trees. Any of them may be broken.
    Mine(Vec<Found>),
    /// The text is this reader's, but an error concerns all of it, whichever tree is chosen.
    Unreadable(Error),
}
