//! Finding a program's `call` and `return` lines among whatever else it prints.

use std::ops::Range;

use super::answer::{Answer, Answers, number};
use super::call_line::CallLine;
use crate::error::{Error, Result};
use crate::value::Value;

/// A program that clamps only some of its values says so with this line.
const MIXED: &str = "convention fail-mixed";

pub(crate) struct Log<'a> {
    pub lines: Vec<Line<'a>>,
    /// Whether a call may return either v or v clamped to its window.
    pub(crate) is_mixed: bool,
}

pub(crate) struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// The line of the program that made the call or returned, if the log ends with `src=N`.
    pub(crate) source_line: Option<usize>,
    pub text: &'a str,
    pub span: Range<usize>,
    pub entry: Entry<'a>,
}

pub(crate) enum Entry<'a> {
    Call(CallLine<'a>),
    Return { name: &'a str, answer: Answer },
}

#[derive(Default)]
struct Reader<'a> {
    lines: Vec<Line<'a>>,
    /// The lines of the calls that have not returned.
    running: Vec<usize>,
    answers: Answers,
    names_its_returns: bool,
}

pub(crate) fn read(log: &str) -> Result<Log<'_>> {
    let (mut reader, mut is_mixed, mut is_in_traceback, mut end) =
        (Reader::default(), false, false, 0);
    for (number, whole) in (1..).zip(log.split_inclusive('\n')) {
        let (text, start) = (whole.trim(), end + whole.len() - whole.trim_start().len());
        end += whole.len();
        // Python's traceback quotes the program's own `return` statements.
        is_in_traceback =
            text.contains("Traceback (most recent") || (is_in_traceback && whole.starts_with("  "));
        is_mixed |= text == MIXED;
        if is_in_traceback {
            continue;
        }
        match reader.take(number, text, start..start + text.len()) {
            // A crash may leave half a line.
            Err(_) if !whole.ends_with('\n') && reader.running.len() > 1 => {}
            taken => taken.map_err(|error| error.within(log))?,
        }
    }
    if reader.lines.is_empty() {
        Err(Error::empty_log())
    } else {
        Ok(Log {
            lines: reader.lines,
            is_mixed,
        })
    }
}

fn split_source_line(text: &str) -> (&str, Option<usize>) {
    let split = || {
        text.rsplit_once(" src=")
            .and_then(|(said, line)| Some((said, Some(line.parse().ok()?))))
    };
    split().unwrap_or((text, None))
}

/// What follows a word that opens a text.
fn after<'a>(word: &str, text: &'a str) -> Option<&'a str> {
    text.strip_prefix(word)
        .filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t', ':', '=', ',']))
}

/// `value: 3` and `count = 21`, as in a program's closing words.
fn is_remark(text: &str) -> bool {
    text.split_once([':', '=']).is_some_and(|(words, rest)| {
        words.chars().all(|c| c.is_lowercase() || c == ' ')
            && words.trim().len() > 2
            && number(rest).is_some()
    })
}

impl<'a> Reader<'a> {
    fn take(&mut self, number: usize, text: &'a str, span: Range<usize>) -> Result<()> {
        let (said, source_line) = split_source_line(text);
        let Some((keyword, rest)) = said.split_once(char::is_whitespace) else {
            return Ok(());
        };
        let (keyword, rest) = (keyword.trim_end_matches(':'), rest.trim());
        let entry = if keyword.eq_ignore_ascii_case("call")
            && !(self.running.is_empty() && is_remark(rest))
        {
            let call =
                CallLine::read(rest).ok_or_else(|| Error::unreadable_call().at(span.clone()))?;
            self.running.push(self.lines.len());
            Entry::Call(call)
        } else if keyword.eq_ignore_ascii_case("return")
            && let Some((name, answer)) = self.returned(rest, &span)?
        {
            self.running.pop();
            Entry::Return { name, answer }
        } else {
            return Ok(());
        };
        self.lines.push(Line {
            number,
            source_line,
            text,
            span,
            entry,
        });
        Ok(())
    }

    fn call(&mut self, line: usize) -> Option<&mut CallLine<'a>> {
        if let Entry::Call(call) = &mut self.lines.get_mut(line)?.entry {
            Some(call)
        } else {
            None
        }
    }

    /// `None` for a line that only happens to start with "return".
    fn returned(
        &mut self,
        text: &'a str,
        span: &Range<usize>,
    ) -> Result<Option<(&'a str, Answer)>> {
        let running = self.running.last().copied();
        let Some((line, spellings)) =
            running.and_then(|line| Some((line, self.call(line)?.spellings)))
        else {
            // Once the search is over, only another return of a known name is more than a closing word.
            let is_known = |name: &str| {
                self.lines
                    .iter()
                    .any(|line| matches!(&line.entry, Entry::Call(call) if call.name == name))
            };
            let found = split_name(text, &mut Answers::default());
            return Ok(found.filter(|(name, _)| {
                is_known(name) || (self.lines.is_empty() && !is_remark(text))
            }));
        };
        let name = spellings[2];
        let mut own = spellings
            .into_iter()
            .filter_map(|spelling| Some((spelling, after(spelling, text)?)));
        let is_own = own.clone().any(|(_, rest)| !rest.is_empty());
        if let Some((spelling, answer)) =
            own.find_map(|(spelling, rest)| Some((spelling, self.answers.read(rest)?)))
        {
            self.names_its_returns = true;
            if let Some(call) = self.call(line) {
                call.name = spelling;
                if spelling == spellings[0]
                    && call.detail("alpha").is_none()
                    && spelling != spellings[1]
                {
                    call.window = None;
                }
            }
            return Ok(Some((spelling, answer)));
        }
        if !self.names_its_returns
            && !is_own
            && let Some(answer) = self.nameless(text)
        {
            return Ok(Some((name, answer)));
        }
        match split_name(text, &mut self.answers) {
            Some((short, answer)) if after(short, name).is_some() => {
                self.shorten(line, short)?;
                Ok(Some((short, answer)))
            }
            _ if is_own || text == name => Err(Error::unreadable_return().at(span.clone())),
            _ if is_remark(text) => Ok(None),
            found => Ok(found),
        }
    }

    /// `return 3`, or `return (3, None)`.
    fn nameless(&mut self, text: &str) -> Option<Answer> {
        let is_one_item = !text.contains(' ')
            || super::answer::items(text).is_some_and(|(_, rest)| rest.is_empty());
        if is_one_item {
            self.answers.read(text)
        } else {
            None
        }
    }

    /// A call's line held more than its name. That is passed over, unless it could be the window.
    fn shorten(&mut self, line: usize, name: &'a str) -> Result<()> {
        let span = self.lines[line].span.clone();
        let opens_widely = self
            .call(0)
            .and_then(|root| root.window)
            .is_some_and(|window| window.alpha < Value::ZERO && Value::ZERO < window.beta);
        let Some(call) = self.call(line) else {
            return Ok(());
        };
        let extra =
            call.name[name.len()..].split([' ', '\t', '=', ':', ',', '(', ')', '[', ']', '{', '}']);
        let numbers: Vec<Value> = extra.filter_map(number).collect();
        let is_doubtful = match call.window {
            Some(_) => !numbers.is_empty() && !opens_widely && call.detail("alpha").is_none(),
            None => numbers.len() > 1 || numbers.iter().any(|number| !number.is_finite()),
        };
        call.name = name;
        self.names_its_returns = true;
        if is_doubtful {
            Err(Error::unreadable_call().at(span))
        } else {
            Ok(())
        }
    }
}

/// The shortest name after which an answer can be read.
fn split_name<'a>(text: &'a str, answers: &mut Answers) -> Option<(&'a str, Answer)> {
    /// Keeps a very long line from taking quadratic time.
    const MOST_WORDS: usize = 400;
    let mut gaps = text.match_indices(char::is_whitespace).take(MOST_WORDS);
    gaps.find_map(|(at, _)| {
        Some((
            text[..at].trim_end_matches([' ', ':']),
            answers.read(&text[at..])?,
        ))
    })
}
