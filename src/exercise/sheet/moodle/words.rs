//! What only a quiz says.

use crate::lang::phrases;

phrases! {
    give_values()
        = "Give the value that each node returns, as a number alone."
        | "Donnez la valeur que retourne chaque nœud, sous la forme d’un simple nombre.";
    give_unsearched(letter)
        = "Write {letter} for a node that is never searched."
        | "Écrivez {letter} pour un nœud qui n’est jamais exploré.";
    give_decimals()
        = "If it is not whole, round it to two decimals."
        | "S’il n’est pas entier, arrondissez-le à deux décimales.";
    give_infinity()
        = "Write inf or -inf for an infinite value."
        | "Écrivez inf ou -inf pour une valeur infinie.";
    no_leaf()
        = "none"
        | "aucune";
    leads_to(node, player, children)
        = "{node} ({player}) leads to: {children}."
        | "{node} ({player}) mène à\u{a0}: {children}.";
    by_branch(child, label)
        = "{child}, by the branch {label}"
        | "{child}, par la branche {label}";
    between_children()
        = "; "
        | "\u{a0}; ";
}
