//! Why a search cannot be made, and what to change.

use crate::error::faults;

faults! {
    Limit:
    too_many_calls(budget) = "the search is too large for its budget of {budget} calls" | "la recherche dépasse son budget de {budget} appels",
        "limit it with --depth, prune with -a alphabeta (in the given order), start from a later position, or raise --max-calls" | "limitez-la avec --depth, élaguez avec -a alphabeta (dans l’ordre donné), partez d’une position plus avancée, ou augmentez --max-calls";
    search_too_deep(levels) = "the search goes more than {levels} levels deep" | "la recherche descend à plus de {levels} niveaux",
        "limit it with --depth, or start from a smaller position" | "limitez-la avec --depth, ou partez d’une position plus petite";
    average_overflows(node) = "the weighted sum at `{node}` is too large or too precise for exact arithmetic" | "la somme pondérée en `{node}` est trop grande ou trop précise pour le calcul exact",
        "use smaller values, simpler probabilities or fewer levels of chance" | "utilisez des valeurs plus petites, des probabilités plus simples ou moins de niveaux de hasard";
}

faults! {
    Search:
    no_estimate(node, depth) = "--depth {depth} stops at `{node}`, which has no estimate" | "--depth {depth} s’arrête en `{node}`, qui n’a pas d’estimation",
        "give that node a value, as in `B = 4`, or search deeper" | "donnez une valeur à ce nœud, comme `B = 4`, ou cherchez plus profond";
    unknown_is_read(leaf) = "the search reads the leaf `{leaf}`, whose value is unknown" | "la recherche lit la feuille `{leaf}`, dont la valeur est inconnue",
        "give it a value: `?` suits only a leaf that is pruned" | "donnez-lui une valeur : `?` ne convient qu’à une feuille élaguée";
    unknown_needs_pruning(leaf) = "the leaf `{leaf}` is unknown, and plain minimax reads every leaf" | "la feuille `{leaf}` est inconnue, or minimax sans élagage lit toutes les feuilles",
        "give it a value, or prune with -a alphabeta, without --true-values or a sorted --order" | "donnez-lui une valeur, ou élaguez avec -a alphabeta, sans --true-values ni --order trié";
    no_moves(node) = "`{node}` is not terminal, but has no move" | "`{node}` n’est pas terminal, mais n’a aucun coup",
        "make such a state terminal, or give it a move that passes" | "rendez cet état terminal, ou donnez-lui un coup qui passe le tour";
    negamax_repeat(node) = "negamax needs players that alternate, but the same player moves again at `{node}`" | "negamax exige des joueurs qui alternent, or le même joueur rejoue en `{node}`",
        "use -a minimax or -a alphabeta" | "utilisez -a minimax ou -a alphabeta";
    negamax_chance(node) = "negamax needs players that alternate, but `{node}` is a chance node" | "negamax exige des joueurs qui alternent, or `{node}` est un nœud de hasard",
        "use -a minimax or -a alphabeta" | "utilisez -a minimax ou -a alphabeta";
    game_probabilities(node) = "the probabilities at `{node}` do not sum to 1, or one is negative" | "les probabilités en `{node}` n’ont pas pour somme 1, ou l’une est négative",
        "give each outcome an exact fraction" | "donnez à chaque issue une fraction exacte";
    infinities_cancel(node) = "`{node}` averages +∞ and −∞, which has no value" | "`{node}` fait la moyenne de +∞ et de −∞, qui n’est pas définie",
        "write large finite values instead" | "écrivez plutôt de grandes valeurs finies";
}
