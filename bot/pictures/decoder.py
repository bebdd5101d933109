"""The process that decodes one photo: the file on standard input, and its portrait or a refusal on standard output."""

import json
import sys

from bot.pictures.photo_costs import BUDGET, MEGABYTE
from bot.runtime.confinement import confine
from bot.runtime.refusal import RefusalError

MOST_MEMORY = BUDGET + 48 * MEGABYTE  # With Python's own, and what is reserved but never used. Headers can lie.
MOST_PROCESSOR_SECONDS = 30
REFUSED = 65  # An exit status that no crash gives.


def main() -> int:
    from bot.pictures.uploads import portrait  # The bot imports this module too, and has no use for libheif.

    confine(MOST_MEMORY, MOST_PROCESSOR_SECONDS)
    try:
        sys.stdout.buffer.write(portrait(sys.stdin.buffer.read()))
    except RefusalError as refusal:
        json.dump([refusal.reason, refusal.details], sys.stdout)
        return REFUSED
    return 0


if __name__ == "__main__":
    sys.exit(main())
