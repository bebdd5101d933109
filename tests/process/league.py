"""The crash campaign's series: standing entries, check-in, a final with picks, and seasons that end."""

from collections import Counter

from bot.screens.words import words_in
from db import picks, regulars, series, tables, tournaments
from db.regulars import Wish
from tests.process.taps import confirmed, press_if_offered, says
from tests.stored import sql

SEASON_CUPS = 2
TERMS = {"name": "League", "game": "diggity-dogs", "rules": "short", "format": "knockout", "check_in": True}
SERIES = {"pace": "day", "turn_time": "1h", "start": "in 2 days", "repeat": "weekly", "season_cups": SEASON_CUPS}
WORDS = words_in("en")


class League:
    """It has a server of its own. Four players fill one table, so each cup is only its final, and starts early."""

    def __init__(self, host, boss, dice):
        self.host, self.server, self.boss, self.dice = host, host.server, boss, dice
        (self.channel,) = self.server.invite_bot("League", "league")
        self.players = [self.server.add_user(f"Regular{number}") for number in range(4)]
        self.fan = self.server.add_user("Fan")
        self._promises = []  # Since the last audit: what was asked, the tap, the words that confirm it, and a check.
        self._tally = Counter({f"{what} checked": 0 for what in ("standing entries", "check-ins", "picks")})

    def _ask(self, question):
        return self.host.query(question, self.channel.guild.id)

    async def _command(self, command, **options):
        await confirmed(self.boss, self.channel, command, **options)

    async def tend(self):
        cup = next(iter(self._ask(tournaments.open_in)), None)
        if cup is None and not self._ask(series.running):
            await self._command("tournament create", **TERMS, **SERIES)
        elif cup and cup.status == "playing":
            await self._hold_the_final(cup)
        elif cup and cup.checking_in:
            await self._check_in(cup)
        elif cup:
            await self._fill(cup)

    async def _fill(self, cup):
        entered = {cup.entrants[player].user_id for player in cup.active}
        if len(entered) < len(self.players):
            for user in (user for user in self.players if user.id not in entered):
                await press_if_offered(user, f"sign-up:{cup.id}")
        elif self._seasons_won(cup.series_id) and self.dice.random() < 0.5:
            await self._command(self.dice.choice(["tournament skip", "tournament stop"]))
        else:
            await self._enter_every_time(self.dice.choice(self.players), cup)
            await self._command("tournament start", tournament=cup.id)

    def _seasons_won(self, series_id):
        return sql(self.host.database, "SELECT 1 FROM trophies WHERE kind = 'season' AND series_id = ?", series_id)

    async def _enter_every_time(self, user, cup):
        def is_stored(db):
            has_stopped = series.get(db, cup.series_id).stopped_at
            return has_stopped or regulars.get(db, cup.series_id, user.id).wish in (Wish.EVERY, Wish.LAPSED)

        await self._promise("standing entries", user, f"every-cup:{cup.id}:1", WORDS("standing-begun"), is_stored)

    async def _check_in(self, cup):
        here = {entrant.user_id for entrant in cup.entrants if entrant.checked_in}
        late = [user for user in self.players if user.id not in here]
        for user in late:

            def is_stored(db, user=user):
                stored = tournaments.get(db, cup.id)
                return stored.entrants[stored.player_of(user.id)].checked_in

            await self._promise("check-ins", user, f"check-in:{cup.id}", WORDS("entrant-checked-in"), is_stored)
        if not late:
            await self._command("tournament start", tournament=cup.id)

    async def _hold_the_final(self, cup):
        """The crowd plays it, until a moderator tires of it."""

        def has_picked(db):
            return cup.id in [pick.tournament_id for pick in picks.made_by(db, self.fan.id)]

        if games := self._ask(tables.open_in):
            if games[0].moves > len(self.players):
                await self._command("end", table=games[0].id)
        elif not self.host.query(has_picked):
            player = self.dice.choice(cup.active or [0])
            picked = WORDS("final-picked", name=cup.entrants[player].name)
            await self._promise("picks", self.fan, f"pick-winner:{cup.id}:{player}", picked, has_picked)
        elif not cup.next_round_approved:
            await self._command("tournament start", tournament=cup.id)

    async def _promise(self, what, user, control_id, confirmation, holds):
        promises = self._promises  # An audit may come before the answer, and a restore after that.
        if (tap := await press_if_offered(user, control_id)) and says(tap, confirmation):
            promises.append((what, holds))

    def audit(self):
        """Call with the bot dead. Returns its share of the tally."""
        promises, self._promises = self._promises, []
        for what, holds in promises:
            assert self.host.query(holds), f"One of the confirmed {what} was lost"
            self._tally[f"{what} checked"] += 1
        self._audit_series()
        self._audit_seasons()
        return dict(self._tally)

    def _rows(self, query):
        return sql(self.host.database, query)

    def _audit_series(self):
        columns = (f"json_extract(facts, '$.{key}')" for key in ("series_id", "terms.starts_at", "status"))
        cups = self._rows(f"SELECT id, {', '.join(columns)} FROM tournaments")
        cups = [cup for cup in cups if cup[1]]
        assert len({cup[1:3] for cup in cups}) == len(cups), "A date was opened twice"
        sheets = Counter(number for _, number, _, status in cups if status == "sign-up")
        for (number,) in self._rows("SELECT id FROM series WHERE stopped_at IS NULL"):
            is_waking = self._rows(f"SELECT 1 FROM timers WHERE kind = 'series' AND subject = {number}")
            assert sheets[number] == 1 or (not sheets[number] and is_waking), f"Series {number} has lost its way"

    def _audit_seasons(self):
        won = {*self._rows("SELECT subject FROM trophies WHERE kind = 'cup' AND series_id")}
        assert won == {*self._rows("SELECT tournament_id FROM finishes")}, "A cup is missing from its season"
        crowned = {*self._rows("SELECT subject FROM trophies WHERE kind = 'season'")}
        assert crowned == {*self._rows("SELECT id FROM seasons WHERE ended_at")}, "A season has no champion"
        for season_id, ended_at in self._rows("SELECT id, ended_at FROM seasons"):
            most = SEASON_CUPS if ended_at else SEASON_CUPS - 1
            assert self.host.query(series.cups_held, season_id) <= most, f"Season {season_id} ran over"
