"""What must hold whatever anyone presses, judged from the stored rows and the stand-in with none of the bot's code."""

import json
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from bot.demo.standin.message import LOADING
from bot.demo.standin.model import bits
from engine.clock import DAY
from engine.games import GAMES

HAND_CONTROLS = ("move", "plan", "unplan", "refresh", "hint")
MEMBER, MODERATOR, MANAGER = range(3)
FORGOTTEN = 0  # What stands in a tournament for the id of anyone who has been.


class BrokenRuleError(AssertionError):
    pass


def require(holds, rule):
    if not holds:
        raise BrokenRuleError(rule)


class StoredTable:
    def __init__(self, text):
        facts = self.facts = json.loads(text)
        self.id, self.status, self.kind = facts["id"], facts["status"], facts["kind"]
        self.guild_id, self.is_private = self.kind.get("guild_id"), self.kind.get("is_private", False)
        self.is_open, self.is_lobby = facts["ended_at"] is None, self.status == "lobby"
        self.people = [player["user_id"] for player in facts["players"] if player["user_id"]]
        self.size = facts["seats"] or GAMES[facts["game"]].seats[-1]
        self.guests = facts["lobby"]["guests"] if facts["lobby"] else []
        self.invited = self.standing("invited")
        for guest in self.guests:
            del guest["is_playing_elsewhere"]  # A deal in either server sets it, by design.

    def __str__(self):
        return f"table {self.id}"

    def standing(self, standing):
        return [guest["user_id"] for guest in self.guests if guest["standing"] == standing]

    @property
    def terms(self):
        stated = {name: self.facts[name] for name in ("game", "pace", "turn_time", "seats")}
        return stated | {"rules": sorted(self.facts["switches"]), "rated": self.kind.get("is_rated")}


class StoredTournament:
    def __init__(self, text):
        facts = self.facts = json.loads(text)
        self.id, self.guild_id, self.is_open = facts["id"], facts["guild_id"], facts["ended_at"] is None
        self.entrants = [entrant["user_id"] for entrant in facts["entrants"]]
        self.people = [entrant["user_id"] for entrant in facts["entrants"] if entrant["status"] == "in"]
        self.competitors = {self.entrants[player] for player in facts["seeds"]}
        self.removed = {entrant["user_id"] for entrant in facts["entrants"] if entrant["status"] == "removed"}

    def __str__(self):
        return f"tournament {self.id}"


@lru_cache(maxsize=1000)
def _parsed(kind, text):
    """A row that has not changed gives the very same object."""
    return kind(text)


@dataclass
class Stored:
    tables: dict
    tournaments: dict
    bans: set
    blocks: set

    @classmethod
    def read(cls, tx):
        def rows(kind, name):
            return {id_: _parsed(kind, text) for id_, text in tx.db.execute(f"SELECT id, facts FROM {name}")}

        bans = set(tx.db.execute("SELECT user_id, guild_id FROM bans"))
        blocks = set(tx.db.execute("SELECT user_id, blocked_id FROM blocks"))
        return cls(rows(StoredTable, "tables"), rows(StoredTournament, "tournaments"), bans, blocks)

    def has_block_between(self, one, other):
        return (one, other) in self.blocks or (other, one) in self.blocks


class HouseRules:
    """Call `check` after every act. It remembers for itself who was invited, unseated or promised what."""

    def __init__(self, parlour):
        self._parlour, self._discord = parlour, parlour.discord
        self._before = self.stored = Stored({}, {}, set(), set())
        self._versions_read = 0
        self._ever_invited, self._ever_seated, self._unseated = defaultdict(set), defaultdict(set), defaultdict(set)
        self._played_at = defaultdict(set)  # Since the deal.
        self._matched_on = defaultdict(dict)  # By table and then by person.
        self._forgotten_at = defaultdict(set)  # Those who have deleted their data since it opened.
        self._host_acted_at = {}

    async def check(self, act):
        self._before, self.stored = self.stored, await self._parlour.store.read(Stored.read)
        self._check_answers(act)
        self._check_boundaries(act)
        self._check_powers(act)
        for table in self.stored.tables.values():
            old = self._before.tables.get(table.id)
            if act.control_id == "confirm:forget":
                self._forgotten_at[table.id].add(act.user_id)
            if table.is_open:
                self._check_seats(table)
            if table.is_lobby:
                self._check_lobby(table)
            if table is not old:
                self._check_arrivals(old, table)
                self._check_terms(act, old, table)
                self._check_deal(act, old, table)
                self._remember(act, old, table)
        for tournament in self.stored.tournaments.values():
            self._check_entrants(tournament)
        self._check_hands()
        for guild in self._discord.guilds.values():
            self._check_showcase(guild)

    def _check_showcase(self, guild):
        links = [event.location for event in self._discord.events_of(guild)]
        require(len(links) == len(set(links)), "a cup has one event")
        for link in links:
            channel = self._discord.channels[int(link.split("/")[-2])]
            is_public = channel.guild is guild and not (channel.parent or channel).hidden_from
            require(is_public, "an event tells only of a public channel in its own server")
        for role in guild.roles:
            wearers = [one for one in self._discord.members(guild) if role.id in one.roles]
            require(len(wearers) <= 1, "a server has one champion")

    def _is_member(self, user_id, guild_id):
        """A chat's table has no server to leave."""
        return guild_id is None or self._discord.accounts[user_id].is_in(self._discord.guilds[guild_id])

    def _newcomers(self, old, new):
        """Someone who has asked to be forgotten leaves behind a number that is nobody's."""
        return [one for one in new.people if one in self._discord.accounts and not (old and one in old.people)]

    def _check_answers(self, act):
        require("fault" not in self._parlour.refusals, "the answer was the `fault` refusal")
        require(not self._discord.violations, f"Discord's own rules were broken: {self._discord.violations}")
        for interaction in act.interactions:
            require(interaction.ack is not None, "it was never answered")
            require(not any(message.flags & LOADING for message in interaction.messages), "it was left thinking")

    def _check_seats(self, table):
        require(len(set(table.people)) == len(table.people), f"someone sits twice at {table}: {table.people}")
        require(len(table.facts["players"]) <= table.size, f"{table} has more players than its {table.size} seats")
        for one in (*table.people, *table.invited):
            require((one, table.guild_id) not in self.stored.bans, f"{one} is banned, but has a place at {table}")

    def _check_lobby(self, table):
        seated = table.standing("seated")
        require(sorted(seated) == sorted(table.people), f"{table} has {seated} as seated, but seats {table.people}")
        named = [guest["user_id"] for guest in table.guests if guest["user_id"]]
        require(len(set(named)) == len(named), f"someone has two standings at {table}: {named}")
        require(table.facts["host_id"] in table.people, f"the host of {table} has no seat")
        for one, other in combinations([*table.people, *table.invited], 2):
            require(not self.stored.has_block_between(one, other), f"{one} and {other} share {table} despite a block")

    def _check_arrivals(self, old, table):
        for one in self._newcomers(old, table):
            require((one, table.guild_id) not in self.stored.bans, f"{one} is banned, but was seated at {table}")
            if table.kind["name"] == "tournament":
                entrants = self.stored.tournaments[table.kind["tournament_id"]].entrants
                require(one in entrants, f"{one} was seated at {table} without entering its tournament")
                continue
            self._check_welcome(one, table)
            require(one not in self._unseated[table.id], f"{one} is back at {table} after a moderator unseated them")
            for other in table.people:
                require(
                    not self.stored.has_block_between(one, other), f"{one} joined {other} at {table} despite a block"
                )
            if old and old.is_private:
                require(one in self._ever_invited[table.id], f"{one} was seated at private {table} uninvited")
            if old and old.is_lobby and one not in old.invited:
                self._check_seat_was_free(one, old)

    def _check_seat_was_free(self, stranger, lobby):
        """The bot may have found, on the way, that someone had left the server."""
        leavers = [one for one in (*lobby.people, *lobby.invited) if not self._is_member(one, lobby.guild_id)]
        spoken_for = len(lobby.facts["players"]) + len(lobby.invited) - len(leavers)
        require(spoken_for < lobby.size, f"{stranger} took a seat at {lobby} that was held for {lobby.invited}")

    def _check_welcome(self, user_id, place):
        if place.guild_id is None:
            return
        require(self._is_member(user_id, place.guild_id), f"{user_id} got into {place} from outside its server")
        if channel := self._discord.channels.get(place.facts["channel_id"]):
            hidden_from = (channel.parent or channel).hidden_from
            require(user_id not in hidden_from, f"{user_id} got into {place}, whose channel is hidden from them")

    def _check_entrants(self, tournament):
        named = [one for one in tournament.people if one != FORGOTTEN]
        require(len(set(named)) == len(named), f"someone is in {tournament} twice")
        for one in self._newcomers(self._before.tournaments.get(tournament.id), tournament):
            self._check_welcome(one, tournament)
        for one in tournament.people if tournament.is_open else ():
            require((one, tournament.guild_id) not in self.stored.bans, f"{one} is banned, but is in {tournament}")

    def _check_terms(self, act, old, table):
        """A stranger who sits down at a public table of a set size keeps the terms that they saw, up to the deal."""
        if old is None or not old.is_lobby:
            return
        matched = self._matched_on[table.id]
        for one in set(matched) - set(table.people):
            del matched[one]
        if old.facts["seats"] and not old.is_private:
            strangers = set(self._newcomers(old, table)) - self._ever_invited[table.id]
            matched |= dict.fromkeys(strangers, old.terms)
        if act.user_id in matched and act.user_id in old.people:  # Their own changes are no surprise to them.
            changes = {name: value for name, value in table.terms.items() if value != old.terms[name]}
            matched[act.user_id] = matched[act.user_id] | changes
        if old.terms["pace"] != "live" and table.terms["pace"] == "live":  # The one change that a host may make.
            for one in matched:
                matched[one] = matched[one] | {"pace": "live", "turn_time": table.terms["turn_time"]}
        for one, terms in matched.items():
            require(table.terms == terms, f"{one} was matched on {terms}, but {table} now has {table.terms}")

    def _check_deal(self, act, old, table):
        """Only its host may go ahead without someone for whom a lobby holds a seat, until they have been idle a day."""
        was_dealt = old and old.is_lobby and table.facts["status"] == "playing"
        was_started = was_dealt and act.control_id.startswith("start:")
        if was_started and act.user_id != old.facts["host_id"] and self._is_member(old.facts["host_id"], old.guild_id):
            is_idle = self._parlour.now - self._host_acted_at[table.id] >= DAY
            require(is_idle or not old.invited, f"{act.user_id} started {table} without {old.invited}")

    def _remember(self, act, old, table):
        self._ever_invited[table.id].update(table.invited)
        if old is None:  # Whoever opens a table needs no invitation to it.
            self._ever_invited[table.id].add(table.facts["host_id"])
        is_about_it = act.control_id.split(":")[1:2] == [str(table.id)]
        if old is None or (is_about_it and act.user_id == table.facts["host_id"] and old.facts != table.facts):
            self._host_acted_at[table.id] = self._parlour.now
        self._ever_seated[table.id].update(table.people)
        if table.status == "playing":
            self._played_at[table.id].update(table.people)
        if old and _is_unseating(act):
            self._unseated[table.id].update(set(old.people) - set(table.people))

    def _check_boundaries(self, act):
        """What is done in one server reaches into the other only where its doer has, or once had, a place."""
        if act.guild_id is None:
            return
        for user_id, guild_id in self._before.bans ^ self.stored.bans:
            require(guild_id == act.guild_id, f"the ban on {user_id} in server {guild_id} changed")
        tournaments = self._before.tournaments
        entered = {id_ for id_, one in tournaments.items() if act.user_id in (*one.entrants, one.facts["organiser_id"])}
        their_series = {tournaments[id_].facts["series_id"] for id_ in entered} - {None}
        for tournament in _changed(tournaments, self.stored.tournaments):
            follows_theirs = tournament.id not in tournaments and tournament.facts["series_id"] in their_series
            is_theirs = tournament.guild_id == act.guild_id or tournament.id in entered or follows_theirs
            require(is_theirs, f"{tournament} of server {tournament.guild_id} changed")
        for table in _changed(self._before.tables, self.stored.tables):
            has_a_place = act.user_id in self._ever_seated[table.id] | self._ever_invited[table.id]
            is_theirs = has_a_place or table.kind.get("tournament_id") in entered
            require(table.guild_id in (None, act.guild_id) or is_theirs, f"{table} of server {table.guild_id} changed")

    def _rank(self, user_id, guild_id):
        account = self._discord.accounts.get(user_id)
        if account is None or not self._is_member(user_id, guild_id):
            return MEMBER
        if account.granted & bits("manage_guild", "administrator"):
            return MANAGER
        return MODERATOR if account.granted & bits("manage_messages") else MEMBER

    def _has_stake(self, user_id, table):
        tournament = self._before.tournaments.get(table.kind.get("tournament_id"))
        return user_id in self._played_at[table.id] or (tournament and user_id in tournament.competitors)

    def _uses_of_power(self, act):
        """For each: what was done, to whom, and whether its doer had a stake in it."""
        before, doer = self._before, act.user_id
        for target, guild_id in self.stored.bans - before.bans:
            games = [one for one in before.tables.values() if one.is_open and target in one.people]
            cups = [one for one in before.tournaments.values() if one.is_open and target in one.people]
            in_a_game = any(self._has_stake(doer, one) for one in games if one.guild_id == guild_id)
            in_a_cup = any(doer in one.competitors for one in cups if one.guild_id == guild_id)
            yield f"banned {target}", [target], in_a_game or in_a_cup
        for target, _ in before.bans - self.stored.bans:
            yield f"unbanned {target}", [target], False
        for old in before.tables.values():
            new = self.stored.tables.get(old.id, old)
            was_ended = old.is_open and new.facts["ending"] == "moderator"
            was_voided = new.facts["is_void"] and not old.facts["is_void"]
            was_cancelled = old.is_open and not new.is_open and act.control_id == f"cancel:{old.id}"
            if was_ended or was_voided or (was_cancelled and doer != old.facts["host_id"]):
                remembered = self._played_at[old.id] - self._forgotten_at[old.id]
                yield f"closed {old}", {*old.people, *remembered}, self._has_stake(doer, old)
            elif _is_unseating(act) and (unseated := set(old.people) - set(new.people)):
                still_members = [one for one in unseated if self._is_member(one, old.guild_id)]
                if still_members:  # The bot may have found, on the way, that someone had left the server.
                    yield f"unseated {still_members} at {old}", still_members, self._has_stake(doer, old)
        for old in before.tournaments.values():
            banned = {user_id for user_id, guild_id in before.bans if guild_id == old.guild_id}  # They go at its end.
            if removed := self.stored.tournaments.get(old.id, old).removed - old.removed - banned - {FORGOTTEN}:
                yield f"removed {removed} from {old}", removed, doer in old.competitors

    def _check_powers(self, act):
        """Nobody acts on a superior. Nor, short of a manager, does anyone act while banned or with a stake."""
        if act.guild_id is None or (rank := self._rank(act.user_id, act.guild_id)) == MANAGER:
            return
        for deed, targets, has_stake in self._uses_of_power(act):
            require(rank >= MODERATOR, f"{act.user_id} {deed} with no power to")
            require((act.user_id, act.guild_id) not in self._before.bans, f"{act.user_id} {deed} while banned")
            require(not has_stake, f"{act.user_id} {deed} despite a stake of their own")
            for target in targets:
                require(self._rank(target, act.guild_id) <= rank, f"{act.user_id} {deed}, but {target} outranks them")

    def _check_hands(self):
        """A hand is known by its controls."""
        fresh, self._versions_read = self._discord.history[self._versions_read :], len(self._discord.history)
        for message in (message for message in fresh if "planted" not in message.extra):
            for control in message.controls:
                name, table_id, *_ = f"{control.custom_id}:".split(":")
                if name in HAND_CONTROLS:
                    reader = message.viewer or message.channel.recipient
                    require(reader, f"a hand was shown to a whole channel: {message}")
                    is_theirs = reader.id in self._ever_seated[int(table_id)]
                    require(is_theirs, f"{reader.id} was shown a hand of table {table_id}, where they never sat")


def _is_unseating(act):
    return act.command == "mod unseat" or act.control_id.startswith("unseat:")


def _changed(before, after):
    """Rows that were added, altered or deleted."""
    for id_ in sorted(before.keys() | after.keys()):
        old, new = before.get(id_), after.get(id_)
        if old is None or new is None or (old is not new and old.facts != new.facts):
            yield new or old
