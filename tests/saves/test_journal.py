"""A save survives what happens to files."""

import errno
import os
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import BRAWL, ORDERS, played
from nightpost.core import Refusal
from nightpost.core.wording import Voice
from nightpost.saves import Game, catalogue
from nightpost.saves.crash import report_crash
from nightpost.saves.formats.lines import read
from nightpost.saves.open_game import OpenGame

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, or Unix permissions")


@pytest.fixture
def save(home):
    game = played(BRAWL, "night")
    for script in ("round", ORDERS, "step", "undo", "resolve"):
        game.must(script)
    game.close()
    return home / "games" / "night.jsonl"


def reopened():
    game = OpenGame("night")
    game.close()
    return game


def told(game):
    return " ".join(map(Voice().tell, game.notices))


def test_undo_and_redo_survive_a_restart(save):
    with Game("night") as game:
        game.run("undo")
    with Game("night") as game:
        assert game.report()["phase"] == "declaring"
        game.run("redo")
        assert game.report()["phase"] == "between"


KILLER = """
import os, random, signal, sys, time
from nightpost.saves import journal, answering
from nightpost.saves.open_game import OpenGame

chance = random.Random(8)
for trial in range(200):
    name, (confirmations, confirm) = f"game {trial // 10}", os.pipe()
    before = OpenGame(name)
    before.close()
    if not (child := os.fork()):
        game = OpenGame(name)
        while True:
            game.must("note one\\nnote two\\nnote three")
            os.write(confirm, b".")
    os.close(confirm)
    time.sleep(chance.random() / 100)
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    confirmed = len(os.read(confirmations, 10**6))
    os.close(confirmations)
    after = OpenGame(name)
    after.close()
    assert len(after.history.done) - len(before.history.done) in (3 * confirmed, 3 * confirmed + 3)
    print(confirmed)
"""


@posix
def test_kill_9_loses_nothing_confirmed_and_leaves_no_lock():
    done = subprocess.run([sys.executable, "-c", KILLER], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert len(done.stdout.split()) == 200 and any(map(int, done.stdout.split()))


def test_a_write_cut_at_any_byte_is_whole_or_absent(save):
    data = save.read_bytes()
    last = data.rindex(b"\n", 0, -1) + 1
    for cut in (last, last + 1, *random.Random(1).sample(range(last, len(data) - 1), 30)):
        assert read(save, data[:cut]).history.chronicle.scene.phase == "declaring"


def test_a_torn_last_line_is_set_aside_and_play_goes_on(save):
    torn = save.read_bytes()[:-40]
    save.write_bytes(torn)
    game = OpenGame("night")
    [copy] = save.parent.glob("*.bak")
    assert str(copy) in told(game) and copy.read_bytes() == torn
    game.must("resolve")
    game.close()
    assert (reopened().chronicle.scene.phase, reopened().notices) == ("between", [])


def test_damage_in_the_middle_keeps_the_original_and_opens_what_came_before(save):
    lines = save.read_bytes().split(b"\n")
    lines[3] = lines[3].replace(b"Thug", b"Thog")
    save.write_bytes(damaged := b"\n".join(lines))
    game = reopened()
    with Game("night") as public:
        assert "line 4" in public.warnings[0]
    assert len(game.chronicle.scene.awaited) == 4
    assert save.read_bytes() == next(save.parent.glob("*.bak")).read_bytes() == damaged


@given(place=st.floats(0, 1), size=st.integers(0, 300), noise=st.binary(max_size=4))
def test_any_damage_opens_a_state_that_was_played_or_is_refused(save, place, size, noise):
    data = save.read_bytes()
    at, ends = int(place * len(data)), [at + 1 for at, byte in enumerate(data) if byte == 10]
    try:
        chronicle = read(save, data[:at] + noise + data[at + size :]).history.chronicle
    except Refusal as refusal:
        assert at < ends[0] and "night.jsonl" in str(refusal)
    else:
        assert chronicle in [read(save, data[:end]).history.chronicle for end in ends]


def test_line_ends_that_another_system_rewrote_do_no_harm(save):
    chronicle = reopened().chronicle
    save.write_bytes(b"\xef\xbb\xbf" + save.read_bytes().replace(b"\n", b"\r\n"))
    assert (reopened().chronicle, reopened().notices) == (chronicle, [])


def test_one_bad_file_hides_no_other(save):
    save.with_name("junk.jsonl").write_bytes(b"\xff\x00")
    save.with_name("folder.jsonl").mkdir()
    assert {entry.name: bool(entry.chronicle) for entry in catalogue.entries()} == {
        "night": True,
        "junk": False,
        "folder": False,
    }


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "denied")])
def test_a_failed_write_is_refused_and_memory_agrees_with_the_file(save, monkeypatch, code, cause):
    def fail(_):
        raise OSError(code, os.strerror(code))

    game, data = OpenGame("night"), save.read_bytes()
    before = game.chronicle
    with monkeypatch.context() as patch, pytest.raises(Refusal, match=cause):
        patch.setattr(os, "fsync", fail)
        game.must("round")
    assert (game.chronicle, save.read_bytes()) == (before, data)
    game.must("round")
    game.close()
    assert reopened().chronicle == game.chronicle


def test_a_refused_script_saves_nothing(save):
    data = save.read_bytes()
    with Game("night") as game, pytest.raises(Refusal) as refused:
        game.run("round\nnonsense")
    assert (refused.value.line, save.read_bytes()) == (2, data)


def test_a_game_opens_once_at_a_time(save):
    with Game("night"):
        for attempt in (lambda: Game("night"), lambda: catalogue.delete("night")):
            with pytest.raises(Refusal, match="open"):
                attempt()
    assert reopened().chronicle.scene.round == 1


def test_a_newer_save_is_refused_untouched(save):
    save.write_bytes(newer := save.read_bytes().replace(b'"format_version":', b'"format_version":1'))
    with pytest.raises(Refusal, match="newer"):
        Game("night")
    assert [path.read_bytes() for path in save.parent.iterdir()] == [newer]


@pytest.mark.parametrize("names", [["../x"], ["CON", "nul.txt"], ["Night", "night", "NIGHT"], ["a/b", "a%2Fb", "a~2"]])
def test_any_name_stays_in_the_folder_and_apart(home, names):
    for number, name in enumerate(names):
        played(f"add N{number}: mortal", name).close()
    files = list(home.parent.rglob("*.jsonl"))
    assert {path.parent for path in files} == {home / "games"}
    assert len({path.name.lower() for path in files}) == len(names)
    assert not {path.name.partition(".")[0].upper() for path in files} & {"CON", "NUL"}
    assert {e.name: e.chronicle[1].name for e in catalogue.entries()} == {n: f"N{at}" for at, n in enumerate(names)}


@posix
def test_only_the_owner_reads_a_save_or_its_copy(save):
    catalogue.copy("night", "twin")
    assert {path.stat().st_mode & 0o777 for path in save.parent.iterdir()} == {0o600}


def test_rename_delete_and_recover(save):
    catalogue.rename("night", "dawn")
    catalogue.delete("dawn")
    assert (catalogue.entries(), catalogue.deleted()) == ([], ["dawn"])
    played(BRAWL, "dawn").close()
    catalogue.recover("dawn")
    assert {entry.name: entry.chronicle.scene.round for entry in catalogue.entries()} == {"dawn": 0, "dawn 2": 1}


def test_a_crash_report_holds_no_secret(save, home):
    secret = reopened().chronicle.secret
    with pytest.raises(KeyError) as caught:
        {}[secret]
    report_crash(caught.value)
    report = next((home / "reports").iterdir()).read_text(encoding="utf-8")
    assert "KeyError" in report and secret not in report
