import re

import pytest

from helpers import BRAWL, ORDERS, SALON, played
from nightpost.core import Refusal
from nightpost.core.forum.verify import verify
from nightpost.core.forum.writing.dialects import DIALECTS
from nightpost.core.rules.shared.dice import draw, seal
from nightpost.core.wording import Voice


def thread(opening=BRAWL, dialect="text", language="en"):
    game = played(opening + "set checkable on\nround", language=language)
    first = game.must(f"publish {dialect}").post
    second = game.must(f"word Ana Lune\nword Bo corbeau\n{ORDERS}resolve\nround\npublish {dialect}").post
    return game, "\n".join(first + second)


def faults(text):
    return " ".join(map(Voice().tell, verify(text).faults))


def test_the_check_value():
    key = "00112233445566778899aabbccddeeff" * 2
    assert seal(key).startswith("2a8abfa8")
    assert draw(key, "2|corbeau,lune|3|1|attack", 8, 10) == [3, 2, 5, 4, 8, 7, 6, 4]


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize(("opening", "language"), [(BRAWL, "en"), (SALON, "fr")], ids=["dice", "signs"])
def test_honest_posts_pass(opening, language, dialect):
    verdict = verify(thread(opening, dialect, language)[1])
    assert verdict.faults == []
    assert verdict.notes[-1].args["rolls"] > 0


def test_a_changed_die_is_named():
    text = re.sub(r"⟨(\d+)(?=[^#]*#2\.1 )", lambda die: f"⟨{int(die[1]) % 10 + 1}", thread()[1])
    assert "Roll #2.1 " in faults(text)


def test_a_changed_sign_is_named():
    swap = {"rock": "paper", "paper": "scissors", "scissors": "rock"}
    assert "Roll #2.1 " in faults(re.sub(r"(?<=⟨)[a-z]+(?=[^#]*#2\.1 )", lambda sign: swap[sign[0]], thread(SALON)[1]))


def test_a_removed_roll_is_named():
    assert "#2.2 is missing" in faults(re.sub(r".*#2\.2 .*", "", thread()[1]))


def test_a_swapped_secret_fails():
    assert "does not match" in faults(re.sub(r"secret \w{64}", "secret " + "0" * 64, thread()[1]))


def test_a_draft_shows_no_secret_and_the_second_secret_is_never_shown():
    game, text = thread()
    assert game.chronicle.secret not in game.must("post text\nlog text").text(game.say) + text
    assert game.chronicle.concealed_secret not in text
    assert "words corbeau,lune" in text


def test_undo_stops_at_a_publication():
    with pytest.raises(Refusal, match="publi"):
        thread()[0].must("undo")


def test_undo_gives_the_same_dice():
    game = played(BRAWL + "round\n" + ORDERS)
    assert game.must("resolve").events == game.must("undo\nresolve").events
