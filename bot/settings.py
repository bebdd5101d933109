"""The operator's settings, from the environment or a `.env` file."""

import difflib
import os
import re
import tempfile
from collections.abc import Mapping
from io import StringIO
from pathlib import Path
from typing import Any, Literal

from dotenv.parser import parse_stream
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator

from seeds.text import decode

QUOTES = "\"'“”‘’«»`"
FREE_TEXT = ("PAWLOR_CONTACT", "PAWLOR_DATABASE", "PAWLOR_BACKUPS")
HELP = ".env.example explains each setting."


class SetupError(Exception):
    """Something that the operator must fix. The message says what is wrong and what to do."""


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        hide_input_in_errors=True,
        populate_by_name=True,
        alias_generator=lambda name: "DISCORD_TOKEN" if name == "token" else f"PAWLOR_{name.upper()}",
    )

    token: SecretStr = SecretStr("")
    database: Path = Path("pawlor.db")
    backups: Path | None = None
    backups_kept: int = Field(default=7, ge=0)
    keep_days: int = Field(default=365, ge=0)
    contact: str = Field(default="", max_length=200)
    privacy_url: str = Field(default="", pattern=r"^(https?://\S{1,300})?$")
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    pictures: bool = True
    requests_per_second: float = Field(default=47, ge=0, allow_inf_nan=False)
    double_tap_seconds: float = Field(default=0.6, ge=0, le=2, allow_inf_nan=False)
    health_port: int = Field(default=0, ge=0, le=65535)
    health_host: str = "127.0.0.1"

    @field_validator("token", mode="before")
    @classmethod
    def _as_pasted(cls, token: Any) -> Any:
        token = re.sub(r"(?i)^bot\s+", "", token).strip(QUOTES)
        if not re.fullmatch(r"[!-~]*", token):
            raise ValueError("a token is one word of plain letters, digits and punctuation")
        return token

    @field_validator("backups_kept", "keep_days", "health_port", "requests_per_second", mode="before")
    @classmethod
    def _plain_number(cls, number: Any) -> Any:
        if isinstance(number, str) and re.search(r"\d[.,' ]\d{3}\b|\d,\d", number):
            raise ValueError(
                f"{number} could be read in two ways; write it in digits, without a thousands mark or comma"
            )
        return number

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_capitals(cls, level: Any) -> Any:
        return level.upper()

    @field_validator("database", "backups")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        if re.search(r"^\$|\$\{|%\w+%", str(path)):
            raise ValueError("variables are not filled in here; write the path out, or start it with ~/")
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError("there is no such home folder; did you mean ~/ ?") from None

    @property
    def backup_folder(self) -> Path:
        return self.backups or self.database.parent / "backups"

    def require_token(self) -> str:
        if not self.token.get_secret_value():
            raise SetupError(
                "DISCORD_TOKEN is not set.\n"
                "Run `pawlor setup`, or put it in .env yourself; docs/hosting.md shows where to get one."
            )
        return self.token.get_secret_value()


NAMES = [field.alias or "" for field in Settings.model_fields.values()]


def _read(file: Path) -> dict[str, str]:
    text = re.sub("[\u200b\ufeff]", "", decode(file.read_bytes())).replace("\u00a0", " ")
    values: dict[str, str] = {}
    # Backslashes are hidden from the parser, because the \n in "C:\new" is no line break.
    for line in parse_stream(StringIO(text.replace("\\", "\0"))):
        if line.error or (line.key and line.value is None):
            number = line.original.line + len(re.split(r"\S", line.original.string)[0].split("\n")) - 1
            raise SetupError(f"Line {number} of {file} is not of the form NAME=value.\n{HELP}")
        if line.key and line.value is not None:
            _refuse_cut_text(line.key.upper(), line.value, line.original.string)
            name, value = line.key.upper(), line.value.replace("\0", "\\")
            if name in NAMES and value and values.get(name) not in (None, "", value):
                raise SetupError(f"{file} gives {name} two different values.\nDelete one of those lines.")
            values[name] = value or values.get(name, "")
    return values


def _refuse_cut_text(name: str, value: str, line: str) -> None:
    """Outside quotes, a # after a space starts a comment. In free text, `#help` may as well be a channel."""
    written = line.partition("=")[2].strip()
    if name in FREE_TEXT and written[:1] not in "\"'" and re.match(r"\s*#\S", written.removeprefix(value)):
        raise SetupError(
            f"{name} has a # that could be part of it, or could start a comment.\n"
            'Put the value in "quotes", or put a space after the # of a comment.'
        )


def _unquoted(value: str) -> str:
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] in QUOTES and value[-1] in QUOTES else value


def _refuse_typos(given: Mapping[str, str], *, strict: bool) -> None:
    """The environment holds other programs' names too, so there only a near miss counts."""
    for name in given.keys() - NAMES:
        meant = difflib.get_close_matches(name, NAMES, n=1, cutoff=0.86)
        meant = [f"PAWLOR_{name}"] if strict and name in ("KEEP_DAYS", "BACKUPS_KEPT") else meant
        ours = name.startswith("PAWLOR")
        if (meant and (strict or ours or meant[0] not in given)) or (strict and ours):
            raise SetupError(f"There is no setting called {name}.\n{f'Did you mean {meant[0]}?' if meant else HELP}")


def load_settings(file: Path = Path(".env")) -> Settings:
    saved = _read(file) if file.is_file() else {}
    _refuse_typos(saved, strict=True)
    _refuse_typos(os.environ, strict=False)
    given = {
        name: _unquoted(value)
        for source in (saved, os.environ)
        for name, value in source.items()
        if name in NAMES and value.strip()
    }
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        raise SetupError(f"{problem['loc'][0]}: {problem['msg'].removeprefix('Value error, ')}.\n{HELP}") from None


def save_token(token: str, file: Path = Path(".env")) -> None:
    """Keep the file's other lines. It is readable by its owner only from its first instant, and appears whole."""
    old = decode(file.read_bytes()) if file.is_file() else f"# {HELP}\n"
    kept = [line for line in old.splitlines() if not re.match(r"(?i)\s*(export\s+)?DISCORD_TOKEN\s*=", line)]
    file = file.resolve()
    handle, name = tempfile.mkstemp(prefix=f"{file.name}.", dir=file.parent)
    with os.fdopen(handle, "w", encoding="utf-8") as new:
        new.write("\n".join([*kept, f"DISCORD_TOKEN={token}", ""]))
    if file.exists() and hasattr(os, "geteuid") and os.geteuid() == 0:  # Under sudo, the bot must still read it.
        os.chown(name, file.stat().st_uid, file.stat().st_gid)
    Path(name).replace(file)
