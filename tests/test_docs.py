"""The manual's examples run, and its tables agree with the code."""

import re
import shutil
import subprocess
from typing import get_args

import pytest

from helpers import ROOT, played, read
from nightpost.core.forum.reading.downtime import read_evenings
from nightpost.core.forum.threads import Paste
from nightpost.core.model.health import TYPES
from nightpost.core.model.orders import Blow
from nightpost.core.model.quest import Choice, Effects, Goal, Situation
from nightpost.core.rules.book.creatures import Creature
from nightpost.core.rules.book.powers import Power
from nightpost.core.rules.systems import PRESETS, for_preset
from nightpost.core.solo.lineups import stock
from nightpost.core.solo.tales import read_tales
from nightpost.core.syntax.definitions.shapes import RESERVED, STEPS, shape_of
from nightpost.core.syntax.parse_commands import READERS
from nightpost.core.wording import GLOSSARY, Voice
from nightpost.saves import chance
from nightpost.saves.accepting import accept_readings
from nightpost.tui.keys import EVERY_KEY, label

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)\n *```", page(name), re.S)


def test_the_readmes_turn_gives_its_post(monkeypatch):
    monkeypatch.setattr(chance, "fresh_secret", lambda: "pier nine")
    script, thread, post = blocks("README.md", "text")
    game = played(script)
    [reading] = read(thread, game.chronicle)
    assert reading.sure and not accept_readings(game, [(reading, reading.orders)]).refusal
    assert game.must("resolve\nround\npublish").post == [post]


def test_the_readmes_program_runs(capsys):
    exec(blocks("README.md", "python")[0])
    assert "Célérité" in capsys.readouterr().out


def test_the_examples_of_commands_are_understood():
    game = played("add Maëlle: vampire, celerity 1\nadd Rosa: vampire\nadd 2 thug\nround")
    game.must("\n".join(blocks("docs/commands.md", "text") + blocks("docs/tabletop.md", "text")))
    assert len(game.chronicle.gear) == 5 and game.chronicle[2].orders[0].otherwise


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_the_check_with_openssl_prints_what_it_says():
    printed = subprocess.run(
        ["sh", "-c", blocks("docs/posts.md", "sh")[0]], capture_output=True, encoding="utf-8"
    ).stdout
    assert "= 2a8abfa8" in printed and printed.endswith("\n5 3 3 1 1 6 7 9 ")


def test_every_key_command_verb_and_option_is_in_the_manual():
    say, manual = Voice(), "".join(path.read_text(encoding="utf-8") for path in PAGES).replace("\\|", "|")
    wanted = [f"{label(key, say).replace('^', 'Ctrl+')} | {say(f'key.{key.description}.long')}" for key in EVERY_KEY]
    wanted += [f"`{say(f'usage.{name}')}` | {say(f'does.{name}')}" for name in READERS]
    for system in map(for_preset, PRESETS):
        wanted += [*(f"`{verb}" for verb in system.verbs), *system.options, *system.weapons]
    assert [words for words in wanted if words not in manual] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\(([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_the_example_of_powers_plays():
    game = played(blocks("docs/powers.md", "text")[0])
    assert [fighter.name for fighter in game.chronicle.scene.awaited] == ["Duke"]


def test_the_three_examples_of_ones_own_do_what_the_manual_says(home):
    (home / "powers").mkdir(parents=True)
    (home / "powers" / "mine.toml").write_text("\n".join(blocks("docs/own-powers.md", "toml")), encoding="utf-8")
    game = played("\n".join(blocks("docs/own-powers.md", "text")))
    dice = "dice Mort power 9 9 9 2 2 2 2\ndice Rosa attack 2 2 2 2 2\ndice Sha attack 2 2 2 2 2 2 2 2 2"
    report = game.must(f"edit Mort: initiative 30\n{dice}\nBo: wait\nresolve").report()
    assert [roll["difficulty"] for roll in report["rolls"]] == [5, 5, 6]
    assert (report["fighters"]["Bo"]["bashing"], report["fighters"]["Sha"]["powers"]) == (1, ["Razor Claws"])
    assert "1 Willpower" in game.must("powers Rosa").text(game.say)


def test_every_key_of_a_definition_is_in_the_manual():
    shapes = [shape_of(entry) for entry in (Power, Creature, *STEPS.values())]
    fields = [field for shape in shapes for field in shape.fields.items() if field[0] not in RESERVED]
    choices = [choice for _, shape in fields for choice in (shape.item or shape).choices if choice not in TYPES]
    words = {*STEPS, *dict(fields), *choices, *GLOSSARY["aspect"], *GLOSSARY["being"]} - {"", "trait", *get_args(Blow)}
    manual = set(re.findall(r'`"?([\w -]+)"?`', page("docs/own-powers.md")))
    assert words - manual == set()
    assert dict(fields).keys() - {"like", "steps"} <= GLOSSARY["key"].keys()


def test_the_slips_and_commands_between_fights_play():
    slips, commands = blocks("docs/chronicle.md", "text")
    game = played("add Maëlle: vampire, lethal 2\nadd Rosa: vampire, xp 3\nnight")
    assert [each.doubts for each in read_evenings(Paste(slips), game.chronicle)] == [[], []]
    assert game.must(commands).report()["night"] == 5


def test_the_example_of_a_tale_is_read_and_every_key_is_in_the_manual():
    assert read_tales(blocks("docs/tales.md", "toml")[0], "fr").scenes["ferryman"].choices[0].lose.fight
    keys = {key for shape in (Choice, Effects, Goal, Situation) for key in shape.__struct_fields__}
    assert {*keys, *stock().bands, *stock().grounds} - set(re.findall(r"`(\w+)`", page("docs/tales.md"))) == set()


@pytest.mark.parametrize("name", ["docs/first-evening.md", "docs/fr/premiere-soiree.md"])
def test_the_first_evenings_scene_is_set(name):
    assert [fighter.position for fighter in played(blocks(name, "text")[0]).chronicle.scene.roster] == [10, 10]


@pytest.mark.parametrize(("name", "language"), [("docs/players.md", "en"), ("docs/fr/joueurs.md", "fr")])
def test_the_players_guide_is_the_one_that_is_copied(name, language):
    assert played("", language=language).must("guide text").post == blocks(name, "text")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("rules", ["forum", "larp"])
def test_every_slip_of_the_guide_is_sure(rules, language):
    [guide] = played(f"rules {rules}\nset checkable on", language=language).must("guide discord").post
    slips = re.findall(r"\(\(\w+ (R1: .*?)\)\)", guide)
    foes = "add Thug: mortal, npc\nalias Thug: Voyou\nadd Gunman: mortal, npc\nalias Gunman: Tireur"
    for slip in slips:
        kind = (
            "werewolf, gift Resist Pain"
            if re.search("crinos|R.sist", slip)
            else "vampire, celerity 2, presence 2, brawl 2, dodge 2"
        )
        ground = "place Crates at 5 m\nplace Caisses at 9 m"
        game = played(f"rules {rules}\nadd Ana: {kind}\n{foes}\n{ground}\nround")
        assert [each.doubts for each in read(f"((Ana {slip}))", game.chronicle)] == [[]], slip
    assert len(slips) > 6


def test_the_table_of_house_rules_names_the_presets_that_have_each():
    rows = re.findall(
        r"^\| `([\w-]+) ([\w-]+)` \|.*\| (.*) \|$", page("docs/tabletop.md").partition("## Rolls")[0], re.M
    )
    presets = for_preset("forum").presets
    for option, value, named in rows:
        having = [preset for preset in presets if presets[preset][option] == value]
        assert named == ("All" if len(having) == len(presets) else ", ".join(having))
    assert len(rows) > 30
