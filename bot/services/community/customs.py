"""`/custom`: blank cards and own dogs. A table copies them, so an edit never changes a game's rules."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.community import mod_log
from bot.services.tables import notices
from db import customs, servers, tables, tournaments
from db.customs import SERVER, Custom
from db.outbox import Key
from db.screen_kinds import ScreenKind
from db.table_facts import Table
from engine.games import game_with_slot


def for_table(tx: Transaction, table: Table) -> list[Custom]:
    """The server's blank cards and the host's own dog, as far as this game has them."""
    found = [*customs.owned_by(tx.db, table.guild_id, SERVER), *_hosts_own(tx, table)]
    return [custom for custom in found if custom.game == table.game]


def _hosts_own(tx: Transaction, table: Table) -> list[Custom]:
    allowed = servers.get(tx.db, table.guild_id).own_dogs
    return customs.owned_by(tx.db, table.guild_id, table.host_id) if allowed else []


def for_a_retry(tx: Transaction, old: Table, user_id: int) -> list[Custom]:
    """The blank cards that its rules had, and the player's own dog if they may still use it. Nobody else's."""
    allowing = (one for one in customs.servers_with_dog_of(tx.db, user_id) if servers.get(tx.db, one).own_dogs)
    dogs = [dog for guild_id in allowing for dog in customs.owned_by(tx.db, guild_id, user_id)]
    return [one for one in old.customs if one in dogs or (one.owner_id == SERVER and one.slot in old.switches)]


def blank_cards(tx: Transaction, caller: Caller) -> list[Custom]:
    return customs.owned_by(tx.db, caller.guild_id, SERVER)


def listed(tx: Transaction, caller: Caller) -> list[Custom]:
    """Everything on the server: its cards, the caller's dog, then the other dogs."""
    dogs = customs.of_members(tx.db, caller.guild_id)
    mine_first = sorted(dogs, key=lambda dog: dog.owner_id != caller.id)
    return [*blank_cards(tx, caller), *mine_first]


def save_card(tx: Transaction, caller: Caller, slot: str, name: str, emoji: str, effects: tuple[str, ...]) -> Custom:
    guild_id = caller.require_manager()
    admission.require_welcome(tx, guild_id, caller.id)
    game = game_with_slot(slot)
    if problem := game.flaw_in_blank(effects):
        raise RefusalError(problem)
    card = Custom(game.name, slot, _named(name), emoji=emoji, effects=effects)
    customs.remove(tx.db, guild_id, SERVER, slot)
    customs.add(tx.db, guild_id, card)
    restyle_tables(tx, guild_id)
    return card


def remove_card(tx: Transaction, caller: Caller, slot: str) -> None:
    guild_id = caller.require_manager()
    if not customs.remove(tx.db, guild_id, SERVER, slot):
        raise RefusalError("no-such-custom")
    restyle_tables(tx, guild_id)


def require_own_dogs(tx: Transaction, caller: Caller) -> int:
    if caller.guild_id is None or not servers.get(tx.db, caller.guild_id).own_dogs:
        raise RefusalError("own-dogs-off")
    admission.require_welcome(tx, caller.guild_id, caller.id)
    return caller.guild_id


def save_dog(tx: Transaction, caller: Caller, slot: str, name: str, jpeg: bytes | None) -> Custom:
    """A member has one dog in each server. Without a new photo, a dog of the same name keeps the one it has."""
    guild_id = require_own_dogs(tx, caller)
    for old in customs.owned_by(tx.db, guild_id, caller.id):
        kept = customs.photo(tx.db, old.photo_id) if old.name.casefold() == name.casefold() else None
        jpeg = jpeg or (kept.jpeg if kept else None)
    customs.remove(tx.db, guild_id, caller.id)
    photo_id = customs.add_photo(tx.db, jpeg) if jpeg else None
    dog = Custom(game_with_slot(slot).name, slot, _named(name), caller.id, photo_id=photo_id)
    customs.add(tx.db, guild_id, dog)
    restyle_tables(tx, guild_id)
    return dog


def remove_dog(tx: Transaction, caller: Caller, owner_id: int) -> None:
    guild_id = caller.guild_id
    if owner_id != caller.id:
        caller.require_moderator()
        admission.require_power(tx, caller, [owner_id])
    if guild_id is None or not customs.remove(tx.db, guild_id, owner_id):
        raise RefusalError("no-such-custom")
    if owner_id != caller.id:
        mod_log.record(tx, caller, "remove-dog", owner_id)
    restyle_tables(tx, guild_id)


def restyle_tables(tx: Transaction, guild_id: int) -> None:
    """Lobbies follow every change. Running games keep their cards, but a dog's name and photo are only looks."""
    for tournament in tournaments.open_in(tx.db, guild_id):
        if tournament.status == "sign-up" and tournament.terms.blank_cards and tournament.channel_id:
            tx.owe(Key(ScreenKind.TOURNAMENT, tournament.id), tournament.channel_id)
    for table in tables.open_in(tx.db, guild_id):
        restyled = table.customs
        if table.status == "lobby":
            restyled = for_table(tx, table)
            removed = {one.slot for one in table.customs} - {one.slot for one in restyled}
            table.switches = [switch for switch in table.switches if switch not in removed]
        elif any(custom.owner_id != SERVER for custom in table.customs):
            own = [custom for custom in _hosts_own(tx, table) if custom.game == table.game]
            restyled = [*(custom for custom in table.customs if custom.owner_id == SERVER), *own]
        if restyled != table.customs:
            table.customs = restyled
            tables.save(tx.db, table)
            notices.owe_table(tx, table)


def _named(name: str) -> str:
    if not name:
        raise RefusalError("needs-name")
    return name
