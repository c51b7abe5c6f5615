"""A chronicle of 200 scenes and 2,000 past NPCs, beside a new one."""

import subprocess
from functools import partial

from programs import NIGHTPOST, compile_all, first_frame
from timing import in_turn, ms, report

from helpers import played
from nightpost.saves.journal import games

PLAYERS = ("Ana", "Bo", "Cy", "Dee")
ROUND = "round\nresolve\npublish\nrematch"
NIGHT = "feed Ana 1\nhunt Ana\nxp all 1\nnight\npublish"


def a_scene(game, number):
    """Three rounds against ten thugs, each of them posted, and the night after."""
    game.must(f"title Alley {number}\nadd 10 thug: auto")
    for _ in range(3):
        game.must("round\nresolve\npublish")
    for fighter in game.chronicle.scene.roster:
        mended = f"edit {fighter.name}: lethal 0, bashing 0, state up, blood 6"
        game.must(f"edit {fighter.name}: state incapacitated" if fighter.npc else mended)
    game.must("end\nxp all 1\nhunt Ana\nnight\npublish")


def build(name, scenes):
    game = played("\n".join(f"add {name}: vampire, auto, stamina 5, brawl 4" for name in PLAYERS), name)
    for number in range(scenes):
        a_scene(game, number)
    game.must("add 4 gunman: auto\npublish")
    game.close()


def run(script, name):
    subprocess.run([NIGHTPOST, "run", "-", "--game", name], input=script.encode(), capture_output=True, check=True)


def compare(what, work, **times):
    old, new = in_turn(partial(work, "old"), partial(work, "new"), **times)
    report(what, f"{ms(old)}, a new game {ms(new)}, {old / new:.2f} times", "1.3 times", old <= 1.3 * new)


def main():
    compile_all()
    build("old", 200)
    build("new", 0)
    print(f"     200 scenes take {games().path('old').stat().st_size / 1e6:.0f} MB")
    compare("first frame", lambda name: first_frame([NIGHTPOST, "open", name], []))
    compare("run, a round and its post", partial(run, ROUND))
    open_games = {name: played("set waking off", name) for name in ("old", "new")}
    for what, script in (("a round", ROUND), ("a night", NIGHT), ("a newcomer", "add 1 thug: name Cain\nremove Cain")):
        compare(f"{what}, in an open game", lambda name, script=script: open_games[name].must(script), each=5)
