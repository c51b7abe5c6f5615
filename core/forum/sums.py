"""Checks the arithmetic that a post shows around a roll's faces: its pool, difficulty and outcome.

The text is folded, as `verify` gives it. The story's page is given the patterns, so they must suit JavaScript too.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..model.message import Message, listed, message
from ..rules.shared.counting import WAYS, Handful, Way
from ..text import fold
from ..wording import LANGUAGES, Voice

POOL = re.compile(r": ([^:]{1,1000}?)(?: \+ d10|, [^ :]+ (\d{1,2})(?: \(([^:]{1,1000})\))?) ?(?=:)")
OUTCOME = re.compile(r"→ (-?\d{1,9})?[^(]*(?:\([^ ]+ (.*)\))?")
TOTAL = re.compile(r"→ (.*) = (-?\d{1,9})")  # of a challenge
TERM = re.compile(r"^(\d{1,9})(?: |$)| (\d{1,9})$")
SIGN = re.compile(r"(?:^| )([-+]) ")
PATTERNS = {"POOL": POOL, "OUTCOME": OUTCOME, "TOTAL": TOTAL, "TERM": TERM, "SIGN": SIGN}


class Sums(NamedTuple):
    """What is not shown, or cannot be read, is None."""

    pool: int | None = None
    against: int | None = None  # none for a die that is only added up
    difficulty: int | None = None  # the sum of its parts, or of a challenge's
    outcome: int | None = None  # none for a botch
    free: int | None = 0
    ways: tuple[Way, ...] = ()


@cache
def _words(key: str) -> tuple[str, ...]:
    return tuple(fold(Voice(language)(key)) for language in LANGUAGES)


def _added(text: str) -> int | None:
    """`dexterity 4 + brawl 3 - 2 split`"""
    pieces, total = SIGN.split(text if SIGN.match(text) else f"+ {text}"), 0
    for sign, term in zip(pieces[1::2], pieces[2::2], strict=True):
        if not (amount := TERM.search(term)):
            return None
        total += int(sign + (amount[1] or amount[2]))
    return total


def read_sums(lead: str, tail: str) -> Sums:
    """From the words before the faces, and those after."""
    if total := TOTAL.search(tail):
        return Sums(difficulty=_added(total[1]), outcome=int(total[2]))
    if not (pools := POOL.findall(lead)) or not (outcome := OUTCOME.search(tail)):
        return Sums()
    if not outcome[1] and not outcome[0].removeprefix("→ ").startswith(_words("roll.botch")):
        return Sums()
    pool, against, parts = pools[-1]
    return Sums(
        _added(pool),
        int(against) if against else None,
        _added(parts) if parts else None,
        int(outcome[1]) if outcome[1] else None,
        _added(outcome[2]) if outcome[2] else 0,
        tuple(way for way in WAYS if any(words in tail.partition("(")[0] for words in _words(f"counted.{way}"))),
    )


def check_sums(roll: str, kind: str, shown: str, sums: Sums, *, strict: bool) -> Iterator[Message]:
    """`shown` are the faces, which the secret has been found to give."""
    if not shown[:1].isdigit():
        if sums.difficulty not in (None, sums.outcome):
            yield _miscounted(roll, sums.outcome, sums.difficulty)
        return
    faces = tuple(map(int, shown.split()))
    if sums.pool is None or sums.free is None:
        yield message("verify.unreadable", roll=roll)
    elif sums.against is None:
        if len(faces) != 1 or sums.outcome != faces[0] + sums.pool:
            yield _miscounted(roll, sums.outcome, faces[0] + sums.pool)
    elif sums.difficulty is not None and sums.against != (due := min(10, max(2, sums.difficulty))):
        yield message("verify.difficulty", roll=roll, shown=sums.against, due=due)
    else:
        yield from _check_count(roll, Handful(kind, faces, sums.pool, sums.against, sums.free), sums, strict=strict)


def _check_count(roll: str, handful: Handful, sums: Sums, *, strict: bool) -> Iterator[Message]:
    ways = sums.ways
    if not strict and not ways and (ways := next(handful.ways_to(sums.outcome), ())):
        yield message("verify.house-rule", roll=roll, ways=listed(message(f"counted.{way}") for way in ways))
    if len(handful.faces) != (due := handful.dice_due(ways)):
        yield message("verify.size", roll=roll, shown=len(handful.faces), due=due)
    elif sums.outcome not in (outcomes := handful.outcomes(ways)):
        yield _miscounted(roll, sums.outcome, outcomes[0])


def _miscounted(roll: str, shown: int | None, due: int | None) -> Message:
    botch = message("verify.botch")
    return message(
        "verify.count", roll=roll, shown=botch if shown is None else shown, due=botch if due is None else due
    )
