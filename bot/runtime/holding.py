"""What one subject keeps about people and servers, and how it lets go of it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.runtime.transaction import Transaction
from db.database import Db


class Forgotten(NamedTuple):
    user_id: int
    stand_in: int  # A random negative number, which takes their place in rows that others' results depend on.


@dataclass(frozen=True, slots=True)
class Swept:
    """What a deletion leaves to be done."""

    people: Collection[int] = ()  # Their settings may now be needed by nothing.
    has_more: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Holding:
    """A subject fills in the parts that apply to it, and `bot/services/privacy/register.py` lists it."""

    sql_tables: tuple[str, ...]

    # About a person.
    count: Callable[[Transaction, int], Mapping[str, int]] | None = None  # Variables of `privacy-counts`.
    export: Callable[[Transaction, int], Mapping[str, Any]] | None = None  # Keys of the exported file.
    forget: Callable[[Transaction, Forgotten], None] | None = None
    finish_forgetting: Callable[[Transaction], None] | None = None  # Try again where a row could not be read.
    needs_settings_of: Callable[[Db, int], bool] | None = None

    # About a server.
    servers: Callable[[Db], Collection[int]] | None = None
    thin_out_server: Callable[[Db, int], Swept] | None = None  # A few of what are too many rows for one step.
    delete_server: Callable[[Db, int], Swept | None] | None = None  # Once nothing is left to thin out.
