"""Where a chronicle has got to."""

from ..model.chronicle import Chronicle
from ..model.message import Message, message
from ..wording import Voice


def scene_name(title: str, number: int) -> Message:
    return message("text", text=title) if title else message("scene.number", number=number)


def when(chronicle: Chronicle, say: Voice) -> str:
    """`Night 3 · Pier nine`. A first scene with no title is not worth naming."""
    first = chronicle.quest.first_night if chronicle.quest and not chronicle.quest.ending else 1
    scene, night = chronicle.scene, say("night.next", night=chronicle.night + 1 - first)
    nameless = not scene.title and (scene.number == 1 or chronicle.between_fights)
    return night if nameless else f"{night} · {say.tell(scene_name(scene.title, scene.number))}"
