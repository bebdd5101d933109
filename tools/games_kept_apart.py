"""A contract for import-linter: a game is imported only by itself and the two registers, whichever games there are."""

from collections.abc import Iterator

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output

from engine.games import GAMES

REGISTERS = {"engine.games", "bot.screens.games"}
HOMES = ("engine", "bot.screens", "bot.pictures")  # A game has a module or a package in each, under one name.


class GamesKeptApart(Contract):
    def check(self, graph: ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        folders = [game.__module__.split(".")[1] for game in GAMES.values()]
        faults = [fault for folder in folders for fault in _faults(graph, folder)]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault, bold=False)


def _faults(graph: ImportGraph, folder: str) -> Iterator[str]:
    own: set[str] = set()
    for part in (f"{home}.{folder}" for home in HOMES):
        if part in graph.modules:
            own |= {part, *graph.find_descendants(part)}
        else:  # Under another name, it would go unguarded.
            yield f"{part} is missing: a game's rules, screen and picture share one name."
    for module in sorted(own):
        for importer in sorted(graph.find_modules_that_directly_import(module) - own - REGISTERS):
            yield f"{importer} imports {module}."
