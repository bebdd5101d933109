"""`/privacy`."""

from collections.abc import Mapping

from bot.screens.buttons import are_you_sure
from bot.screens.parts import Button, Screen, paragraphs
from bot.screens.words import Words


def privacy_screen(words: Words, counts: Mapping[str, int], keep_days: int, policy: str) -> Screen:
    kept = [
        words("privacy-kept"),
        words("privacy-counts", **counts),
        words("privacy-retention", days=keep_days),
        words("privacy-outlives"),
    ]
    if policy:
        kept.append(words("privacy-policy", link=policy))
    buttons = [
        Button(words("button-export-me"), "export-me", "📄"),
        Button(words("button-forget"), "ask-forget", style="danger"),
    ]
    body = paragraphs(*([text] for text in kept))
    return Screen(title=words("privacy-title"), body=body, rows=[buttons])


def forget_screen(words: Words) -> Screen:
    return are_you_sure(words("privacy-sure"), words("button-forget-sure"), "forget")
