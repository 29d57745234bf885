//! Why a search cannot be made, and what to change.

use crate::error::errors;

errors! {
    Limit:
    too_many_calls(budget)
        = "the search is too large for its budget of {budget} calls"
        | "la recherche dépasse son budget de {budget} appels",
        hint
        = "limit it with --depth, prune with -a alphabeta (in the given order), start from a \
           later position, or raise --max-calls"
        | "limitez-la avec --depth, élaguez avec -a alphabeta (dans l’ordre donné), partez d’une \
           position plus avancée, ou augmentez --max-calls";
    too_many_samples(budget)
        = "the iterations need more than their budget of {budget} calls"
        | "les itérations dépassent leur budget de {budget} appels",
        hint
        = "lower --iterations, or raise --max-calls"
        | "diminuez --iterations, ou augmentez --max-calls";
    playouts_too_long(moves)
        = "the playouts take more than {moves} moves in all"
        | "les simulations jouent plus de {moves} coups en tout",
        hint
        = "lower --iterations, or raise --max-calls; and check that every game comes to an end"
        | "diminuez --iterations, ou augmentez --max-calls ; et vérifiez que toute partie se \
           termine";
    rewards_overflow()
        = "the leaves are too large or too precise to be scaled and added exactly"
        | "les feuilles sont trop grandes ou trop précises pour être ramenées entre 0 et 1 et \
           additionnées exactement",
        hint
        = "use smaller or rounder values"
        | "utilisez des valeurs plus petites ou plus rondes";
    search_too_deep(levels)
        = "the search goes more than {levels} levels deep"
        | "la recherche descend à plus de {levels} niveaux",
        hint
        = "limit it with --depth, or start from a smaller position"
        | "limitez-la avec --depth, ou partez d’une position plus petite";
    average_overflows(node)
        = "the weighted sum at `{node}` is too large or too precise for exact arithmetic"
        | "la somme pondérée en `{node}` est trop grande ou trop précise pour le calcul exact",
        hint
        = "use smaller values, simpler probabilities or fewer levels of chance"
        | "utilisez des valeurs plus petites, des probabilités plus simples ou moins de niveaux \
           de hasard";
}

errors! {
    Search:
    no_estimate(node, depth)
        = "--depth {depth} stops at `{node}`, which has no estimate"
        | "--depth {depth} s’arrête en `{node}`, qui n’a pas d’estimation",
        hint
        = "give that node a value, as in `B = 4`, or search deeper"
        | "donnez une valeur à ce nœud, comme `B = 4`, ou cherchez plus profond";
    no_estimate_to_deepen(node, depth)
        = "--deepen stops at `{node}` at depth {depth}, and that node has no estimate"
        | "--deepen s’arrête en `{node}` à la profondeur {depth}, or ce nœud n’a pas d’estimation",
        hint
        = "give each inner node a value, as in `B = 4`"
        | "donnez une valeur à chaque nœud interne, comme `B = 4`";
    no_keys()
        = "the game gives its states no key, so --memo cannot recognise a position"
        | "le jeu ne donne aucune clé à ses états : --memo ne peut pas reconnaître une position",
        hint
        = "implement Game::key, or leave the table out"
        | "implémentez Game::key, ou renoncez à la table";
    sampling_chance(node)
        = "-a mcts takes no chance nodes, but `{node}` is one"
        | "-a mcts n’accepte pas les nœuds de hasard, or `{node}` en est un",
        hint
        = "use -a minimax or -a alphabeta"
        | "utilisez -a minimax ou -a alphabeta";
    sampling_infinity(leaf)
        = "-a mcts scales the leaves from 0 to 1, but the leaf `{leaf}` is infinite"
        | "-a mcts ramène les feuilles entre 0 et 1, or la feuille `{leaf}` est infinie",
        hint
        = "write a large finite value instead"
        | "écrivez plutôt une grande valeur finie";
    sampling_unknown(leaf)
        = "-a mcts scales the leaves from the least to the greatest, but the leaf `{leaf}` is \
           unknown"
        | "-a mcts ramène les feuilles entre 0 et 1, de la plus petite à la plus grande, or la \
           feuille `{leaf}` est inconnue",
        hint
        = "give it a value"
        | "donnez-lui une valeur";
    unknown_is_read(leaf)
        = "the search reads the leaf `{leaf}`, whose value is unknown"
        | "la recherche lit la feuille `{leaf}`, dont la valeur est inconnue",
        hint
        = "give it a value: `?` suits only a leaf that is pruned"
        | "donnez-lui une valeur : `?` ne convient qu’à une feuille élaguée";
    unknown_needs_pruning(leaf)
        = "the leaf `{leaf}` is unknown, and plain minimax reads every leaf"
        | "la feuille `{leaf}` est inconnue, or minimax sans élagage lit toutes les feuilles",
        hint
        = "give it a value, or prune with -a alphabeta, without --true-values or a sorted --order"
        | "donnez-lui une valeur, ou élaguez avec -a alphabeta, sans --true-values ni --order trié";
    no_moves(node)
        = "`{node}` is not terminal, but has no move"
        | "`{node}` n’est pas terminal, mais n’a aucun coup",
        hint
        = "make such a state terminal, or give it a move that passes"
        | "rendez cet état terminal, ou donnez-lui un coup qui passe le tour";
    negamax_repeat(node)
        = "negamax needs players that alternate, but the same player moves again at `{node}`"
        | "negamax exige des joueurs qui alternent, or le même joueur rejoue en `{node}`",
        hint
        = "use -a minimax or -a alphabeta"
        | "utilisez -a minimax ou -a alphabeta";
    negamax_chance(node)
        = "negamax needs players that alternate, but `{node}` is a chance node"
        | "negamax exige des joueurs qui alternent, or `{node}` est un nœud de hasard",
        hint
        = "use -a minimax or -a alphabeta"
        | "utilisez -a minimax ou -a alphabeta";
    game_probabilities(node)
        = "the probabilities at `{node}` do not sum to 1, or one is negative"
        | "les probabilités en `{node}` n’ont pas pour somme 1, ou l’une est négative",
        hint
        = "give each outcome an exact fraction"
        | "donnez à chaque issue une fraction exacte";
    infinities_cancel(node)
        = "`{node}` averages +∞ and −∞, which has no value"
        | "`{node}` fait la moyenne de +∞ et de −∞, qui n’est pas définie",
        hint
        = "write large finite values instead"
        | "écrivez plutôt de grandes valeurs finies";
}

errors! {
    Options:
    not_for_sampling(flag)
        = "{flag} means nothing with -a mcts, which plays whole games and proves no value"
        | "{flag} n’a pas de sens avec -a mcts, qui joue des parties entières et ne prouve aucune \
           valeur",
        hint
        = "leave it out; -a mcts takes --iterations, --exploration, --playout and --seed"
        | "retirez cette option ; -a mcts accepte --iterations, --exploration, --playout et --seed";
    only_for_sampling(flag, algorithm)
        = "{flag} means nothing with -a {algorithm}"
        | "{flag} n’a pas de sens avec -a {algorithm}",
        hint
        = "leave it out, or use -a mcts"
        | "retirez cette option, ou utilisez -a mcts";
    only_for_alpha_beta(flag, algorithm)
        = "{flag} goes with -a alphabeta, and not with -a {algorithm}"
        | "{flag} s’emploie avec -a alphabeta, et non avec -a {algorithm}",
        hint
        = "leave it out, or use -a alphabeta"
        | "retirez cette option, ou utilisez -a alphabeta";
    not_for_vectors(flag)
        = "{flag} does not go with -a maxn, which reads every leaf’s vector once"
        | "{flag} ne s’emploie pas avec -a maxn, qui lit une fois le vecteur de chaque feuille",
        hint
        = "leave it out"
        | "retirez cette option";
    vectors_need_a_tree()
        = "-a maxn needs a written tree, whose leaves have a utility for each player"
        | "-a maxn demande un arbre écrit, dont les feuilles ont une utilité par joueur",
        hint
        = "write one, such as [[(1, 2, 6), (4, 2, 3)], (6, 1, 2)], or use another algorithm"
        | "écrivez-en un, comme [[(1, 2, 6), (4, 2, 3)], (6, 1, 2)], ou utilisez un autre \
           algorithme";
    cannot_be_graded(flag)
        = "exercises and checks follow one plain minimax or alpha-beta, so they cannot grade {flag}"
        | "les exercices et les vérifications suivent un seul minimax ou alpha-bêta simple : ils \
           ne peuvent pas corriger {flag}",
        hint
        = "leave it out; its figures and slides can still be drawn"
        | "retirez cette option ; ses figures et ses diapositives restent disponibles";
    no_previous_iteration()
        = "--order previous needs an earlier iteration to learn from"
        | "--order previous a besoin d’une itération précédente",
        hint
        = "add --deepen"
        | "ajoutez --deepen";
    no_iterations()
        = "--iterations 0 leaves nothing to choose a move from"
        | "--iterations 0 ne permet de choisir aucun coup",
        hint
        = "give 1 or more"
        | "donnez 1 ou plus";
    bad_exploration(given)
        = "--exploration is {given}, not a finite number from 0"
        | "--exploration vaut {given}, et non un nombre fini positif ou nul",
        hint
        = "1.4, near √2, is usual"
        | "1.4, proche de √2, est la valeur habituelle";
}
