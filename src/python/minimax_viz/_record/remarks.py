"""What the package adds to a report. Each remark has both languages, since the page has both."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple


class Remark(NamedTuple):
    english: str
    french: str

    def format(self, **values: object) -> Remark:
        return Remark(self.english.format(**values), self.french.format(**values))


@dataclass
class Remarks:
    assumed: list[Remark] = field(default_factory=list)
    unchecked: list[Remark] = field(default_factory=list)
    doubts: list[Remark] = field(default_factory=list)
    # Whether another reading remains, under which the values would be judged otherwise.
    is_unsure: bool = False


FUNCTIONS_FOUND = Remark(
    "the search is in {names} (--function)",
    "la recherche est dans {names} (--function)",
)
SCORE_IS_ITEM = Remark(
    "the score is item {place!r} of a result (score=)",
    "le score est l’élément {place!r} d’un résultat (score=)",
)
SCORE_IN_DOUBT = Remark(
    "item {place!r} fits almost as well as the score (score=)",
    "l’élément {place!r} conviendrait presque aussi bien comme score (score=)",
)
WINDOW_IS = Remark(
    "α is {alpha} and β is {beta} (alpha=, beta=)",
    "α est {alpha} et β est {beta} (alpha=, beta=)",
)
NEGAMAX = Remark(
    "it is negamax: a score is that of the player to move (negamax=)",
    "c’est un negamax : un score est celui du joueur qui a le trait (negamax=)",
)
NEGAMAX_FOR_CALLER = Remark(
    "it is negamax, and a call returns the score of the player who has just moved, so the opposite "
    "is shown (negamax=)",
    "c’est un negamax, et un appel retourne le score du joueur qui vient de jouer : son opposé est "
    "donc affiché (negamax=)",
)
TRUE_IS_A_WIN = Remark(
    "True is a win, shown as 1, and False a loss, shown as −1",
    "True est une victoire, affichée 1, et False une défaite, affichée −1",
)
PLAYERS_BY_NAME = Remark(
    "the functions say who moves: {names} (player=)",
    "les fonctions disent qui joue : {names} (player=)",
)
PLAYER_IS = Remark(
    "MAX moves when {field} is {value} (player=, maximizer=)",
    "MAX joue quand {field} vaut {value} (player=, maximizer=)",
)
PLAYER_VARIES = Remark(
    "{field} says who moves (player=, maximizer=)",
    "{field} dit qui joue (player=, maximizer=)",
)
PLAYER_IS_IN_CHILDREN = Remark(
    "a call plays its move first, and the {field} that it hands on says who moves (player=)",
    "un appel joue d’abord son coup, et le {field} qu’il transmet dit qui joue (player=)",
)
PLAYERS_ALTERNATE = Remark(
    "the players take turns (player=)",
    "les joueurs alternent (player=)",
)
PLAYERS_CYCLE = Remark(
    "the turns come round every {count} moves (player=)",
    "les tours reviennent tous les {count} coups (player=)",
)
SOME_CALLS_AVERAGE = Remark(
    "the calls that return a mean are chance nodes",
    "les appels qui retournent une moyenne sont des nœuds de hasard",
)
PLAYERS_CHOOSE_ALIKE = Remark(
    "both players choose alike, so the fault may be at the other’s calls (maximizer=, root=)",
    "les deux joueurs choisissent de même : l’erreur peut donc être dans les appels de l’autre "
    "(maximizer=, root=)",
)
PLAYER_IS_CONSTANT = Remark(
    "{field} never changes, so it does not say who moves",
    "{field} ne change jamais : il ne dit donc pas qui joue",
)
BOARD_IS = Remark(
    "the board is {field}{renamed} (state=)",
    "le plateau est {field}{renamed} (state=)",
)
NAME_IS = Remark(
    "a node is named by {field} (state=)",
    "un nœud est nommé par {field} (state=)",
)
ROOT_ADDED = Remark(
    "the calls of line {line} are the moves of a root, which is added (root_loop=)",
    "les appels de la ligne {line} sont les coups d’une racine, qui est ajoutée (root_loop=)",
)
EXCEPTION_CAUGHT = Remark(
    "the program itself caught {name} in a search, which is left out",
    "le programme a lui-même rattrapé {name} dans une recherche, qui est omise",
)
ONLY_SEARCH_STOPPED = Remark(
    "the program itself caught {name}, which stopped its search",
    "le programme a lui-même rattrapé {name}, qui a arrêté sa recherche",
)

UNREAD_RESULTS = Remark(
    "the results of {name} in which no score can be read (score=)",
    "les résultats de {name} où aucun score n’est lisible (score=)",
)
NO_RECURSION = Remark(
    "any recursion, since {names} made no recorded call (--function)",
    "toute récursion, car {names} n’a fait aucun appel enregistré (--function)",
)
OTHER_FUNCTIONS = Remark(
    "{names}, where there is another search (--function)",
    "{names}, où se trouve une autre recherche (--function)",
)
BOARDS_COME_EARLY = Remark(
    "the boards, since a call gets its board before it plays its move",
    "les plateaux, car un appel reçoit le sien avant de jouer son coup",
)
TOO_MANY_CALLS = Remark(
    "the rest of the run, since recording stopped after {calls} calls (max_calls=)",
    "la suite de l’exécution, car l’enregistrement s’est arrêté après {calls} appels (max_calls=)",
)
TRACING_LOST = Remark(
    "the rest of the run, since a debugger took over or the stack was full",
    "la suite de l’exécution, car un débogueur a pris la main ou la pile était pleine",
)

TOO_DEEP = Remark(
    "the calls are too deep to follow, so the recursion may never end",
    "les appels sont trop profonds pour être suivis : la récursion ne se termine peut-être jamais",
)
INTERRUPTED = Remark(
    "the program was stopped during its search, which may never end",
    "le programme a été arrêté pendant sa recherche, qui ne se termine peut-être jamais",
)
ERROR_HIDDEN = Remark(
    "a search raises {name}, and the program hides it by catching it",
    "une recherche lève {name}, et le programme le cache en le rattrapant",
)
PLAYERS_LOOK_SWAPPED = Remark(
    "each player does what its name says the other should; if that is meant, give maximizer= or "
    "root=",
    "chaque joueur fait ce que son nom réserve à l’autre ; si c’est voulu, donnez maximizer= ou "
    "root=",
)
TURN_NEVER_PASSES = Remark(
    "going by {field}, one player never hands the turn over; if that is not what says who moves, "
    "give player=",
    "d’après {field}, un joueur ne rend jamais la main ; si ce n’est pas ce qui dit qui joue, "
    "donnez player=",
)
RULES_DO_NOT_FIT = Remark(
    "no call’s {field} is among the successors of its caller’s, so the rules are not applied; if "
    "they take another state, name it with state=",
    "le {field} d’aucun appel n’est parmi les successeurs de celui de son appelant : les règles ne "
    "sont donc pas appliquées ; si elles prennent un autre état, nommez-le avec state=",
)
