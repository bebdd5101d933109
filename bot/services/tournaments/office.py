"""Finding a tournament, checking who may run it, and telling people about it."""

from bot.services.notices import NEWS
from bot.services.work import Caller, RefusalError, Work
from db import servers, tournaments
from db.outbox import Key
from db.tournaments import Bulletin, Tournament


def load(work: Work, tournament_id: int) -> Tournament:
    tournament = tournaments.get(work.db, tournament_id)
    if tournament is None:
        raise RefusalError("no-tournament")
    return tournament


def meant(work: Work, caller: Caller, number: int | None) -> Tournament:
    """The one named, or else this channel's only open one, its latest, or the server's only open one."""
    if number:
        found = [tournament for tournament in [load(work, number)] if tournament.guild_id == caller.guild_id]
    else:
        places, running = (caller.channel_id, caller.parent_id), tournaments.open_in(work.db, caller.guild_id)
        latest = [found for place in places for found in tournaments.latest_in(work.db, caller.guild_id, place)]
        found = [one for one in running if one.channel_id and one.channel_id in places] or latest[:1] or running
    if len(found) > 1:
        raise RefusalError("which-tournament", choices=", ".join(f"{one.id} ({one.terms.name})" for one in found))
    if not found:
        raise RefusalError("no-tournament")
    return found[0]


def require_organiser(work: Work, caller: Caller) -> None:
    if not caller.is_manager and servers.get(work.db, caller.guild_id).organiser_role not in caller.roles:
        raise RefusalError("organisers-only")


def to_run(work: Work, caller: Caller, number: int | None, *statuses: str) -> Tournament:
    """The tournament that an organiser means, if it is at one of these stages."""
    require_organiser(work, caller)
    tournament = meant(work, caller, number)
    if tournament.status not in statuses:
        raise RefusalError(f"tournament-{tournament.status}")
    return tournament


def save(work: Work, tournament: Tournament, *, repost: bool = False) -> None:
    tournaments.save(work.db, tournament)
    if tournament.channel_id:
        key = Key("tournament", tournament.id)
        work.owe(key, tournament.channel_id, alert=NEWS if repost else "")


def wake_director(work: Work, tournament_id: int) -> None:
    work.set_timer("tournament", tournament_id, work.now)


def announce(
    work: Work,
    tournament: Tournament,
    kind: str,
    by: Caller | None = None,
    players: tuple[int, ...] = (),
    **details: int,
) -> None:
    """Log a bulletin, and post it."""
    number = tournaments.add_bulletin(
        work.db, Bulletin(tournament.id, kind, work.now, by.id if by else None, players, details)
    )
    if by:
        tournaments.add_entry(work.db, by.id, tournament.id)
    if tournament.channel_id:
        work.owe(Key("bulletin", number), tournament.channel_id, alert=NEWS)


def tell(work: Work, tournament: Tournament, player: int) -> None:
    """DM an entrant where they stand, when no hand of cards is about to."""
    if user_id := tournament.entrants[player].user_id:
        work.owe(Key("entrant", tournament.id, user_id), user_id, alert=NEWS)
