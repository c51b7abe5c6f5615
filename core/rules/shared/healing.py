"""What blood heals."""

from ...model.health import Wounds
from ...model.orders import Heal


def healed(wounds: Wounds, order: Heal, bashing_per_blood: int) -> tuple[Wounds, int]:
    """The wounds after healing, and the blood points that found something to heal."""
    for used in range(order.amount or 1):
        if wounds.lethal and order.type != "bashing":
            wounds = wounds.healed(1, ("lethal",))
        elif wounds.bashing and order.type != "lethal":
            wounds = wounds.healed(bashing_per_blood, ("bashing",))
        else:
            return wounds, used
    return wounds, order.amount or 1
