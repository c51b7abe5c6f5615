"""House rules of the trait-bid game."""

from ..shared.settings import SWITCH

OPTIONS = {"last-wound-decides": SWITCH, "halve-bashing": SWITCH}
PRESETS = {"larp": dict.fromkeys(OPTIONS, "off")}
