//! A spinner for work that lasts over a second, shown only on a terminal.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::lang::Lang;

/// How long the work may last before the spinner appears.
const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Spinner {
    bar: Option<ProgressBar>,
    ticker: Cell<Option<Ticker>>,
}

/// The thread that turns the spinner.
struct Ticker {
    /// Nothing is ever sent. Dropping this ends the thread.
    keep_alive: Sender<()>,
    thread: JoinHandle<()>,
}

impl Spinner {
    pub fn start(lang: Lang) -> Self {
        if !io::stderr().is_terminal() {
            return Self::default();
        }
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden());
        bar.set_style(ProgressStyle::default_spinner());
        bar.set_message(lang.working());

        let (keep_alive, alive) = mpsc::channel();
        let shown = bar.clone();
        let thread = thread::spawn(move || spin(&shown, &alive));
        Self {
            bar: Some(bar),
            ticker: Cell::new(Some(Ticker { keep_alive, thread })),
        }
    }

    pub fn show(&self, message: String) {
        if let Some(bar) = &self.bar {
            bar.set_message(message);
        }
    }

    /// Returns once the spinner is off the screen.
    pub fn stop(&self) {
        if let Some(ticker) = self.ticker.take() {
            drop(ticker.keep_alive);
            let _ = ticker.thread.join();
        }
    }
}

/// Turns the spinner until the sender of `alive` is dropped.
fn spin(bar: &ProgressBar, alive: &Receiver<()>) {
    let is_working_after = |wait| alive.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !is_working_after(PATIENCE) {
        return;
    }

    bar.set_draw_target(ProgressDrawTarget::stderr());
    bar.tick();
    while is_working_after(TICK) {
        bar.tick();
    }
    bar.finish_and_clear();
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.stop();
    }
}
