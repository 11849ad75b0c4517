"""The operator's settings, from the environment or a `.env` file in the working directory."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.problem import Problem


def data_folder() -> Path:
    return user_data_path("pourfect", appauthor=False)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="POURFECT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    db: Annotated[Path, AfterValidator(Path.expanduser)] = Field(default_factory=lambda: data_folder() / "pourfect.db")
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip().removeprefix("Bot ")


def load() -> Settings:
    try:
        return Settings()
    except ValidationError as invalid:
        raise Problem("; ".join(f"POURFECT_{str(e['loc'][0]).upper()}: {e['msg']}" for e in invalid.errors())) from None
    except UnicodeDecodeError:
        raise Problem("The .env file is not UTF-8 text. Save it again as UTF-8.") from None
