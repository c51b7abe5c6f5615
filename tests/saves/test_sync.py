"""A sync client may replace, remove or copy a save at any moment."""

import os

import pytest

from helpers import played
from nightpost.core import Refusal
from nightpost.saves import Game, catalogue
from nightpost.saves.open_game import OpenGame


@pytest.fixture
def save(home):
    played("note first", "Docks").close()
    return home / "games" / "Docks.jsonl"


def elsewhere(save, script):
    """The file as another computer would leave it."""
    ours = save.read_bytes()
    played(script, "Docks").close()
    theirs = save.read_bytes()
    save.write_bytes(ours)
    return theirs


def notes():
    """Of each game."""
    games = [OpenGame(entry.name) for entry in catalogue.entries()]
    assert not any(game.notices or game.close() for game in games)
    return sorted(" ".join(did.said.removeprefix("note ") for did in game.history.done) for game in games)


def by_renaming(path, data):
    path.with_suffix(".part").write_bytes(data)
    os.replace(path.with_suffix(".part"), path)


replacing = pytest.mark.parametrize("replace", [by_renaming, lambda path, data: path.write_bytes(data)])


@replacing
def test_more_commands_are_not_cut_off(save, replace):
    theirs = elsewhere(save, "note there")
    with Game("Docks") as game:
        replace(save, theirs)
        with pytest.raises(Refusal, match="open it again"):
            game.run("note here")
    assert notes() == ["first there"]


@replacing
@pytest.mark.parametrize("there", ["", "b", "far-longer"])
def test_both_sides_of_a_fork_are_kept(save, replace, there):
    theirs = elsewhere(save, there and f"note {there}")
    with Game("Docks") as game:
        game.run("note a")
        replace(save, theirs)
        for _ in range(2):
            with pytest.raises(Refusal, match="kept as the game “Docks 2"):
                game.run("note lost")
    assert notes() == sorted(["first a", f"first {there}".strip()])


def test_a_fork_is_found_on_closing_too(save):
    theirs = elsewhere(save, "note b")
    with Game("Docks") as game:
        game.run("note a")
        save.write_bytes(theirs)
    assert "kept as the game" in game.warnings[0] and notes() == ["first a", "first b"]


def test_a_file_that_is_only_touched_or_gone_holds_nothing_up(save):
    with Game("Docks") as game:
        by_renaming(save, save.read_bytes())
        game.run("note a")
        save.unlink()
        game.run("note b")
        game.run("note c")
    assert notes() == ["first a b c"]


def test_a_new_game_does_not_replace_one_that_has_just_arrived(save):
    with Game("Pier") as game:
        save.rename(save.with_stem("Pier"))
        with pytest.raises(Refusal, match="has changed on disk"):
            game.run("note here")
    assert notes() == ["first"]


@pytest.mark.parametrize("name", ["Docks (copie en conflit de l'ordinateur du salon 2026-12-24)", "Do\u202ecks"])
def test_any_file_that_is_listed_can_be_used(save, name):
    save.rename(save.with_stem(name))
    with Game(name) as game:
        game.run("note a")
    catalogue.copy(name, "Copy")
    catalogue.delete(name)
    catalogue.recover(catalogue.deleted()[0])
    assert notes() == ["first a"] * 2


@pytest.mark.parametrize("name", ["Do\u202ecks", "\u3164", "\u200d\u2060", "\u0301", "x" * 51, " "])
def test_a_new_name_must_be_legible(name):
    with pytest.raises(Refusal, match="name needs"):
        Game(name)


def test_a_folder_that_cannot_be_read_is_not_called_empty(home):
    home.mkdir()
    (home / "games").write_bytes(b"")
    with pytest.raises(Refusal, match="Cannot read"):
        catalogue.entries()


def test_a_file_that_is_gone_on_closing_is_written_again(save):
    with Game("Docks") as game:
        game.run("note a")
        save.unlink()
    assert notes() == ["first a"]


def test_a_second_fork_is_kept_too(save):
    old = save.read_bytes()
    with Game("Docks") as game:
        for note in "ab":
            game.run(f"note {note}")
            current = save.read_bytes()
            save.write_bytes(old)
            with pytest.raises(Refusal):
                game.run("note lost")
            save.write_bytes(current if note == "a" else old)
    assert notes() == ["first", "first a", "first a b"]


def test_damage_far_from_the_end_is_found_on_closing(save):
    with Game("Docks") as game:
        game.run(f"note {'x' * 19_000}\n" * 4)
        save.write_bytes(save.read_bytes().replace(b"first", b"frost", 1))
    assert "kept as the game" in game.warnings[0]


def test_a_rescue_that_fails_is_told(save, monkeypatch):
    old = save.read_bytes()
    with Game("Docks") as game:
        game.run("note a")
        save.write_bytes(old)
        monkeypatch.setattr(os, "replace", lambda *_: os.stat("nowhere"))
    assert "no copy" in game.warnings[0]


def test_two_files_of_one_name_are_both_listed(save):
    save.with_stem("Docks~2").write_bytes(save.read_bytes())
    assert notes() == ["first"] * 2
