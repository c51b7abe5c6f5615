"""What is asked of the game around the fight, such as `undo` or `post`. `decide` never sees these."""

from typing import TypeAlias

from msgspec import Struct

from .commands import Item
from .orders import Order


class Undo(Struct, frozen=True):
    pass


class Redo(Struct, frozen=True):
    pass


class AddTemplate(Struct, frozen=True):
    template: str  # bundled, or from the library
    count: int = 0
    items: tuple[Item, ...] = ()


class AddRandom(Struct, frozen=True):
    name: str
    kind: str
    items: tuple[Item, ...] = ()


class Encounter(Struct, frozen=True):
    danger: str


class Oracle(Struct, frozen=True):
    likelihood: str
    question: str


class Twist(Struct, frozen=True):
    pass


class DrawName(Struct, frozen=True):
    pass


class Thread(Struct, frozen=True):
    text: str = ""  # to open one
    closes: int = 0  # with neither, they are listed


class Adventure(Struct, frozen=True):
    anew: bool = False


class Choose(Struct, frozen=True):
    number: int
    willed: bool = False


class BringOn(Struct, frozen=True):
    fight: str


class Import(Struct, frozen=True):
    path: str
    name: str = ""
    only: tuple[str, ...] = ()  # those to take from a file of several


class Keep(Struct, frozen=True):
    who: int


class Export(Struct, frozen=True):
    who: int
    path: str = ""


class Read(Struct, frozen=True):
    path: str
    author: int = 0


class ChooseDialect(Struct, frozen=True):
    dialect: str


class PublicPost(Struct, frozen=True):
    dialect: str = ""  # the game's own, if none is given


class PrivateNote(Struct, frozen=True):
    who: int
    dialect: str = ""


class Reminder(Struct, frozen=True):
    dialect: str = ""


class Guide(Struct, frozen=True):
    dialect: str = ""


class WholeLog(Struct, frozen=True):
    dialect: str = ""


class PrivateNotes(Struct, frozen=True):
    dialect: str = ""


class Card(Struct, frozen=True):
    who: int = 0  # every player, if none is given
    dialect: str = ""


class Story(Struct, frozen=True):
    format: str
    secrets: bool = False
    dice: bool = True


class PublishPost(Struct, frozen=True):
    dialect: str = ""


class AskOdds(Struct, frozen=True):
    who: int
    orders: tuple[Order, ...]


class ListPowers(Struct, frozen=True):
    who: int = 0


class ShowSheet(Struct, frozen=True):
    who: int


class ShowCast(Struct, frozen=True):
    pass


class Load(Struct, frozen=True):
    path: str = ""  # the whole folder, if none is given


class Simulate(Struct, frozen=True):
    fights: int


class Help(Struct, frozen=True):
    pass


Draft: TypeAlias = PublicPost | PrivateNote | PrivateNotes | Card | Guide | Reminder | WholeLog
Alone: TypeAlias = AddRandom | Encounter | Oracle | Twist | DrawName | Thread | Adventure | Choose
Request: TypeAlias = (
    Undo | Redo | AddTemplate | Alone | BringOn | Import | Keep | Export | Read | ChooseDialect
    | Draft | Story | PublishPost | AskOdds | ListPowers | ShowSheet | ShowCast | Load | Simulate | Help
)  # fmt: skip
