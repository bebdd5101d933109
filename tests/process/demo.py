"""The demo's simulation, made quick to start and the same in every run."""

from random import Random

from tests.process.forks import ForkedBot


def fork_the_demos_bot(monkeypatch, entry="tests.process.seeded:main"):
    def forked(server, _entry, *args, **options):
        return ForkedBot(server, entry, *args, **options)

    monkeypatch.setattr("bot.demo.simulation.BotProcess", forked)
    monkeypatch.setattr("bot.demo.script.Random", lambda: Random(0))
