//! Why a log cannot be read or drawn.

use crate::error::errors;

errors! {
    Input:
    empty_log()
        = "the log has no `call` or `return` line"
        | "le journal n’a aucune ligne `call` ou `return`",
        hint
        = "print `call B -inf 3` when a call starts (α and β are optional), and `return B 3` when \
           it ends"
        | "affichez `call B -inf 3` au début d’un appel (α et β sont facultatifs), et `return B \
           3` à sa fin";
    damaged_recording()
        = "this recording is damaged, too large, or from another version of the Python package"
        | "cet enregistrement est abîmé, trop grand, ou vient d’une autre version du paquet Python",
        hint
        = "record the program again, with a smaller max_calls= if it is large"
        | "enregistrez de nouveau le programme, avec un max_calls= plus petit s’il est grand";
    boards_of_another_game(rules)
        = "--rules {rules} needs that game’s boards, and the calls show none"
        | "--rules {rules} demande des plateaux de ce jeu, et les appels n’en montrent pas",
        hint
        = "end each `call` line with `board=XO./.X./...`, or in Python name the board with state="
        | "terminez chaque ligne `call` par `board=XO./.X./...`, ou en Python nommez le plateau \
           avec state=";
    unreadable_call()
        = "cannot read α and β in this line"
        | "impossible de lire α et β dans cette ligne",
        hint
        = "print `call B -inf 3` or `call B alpha=-inf beta=3`"
        | "affichez `call B -inf 3` ou `call B alpha=-inf beta=3`";
    unreadable_return()
        = "cannot read which value this line returns"
        | "impossible de lire quelle valeur cette ligne retourne",
        hint
        = "print the name, then the score alone: `return B 3`"
        | "affichez le nom, puis le score seul : `return B 3`";
    return_of_another(name, running, line)
        = "this line returns from {name}, but the running call is {running}, of line {line}"
        | "cette ligne termine {name}, or l’appel en cours est {running}, de la ligne {line}",
        hint
        = "print `return` on every way out of the function, at a leaf and at a cut too, with the \
           name that `call` had"
        | "affichez `return` à chaque sortie de la fonction, y compris sur une feuille et à une \
           coupure, avec le même nom que `call`";
    return_without_call(name)
        = "this line returns from {name}, but no call is running"
        | "cette ligne termine {name}, or aucun appel n’est en cours",
        hint
        = "print one `call` and one `return` for each call"
        | "affichez un `call` et un `return` pour chaque appel";
}

errors! {
    Options:
    rules_with_a_tree()
        = "--rules judges a log that has no tree"
        | "--rules juge un journal qui n’a pas d’arbre",
        hint
        = "leave out either --rules or the tree"
        | "retirez soit --rules, soit l’arbre";
    not_for_a_log(flag)
        = "a log is drawn as the program searched, so {flag} cannot apply to it"
        | "un journal est dessiné tel que le programme a exploré : {flag} ne s’y applique pas",
        hint
        = "leave it out; what the program’s own table or deepening does is in the log already"
        | "retirez cette option ; ce que font la table ou l’approfondissement du programme est \
           déjà dans le journal";
    log_is_no_tree()
        = "a log holds only the moves that the program searched, so it cannot be searched again"
        | "un journal ne contient que les coups explorés par le programme : on ne peut pas y \
           refaire la recherche",
        hint
        = "true values, comparisons and exercises need the whole tree"
        | "les vraies valeurs, les comparaisons et les exercices demandent l’arbre entier";
}
