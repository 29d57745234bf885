"""Writing to a stream that may lack our signs, as one that Windows redirects to a file does."""

from __future__ import annotations

from typing import TextIO

# Each sign that a code page may lack, with what a keyboard would type for it.
PLAIN_SPELLINGS = {
    "≤": "<=",
    "≥": ">=",
    "−": "-",
    "∞": "inf",
    "α": "alpha",
    "β": "beta",
    "→": "->",
    "↑": "^",
    "’": "'",
    "…": "...",
    "·": ".",
    "▲": "^",
    "▼": "v",
    "├": "|",
    "└": "`",
    "│": "|",
    "─": "-",
    "✗": "x",
    "\N{NO-BREAK SPACE}": " ",
    "\N{NARROW NO-BREAK SPACE}": " ",
}


def writable(text: str, stream: TextIO | None) -> str:
    """The text, with whatever the stream cannot encode spelt otherwise."""
    encoding = getattr(stream, "encoding", None) or "utf-8"
    for sign, spelling in PLAIN_SPELLINGS.items():
        if not sign.encode(encoding, errors="ignore"):
            text = text.replace(sign, spelling)
    return text.encode(encoding, errors="replace").decode(encoding)


def say(text: str, stream: TextIO) -> None:
    print(writable(text, stream), file=stream)
