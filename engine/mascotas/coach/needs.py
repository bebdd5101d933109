"""What stands between a pet and its new home."""

from engine.contract import Card
from engine.mascotas.pieces import OPPOSITE, Pet, Rules

NEAR = 2  # Cards.


def needs(rules: Rules, pet: Pet) -> tuple[Card, ...]:
    """Its missing cares, and then its cures."""
    cures = (OPPOSITE[card] for card in pet.troubles)
    return (*(care for care in rules.box.cares if care not in pet.cares), *cures)


def cards_for(rules: Rules, pet: Pet) -> list[Card]:
    """The same, as they are called in a hand."""
    return [rules.care_card(pet.name, need) if need in rules.box.cares else need for need in needs(rules, pet)]
