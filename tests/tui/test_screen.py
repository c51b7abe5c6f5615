import re
from functools import partialmethod

import pytest
from rich.cells import cell_len

from helpers import BRAWL, ORDERS, played
from nightpost.core.wording import Voice
from nightpost.saves import catalogue
from nightpost.saves.open_game import OpenGame
from nightpost.tui.app import Nightpost
from nightpost.tui.keys import FIGHT, typed_key, word_for
from nightpost.tui.programs import main
from pilots import on_screen, user_of


@on_screen
async def test_games_are_created_listed_renamed_copied_deleted_and_recovered():
    async with user_of() as user:
        assert "▸+ Play the demo" in user.sees
        await user.type("nNight[/]\n")
        await user.type("add Ana: mortal\nround\n")
        await user.press("ctrl+o")
        assert "Night[/]" in user.sees and "Round 1 · waiting for Ana" in user.sees
        await user.type("rs\nc\n")
        assert {entry.name for entry in catalogue.entries()} == {"Night[/]s", "Night[/]s 2"}
        await user.press("d", "enter")
        assert not catalogue.deleted()
        await user.press("d", "down", "enter")
        assert len(catalogue.entries()) == 1
        await user.press("u", "enter")
        assert len(catalogue.entries()) == 2


@on_screen
async def test_a_game_that_is_open_elsewhere_says_so():
    elsewhere = played(BRAWL, "night")
    async with user_of() as user:
        await user.press("enter")
        assert "✕" in user.sees and user.app.game is None
    elsewhere.close()


@on_screen
async def test_a_simulation_shows_its_findings_and_leaves_the_game_alone():
    async with user_of(played(BRAWL)) as user:
        before = user.chronicle
        await user.type("simulate 100000\n")
        await user.press("escape")
        await user.type("simulate 20\n")
        await user.app.workers.wait_for_complete()
        await user.pilot.pause(0.2)
        assert "20 of 20 fights" in user.sees and "Players: wins" in user.sees and user.chronicle == before


@on_screen
async def test_the_mouse_works():
    async with user_of(played(BRAWL + "round")) as user:
        await user.click("will 5/5 heavy", times=2)
        await user.click("Give orders")
        await user.click("Enter Confirm")
        assert user.chronicle[2].declared
        await user.click("F1 Help")
        assert "Give a fighter's orders" in user.sees


@on_screen
async def test_wide_names_line_up():
    async with user_of(played("add 漢字漢: mortal\nadd Bob: mortal\nadd A very long name indeed: mortal")) as user:
        assert len({cell_len(line[: line.index("□")]) for line in user.lines if "□□" in line}) == 1
        assert "A very long name indeed" in user.sees


@on_screen
async def test_ascii_only():
    async with user_of(played(BRAWL + "hurt Ana 1 lethal\nround\n" + ORDERS), "fr", ascii=True) as user:
        assert user.sees.isascii() and "X......" in user.sees and "Sante" in user.sees


@on_screen
async def test_a_torn_save_is_announced(home):
    played(BRAWL, "night").close()
    with open(home / "games" / "night.jsonl", "ab") as file:
        file.write(b'{"crc":')
    async with user_of(OpenGame("night"), size=(200, 50)) as user:
        assert ".bak" in user.sees


def test_an_unforeseen_error_leaves_the_game_saved_and_a_report(monkeypatch, capsys, home):
    async def press_a_key(pilot):
        pilot.app.simulate_key("f5")

    played(BRAWL, "night").close()
    monkeypatch.setattr("nightpost.tui.fight.controller.Controller.start", lambda *_: 1 / 0)
    monkeypatch.setattr(Nightpost, "run", partialmethod(Nightpost.run, headless=True, auto_pilot=press_a_key))
    assert main(["open", "night"]) == 1
    [report], told = (home / "reports").iterdir(), capsys.readouterr().err
    assert str(report) in told and "Traceback" not in told and "ZeroDivisionError" in report.read_text(encoding="utf-8")
    assert len(OpenGame("night").chronicle.scene.roster) == 4


@on_screen
async def test_a_refused_paste_is_told_whatever_was_open():
    async with user_of(played(BRAWL)) as user:
        for key, told in (("f1", "Line 2"), ("f9", "Close this window")):
            await user.press(key)
            await user.paste("add Zed: mortal\nZed: punch Nobody")
            await user.press(*["enter"] * (key == "f1"))
            assert told in user.sees and len(user.chronicle.scene.roster) == 4


@pytest.mark.parametrize("size", [(2, 2), (12, 5)])
@on_screen
async def test_a_tiny_terminal_can_be_scrolled(size):
    async with user_of(played(f"{BRAWL}round\n{ORDERS}resolve"), size=size) as user:
        await user.press("pageup", "pagedown", "tab", "pageup", "tab", "end", "f1", "pagedown", "escape")
        await user.pilot.resize_terminal(80, 24)
        await user.until("Combatants")


@on_screen
async def test_the_log_has_a_line_an_action_and_opens_to_the_dice():
    async with user_of(played(BRAWL + "round\nAna: punch Thug\nBo: wait\nauto\nresolve"), size=(120, 36)) as user:
        assert "Ana → Thug: " in user.sees and not re.search("initiative|Why|Brawl 3, diff", user.sees)
        await user.press("ctrl+d", "pageup")
        assert "initiative" in user.sees
        await user.type("rolls\n")
        assert "Ana → Thug: " in user.sees


@on_screen
async def test_the_sheet_follows_the_cursor():
    async with user_of(played(BRAWL), size=(120, 36)) as user:
        assert "╭─ Ana " in user.sees and "Celerity 2" in user.sees
        await user.press("tab", "down")
        assert "╭─ Bo " in user.sees and "Firearms 3" in user.sees


@pytest.mark.parametrize(("language", "word"), [("en", "quit"), ("fr", "Quitter")])
@on_screen
async def test_every_key_has_a_word_and_quit_quits(language, word):
    say = Voice(language)
    assert [typed_key(word_for(binding, say)) for binding in FIGHT] == list(FIGHT)
    async with user_of(played(BRAWL), language) as user:
        await user.press("question_mark")
        assert say("key.help.long") in user.sees
        await user.press("escape")
        await user.type("note who?\n")
        assert "who?" in user.sees
        await user.type(f"{word}\n")
        assert user.app.return_code == 0


@on_screen
async def test_panes_that_are_out_of_sight_forget_whoever_is_undone():
    async with user_of(played(BRAWL)) as user:
        await user.press("ctrl+l")
        await user.press("ctrl+z")
        await user.pilot.resize_terminal(100, 30)
        assert "Wolf" not in str(user.app.screen.query_one("Combatants").entries)


@on_screen
async def test_a_log_that_is_covered_outlives_an_undo():
    async with user_of(played(f"{BRAWL}round\n{ORDERS}resolve")) as user:
        await user.press("f7", "ctrl+z")
        await user.pilot.resize_terminal(100, 30)
        await user.press("escape")
        assert "Combatants" in user.sees and user.chronicle.scene.phase == "declaring"
