"""Every subject that keeps anything about a person or a server."""

from bot.services.community.custom_holding import CUSTOMS
from bot.services.community.settings_holding import SETTINGS
from bot.services.daily.daily_holding import DAILY_DEALS
from bot.services.lobbies.block_holding import BLOCKS
from bot.services.lobbies.notify_me_holding import NOTIFY_ME
from bot.services.lobbies.table_holding import TABLES
from bot.services.moderation.leaver_holding import LEAVERS
from bot.services.moderation.moderation_holding import MODERATION
from bot.services.privacy.owed_work_holding import PENDING_ERASURES, SCREENS_AND_TIMERS
from bot.services.privacy.take_downs import MESSAGES_ON_SHOW
from bot.services.results.ladder_holding import LADDER_RECORDS
from bot.services.results.rating_holding import RATINGS
from bot.services.tables.reaction_holding import REACTIONS
from bot.services.tournaments.call_holding import ORGANISER_CALLS
from bot.services.tournaments.pick_holding import PICKS
from bot.services.tournaments.regular_holding import REGULARS
from bot.services.tournaments.series_holding import SERIES
from bot.services.tournaments.showcase_holding import SHOWCASE
from bot.services.tournaments.tournament_holding import TOURNAMENTS

# In the order of forgetting. Leaving a tournament or a table writes results and owes screens, so those come early.
REGISTER = (
    MESSAGES_ON_SHOW,  # While the outbox still knows where they are.
    ORGANISER_CALLS,  # While their tournaments still name them.
    TOURNAMENTS,
    CUSTOMS,  # While they are still the host of the tables that show their dog.
    REACTIONS,  # While their sittings are still theirs.
    TABLES,
    RATINGS,  # It looks for the sittings that TABLES has given to the stand-in.
    LADDER_RECORDS,
    SERIES,
    SHOWCASE,
    PICKS,
    REGULARS,
    DAILY_DEALS,
    NOTIFY_ME,
    BLOCKS,
    MODERATION,
    LEAVERS,
    PENDING_ERASURES,
    SCREENS_AND_TIMERS,
    SETTINGS,
)
