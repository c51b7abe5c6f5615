"""Why a command is not played."""

from .model.combatant import ANY_OBJECTION, Combatant
from .model.message import Arg, Message
from .wording import Voice


class Refusal(Exception):
    """A command was refused and nothing changed. `str()` gives the reason in English.

    `line` and `reason()` are public. Other attributes, and the subclasses, are internal.
    """

    line = 1
    """The line of the script that was refused."""

    def __init__(self, key: str, /, **args: Arg) -> None:
        super().__init__(key)
        self.message = Message(key, args)

    def reason(self, language: str = "en") -> str:
        """The cause and the way out, in a language such as `en` or `fr`."""
        return Voice(language).tell(self.message)

    def __repr__(self) -> str:
        return f"Refusal({self.reason()!r})"

    def __str__(self) -> str:
        return self.reason()


class Malformed(Refusal):
    """The words cannot be understood."""


class Ambiguous(Refusal):
    """The words could mean several things."""


class Illegal(Refusal):
    """The rules forbid it. The GM may overrule."""

    @property
    def gist(self) -> str:
        """What stays the same from a declaration to its turn. The numbers may not."""
        return " ".join([self.message.key, *(arg for arg in self.message.args.values() if isinstance(arg, str))])


def is_waived(fighter: Combatant, key: str, /, **args: Arg) -> bool:
    waived = fighter.waived
    return bool(waived) and (ANY_OBJECTION in waived or Illegal(key, **args).gist in waived)


def refuse(fighter: Combatant, key: str, /, **args: Arg) -> None:
    """Objects to a fighter's orders, unless the GM has overruled this very objection: then it returns."""
    if not is_waived(fighter, key, **args):
        raise Illegal(key, **args)
