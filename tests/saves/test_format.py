"""What a release stored opens whole. Each `samples/saves/home-N` is a data folder that format N's release wrote.

Beside each game is what that release reported of it, as it stood and after the commands in `then`. Those spell
out what its tactics chose, since tactics may improve.
"""

import json
import re
import shutil
from string import Formatter

import pytest

from helpers import TESTS, played
from nightpost.core.forum.verify import verify
from nightpost.core.views.teller import transcript
from nightpost.core.wording.languages import messages
from nightpost.saves import Game
from nightpost.saves.formats.lines import FORMAT
from nightpost.saves.home import Settings
from nightpost.saves.open_game import OpenGame

SAMPLES = TESTS / "samples" / "saves"
each_game = pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/games/*.jsonl")), ids=lambda path: path.stem)


def install(folder, home):
    shutil.copytree(folder, home)


def still_reports(game, stored):
    """Later versions may add keys."""
    game.run("")
    report = game.report()
    assert report["fighters"].keys() == stored["fighters"].keys()
    for name, fighter in stored.pop("fighters").items():
        assert fighter.pop("traits").items() <= report["fighters"][name]["traits"].items()
        assert fighter.items() <= report["fighters"][name].items()
    assert stored.items() <= report.items()


REWORDED = {
    r"is hit, but unharmed": "takes no damage",
    r"(takes \d+ \w+): (\w+) \((−\d)\)": r"\1 (\2, \3)",
    r"(takes \d+ \w+): (\w+)": r"\1 (\2)",
    r"(heals \d+ \w+): (\w+)": r"\1 (now \2)",
    r"is stunned and loses this round": "is stunned for this round",
    r"(at \w+), (\w+\.)$": r"\1 and \2",
    r"Healthy": "Grazed",
}


def as_worded_now(line):
    for old, new in REWORDED.items():
        line = re.sub(old, new, line)
    return line


def rolls_in(log):
    """Format 1 did not say how a specialty or a house rule had counted."""
    return [re.sub(r", 10?s [a-z ]+\w", "", line) for line in log if re.match(r"  [^,]+, [\w ]+: ", line)]


@each_game
def test_a_released_game_opens_whole_and_plays_on_with_the_same_dice(home, path):
    install(path.parents[1], home)
    stored = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    opened = OpenGame(path.stem)
    assert transcript(opened.chronicle, opened.history.log, opened.say) == list(map(as_worded_now, stored["log"]))
    opened.close()
    with Game(path.stem) as game:
        still_reports(game, stored["report"])
        assert rolls_in(game.run(stored["then"]).split("\n")) == rolls_in(stored["later_log"]) != []
    with Game(path.stem) as game:
        assert game.warnings == []
        still_reports(game, stored["later_report"])


@pytest.mark.parametrize("name", ["Docks", "Rooftop", "Salon"])
def test_released_posts_verify_with_those_that_follow(home, name):
    install(SAMPLES / "home-1", home)
    earlier = [path.read_text(encoding="utf-8") for path in (home / "posts" / name).iterdir()]
    then = json.loads((home / "games" / f"{name}.json").read_text(encoding="utf-8"))["then"]
    verdict = verify("\n".join([*earlier, *played(then, name).must("publish").post]))
    assert verdict.faults == []
    assert [note.args["post"] for note in verdict.notes if note.key == "verify.good"] == [2, 3]


def test_format_2_keeps_its_posts_library_and_powers(home):
    install(SAMPLES / "home-2", home)
    verdict = verify("\n".join(path.read_text(encoding="utf-8") for path in (home / "posts" / "Chapel").iterdir()))
    assert verdict.faults == [] and [note.key for note in verdict.notes].count("verify.good") == 2
    assert played("add Mort\nadd thug\nround").must("Mort: use Grave Chill on Thug").events


def test_a_released_library_dialect_and_settings_still_work(home):
    install(SAMPLES / "home-1", home)
    assert Settings.load() == Settings("fr", "day", "ascii")
    outcome = played("add Inés\nadd Bo\nround\nNessa: punch Bo\nBo: wait\nresolve").must("post crypt")
    assert "[spoiler=Rolls]" in outcome.post[0]
    fighters = outcome.report()["fighters"]
    assert (fighters["Inés"]["weapons"], fighters["Inés"]["traits"]["generation"]) == (["Hook"], 7)


def test_each_sentence_that_a_release_may_have_saved_needs_no_more_than_it_was_given():
    released = [
        line.split()
        for path in SAMPLES.glob("*/sentences.txt")
        for line in path.read_text(encoding="utf-8").splitlines()
    ]
    assert len(released) > 200
    for key, *given in released:
        assert {name for _, name, _, _ in Formatter().parse(messages("en")[key]) if name} <= set(given), key


def test_an_older_file_is_left_alone_until_a_command_and_then_kept_beside_the_new(home):
    install(SAMPLES / "home-1", home)
    path = home / "games" / "Docks.jsonl"
    original = path.read_bytes()
    with Game("Docks") as game:
        assert path.read_bytes() == original
        game.run("note upgraded")
    assert json.loads(path.read_bytes().partition(b"\n")[0])["format_version"] == FORMAT
    assert [copy.read_bytes() for copy in path.parent.glob("Docks.format-1-*.bak")] == [original]


@each_game
def test_every_step_of_an_upgraded_game_can_be_undone_and_redone(home, path):
    install(path.parents[1], home)
    played("note upgraded\nundo", path.stem).close()
    game = OpenGame(path.stem)
    last, steps = game.chronicle, 0
    while not game.play("undo\npost text").refusal:
        steps += 1
    assert steps and game.must("redo\n" * steps).history.chronicle == last


def test_a_damaged_older_file_opens_up_to_the_damage(home):
    install(SAMPLES / "home-1", home)
    path = home / "games" / "Rooftop.jsonl"
    path.write_bytes(path.read_bytes().replace(b'"said":"rematch"', b'"said":"remetch"'))
    with Game("Rooftop") as game:
        assert "damaged at line 11" in game.warnings[0]
        game.run("round")
    with Game("Rooftop") as game:
        assert (game.warnings, game.report()["round"]) == ([], 2)
