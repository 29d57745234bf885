//! How a written graph was read, and what is wrong or unclear in it.

use crate::error::errors;
use crate::lang::phrases;

phrases! {
    may_be_a_graph()
        = "if this is a game’s graph, add --graph"
        | "s’il s’agit du graphe d’un jeu, ajoutez --graph";
    graph_read_from(name)
        = "the graph is read from `{name}`"
        | "le graphe est lu dans `{name}`";
    read_as_matrix()
        = "the rows of 0s and 1s are read as an adjacency matrix"
        | "les lignes de 0 et de 1 sont lues comme une matrice d’adjacence";
    taken_for_dead_ends(names)
        = "these have no list of successors, so they are dead ends: {names}"
        | "ces sommets n’ont pas de liste de successeurs, et sont donc sans issue : {names}";
    set_is_owned(name, player)
        = "{player} moves at the vertices of `{name}`"
        | "{player} contrôle les sommets de `{name}`";
    rest_is_owned(player)
        = "and {player} at the others"
        | "et {player} les autres";
    set_is_won(name, player)
        = "`{name}` holds the targets of {player}"
        | "`{name}` contient les cibles de {player}";
    set_is_drawn(name)
        = "`{name}` holds draws"
        | "`{name}` contient des fins nulles";
    player_numbered(number)
        = "player {number}"
        | "le joueur {number}";
    first_player()
        = "the first player"
        | "le premier joueur";
    owners_in(name, max)
        = "`{name}` says who moves at each vertex, and MAX is {max}"
        | "`{name}` dit qui contrôle chaque sommet, et MAX est {max}";
    player_comes_first(max)
        = "the first item of each vertex says who moves, and MAX is {max}"
        | "le premier élément de chaque sommet dit qui le contrôle, et MAX est {max}";
    player_comes_last(max)
        = "the last item of each vertex says who moves, and MAX is {max}"
        | "le dernier élément de chaque sommet dit qui le contrôle, et MAX est {max}";
    owners_are_written()
        = "each vertex belongs to the player written on it"
        | "chaque sommet est contrôlé par le joueur qui y est écrit";
    others_are_owned(player)
        = "{player} moves wherever no player is written"
        | "{player} contrôle les sommets où aucun joueur n’est écrit";
    shapes_give_owners(round, square)
        = "{round} moves at the round vertices and {square} at the square ones; --shapes or \
           --max-owns says otherwise"
        | "{round} contrôle les sommets ronds et {square} les carrés ; --shapes ou --max-owns en \
           décide autrement";
    triangles_give_owners()
        = "MAX moves at the triangles that point up, and MIN at those that point down"
        | "MAX contrôle les triangles pointe en haut, et MIN ceux pointe en bas";
    values_give_targets()
        = "a value above 0 is a target of MAX, one below 0 a target of MIN, and 0 a draw"
        | "une valeur positive est une cible de MAX, une valeur négative une cible de MIN, et 0 \
           une fin nulle";
}

// What is wrong.
errors! {
    Input:
    no_graph()
        = "there is no graph in the input"
        | "l’entrée ne contient aucun graphe",
        hint
        = "write lines such as `a -> b, c`, a dictionary of successors, a list of lists, DOT or \
           Mermaid"
        | "écrivez des lignes comme `a -> b, c`, un dictionnaire de successeurs, une liste de \
           listes, du DOT ou du Mermaid";
    several_graphs(listed)
        = "the text holds several graphs: {listed}"
        | "le texte contient plusieurs graphes : {listed}",
        hint
        = "choose one with --pick"
        | "choisissez-en un avec --pick";
    no_such_graph(pick, listed)
        = "the text holds no graph `{pick}`"
        | "le texte ne contient pas de graphe `{pick}`",
        hint
        = "it holds {listed}"
        | "il contient {listed}";
    unknown_graph_key(key, known)
        = "`{key}` is not a key of a graph"
        | "`{key}` n’est pas une clé d’un graphe",
        hint
        = "use {known}"
        | "utilisez {known}";
    listed_twice(key)
        = "`{key}` is given twice"
        | "`{key}` est donné deux fois",
        hint
        = "join the two entries"
        | "réunissez les deux entrées";
    not_a_vertex(text)
        = "`{text}` is not a vertex"
        | "`{text}` n’est pas un sommet",
        hint
        = "a vertex is a number, a string or a tuple"
        | "un sommet est un nombre, une chaîne ou un tuple";
    not_a_list(text)
        = "`{text}` is not a list of successors"
        | "`{text}` n’est pas une liste de successeurs",
        hint
        = "put the successors between square brackets; a dead end has []"
        | "mettez les successeurs entre crochets ; un sommet sans issue a []";
    no_such_row(text, last)
        = "`{text}` is not a vertex: a list of lists numbers them from 0 to {last}"
        | "`{text}` n’est pas un sommet : une liste de listes les numérote de 0 à {last}",
        hint
        = "give each vertex a row, with [] for a dead end; for a tree of values, drop --graph"
        | "donnez une ligne à chaque sommet, [] s’il est sans issue ; pour un arbre de valeurs, \
           retirez --graph";
    not_in_graph(text, name)
        = "`{text}`, in `{name}`, is not a vertex of the graph"
        | "`{text}`, dans `{name}`, n’est pas un sommet du graphe",
        hint
        = "correct it, or add it to the graph"
        | "corrigez-le, ou ajoutez-le au graphe";
    known_when_run(name)
        = "`{name}` is known only when the program runs"
        | "`{name}` n’est connu qu’à l’exécution du programme",
        hint
        = "write it out, or hand it to Python’s `search`; --max-owns, --max-wins and --min-wins \
           can stand for a set"
        | "écrivez-le en entier, ou passez-le à `search` en Python ; --max-owns, --max-wins et \
           --min-wins peuvent remplacer un ensemble";
    undirected_graph()
        = "the edges have no direction, so they are not moves"
        | "les arêtes ne sont pas orientées : ce ne sont pas des coups",
        hint
        = "write `digraph` and `->` in DOT, or `-->` in Mermaid"
        | "écrivez `digraph` et `->` en DOT, ou `-->` en Mermaid";
    one_arrow_a_line()
        = "a line gives the moves of one vertex, so it has one arrow"
        | "une ligne donne les coups d’un seul sommet, et n’a donc qu’une flèche",
        hint
        = "write `a -> b` and `b -> c` on two lines"
        | "écrivez `a -> b` et `b -> c` sur deux lignes";
    edge_points_back()
        = "this edge points backwards, or both ways"
        | "cet arc pointe en arrière, ou dans les deux sens",
        hint
        = "write each move as an arrow of its own"
        | "écrivez chaque coup par une flèche à part";
    chance_in_graph(vertex)
        = "`{vertex}` is a chance node, and attractors know only two players"
        | "`{vertex}` est un nœud de hasard, or les attracteurs n’ont que deux joueurs",
        hint
        = "give it to MAX or to MIN"
        | "donnez-le à MAX ou à MIN";
}

// What is unclear, and the flag that would settle it.
errors! {
    Input:
    no_owner(vertex)
        = "nothing says who moves at `{vertex}`"
        | "rien ne dit qui contrôle `{vertex}`",
        hint
        = "give it an owner, or list MAX’s vertices with --max-owns"
        | "donnez-le à un joueur, ou listez les sommets de MAX avec --max-owns";
    owned_by_both(vertex)
        = "`{vertex}` is given to both players"
        | "`{vertex}` est donné aux deux joueurs",
        hint
        = "keep it in one set, or list MAX’s vertices with --max-owns"
        | "gardez-le dans un seul ensemble, ou listez les sommets de MAX avec --max-owns";
    owner_number_unclear(name)
        = "`{name}` does not tell whether the players are 0 and 1, or 1 and 2"
        | "`{name}` ne dit pas si les joueurs sont 0 et 1, ou 1 et 2",
        hint
        = "list MAX’s vertices with --max-owns, which also takes the name of a set"
        | "listez les sommets de MAX avec --max-owns, qui accepte aussi le nom d’un ensemble";
    target_number_unclear(name)
        = "`{name}` does not tell whether the players are 0 and 1, or 1 and 2"
        | "`{name}` ne dit pas si les joueurs sont 0 et 1, ou 1 et 2",
        hint
        = "use --max-wins {name}, or --min-wins {name}"
        | "utilisez --max-wins {name}, ou --min-wins {name}";
    owner_table_unclear(name)
        = "`{name}` does not give a player to each vertex"
        | "`{name}` ne donne pas un joueur à chaque sommet",
        hint
        = "list MAX’s vertices with --max-owns"
        | "listez les sommets de MAX avec --max-owns";
    turn_unclear()
        = "an item of each vertex may be its player, but it is not clear which player is MAX"
        | "un élément de chaque sommet est peut-être son joueur, mais on ne sait pas qui est MAX",
        hint
        = "list MAX’s vertices with --max-owns, or use --impartial"
        | "listez les sommets de MAX avec --max-owns, ou utilisez --impartial";
    set_may_be_owners(names)
        = "`{names}` lists vertices, and may say who moves there"
        | "`{names}` liste des sommets, et dit peut-être qui les contrôle",
        hint
        = "give --max-owns the name of MAX’s set, or use --impartial"
        | "donnez à --max-owns le nom de l’ensemble de MAX, ou utilisez --impartial";
    whose_targets(names)
        = "a double outline marks a target, but does not say whose"
        | "un double contour marque une cible, sans dire de qui",
        hint
        = "use --max-wins {names}, or share them with --min-wins"
        | "utilisez --max-wins {names}, ou répartissez-les avec --min-wins";
}
