"""Keys, pastes and resizes at random, from each screen. `--dice WORD` tries others."""

import random

import pytest

from helpers import BRAWL, ORDERS, SALON, played
from nightpost.tui.keys import FIGHT
from pilots import on_screen, user_of

KEYS = [
    *(binding.key for binding in FIGHT if binding.key not in ("ctrl+q", "ctrl+o")),
    *("enter", "down", "right") * 5,
    *("escape", "tab", "shift+tab", "up", "left", "space", "plus", "minus", "backspace", "delete"),
    *("pagedown", "pageup", "home", "end", "ctrl+r", "ctrl+s"),
    *"abcdefhjlmnoprstuvwx0123",
]
POST, SHEET = "Ana — Today at 19:02\n((punch Thug [/]))\n", "Name: X\nStr 3, Dex 2, Sta 2\nGun (odd)"
PASTES = [POST, SHEET, "((Ana N1: heal 1; hunt))\n.", "round\nauto", "remove Ana\nremove Bo", "undo\nundo", "\x00\n[/]"]
SIZES = [(40, 10), (80, 24), (61, 13), (150, 40), (9, 4)]
GROUND = f"{BRAWL}place Quay at 0 m\nplace Crane at 30 m dark\nedit Ana: presence 3, dominate 2\n"
# Each screen: a game, and what is typed or pasted to get there.
WAYS = {
    "start": (None, ""),
    "creation": (None, "s\n"),
    "empty": ("", ""),
    "orders": (f"{GROUND}round", "order\n"),
    "live action": (f"{SALON}round", "order\n"),
    "ground": (GROUND, "place\n"),
    "definition": (BRAWL, "define\n\n"),
    "posts": (f"{BRAWL}round", POST),
    "sheets": (BRAWL, SHEET),
    "draft": (f"{BRAWL}round\n{ORDERS}resolve", "post\n"),
    "night": (f"{BRAWL}xp all 20\nhurt Ana 2 lethal\nnight", "cast\n"),
    "solo fight": (f"set solo on\n{SALON}round", ""),
    "chronicle": ("set solo on\nadd brawler\nchronicle", ""),
}


@pytest.mark.parametrize("way", WAYS)
@on_screen
async def test_nothing_crashes(way, request, quick_encounters, monkeypatch):
    monkeypatch.setattr("nightpost.tui.fight.controller.SIMULATED", 2)
    monkeypatch.setattr("webbrowser.open", bool)
    chance, (script, text) = random.Random(way + request.config.getoption("--dice")), WAYS[way]
    async with user_of(None if script is None else played(script, "night"), chance.choice(["en", "fr"])) as user:
        await (user.paste(text) if text in PASTES else user.type(text))
        for _ in range(request.config.getoption("--bursts")):
            await user.press(*chance.choices(KEYS, k=4))
            if chance.random() < 0.15:
                await user.paste(chance.choice(PASTES))
            if chance.random() < 0.15:
                await user.pilot.resize_terminal(*chance.choice(SIZES))
        assert user.app.is_running and not user.app.crash
