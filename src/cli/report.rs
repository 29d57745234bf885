//! Errors and notices, on standard error.

use std::io::{self, IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::error::Error;
use crate::lang::Lang;

pub(super) fn wants_colour(stream: &impl IsTerminal) -> bool {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    stream.is_terminal()
        && !is_set("NO_COLOR")
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub(super) fn error(error: &Error, lang: Lang) {
    let mut group = Group::with_title(
        Level::ERROR
            .with_name(lang.label_error())
            .primary_title(error.headline(lang)),
    );
    if let Some(place) = error.place() {
        let underline = AnnotationKind::Primary.span(place.underline.clone());
        group = group.element(
            Snippet::source(&place.excerpt)
                .line_start(place.line)
                .annotation(underline),
        );
    }
    if let Some(hint) = error.hint(lang) {
        group = group.element(Level::HELP.with_name(lang.label_hint()).message(hint));
    }
    let renderer = if wants_colour(&io::stderr()) {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    status(&renderer.render(&[group]));
}

pub(super) fn notice(text: &str, lang: Lang) {
    status(&lang.notice(text));
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
pub(super) fn status(text: &str) {
    let _ = writeln!(anstream::AutoStream::always(io::stderr()), "{text}");
}
