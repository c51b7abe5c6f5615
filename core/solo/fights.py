"""The bundled fights, and the demo."""

from ..data import Entry, load
from ..rules.shared.system import System
from ..rules.systems import for_preset
from ..wording import LANGUAGES, Voice


class BundledFight(Entry, frozen=True):
    rules: str
    foes: dict[str, int]


FIGHTS = load("fights", dict[str, BundledFight])


def fights_for(system: System) -> list[str]:
    return [name for name, fight in FIGHTS.items() if for_preset(fight.rules) is system]


def demo_script(say: Voice) -> list[str]:
    """Two players against three NPCs, in round 1."""
    gate, crates, crane = say("scene.demo.gate"), say("scene.demo.crates"), say("scene.demo.crane")
    return [
        f"place {gate} at 0 m",
        f"place {crates} at 8 m cover light",
        f"place {crane} at 18 m",
        "add Maëlle: vampire, generation 11, str 3, dex 4, sta 3, wits 3, brawl 3, dodge 2, athletics 2, "
        "celerity 2, willpower 6",
        "add Rosa: vampire, generation 12, dex 3, sta 3, wits 3, firearms 3, dodge 2, athletics 2, fortitude 1, "
        "charisma 4, intimidation 3, presence 2, weapon heavy pistol",
        f"add 2 thug: auto, tactic proud, at {crates}",
        f"add gunman: auto, at {crane}",
        f"narrate {say('scene.demo')}",
        "round",
    ]


def demo_thread(said: list[str]) -> str:
    """The players' posts, for a demo that is as it was set up."""
    voices = (say for say in map(Voice, LANGUAGES) if said == demo_script(say))
    return next((say("scene.demo.thread") for say in voices), "")
