"""A board's markup, from a GM's file."""

import re

import msgspec

from ...refusal import Malformed
from ...syntax.definitions.toml import parse_toml
from ...text import clean
from .dialects import DIALECTS, Dialect


def read_dialect(name: str, text: str) -> Dialect:
    """It starts from the dialect that it is `like`, or from the one of its own name."""
    try:
        fields = parse_toml(text)
    except Malformed:
        try:  # only now, since its markup may hold an unseen space on purpose
            fields = parse_toml(clean(text))
        except Malformed as fault:
            raise Malformed("cause.line", line=fault.line) from None
    like = str(fields.pop("like", name if name in DIALECTS else "phpbb")).lower()
    if like not in DIALECTS:
        raise Malformed("cause.like", name=like, choices=tuple(DIALECTS))
    base = msgspec.to_builtins(DIALECTS[like])
    if unknown := [key for key in fields if key not in base]:
        raise Malformed("cause.key", key=unknown[0])
    if "limit" in fields and not (isinstance(limit := fields["limit"], int) and 0 < limit <= base["bytes"]):
        base["bytes"] = 0  # the GM's board takes more
    try:
        dialect = msgspec.convert(base | fields, Dialect)
    except msgspec.ValidationError as error:
        raise Malformed("cause.value", key=re.findall(r"\$\.(\w+)", str(error))[-1]) from None
    return msgspec.structs.replace(dialect, replace=base["replace"] | dialect.replace)
