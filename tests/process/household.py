"""The crash campaign's settings, avatars, own cards and dogs, deleted data, and what a game's own people do."""

import asyncio
from collections import Counter

from bot.demo.standin.errors import expect
from bot.demo.standin.model import avatar_hash
from bot.screens.words import words_in
from db import avatars, customs, log, people, tables
from tests.avatars import photo
from tests.process.taps import answered, confirmed, press_anyway, press_if_offered, says, tap_through
from tests.stored import sql

TIME_AWAY = 0.7
ZONES = ("Europe/Madrid", "Asia/Tokyo", "America/Lima")


def _has_a_screen(interaction):
    """A refusal has no controls."""
    return any(message.controls for message in interaction.messages)


class Household:
    """It has a server of its own. Cousins play there, a parent tinkers and moderates, and a lodger comes and goes.

    Each kind of change is tried at most once between two audits, so that a confirmed one is the last word.
    """

    def __init__(self, host, dice):
        self.host, self.server, self.dice = host, host.server, dice
        (self.channel,) = self.server.invite_bot("Home", "home")
        self.parent, self.lodger = map(self.server.add_user, ("Parent", "Lodger"))
        # One name for all, so that the secrets which name a seat read the same after it has changed hands.
        self.cousins = [self.server.add_user("Cousin") for _ in range(3)]
        self.server.grant(self.parent, "manage_guild")
        for number, user in enumerate(self.cousins):
            user.avatar = photo(number)
        self._changes = {
            "settings": self._change_settings,
            "avatars": self._change_avatar,
            "own cards": self._name_a_card,
            "own dogs": self._add_a_dog,
            "deletions of data": self._move_in_and_out,
        }
        self._checks, self._tally = {}, Counter({f"{what} checked": 0 for what in self._changes})

    async def tend(self):
        await self._change_something()
        await self._tend_the_game()

    async def _tend_the_game(self):
        one, other = self.dice.sample(self.cousins, 2)
        table = next(iter(self.host.query(tables.open_in, self.channel.guild.id)), None)
        if table and table.lobby:
            way_in = "join" if table.seats and not table.kind.is_private else "accept"
            for user in self.cousins:
                await press_if_offered(user, f"{way_in}:{table.id}")
        elif table and table.paused_at:
            await self._settings(one, away_days=0)
        elif table and len(table.people) == 1:
            for user in self.cousins:  # Only the one who has not sat there may.
                await press_anyway(user, self.channel, f"take-seat:{table.id}")
        elif table and self.dice.random() < (0.3 if self._has_a_substitute(table) else 0.05):
            await confirmed(one, self.channel, "leave", table=table.id)
        elif table and self.dice.random() < 0.03:
            await confirmed(self.parent, self.channel, "mod unseat", member=one, table=table.id)
        elif table and self.dice.random() < 0.15:
            command, options = self.dice.choice([("table", {}), ("panel", {}), ("mod history", {"member": one})])
            await self.parent.slash(self.channel, command, **options)
        elif table and self.dice.random() < 0.2:
            self._tally["days away taken"] += _has_a_screen(await self._settings(one, away_days=1))
            await asyncio.sleep(TIME_AWAY)
            await self._settings(one, away_days=0)
        elif table is None and self.latest_table() and self.dice.random() < 0.2:
            await confirmed(self.parent, self.channel, "mod void", table=self.latest_table())
        elif table is None and self.latest_table() and self.dice.random() < 0.2:
            await confirmed(self.parent, self.channel, "mod reset", member=one)
        elif table is None:
            await self._ask_for_a_game(one, other)

    def _has_a_substitute(self, table):
        return table.kind.is_open_to_all and len(self.host.query(log.sitters, table.id)) < len(self.cousins)

    async def _ask_for_a_game(self, asker, opponent):
        """At least every other is public, since only a public seat can be taken over."""
        terms, latest = {"game": "mascotas", "rules": "quick", "turn_time": "10s"}, self.latest_table()
        if latest is None or self.host.table(latest).kind.is_private:
            await answered(asker.slash(self.channel, "play", players=2, **terms))
        elif self.dice.random() < 0.4:
            await press_if_offered(asker, f"rematch:{latest}")
        elif self.dice.random() < 0.4:
            await tap_through(asker, asker.use_on(opponent, self.channel, "Challenge"), "challenge-pace:", "challenge:")
        else:
            await answered(asker.slash(self.channel, "play", opponent=opponent, **terms))

    def latest_table(self):
        return sql(self.host.database, "SELECT max(id) FROM tables WHERE guild_id = ?", self.channel.guild.id)[0][0]

    def _settings(self, user, **settings):
        return answered(user.slash(self.channel, "settings", **settings))

    async def _change_something(self):
        """Each change returns a check of what is stored, if the bot has confirmed it."""
        checks, what = self._checks, self.dice.choice([*self._changes])  # An audit may come before the answer.
        if what not in checks:
            checks[what] = None
            checks[what] = await self._changes[what]()

    async def _change_settings(self):
        days, hour = self.dice.randrange(3), self.dice.randrange(12)
        zone, language = self.dice.choice(ZONES), self.dice.choice(["en", "es"])
        wishes = {"time_zone": zone, "quiet_hours": f"{hour:02}:00-{hour + 6:02}:00", "language": language}

        def is_stored(db):
            person = people.get(db, self.parent.id)
            stored = person.zone, person.quiet_hours[0], person.language, bool(person.away_until)
            return stored == (zone, 60 * hour, language, bool(days))

        return _has_a_screen(await self._settings(self.parent, away_days=days, **wishes)) and is_stored

    async def _change_avatar(self):
        user = self.dice.choice(self.cousins)
        user.avatar = photo(self.dice.random())
        wanted = avatar_hash(user.avatar)

        def is_stored(db):
            return avatars.seen_in(db, None, [user.id])[user.id].hash == wanted

        return _has_a_screen(await self._settings(user, reminders=True)) and is_stored

    async def _name_a_card(self):
        if self.dice.random() < 0.2:
            await confirmed(self.parent, self.channel, "custom remove-card", slot="blank1")
        return await self._customise("custom card", customs.SERVER, slot="blank1", emoji="💤", effect="skip")

    async def _add_a_dog(self):
        if self.dice.random() < 0.2:
            await confirmed(self.parent, self.channel, "custom remove-dog")
        upload = self.server.upload("dog.png", photo(0))
        return await self._customise("custom dog", self.parent.id, over="lola", photo=upload)

    async def _customise(self, command, owner_id, **options):
        name = f"Nap{self.dice.randrange(10**6)}"

        def is_stored(db):
            owned = customs.owned_by(db, self.channel.guild.id, owner_id)
            return [(one.name, bool(customs.photo(db, one.photo_id))) for one in owned] == [(name, "photo" in options)]

        return says(await answered(self.parent.slash(self.channel, command, name=name, **options)), name) and is_stored

    async def _move_in_and_out(self):
        expect(_has_a_screen(await self._settings(self.lodger, time_zone=ZONES[0])), "The bot is down")
        answer = await tap_through(
            self.lodger, self.lodger.slash(self.channel, "privacy"), "ask-forget", "confirm:forget"
        )

        def is_gone(db):
            return not db.execute("SELECT 1 FROM people WHERE id = ?", (self.lodger.id,)).fetchall()

        return says(answer, words_in("en")("privacy-forgotten")) and is_gone

    def audit(self):
        """Call with the bot dead. Returns its share of the tally."""
        checks, self._checks = self._checks, {}
        for what, holds in checks.items():
            if holds:
                assert self.host.query(holds), f"One of the confirmed {what} was lost"
                self._tally[f"{what} checked"] += 1
        return dict(self._tally)
