"""The crash campaign's lobbies and moderation: queues, challenges, blocks, bans and people who leave the server."""

import re

from bot.demo.standin.errors import expect
from db import tables
from tests.helpers import moves_on
from tests.process.taps import answered
from tests.stored import sql

MOST_TABLES = 2


class Club:
    """It has a channel and people of its own, so that a ban does not empty the campaign's other tables."""

    def __init__(self, host, boss, dice):
        self.host, self.server, self.boss, self.dice = host, host.server, boss, dice
        self.channel, self.log = self.server.add_channel("club"), self.server.add_channel("log")
        self.users = [self.server.add_user(f"Member{number}") for number in range(8)]
        self.seats, self.acts = [], []
        self._posted_before = self._owed_again = 0  # At the last restore.

    def go_back(self):
        """After a restore, count afresh. Acts that the backup had yet to post are posted, perhaps again."""
        self.seats, self.acts = [], []
        self._posted_before, self._owed_again = self._posted(), self._owed()

    def _posted(self):
        """The log also has the rulings in the server's tournaments, which are about other people."""
        logged = (message for message in self.server.history if message.channel is self.log)
        return len({message.id for message in logged if any(str(user.id) in message.text for user in self.users)})

    def _owed(self):
        return sql(self.host.database, "SELECT count(*) FROM mod_acts")[0][0]

    def _tables(self):
        return self.host.query(tables.open_in, self.channel.guild.id, self.channel.id)

    async def tend(self):
        dice, slash = self.dice, self.boss.slash
        user, other = dice.sample(self.users, 2)
        waiting = [table for table in self._tables() if table.status == "lobby"]
        game = {"game": "mascotas", "rules": "quick", "turn_time": "10s"}
        if not sql(self.host.database, "SELECT 1 FROM servers WHERE facts LIKE ?", f"%{self.log.id}%"):
            await slash(self.channel, "server", log_channel=self.log)
        elif dice.random() < 0.15:
            await user.slash(self.channel, dice.choice(["block", "unblock", "unblock"]), member=other)
            act = await slash(self.channel, dice.choice(["mod ban", *["mod unban"] * 6]), member=user)
            acts = self.acts  # A restore may come before the answer, and start a new list.
            acts.append(act)
            for question in (message for message in act.messages if message.controls):
                acts[-1] = await self.boss.click(question, question.controls[0])
        elif dice.random() < 0.05:
            user.guilds = dice.choice([[], None, None, None])
        elif buttons := self._offered(user, ("accept:", "decline:", "here:", "fill:", "sit:")):
            await user.click(*dice.choice(buttons))
        elif (len(self._tables()) >= MOST_TABLES and not waiting) or dice.random() < 0.1:
            pick = await answered(user.click(await self._help(user), "Notify me"))
            for shown in (message for message in pick.messages if moves_on(message, "choose-alerts")):
                await user.choose(shown, "choose-alerts", ["mascotas.live"])
        elif dice.random() < 0.3 and not waiting:
            await user.slash(self.channel, "play", opponent=other, **game)
        else:
            self.seats.append(await user.slash(self.channel, "play", players=3, **game))

    async def _help(self, user):
        shown = (await answered(user.slash(self.channel, "help"))).messages
        expect(shown and shown[0].controls, "The bot is down")
        return shown[0]

    def _offered(self, user, prefixes):
        recent = [m for m in user.sees() if m.channel in (self.channel, user.dm) and not m.ephemeral][-4:]
        found = [(message, control) for message in recent for control in moves_on(message, prefixes)]
        return found if self.dice.random() < 0.3 else []

    def audit(self, *, settled):
        """Returns how many acts have been logged."""
        database = self.host.database
        banned = {user_id for (user_id,) in sql(database, "SELECT user_id FROM bans")}
        blocks = [set(pair) for pair in sql(database, "SELECT * FROM blocks")]
        for table in self._tables():
            assert len(set(table.people)) == len(table.people) <= len(table.players) <= table.seats, table
            assert not banned & set(table.people), f"Someone who is banned sits at table {table.id}"
            if table.status == "lobby":
                assert not any(pair <= set(table.people) for pair in blocks), f"A block was ignored at table {table.id}"
        for asked in self.seats:
            for table_id in re.findall(r"have a seat at .*? table (\d+)", " ".join(m.text for m in asked.messages)):
                mentioned = sql(database, "SELECT user_id FROM mentions WHERE table_id = ?", int(table_id))
                assert (asked.user.id,) in mentioned, f"A confirmed seat was lost at table {table_id}"
        self.seats = self.seats[-10:]
        confirmed = sum(bool(re.search("is banned|may play here", m.text)) for act in self.acts for m in act.messages)
        posted, owed = self._posted() - self._posted_before, self._owed()
        refused = sum(bool(re.search("(aren't|already) banned", m.text)) for act in self.acts for m in act.messages)
        assert confirmed <= posted + owed, "A moderator's act was lost"
        most = self._owed_again + len(self.acts) - refused + 1  # One may be unanswered.
        assert posted <= most, "A moderator's act was logged twice"
        assert not (settled and owed)
        return self._posted()
