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
    log_is_no_tree()
        = "a log holds only the moves that the program searched, so it cannot be searched again"
        | "un journal ne contient que les coups explorés par le programme : on ne peut pas y \
           refaire la recherche",
        hint
        = "true values, comparisons and exercises need the whole tree"
        | "les vraies valeurs, les comparaisons et les exercices demandent l’arbre entier";
}
