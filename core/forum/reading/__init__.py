"""From posts to proposed orders. Nothing here changes the game.

There are two readers. `exact` accounts for every word of a passage or declines, and only it can be sure. `suggest`
ranks what else the fighter could mean. `by_slip` and `by_mechanics` try the first, then the second. `lexicon` has the
words of each language.
"""

from .reading import Reading
from .suggest import OFFERED
from .thread import Thread

__all__ = ["OFFERED", "Reading", "Thread"]
