//! What can be wrong with a sheet file.

use crate::error::errors;

errors! {
    Input:
    not_toml(cause)
        = "this sheet is not valid TOML: {cause}"
        | "cette feuille n’est pas du TOML valide : {cause}",
        hint
        = "write `key = \"text\"`, and start each exercise with [[exercise]]"
        | "écrivez `clé = \"texte\"`, et commencez chaque exercice par [[exercise]]";
    sheet_key_unknown(key, keys)
        = "`{key}` is not a key that can stand here"
        | "`{key}` n’est pas une clé admise ici",
        hint
        = "use {keys}"
        | "utilisez {keys}";
    sheet_value_bad(key)
        = "`{key}` cannot have this value"
        | "`{key}` ne peut pas avoir cette valeur",
        hint
        = "give it what --{key} takes: a text in quotes, a number, or true"
        | "donnez-lui ce qu’accepte --{key} : un texte entre guillemets, un nombre, ou true";
    marks_bad()
        = "marks are a number that is not negative"
        | "le barème est un nombre positif ou nul",
        hint
        = "write marks = 4, or marks = 2.5"
        | "écrivez marks = 4, ou marks = 2.5";
    sheet_is_empty()
        = "this sheet has no exercise"
        | "cette feuille n’a aucun exercice",
        hint
        = "start each with a line [[exercise]]"
        | "commencez chacun par une ligne [[exercise]]";
    one_source()
        = "an exercise needs exactly one of `file`, `tree`, `game` and `generate = true`"
        | "un exercice demande exactement une des clés `file`, `tree`, `game` et `generate = true`",
        hint
        = "an exercise that is only text has a `question`, and at most `answer`, `marks` and \
           `lines` beside it"
        | "un exercice sans arbre a une `question`, et au plus `answer`, `marks` et `lines` à côté";
    lines_bad(most)
        = "`lines` is a whole number from 0 to {most}"
        | "`lines` est un entier de 0 à {most}";
    sheet_text_bad(key)
        = "`{key}` is a text in quotes"
        | "`{key}` est un texte entre guillemets";
}
