import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual.widgets import Input

from helpers import BRAWL, SALON, named, played
from nightpost.core.model.character import DESCRIPTIONS
from nightpost.core.syntax.parse import available, parse
from nightpost.core.wording import LANGUAGES, Voice
from nightpost.tui.forms.command_fields import Blanks, fields_of, line_of
from nightpost.tui.forms.fighter import FighterForm
from nightpost.tui.forms.order_fields import Offer
from nightpost.tui.forms.order_values import orders_of, steps_of
from pilots import on_screen, user_of
from strategies import random_orders

openings = pytest.mark.parametrize("opening", [BRAWL, SALON], ids=["tabletop", "live action"])
TEXTS = {"faces": "8 3", "file": "x.txt", "name": "Hook", "aliases": "Nana"}


@openings
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_form_writes_a_command_that_reads(opening, language):
    chronicle, say = played(opening).chronicle, Voice(language)
    forms = {name: fields_of(name, Blanks(chronicle, say, 1)) for name in ("surprise", *available(chronicle))}
    for name, fields in forms.items():
        values = {f.key: f.options[-1].value if f.options else TEXTS.get(f.key, "3") for f in fields}
        assert not fields or parse(line_of(name, fields, values, say), chronicle)


@openings
@given(chance=st.randoms(use_true_random=True))
def test_the_order_form_holds_any_orders(opening, chance):
    chronicle = played(opening + "round").chronicle
    orders = parse(f"Ana: {random_orders(chance, chronicle, chronicle[1])}", chronicle).orders
    assert orders_of(steps_of(orders), Offer(chronicle, chronicle[1], Voice()).verbs) == orders


@on_screen
async def test_the_order_form_shows_odds_as_the_orders_change():
    async with user_of(played(BRAWL + "round\nauto\nBo: wait")) as user:
        await user.press("f2")
        assert "6 dice, diff 6" in user.sees and "Health levels that it deals" in user.sees and "botch" in user.sees
        await user.press("plus", "d", "o", "d")
        assert "4 dice, diff 6" in user.sees
        await user.press("plus", "c", "e", "enter")
        assert [order.verb for order in named(user, "Ana").orders] == ["celerity", "attack", "dodge"]


@on_screen
async def test_a_refused_order_stays_in_the_form_and_can_be_overruled():
    async with user_of(played(BRAWL + "round\nauto\nAna: wait")) as user:
        await user.press("f2", "c", "e", "enter")
        assert "needs Celerity" in user.sees and "Overrule" in user.sees
        await user.press("ctrl+r")
        assert named(user, "Bo").orders[0].verb == "celerity"


@on_screen
async def test_typing_in_the_order_form_writes_text_and_finds_any_word_of_a_choice():
    async with user_of(played(BRAWL + "round\nauto\nBo: wait")) as user:
        await user.press("f2", "plus", "d", "o", "down", "a", "minus", "b", "down")
        await user.type("ken\n")
        assert (named(user, "Ana").orders[1].text, named(user, "Ana").orders[1].roll) == ("a-b", ("animal-ken",))


@on_screen
async def test_live_action_forms_offer_live_action_only():
    async with user_of(played(SALON + "round\nauto\nBo: wait")) as user:
        await user.press("f2")
        assert "Traits bid" in user.sees and "Specialty" not in user.sees and "bid 1" in user.sees
        await user.press("plus", "c", "e", "enter")
        assert "Count 1" in user.sees and "Count 0" in user.sees and "armour 2/2" in user.sees


@on_screen
async def test_a_fighter_is_added_and_corrected_by_form():
    async with user_of(played("")) as user:
        await user.press("enter", "enter", "enter")
        assert "Fill in “Name”" in user.sees
        await user.type("Bob[/] 漢")
        await user.press("down", "down", "down", "s", "w", "pagedown", "4", "enter")
        sheet = user.chronicle[1].sheet
        assert (sheet.name, sheet.kind, sheet.weapons, sheet.rating("strength")) == (
            "Bob[/] 漢",
            "vampire",
            ("sword",),
            4,
        )
        await user.press("tab", "enter", "e", "d", "enter", "pagedown", "down", "2", "enter")
        assert (user.chronicle[1].wounds.lethal, user.chronicle[1].sheet) == (2, sheet)
        assert "✕✕□□□□□" in user.sees and "Bob[/] 漢" in user.sees


@on_screen
async def test_the_palette_and_a_bare_command_open_forms():
    async with user_of(played(BRAWL)) as user:
        await user.press("ctrl+p", "h", "u", "r", "t", "enter", "b", "down", "3", "enter")
        await user.type("frenzy\n\n")
        assert (named(user, "Bo").wounds.bashing, named(user, "Ana").frenzied) == (3, True)


@on_screen
async def test_settings_change_a_house_rule_and_the_language(home):
    async with user_of(played(BRAWL)) as user:
        await user.press("f9", "enter", "end", "enter", "escape")
        assert user.chronicle.options["regeneration"] == "off" and "Combattants" in user.sees and "F1 Aide" in user.sees
        assert '"fr"' in (home / "settings.json").read_text(encoding="utf-8")


@on_screen
async def test_the_ground_is_laid_by_form_drawn_in_one_line_and_moved_on():
    async with user_of(played("add Ana: mortal\nadd Bo: mortal, npc")) as user:
        assert " m" not in user.sees
        await user.type("place\nQuay")
        await user.press("down", "down", "down", "down")
        await user.type("[b]Crane")
        await user.press("down", "x", "enter")
        assert "whole number of metres" in user.sees
        await user.press("backspace", "down", "right", "pagedown", "down", "right", "right", "enter")
        assert "Quay (0 m): Ana — [b]Crane (10 m, light cover): Bo" in user.sees
        await user.type("round\nBo: wait\n")
        await user.press("f2", "m", "o", "enter", "f6")
        assert "Quay (0 m) — [b]Crane (10 m, light cover): Ana, Bo" in user.sees
        await user.type("place\n")
        await user.press("ctrl+u", "enter")
        assert [place.name for place in user.chronicle.scene.places] == ["[b]Crane"]


@on_screen
async def test_the_order_form_opens_on_a_shortlist_whose_default_costs_nothing():
    async with user_of(played(BRAWL + "round\nauto\nBo: wait")) as user:
        await user.press("f2")
        assert "2 blood" in user.sees
        await user.press("enter")
        assert [order.verb for order in named(user, "Ana").orders] == ["attack"]
        await user.press("ctrl+z", "f2", "1", "enter")
        assert named(user, "Ana").orders[0].verb in ("celerity", "boost")


@on_screen
async def test_last_rounds_shift_and_claws_are_not_repeated():
    fighters = "add Ana: vampire, protean 2\nadd Bo: werewolf\nadd Cy: mortal, npc, armor 20, stamina 20\n"
    async with user_of(
        played(fighters + "round\nAna: claws; claw Cy\nBo: shift crinos; claw Cy\nCy: wait\nresolve\nround")
    ) as user:
        await user.press("f2", "enter", "f2", "enter", "f2", "enter")
        assert [[order.verb for order in named(user, name).orders] for name in ("Ana", "Bo")] == [["claw"], ["claw"]]


@on_screen
async def test_every_description_of_the_fighters_form_is_kept():
    async with user_of(game := played(BRAWL)) as user:
        user.app.screen.open(form := FighterForm(game, named(game, "Wolf")))
        await user.press()
        for name in DESCRIPTIONS:
            form.rows[name].query_one(Input).value = "Some"
        await user.press("enter")
        assert [getattr(named(game, "Wolf").sheet, name) for name in DESCRIPTIONS] == ["Some"] * 4
