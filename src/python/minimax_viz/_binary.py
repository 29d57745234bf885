"""Finding the `minimax-viz` command, and running it."""

from __future__ import annotations

import functools
import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from importlib import metadata
from pathlib import Path

from ._words import Error, Words

NAME = "minimax-viz"
# The command's own limits.
MOST_BYTES = 64 * 1024 * 1024
MOST_LEVELS = 500
# Status 1 is no error: it is `check` finding a fault.
GOOD_STATUSES = (0, 1)


@functools.cache
def find() -> str:
    """The command that came with this package, which need not be on the path."""
    if chosen := os.environ.get("MINIMAX_VIZ"):
        return chosen

    # `pip install --target` puts it beside the package.
    target_folder = Path(__file__).parent.parent / "bin"
    folders = [*_installed_folders(), str(target_folder), *os.get_exec_path()]
    found = shutil.which(NAME, path=os.pathsep.join(folders))
    if found is None:
        raise Error(Words().no_binary)
    return found


def _installed_folders() -> list[str]:
    """Where pip's records say that it put the command."""
    try:
        files = metadata.files(NAME) or []
    except metadata.PackageNotFoundError:
        return []
    return [str(Path(file.locate()).parent) for file in files if file.stem == NAME]


def arguments(flags: Mapping[str, object]) -> list[str]:
    """Writes `max_nodes=50, legend=True` as `--max-nodes=50 --legend`."""
    written = []
    for keyword, value in flags.items():
        flag = "--" + keyword.replace("_", "-")
        if value is True:
            written.append(flag)
        elif isinstance(value, (list, tuple, set, frozenset, range)):
            separator = ".." if keyword == "bounds" else ","
            written.append(f"{flag}={separator.join(map(str, value))}")
        elif value is not None and value is not False:
            written.append(f"{flag}={value}")
    return written


def run(command: Sequence[str], source: bytes) -> tuple[bytes, list[str]]:
    """What the command writes, and its notices."""
    try:
        done = subprocess.run([find(), *command], input=source, capture_output=True, check=False)
    except OSError as cause:
        raise Error(f"{find()}: {cause.strerror}") from cause

    said = done.stderr.decode(errors="replace").strip()
    if done.returncode not in GOOD_STATUSES:
        without_usage = re.split(r"\n+(?:Usage:|For more information)", said)[0]
        message = re.sub(r"^(error|erreur) ?: ", "", without_usage)
        raise Error(message or f"{NAME}: {done.returncode}")

    notices = [re.sub(r"^note ?: ", "", line) for line in said.splitlines()]
    return done.stdout, notices


def check_arguments(command: Sequence[str]) -> None:
    """Raises if one is wrong, and does nothing else: the command stops once it reaches --help."""
    run([*command, "--help"], b"")
