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
MOST_BYTES = 64 << 20
MOST_LEVELS = 500


@functools.cache
def find() -> str:
    """The command that came with this package, which need not be on the path."""
    if chosen := os.environ.get("MINIMAX_VIZ"):
        return chosen
    try:
        folders = [
            Path(file.locate()).parent for file in metadata.files(NAME) or [] if file.stem == NAME
        ]
    except metadata.PackageNotFoundError:
        folders = []
    # Where `pip install --target` puts it.
    folders.append(Path(__file__).parent.parent / "bin")
    found = shutil.which(NAME, path=os.pathsep.join([*map(str, folders), *os.get_exec_path()]))
    if found is None:
        raise Error(Words().no_binary)
    return found


def arguments(flags: Mapping[str, object]) -> list[str]:
    """`max_nodes=50, legend=True` as `--max-nodes=50 --legend`."""
    written = []
    for keyword, value in flags.items():
        flag = "--" + keyword.replace("_", "-")
        if value is True:
            written.append(flag)
        elif isinstance(value, (list, tuple)):
            written.append(f"{flag}={','.join(map(str, value))}")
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
    # Status 1 is `check` finding a fault.
    if done.returncode not in (0, 1):
        message = re.sub(
            r"^(error|erreur) ?: ", "", re.split(r"\n+(?:Usage:|For more information)", said)[0]
        )
        raise Error(message or f"{NAME}: {done.returncode}")
    return done.stdout, [re.sub(r"^note ?: ", "", line) for line in said.splitlines()]
