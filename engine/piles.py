"""A scratch copy of the hands and piles, changed during one move and frozen into the next state."""

from engine.chance import shuffled
from engine.contract import Card, CommonState, Event, Hand, Seat, State


class Piles:
    def __init__(self, state: State) -> None:
        self.seed, self.shuffles = state.seed, state.shuffles
        self.turn, self.turns, self.outcome = state.turn, state.turns, state.outcome
        self.hands = [list(hand) for hand in state.hands]
        self.deck, self.discards = state.deck, state.discards
        self.events: list[Event] = []

    def announce(self, kind: str, seat: Seat, *details: str) -> None:
        self.events.append(Event(kind, seat, details))

    def whisper(self, kind: str, seat: Seat, *details: str) -> None:
        self.events.append(Event(kind, seat, details, audience=seat))

    def draw(self, seat: Seat) -> Card | None:
        """Give the seat the top card, shuffling the discards if need be. None when both piles are empty."""
        if not self.deck and self.discards:
            self.shuffles += 1
            self.deck = shuffled(self.discards, self.seed, f"deck-{self.shuffles}")
            self.discards = ()
            self.announce("reshuffle", seat)
        if not self.deck:
            return None
        card, self.deck = self.deck[0], self.deck[1:]
        self.hands[seat].append(card)
        self.whisper("drew", seat, card)
        return card

    def discard(self, *cards: Card) -> None:
        # Sorted, so that a reshuffle depends on what was discarded and not on the order of a move's steps.
        self.discards = tuple(sorted((*self.discards, *cards)))

    def common_state(self) -> CommonState:
        return CommonState(
            seed=self.seed,
            shuffles=self.shuffles,
            turn=self.turn,
            turns=self.turns,
            hands=tuple(tuple(sorted(hand)) for hand in self.hands),
            deck=self.deck,
            discards=self.discards,
            outcome=self.outcome,
        )


def deal(cards: list[Card], seats: int, size: int, seed: str) -> tuple[tuple[Hand, ...], tuple[Card, ...]]:
    """Shuffle, then give seat 0 the top cards, seat 1 the next, and so on. Returns the hands and the deck."""
    deck = shuffled(sorted(cards), seed, "deck-0")
    hands = tuple(tuple(sorted(deck[seat * size : (seat + 1) * size])) for seat in range(seats))
    return hands, deck[seats * size :]
