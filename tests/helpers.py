from pathlib import Path

from nightpost.core import Refusal
from nightpost.core.forum.reading import Thread
from nightpost.core.forum.sheets.account import told
from nightpost.core.forum.sheets.importing import read_sheets, settle
from nightpost.core.forum.threads import Paste
from nightpost.core.rules.systems import system_of
from nightpost.core.syntax.write import write_orders
from nightpost.core.wording import Voice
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


def gifted(rules):
    """A fight in which someone has each power of these rules."""
    chronicle = played(f"rules {rules}").chronicle
    powers = system_of(chronicle).powers(chronicle).values()
    dots = ", ".join(f"{trait} 5" for trait in dict.fromkeys(power.trait for power in powers if power.trait))

    def of(sort):
        return "".join(f", power {Voice().term('power', power.name)}" for power in powers if power.sort == sort)

    return f"""
    rules {rules}
    add Ana: vampire, generation 8, manipulation 4, occult 4, stealth 2, social 9, mental 9, weapon knife, {dots}
    add Bo: werewolf, gnosis 8, rage 8, willpower 8, medicine 3, intimidation 4{of("gift")}
    add Thug: spirit, npc, gnosis 4{of("charm")}
    add Wolf: vampire, npc, generation 11, blood 4, charisma 4, intimidation 4, occult 3, {dots}
    add Cy: mortal, npc, held
    """


def proposed_or_refused(source, rules="forum", choice=0):
    """Whatever is read can be told, settled and added."""
    game = played(f"rules {rules}")
    try:
        proposals = read_sheets(source, game.chronicle)
    except Refusal as refusal:
        assert refusal.reason("fr")
        return
    if proposals[-1].doubts and len(proposals) > 1:
        settle(proposals, len(proposals) - 1, choice, game.chronicle)
    assert told(proposals[0], game.chronicle, Voice("fr"))
    outcome = game.transact(lambda play: play.do("add", proposals[0].commands(play.chronicle, "Cy")))
    assert not outcome.refusal or proposals[0].exact, outcome.refusal.reason()


def checked_fight(opening, rounds=3, language="en", dialect="text"):
    """A fight by tactics, with every die in the open and each round published. Gives the game and its posts."""
    game = played(opening, language=language)
    for fighter in game.chronicle.scene.roster:
        game.must(f"edit {fighter.name}: open")
    posts = game.must(f"set checkable on\nround\npublish {dialect}").post
    for _ in range(rounds):
        game.must("\n".join([*(f"auto {fighter.name}" for fighter in game.chronicle.scene.awaited), "resolve"]))
        posts = posts + game.must(f"round\npublish {dialect}").post
    return game, "\n".join(posts)
