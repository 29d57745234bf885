//! Finding a program's `call` and `return` lines among whatever else it prints.

use std::ops::Range;

use serde::Deserialize;

use super::answer::{Answer, AnswerReader, number, whole_items};
use super::call_line::CallLine;
use crate::error::{Error, Result};
use crate::value::Value;

/// A program that clamps only some of its values says so with this line.
const MIXED_FAIL: &str = "convention fail-mixed";
/// A name is looked for among this many words, or a very long line would take quadratic time.
const MOST_NAME_WORDS: usize = 400;
/// Anything shorter, such as the `a` of `call a: 3`, is a node's name.
const SHORTEST_REMARK: usize = 3;

pub(crate) struct Log<'a> {
    pub lines: Vec<Line<'a>>,
    /// Whether a call may return either v, or v clamped to its window.
    pub has_mixed_fail: bool,
    /// The exception whose traceback follows the last of the lines.
    pub crash: Option<Crash>,
}

/// The exception that ended the program.
#[derive(Clone, Deserialize)]
pub(crate) struct Crash {
    pub text: String,
    pub line: Option<usize>,
}

/// Where a call starts or returns.
#[derive(Clone, Copy, Default)]
pub(crate) struct LineNumbers {
    /// The line of the log, counted from 1.
    pub in_log: usize,
    /// The line of the program, if the log's line ends with `src=N`.
    pub in_program: Option<usize>,
}

impl LineNumbers {
    pub(super) fn of_log_only(self) -> Self {
        Self {
            in_program: None,
            ..self
        }
    }

    /// The line to send a student to, which is the program's if that is known.
    pub fn shown(self) -> usize {
        self.in_program.unwrap_or(self.in_log)
    }
}

pub(crate) struct Line<'a> {
    pub numbers: LineNumbers,
    pub text: &'a str,
    pub span: Range<usize>,
    pub entry: Entry<'a>,
}

impl<'a> Line<'a> {
    pub fn as_call(&self) -> Option<&CallLine<'a>> {
        match &self.entry {
            Entry::Call(call) => Some(call),
            Entry::Return(_) => None,
        }
    }
}

pub(crate) enum Entry<'a> {
    Call(CallLine<'a>),
    Return(ReturnLine<'a>),
}

pub(crate) struct ReturnLine<'a> {
    pub name: &'a str,
    pub answer: Answer,
}

pub(crate) fn read(log: &str) -> Result<Log<'_>> {
    let mut reader = Reader::default();
    let mut has_mixed_fail = false;
    let mut is_in_traceback = false;
    let mut crash = None;
    let mut lines_before_crash = 0;
    let mut offset = 0;
    for (line_number, untrimmed) in (1..).zip(log.split_inclusive('\n')) {
        let text = untrimmed.trim();
        let indent = untrimmed.len() - untrimmed.trim_start().len();
        let start = offset + indent;
        offset += untrimmed.len();
        has_mixed_fail |= text == MIXED_FAIL;

        // Python's traceback quotes the program's own `return` statements.
        let continues_traceback = is_in_traceback && untrimmed.starts_with("  ");
        if is_in_traceback && !continues_traceback {
            // The exception's own line ends the traceback.
            crash = Some(Crash {
                text: text.to_owned(),
                line: None,
            });
            lines_before_crash = reader.lines.len();
        }
        is_in_traceback = continues_traceback || text.contains("Traceback (most recent");
        if is_in_traceback {
            continue;
        }

        if let Err(error) = reader.read_line(line_number, text, start..start + text.len()) {
            // A crash in the middle of a search may leave half a line.
            let is_cut_off = !untrimmed.ends_with('\n') && reader.running.len() > 1;
            if !is_cut_off {
                return Err(error.within(log));
            }
        }
    }

    if reader.lines.is_empty() {
        return Err(Error::empty_log());
    }
    Ok(Log {
        // A program that went on searching had caught its exception.
        crash: crash.filter(|_| lines_before_crash == reader.lines.len()),
        lines: reader.lines,
        has_mixed_fail,
    })
}

#[derive(Default)]
struct Reader<'a> {
    lines: Vec<Line<'a>>,
    /// The index in `lines` of each call that has not returned.
    running: Vec<usize>,
    answers: AnswerReader,
    /// Once a `return` line has named its call, all of them must.
    names_its_returns: bool,
}

impl<'a> Reader<'a> {
    /// Keeps the line if it is a call or a return, and passes over any other.
    fn read_line(&mut self, in_log: usize, text: &'a str, span: Range<usize>) -> Result<()> {
        let (said, in_program) = split_source_line(text);
        if let Some(entry) = self.read_entry(said, &span)? {
            let numbers = LineNumbers { in_log, in_program };
            self.lines.push(Line {
                numbers,
                text,
                span,
                entry,
            });
        }
        Ok(())
    }

    fn read_entry(&mut self, said: &'a str, span: &Range<usize>) -> Result<Option<Entry<'a>>> {
        let Some((keyword, rest)) = said.split_once(char::is_whitespace) else {
            return Ok(None);
        };
        let keyword = keyword.trim_end_matches(':');
        let rest = rest.trim();

        if keyword.eq_ignore_ascii_case("call") {
            if self.running.is_empty() && is_remark(rest) {
                return Ok(None);
            }
            let Some(call) = CallLine::read(rest) else {
                return Err(Error::unreadable_call().at(span.clone()));
            };
            self.running.push(self.lines.len());
            return Ok(Some(Entry::Call(call)));
        }

        if keyword.eq_ignore_ascii_case("return")
            && let Some(returned) = self.read_return(rest, span)?
        {
            self.running.pop();
            return Ok(Some(Entry::Return(returned)));
        }
        Ok(None)
    }

    fn running_call(&mut self) -> Option<&mut CallLine<'a>> {
        match &mut self.lines[*self.running.last()?].entry {
            Entry::Call(call) => Some(call),
            Entry::Return(_) => None,
        }
    }

    /// Gives `None` for a line that only happens to start with "return".
    fn read_return(
        &mut self,
        text: &'a str,
        span: &Range<usize>,
    ) -> Result<Option<ReturnLine<'a>>> {
        let Some(spellings) = self.running_call().map(|call| call.spellings) else {
            return Ok(self.stray_return(text));
        };
        let name = spellings.shortest;

        // Usually the line repeats the call's name, and then gives the answer.
        let mut goes_on_after_name = false;
        for spelling in spellings.longest_first() {
            let Some(rest) = after_name(spelling, text) else {
                continue;
            };
            goes_on_after_name |= !rest.is_empty();
            if let Some(answer) = self.answers.read(rest) {
                self.names_its_returns = true;
                if let Some(call) = self.running_call() {
                    call.confirm_name(spelling);
                }
                return Ok(Some(ReturnLine {
                    name: spelling,
                    answer,
                }));
            }
        }

        if !self.names_its_returns
            && !goes_on_after_name
            && let Some(answer) = self.answer_alone(text)
        {
            return Ok(Some(ReturnLine { name, answer }));
        }

        // The line may repeat only the start of what the call's line said.
        let found = with_any_name(text, &mut self.answers);
        if let Some(returned) = &found
            && after_name(returned.name, name).is_some()
        {
            self.shorten_name(returned.name)?;
            return Ok(found);
        }

        if goes_on_after_name || text == name {
            return Err(Error::unreadable_return().at(span.clone()));
        }
        // A return from some other call is kept, so that nesting the calls reports it.
        Ok(if is_remark(text) { None } else { found })
    }

    /// Reads a `return` line while no call is running. After a search, it is taken for the
    /// program's closing words unless it names one of the calls.
    fn stray_return(&self, text: &'a str) -> Option<ReturnLine<'a>> {
        let returned = with_any_name(text, &mut AnswerReader::default())?;
        let mut calls = self.lines.iter().filter_map(Line::as_call);
        let names_a_call = calls.any(|call| call.name == returned.name);
        let opens_the_log = self.lines.is_empty() && !is_remark(text);
        (names_a_call || opens_the_log).then_some(returned)
    }

    /// Reads the end of `return 3` or of `return (3, None)`.
    fn answer_alone(&mut self, text: &str) -> Option<Answer> {
        let is_one_item = !text.contains(' ') || whole_items(text).is_some();
        if is_one_item {
            self.answers.read(text)
        } else {
            None
        }
    }

    /// The running call's line held more than its name. The excess is passed over, unless it could
    /// be the window.
    fn shorten_name(&mut self, name: &'a str) -> Result<()> {
        let has_wide_root = self.has_wide_root();
        let Some(&index) = self.running.last() else {
            return Ok(());
        };
        let Line {
            entry: Entry::Call(call),
            span,
            ..
        } = &mut self.lines[index]
        else {
            return Ok(());
        };

        let excess = numbers_in(&call.name[name.len()..]);
        let may_hold_window = if call.window.is_some() {
            !excess.is_empty() && !has_wide_root && !call.labels_its_window()
        } else {
            excess.len() > 1 || excess.iter().any(|number| !number.is_finite())
        };
        call.name = name;
        self.names_its_returns = true;

        if may_hold_window {
            return Err(Error::unreadable_call().at(span.clone()));
        }
        Ok(())
    }

    /// Whether the first call has α < 0 < β, a sign that the right numbers were taken for them.
    fn has_wide_root(&self) -> bool {
        let root = self.lines.first().and_then(Line::as_call);
        let window = root.and_then(|root| root.window);
        window.is_some_and(|window| window.alpha < Value::ZERO && Value::ZERO < window.beta)
    }
}

/// Splits off a closing `src=N`.
fn split_source_line(text: &str) -> (&str, Option<usize>) {
    if let Some((said, digits)) = text.rsplit_once(" src=")
        && let Ok(line) = digits.parse()
    {
        return (said, Some(line));
    }
    (text, None)
}

/// What follows `name`, if the text opens with it and not with a longer word.
fn after_name<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    let rest = text.strip_prefix(name)?;
    let ends_there = rest.is_empty() || rest.starts_with([' ', '\t', ':', '=', ',']);
    ends_there.then_some(rest)
}

/// Whether a text is like the end of `return value: 3` or `call count = 21`, which a program may
/// print once it is done.
fn is_remark(text: &str) -> bool {
    let Some((words, rest)) = text.split_once([':', '=']) else {
        return false;
    };
    let is_prose = words.chars().all(|c| c.is_lowercase() || c == ' ');
    is_prose && words.trim().len() >= SHORTEST_REMARK && number(rest).is_some()
}

fn numbers_in(text: &str) -> Vec<Value> {
    let words = text.split([' ', '\t', '=', ':', ',', '(', ')', '[', ']', '{', '}']);
    words.filter_map(number).collect()
}

/// Reads a return with the shortest name after which an answer can be read.
fn with_any_name<'a>(text: &'a str, answers: &mut AnswerReader) -> Option<ReturnLine<'a>> {
    for (gap, _) in text
        .match_indices(char::is_whitespace)
        .take(MOST_NAME_WORDS)
    {
        if let Some(answer) = answers.read(&text[gap..]) {
            let name = text[..gap].trim_end_matches([' ', ':']);
            return Some(ReturnLine { name, answer });
        }
    }
    None
}
