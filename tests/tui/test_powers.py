"""Powers on the screen: rulings, the order form, running effects and definitions."""

import pytest

from helpers import named, played
from pilots import on_screen, user_of

CLANS = """
add Ana: vampire, charisma 3, intimidation 3, presence 2
add Bo: vampire, blood 5, thaumaturgy 4
add Cy: vampire, manipulation 3, occult 3, obtenebration 3
add Di: vampire, generation 9, vicissitude 4
add Ed: vampire, obfuscate 2
add 2 lookout
dice Ana power 9 9 9 9 9 9
dice Bo power 9 9 2 2 2
dice Cy power 9 9 2 2 2 2
round
edit Lookout 1: initiative 0
edit Lookout 2: initiative 0
publish
"""
POSTS = {
    "Ana": "((Dread Gaze on Lookout 1))",
    "Bo": "((1 blood for Theft of Vitae on Lookout 2))",
    "Cy": "[HRP : j'utilise Bras des Abysses]",
    "Di": "OOC: I spend 2 BP to activate Horrid Form",
    "Ed": "((Ed R1: Obfuscate))",
}
ORDER = """
add Ana: vampire, manipulation 3, dominate 1
add Bo: mortal, npc, willpower 4, brawl 2
dice Ana initiative 10
dice Bo initiative 1
round
Bo: punch Ana
dice Ana power 9 9 2
dice Bo attack 2 2
"""


@on_screen
async def test_a_round_of_five_powers_takes_the_keys_of_a_fist_fight(clipboard):
    async with user_of(played(CLANS, "night")) as user:
        await user.paste("\n\n".join(f"{name} — Today at 19:02\nProse.\n{line}" for name, line in POSTS.items()))
        assert "5 posts read, 5 sure" in user.sees
        await user.press("a", "enter", "enter", "enter")
        assert (user.chronicle.scene.round, user.chronicle.published) == (2, 2)
    for told in (
        "Lookout 1 runs",
        "Lookout 2 takes 2 lethal",
        "Cy's tentacle 2",
        "Horrid Form: Physical +3",
        "((Ed R2:",
    ):
        assert told in clipboard[0]


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("\n", "Bo loses the turn"),
        ("2", "Bo loses the turn"),
        ("3", "Bo is gone"),
        ("4", "− 2 Command"),
        ("5", "Bo takes 2 lethal"),
        ("6He blinks.\n", "He blinks."),
    ],
)
@on_screen
async def test_an_open_result_waits_for_one_key(keys, told):
    script = ORDER if keys == "4" else ORDER.replace("dice Bo attack 2 2", "")
    async with user_of(played(script + "Ana: use Command on Bo")) as user:
        await user.press("f6")
        assert "Your call" in user.sees and "Go on: loses the turn" in user.sees and not named(user, "Bo").done
        await user.type(keys)
        game = user.app.game
        assert user.chronicle.scene.phase == "between" and told in "".join(game.must("log text").post)


@on_screen
async def test_a_ruling_can_wait_and_a_do_with_no_target_asks_on_whom():
    async with user_of(played(ORDER + 'Ana: do "cuts the rope"', "night")) as user:
        await user.press("enter", "escape")
        assert "Enter chooses what comes of it" in user.sees
        await user.press("f8", "3", "enter")
        assert named(user, "Bo").state == "fled" and "Draft for" in user.sees


@on_screen
async def test_the_order_form_lists_a_fighters_powers_with_cost_and_odds():
    async with user_of(
        played(CLANS.replace("dice", "# dice") + "auto\nAna: wait\nCy: wait\nDi: wait\nEd: wait")
    ) as user:
        await user.press("f2", "tab", "space")
        assert any("Theft of Vitae" in line and "1 blood · works 7" in line for line in user.lines)
        await user.type("theft\n")
        assert "5 dice, diff 7" in user.sees and "taken: successes" in user.sees
        await user.press("enter")
        assert named(user, "Bo").orders[0].power == "theft-of-vitae"


@on_screen
async def test_running_effects_show_once_with_their_time():
    effects = "effect Ana dice -1 for 2 rounds\n" * 2 + "edit Ana: vicissitude 4, active Horrid Form"
    async with user_of(played(f"add Ana: vampire\nadd thug\n{effects}"), size=(160, 24)) as user:
        assert user.sees.count("dice −2 (2 rounds)") == 1 and "Horrid Form: Physical +3, Social at 0" in user.sees


@on_screen
async def test_a_group_takes_its_orders_from_one_form():
    async with user_of(played("add Ana: vampire\nadd 3 thug\nround")) as user:
        await user.type("all\n\n\n")
        assert [fighter.name for fighter in user.chronicle.scene.awaited] == ["Ana"]


@on_screen
async def test_a_power_is_defined_in_a_form():
    async with user_of(played("add Ana: vampire, necromancy 1\nadd thug"), size=(130, 36)) as user:
        await user.type("define\n\n")
        await user.type("Rot")
        for text in ("necromancy 1", "1 blood"):
            await user.press("down")
            await user.type(text)
        assert "cannot be used" in user.sees
        await user.press("ctrl+n")
        await user.type("add deal\n")
        await user.type("successes + 1\n")
        assert "successes + 1" in user.sees
        await user.press("enter")
        game = user.app.game
        assert (
            game.must("powers Ana").text(game.say).startswith("Rot (Necromancy 1): An action; 1 blood. Lethal levels")
        )


@on_screen
async def test_a_bundled_power_is_changed_from_the_list_and_only_the_change_is_stored():
    async with user_of(played("add Ana: vampire, presence 2\nadd thug")) as user:
        await user.type("powers Ana\ndread\n")
        await user.press("down")
        await user.type("willpower 1\n")
        assert [each.keys for each in user.chronicle.definitions] == ['rules = "tabletop", cost = {willpower = 1}']
