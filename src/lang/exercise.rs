//! The words of exam sheets, and of grading.

use super::{counted, phrases};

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

    all_correct() = "All correct." | "Tout est juste.";
    not_yet(tallies) = "Not yet: {tallies}." | "Pas encore : {tallies}.";
    wrong_move() = "best move wrong or not chosen" | "meilleur coup faux ou non choisi";
    cut_is_missing(node, why) = "The edge to {node} should be cut. {why}" | "La branche vers {node} doit être élaguée. {why}";
    cut_is_wrong(node, why) = "The edge to {node} is not cut: {why}" | "La branche vers {node} n’est pas élaguée : {why}";
    nothing_is_cut_at(node) = "{node} needs the value of every child." | "{node} a besoin de la valeur de chaque enfant.";
    first_move_is_searched(node) = "it is the first move of {node}, and a first move is always searched." | "c’est le premier coup du nœud {node}, et un premier coup est toujours exploré.";
    cut_test_fails(node, variables) = "at that point {node} has {variables}, so the cut test fails." | "à ce moment, {node} a {variables}, donc le test de coupure échoue.";
    pruned_has_no_value(node, why) = "{node} is never searched, so it stays empty. {why}" | "{node} n’est jamais exploré, donc il reste vide. {why}";
    bound_is_wrong(node, letter, expected, written) = "When {node} returns, its {letter} is {expected}, not {written}. A node inherits α and β, and updates one only after its cut test fails." | "Quand {node} retourne, son {letter} vaut {expected}, et non {written}. Un nœud hérite de α et β, et n’en met un à jour qu’après l’échec de son test de coupure.";
    value_is_missing(node, why) = "{node} is searched, so it needs a value. {why}" | "{node} est exploré, donc il lui faut une valeur. {why}";
    value_is_unreadable(written, node) = "“{written}” at {node} is not a value. Write, for example, 3, -2, 1/3, <=2 or inf." | "« {written} » en {node} n’est pas une valeur. Écrivez par exemple 3, -2, 1/3, <=2 ou inf.";
    value_is_wrong(written, node, why) = "You wrote {written} at {node}, but {why}" | "Vous avez écrit {written} en {node}, mais {why}";
    move_is_missing(why) = "No move is chosen. {why}" | "Aucun coup n’est choisi. {why}";
    move_is_wrong(why) = "That is not the move. {why}" | "Ce n’est pas le bon coup. {why}";
    nothing_to_hint() = "There is nothing left to fix. Check your answers." | "Il n’y a plus rien à corriger. Vérifiez vos réponses.";
    hint_cut(parent, child) = "Before {parent} goes on to {child}, compare its v with α and β. Does the cut test hold?" | "Avant que le nœud {parent} passe à {child}, comparez son v à α et β. Le test de coupure est-il vrai ?";
    hint_reached(node) = "Does the search ever reach {node}?" | "La recherche atteint-elle {node} ?";
    hint_window(node) = "Start from the α and β that {node} inherits. Which of them can it change, and when?" | "Partez des α et β dont {node} hérite. Lequel peut-il changer, et quand ?";
    hint_max(node) = "Look at {node}: MAX keeps the greatest of the values that it receives." | "Regardez {node} : MAX garde la plus grande des valeurs qu’il reçoit.";
    hint_min(node) = "Look at {node}: MIN keeps the least of the values that it receives." | "Regardez {node} : MIN garde la plus petite des valeurs qu’il reçoit.";
    hint_chance(node) = "Look at {node}: multiply each outcome by its probability, and add." | "Regardez {node} : multipliez chaque issue par sa probabilité, puis additionnez.";
    hint_negamax(node) = "Look at {node}: negate what each child returns, and keep the greatest." | "Regardez {node} : prenez l’opposé de ce que retourne chaque enfant, et gardez le plus grand.";
    hint_move() = "Which move first gave the root its value? A later, equal bound is no tie." | "Quel coup a donné le premier sa valeur à la racine ? Une borne égale, plus tard, n’est pas une égalité.";

    ask_first() = "Which call comes first?" | "Quel est le premier appel ?";
    ask_next(node) = "What happens next at {node}?" | "Que se passe-t-il ensuite en {node} ?";
    ask_v(child, parent) = "The value of {child} rises to {parent}. What is v at {parent} then?" | "La valeur du nœud {child} remonte vers {parent}. Que vaut alors v en {parent} ?";
    ask_returned(call) = "What does {call} return?" | "Que retourne {call} ?";
    ask_move() = "Which move is chosen?" | "Quel coup est choisi ?";
    choice_search(node) = "Search {node}" | "Explorer {node}";
    choice_cut() = "Cut the remaining moves" | "Élaguer les coups restants";
    choice_return(node) = "{node} has no move left, and returns" | "{node} n’a plus de coup, et retourne";
    hint_first() = "Who moves at the root?" | "Qui joue à la racine ?";
    hint_next() = "Is a move left? If so, follow the pseudocode with the v, α and β in the call stack." | "Reste-t-il un coup ? Si oui, suivez le pseudo-code avec les v, α et β de la pile d’appels.";
    hint_v(node) = "Combine the value that rises with the v that {node} has in the call stack." | "Combinez la valeur qui remonte avec le v du nœud {node} dans la pile d’appels.";
    hint_returned() = "Read v in the call stack, and the return line of the pseudocode." | "Lisez v dans la pile d’appels, et la ligne de retour du pseudo-code.";
}

counted! {
    wrong_values = "wrong or missing value" | "valeur fausse ou manquante", "wrong or missing values" | "valeurs fausses ou manquantes";
    wrong_bounds = "wrong α or β" | "α ou β faux", "wrong α or β" | "α ou β faux";
    missing_cuts = "missing cut" | "coupure manquante", "missing cuts" | "coupures manquantes";
    wrong_cuts = "wrong cut" | "coupure en trop", "wrong cuts" | "coupures en trop";
}
