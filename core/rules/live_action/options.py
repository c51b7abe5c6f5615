"""House rules of the trait-bid game."""

from ...model.fight import SWITCH

OPTIONS = {"last-wound-decides": SWITCH, "halve-bashing": SWITCH}
PRESETS = {"larp": dict.fromkeys(OPTIONS, "off")}
