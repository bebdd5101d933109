"""`/custom`: blank cards and own dogs. A table copies them, so an edit never changes a game's rules."""

from bot.services import notices
from bot.services.work import Caller, RefusalError, Work
from db import customs, servers, tables
from db.customs import SERVER, Custom
from db.tables import Table
from engine.diggity.game import DiggityDogs
from engine.mascotas.blanks import flaw
from engine.mascotas.game import Mascotas


def for_table(work: Work, table: Table) -> list[Custom]:
    found = [*customs.owned_by(work.db, table.guild_id, SERVER), *_hosts_own(work, table)]
    return [custom for custom in found if custom.game == table.game]


def _hosts_own(work: Work, table: Table) -> list[Custom]:
    allowed = servers.get(work.db, table.guild_id).own_dogs
    return customs.owned_by(work.db, table.guild_id, table.host_id) if allowed else []


def listed(work: Work, caller: Caller) -> list[Custom]:
    dogs = customs.of_members(work.db, caller.guild_id)
    mine_first = sorted(dogs, key=lambda dog: dog.owner_id != caller.id)
    return [*customs.owned_by(work.db, caller.guild_id, SERVER), *mine_first]


def save_card(work: Work, caller: Caller, slot: str, name: str, emoji: str, effects: tuple[str, ...]) -> Custom:
    guild_id = caller.require_manager()
    if problem := flaw(effects):
        raise RefusalError(problem)
    card = Custom(Mascotas.name, slot, _named(name), emoji=emoji, effects=effects)
    customs.remove(work.db, guild_id, SERVER, slot)
    customs.add(work.db, guild_id, card)
    return card


def remove_card(work: Work, caller: Caller, slot: str) -> None:
    if not customs.remove(work.db, caller.require_manager(), SERVER, slot):
        raise RefusalError("no-such-custom")


def require_own_dogs(work: Work, caller: Caller) -> int:
    if caller.guild_id is None or not servers.get(work.db, caller.guild_id).own_dogs:
        raise RefusalError("own-dogs-off")
    return caller.guild_id


def save_dog(work: Work, caller: Caller, slot: str, name: str, jpeg: bytes | None) -> Custom:
    """A member has one dog in each server. Without a new photo it keeps the one it has."""
    guild_id = require_own_dogs(work, caller)
    for old in customs.owned_by(work.db, guild_id, caller.id):
        kept = customs.photo(work.db, old.photo_id)
        jpeg = jpeg or (kept.jpeg if kept else None)
    customs.remove(work.db, guild_id, caller.id)
    photo_id = customs.add_photo(work.db, jpeg) if jpeg else None
    dog = Custom(DiggityDogs.name, slot, _named(name), caller.id, photo_id=photo_id)
    customs.add(work.db, guild_id, dog)
    restyle_tables(work, guild_id)
    return dog


def remove_dog(work: Work, caller: Caller, owner_id: int) -> None:
    guild_id = caller.guild_id if owner_id == caller.id else caller.require_manager()
    if guild_id is None or not customs.remove(work.db, guild_id, owner_id):
        raise RefusalError("no-such-custom")
    restyle_tables(work, guild_id)


def restyle_tables(work: Work, guild_id: int) -> None:
    """A dog's name and photo are only looks, so a removal reaches running games at once."""
    for table in tables.open_in(work.db, guild_id):
        if any(custom.owner_id != SERVER for custom in table.customs):
            own = [custom for custom in _hosts_own(work, table) if custom.game == table.game]
            restyled = [*(custom for custom in table.customs if custom.owner_id == SERVER), *own]
            if restyled != table.customs:
                table.customs = restyled
                tables.save(work.db, table)
                notices.owe_table(work, table)


def _named(name: str) -> str:
    if not name:
        raise RefusalError("needs-name")
    return name
