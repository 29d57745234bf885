//! The words of exam sheets.

use super::phrases;

phrases! {
    exam_title_plain() = "Game-tree search" | "Recherche dans un arbre de jeu";
    exam_title_pruning() = "Alpha-beta pruning" | "Élagage alpha-bêta";
    key_title(title) = "{title}: key" | "{title} : corrigé";
    variant(number) = "Variant {number}" | "Sujet {number}";
    name_line() = "Name:" | "Nom :";
    value_line() = "Value of the root:" | "Valeur de la racine :";
    move_line() = "Best move:" | "Meilleur coup :";
    pruned_leaves(leaves) = "Pruned leaves: {leaves}" | "Feuilles élaguées : {leaves}";
    algorithm_alpha_beta() = "minimax with alpha-beta pruning" | "minimax avec élagage alpha-bêta";
    algorithm_negamax_pruning() = "negamax with alpha-beta pruning" | "negamax avec élagage alpha-bêta";
    left_to_right() = "from left to right" | "de gauche à droite";
    right_to_left() = "from right to left" | "de droite à gauche";
    do_search(algorithm, direction) = "Run {algorithm} on this tree, trying moves {direction}." | "Appliquez {algorithm} à cet arbre, en explorant les coups {direction}.";
    shapes_triangles() = "△ is MAX and ▽ is MIN." | "△ est MAX et ▽ est MIN.";
    shapes_squares() = "Squares are MAX and circles are MIN." | "Les carrés sont MAX et les cercles MIN.";
    do_stop_at(depth) = "The search stops at depth {depth}, where the boxes hold estimates." | "La recherche s’arrête à la profondeur {depth}, où les cases contiennent des estimations.";
    do_negate() = "Leaves show MAX’s utility; write each node’s numbers from the point of view of the player who moves there." | "Les feuilles donnent l’utilité pour MAX ; écrivez les nombres de chaque nœud du point de vue du joueur qui y a le trait.";
    do_average() = "A chance node returns the weighted sum of its outcomes." | "Un nœud de hasard retourne la somme pondérée de ses issues.";
    do_average_full_window() = "A chance node returns the weighted sum of its outcomes, each searched with α = −∞ and β = +∞." | "Un nœud de hasard retourne la somme pondérée de ses issues, explorées chacune avec α = −∞ et β = +∞.";
    cut_tests(at_max, at_min) = "{at_max} at a MAX node, or {at_min} at a MIN node" | "{at_max} en un nœud MAX, ou {at_min} en un nœud MIN";
    do_cut(test) = "Cut as soon as {test}; this test comes before α or β is updated." | "Coupez dès que {test} ; ce test précède la mise à jour de α ou de β.";
    do_fail_soft() = "A call returns v even outside its window (fail-soft)." | "Un appel retourne v même hors de sa fenêtre (fail-soft).";
    do_fail_hard() = "An inner node returns v clamped to the window that it was given (fail-hard)." | "Un nœud interne retourne v ramené dans la fenêtre qu’il a reçue (fail-hard).";
    do_write_values() = "In each node that is searched, write the value that it returns." | "Dans chaque nœud exploré, écrivez la valeur qu’il retourne.";
    do_write_window() = "Beside it, write the last values of its α and β." | "À côté, écrivez les dernières valeurs de ses α et β.";
    do_mark_cuts() = "Mark each edge that is cut." | "Marquez chaque branche élaguée.";
    do_choose() = "The best move is the first one searched that reaches the root’s value." | "Le meilleur coup est le premier exploré qui atteint la valeur de la racine.";
    constraint_fair() = "reading as many leaves as the other variants (--any-difficulty lifts this)" | "lire autant de feuilles que les autres sujets (--any-difficulty lève cette contrainte)";
    constraint_distinct() = "being different from the other variants (lower --count)" | "différer des autres sujets (réduisez --count)";
    constraints_cause(names) = "no tree was found that meets every constraint; the closest failed on: {names}" | "aucun arbre trouvé ne satisfait toutes les contraintes ; le plus proche échoue sur : {names}";
    constraints_hint() = "loosen that, or allow more with --depth, --branching or --values; a deep cut needs a depth of 4" | "assouplissez-la, ou laissez plus de choix avec --depth, --branching ou --values ; une coupure profonde demande une profondeur de 4";
}
