//! Choosing among ways to lay something out, some of which may fail.

use crate::error::Result;

/// The choice that costs least, and the first on a tie. A choice that cannot be made or priced is
/// passed over. If they all are, this gives the first one's error.
pub(super) fn cheapest<T, C: Ord>(
    choices: impl IntoIterator<Item = Result<T>>,
    cost_of: impl Fn(&T) -> Result<C>,
) -> Result<T> {
    let mut best: Option<(T, C)> = None;
    let mut first_error = None;
    for choice in choices {
        let priced = choice.and_then(|choice| Ok((cost_of(&choice)?, choice)));
        match priced {
            Ok((cost, choice)) => {
                if best.as_ref().is_none_or(|(_, least)| cost < *least) {
                    best = Some((choice, cost));
                }
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    match best {
        Some((choice, _)) => Ok(choice),
        None => Err(first_error.expect("there is always a choice")),
    }
}
