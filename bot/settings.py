"""Reads the operator's settings from the environment, or from a `.env` file in the working directory."""

import re
from io import StringIO
from pathlib import Path
from typing import Annotated, Literal

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.problem import Problem


def data_folder() -> Path:
    """Return the folder in which this user's databases are kept by default."""
    return user_data_path("pourfect", appauthor=False)


def _expanded_path(path: Path) -> Path:
    """Expand `~` in a path, and refuse one with a control character, which a quoted backslash can produce."""
    if re.search(r"[\x00-\x1f]", str(path)):
        raise ValueError(
            "the path holds a control character. Between double quotes a backslash starts an escape, such as \\n: "
            "leave the quotes out, or use forward slashes"
        )
    return path.expanduser()


class Settings(BaseSettings):
    """The operator's settings. Each but the token comes from a variable named like `POURFECT_LOG_LEVEL`."""

    model_config = SettingsConfigDict(
        env_prefix="POURFECT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    db: Annotated[Path, AfterValidator(_expanded_path)] = Field(default_factory=lambda: data_folder() / "pourfect.db")
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"

    @property
    def token(self) -> str:
        """Return the bot's token, without any spaces, quotes or `Bot ` prefix that came with it."""
        given = self.discord_token.get_secret_value().strip()
        unquoted = given.strip("\"'")  # Docker keeps the quotes of an env file
        return unquoted.removeprefix("Bot ")


def _check_every_line_is_read(env_file: Path) -> None:
    """Refuse a `.env` file in which a line for one of the bot's settings cannot be parsed.

    Such a line would be skipped, which could start the bot on its default, empty database.
    """
    text = env_file.read_text("utf-8-sig") if env_file.is_file() else ""
    parsed = dotenv_values(stream=StringIO(text))
    for name in re.findall(r"^\s*(?:export\s+)?(POURFECT_\w+|DISCORD_TOKEN)\s*=", text, re.MULTILINE):
        if name not in parsed:
            raise Problem(f"The {name} line of the .env file cannot be read. Check its quotes, or leave them out.")


def load() -> Settings:
    """Read the settings, or raise a `Problem` that says what is wrong with them."""
    try:
        _check_every_line_is_read(Path(".env"))
        return Settings()
    except ValidationError as invalid:
        causes = (f"POURFECT_{str(error['loc'][0]).upper()}: {error['msg']}" for error in invalid.errors())
        raise Problem("; ".join(causes).replace("Value error, ", "")) from None
    except UnicodeDecodeError:
        raise Problem("The .env file is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise Problem(f"Cannot read the .env file: {error.strerror}") from None
