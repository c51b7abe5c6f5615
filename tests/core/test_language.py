import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import BRAWL, SALON, played
from nightpost.core import Refusal, limits
from nightpost.core.syntax.complete import complete
from nightpost.core.syntax.parse import parse
from nightpost.core.syntax.write import write_orders
from nightpost.core.wording import LANGUAGES, Voice
from strategies import command_soup, random_orders

openings = pytest.mark.parametrize("opening", [BRAWL, SALON], ids=["tabletop", "live action"])


@openings
@settings(max_examples=settings().max_examples * 6)
@given(line=command_soup | st.text(max_size=30))
def test_any_line_is_played_or_refused_in_words(opening, line):
    game = played(opening + "round")
    outcome = game.play(line.replace("simulate", "note"))
    for say in map(Voice, LANGUAGES):
        assert say.tell(outcome.refusal.message) if outcome.refusal else isinstance(outcome.text(say), str)
        assert all(complete(line, game.chronicle, say, lambda _: []).words)


@openings
@pytest.mark.parametrize("language", LANGUAGES)
@given(chance=st.randoms(use_true_random=True))
def test_written_orders_read_back_the_same(opening, language, chance):
    chronicle = played(opening + "round").chronicle
    for _ in range(10):
        orders = parse(f"Ana: {random_orders(chance, chronicle, chronicle[1])}", chronicle).orders
        assert parse(f"Ana: {write_orders(chronicle, orders, Voice(language))}", chronicle).orders == orders


@pytest.mark.parametrize(
    ("typed", "language", "line"),
    [
        ("An", "en", "Ana: "),
        ("res", "en", "resolve "),
        ("Ana: ki", "en", "Ana: kick "),
        ("Ana: kick th", "en", "Ana: kick Thug "),
        ("Ana: attack Bo with heavy p", "en", "Ana: attack Bo with heavy pistol "),
        ("Ana: punch Bo;do", "en", "Ana: punch Bo; dodge "),
        ("Ana : coup de pi", "fr", "Ana : coup de pied "),
        ("edit Ana: dext", "en", "edit Ana: Dexterity "),
        ("!frenzy w", "en", "!frenzy Wolf "),
    ],
)
def test_completion(typed, language, line):
    assert complete(typed, played(BRAWL).chronicle, Voice(language), lambda _: []).lines[0] == line


@pytest.mark.parametrize("name", ["Rage", "Will", "Bob[/]", "漢字", "D'Artagnan [Sabbat]", "round", "O"])
def test_a_fighter_may_have_any_name(name):
    game = played(f"add {name}: vampire\nadd Bo: mortal\nround\nBo: punch {name} willpower\n{name}: wait")
    assert game.chronicle[2].orders[0].targets == (1,)


@pytest.mark.parametrize(
    "line",
    [
        "Ana: " + "wait; " * (limits.ORDERS + 1),
        "edit Ana: strength 101",
        "add 501 thug",
        "simulate 100001",
        "narrate " + "x" * limits.LINE,
        "#\n" * limits.TEXT,
    ],
    ids=lambda line: line[:16],
)
def test_past_a_limit_the_refusal_gives_it(line):
    with pytest.raises(Refusal, match=r"\d+.*\d+"):
        played(BRAWL + "round\n" + line)
