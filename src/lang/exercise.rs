//! The words of exam sheets and keys.

use super::phrases;

phrases! {
    exam_title_plain()
        = "Game-tree search"
        | "Recherche dans un arbre de jeu";
    exam_title_pruning()
        = "Alpha-beta pruning"
        | "Élagage alpha-bêta";
    key_title(title)
        = "{title} (key)"
        | "{title} (corrigé)";
    variant(number)
        = "Variant {number}"
        | "Sujet {number}";
    exercise_numbered(number)
        = "Exercise {number}"
        | "Exercice {number}";
    one_mark(marks)
        = "{marks} mark"
        | "{marks} point";
    many_marks(marks)
        = "{marks} marks"
        | "{marks} points";
    name_line()
        = "Name:"
        | "Nom\u{a0}:";
    value_line()
        = "Value of the root:"
        | "Valeur de la racine\u{a0}:";
    move_line()
        = "Best move:"
        | "Meilleur coup\u{a0}:";
    answer_line()
        = "Answer:"
        | "Réponse\u{a0}:";
    pruned_line()
        = "Pruned leaves:"
        | "Feuilles élaguées\u{a0}:";
    the_move_to(node)
        = "the move to {node}"
        | "le coup qui mène vers {node}";
    toward(node)
        = "to {node}"
        | "vers {node}";
    value_for_min(own, for_max)
        = "{own} for MIN, so {for_max} for MAX"
        | "{own} pour MIN, soit {for_max} pour MAX";

    algorithm_alpha_beta()
        = "minimax with alpha-beta pruning"
        | "minimax avec élagage alpha-bêta";
    algorithm_negamax_pruning()
        = "negamax with alpha-beta pruning"
        | "negamax avec élagage alpha-bêta";
    do_search(algorithm)
        = "Run {algorithm} on this tree."
        | "Appliquez à cet arbre l’algorithme {algorithm}.";
    do_write_values()
        = "In each node that is searched, write the value that it returns."
        | "Dans chaque nœud exploré, écrivez la valeur qu’il retourne.";
    do_write_bounds()
        = "If a value is only a bound, you may put ≤ or ≥ before it."
        | "Si une valeur n’est qu’une borne, vous pouvez la faire précéder de ≤ ou de ≥.";
    do_write_window()
        = "Beside each node, write its α and β as they stand when it returns."
        | "À côté de chaque nœud, écrivez les dernières valeurs qu’y prennent α et β.";
    do_mark_cuts()
        = "Mark each branch that is pruned."
        | "Barrez chaque branche élaguée.";

    algorithm_is(algorithm)
        = "The algorithm is {algorithm}."
        | "On utilise l’algorithme {algorithm}.";
    left_to_right()
        = "from left to right"
        | "de gauche à droite";
    right_to_left()
        = "from right to left"
        | "de droite à gauche";
    top_to_bottom()
        = "from top to bottom"
        | "de haut en bas";
    bottom_to_top()
        = "from bottom to top"
        | "de bas en haut";
    moves_are_tried(direction)
        = "Moves are tried {direction}."
        | "Les coups sont explorés {direction}.";
    shapes_triangles()
        = "MAX moves at △ and MIN at ▽."
        | "MAX joue aux nœuds △ et MIN aux nœuds ▽.";
    shapes_squares()
        = "MAX moves at squares and MIN at circles."
        | "MAX joue aux nœuds carrés et MIN aux nœuds ronds.";
    shapes_chance()
        = "A circle with probabilities on its branches is a chance node."
        | "Un rond dont les branches portent des probabilités est un nœud de hasard.";
    players_are(max, min)
        = "MAX is {max} and MIN is {min}; a leaf shows what it is worth to MAX."
        | "MAX est {max} et MIN est {min}\u{a0}; chaque feuille porte sa valeur pour MAX.";
    do_stop_at(depth)
        = "The search stops at depth {depth}, where an unfinished position is worth its estimate."
        | "La recherche s’arrête à la profondeur {depth}, où une position non terminale vaut son \
           estimation.";
    do_stop_at_each_depth()
        = "Each search starts afresh and stops at its depth, where an unfinished position is worth \
           its estimate."
        | "Chaque recherche repart de zéro et s’arrête à sa profondeur, où une position non \
           terminale vaut son estimation.";
    estimate_is(game, definition)
        = "The estimate ({game}) is {definition}."
        | "L’estimation ({game}) est {definition}.";
    do_work_out_estimates()
        = "Work out each estimate that is needed, for MAX."
        | "Calculez chaque estimation nécessaire, pour MAX.";
    estimates_are_given()
        = "An inner node’s estimate for MAX is written beside it as h."
        | "L’estimation d’un nœud interne, pour MAX, est notée h à côté de lui.";
    do_follow_best_line()
        = "One exception to the order: along the best line of the search before, that line’s move \
           is tried first. At each node, the line takes the first move tried that reached the \
           node’s value."
        | "Une exception à l’ordre\u{a0}: le long de la meilleure ligne de la recherche \
           précédente, le coup de cette ligne est exploré en premier. En chaque nœud, la ligne \
           suit le premier coup exploré qui a atteint la valeur du nœud.";
    do_negate()
        = "Leaves show MAX’s utility; write each node’s numbers from the point of view of the \
           player who moves there."
        | "Les feuilles donnent l’utilité pour MAX\u{a0}; écrivez les valeurs de chaque nœud du \
           point de vue du joueur qui y a le trait.";
    do_average()
        = "A chance node returns the weighted sum of its outcomes."
        | "Un nœud de hasard retourne la somme pondérée de ses issues.";
    do_average_full_window()
        = "A chance node returns the weighted sum of its outcomes, each searched with α = −∞ and \
           β = +∞."
        | "Un nœud de hasard retourne la somme pondérée de ses issues, explorées chacune avec \
           α = −∞ et β = +∞.";
    cut_tests(at_max, at_min)
        = "{at_max} at a MAX node, or {at_min} at a MIN node"
        | "{at_max} en un nœud MAX, ou {at_min} en un nœud MIN";
    do_cut(test)
        = "Prune the remaining moves as soon as {test}; this test comes before α or β is updated."
        | "Élaguez les coups restants dès que {test}\u{a0}; ce test précède la mise à jour de α \
           ou de β.";
    v_is()
        = "A node’s v is the best value that it has received so far."
        | "On note v la meilleure valeur reçue jusque-là par un nœud.";
    do_fail_soft()
        = "A node returns v as it is, even if v is not between α and β."
        | "Un nœud retourne v tel quel, même si v n’est pas compris entre α et β.";
    do_fail_hard()
        = "An inner node returns v, or the α that it was given if v is less, or the β if v is \
           greater."
        | "Un nœud interne retourne v, ou bien le α qu’il a reçu si v est plus petit, ou le β si \
           v est plus grand.";
    do_choose()
        = "The best move is the first one tried that reaches the root’s value."
        | "Le meilleur coup est le premier coup exploré qui atteint la valeur de la racine.";
    do_name_move()
        = "Name a move by the node that it leads to."
        | "Désignez un coup par le nœud auquel il mène.";

    bounds_note()
        = "A sign ≤ or ≥ says that the value returned is only a bound on the node’s true value; \
           the number alone is a right answer too."
        | "Le signe ≤ ou ≥ indique que la valeur retournée n’est qu’une borne de la valeur exacte \
           du nœud\u{a0}; le nombre seul est aussi une bonne réponse.";
    leaf_note()
        = "A name such as B.2 means child 2 of B."
        | "Un nom tel que B.2 désigne l’enfant numéro 2 du nœud B.";
    sorted_note()
        = "The table counts children as the tree’s file does, and not as they are drawn."
        | "Le tableau numérote les enfants dans l’ordre du fichier, et non dans celui du dessin.";
    position_note()
        = "A position is named by the moves that lead to it."
        | "Une position est désignée par la suite des coups qui y mènent.";

    top_of_tree()
        = "Top of the tree, which is continued below"
        | "Haut de l’arbre, dont la suite figure plus bas";
    tree_from(of_node)
        = "The tree continued from {of_node}"
        | "Suite de l’arbre, à partir {of_node}";
    one_move_of(number, all, of_node)
        = "Move {number} of the {all} from {of_node}"
        | "Coup {number} sur les {all} {of_node}";
    some_moves_of(first, last, all, of_node)
        = "Moves {first} to {last} of the {all} from {of_node}"
        | "Coups {first} à {last} sur les {all} {of_node}";

    constraint_fair()
        = "reading as many leaves as the other variants (--any-difficulty lifts this)"
        | "lire autant de feuilles que les autres sujets (--any-difficulty lève cette contrainte)";
    constraint_distinct()
        = "being different from the other variants (lower --count)"
        | "différer des autres sujets (réduisez --count)";
    constraint_whole_sums()
        = "a whole number at each chance node (--chance)"
        | "obtenir un entier à chaque nœud de hasard (--chance)";
    constraints_cause(names)
        = "no tree was found that meets every constraint; the closest failed on: {names}"
        | "aucun arbre trouvé ne satisfait toutes les contraintes ; le plus proche échoue sur : \
           {names}";
    constraints_hint()
        = "loosen that, or allow more with --depth, --branching or --values; a deep cut needs a \
           depth of 4"
        | "assouplissez-la, ou laissez plus de choix avec --depth, --branching ou --values ; une \
           coupure profonde demande une profondeur de 4";
}
