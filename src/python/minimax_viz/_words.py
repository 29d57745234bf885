"""What the package itself says, in English and in French. The command words everything else."""

from __future__ import annotations


class Error(Exception):
    """What went wrong and what to change, in the command's words or in the package's."""

    __module__ = "minimax_viz"


class Phrase:
    """An attribute of `Words` that reads as a text in their language."""

    def __init__(self, english: str, french: str) -> None:
        self.english = english
        self.french = french

    def __get__(self, words: Words, _: type) -> str:
        return self.french if words.is_french else self.english


def words_for(lang: object) -> Words:
    return Words(is_french=str(lang).lower() == "fr")


class Words:
    def __init__(self, is_french: bool = False) -> None:
        self.is_french = is_french

    no_binary = Phrase(
        "the minimax-viz command is missing; install the package again with pip",
        "la commande minimax-viz est introuvable ; réinstallez le paquet avec pip",
    )
    not_a_tree = Phrase(
        "a tree is made of lists, dictionaries, numbers and texts, not of {kind}; for your own "
        "objects, use explore",
        "un arbre est fait de listes, de dictionnaires, de nombres et de textes, pas de {kind} ; "
        "pour vos objets, utilisez explore",
    )
    tree_too_deep = Phrase(
        "the tree holds itself, or is over {levels} levels deep",
        "l’arbre se contient lui-même, ou dépasse {levels} niveaux",
    )
    game_too_large = Phrase(
        "the game has over {states} states or {levels} levels; give a smaller depth=, with "
        "estimate=, or graph=True if positions come back",
        "le jeu dépasse {states} états ou {levels} niveaux ; donnez un depth= plus petit, avec "
        "estimate=, ou graph=True si des positions reviennent",
    )
    graph_too_large = Phrase(
        "the game has over {positions} positions; give a smaller start",
        "le jeu dépasse {positions} positions ; donnez un départ plus petit",
    )
    no_utility = Phrase(
        "a search needs utility=, a function of the state; only graph=True does without",
        "une recherche exige utility=, une fonction de l’état ; seul graph=True s’en passe",
    )
    not_a_side = Phrase(
        'player gave {player!r} for {state!r}; with graph=True it must give "max" or "min"',
        'player a donné {player!r} pour {state!r} ; avec graph=True, il faut "max" ou "min"',
    )
    no_estimate = Phrase(
        "the game is not over at that depth; give estimate=, a function of the state",
        "la partie n’est pas finie à cette profondeur ; donnez estimate=, une fonction de l’état",
    )
    no_memo = Phrase(
        "explore writes the game out as a tree, in which no position is shared, so memo= would "
        "find none",
        "explore déplie le jeu en un arbre où aucune position n’est partagée : memo= n’en "
        "trouverait aucune",
    )
    not_a_score = Phrase(
        "{function} returns {value!r}, which is not a number, for {state!r}",
        "{function} retourne {value!r}, qui n’est pas un nombre, pour {state!r}",
    )

    nothing_to_record = Phrase(
        "name the functions to record, as in record('minimax')",
        "nommez les fonctions à enregistrer, comme dans record('minimax')",
    )
    no_calls_allowed = Phrase(
        "max_calls must be at least 1",
        "max_calls doit valoir au moins 1",
    )
    not_a_function = Phrase(
        "{target!r} is not a plain Python function or the name of one",
        "{target!r} n’est ni une fonction Python ordinaire ni un nom de fonction",
    )
    never_called = Phrase(
        "no call of {names} was seen; check the name, and that this thread calls it while it is "
        "recorded",
        "aucun appel de {names} n’a été vu ; vérifiez le nom, et que ce fil d’exécution l’appelle "
        "pendant l’enregistrement",
    )
    still_recording = Phrase(
        "a run can be used only after its `with` block",
        "un enregistrement ne s’utilise qu’après son bloc `with`",
    )
    already_used = Phrase(
        "a run records once; call record again",
        "un enregistrement ne sert qu’une fois ; rappelez record",
    )
    no_such_field = Phrase(
        "{keyword}={name!r} is none of the arguments: {fields}",
        "{keyword}={name!r} n’est aucun des arguments : {fields}",
    )
    no_such_score = Phrase(
        "score={score!r} is in no result; it can be {places}",
        "score={score!r} n’est dans aucun résultat ; valeurs possibles : {places}",
    )
    no_such_maximizer = Phrase(
        "maximizer={maximizer!r} is never the value of {field}, which is {values}",
        "maximizer={maximizer!r} n’est jamais la valeur de {field}, qui vaut {values}",
    )
    maximizer_needs_player = Phrase(
        "no argument seems to say who moves; name it with player=, or give root='min'",
        "aucun argument ne semble dire qui joue ; nommez-le avec player=, ou donnez root='min'",
    )
    half_a_window = Phrase(
        "give both alpha= and beta=",
        "donnez à la fois alpha= et beta=",
    )
    not_a_bound = Phrase(
        "{name} is not always a number, so it cannot be α or β",
        "{name} n’est pas toujours un nombre : ce ne peut être ni α ni β",
    )
    chance = Phrase(
        "{name} looks like a chance node, which cannot be audited; write the tree out for search "
        "instead",
        "{name} semble être un nœud de hasard, que l’audit ne sait pas vérifier ; écrivez plutôt "
        "l’arbre pour search",
    )
    no_program = Phrase(
        "there is no file {path}",
        "le fichier {path} n’existe pas",
    )
    output_is_program = Phrase(
        "{path} is the program, and would be lost",
        "{path} est le programme, qui serait perdu",
    )
    flags_need_output = Phrase(
        "{flags} is of use only with -o; the program’s own arguments go after --",
        "{flags} ne sert qu’avec -o ; les arguments du programme se placent après --",
    )
    no_such_search = Phrase(
        "there is no search {number}: the program made {count}",
        "il n’y a pas de recherche n° {number} : le programme en a fait {count}",
    )

    also_recorded = Phrase(
        "the recursion goes through {names}, which is recorded too",
        "la récursion passe par {names}, qui est enregistré aussi",
    )
    no_recursion = Phrase(
        "{names} made no recorded call; if the recursion is in other functions, name those",
        "{names} n’a fait aucun appel enregistré ; si la récursion est dans d’autres fonctions, "
        "nommez-les",
    )
    score_is_result = Phrase(
        "the score is the result itself",
        "le score est le résultat lui-même",
    )
    score_is_item = Phrase(
        "the score is item {place!r} of a result (score=)",
        "le score est l’élément {place!r} d’un résultat (score=)",
    )
    score_in_doubt = Phrase(
        "item {place!r} fits almost as well as the score; give score= to be sure",
        "l’élément {place!r} conviendrait presque aussi bien comme score ; précisez score=",
    )
    unread_results = Phrase(
        "no score can be read in {count} of the results of {name}, which are not checked (score=)",
        "aucun score n’est lisible dans {count} des résultats de {name}, qui ne sont pas vérifiés "
        "(score=)",
    )
    window_is = Phrase(
        "α is {alpha} and β is {beta} (alpha=, beta=)",
        "α est {alpha} et β est {beta} (alpha=, beta=)",
    )
    no_window = Phrase(
        "no argument looks like α and β (alpha=, beta=)",
        "aucun argument ne ressemble à α et β (alpha=, beta=)",
    )
    negamax = Phrase(
        "it is negamax: a score is that of the player to move (negamax=)",
        "c’est un negamax : un score est celui du joueur qui a le trait (negamax=)",
    )
    not_negamax = Phrase(
        "it is not negamax: a score is always MAX’s (negamax=)",
        "ce n’est pas un negamax : un score est toujours celui de MAX (negamax=)",
    )
    players_by_name = Phrase(
        "the functions’ names say who moves: {names} (player=)",
        "le nom des fonctions dit qui joue : {names} (player=)",
    )
    player_is = Phrase(
        "MAX moves when {field} is {value!r} (player=, maximizer=)",
        "MAX joue quand {field} vaut {value!r} (player=, maximizer=)",
    )
    player_fits = Phrase(
        "going by the run alone, MAX moves when {field} is {value!r} (player=, maximizer=)",
        "d’après l’exécution seule, MAX joue quand {field} vaut {value!r} (player=, maximizer=)",
    )
    players_look_swapped = Phrase(
        "each player does what the other should; if that is meant, give maximizer={value!r}",
        "chaque joueur fait ce que l’autre devrait faire ; si c’est voulu, donnez "
        "maximizer={value!r}",
    )
    players_alternate = Phrase(
        "the players take turns, with {root} at the root (root=, player=)",
        "les joueurs alternent, avec {root} à la racine (root=, player=)",
    )
    turn_never_passes = Phrase(
        "one player never hands the turn over, which is surely a bug; the search is held to "
        "taking turns",
        "un joueur ne rend jamais la main, ce qui est sûrement une erreur ; l’audit suppose que "
        "les joueurs alternent",
    )
    player_in_doubt = Phrase(
        "both players choose alike, so the values do not tell who MAX is; if it is {value!r}, "
        "give maximizer={value!r}",
        "les deux joueurs choisissent de même : les valeurs ne disent pas qui est MAX ; si c’est "
        "{value!r}, donnez maximizer={value!r}",
    )
    player_never_changes = Phrase(
        "{field} never changes; if it says who moves, the turn is never handed over, which is a "
        "bug",
        "{field} ne change jamais ; s’il dit qui joue, la main n’est jamais rendue, ce qui est "
        "une erreur",
    )
    piece_played_twice = Phrase(
        "{piece} is played twice in a row, by the call of line {line}; is the turn handed over "
        "there?",
        "{piece} est joué deux fois de suite, par l’appel de la ligne {line} ; la main y est-elle "
        "rendue ?",
    )
    board_is = Phrase(
        "the board is {field}{renamed} (state=)",
        "le plateau est {field}{renamed} (state=)",
    )
    name_is = Phrase(
        "a node is named by {field} (state=)",
        "un nœud est nommé par {field} (state=)",
    )
    no_state = Phrase(
        "no argument is a board or a short name (state=)",
        "aucun argument n’est un plateau ni un nom court (state=)",
    )
    board_not_put_back = Phrase(
        "a first move fills one cell, but later ones change several; is each move undone?",
        "un premier coup remplit une case, mais les suivants en changent plusieurs ; chaque coup "
        "est-il annulé ?",
    )
    root_added = Phrase(
        "the calls of line {line} are the moves of a root, which is added, with {root} to move; "
        "the move kept there is not checked (root_loop=)",
        "les appels de la ligne {line} sont les coups d’une racine, qui est ajoutée et où {root} "
        "joue ; le coup qui y est retenu n’est pas vérifié (root_loop=)",
    )
    several_searches = Phrase(
        "the program made {count} separate searches: see run.searches, or --search (root_loop=)",
        "le programme a fait {count} recherches distinctes : voir run.searches, ou --search "
        "(root_loop=)",
    )
    keeps_ties = Phrase(
        "the program goes on when v equals α or β, which is right but cuts less (ties='cut' "
        "counts that as a fault)",
        "le programme continue quand v égale α ou β, ce qui est juste mais élague moins "
        "(ties='cut' y voit une erreur)",
    )
    cached = Phrase(
        "what the cache of {name} answers cannot be seen: it is drawn as ?, and left out at the "
        "root; remove the cache to check everything",
        "ce que répond le cache de {name} est invisible : il est dessiné ?, et omis à la racine ; "
        "retirez le cache pour tout vérifier",
    )
    too_many_calls = Phrase(
        "recording stopped after {calls} calls, and the program went on (max_calls=)",
        "l’enregistrement s’est arrêté après {calls} appels, et le programme a continué "
        "(max_calls=)",
    )
    too_deep = Phrase(
        "recording stopped, since the calls were too deep; does the recursion ever end?",
        "l’enregistrement s’est arrêté, les appels étant trop profonds ; la récursion se "
        "termine-t-elle ?",
    )
    tracing_lost = Phrase(
        "recording stopped early: a debugger took over, or the stack was full",
        "l’enregistrement s’est arrêté trop tôt : un débogueur a pris la main, ou la pile était "
        "pleine",
    )
    log_too_large = Phrase(
        "only the first {calls} calls are drawn, since the command reads at most 64 MiB",
        "seuls les {calls} premiers appels sont dessinés, car la commande lit au plus 64 Mio",
    )
