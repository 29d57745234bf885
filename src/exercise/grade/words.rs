//! What Check and Hint say of a filled-in tree.

use crate::lang::{counted, phrases};

phrases! {
    all_correct()
        = "All correct."
        | "Tout est juste.";
    right_so_far(to_do)
        = "Nothing is wrong so far, but the sheet is not finished. {to_do}"
        | "Rien n’est faux jusqu’ici, mais l’exercice n’est pas terminé. {to_do}";
    value_is_missing(of_node)
        = "The next value to write is that of {of_node}."
        | "La prochaine valeur à écrire est celle {of_node}.";
    move_is_missing()
        = "The best move is still to be chosen."
        | "Il reste à choisir le meilleur coup.";
    not_yet(tallies)
        = "Not yet: {tallies}."
        | "Pas encore : {tallies}.";
    wrong_move()
        = "wrong best move"
        | "meilleur coup faux";
    cut_is_missing(node, why)
        = "The edge to {node} should be cut. {why}"
        | "La branche vers {node} doit être élaguée. {why}";
    cut_is_wrong(node, why)
        = "The edge to {node} is not cut: {why}"
        | "La branche vers {node} n’est pas élaguée : {why}";
    nothing_is_cut_at(node)
        = "{node} needs the value of every child."
        | "{node} a besoin de la valeur de chaque enfant.";
    first_move_is_searched(of_node)
        = "it is the first move of {of_node}, and a first move is always searched."
        | "c’est le premier coup {of_node}, et un premier coup est toujours exploré.";
    cut_test_fails(node, variables)
        = "at that point {node} has {variables}, so the cut test fails."
        | "à ce moment, {node} a {variables}, donc le test de coupure échoue.";
    pruned_has_no_value(node, why)
        = "The search never reaches {node}, so its boxes stay empty. {why}"
        | "La recherche n’atteint jamais {node} : ses cases restent vides. {why}";
    bound_is_wrong(node, letter, expected, written, rule)
        = "When {node} returns, its {letter} is {expected}, not {written}. {rule}"
        | "Quand {node} retourne, son {letter} vaut {expected}, et non {written}. {rule}";
    updates_after_test()
        = "A node inherits α and β, and updates one only after its cut test fails."
        | "Un nœud hérite de α et β, et n’en met un à jour qu’après l’échec de son test de \
           coupure.";
    updates_before_test()
        = "A node inherits α and β, and updates one as each value arrives, before its cut test."
        | "Un nœud hérite de α et β, et en met un à jour à chaque valeur reçue, avant son test de \
           coupure.";
    box_to_rewrite(at_node, advice)
        = "A box {at_node}: {advice}"
        | "Une case {at_node} : {advice}";
    not_a_value(written)
        = "“{written}” is not a value. Write, for example, 3, -2, 1/3, <=2 or inf."
        | "« {written} » n’est pas une valeur. Écrivez par exemple 3, -2, 1/3, <=2 ou inf.";
    too_rough(written)
        = "{written} is too rough to be judged. Write a fraction, or two decimals at least."
        | "{written} est trop approximatif pour être jugé. Écrivez une fraction, ou au moins deux \
           décimales.";
    comma_is_unclear(written)
        = "The comma in {written} can be read two ways. Write thousands without one, and decimals \
           with a point."
        | "La virgule de {written} se lit de deux façons. Écrivez les milliers sans virgule, et \
           les décimales avec un point.";
    value_is_wrong(written, at_node, why)
        = "You wrote {written} {at_node}. {why}"
        | "Vous avez écrit {written} {at_node}. {why}";
    move_is_wrong(why)
        = "That is not the move. {why}"
        | "Ce n’est pas le bon coup. {why}";
    nothing_to_hint()
        = "There is nothing left to fix. Check your answers."
        | "Il n’y a plus rien à corriger. Vérifiez vos réponses.";
    hint_cut(parent, child)
        = "Before {parent} goes on to {child}, compare its v with α and β. Does the cut test hold?"
        | "Avant que {parent} explore {child}, comparez son v à α et β. Le test de coupure est-il \
           vrai ?";
    hint_chance_cut(parent, child)
        = "Before {parent} goes on to {child}, count its outcomes left at each bound in turn. Can \
           its sum still fall between α and β?"
        | "Avant que {parent} explore {child}, comptez ses issues restantes à chacune des bornes. \
           Sa somme peut-elle encore tomber entre α et β ?";
    chance_keeps_its_window()
        = "A chance node inherits α and β, and never changes them."
        | "Un nœud de hasard hérite de α et β, et ne les modifie jamais.";
    hint_cut_once_updated(parent, child)
        = "Before {parent} goes on to {child}, update its α or β, then compare the two. Does the \
           cut test hold?"
        | "Avant que {parent} explore {child}, mettez à jour son α ou son β, puis comparez-les. \
           Le test de coupure est-il vrai ?";
    hint_estimate(node)
        = "Look at {node}: count for MAX, count for MIN, and take the second from the first."
        | "Regardez {node} : comptez pour MAX, puis pour MIN, et faites la différence.";
    hint_reached(node)
        = "Does the search ever reach {node}?"
        | "La recherche atteint-elle {node} ?";
    hint_window(node)
        = "Start from the α and β that {node} inherits. Which of them can change there, and when?"
        | "Partez des α et β dont {node} hérite. Lequel peut y changer, et quand ?";
    hint_max(node)
        = "Look at {node}: MAX keeps the greatest of the values that it receives."
        | "Regardez {node} : MAX garde la plus grande des valeurs qu’il reçoit.";
    hint_min(node)
        = "Look at {node}: MIN keeps the least of the values that it receives."
        | "Regardez {node} : MIN garde la plus petite des valeurs qu’il reçoit.";
    hint_chance(node)
        = "Look at {node}: multiply each outcome by its probability, and add."
        | "Regardez {node} : multipliez chaque issue par sa probabilité, puis additionnez.";
    hint_negamax(node)
        = "Look at {node}: negate what each child returns, and keep the greatest."
        | "Regardez {node} : prenez l’opposé de ce que retourne chaque enfant, et gardez le plus \
           grand.";
    hint_negamax_leaves(node)
        = "Look at {node}, where MAX moves. A leaf shows MAX’s utility, so take its number as it \
           is; negate only what an inner node returns. Keep the greatest."
        | "Regardez {node}, où MAX joue. Une feuille donne l’utilité pour MAX : prenez son nombre \
           tel quel, et ne prenez l’opposé que de ce que retourne un nœud interne. Gardez le plus \
           grand.";
    hint_move()
        = "Which move first gave the root its value? A later, equal bound is no tie."
        | "Quel coup a donné le premier sa valeur à la racine ? Une borne égale, plus tard, n’est \
           pas une égalité.";
}

counted! {
    wrong_values
        = "wrong value"
        | "valeur fausse",
        plural
        = "wrong values"
        | "valeurs fausses";
    unreadable_boxes
        = "box to write again"
        | "case à réécrire",
        plural
        = "boxes to write again"
        | "cases à réécrire";
    wrong_bounds
        = "wrong α or β"
        | "α ou β faux",
        plural
        = "wrong α or β"
        | "α ou β faux";
    missing_cuts
        = "missing cut"
        | "coupure manquante",
        plural
        = "missing cuts"
        | "coupures manquantes";
    wrong_cuts
        = "wrong cut"
        | "coupure en trop",
        plural
        = "wrong cuts"
        | "coupures en trop";
}
