"""An action in one line, for a log whose dice are folded away."""

from collections.abc import Iterator

from ..model import keys
from ..model.events import Acted, Noted
from .episodes import Episode, results
from .teller import Teller

_IN_A_WORD = (*keys.MISSES, keys.COUNTERED, keys.UNHARMED)


def brief(episode: Episode, teller: Teller) -> tuple[str, str]:
    """What was tried, and what came of it."""
    act, notes = episode[0], results(episode)
    if not (isinstance(act, Acted) and act.attack):
        return teller.line(act).text, " ".join(teller.line(note).text for note in notes)
    lead = teller.say("brief.blow", who=teller.name(act.who), target=tuple(map(teller.name, act.targets)))
    words = [", ".join(_in_a_word(note, act, teller)) for note in notes]
    sentences = [teller.line(note).text for note, word in zip(notes, words, strict=True) if not word]
    return lead, ". ".join(filter(None, (", ".join(filter(None, words)), " ".join(sentences))))


def _in_a_word(note: Noted, act: Acted, teller: Teller) -> Iterator[str]:
    """Nothing, for what takes a sentence."""
    say, key, args = teller.say, note.message.key, note.message.args
    if act.targets != (note.who,) and key != keys.BLANK:
        return
    if key in _IN_A_WORD:
        yield say(f"brief.{key}")
    elif key in keys.WOUNDS:
        yield say(f"wounds.{args['type']}", levels=args["levels"])
    elif key in keys.STUNS:
        yield say("brief.stunned")
