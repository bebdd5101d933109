"""Tournament 1's export, read back."""

import csv
import json
from io import StringIO

from bot.screens.tournaments.exports import exports
from bot.screens.words import words_in
from bot.services.tournaments import board
from tests.parlour import BOSS


async def exported(parlour):
    """The rows of standings.csv, those of results.csv, and the JSON document."""
    cup = await parlour.store.read(board.with_bulletins, BOSS, 1)
    standings, results, document, *_ = exports(words_in("en"), *cup, "en-US")
    return _rows(standings), _rows(results), json.loads(document.data)


def _rows(file):
    return list(csv.DictReader(StringIO(file.data.decode("utf-8-sig"))))
