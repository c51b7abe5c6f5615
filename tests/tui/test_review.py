"""From a paste to accepted orders, by keys."""

import threading

import pytest

from helpers import BRAWL, TESTS, named, played
from nightpost.core.syntax.write import write_orders
from nightpost.tui.fight import inbox
from pilots import on_screen, user_of

TABLE = BRAWL + "round"


def chat(**posts):
    return "".join(f"{handle} — Today at 19:02\n{text}\n" for handle, text in posts.items())


def orders(user, name):
    return write_orders(user.chronicle, named(user, name).orders).strip()


@on_screen
async def test_accept_all_leaves_the_suggestions_and_a_digit_takes_one():
    async with user_of(played(TABLE)) as user:
        await user.paste(chat(Ana="She goes for them.", Bo="((I shoot Wolf))"))
        assert "1 attack Thug" in user.sees and "2 attack Wolf" in user.sees
        await user.press("a")
        assert (orders(user, "Ana"), orders(user, "Bo")) == ("", "attack Wolf")
        await user.press("a", "2")
        assert orders(user, "Ana") == "attack Wolf" and "Accepted: Bo, Ana." in user.sees


@pytest.mark.parametrize(
    ("keys", "given"),
    [
        (["t"], "kick Wolf"),
        (["V"], "punch Thug"),
        (["plus", "plus", "minus", "t"], "kick Wolf; kick Wolf"),
        (["l", "ctrl+u", *"flee"], "flee"),
        (["l", "ctrl+u", *"!claws"], "claws"),
        (["e", "p", "u"], "punch Thug"),
    ],
)
@on_screen
async def test_a_reading_is_corrected_in_a_key_or_typed(keys, given):
    async with user_of(played(TABLE)) as user:
        await user.paste(chat(Ana="((kick Thug))"))
        for key in keys:
            await (user.type(key) if len(key) == 1 else user.press(key))
        await user.press("enter")
        assert orders(user, "Ana") == given


@on_screen
async def test_a_corrected_reading_is_no_longer_accepted_with_the_sure_ones():
    async with user_of(played(TABLE)) as user:
        await user.paste(chat(Ana="((kick Thug))", Bo="((dodge))"))
        await user.press("t", "a")
        assert (orders(user, "Ana"), orders(user, "Bo")) == ("", "dodge") and "? Ana" in user.sees


@on_screen
async def test_an_empty_reading_is_never_preset_to_an_attack():
    async with user_of(played(BRAWL + "round\nAna: attack Thug\n!round")) as user:
        await user.paste(chat(Ana="Sorry, busy week, I will post tomorrow."))
        assert "▸1 No order" in user.sees
        await user.press("e")
        assert "1. wait" in user.sees
        await user.press("escape", "enter")
        assert not named(user, "Ana").declared and "No order for Ana." in user.sees


@on_screen
async def test_a_digit_names_an_unknown_author_and_the_handle_is_remembered():
    async with user_of(played(TABLE)) as user:
        await user.paste(chat(darkbob="((kick Thug))", Ana="((dodge))"))
        assert "Whom does darkbob play?" in user.sees and "1 Bo" in user.sees
        await user.press("t")
        assert "Say first who wrote this" in user.sees
        await user.press("1", "down", "d", "a")
        assert (orders(user, "Bo"), named(user, "Bo").sheet.aliases) == ("kick Thug", ("darkbob",))
        assert not named(user, "Ana").declared


@on_screen
async def test_posts_are_split_and_merged():
    async with user_of(played(TABLE)) as user:
        await user.paste(chat(Ana="((kick Thug))\nHe ducks.\n((dodge))"))
        await user.press("s", "enter")
        assert "2 posts read, 1 sure" in user.sees
        await user.press("m")
        assert "1 post read, 0 sure" in user.sees
        await user.press("ctrl+z")
        assert "2 posts read, 1 sure" in user.sees
        await user.press("m")
        await user.press("s", "enter", "w", "b", "enter", "a")
        assert (orders(user, "Ana"), orders(user, "Bo")) == ("kick Thug", "dodge")


@on_screen
async def test_a_paste_is_read_again_as_sheets_or_as_posts():
    async with user_of(played(TABLE)) as user:
        await user.paste("Name: Cy\nStrength 3\nDexterity 4\nBrawl 2")
        await user.press("x")
        assert "1 post read" in user.sees
        await user.press("x", "enter")
        assert named(user, "Cy") and "Combatants" in user.sees
        await user.paste(chat(Ana="((dodge))"))
        await user.press("x")
        assert "No sheet with values" in user.sees and "1 post read" in user.sees


@on_screen
async def test_between_rounds_one_key_starts_the_next():
    async with user_of(played(BRAWL)) as user:
        await user.paste(chat(Ana="((Ana R1: dodge))"))
        assert "R starts the next" in user.sees
        await user.press("r", "a")
        assert orders(user, "Ana") == "dodge"


@on_screen
async def test_a_refusal_goes_when_the_gm_moves_on():
    async with user_of(played(TABLE)) as user:
        await user.paste(chat(Ana="((flee))", Bo="((dodge))"))
        await user.press("t")
        assert "no other target" in user.sees
        await user.press("down")
        assert "no other target" not in user.sees


@on_screen
async def test_a_paste_closes_the_post_that_it_answers():
    async with user_of(played(TABLE)) as user:
        await user.press("enter", "enter")
        assert "Published post" in user.sees
        await user.paste(chat(Ana="((dodge))"))
        await user.until("✓ Ana")
        await user.press("a")
        assert "Accepted: Ana." in user.sees


@on_screen
async def test_a_slip_alone_can_be_pasted_on_the_command_line():
    async with user_of(played(TABLE)) as user:
        await user.paste("((Ana R1: kick Thug))")
        await user.press("enter", "a")
        assert orders(user, "Ana") == "kick Thug"


@on_screen
async def test_the_browsers_html_is_read_behind_a_paste(monkeypatch):
    page = TESTS / "samples" / "boards" / "phpbb-prosilver"
    monkeypatch.setattr("nightpost.tui.clipboard.html", lambda: page.with_suffix(".clipboard").read_text("utf-8"))
    async with user_of(played("add nightowl88: vampire\nadd 2 thug\nround")) as user:
        await user.paste(page.with_suffix(".txt").read_text("utf-8"))
        assert "from the page" in user.sees and "✓ nightowl88" in user.sees and "always dodge" not in user.sees


@pytest.mark.parametrize("cancelled", [False, True])
@on_screen
async def test_a_long_paste_shows_its_progress_and_can_be_cancelled(cancelled, monkeypatch):
    released, finished, thread = threading.Event(), threading.Event(), inbox.Thread

    def held_up(paste, chronicle, published, tick):
        try:
            tick(0.5)
            released.wait(30)
            return thread(paste, chronicle, published, tick)
        finally:
            finished.set()

    monkeypatch.setattr(inbox, "Thread", held_up)
    async with user_of(played(TABLE)) as user:
        await user.paste(chat(Bo="Rain. " * 3000, Ana="Rain. " * 3000 + "((dodge))"))
        await user.until("50%")
        await user.press(*["escape"] * cancelled)
        released.set()
        await user.until("Cancelled. Nothing was read." if cancelled else "✓ Ana")
        assert finished.wait(30)
        await user.press()
        assert ("posts read" in user.sees) != cancelled
