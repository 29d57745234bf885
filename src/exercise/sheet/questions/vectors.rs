//! Maxⁿ: the student writes a vector in each node.

use super::descent;
use crate::exercise::sheet::statement::{Answer, Field, Statement};
use crate::lang::phrases;
use crate::scene::Stage;
use crate::value::Value;

/// What a student may type between two utilities.
const SEPARATORS: [&str; 6] = [", ", ",", "; ", ";", " ; ", " "];

phrases! {
    do_write_vectors()
        = "In each node, write the vector that it returns."
        | "Dans chaque nœud, écrivez le vecteur qu’il retourne.";
    vector_line()
        = "Vector of the root:"
        | "Vecteur de la racine\u{a0}:";
    own_utility_is_underlined()
        = "In each vector, the utility of the player who moves is underlined."
        | "Dans chaque vecteur, l’utilité du joueur qui a le trait est soulignée.";
}

pub(super) fn statement(stage: &Stage, utilities: &[Value]) -> Statement {
    let lang = stage.view.lang;
    let mut statement = Statement {
        asks_each_node: false,
        ..descent::statement(stage)
    };
    // The question is the usual one, but for its first direction and its first answer.
    statement.directions[0] = lang.do_write_vectors();
    statement.answers[0] = Answer::new(lang.vector_line(), spellings(stage, utilities));
    statement.key_notes.push(lang.own_utility_is_underlined());
    statement
}

/// The vector as the key prints it, and then as a keyboard may spell it.
fn spellings(stage: &Stage, utilities: &[Value]) -> Field {
    let mut spellings = vec![stage.returned_text(stage.trace.root())];
    let typed = |&value: &Value| stage.view.lang.value(value).replace('−', "-");
    let numbers: Vec<String> = utilities.iter().map(typed).collect();
    for separator in SEPARATORS {
        let bare = numbers.join(separator);
        for spelling in [format!("({bare})"), format!("[{bare}]"), bare] {
            if !spellings.contains(&spelling) {
                spellings.push(spelling);
            }
        }
    }
    Field::Text(spellings)
}
