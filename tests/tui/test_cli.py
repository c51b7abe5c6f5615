import json
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import BRAWL, ORDERS, played
from nightpost.saves.home import Settings
from nightpost.tui.programs import main


def run(capsys, script, *flags):
    Path("script").write_text(script, encoding="utf-8")
    return main(["run", "script", *flags]), *capsys.readouterr()


def test_run_prints_the_log_and_the_post_and_saves_nothing(capsys, home):
    code, out, _ = run(capsys, f"{BRAWL}round\n{ORDERS}resolve\npost phpbb")
    assert (code, home.exists()) == (0, False)
    assert "Ana, initiative" in out and "[b]Where everyone stands[/b]" in out


def test_a_refused_line_ends_the_script(capsys):
    code, out, err = run(capsys, "add Ana: mortal\nround\nAna: fly", "--json", "--game", "night")
    assert (code, err[:8], json.loads(out)["refused"]["line"], json.loads(out)["round"]) == (1, "line 3: ", 3, 1)
    assert json.loads(run(capsys, "", "--json", "--game", "night")[1])["fighters"] == {}


def test_a_game_continues_and_is_listed(capsys):
    run(capsys, BRAWL, "--game", "night")
    run(capsys, "round\nauto\nAna: wait", "--game", "night")
    assert main([]) == 0
    assert capsys.readouterr().out == "night · Round 1 · waiting for Bo\n"


def test_the_language_follows_the_locale(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_BE.UTF-8")
    assert "Aucun round" in run(capsys, "step")[2]
    assert "No round" in run(capsys, "step", "--language", "en")[2]


@pytest.mark.parametrize(("listed", "usual", "spoken"), [("fr", "en", "fr"), ("de:en", "fr", "en"), ("de", "fr", "fr")])
def test_the_list_of_languages_comes_before_the_locale(monkeypatch, listed, usual, spoken):
    monkeypatch.setenv("LANGUAGE", listed)
    monkeypatch.setenv("LC_ALL", usual)
    assert Settings().spoken == spoken


def test_what_is_missing_is_named(capsys):
    assert (main(["run", "nowhere.txt"]), main(["open", "nothing"]), main(["verify", "none.txt"])) == (1, 1, 1)
    err = capsys.readouterr().err
    assert "nowhere.txt" in err and "nothing" in err and "none.txt" in err


def test_verify_gives_its_verdict_as_the_exit_code(capsys):
    game = played(BRAWL + "set checkable on")
    Path("1").write_text(game.must("publish text").post[0], encoding="utf-16")
    second = game.must("round\npublish text").post[0]
    Path("2").write_text(second, encoding="utf-8")
    assert main(["verify", "1", "2"]) == 0
    Path("2").write_text(second.replace("#2.1 ", "#2.9 "), encoding="utf-8")
    assert main(["verify", "1", "2"]) == 1
    assert "#2.1 is missing" in capsys.readouterr().out


def test_a_script_does_not_load_the_screen():
    code = "import sys; from nightpost.tui.programs import main; main(['run', '-']); print('textual' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], input="add Ana: mortal", capture_output=True, encoding="utf-8")
    assert done.stdout.split()[-1] == "False"
