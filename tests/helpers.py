from pathlib import Path

from nightpost.core.forum.reading import Thread
from nightpost.core.forum.threads import Paste
from nightpost.core.syntax.write import write_orders
from nightpost.saves.open_game import OpenGame

TESTS = Path(__file__).parent
ROOT = TESTS.parent

BRAWL = """
add Ana: vampire, generation 9, str 3, dex 4, sta 3, brawl 3, melee 2, dodge 2, celerity 2, weapon knife
add Bo: mortal, dex 3, firearms 3, weapon heavy pistol
add Thug: mortal, npc, str 3, melee 2, weapon club
add Wolf: werewolf, npc, brawl 3
"""
SALON = """
rules larp
add Ana: vampire, generation 9, physical 9, melee 3, dodge 2, celerity 2, weapon rapier
add Bo: mortal, physical 6, firearms 2, weapon shotgun, armor 2 vest
add Thug: mortal, npc, physical 5, weapon staff
add Wolf: vampire, npc, physical 8, potence 3, fortitude 3, brawl 2
"""
ORDERS = "Ana: attack Thug\nBo: attack Wolf\nThug: attack Ana\nWolf: punch Bo\n"


def played(script, name=None, language="en"):
    game = OpenGame(name, language)
    game.must(script)
    return game


def read(text, chronicle, author=0, html=""):
    return Thread(Paste(text, html, author), chronicle).readings


def offered(reading, game):
    return [write_orders(game.chronicle, orders) for orders in reading.choices]


def named(game, name):
    """`game` is anything with a fight."""
    return next(fighter for fighter in game.chronicle.scene.roster if fighter.name == name)
