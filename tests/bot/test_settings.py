"""The files that an operator edits, however they are saved."""

import pytest

from bot.settings import NAMES, SetupError, load_settings
from seeds.boxes import BoxError, MascotasBox, open_box, parse_box
from tests.helpers import ROOT

PLAIN = "DISCORD_TOKEN=abc.DEF-1\nPAWLOR_DATABASE=C:\\new\\José.db\n"


@pytest.fixture
def settings_from(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return load_settings(tmp_path / ".env")

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n"),
        'export DISCORD_TOKEN = "Bot abc.DEF-1"  # mine\n  PAWLOR_DATABASE="C:\\new\\José.db"',
        "discord_token=“abc.DEF-1” \n\nPAWLOR_DATABASE='C:\\new\\José.db'\nPAWLOR_CONTACT=\n",
    ],
)
def test_env_works_as_people_save_it(settings_from, text, encoding):
    settings = settings_from(text, encoding)
    assert settings.require_token() == "abc.DEF-1"
    assert str(settings.database) == "C:\\new\\José.db"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("PAWLOR_DATABSE=x", "PAWLOR_DATABSE.\nDid you mean PAWLOR_DATABASE"),
        ("DISCORD_TOKN=secret", "DISCORD_TOKN"),
        ("PAWLOR_COLOUR=red", "PAWLOR_COLOUR"),
        ("PAWLOR_KEEP_DAYS=soon", "PAWLOR_KEEP_DAYS"),
        ("PAWLOR_KEEP_DAYS=1.000", "PAWLOR_KEEP_DAYS: 1.000 could be read in two ways"),
        ("PAWLOR_BACKUPS_KEPT=1,000", "PAWLOR_BACKUPS_KEPT: 1,000"),
        ("PAWLOR_REQUESTS_PER_SECOND=1.200", "PAWLOR_REQUESTS_PER_SECOND: 1.200"),
        ("PAWLOR_CONTACT=ask in #help", "PAWLOR_CONTACT has a #"),
        ("PAWLOR_BACKUPS=disk #2/backups", "PAWLOR_BACKUPS has a #"),
        ("PAWLOR_DATABASE=$HOME/p.db", "PAWLOR_DATABASE: variables"),
        ("KEEP_DAYS=0", "Did you mean PAWLOR_KEEP_DAYS"),
        ("DISCORD_TOKEN=one-secret\nDISCORD_TOKEN=another-secret", "DISCORD_TOKEN two different values"),
        ("DISCORD_TOKEN=a secret", "DISCORD_TOKEN"),
        ("# mine\n\nsecret", "Line 3"),
    ],
)
def test_a_mistake_is_named_and_the_token_is_not_shown(settings_from, text, named):
    with pytest.raises(SetupError, match=named) as caught:
        settings_from(text)
    assert "secret" not in str(caught.value)


def test_the_example_explains_every_setting_and_holds_the_defaults(settings_from):
    example = (ROOT / ".env.example").read_text()
    for name in NAMES:
        assert f"{name}=" in example
    assert settings_from(example.replace("#PAWLOR", "PAWLOR")).model_copy(update={"backups": None}) == settings_from("")


def test_a_card_set_survives_an_editor_and_a_mistake_in_it_is_named():
    text = (ROOT / "seeds" / "cards" / "mascotas.toml").read_text()
    assert parse_box("set", text.replace("\n", "\r\n").encode("utf-16"), MascotasBox) == open_box(
        "mascotas", MascotasBox
    )
    with pytest.raises(BoxError, match=r"states\.flee"):
        parse_box("set", text.replace("flea", "flee").encode(), MascotasBox)


@pytest.mark.parametrize(
    ("written", "meant"),
    [('"ask in #help"', "ask in #help"), ("Ana#1  # the admin", "Ana#1"), ('ask for "Ana"', 'ask for "Ana"')],
)
def test_a_contact_is_kept_whole(settings_from, written, meant):
    assert settings_from(f"PAWLOR_CONTACT={written}").contact == meant
