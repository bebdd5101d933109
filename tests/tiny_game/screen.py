"""Fetch in words."""

from bot.pictures.winner import Prize
from bot.screens.game import GameScreen, Offer
from bot.screens.parts import Option
from tests.tiny_game.picture import FetchPicture
from tests.tiny_game.rules import Fetch, FetchView

EMOJI = {"old-stick": "🪵", "old-slipper": "🥿", "old-frisbee": "🥏"}


def _title(words, toy):
    return f"{EMOJI[toy]} {words('fetch-for-two-toy', toy=toy)}"


class FetchScreen(GameScreen[Fetch, FetchView]):
    emoji = "🥏"
    colour = 0x8ECDF7

    @classmethod
    def cards(cls, words, game, customs):
        return {
            toy: (_title(words, toy), words("fetch-for-two-card", laps=laps))
            for toy, laps in game.rules.box.laps.items()
        }

    def board(self):
        return [self.words("fetch-for-two-run", laps=self.view.laps, most=self.game.rules.tired_after)]

    def secrets(self):
        return [self.words("hand-cards", cards=self._toys(self.view.hand))]

    def reveal(self):
        return []

    def tell(self, event, number):
        if event.kind != "threw":
            return ""
        return self.words("fetch-for-two-threw", toy=_title(self.words, event.details[0]), **self.subject(event.seat))

    def offers(self, moves):
        return [Offer(move.what, self._label(move), [self._option(move)]) for move in moves]

    def holdings(self, seat):
        return f"{self.names[seat]} · {self._toys(self.view.hands[seat])}"

    def drawing(self):
        hand = () if self.view.seat is None else self.view.hand
        return FetchPicture(self.board()[0], tuple(EMOJI[toy] for toy in hand))

    def prizes(self):
        return (Prize("🐕"),)

    def _option(self, move):
        return Option(self._label(move), str(move), EMOJI[move.what])

    def _label(self, move):
        return self.words("fetch-for-two-toy", toy=move.what)

    def _toys(self, hand):
        return self.words.listing(_title(self.words, toy) for toy in hand)
