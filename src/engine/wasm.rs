//! The WebAssembly module's exports. `templates/page/worker.js` is the other side.
//!
//! The caller sizes the buffer, writes a question there, calls `answer`, and reads the same
//! buffer back.

use std::cell::RefCell;

use super::page::Session;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Tells the page how many calls the search has made so far.
    safe fn progress(calls: u32);
}

thread_local! {
    static SESSION: RefCell<Session> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Makes the buffer this long, keeping its content, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Keeps the text in the buffer as the page's log.
#[unsafe(no_mangle)]
extern "C" fn attach() {
    let log = String::from_utf8(BUFFER.take()).ok();
    SESSION.with_borrow_mut(|session| session.attached_log = log);
}

/// Replaces the question in the buffer with its answer, and gives the answer's length.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    let question = BUFFER.take();
    let report = |calls| progress(calls);
    let answer = SESSION.with_borrow_mut(|session| session.answer(&question, &report));
    drop(question);

    let length = answer.len();
    BUFFER.set(answer.into_bytes());
    length
}
