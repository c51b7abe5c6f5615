"""Reads what follows an `if`."""

from ...orders import Condition
from .draft import Draft
from .tokens import Token


def kind_of(words: list[Token]) -> str:
    """`down`, `up`, `attacked`, `other`, or nothing where there is no condition."""
    if not words:
        return ""
    kinds = {word.kind for word in words}
    if words[0].text == "unless" or kinds & {"no", "pas", "ne"}:
        return "up" if "down" in kinds else "other"
    if words[1:] and words[1].text == "shot":
        return "attacked"
    if kinds & {"name", "they"} and "unknown" not in kinds and "verb" in kinds and "i" not in kinds:
        return "attacked"
    return next(
        (kind for kind in ("down", "up", "attacked") if kind in kinds and (kind == "attacked" or "i" not in kinds)),
        "other",
    )


def condition_of(draft: Draft, words: list[Token]) -> Condition:
    """The engine decides a wound level or a blood floor. Anything else is a question for the GM."""
    draft.use(*words)
    if kind_of(words) == "attacked":
        return Condition("attacked")
    kinds = {word.kind for word in words}
    number = next((word.number + ("more" in kinds) for word in words if word.is_("number")), 0)
    plain = number and not kinds & {"no", "pas", "name"} and words[0].text != "unless"
    plain = plain and not any(word.text in ("less", "fewer", "under", "below", "moins") for word in words)
    if plain and any(word.value == "blood" for word in words):
        return Condition("blood", number)
    if plain and kinds & {"wounded", "type"} and not any(word.text == "he" for word in words):
        return Condition("wounds", number)
    text = draft.quote(words if words[0].text == "unless" or words[0].text == "s" else words[1:]) or draft.quote(words)
    draft.doubt("condition", words=text)
    return Condition("ask", text=text)
