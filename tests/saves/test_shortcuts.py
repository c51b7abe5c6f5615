"""A long game opens at its end, and is none the less whole."""

import pytest

from helpers import played
from nightpost.saves import catalogue, shortcuts
from nightpost.saves.open_game import OpenGame


@pytest.fixture
def long_game(home):
    game = played("add Ana: vampire, auto\nset waking off", "long")
    for scene in range(25):
        game.must(f"title Alley {scene}\nadd Foe {scene}: mortal, npc, auto\nround\nresolve\nhurt Foe {scene} 9 lethal")
        game.must("end\nxp Ana 1\nnight\npublish text\nundo\nredo\nnarrate Later.\nundo")
    game.close()
    assert any((home / "shortcuts").iterdir())
    return game


def save(home):
    return home / "games" / "long.jsonl"


def test_play_reads_nothing_of_the_past(long_game, monkeypatch):
    game = OpenGame("long")
    monkeypatch.setattr(shortcuts, "read", None)
    assert game.chronicle == long_game.chronicle
    game.must("redo\njoin Foe 3\nround\nresolve\npost text\nsheet Ana\n" + "undo\n" * 20)
    assert game.play("night\nno such command").refusal and len(game.history.last_posts) == 3
    game.close()


def test_the_past_is_there_for_whoever_looks(long_game):
    game = OpenGame("long")
    assert list(game.history.log) == list(long_game.history.log)
    game.close()
    game = OpenGame("long")
    game.must("undo\n" * (len(game.history.done) - 1))
    assert (game.chronicle.night, len(game.chronicle.characters), len(game.history.log)) == (1, 1, 1)
    game.close()
    assert OpenGame("long").chronicle == game.chronicle


def test_what_was_played_after_it_is_read_too(long_game):
    game = played("night 5", "long")
    game.close()
    assert catalogue.entries()[0].standing(game.say) == "Night 31 · Between fights"


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: data.replace(b"Alley 24", b"Alley 42")])
def test_a_damaged_shortcut_is_only_slower(long_game, home, spoil):
    [path] = (home / "shortcuts").iterdir()
    path.write_bytes(spoil(path.read_bytes()))
    assert OpenGame("long").chronicle == long_game.chronicle


def test_it_hides_no_damage_to_the_game(long_game, home):
    save(home).write_bytes(save(home).read_bytes().replace(b"Alley 3", b"Alley 4", 1))
    game = OpenGame("long")
    assert game.notices and game.chronicle.night == 4


def test_a_torn_last_line_is_told_by_its_number(long_game, home):
    lines = save(home).read_bytes().count(b"\n")
    save(home).write_bytes(save(home).read_bytes() + b'{"crc":1,"rec')
    game = OpenGame("long")
    assert game.notices[0].args["line"] == lines + 1
    game.must("night")
    game.close()
    assert not (again := OpenGame("long")).notices and again.chronicle.night == 27


def test_it_goes_with_a_deleted_game(long_game, home):
    catalogue.delete("long")
    assert not any((home / "shortcuts").iterdir())


def test_the_past_outlives_a_file_that_is_replaced(long_game, home):
    game = played("night 5", "long")
    save(home).write_bytes(b"")
    assert len(game.history.log[:]) > len(long_game.history.log)
    [fork] = game.close()
    assert list(OpenGame(fork.args["copy"]).history.log) == list(game.history.log)
