"""The crash campaign's restores: going back to a backup, and checking that nothing from after it can do harm."""

from db import files
from tests.cli import pawlor
from tests.helpers import moves_on
from tests.process.taps import answered
from tests.stored import sql

NUMBERED = ("tables", "tournaments", "series", "seasons", "pairings", "bulletins", "dailies", "photos", "mod_acts")
FATES = ("kept", "ruined", "deleted")
MOST_PRESSED = 6


class Restores:
    def __init__(self, host, dice):
        self.host, self.dice = host, dice
        self._backup = host.database.with_name("backup.db")
        self._highest = dict.fromkeys(NUMBERED, 0)  # Given out before the last restore.
        self._restored = {name: set() for name in NUMBERED}
        self._undone = {"tables": set(), "tournaments": set()}

    def _run(self, *command):
        """It blocks, so nobody looks at the database while it is being swapped."""
        result = pawlor(self.host.database.parent, *command, PAWLOR_DATABASE=self.host.database)
        assert result.returncode == 0, result.stderr

    def _numbers(self, name):
        return {number for (number,) in sql(self.host.database, f"SELECT id FROM {name}")}

    def back_up(self):
        """Now and then the last one is kept, to be restored a second time."""
        if not self._backup.exists() or self.dice.random() < 0.7:
            self._run("backup", self._backup)

    def restore(self):
        """Call with the bot dead. Returns what had become of the database that it replaced."""
        database, fate = self.host.database, self.dice.choice(FATES)
        before = {name: self._numbers(name) for name in NUMBERED}
        counters = dict(sql(database, "SELECT name, seq FROM sqlite_sequence"))
        self._highest = {name: max(self._highest[name], counters.get(name, 0)) for name in NUMBERED}
        if fate != "kept":
            for path in files.with_journals(database):
                path.unlink(missing_ok=True)
        if fate == "ruined":
            database.write_text("ruined")
        self._run("restore", self._backup)
        self._restored = {name: self._numbers(name) for name in NUMBERED}
        for name, undone in self._undone.items():
            undone |= before[name] - self._restored[name]
        return fate

    def audit(self):
        for name in NUMBERED:
            reused = {number for number in self._numbers(name) - self._restored[name] if number <= self._highest[name]}
            assert not reused, f"Numbers of {name} were used again: {reused}"

    async def press_undone_controls(self, user):
        """Those of tables and tournaments that a restore has undone must all be refused. Returns how many."""
        refusals = {f"hand:{number}": f"no table {number}" for number in self._undone["tables"]}
        refusals |= {f"join:{number}": f"no table {number}" for number in self._undone["tables"]}
        for name in ("sign-up", "my-table"):
            refusals |= {f"{name}:{number}": "can't find that tournament" for number in self._undone["tournaments"]}
        offered = [(message, control) for message in user.sees() for control in moves_on(message, "")]
        undone = [(message, control) for message, control in offered if control.custom_id in refusals][-MOST_PRESSED:]
        for message, control in undone:
            answer = None
            while answer is None:  # A bot that has just started may let a tap lapse.
                answer = (await answered(user.click(message, control))).first_answer
            assert refusals[control.custom_id] in answer.text, f"{control.custom_id} was answered: {answer.text}"
        return len(undone)
