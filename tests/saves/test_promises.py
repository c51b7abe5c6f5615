"""What a released save may hold keeps its meaning."""

import json
from string import Formatter

import msgspec

from helpers import TESTS
from nightpost.core.engine.history import Record
from nightpost.core.model.fight import Fight
from nightpost.core.wording.languages import messages


def promises():
    """Each saved field with its type and default, and each saved sentence with the blanks that it needs."""
    for name, struct in msgspec.json.schema(tuple[Fight, Record])["$defs"].items():
        for field, shape in struct.get("properties", {}).items():
            yield f"{name}.{field} {json.dumps(shape, sort_keys=True)}"
    for key, template in messages("en").items():
        yield " ".join([key, *sorted({name for _, name, _, _ in Formatter().parse(template) if name})])


def test_no_saved_field_or_sentence_has_changed():
    """More may be added. To change one, raise the format and migrate."""
    released = (TESTS / "samples" / "format-1.txt").read_text(encoding="utf-8").splitlines()
    assert len(released) > 200
    assert set(released) - set(promises()) == set()
