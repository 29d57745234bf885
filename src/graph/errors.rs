//! Why a graph cannot be solved or drawn, and what to change.

use crate::error::errors;

errors! {
    Options:
    not_for_graphs(flag)
        = "{flag} does not apply to --graph"
        | "{flag} ne s’applique pas à --graph",
        hint
        = "drop it"
        | "retirez cette option";
    graph_is_not_searched()
        = "this needs a search, and --graph makes none"
        | "ceci exige une recherche, or --graph n’en fait pas",
        hint
        = "drop --graph"
        | "retirez --graph";
    graph_flag_with_sheet()
        = "--graph does not apply to a sheet file"
        | "--graph ne s’applique pas à un fichier de feuille",
        hint
        = "write `graph = true` in the exercises that are graphs"
        | "écrivez `graph = true` dans les exercices qui sont des graphes";
    not_impartial(game)
        = "{game} is not impartial: each player has moves of their own"
        | "{game} n’est pas impartial : chaque joueur a ses propres coups",
        hint
        = "drop --impartial"
        | "retirez --impartial";
    impartial_has_no_sides(flag)
        = "{flag} means nothing with --impartial, where no vertex belongs to a player"
        | "{flag} n’a pas de sens avec --impartial, où aucun sommet n’est à un joueur",
        hint
        = "drop one of them"
        | "retirez l’une des deux options";
    game_has_its_rules(flag)
        = "{flag} applies only to a written graph"
        | "{flag} ne s’applique qu’à un graphe écrit",
        hint
        = "a built-in game says who moves and who wins"
        | "un jeu intégré dit déjà qui joue et qui gagne";
    no_such_vertex(flag, wanted, vertices)
        = "{flag}: there is no vertex `{wanted}`"
        | "{flag} : le sommet `{wanted}` n’existe pas",
        hint
        = "the vertices are {vertices}"
        | "les sommets sont {vertices}";
}

errors! {
    Input:
    targets_need_owners()
        = "there are targets, but nothing says who moves at each vertex"
        | "il y a des cibles, mais rien ne dit qui contrôle chaque sommet",
        hint
        = "list MAX’s vertices with --max-owns, or use --impartial, where whoever cannot move loses"
        | "listez les sommets de MAX avec --max-owns, ou utilisez --impartial, où celui qui ne \
           peut plus jouer perd";
    target_of_both(vertex)
        = "`{vertex}` is a target of both players"
        | "`{vertex}` est une cible des deux joueurs",
        hint
        = "keep it in one list"
        | "gardez-le dans une seule liste";
    draw_has_moves(vertex)
        = "`{vertex}` is given as a final draw, but has moves"
        | "`{vertex}` est donné comme une fin nulle, mais a des coups",
        hint
        = "remove its moves, or its value"
        | "retirez ses coups, ou sa valeur";
}

errors! {
    Limit:
    too_many_vertices(most)
        = "the graph has more than {most} vertices"
        | "le graphe a plus de {most} sommets",
        hint
        = "give a smaller graph"
        | "donnez un graphe plus petit";
    too_many_edges(most)
        = "the graph has more than {most} edges"
        | "le graphe a plus de {most} arcs",
        hint
        = "give a smaller graph, or a later --position"
        | "donnez un graphe plus petit, ou une --position plus avancée";
    too_many_positions(most)
        = "the game has more than {most} positions"
        | "le jeu a plus de {most} positions",
        hint
        = "give a smaller or later --position"
        | "donnez une --position plus petite ou plus avancée";
    graph_too_large_to_work(count)
        = "an exercise needs the whole graph in view, and this one has {count} vertices"
        | "un exercice exige de voir tout le graphe, or celui-ci a {count} sommets",
        hint
        = "give a smaller graph or a later --position, and drop --focus and --show-depth"
        | "donnez un graphe plus petit ou une --position plus avancée, sans --focus ni \
           --show-depth";
    too_many_layers(count, most)
        = "that would be {count} frames, and the most is {most}"
        | "cela ferait {count} images, pour un maximum de {most}",
        hint
        = "draw less with --max-nodes or --show-depth"
        | "dessinez moins avec --max-nodes ou --show-depth";
    graph_too_large_to_lay_out()
        = "the graph is too large to lay out"
        | "le graphe est trop grand pour être mis en page",
        hint
        = "draw less with --max-nodes or --show-depth, or use -f dot or -f json"
        | "dessinez moins avec --max-nodes ou --show-depth, ou utilisez -f dot ou -f json";
}
