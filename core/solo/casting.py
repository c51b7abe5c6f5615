"""Turns `add 3 thug` into the commands that add them."""

from itertools import count

from msgspec import structs

from ..model.chronicle import Chronicle
from ..model.commands import Add, Item
from ..model.requests import AddTemplate
from ..refusal import Malformed
from ..rules.systems import system_of
from ..syntax.cursor import Words, phrases
from ..syntax.names import all_names, key
from ..syntax.parse_items import read_items
from ..wording import Voice
from .templates import templates


def _bundled(chronicle: Chronicle, name: str, say: Voice) -> Add:
    stock = templates(system_of(chronicle).name)
    template = phrases("template").get(key(name), "")
    if template not in stock:
        raise Malformed("template.unknown", name=name, choices=tuple(say.term("template", t) for t in stock))
    return Add(say.term("template", template), read_items(Words(stock[template].line, chronicle)))


def cast(chronicle: Chronicle, template: Add, request: AddTemplate) -> list[Add]:
    """One keeps the template's name if it is free. Several are numbered."""
    taken, items = all_names(chronicle), _with(template.items, request.items)
    name = next((item.word for item in request.items if item.key == "name"), template.name)
    if request.count < 2 and key(name) not in taken and key(f"{name} 1") not in taken:
        return [Add(name, items)]
    first = 2 if key(name) in taken else 1
    free = (numbered for number in count(first) if key(numbered := f"{name} {number}") not in taken)
    return [structs.replace(template, name=next(free), items=items) for _ in range(request.count or 1)]


def cast_bundled(chronicle: Chronicle, request: AddTemplate, say: Voice) -> list[Add]:
    return cast(chronicle, _bundled(chronicle, request.template, say), request)


def _with(items: tuple[Item, ...], changes: tuple[Item, ...]) -> tuple[Item, ...]:
    """A weapon that is asked for comes first, so that it is the one in hand."""
    weapons = tuple(item for item in changes if item.key == "weapon" and item.on)
    kept = tuple(item for item in items if item not in weapons)
    return (*weapons, *kept, *(item for item in changes if item not in weapons))
