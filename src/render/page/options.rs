//! What a page offers its reader.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::live::Live;
use crate::choice::UnknownName;

/// What a page lets its reader do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub(crate) enum Mode {
    Watch,
    #[strum(to_string = "practise", serialize = "practice")]
    Practise,
    Edit,
}

/// What a page has beyond its drawings.
#[derive(Clone, Default)]
pub(crate) struct PageOptions {
    /// The engine and its form. Without them the page only plays its steps.
    pub live: Option<Live>,
    /// The mode to open in, if it is offered. Practise shows no answer without JavaScript.
    pub start_in: Option<Mode>,
    /// A notice that is shown above the narration when the page opens.
    pub notice: Option<String>,
    /// The teacher's own wording, which is shown in Practise.
    pub question: Option<String>,
    /// The only modes to offer. Empty means all.
    pub modes: Vec<Mode>,
}

impl PageOptions {
    fn offers(&self, mode: Mode) -> bool {
        self.modes.is_empty() || self.modes.contains(&mode)
    }

    /// The modes that the page offers, in the order of its buttons. There is at least one.
    pub(super) fn offered_modes(&self) -> Vec<Mode> {
        let modes = Mode::VARIANTS.iter().copied();
        modes.filter(|&mode| self.offers(mode)).collect()
    }

    /// The mode that the page opens in.
    pub fn first_mode(&self) -> Mode {
        match self.start_in {
            Some(mode) if self.offers(mode) => mode,
            _ => self.offered_modes()[0],
        }
    }
}
