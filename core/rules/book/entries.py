"""From the tables of a data file, and from what the GM has laid over them, to the keys of one entry."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from ...data import from_toml
from ...model.definitions import Definition

Keys: TypeAlias = dict[str, Any]


def keys_of(definition: Definition) -> Keys:
    keys: Keys = from_toml(f"keys = {{{definition.keys}}}")["keys"]
    return keys


def layers(name: str, bundled: Mapping[str, Keys], own: Keys | None) -> list[Keys]:
    """The keys of each replace those before. Only a bundled entry may be a model, so there is never a circle."""
    if own is None:
        model = bundled[name].get("like")
        return [*(layers(model, bundled, None) if model else ()), bundled[name]]
    model = own.get("like", name)
    return [*(layers(model, bundled, None) if model in bundled else ()), own]
