"""TOML as a GM writes it: its faults with their lines, and its keys back on one line."""

import json
import re
from typing import Any, TypeAlias

from ... import limits
from ...data import from_toml
from ...model.message import Message
from ...refusal import Malformed
from ...rules.book.entries import Keys

Place: TypeAlias = tuple[str | int, ...]  # keys, and places in lists


class Fault(Malformed):
    """What is wrong with a definition, and where."""

    def __init__(self, place: Place, cause: Message) -> None:
        super().__init__("text", text=cause)
        self.place = place


def parse_toml(text: str) -> Keys:
    try:
        keys = from_toml(text)
    except RecursionError:
        raise _too_deep(text) from None
    except ValueError as error:
        if "recurs" in str(error):
            raise _too_deep(text) from None
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else text.rstrip().count("\n") + 1 if "end of" in str(error) else 1
        refusal = _cause(str(error), "".join(text.split("\n")[line - 1 : line]))
        refusal.line = line
        raise refusal from None
    level: list[Any] = [keys]
    for _ in range(limits.DEPTH):  # dotted keys nest past the parser's own limit
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inside for value in values if isinstance(value, dict | list)]
    if level:
        raise _too_deep(text)
    return keys


def _too_deep(text: str) -> Malformed:
    refusal, openings = Malformed("own.deep"), [sum(map(line.count, "[{.")) for line in text.split("\n")]
    refusal.line = openings.index(max(openings)) + 1
    return refusal


def _cause(error: str, line: str) -> Malformed:
    if re.search("(?i)duplicate|twice|overwrite", error):
        return Malformed("own.twice")
    bare = re.sub(r'"[^"]*"', "", line)
    if curly := re.search("[“”«»‘’]", bare):
        return Malformed("own.curly", mark=curly[0])
    accented = next((word for word in re.findall(r"[\w-]+", bare) if not word.isascii()), "")
    return Malformed("own.accent", word=accented[:60]) if accented else Malformed("own.syntax")


def line_of(text: str, place: Place) -> int:
    """The parser keeps no positions, so each key is looked for after the one before."""
    at = 0
    text = re.sub(r"(?m)^[ \t]*#.*", "", text)
    for before, part in zip((None, *place), place, strict=False):
        if isinstance(part, str):
            found = re.compile(rf"(?<![\w-]){re.escape(part)}[\"']?[ \t]*[=.\]]").search(text, at)
            at = found.start() if found else at
        elif before == "steps":
            steps = [found.start() for found in re.compile(r"\bdo[ \t]*=").finditer(text, at)]
            at = text.rfind("\n", 0, steps[part]) + 1 if part < len(steps) else at
    return text.count("\n", 0, at) + 1


def on_one_line(keys: Keys) -> str:
    return ", ".join(f"{_key(key)} = {toml_value(value)}" for key, value in keys.items())


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else json.dumps(key, ensure_ascii=False)


def toml_value(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{on_one_line(value)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml_value, value))}]"
    return json.dumps(value, ensure_ascii=False)
