"""The main screens, as text. After a change that is meant, `pytest --redraw` writes them anew: read the difference."""

import pytest

from helpers import SALON, TESTS, played
from nightpost.saves import chance
from pilots import on_screen, user_of

TABLE = """
title Pier nine
add Éléonore de Valcourt: vampire, generation 10, dex 4, str 3, melee 4, celerity 2, presence 2, weapon sword
add Marcus Delorme: vampire, str 4, brawl 4, potence 2, protean 2
add Sœur Agathe: vampire, firearms 3, lure of flames 3, willpower 7, weapon heavy pistol
add Bastien Roux: ghoul, dex 3, firearms 4, weapon shotgun
add Jeanne Marchevent: werewolf, dex 3, str 3, brawl 3
add Vasile Dragomir: vampire, npc, generation 9, dex 4, str 4, sta 4, brawl 4, fortitude 2
add 4 thug
narrate Rain on the **ninth** pier. « Wrong boat. »
round
Éléonore: celerity 2; attack Vasile; attack Vasile; attack Vasile
Marcus: claws; claw Thug 1; dodge
Sœur: attack Thug 4
Bastien: attack Thug 2
Jeanne: shift crinos; claw Thug 3
auto
resolve
round
"""
GROUND = "place Quay at 0 m\nplace Crane at 2 m cover light\n"
SMALL, LARGE = (80, 24), (120, 36)
SCREENS = {
    "ten-fighters": (TABLE, "en", SMALL, ()),
    "ten-fighters-large": (TABLE, "en", LARGE, ()),
    "ten-fighters-ground-fr": (TABLE + GROUND, "fr", SMALL, ()),
    "dice": (TABLE, "en", LARGE, ("ctrl+d", "pageup")),
    "order-form": (TABLE, "en", SMALL, ("f2",)),
    "draft": (TABLE, "fr", LARGE, ("f7",)),
    "live-action": (SALON + "round", "en", LARGE, ()),
    "live-action-form": (SALON + "round", "en", SMALL, ("f2",)),
    "night": (TABLE + "end", "en", SMALL, ("ctrl+n",)),
}


@pytest.mark.parametrize("name", SCREENS)
@on_screen
async def test_a_screen_looks_as_it_did(name, request, monkeypatch):
    monkeypatch.setattr(chance, "fresh_secret", lambda: "pier nine")
    script, language, size, keys = SCREENS[name]
    async with user_of(played(script, "Docks"), language, size) as user:
        await user.press(*keys)
        seen = "\n".join(line.rstrip() for line in user.lines) + "\n"
    path = TESTS / "samples" / "screens" / f"{name}.txt"
    if request.config.getoption("--redraw"):
        path.write_text(seen, encoding="utf-8")
    assert seen == path.read_text(encoding="utf-8")
