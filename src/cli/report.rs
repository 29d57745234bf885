//! Errors and notices, on standard error.

use std::env;
use std::io::{self, IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::error::Error;
use crate::lang::{Lang, Message, Severity};

pub(super) fn wants_colour(stream: &impl IsTerminal) -> bool {
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    stream.is_terminal() && !is_refused && !is_dumb
}

pub(super) fn error(error: &Error, lang: Lang) {
    let level = Level::ERROR.with_name(lang.label_error());
    let mut group = Group::with_title(level.primary_title(error.headline(lang)));
    if let Some(location) = error.place() {
        let underline = AnnotationKind::Primary.span(location.underline.clone());
        let snippet = Snippet::source(&location.excerpt).line_start(location.line);
        group = group.element(snippet.annotation(underline));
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

pub(super) fn notices(notices: &[Message], lang: Lang) {
    for notice in notices {
        status(&match notice.severity {
            Severity::Note => lang.note(&notice.text),
            Severity::Warning => lang.warning(&notice.text),
        });
    }
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
pub(super) fn status(text: &str) {
    let _ = writeln!(anstream::AutoStream::always(io::stderr()), "{text}");
}
