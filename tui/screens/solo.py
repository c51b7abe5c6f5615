"""From the start screen to solo play: a character, then a chronicle or a fight."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import Any

from ...core.forum.pastes import first_sheet
from ...core.forum.sheets.account import account
from ...core.forum.sheets.importing import settle
from ...core.forum.sheets.proposal import Proposal
from ...core.model.chronicle import Chronicle
from ...core.rules.systems import PRESETS, each_system
from ...core.solo.creation import Concept
from ...core.solo.dealing import conceive
from ...core.solo.tales import bundled
from ...core.solo.templates import templates
from ...core.syntax.names import check_name
from ...core.views.sheet import in_lines, sheet_of
from ...saves import library
from ...saves.dropping import dropped
from ...saves.files import read_sheet_file
from ...saves.open_game import OpenGame
from ...saves.starting import Hero, new_solo
from ..dialogs.menu import Callback, KeyedMenu, Menu, Option
from ..dialogs.page import Page
from ..forms.ask import Ask
from ..forms.fields import Field, terms
from .creation import KINDS, CreationScreen
from .pickers import fights
from .writer import PasteBox


class Solo:
    def __init__(self, page: Page[Any], then: Callable[[OpenGame], object]) -> None:
        self._page, self._say, self._then = page, page.say, then

    def choose_a_hero(self) -> None:
        say, page = self._say, self._page
        paste = PasteBox(say("add.paste"), say("solo.example"))
        options: list[Option[Callback]] = [
            Option(say("solo.make"), partial(page.open, CreationScreen(), self._name), say("solo.make.note")),
            Option(say("solo.random"), self._by_chance, say("solo.random.note")),
            Option(say("add.paste"), partial(page.open, paste, self.take_sheet)),
            *(
                Option[Callback](name, partial(self._take_from_the_library, name), say("add.library"))
                for name in library.names()
            ),
        ]
        for preset, system in each_system().items():
            for hero, template in templates(system.name).items():
                note, name = (
                    f"{say.term('kind', template.kind)} · {say.term('system', system.name)}",
                    say.term("template", hero),
                )
                options += [
                    Option[Callback](name, partial(self._choose_a_game, Hero(name, preset, hero)), note)
                ] * template.hero
        page.open(Menu(say("solo.hero"), options), lambda callback: callback())

    def _by_chance(self) -> None:
        say = self._say
        fields = [
            Field("kind", say("creation.kind"), terms(say, "kind", KINDS)),
            Field("rules", say("creation.rules"), terms(say, "preset", PRESETS)),
        ]
        ask = Ask(
            say("solo.random"),
            fields,
            lambda given: conceive(Chronicle("", "", given["rules"]), given["kind"], Random()),
        )
        self._page.open(ask, self._name)

    def _name(self, concept: Concept) -> None:
        say = self._say

        def named(given: dict[str, str]) -> Hero:
            check_name(given["name"])
            return Hero(given["name"], concept.table.rules, concept.items())

        field = Field("name", say("field.name"), needed=False)
        drawn = bundled(say.language).name(Random())
        ask = Ask(
            say("field.name"),
            [field],
            lambda given: named({"name": given["name"].strip() or drawn}),
            say("solo.name", name=drawn),
        )
        self._page.open(ask, self._choose_a_game)

    def _take_from_the_library(self, name: str) -> None:
        table, _ = first_sheet(library.text_of(name) or "")
        self._choose_a_game(Hero(name, table.rules, name))

    def take_sheet(self, text: str) -> None:
        self._ask_about(*first_sheet(read_sheet_file(path) if (path := dropped(text)) else text))

    def _ask_about(self, table: Chronicle, proposal: Proposal) -> None:
        """Each doubt in turn, and then what to play."""
        say, proposals = self._say, [proposal]
        if not proposal.doubts:
            lines = "\n".join(account(proposal, table, say)).split("\n")
            return self._choose_a_game(Hero(proposal.name or say("solo.you"), table.rules, proposal), lines)

        def answered(choice: int) -> None:
            settle(proposals, 0, choice, table)
            self._ask_about(table, proposals[0])

        doubt = proposal.doubts[0]
        options = [Option(say.tell(choice), at) for at, choice in enumerate(doubt.choices)]
        return self._page.open(
            KeyedMenu(proposal.name or say("solo.you"), options, [say.tell(doubt.question)]), answered
        )

    def _choose_a_game(self, hero: Hero, text: Iterable[str] = ()) -> None:
        say = self._say
        table = hero.alone(say)
        chronicle = Option(say("solo.chronicle"), say.term("command", "chronicle"), say("solo.chronicle.note"))
        one = Option(say("solo.one-fight"), "", say("solo.one-fight.note"))
        menu = Menu(hero.name, [chronicle, one], text or in_lines(sheet_of(table, table[1], say), say))

        def begin(line: str) -> None:
            if line:
                self._then(new_solo(hero, line, say))
            else:
                self._page.open(fights(table, say), begin)

        self._page.open(menu, begin)
