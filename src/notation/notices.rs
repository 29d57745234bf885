//! What a reader chose, passed over or suspects, for the user to check.

use crate::game::tree::Notice;

/// Declares constructors of [`Notice`]: `name(arguments) = "English" | "French";`.
macro_rules! notices {
    ($($name:ident($($argument:ident),*) = $($text:literal)|+;)*) => {
        impl Notice {
            $(#[cold]
            pub(super) fn $name($($argument: impl std::fmt::Display),*) -> Self {
                Self::new(stringify!($name), &|lang| crate::lang::translate!(lang, $($text)|+))
            })*
        }
    };
}

notices! {
    several_trees(count, trees, chosen) = "there are {count} trees here: {trees}; number {chosen} is read; choose another with --pick and its name or its number" | "il y a {count} arbres ici : {trees} ; le numéro {chosen} est lu ; choisissez-en un autre avec --pick et son nom ou son numéro";
    line_used(line) = "the tree is read from line {line}; the rest is passed over, and nothing is run" | "l’arbre est lu à la ligne {line} ; le reste est ignoré, et rien n’est exécuté";
    lines_used(lines) = "the tree is read from lines {lines}; the rest is passed over, and nothing is run" | "l’arbre est lu aux lignes {lines} ; le reste est ignoré, et rien n’est exécuté";
    setting_unused(flag) = "{flag} does not apply to this tree, and is passed over" | "{flag} ne s’applique pas à cet arbre, et reste sans effet";
    flat_list(count, branching) = "these {count} values are searched as one level; if they are the leaves of a uniform tree, add --branching {branching}" | "ces {count} valeurs sont explorées comme un seul niveau ; si ce sont les feuilles d’un arbre uniforme, ajoutez --branching {branching}";
}
