"""Who stands where, as one line of text."""

from collections.abc import Callable, Iterable, Mapping

from ..model.character import GONE
from ..model.combatant import Combatant
from ..model.ground import Place
from ..model.scene import Scene
from ..wording import Voice

BETWEEN = " — "


def stops(
    scene: Scene,
    say: Voice,
    sees: Callable[[Combatant], bool] = bool,
    short: Mapping[int, str] = {},
    *,
    empty: bool = True,
) -> list[str]:
    """`Roof (60 m, medium cover): Ana`, for each place and for wherever else someone stands. None without ground."""
    names: dict[Place, list[str]] = {place: [] for place in scene.places}
    for fighter in scene.roster if scene.places else ():
        if fighter.state not in GONE and sees(fighter):
            place = scene.place_at(fighter.position) or Place("", fighter.position)
            name, exact = short.get(fighter.number, fighter.name), place.at == fighter.position
            names.setdefault(place, []).append(name if exact else f"{name} ({fighter.position} m)")
    told = [(place.at, _stop(place, standing, say)) for place, standing in names.items() if standing or empty]
    told += [
        (status.zone.start, say("ground.zone", power=status.source, start=status.zone.start, end=status.zone.end))
        for fighter in (scene.roster if scene.places else ())
        for status in fighter.statuses
        if status.zone and not status.secret
    ]
    return [text for _, text in sorted(told, key=lambda each: each[0])]


def _stop(place: Place, names: Iterable[str], say: Voice) -> str:
    features = [say("where.metres", metres=place.at)]
    features += [say("ground.cover", grade=place.cover)] if place.cover else []
    features += [say.term("word", "dark")] if place.dark else []
    title = f"{place.name} ({', '.join(features)})" if place.name else features[0]
    return say("running.named", name=title, what=tuple(names)) if names else title
