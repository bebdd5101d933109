"""Challenge: like Play, it asks when, and then which game."""

from bot.screens.games import SCREENS
from bot.screens.lobbies.play import about_games, about_paces, other_rules, pace_buttons, pace_heading
from bot.screens.parts import BUTTONS_PER_ROW, Button, Screen, control_id, in_groups, paragraphs
from bot.screens.words import Words
from bot.services.lobbies.play_choices import Offer, What, When


def when_to_challenge_screen(words: Words, when: When, opponent_id: int) -> Screen:
    return Screen(
        content=paragraphs([words("challenge-when", member=f"<@{opponent_id}>")], *about_paces(words, when)),
        rows=[pace_buttons(words, when, "challenge-pace", opponent_id)],
    )


def what_to_challenge_screen(words: Words, what: What, opponent_id: int) -> Screen:
    def button(offer: Offer) -> Button:
        control = control_id("challenge", opponent_id, offer.game, what.pace, *what.rules_asked(offer))
        return Button(words(f"{offer.game}-name"), control, SCREENS[offer.game].emoji, "primary")

    back = Button(words("button-another-time"), control_id("challenge-when", opponent_id))
    games = [button(offer) for offer in what.offers]
    question = words("challenge-question", member=f"<@{opponent_id}>")
    return Screen(
        content=paragraphs([pace_heading(words, what.pace)], *about_games(words, what), [question]),
        rows=[
            [back, *other_rules(words, what, "challenge-pace", opponent_id)],
            *in_groups(games, BUTTONS_PER_ROW),
        ],
    )
