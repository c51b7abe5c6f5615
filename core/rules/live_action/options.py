"""House rules of the trait-bid game."""

from ..shared.powers import Powers
from ..shared.settings import SWITCH

OPTIONS = {"last-wound-decides": SWITCH, "halve-bashing": SWITCH}
PRESETS = {"larp": dict.fromkeys(OPTIONS, "off")}
POWERS = Powers("live-action", PRESETS["larp"], forms_attack=False)  # no house rule touches one
