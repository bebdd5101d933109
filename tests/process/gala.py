"""The crash campaign's Events and champion's role: cups that come, move and go, and a title that changes hands."""

import time

from bot.demo.standin import Role
from bot.demo.standin.errors import expect
from db import cup_events, role_holders, servers, tables, tournaments, trophies
from tests.helpers import moves_on
from tests.process.taps import confirmed, tap_through
from tests.stored import sql

ROUTES = ("POST */scheduled-events", "PATCH */scheduled-events/*", "PUT */roles/*", "DELETE /guilds/*")


class Gala:
    """It has a server of its own, where one cup is soon over and its result is corrected again and again."""

    def __init__(self, host, boss, dice):
        self.host, self.server, self.boss, self.dice = host, host.server, boss, dice
        (self.channel,) = self.server.invite_bot("Gala", "gala")
        self.guild = self.channel.guild
        self.users = [self.server.add_user(f"Guest{number}") for number in range(4)]
        self.role = self.server.add_role(self.guild, Role("Champion"))
        self.server.grant(self.server.bot, "create_events", "manage_roles")

    def _ask(self, question):
        return self.host.query(question, self.guild.id)

    def _wearers(self):
        return {user.id for user in self.users if self.role.id in user.roles}

    def go_back(self, *, is_lost):
        """What only a lost database knew of is left to a moderator."""
        if not is_lost:
            return
        links = {event.link for event in self._ask(cup_events.in_server)}
        holders = {holder.user_id for holder in self._ask(role_holders.in_server)}
        self.guild.events = {id_: event for id_, event in self.guild.events.items() if event.location in links}
        for user in self.users:
            user.roles = user.roles if user.id in holders else ()

    async def tend(self):
        if not self._ask(servers.get).champion_role:
            await self._name_the_role()
        elif self._ask(trophies.latest_cup) is None:
            await self._hurry_a_cup()
        elif self.dice.random() < 0.5:
            if self.dice.random() < 0.1:  # Discord acts, and the bot never hears of it.
                outcome = self.dice.choice(["hang", "reset"])
                self.server.faults.inject(self.dice.choice(ROUTES), outcome, applied=True)
            await self._crown_another()
            await self._change_the_calendar()

    async def _name_the_role(self):
        settings = self.boss.slash(self.channel, "server")
        shown = (await tap_through(self.boss, settings, "server:more", "server:champion")).messages
        expect(shown and moves_on(shown[0], "server-champion"), "The bot is down")
        await self.boss.choose(shown[0], "server-champion", [self.role])

    async def _command(self, command, **options):
        await confirmed(self.boss, self.channel, command, **options)

    async def _hurry_a_cup(self):
        """A moderator ends its one game."""
        cup = next(iter(self._ask(tournaments.open_in)), None)
        if cup is None:
            await self._command("tournament create", name="Gala", game="mascotas", pace="live", rounds=1)
        elif cup.status == "sign-up":
            for sheet in [m for m in self.boss.sees(self.channel) if moves_on(m, f"sign-up:{cup.id}")][:1]:
                for user in self.users:
                    await user.click(sheet, "Sign up")
                await self._command("tournament start", tournament=cup.id)
        for table in self._ask(tables.open_in):
            await self._command("end", table=table.id)

    async def _crown_another(self):
        (pairing,) = self.host.query(tournaments.pairings, self._ask(trophies.latest_cup).subject)
        await self._command("tournament correct", table=pairing.table_ids[0], winner=self.dice.choice(self.users))

    async def _change_the_calendar(self):
        cups, start = self._ask(tournaments.open_in), f"in {self.dice.randint(20, 27)} days"
        if not cups and self.dice.random() < 0.3:
            await self._command("tournament copy", start=start)
        elif not cups:
            await self._command("tournament create", name="Ball", game="mascotas", start=start)
        elif self.dice.random() < 0.3:
            await self._command("tournament cancel", tournament=cups[0].id)
        elif self.dice.random() < 0.1:
            await self._command("tournament invite", tournament=cups[0].id, player=self.dice.choice(self.users))
        else:
            await self._command("tournament edit", tournament=cups[0].id, start=start)

    def is_under_review(self):
        return bool(sql(self.host.database, "SELECT 1 FROM timers WHERE kind = 'showcase'"))

    def audit(self, *, settled):
        """Returns its share of the tally."""
        events, wearers = self.server.events_of(self.guild), self._wearers()
        links = {event.link for event in self._ask(cup_events.in_server)}
        assert {event.location for event in events} <= links, "An event is not on record"
        assert wearers <= {one.user_id for one in self._ask(role_holders.in_server)}, "A champion is not on record"
        if settled:
            trophy, cups = self._ask(trophies.latest_cup), self._ask(tournaments.open_in)
            assert wearers == ({trophy.user_id} if trophy else set()), "The wrong people have the champion's role"
            coming = sorted(cup.terms.starts_at for cup in cups if (cup.terms.starts_at or 0) > time.time())
            listed = sorted(event.starts_at for event in events)
            assert [*map(round, listed)] == [*map(round, coming)], "The Events are not the coming cups"
        done = [request.route for request in self.server.requests if request.status in (200, 204)]
        return {
            "events made": sum(route.startswith("POST") and "scheduled-events" in route for route in done),
            "champion's roles given": sum(route.startswith("PUT") and "/roles/" in route for route in done),
        }
