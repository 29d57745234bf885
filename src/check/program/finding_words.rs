//! What is said of each fault and doubt.

use crate::lang::phrases;

phrases! {
    finding_fault(text)
        = "Fault: {text}"
        | "Erreur : {text}";
    finding_doubt(text)
        = "Doubt: {text}"
        | "Doute : {text}";
    finding_numbered_node(name)
        = "node {name}"
        | "{name}";

    finding_not_undone(node, caller)
        = "the board of {node} is not that of {caller} plus one move. Is each move undone, or \
           played on a full copy?"
        | "le plateau {node} n’est pas celui {caller} plus un coup. Chaque coup est-il annulé, ou \
           joué sur une copie complète ?";
    finding_nothing_played(node, caller)
        = "{node} has the same board as {caller}. Is the move played, in a free cell, on the board \
           that is handed on?"
        | "{node} a le même plateau que {caller}. Le coup est-il joué, dans une case libre, sur le \
           plateau transmis ?";
    finding_wrong_turn(node)
        = "{node} comes from two moves in a row by the same side. Is the turn handed over, and \
           does each side play its own piece?"
        | "{node} vient de deux coups de suite du même camp. La main est-elle rendue, et chaque \
           camp joue-t-il son propre pion ?";
    finding_illegal(caller, node)
        = "no legal move of {caller} leads to {node}. Is the move allowed there, and played where \
           it should be?"
        | "aucun coup légal {caller} ne donne {node}. Le coup y est-il permis, et joué au bon \
           endroit ?";
    finding_side_just_moved()
        = "the search starts by playing for the side that has more pieces, and so has just moved. \
           Does it start with the right player?"
        | "la recherche commence par jouer pour le camp qui a le plus de pions, et qui vient donc \
           de jouer. Commence-t-elle avec le bon joueur ?";
    finding_plays_on(place)
        = "the game is over {place}, but the search goes on. Is the end tested first, for every \
           line and for both sides?"
        | "la partie est finie {place}, mais la recherche continue. La fin est-elle testée \
           d’abord, pour chaque alignement et pour les deux camps ?";
    finding_stops_early(node, value)
        = "{node} returns {value} without searching, but the game is not over there. Are the test \
           for the end and the list of moves right?"
        | "{node} retourne {value} sans rien explorer, or la partie n’y est pas finie. Le test de \
           fin et la liste des coups sont-ils justes ?";
    finding_missing_move(node, played)
        = "{node} leaves out {played}, although no cut was due. Does the loop go through every \
           legal move?"
        | "{node} omet {played}, alors qu’aucune coupure n’était due. La boucle parcourt-elle tous \
           les coups légaux ?";
    finding_early_cut(node)
        = "{node} leaves its loop although no cut was due. Is the test before this `break` or \
           `return` right, and is it indented as it should be?"
        | "{node} quitte sa boucle alors qu’aucune coupure n’était due. Le test avant ce `break` \
           ou ce `return` est-il juste, et l’indentation aussi ?";
    finding_misscored(place, value, other)
        = "the game is won {place}, and scores {value}, while an ending that is worse for its \
           winner scores {other}. Is each win seen, and scored for the right side?"
        | "la partie est gagnée {place}, et vaut {value}, alors qu’une fin moins bonne pour son \
           gagnant vaut {other}. Chaque victoire est-elle vue, et comptée pour le bon camp ?";
    finding_below_estimate(place, value, other)
        = "the game is won {place}, but its score, {value}, is worse for the winner than an \
           estimate of {other}. Is each win seen, and does it outrank every estimate?"
        | "la partie est gagnée {place}, mais son score, {value}, vaut moins pour le gagnant \
           qu’une estimation de {other}. Chaque victoire est-elle vue, et dépasse-t-elle toute \
           estimation ?";
    finding_draw_like_win(place, value, win)
        = "the game is drawn {place}, but its score is {value}, and a win’s is {win}. Is a full \
           board scored as a draw?"
        | "la partie est nulle {place}, mais son score est {value}, et celui d’une victoire {win}. \
           Un plateau plein compte-t-il comme une nulle ?";

    finding_wrong_value(node, value, best, expected)
        = "{node} returns {value}, but {best} is {expected}."
        | "{node} retourne {value}, or {best} vaut {expected}.";
    finding_not_clamped(node, value, expected)
        = "{node} returns {value}, but fail-hard clamps its best value to {expected}."
        | "{node} retourne {value}, or fail-hard ramène sa meilleure valeur à {expected}.";
    finding_unexplained(node, value, best, expected)
        = "{node} returns {value}, but no child returned {value}: {best} is {expected}."
        | "{node} retourne {value}, or aucun enfant n’a retourné {value} : {best} vaut {expected}.";
    finding_may_be_meant()
        = "It is right if that value is meant to come without a call, as a game’s end scored in \
           the loop or standing pat does."
        | "C’est juste si cette valeur doit venir sans appel, comme une fin de partie comptée dans \
           la boucle ou le droit de ne pas jouer.";
    finding_no_value(node)
        = "{node} returns no number. Does every path of the function return one?"
        | "{node} ne retourne aucun nombre. Chaque chemin de la fonction en retourne-t-il un ?";
    finding_reused_bound(node, value, bound)
        = "{node} returns {value} at once, but the earlier search of that position was cut, and \
           proved only {bound}. Does a table keep bounds as exact values?"
        | "{node} retourne {value} aussitôt, or la première exploration de cette position a été \
           élaguée, et n’a prouvé que {bound}. Une table garde-t-elle des bornes comme valeurs \
           exactes ?";

    finding_wrong_window(node, given, parent, expected)
        = "{node} is given {given}, but {parent} should hand on {expected}. Are α and β updated \
           rightly after each move, and passed in that order?"
        | "{node} reçoit {given}, or {parent} devrait transmettre {expected}. α et β sont-ils bien \
           mis à jour après chaque coup, et passés dans cet ordre ?";
    finding_narrow_window(node, given, expected)
        = "{node} is given {given}, but the values so far give {expected}. That is right only if \
           a table, or an option that makes no call, narrows the window."
        | "{node} reçoit {given}, or les valeurs reçues donnent {expected}. Ce n’est juste que si \
           une table, ou une option sans appel, resserre la fenêtre.";
    finding_empty_window(node, given)
        = "{node} starts with {given}, which leaves no value between them. Start with −∞ and +∞."
        | "{node} commence avec {given}, sans aucune valeur entre les deux. Commencez avec −∞ et \
           +∞.";
    finding_narrow_start(window)
        = "the search starts with {window}, and its value is not between them, so it is only a \
           bound. Start with −∞ and +∞."
        | "la recherche commence avec {window}, et sa valeur n’est pas entre les deux : ce n’est \
           donc qu’une borne. Commencez avec −∞ et +∞.";
    finding_no_window(parent, node)
        = "{parent} has α and β, but leaves the search of {node} to a function without them, so \
           nothing is cut there. Does it call the right function?"
        | "{parent} a α et β, mais confie l’exploration {node} à une fonction qui n’en a pas : \
           rien n’y est élagué. Appelle-t-il la bonne fonction ?";
    finding_missed_cut(node, parent, test)
        = "the search of {node} comes after a cut was due {parent}, where {test}."
        | "l’exploration {node} a lieu alors qu’une coupure était due {parent}, où {test}.";
    finding_cut_question()
        = "That may cost only time. Does the test see the right α and β, and leave every loop?"
        | "Cela ne coûte peut-être que du temps. Le test voit-il les bons α et β, et sort-il de \
           toutes les boucles ?";

    finding_move_worth(played, value)
        = "{played}, worth {value}"
        | "{played}, qui vaut {value}";
    finding_wrong_move(kept, best, player)
        = "the program keeps {kept}, but {player} does better with {best}. Is the move kept when, \
           and only when, its value is the best so far?"
        | "le programme retient {kept}, or {player} fait mieux avec {best}. Le coup est-il retenu \
           quand sa valeur est la meilleure jusque-là, et seulement alors ?";
    finding_move_on_bound(kept, best)
        = "the program keeps {kept}, whose search was cut: it may be worse than {best}, although \
           both give the same number. Is a move kept only if it is strictly better, and is the \
           kept one returned?"
        | "le programme retient {kept}, dont l’exploration a été élaguée : il peut valoir moins \
           que {best}, bien que tous deux donnent le même nombre. Un coup n’est-il retenu que s’il \
           est strictement meilleur, et est-ce bien lui qui est retourné ?";
    finding_stray_move(text)
        = "the program gives {text} as its move, which is none of those that it searched. Does \
           the best value start below every score, and is the move kept with it?"
        | "le programme donne {text} comme coup, qui n’est aucun de ceux qu’il a explorés. La \
           meilleure valeur part-elle d’en dessous de tout score, et le coup est-il retenu avec \
           elle ?";
    finding_own_move(played, label)
        = "{played}, which it calls {label}"
        | "{played}, qu’il appelle {label}";
    finding_worse_move(kept, better)
        = "the program chooses {kept}, but by the rules {better} leads to a better end."
        | "le programme choisit {kept}, or d’après les règles {better} mène à une meilleure fin.";

    finding_crash(text)
        = "an exception ends the program: {text}"
        | "une exception arrête le programme : {text}";
    finding_unfinished(node)
        = "the search never ends: the log stops in {node}."
        | "la recherche ne se termine pas : le journal s’arrête en {node}.";

    slip_starts_at(value)
        = "Does the best value start at {value}? It should start at −∞ for MAX, and +∞ for MIN."
        | "La meilleure valeur part-elle de {value} ? Elle devrait partir de −∞ pour MAX, et de +∞ \
           pour MIN.";
    slip_takes_worst()
        = "Each such call returns its worst value: are max and min, or > and <, exchanged?"
        | "Chacun de ces appels retourne sa pire valeur : max et min, ou > et <, sont-ils \
           échangés ?";
    slip_takes_last()
        = "Each such call returns its last child’s value: is the best one kept, and returned?"
        | "Chacun de ces appels retourne la valeur de son dernier enfant : la meilleure est-elle \
           gardée, et retournée ?";
    slip_takes_first()
        = "Each such call returns its first child’s value: is the best one ever updated?"
        | "Chacun de ces appels retourne la valeur de son premier enfant : la meilleure est-elle \
           mise à jour ?";
    slip_forgets_sign()
        = "Each such call returns a child’s value as it came: is a minus sign missing?"
        | "Chacun de ces appels retourne telle quelle la valeur d’un enfant : manque-t-il un signe \
           moins ?";
    slip_adds()
        = "Each such call returns the sum of its children’s values."
        | "Chacun de ces appels retourne la somme des valeurs de ses enfants.";
    slip_returns_move()
        = "Each such call returns one of its moves, where its caller expects a score."
        | "Chacun de ces appels retourne un de ses coups, là où l’appelant attend un score.";

    note_in_doubt(note)
        = "{note}?"
        | "{note} ?";
    note_expected(value)
        = "should be {value}"
        | "attendu : {value}";
    note_not_undone()
        = "not undone"
        | "coup non annulé";
    note_wrong_side()
        = "wrong side"
        | "mauvais camp";
    note_illegal()
        = "not legal"
        | "coup illégal";
    note_game_over()
        = "game over"
        | "partie finie";
    note_game_not_over()
        = "not over"
        | "partie non finie";
    note_moves_left()
        = "moves left out"
        | "coups omis";
    note_wrong_score()
        = "wrong score"
        | "score faux";
    note_no_value()
        = "no value"
        | "sans valeur";
    note_only_a_bound()
        = "only a bound"
        | "simple borne";
    note_empty_window()
        = "empty window"
        | "fenêtre vide";
    note_no_window()
        = "no window"
        | "sans fenêtre";
    note_missed_cut()
        = "should be cut"
        | "à élaguer";
    note_wrong_move()
        = "wrong move"
        | "mauvais coup";
    note_crash()
        = "exception"
        | "exception";
}
