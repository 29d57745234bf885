//! What is said of a graph, in the terms of the courses that teach it.

use crate::lang::{counted, phrases};

counted! {
    vertex_count = "vertex" | "sommet", plural = "vertices" | "sommets";
    edge_count = "edge" | "arc", plural = "edges" | "arcs";
}

// How the input was read, and how much of it is drawn.
phrases! {
    no_targets()
        = "no target is given, so whoever cannot move has lost"
        | "aucune cible n’est donnée : celui qui ne peut plus jouer a perdu";
    no_owners()
        = "no owner is given, so the game is impartial; --max-owns makes it an arena"
        | "rien ne dit qui contrôle les sommets : le jeu est impartial ; --max-owns en fait une \
           arène";
    owners_set_aside()
        = "--impartial sets aside the owners that the text gives"
        | "avec --impartial, on ne tient pas compte de qui contrôle les sommets";
    targets_set_aside()
        = "--impartial sets aside the targets that the text gives: whoever cannot move has lost"
        | "--impartial écarte les cibles du texte : celui qui ne peut plus jouer a perdu";
    sets_unread(names)
        = "`{names}` lists vertices, and is not used; --max-owns, --max-wins and --min-wins take \
           the name of a set"
        | "`{names}` liste des sommets, et ne sert pas ; --max-owns, --max-wins et --min-wins \
           acceptent le nom d’un ensemble";
    part_is_shown(shown, total, centre)
        = "all {total} are solved, but only the {shown} nearest to {centre} are shown; --focus \
           and --max-nodes show others"
        | "les {total} sont résolus, mais seuls les {shown} les plus proches de {centre} sont \
           montrés ; --focus et --max-nodes en montrent d’autres";
    graph_description(vertices, edges)
        = "A game’s graph, with {vertices} and {edges}"
        | "Le graphe d’un jeu, à {vertices} et {edges}";
    and_more(names, count)
        = "{names} and {count} more"
        | "{names} et {count} de plus";
    no_vertex()
        = "none"
        | "aucun sommet";
}

// The steps in an arena.
phrases! {
    arena_opening()
        = "The arena."
        | "L’arène.";
    arena_plan()
        = "We build MAX’s attractor A layer by layer, and then MIN’s attractor B."
        | "On construit couche par couche l’attracteur A de MAX, puis l’attracteur B de MIN.";
    layer_of_targets(player)
        = "These are the targets of {player}, which have rank 0."
        | "Ce sont les cibles de {player}, de rang 0.";
    layer_of_dead_ends(opponent, player)
        = "There {opponent} cannot move, so {player} has won: the rank is 0."
        | "{opponent} ne peut plus y jouer, donc {player} a gagné : le rang est 0.";
    layer_is_empty(player)
        = "No game ends in a win for {player}, so that attractor is empty."
        | "Aucune partie ne finit par une victoire de {player} : son attracteur est vide.";
    one_good_move(player, layer, moves)
        = "For {player}, one move into {layer} is enough: {moves}."
        | "À {player}, il suffit d’un coup vers {layer} : {moves}.";
    no_other_move(vertices, opponent, layer)
        = "From {vertices}, every move of {opponent} leads into {layer}."
        | "Depuis {vertices}, tous les coups de {opponent} mènent dans {layer}.";
    attractor_is_complete(player)
        = "No other vertex can join: this is the attractor of {player}."
        | "Plus aucun sommet ne s’ajoute : c’est l’attracteur de {player}.";
    winning_region(player, vertices)
        = "Winning region of {player}: {vertices}."
        | "Positions gagnantes de {player} : {vertices}.";
    drawn_region(vertices)
        = "Draws: {vertices}."
        | "Positions nulles : {vertices}.";
    player_wins_from(start, player, rank)
        = "From {start}, {player} has a winning strategy, of rank {rank}."
        | "Depuis {start}, {player} a une stratégie gagnante, de rang {rank}.";
    draw_from(start)
        = "From {start}, neither player can force a win."
        | "Depuis {start}, aucun joueur ne peut forcer la victoire.";
    graph_is_solved()
        = "The winner’s strategy is to lower the rank at each move."
        | "La stratégie gagnante est de faire baisser le rang à chaque coup.";
}

// The steps in an impartial game.
phrases! {
    impartial_opening()
        = "Both players have the same moves."
        | "Les deux joueurs ont les mêmes coups.";
    impartial_plan()
        = "We find, rank by rank, where the player to move loses (L) or wins (W)."
        | "On cherche, rang par rang, les positions perdantes (P) et gagnantes (G) pour celui qui \
           doit jouer.";
    winning_letter()
        = "W"
        | "G";
    losing_letter()
        = "L"
        | "P";
    winning_at_rank(rank, positions)
        = "Winning, of rank {rank}: {positions}."
        | "Positions gagnantes de rang {rank} : {positions}.";
    losing_at_rank(rank, positions)
        = "Losing, of rank {rank}: {positions}."
        | "Positions perdantes de rang {rank} : {positions}.";
    mover_has_lost()
        = "The game is over, and the player to move has lost."
        | "La partie est finie, et celui qui doit jouer a perdu.";
    mover_has_won()
        = "The game is over, and the player to move has won."
        | "La partie est finie, et celui qui doit jouer a gagné.";
    one_move_to_losing(moves)
        = "One move to a losing position is enough: {moves}."
        | "Il suffit d’un coup vers une position perdante : {moves}.";
    all_moves_to_winning()
        = "Every move gives the opponent a winning position."
        | "Tous les coups offrent à l’adversaire une position gagnante.";
    winning_positions(positions)
        = "Winning positions: {positions}."
        | "Positions gagnantes : {positions}.";
    losing_positions(positions)
        = "Losing positions: {positions}."
        | "Positions perdantes : {positions}.";
    kernel_positions(positions)
        = "Losing positions, which are the kernel: {positions}."
        | "Positions perdantes, qui forment le noyau : {positions}.";
    mover_wins_from(start, next)
        = "From {start}, the first player wins by moving to {next}."
        | "Depuis {start}, le premier joueur gagne en jouant vers {next}.";
    mover_wins_at_once(start)
        = "At {start}, the first player has already won."
        | "En {start}, le premier joueur a déjà gagné.";
    other_wins_from(start)
        = "From {start}, the second player has a winning strategy."
        | "Depuis {start}, le second joueur a une stratégie gagnante.";
}

// Why one vertex is won or drawn.
phrases! {
    why_target(player)
        = "It is a target of {player}."
        | "C’est une cible de {player}.";
    why_stuck(owner)
        = "It is {owner}’s turn, and there is no move."
        | "Il est contrôlé par {owner}, qui ne peut plus jouer.";
    why_chosen(owner, next, layer)
        = "{owner} moves there, and one good move is enough: to {next}, in {layer}."
        | "Il est contrôlé par {owner}, à qui un bon coup suffit : vers {next}, dans {layer}.";
    why_forced(owner, layer)
        = "{owner} moves there, and every move leads into {layer}."
        | "Il est contrôlé par {owner}, dont tous les coups mènent dans {layer}.";
    why_drawn_end()
        = "The game ends there, and nobody has won."
        | "La partie s’y arrête sans vainqueur.";
    why_drawn(next)
        = "No move wins, and the move to {next} does not lose."
        | "Aucun coup ne gagne, et le coup vers {next} ne perd pas.";
}

// The key under a figure, and the columns of a table.
phrases! {
    key_owner(player)
        = "{player} moves"
        | "sommet contrôlé par {player}";
    key_target()
        = "target"
        | "cible";
    key_attractor(player)
        = "{player} wins, at rank k"
        | "{player} gagne, au rang k";
    key_winning()
        = "winning, at rank k"
        | "gagnante, de rang k";
    key_losing()
        = "losing, at rank k"
        | "perdante, de rang k";
    key_grundy()
        = "Grundy number"
        | "nombre de Grundy";
    key_winning_move()
        = "winning move"
        | "coup gagnant";
    key_hidden_moves()
        = "moves not drawn"
        | "coups non dessinés";
    drawn_badge()
        = "draw"
        | "nul";
    column_vertex()
        = "vertex"
        | "sommet";
    column_owner()
        = "owner"
        | "contrôlé par";
    column_winner()
        = "winner"
        | "gagnant";
    column_outcome()
        = "position"
        | "position";
    column_rank()
        = "rank"
        | "rang";
    column_strategy()
        = "move"
        | "coup";
    column_reason()
        = "why"
        | "pourquoi";
    outcome_winning()
        = "winning"
        | "gagnante";
    outcome_losing()
        = "losing"
        | "perdante";
}

// The rules, and the page.
phrases! {
    rule_of_shapes(round, square)
        = "{round} moves at the round vertices, and {square} at the square ones."
        | "Les sommets ronds sont contrôlés par {round}, et les carrés par {square}.";
    rule_of_dead_ends()
        = "Whoever cannot move has lost."
        | "Celui qui ne peut plus jouer a perdu.";
    rule_of_misere()
        = "Whoever cannot move has won."
        | "Celui qui ne peut plus jouer a gagné.";
    rule_of_targets()
        = "The game stops at a target, which has a double outline: MAX wins at those marked A0, \
           and MIN at those marked B0. Any other dead end is a draw."
        | "La partie s’arrête sur une cible, à double contour : MAX gagne sur celles marquées A0, \
           et MIN sur celles marquées B0. Sur tout autre sommet sans issue, elle est nulle.";
    rule_of_endless_games()
        = "A game that never ends is a draw."
        | "Une partie infinie est nulle.";
    rule_of_ranks()
        = "A vertex’s rank is the number of moves, by both players, within which the winner can \
           force the end."
        | "Le rang d’un sommet est le nombre de coups, des deux joueurs, en lequel le gagnant peut \
           forcer la fin.";
    click_to_go_on(total)
        = "The graph has {total}: click one whose moves are not drawn to go on from it."
        | "Le graphe a {total} : cliquez sur un sommet dont les coups manquent pour continuer.";
    this_layer()
        = "This layer"
        | "Cette couche";
    graph_result()
        = "The result"
        | "Le résultat";
}
