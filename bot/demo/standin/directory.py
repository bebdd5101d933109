"""Who and what there is on the stand-in: all that its gateway needs to know."""

from .model import EVERYONE, Account, Channel, Guild, Json, now


class Directory:
    def __init__(self) -> None:
        self.url = ""
        self.bot = Account("Bot", bot=True)
        self.owner = Account("Owner")
        self.accounts = {account.id: account for account in (self.bot, self.owner)}
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.last_activity = now()

    def members(self, guild: Guild) -> list[Account]:
        return [account for account in self.accounts.values() if account.is_in(guild)]

    def guild_payload(self, guild: Guild) -> Json:
        members = self.members(guild)
        here = [c for c in self.channels.values() if c.guild is guild]
        everyone = {"id": str(guild.id), "name": "@everyone", "permissions": str(EVERYONE)}
        return {
            "id": str(guild.id),
            "name": guild.name,
            "owner_id": str(self.owner.id),
            "preferred_locale": guild.locale,
            "member_count": len(members),
            "members": [self.bot.member()],
            "roles": [
                everyone,
                *(role.payload() for role in guild.roles),
                *(account.role() for account in members if account.granted),
            ],
            "channels": [c.payload(self.bot) for c in here if not c.parent],
            "threads": [c.payload(self.bot) for c in here if c.parent and not c.archived],
        }
