"""The files that a game leaves: none is lost, and none comes of a refused script."""

import pytest

from helpers import played
from nightpost.core import Refusal
from nightpost.saves import Game, catalogue, library
from nightpost.saves.filing import file_post


def publish(game, *texts):
    played("".join(f"narrate {text}\npublish text\n" for text in texts), game).close()


def filed(folder, pattern="post-*"):
    return sorted(path.read_text(encoding="utf-8").split()[0] for path in folder.glob(pattern))


def test_a_script_files_each_post_unless_it_is_refused(home):
    publish("Docks", "One", "Two")
    assert played("", "Docks").play("narrate Three\npublish text\nnonsense").refusal
    assert filed(home / "posts" / "Docks") == ["One", "Two"]


def test_posts_follow_their_game(home):
    publish("Docks", "One")
    catalogue.rename("Docks", "Pier")
    catalogue.copy("Pier", "Wharf")
    catalogue.delete("Pier")
    publish("Docks", "Other")
    publish("Pier", "Third")
    catalogue.recover("Pier")
    found = {folder.name: filed(folder) for folder in (home / "posts").iterdir()}
    assert found == {"Docks": ["Other"], "Pier": ["Third"], "Pier 2": ["One"], "Wharf": ["One"]}


def test_posts_that_were_undone_are_set_aside(home):
    publish("Docks", "One", "Two", "Three")
    played("undo\n" * 4 + "narrate Again\npublish text", "Docks").close()
    folder = home / "posts" / "Docks"
    assert (len(filed(folder)), filed(folder / "earlier")) == (2, ["Three", "Two"])


def test_a_post_that_cannot_be_filed_is_published_all_the_same(home):
    home.mkdir()
    (home / "posts").write_bytes(b"")
    game = played("", "Docks")
    assert "It has no file" in game.must("narrate One\npublish text").text(game.say) and game.chronicle.published


def test_a_refused_script_leaves_no_file_changed(tmp_path):
    game = Game()
    game.run("add Ana: vampire, strength 2\nkeep Ana")
    kept = library.text_of("Ana")
    with pytest.raises(Refusal, match="nonsense"):
        game.run("edit Ana: strength 5\nkeep Ana\nadd Bo: mortal\nkeep Bo\nexport Bo bo.txt\nnonsense")
    assert (library.names(), library.text_of("Ana"), (tmp_path / "bo.txt").exists()) == (["Ana"], kept, False)


def test_a_script_reads_what_it_has_just_written():
    game = Game()
    game.run("add Ana: vampire\nexport Ana ana.txt\nkeep Ana\nremove Ana\nimport ana.txt\nremove Ana\nadd Ana")
    assert list(game.report()["fighters"]) == ["Ana"]


def test_to_file_an_earlier_post_again_leaves_the_later_ones(home):
    publish("Docks", "One", "Two")
    file_post("Docks", "publish", 1, ["Mended"], is_last=False)
    assert filed(home / "posts" / "Docks") == ["Mended", "Two"]
