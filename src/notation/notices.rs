//! What a reader chose, passed over or suspects, so that the user can check it.

use crate::lang::Notice;

/// Declares constructors of [`Notice`]. Their severity comes first, and then for each of them
/// `name(arguments) = "English" | "French";`.
macro_rules! notices {
    ($severity:ident: $($name:ident($($argument:ident),*) = $($text:literal)|+;)*) => {
        impl Notice {
            $(#[cold]
            pub(super) fn $name($($argument: impl std::fmt::Display),*) -> Self {
                let text = |lang| crate::lang::translate!(lang, $($text)|+);
                Self::$severity(&text).of_kind(stringify!($name))
            })*
        }
    };
}

notices! {
    note:
    several_trees(count, trees, chosen)
        = "there are {count} trees here: {trees}; number {chosen} is read; choose another with \
           --pick and its name or its number"
        | "il y a {count} arbres ici : {trees} ; le numéro {chosen} est lu ; choisissez-en un \
           autre avec --pick et son nom ou son numéro";
    line_used(line)
        = "the tree is read from line {line}; the rest is passed over, and nothing is run"
        | "l’arbre est lu à la ligne {line} ; le reste est ignoré, et rien n’est exécuté";
    lines_used(lines)
        = "the tree is read from lines {lines}; the rest is passed over, and nothing is run"
        | "l’arbre est lu aux lignes {lines} ; le reste est ignoré, et rien n’est exécuté";
    setting_unused(flag)
        = "{flag} does not apply to this tree, and is passed over"
        | "{flag} ne s’applique pas à cet arbre, et reste sans effet";
    pairs_are_chances()
        = "each pair under a chance node is read as a probability and its outcome"
        | "chaque paire sous un nœud de hasard est lue comme une probabilité et son issue";
    numbers_rounded()
        = "some values have more digits than a double holds, and are rounded to the nearest one"
        | "certaines valeurs ont plus de chiffres qu’un flottant double n’en contient, et sont \
           arrondies au plus proche";
    circle_is_chance()
        = "among triangles, a circle is read as a chance node"
        | "parmi des triangles, un cercle est lu comme un nœud de hasard";
    marked_edges_are_moves()
        = "an edge that is dashed or has another tip is searched as a move, like the others"
        | "une arête en pointillés ou à pointe différente est explorée comme un coup ordinaire";
    test_depth(levels)
        = "the tree stops after {levels} levels, at the depth that the file gives"
        | "l’arbre s’arrête après {levels} niveaux, à la profondeur qu’indique le fichier";
    test_ties()
        = "CS188’s autograder does not cut on a tie: use -a alphabeta --ties keep"
        | "le correcteur de CS188 ne coupe pas en cas d’égalité : utilisez -a alphabeta \
           --ties keep";
}

notices! {
    warning:
    root_by_edges(root)
        = "each edge is read from its first end to its second, which makes `{root}` the root; \
           write the parent first"
        | "chaque arête est lue de sa première extrémité vers la seconde, ce qui fait de `{root}` \
           la racine ; écrivez le parent en premier";
    min_may_start(line, call)
        = "line {line}: `{call}` may give MIN the first move, but the tree is searched with MAX at \
           its root; say which with --root min or --root max"
        | "ligne {line} : `{call}` donne peut-être le premier coup à MIN, mais l’arbre est exploré \
           avec MAX à la racine ; précisez-le avec --root min ou --root max";
    quoted_first(number)
        = "\"{number}\" is quoted and first in its list, so it is the list’s name; for a leaf, \
           remove the quotes"
        | "\"{number}\" est entre guillemets et en tête de sa liste : c’est le nom de la liste ; \
           pour une feuille, retirez les guillemets";
    space_in_number(text)
        = "`{text}` is read as two values; write one number without a space, or put a comma \
           between two"
        | "`{text}` est lu comme deux valeurs ; écrivez un nombre sans espace, ou mettez une \
           virgule entre deux nombres";
    rows_in_one_list(text)
        = "`{text}` is read as two values, and all the values between semicolons as one level; \
           for the rows of a matrix, write [[3, 12], [2, 4]]"
        | "`{text}` est lu comme deux valeurs, et toutes les valeurs entre points-virgules comme \
           un seul niveau ; pour les lignes d’une matrice, écrivez [[3, 12], [2, 4]]";
    decimal_after_colon(text, two)
        = "`{text}` is read as one decimal; for two children, write `[{two}]`"
        | "`{text}` est lu comme un seul décimal ; pour deux enfants, écrivez `[{two}]`";
    dashes_are_minus_signs()
        = "the dash before each leaf is read as a minus sign; if it is a bullet, put a space \
           after it"
        | "le tiret devant chaque feuille est lu comme un signe moins ; si c’est une puce, \
           faites-le suivre d’une espace";
    utility_vectors()
        = "each tuple is searched as a node above its leaves; for utility vectors, with a value \
           for each player, use -a maxn"
        | "chaque tuple est exploré comme un nœud au-dessus de ses feuilles ; pour des vecteurs \
           d’utilités, avec une valeur par joueur, utilisez -a maxn";
    not_a_chance_node(node)
        = "what is under `{node}` looks like probabilities, but it is not a chance node; if it \
           should be, write `chance` after its name"
        | "ce qui est sous `{node}` ressemble à des probabilités, mais ce n’est pas un nœud de \
           hasard ; s’il doit l’être, écrivez `hasard` après son nom";
    equal_chances(node)
        = "the outcomes of `{node}` are searched as equally likely; write each probability as the \
           move, as in `1/4: 8`, so that they sum to 1"
        | "les issues de `{node}` sont explorées comme équiprobables ; écrivez chaque probabilité \
           comme un coup, par exemple `1/4: 8`, avec une somme de 1";
    partly_drawn()
        = "this diagram has folded or pruned nodes, whose subtrees it does not show"
        | "ce diagramme a des nœuds repliés ou élagués, dont il ne montre pas les sous-arbres";
    flat_list(count, branching)
        = "these {count} values are searched as one level; if they are the leaves of a uniform \
           tree, add --branching {branching}"
        | "ces {count} valeurs sont explorées comme un seul niveau ; si ce sont les feuilles d’un \
           arbre uniforme, ajoutez --branching {branching}";
}
