"""The operator's settings, from the environment or a `.env` file."""

import os
from pathlib import Path
from typing import Literal

from dotenv import dotenv_values
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError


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
    contact: str = Field(default="", max_length=200)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    pictures: bool = True
    requests_per_second: float = Field(default=47, ge=0)

    def require_token(self) -> str:
        if not self.token.get_secret_value():
            raise SetupError(
                "DISCORD_TOKEN is not set.\n"
                "Copy .env.example to .env and paste your bot's token there; docs/hosting.md shows where to get one."
            )
        return self.token.get_secret_value()


def load_settings(file: Path = Path(".env")) -> Settings:
    given = {**(dotenv_values(file) if file.is_file() else {}), **os.environ}
    try:
        return Settings.model_validate({name: value for name, value in given.items() if value})
    except ValidationError as error:
        problem = error.errors()[0]
        raise SetupError(f"{problem['loc'][0]}: {problem['msg']}.\n.env.example explains each setting.") from None
