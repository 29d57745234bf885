//! The words in figures and tables, and the notices that come with them.

use super::{counted, phrases};

phrases! {
    root_name()
        = "root"
        | "racine";
    chance()
        = "CHANCE"
        | "HASARD";
    never_called(call)
        = "{call}: pruned, never called"
        | "{call} : élagué, jamais appelé";
    tooltip_with_bound(call, label)
        = "{call} (true value {label})"
        | "{call} (valeur exacte {label})";
    really(value)
        = "true: {value}"
        | "exacte : {value}";
    not_drawn(moves)
        = "+ {moves}"
        | "+ {moves}";
    figure_description(nodes)
        = "A game tree of {nodes}"
        | "Un arbre de jeu de {nodes}";
    legend_leaf()
        = "leaf"
        | "feuille";
    interval(low, high)
        = "[{low}, {high}]"
        | "[{low} ; {high}]";
    legend_utility()
        = "utility"
        | "utilité";
    legend_estimate()
        = "estimate"
        | "estimation";
    legend_fault_or_doubt()
        = "fault, or with “?” a doubt"
        | "erreur, ou doute si « ? »";
    legend_fault()
        = "fault"
        | "erreur";
    legend_arrow()
        = "value passed up"
        | "valeur remontée";
    legend_best()
        = "best line of play"
        | "meilleure ligne de jeu";
    legend_most_visited()
        = "most visited line"
        | "ligne la plus visitée";
    legend_tally()
        = "wins of who moved there / visits"
        | "gains de qui y a joué / visites";
    legend_stored()
        = "stored in the table"
        | "rangé dans la table";
    legend_recalled()
        = "read from the table"
        | "lu dans la table";
    written_place(place)
        = "was\u{a0}no.\u{a0}{place}"
        | "était\u{a0}n°\u{a0}{place}";
    finished_games()
        = "finished games"
        | "parties finies";
    their_utilities()
        = "utility"
        | "utilité";
    legend_cut()
        = "pruned"
        | "élagué";
    legend_bound()
        = "only a bound"
        | "simple borne";
    legend_visit()
        = "order of calls"
        | "ordre des appels";
    counts(calls, leaves, cuts)
        = "{calls} · {leaves} · {cuts}"
        | "{calls} · {leaves} · {cuts}";
    leaves_read_of(read, all)
        = "{read} of {all}"
        | "{read} sur {all}";
    result_value(value)
        = "Value: {value}"
        | "Valeur : {value}";
    result_move(name)
        = "Best move: {name}"
        | "Meilleur coup : {name}";
    no_move()
        = "none"
        | "aucun";
    column_step()
        = "step"
        | "étape";
    column_call()
        = "call"
        | "appel";
    column_node()
        = "node"
        | "nœud";
    column_event()
        = "what happened"
        | "ce qui se passe";
    folded_notice(most)
        = "the tree has more than {most} nodes, so part of it is folded; see --max-nodes, \
           --show-depth and --focus"
        | "l’arbre a plus de {most} nœuds : une partie est repliée ; voir --max-nodes, \
           --show-depth et --focus";
    unfitting_notice(page)
        = "the tree does not fit {page} at a readable size, so part of it is folded; see --focus, \
           --show-depth, --hide-alpha-beta and --direction"
        | "l’arbre ne tient pas en {page} à une taille lisible : une partie est repliée ; voir \
           --focus, --show-depth, --hide-alpha-beta et --direction";
    only_drawn_moves()
        = "Only the moves that were searched and drawn; where the drawing stops, the value \
           returned."
        | "Seuls les coups explorés et dessinés ; là où le dessin s’arrête, la valeur retournée.";
    latex_lacks(characters)
        = "pdflatex has no glyph for {characters}, so `?` is printed instead; -f pdf may have one"
        | "pdflatex n’a pas de glyphe pour {characters} : `?` est imprimé à la place ; essayez -f \
           pdf";
    font_lacks(characters)
        = "no font on this computer has a glyph for {characters}; install one that does"
        | "aucune police de cet ordinateur n’a de glyphe pour {characters} ; installez-en une";
}

counted! {
    calls
        = "call"
        | "appel",
        plural
        = "calls"
        | "appels";
    playouts
        = "playout"
        | "simulation",
        plural
        = "playouts"
        | "simulations";
    table_hits
        = "answer from the table"
        | "réponse de la table",
        plural
        = "answers from the table"
        | "réponses de la table";
    cuts
        = "cut"
        | "coupure",
        plural
        = "cuts"
        | "coupures";
    leaves_read
        = "leaf read"
        | "feuille lue",
        plural
        = "leaves read"
        | "feuilles lues";
    moves
        = "move"
        | "coup",
        plural
        = "moves"
        | "coups";
    nodes
        = "node"
        | "nœud",
        plural
        = "nodes"
        | "nœuds";
}
