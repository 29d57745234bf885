"""See a minimax search: ours on your tree or game, or your own program's, with its faults."""

from ._explore import explore
from ._record.run import Run, record
from ._result import Result
from ._search import search
from ._words import Error

__all__ = ["Error", "Result", "Run", "explore", "record", "search"]
