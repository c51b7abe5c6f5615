"""Ready-made fighters, from each system's `templates.toml`."""

from functools import cache

from ..data import Entry, load


class Template(Entry, frozen=True):
    kind: str
    items: str
    hero: bool = False

    @property
    def line(self) -> str:
        """What follows the colon of `add`."""
        return f"{self.kind}, {self.items}" if self.hero else f"{self.kind}, {self.items}, npc"


@cache
def templates(system: str) -> dict[str, Template]:
    return load(f"{system}/templates", dict[str, Template])
