//! Stating each convention only once on a sheet.

use std::cmp::Reverse;

use crate::lang::{Lang, phrases};

phrases! {
    conventions_of_all(sentences)
        = "Conventions. {sentences}"
        | "Conventions. {sentences}";
    conventions_of_some(numbers, last, sentences)
        = "In exercises {numbers} and {last}: {sentences}"
        | "Dans les exercices {numbers} et {last}\u{a0}: {sentences}";
}

/// The sentences that hold for just the same exercises.
struct Shared {
    /// The exercises' numbers, from 1.
    exercises: Vec<usize>,
    sentences: Vec<String>,
}

/// Takes the sentences that several exercises have out of their lists, and gives them as the
/// paragraphs that head the sheet. Each says which exercises it is about.
pub(super) fn take_shared(lists: &mut [Vec<String>], lang: Lang) -> Vec<String> {
    let with_conventions = lists.iter().filter(|list| !list.is_empty()).count();
    let mut groups: Vec<Shared> = Vec::new();
    for sentence in lists.concat() {
        let exercises = exercises_with(&sentence, lists);
        if exercises.len() < 2 {
            continue;
        }
        for list in lists.iter_mut() {
            list.retain(|own| *own != sentence);
        }
        match groups.iter_mut().find(|group| group.exercises == exercises) {
            Some(group) => group.sentences.push(sentence),
            None => groups.push(Shared {
                exercises,
                sentences: vec![sentence],
            }),
        }
    }

    groups.sort_by_key(|group| Reverse(group.exercises.len()));
    let paragraph = |group: &Shared| {
        let sentences = group.sentences.join(" ");
        if group.exercises.len() == with_conventions {
            return lang.conventions_of_all(sentences);
        }
        let mut numbers: Vec<String> = group.exercises.iter().map(usize::to_string).collect();
        let last = numbers.pop().unwrap_or_default();
        lang.conventions_of_some(numbers.join(", "), last, sentences)
    };
    groups.iter().map(paragraph).collect()
}

fn exercises_with(sentence: &String, lists: &[Vec<String>]) -> Vec<usize> {
    let numbered = (1..).zip(lists);
    let having = numbered.filter(|(_, list)| list.contains(sentence));
    having.map(|(number, _)| number).collect()
}
