"""Reads one line into a command, or into a request to the game around the fight."""

from contextlib import suppress

from .. import limits
from ..model import commands as c
from ..model.chronicle import Chronicle
from ..refusal import Malformed
from ..rules.systems import system_of
from ..text import clean, has_controls
from .cursor import Words, terms_of
from .names import spoken
from .parse_commands import READERS, Parsed, read_who
from .parse_downtime import (
    read_plan,
    starts_a_chore,
)
from .parse_orders import read_orders


def parse(line: str, chronicle: Chronicle) -> Parsed | None:
    """None for an empty line or a comment."""
    limits.within(len(line), limits.LINE, "line")
    line = line.strip()
    if not line or line.startswith("#"):
        return None
    if has_controls(line):
        raise Malformed("line.controls")
    line = clean(line)
    bare = line.lstrip("! ") if line.startswith("!") else line
    parsed = _parse_alone(bare, chronicle) if chronicle.on("solo") else parse_words(Words(bare, chronicle))
    return c.Overrule(parsed) if bare != line and isinstance(parsed, c.Command) else parsed


ABOUT_ONESELF = (
    *("edit", "alias", "keep", "standing", "skip", "change", "dice", "throw", "roll", "challenge", "static", "simple"),
    *("damage", "hurt", "effect", "dispel", "frenzy", "rotschreck", "calm", "shake", "feed", "repair", "rest", "sheet"),
    *("hunt", "degenerate", "xp", "raise", "odds", "reveal"),
)


def _parse_alone(line: str, chronicle: Chronicle) -> Parsed:
    """The only player's name may be left out."""
    try:
        return parse_words(Words(line, chronicle))
    except Malformed as refusal:
        words, players = Words(line, chronicle), [each for each in chronicle.scene.roster if not each.npc]
        command = words.term("command", ABOUT_ONESELF)
        if len(players) != 1:
            raise
        name, head = spoken(chronicle, players[0].number), line[: len(line) - len(rest := words.rest())]
        tries = [f"{head} {name} {rest}", f"{head} {name}: {rest}"] * bool(command) + [f"{name}: {line}"]
        for attempt in tries:
            try:
                return parse_words(Words(attempt, chronicle))
            except Malformed as closer:
                if refusal.message.key == "orders.no-name":
                    raise closer from None
        raise


def parse_words(words: Words) -> Parsed:
    if (who := words.exact_name()) and words.take(":"):
        parsed: Parsed = _orders(words, who)
    else:
        words.at = 0
        parsed = _command(words)
    words.finish()
    return parsed


def _orders(words: Words, who: int) -> c.Declare | c.Plan:
    """Some words, such as `heal`, are an order in a round and a chore between two."""
    start, in_a_round = words.at, words.chronicle.scene.phase != "between"
    if not starts_a_chore(words) or (in_a_round and words.reach("verb")):
        return c.Declare(who, read_orders(words))
    try:
        return read_plan(words, who)
    except Malformed as refusal:
        words.at = start
        with suppress(Malformed):  # `heal 1; dodge` was meant for a round
            return c.Declare(who, read_orders(words))
        raise refusal from None


def _command(words: Words) -> Parsed:
    if (name := words.term("command")) and words.next != ":":
        words.usage, after = name, words.at
        if name not in YIELDING or not _is_a_short_name(words):
            _must_belong(words, name)
            words.at = after
            return READERS[name](words)
    words.at = 0
    if ":" in words.text:
        return _orders(words, read_who(words))
    if who := words.exact_name():
        raise Malformed("orders.no-colon", name=words.chronicle[who].name)
    if verb := words.term("verb"):
        raise Malformed("orders.no-name", verb=verb)
    words.usage = "help"
    words.expected("command", terms_of("command", READERS))


# A name that is cut short may start with one of these, and comes first: `Skip Jo: wait`, for Skip Jones.
YIELDING = (
    *("all", "skip", "powers", "outcome", "define", "load", "place"),
    *("title", "bench", "join", "night", "hunt", "degenerate", "xp", "raise", "sheet", "cast"),
    *("notes", "card", "guide", "encounter", "twist", "name", "thread", "chronicle", "choose"),
)


def _is_a_short_name(words: Words) -> bool:
    words.at = 0
    return ":" in words.text and words.name() is not None and words.next == ":"


# The commands that only one system has.
EXCLUSIVE: dict[str, type[c.Command]] = {
    "change": c.ChangeAction,
    "dice": c.TypeDice,
    "roll": c.Roll,
    "frenzy": c.Frenzy,
    "rotschreck": c.Frenzy,
    "calm": c.Calm,
    "shake": c.ShakeOff,
    "throw": c.Throw,
    "challenge": c.Challenge,
    "static": c.Challenge,
    "simple": c.Challenge,
}


def available(chronicle: Chronicle) -> list[str]:
    own = system_of(chronicle).commands
    return [name for name in READERS if name not in EXCLUSIVE or EXCLUSIVE[name] in own]


def _must_belong(words: Words, name: str) -> None:
    system = system_of(words.chronicle)
    if name in EXCLUSIVE and EXCLUSIVE[name] not in system.commands:
        raise Malformed("system.other-command", system=system.name)
