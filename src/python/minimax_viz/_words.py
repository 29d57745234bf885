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
    tree_too_large = Phrase(
        "written out, the tree is over the 64 MiB that the command reads; a part that is held "
        "twice counts twice",
        "une fois écrit, l’arbre dépasse les 64 Mio que lit la commande ; une partie présente deux "
        "fois compte deux fois",
    )
    nan_in_tree = Phrase(
        "the tree holds NaN, which cannot be compared with any score",
        "l’arbre contient NaN, qui ne se compare à aucun score",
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

    no_search_found = Phrase(
        "no function was seen to recurse and to choose among its results; name the search, as in "
        "record('minimax') or --function minimax",
        "aucune fonction n’a été vue s’appeler et choisir parmi ses résultats ; nommez la "
        "recherche, comme dans record('minimax') ou --function minimax",
    )
    half_the_rules = Phrase(
        "your own rules need both successors= and utility=, and no rules=",
        "vos propres règles demandent à la fois successors= et utility=, et pas de rules=",
    )
    rules_fail = Phrase(
        "the rules raise {cause!r} for {state!r}; if they take another state, name it with state=",
        "les règles lèvent {cause!r} pour {state!r} ; si elles prennent un autre état, nommez-le "
        "avec state=",
    )
    recording_too_large = Phrase(
        "the recording is over the 64 MiB that the command reads; give a smaller max_calls=",
        "l’enregistrement dépasse les 64 Mio que lit la commande ; donnez un max_calls= plus petit",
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
