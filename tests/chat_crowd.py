"""A crowd in chats that do not have the bot, beside servers that do. Ana is in each, and has installed it."""

from bot.demo.standin.message import BUTTON
from tests.chats import asked_with_the_bots_token, friends_dm, group_dm, server_without_the_bot
from tests.crowd import ANA, BEN, CY, DEE, ELI, EVERYONE, FAY, PLAYED, Crowd
from tests.house_rules import HouseRules, require


class ChatCrowd(Crowd):
    def __init__(self, parlour, seed, watch):
        super().__init__(parlour, seed, watch)
        places = [(group_dm, [BEN, CY, DEE]), (friends_dm, [ELI]), (server_without_the_bot, [BEN, FAY])]
        gathered = [place(parlour, ANA, *others, strangers=False) for place, others in places]
        self.chats = {callers[0].channel_id: callers for callers in gathered}
        for one in (ANA, ELI, FAY):
            parlour.user(one).dms_open = False

    async def step(self):
        weights = {
            self.press: 12,
            self.crowd_round_a_lobby: 6,
            self.press_out_of_place: 4,
            self.play_in_a_chat: 3,
            self.take_a_turn: 4,
            self.look_around: 2,
            self.play: 1,
            self.block: 1,
            self.finish_a_game: 1,
            self.wait: 2,
            self.miss_turns_and_come_back: 2,
            self.restart: 1,
        }
        await self._draw("actions", [action for action, weight in weights.items() for _ in range(weight)])()
        await self._wait(self.dice.choice([1, 1, 2, 12]))

    def _may_use(self, caller, channel):
        if channel.id in self.chats:
            return caller.id in [one.id for one in self.chats[channel.id]]
        return super()._may_use(caller, channel)

    def _at(self, caller, channel):
        if channel.id in self.chats:
            return next(one for one in self.chats[channel.id] if one.id == caller.id)
        return super()._at(caller, channel)

    def _in_a_chat(self):
        return self.dice.choice(self.dice.choice(list(self.chats.values())))

    async def press_out_of_place(self):
        _, control = self._an_offer()
        if self._chance(0.5) or control.type != BUTTON:
            await super().press_out_of_place()
        else:
            await self._press_as(self._in_a_chat(), control)

    async def play_in_a_chat(self):
        installer, *others = self.dice.choice(list(self.chats.values()))
        options = self._some_of(0.25, game=PLAYED, opponent=others, players=[2, 3], pace=["live"], computers=[1])
        await self._slash(installer, "play", **options)

    async def look_around(self):
        installer = self.dice.choice(list(self.chats.values()))[0]
        commands = ["games", "hand", "leave", "end", "replay", "stats", "rules", "privacy", "help", "settings"]
        await self._slash(installer, self._draw("looks", commands))

    async def take_a_turn(self):
        await self._take_up_each(await self._a_running_table(), "hand", "hand", "move", "move")


class ChatRules(HouseRules):
    def __init__(self, parlour, chats):
        super().__init__(parlour)
        self._chats = chats

    async def check(self, act):
        await super().check(act)
        for channel_id in self._chats:
            asked = asked_with_the_bots_token(self._parlour, self._discord.channels[channel_id])
            require(not asked, f"the bot's token was tried in a chat: {asked}")
        for table in self.stored.tables.values():
            if members := self._chats.get(table.facts["channel_id"]):
                self._check_chats_table(table, {one.id for one in members})
        dms = await self._parlour.store.read(
            lambda tx: {id_ for (id_,) in tx.db.execute("SELECT json_extract(facts, '$.dm_channel_id') FROM people")}
        )
        require(not dms & self._chats.keys(), "a chat is stored as someone's DM")

    def _check_chats_table(self, table, members):
        require(table.kind["name"] == "chat", f"{table} is in a chat, and is not a chat's")
        require(set(table.people) & EVERYONE.keys() <= members, f"someone from outside its chat sits at {table}")
        old = self._before.tables.get(table.id)
        if old and (turn := old.facts["turn"]) and turn["seen_at"] is None and table.is_open:
            seat = next(n for n, one in enumerate(old.facts["players"]) if one["user_id"] == old.facts["waiting_for"])
            was, now = old.facts["players"][seat], table.facts["players"][seat]
            is_unreachable = not self._discord.accounts[was["user_id"]].dms_open
            require(not is_unreachable or now["misses"] <= was["misses"], f"a turn was lost untold at {table}")
