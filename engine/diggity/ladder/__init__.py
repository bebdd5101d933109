"""The ladder's other three computers. Each has a person's failings, and none plays at random."""

from engine.diggity.ladder.gentle import gentle_move
from engine.diggity.ladder.medium import medium_move
from engine.diggity.ladder.tricky import tricky_move

__all__ = ["gentle_move", "medium_move", "tricky_move"]
