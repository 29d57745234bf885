//! What is said of each step.

use super::{counted, phrases};

phrases! {
    start()
        = "The search has not started."
        | "La recherche n’a pas commencé.";
    start_plain()
        = "It will go down to each leaf in turn, and the values will rise to the root."
        | "Elle va descendre jusqu’à chaque feuille, et les valeurs vont remonter à la racine.";
    start_pruning()
        = "Values will rise from the leaves, and pruning will skip the moves that cannot matter."
        | "Les valeurs vont remonter des feuilles, et l’élagage écartera les coups qui ne peuvent \
           rien changer.";

    is_called(call)
        = "{call} is called."
        | "Appel de {call}.";
    v_and_window(v, alpha, beta)
        = "v = {v}, with α = {alpha} and β = {beta}"
        | "v = {v}, avec α = {alpha} et β = {beta}";
    seeks_greatest(start)
        = "MAX looks for the greatest value, starting from {start}."
        | "MAX cherche la plus grande valeur, en partant de {start}.";
    seeks_least(start)
        = "MIN looks for the least value, starting from {start}."
        | "MIN cherche la plus petite valeur, en partant de {start}.";
    seeks_average(start)
        = "Chance decides here, so the outcomes are weighted and added, starting from {start}."
        | "Le hasard décide ici\u{a0}: on additionne les issues pondérées, en partant de {start}.";
    seeks_own_best(player, start)
        = "{player} looks for the greatest value from its own point of view, starting from {start}."
        | "{player} cherche la plus grande valeur de son propre point de vue, en partant de \
           {start}.";

    leaf_is_worth(leaf, value)
        = "{leaf} is worth {value}."
        | "{leaf} vaut {value}.";
    game_over(call)
        = "The state is terminal, so {call} returns its utility."
        | "L’état est terminal, donc {call} retourne son utilité.";
    estimated_at(node, value)
        = "{node} is estimated at {value}."
        | "{node} reçoit l’estimation {value}.";
    depth_reached(call)
        = "The depth limit is reached, so {call} returns the estimate."
        | "La profondeur limite est atteinte, donc {call} retourne l’estimation.";
    leaf_negated(call, value)
        = "That is for MAX, and it is MIN’s turn, so {call} returns {value}."
        | "C’est sa valeur pour MAX, or MIN a le trait, donc {call} retourne {value}.";

    rises(value, child, parent)
        = "The value {value} rises from {child} to {parent}."
        | "La valeur {value} remonte {child} vers {parent}.";
    rises_negated(sent, child, at_parent, arrived)
        = "The value {sent} rises from {child} and becomes {arrived} {at_parent}."
        | "La valeur {sent} remonte {child} et devient {arrived} {at_parent}.";
    is_greater(value, old)
        = "Since {value} > {old}, v becomes {value}"
        | "Comme {value} > {old}, v devient {value}";
    is_less(value, old)
        = "Since {value} < {old}, v becomes {value}"
        | "Comme {value} < {old}, v devient {value}";
    is_not_greater(value, v)
        = "Since {value} is not greater than {v}, v stays {v}"
        | "Comme {value} n’est pas plus grand que {v}, v reste à {v}";
    is_not_less(value, v)
        = "Since {value} is not less than {v}, v stays {v}"
        | "Comme {value} n’est pas plus petit que {v}, v reste à {v}";
    weighted(probability, v)
        = "Weighted by {probability}, it brings the sum to v = {v}"
        | "Pondérée par {probability}, cette valeur porte la somme à v = {v}";
    and_narrows(clause, variable, value)
        = "{clause}, and {variable} becomes {value}"
        | "{clause}, et {variable} devient {value}";

    alpha_cut_at(at, inequality)
        = "Alpha cut {at}: {inequality}."
        | "Coupure alpha {at}\u{a0}: {inequality}.";
    beta_cut_at(at, inequality)
        = "Beta cut {at}: {inequality}."
        | "Coupure bêta {at}\u{a0}: {inequality}.";
    cut_at(at, inequality)
        = "Cut {at}: {inequality}."
        | "Coupure {at}\u{a0}: {inequality}.";
    cut_because(player, value, at_ancestor, node, skipped)
        = "{player} is already sure of {value} {at_ancestor} and gains nothing by going to \
           {node}, so {skipped}."
        | "{player} est déjà assuré d’obtenir {value} {at_ancestor} et ne gagne rien à passer par \
           {node}, donc {skipped}.";
    cut_unbeatable(player, skipped)
        = "{player} cannot do better than that, so {skipped}."
        | "{player} ne peut pas faire mieux, donc {skipped}.";

    returns(call, value)
        = "{call} returns {value}."
        | "{call} retourne {value}.";
    folded_search(calls)
        = "Its subtree is folded here, and took {calls}."
        | "Son sous-arbre, replié ici, a demandé {calls}.";
    nothing_left_to_skip(inequality)
        = "Here {inequality}, but no move was left to skip."
        | "Ici {inequality}, mais il ne restait aucun coup à élaguer.";
    clamped(v, value)
        = "Fail-hard clamps v = {v} to {value}."
        | "Hors de la fenêtre reçue, v = {v} est ramené à {value}.";
    only_upper_bound(node, value)
        = "This is only a bound: {node} is worth at most {value}."
        | "Ce n’est qu’une borne\u{a0}: {node} vaut au plus {value}.";
    only_lower_bound(node, value)
        = "This is only a bound: {node} is worth at least {value}."
        | "Ce n’est qu’une borne\u{a0}: {node} vaut au moins {value}.";
    exact_greatest()
        = "That is the greatest of its children’s values."
        | "C’est la plus grande des valeurs de ses enfants.";
    exact_least()
        = "That is the least of its children’s values."
        | "C’est la plus petite des valeurs de ses enfants.";
    exact_average()
        = "That is the weighted sum of its outcomes."
        | "C’est la somme pondérée de ses issues.";
    exact_own(player)
        = "That is the greatest of its children’s negated values, and its worth to {player}."
        | "C’est le plus grand des opposés des valeurs de ses enfants, et sa valeur pour {player}.";
    exact_anyway(node)
        = "The leaves read prove that this is the exact value of {node}."
        | "Les feuilles lues prouvent que c’est la valeur exacte {node}.";

    plays(player, played)
        = "{player} plays {played}."
        | "{player} joue {played}.";
    move_toward(played, node)
        = "{played} (to {node})"
        | "{played} (vers {node})";
    move_quoted(label)
        = "“{label}”"
        | "«\u{a0}{label}\u{a0}»";
    move_numbered(place)
        = "move no. {place}"
        | "le coup n°\u{a0}{place}";
    move_labelled(label)
        = "move {label}"
        | "le coup {label}";
    first_to_reach(value)
        = "Several moves tie, and it is the first move searched that reaches {value}."
        | "Plusieurs coups sont à égalité, et c’est le premier coup exploré qui atteint {value}.";
    others_are_worse(value)
        = "It is worth {value}, and every other move is worse."
        | "Ce coup vaut {value}, et tous les autres sont moins bons.";
    none_is_better(value)
        = "It is worth {value}, and no other move is better."
        | "Ce coup vaut {value}, et aucun autre n’est meilleur.";
    only_move(value)
        = "It is the only move, and is worth {value}."
        | "C’est le seul coup, et il vaut {value}.";
    ends_in_draw()
        = "With best play it is a draw."
        | "Si chacun joue au mieux, la partie est nulle.";
    ends_in_win(player, opponent)
        = "{player} wins whatever {opponent} does."
        | "{player} gagne quoi que fasse {opponent}.";
    ends_in_loss(player, opponent)
        = "But {player} loses whatever it plays, if {opponent} plays well, so this move may look \
           absurd."
        | "Mais {player} perd quoi qu’il joue, si {opponent} joue bien\u{a0}: ce coup peut donc \
           sembler absurde.";
    ends_in_estimate()
        = "That value is only an estimate: the search stopped before the game’s end."
        | "Cette valeur n’est qu’une estimation\u{a0}: la recherche s’est arrêtée avant la fin de \
           la partie.";
    ends_at(value)
        = "With best play, MAX gets {value}."
        | "Si chacun joue au mieux, MAX obtient {value}.";
    ends_on_average(value)
        = "With best play, MAX gets {value} on average."
        | "Si chacun joue au mieux, MAX obtient {value} en moyenne.";
    root_is_worth(value)
        = "The root is worth {value}."
        | "La racine vaut {value}.";
    no_move_to_choose()
        = "No player has a move to choose there."
        | "Aucun joueur n’y a de coup à choisir.";

    level_start()
        = "At first, only the values at the bottom are known."
        | "Au départ, seules les valeurs du bas sont connues.";
    level_max(depth)
        = "At depth {depth}, MAX takes the greatest of the children’s values."
        | "À la profondeur {depth}, MAX prend la plus grande des valeurs des enfants.";
    level_min(depth)
        = "At depth {depth}, MIN takes the least of the children’s values."
        | "À la profondeur {depth}, MIN prend la plus petite des valeurs des enfants.";
    level_chance(depth)
        = "At depth {depth}, chance gives the weighted sum of the outcomes."
        | "À la profondeur {depth}, le hasard donne la somme pondérée des issues.";
    level_mixed(depth)
        = "At depth {depth}, each node takes its value from its children, by its own rule."
        | "À la profondeur {depth}, chaque nœud tire sa valeur de ses enfants, selon sa propre \
           règle.";
    level_negamax(depth)
        = "At depth {depth}, each node takes the greatest of its children’s negated values."
        | "À la profondeur {depth}, chaque nœud prend le plus grand des opposés des valeurs de \
           ses enfants.";
}

counted! {
    moves_skipped
        = "move is skipped"
        | "coup est élagué",
        plural
        = "moves are skipped"
        | "coups sont élagués";
}
