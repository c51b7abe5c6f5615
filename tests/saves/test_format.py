"""What a released save may hold keeps its meaning."""

import json
import shutil
from string import Formatter

import msgspec
import pytest

from helpers import TESTS
from nightpost.core.fight import Fight
from nightpost.core.history import Record
from nightpost.core.wording.objections import OBJECTIONS
from nightpost.core.wording.story import STORY
from nightpost.saves.chronicle import Chronicle
from nightpost.saves.journal import FORMAT


def promises():
    """Each saved field with its type and default, and each saved sentence with the blanks that it needs."""
    for name, struct in msgspec.json.schema(tuple[Fight, Record])["$defs"].items():
        for field, shape in struct.get("properties", {}).items():
            yield f"{name}.{field} {json.dumps(shape, sort_keys=True)}"
    for key, (template, *_) in (STORY | OBJECTIONS).items():
        yield " ".join([key, *sorted({name for _, name, _, _ in Formatter().parse(template) if name})])


def test_no_saved_field_or_sentence_has_changed():
    """More may be added. To change one, raise the format and migrate."""
    released = (TESTS / "samples" / "format-1.txt").read_text(encoding="utf-8").splitlines()
    assert len(released) > 200
    assert set(released) - set(promises()) == set()


@pytest.mark.parametrize("system", ["tabletop", "live-action"])
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_released_save_opens_whole_and_plays_on(home, version, system):
    path = TESTS / "samples" / "saves" / f"{version}-{system}.jsonl"
    (home / "games").mkdir(parents=True)
    shutil.copy(path, home / "games" / "night.jsonl")
    stored = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    game = Chronicle("night")
    report = game.must("").report()
    assert game.notices == []
    assert len(game.history.log) == stored.pop("events")
    for name, fighter in stored.pop("fighters").items():
        assert fighter.items() <= report["fighters"][name].items()
    assert stored.items() <= report.items()
    assert game.must("resolve\nround\nlog text").post
