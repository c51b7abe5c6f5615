"""The manual's examples run, and its tables agree with the code."""

import re
import shutil
import subprocess

import pytest

from helpers import ROOT, played, read
from nightpost.core.rules.systems import PRESETS, for_preset
from nightpost.core.syntax.parse import READERS
from nightpost.core.wording import Voice
from nightpost.saves import chance
from nightpost.saves.accepting import accept_readings
from nightpost.tui.keys import FIGHT, label

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)\n```", page(name), re.S)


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
    assert len(game.chronicle.gear) == 3 and game.chronicle[2].orders[0].otherwise


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_the_check_with_openssl_prints_what_it_says():
    printed = subprocess.run(["sh", "-c", blocks("docs/posts.md", "sh")[0]], capture_output=True, text=True).stdout
    assert "= 2a8abfa8" in printed and printed.endswith("\n3 2 5 4 8 7 6 4 ")


def test_every_key_command_verb_and_option_is_in_the_manual():
    say, manual = Voice(), "".join(path.read_text(encoding="utf-8") for path in PAGES).replace("\\|", "|")
    wanted = [f"{label(key, say).replace('^', 'Ctrl+')} | {say(f'key.{key.description}.long')}" for key in FIGHT]
    wanted += [f"`{say(f'usage.{name}')}` | {say(f'does.{name}')}" for name in READERS]
    for system in map(for_preset, PRESETS):
        wanted += [*(f"`{verb}" for verb in system.verbs), *system.options, *system.weapons]
    assert [words for words in wanted if words not in manual] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\(([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
