"""Records a program without editing it.

python -m minimax_viz program.py -o run.html
"""

from __future__ import annotations

import argparse
import os
import runpy
import sys
import traceback
from pathlib import Path

from . import Error, Result, Run, _binary, record
from ._console import say
from ._record.run import MOST_CALLS
from ._words import Words, words_for

# The exit statuses.
SUCCEEDED = 0
CRASHED = 1
FAILED = 2


def _literal(text: str) -> object:
    """Reads a flag's value as a boolean or an integer, if it looks like one."""
    if text in ("True", "False"):
        return text == "True"
    return int(text) if text.lstrip("+-").isdigit() else text


class _Parser(argparse.ArgumentParser):
    def print_help(self, file: object = None) -> None:
        say(self.format_help().rstrip(), sys.stdout)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="python -m minimax_viz",
        description="Run a program, record its search, and report its faults.",
        epilog="Other flags go to minimax-viz, and what follows -- goes to the program. "
        "Exit status: 0 for success, 1 if the program raised an exception, 2 for an error.",
        allow_abbrev=False,
    )
    parser.add_argument("program", help="the Python file to run")
    parser.add_argument(
        "--function",
        action="append",
        metavar="NAME",
        help="a function to record, or several with commas; by default those that recurse",
    )
    parser.add_argument(
        "-o",
        "--output",
        metavar="PATH",
        help="draw the search in the format that the extension names",
    )
    parser.add_argument(
        "--search",
        type=int,
        metavar="N",
        help="which turn of a game, from 1; by default the first with a fault",
    )
    _add_reading_flags(parser)
    return parser


def _add_reading_flags(parser: argparse.ArgumentParser) -> None:
    """Each of these becomes a keyword of `record`."""
    switch = argparse.BooleanOptionalAction
    reading = parser.add_argument_group("overruling what is assumed")
    reading.add_argument(
        "--score", type=_literal, metavar="PLACE", help="the score's index or key in a result"
    )
    reading.add_argument("--player", metavar="NAME", help="the argument that says who moves")
    reading.add_argument(
        "--maximizer", type=_literal, metavar="VALUE", help="its value when MAX does"
    )
    for name, what in (("alpha", "α"), ("beta", "β"), ("state", "the state")):
        reading.add_argument(f"--{name}", metavar="NAME", help=f"the argument that holds {what}")
    reading.add_argument("--negamax", action=switch, help="values are those of the player to move")
    reading.add_argument(
        "--root-loop", action=switch, help="the outermost calls are the moves of one root"
    )
    reading.add_argument(
        "--max-calls", type=int, default=MOST_CALLS, metavar="N", help="stop recording there"
    )
    reading.add_argument(
        "--rules", metavar="GAME", help="tictactoe, connect4 or none; by default as the boards look"
    )
    # These also change how the run is read.
    for flags in (["-a", "--algorithm"], ["--root"], ["--ties"], ["--fail"], ["--lang"]):
        reading.add_argument(*flags, help="as for minimax-viz")


def _run_program(program: str, arguments: list[str]) -> None:
    """Runs it as `python program.py` would."""
    sys.argv = [program, *arguments]
    sys.path[0] = str(Path(program).resolve().parent)
    runpy.run_path(program, run_name="__main__")


def _print_exception(error: BaseException, program: str) -> None:
    """Prints the traceback without our own frames, which come before the program's."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != program:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


def _record_program(run: Run, program: str, arguments: list[str]) -> int:
    """Gives the exit status. A program that crashes still leaves a run to draw."""
    folder = os.getcwd()
    status = SUCCEEDED
    try:
        with run:
            _run_program(program, arguments)
    except Error:
        raise
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            print(leaving.code, file=sys.stderr)
        if leaving.code:
            status = CRASHED
    except BaseException as error:
        _print_exception(error, program)
        status = CRASHED

    # The output's path is relative to where we started, which the program may have left.
    os.chdir(folder)
    return status


def _check_arguments(program: str, output: str | None, passed_on: list[str], words: Words) -> None:
    if not os.path.isfile(program):
        raise Error(words.no_program.format(path=program))
    if output and os.path.isfile(output) and os.path.samefile(program, output):
        raise Error(words.output_is_program.format(path=output))
    if passed_on and not output:
        raise Error(words.flags_need_output.format(flags=" ".join(passed_on)))
    _binary.check_arguments(passed_on)


def _chosen_search(run: Run, number: int | None, words: Words) -> Result:
    if number is None:
        return run
    if not 1 <= number <= len(run.searches):
        raise Error(words.no_such_search.format(number=number, count=len(run.searches)))
    return run.searches[number - 1]


def main(arguments: list[str]) -> int:
    end_of_ours = arguments.index("--") if "--" in arguments else len(arguments)
    options, passed_on = _parser().parse_known_args(arguments[:end_of_ours])
    words = words_for(options.lang)

    # What is left once these are taken out goes to `record`.
    keywords = vars(options)
    program = keywords.pop("program")
    output = keywords.pop("output")
    search_number = keywords.pop("search")
    functions = ",".join(keywords.pop("function") or []).replace(",", " ").split()
    _check_arguments(program, output, passed_on, words)

    run = record(*functions, **keywords)
    status = _record_program(run, program, arguments[end_of_ours + 1 :])

    chosen = _chosen_search(run, search_number, words)
    say(chosen._report(), sys.stderr if output == "-" else sys.stdout)
    if output:
        # A drawing is UTF-8, whatever the code page.
        sys.stdout.flush()
        sys.stdout.buffer.write(chosen._text([f"--output={output}", *passed_on]).encode())
    return status


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except Error as failure:
        say(f"minimax-viz: {failure}", sys.stderr)
        sys.exit(FAILED)
