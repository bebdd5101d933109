"""The ladder's other three computers. Each has a person's failings, and none plays at random."""

from engine.mascotas.ladder.gentle import gentle_move
from engine.mascotas.ladder.medium import medium_move
from engine.mascotas.ladder.tricky import tricky_move

__all__ = ["gentle_move", "medium_move", "tricky_move"]
