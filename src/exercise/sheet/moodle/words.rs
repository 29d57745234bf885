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
        = "Write a value that is not whole with two decimals, or as a fraction in lowest terms."
        | "Écrivez une valeur non entière avec deux décimales, ou en fraction irréductible.";
    give_infinity()
        = "Write inf or -inf for an infinite value."
        | "Écrivez inf ou -inf pour une valeur infinie.";
    no_leaf()
        = "none"
        | "aucune";
}
