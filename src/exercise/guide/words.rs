//! The guided exercise's questions and hints.

use crate::lang::phrases;

phrases! {
    ask_first()
        = "Which call comes first?"
        | "Quel est le premier appel ?";
    ask_next(at_node)
        = "What happens next {at_node}?"
        | "Que se passe-t-il ensuite {at_node} ?";
    ask_v(of_child, parent, at_parent)
        = "The value of {of_child} rises to {parent}. What is v {at_parent} then?"
        | "La valeur {of_child} remonte vers {parent}. Que vaut alors v {at_parent} ?";
    ask_returned(call)
        = "What does {call} return?"
        | "Que retourne {call} ?";
    ask_move()
        = "Which move is chosen?"
        | "Quel coup est choisi ?";
    choice_search(node)
        = "Search {node}"
        | "Explorer {node}";
    choice_cut()
        = "Cut the remaining moves"
        | "Élaguer les coups restants";
    choice_return(node)
        = "{node} has no move left, and returns"
        | "{node} n’a plus de coup, et retourne";
    hint_first()
        = "Who moves at the root?"
        | "Qui joue à la racine ?";
    hint_next()
        = "Is a move left? If so, follow the pseudocode with the v, α and β in the call stack."
        | "Reste-t-il un coup ? Si oui, suivez le pseudo-code avec les v, α et β de la pile \
           d’appels.";
    hint_v(of_node)
        = "Combine the value that rises with the v of {of_node} in the call stack."
        | "Combinez la valeur qui remonte avec le v {of_node} dans la pile d’appels.";
    hint_v_negated(child, of_node)
        = "Negate what {child} returns. Then keep the greater of that and the v of {of_node} in \
           the call stack."
        | "Prenez l’opposé de ce que retourne {child}. Gardez ensuite le plus grand de ce nombre \
           et du v {of_node} dans la pile d’appels.";
    nothing_left_to_cut()
        = "No move is left here, so there is nothing to cut, even if the cut test holds: the call \
           just returns."
        | "Il ne reste aucun coup ici, donc rien à élaguer, même si le test de coupure est vrai : \
           l’appel retourne, tout simplement.";
    moves_are_left()
        = "A move is left here. Is it searched, or cut?"
        | "Il reste un coup ici. Est-il exploré, ou élagué ?";
    only_the_sign_is_wrong()
        = "The number is right, but not the sign before it."
        | "Le nombre est juste, mais pas le signe qui le précède.";
    value_arrives(at_node, v, value)
        = "So far v = {v} {at_node}, and the child returns {value}."
        | "Jusqu’ici v = {v} {at_node}, et l’enfant retourne {value}.";
    not_cut_because(why)
        = "There is no cut yet: {why}"
        | "Il n’y a pas encore de coupure\u{a0}: {why}";
    no_value_to_test(node)
        = "{node} has received no value, and a first move is always searched."
        | "{node} n’a reçu aucune valeur, et un premier coup est toujours exploré.";
    cut_test_comes_first(node, variables)
        = "Before another move, {node} makes its cut test. It has {variables}."
        | "Avant un autre coup, {node} fait son test de coupure. On y a {variables}.";
    another_move_is_first()
        = "The search does go on, but another move comes first."
        | "La recherche continue bien, mais un autre coup passe d’abord.";
    hint_returned()
        = "Read v in the call stack, and the return line of the pseudocode."
        | "Lisez v dans la pile d’appels, et la ligne de retour du pseudo-code.";
}
