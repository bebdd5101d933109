"""Pawlor with a doctor that tries the screens in one language, and draws none of their pictures."""

from bot import cli
from bot.cli import doctor
from tests.avatars import photo


def main():
    picture = photo(0, size=8)
    doctor.LANGUAGES, doctor.png = ["en"], lambda _: picture
    return cli.main()
