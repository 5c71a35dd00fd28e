"""Settings, from the environment or a `.env` file."""

import os
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

__all__ = ["Settings"]

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgres": "postgresql+asyncpg", "postgresql": "postgresql+asyncpg"}


class Settings(BaseSettings):
    """Each field is also an environment variable of the same name in capitals."""

    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite+aiosqlite:///u13.db", repr=False)
    board_delay: float = Field(default=1.0, ge=0, le=60)
    rate_limit: int = Field(default=600, ge=0)
    undo_days: int = Field(default=90, ge=1)
    backup_dir: Path | None = None
    backup_keep: int = Field(default=7, ge=0)
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None
    health_file: Path | None = None
    privacy_url: str | None = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @field_validator("database_url")
    @classmethod
    def _name_the_driver(cls, url: str) -> str:
        scheme, separator, rest = url.strip().partition("://")
        scheme = _DRIVERS.get(scheme, scheme)
        if not separator or scheme not in _DRIVERS.values():
            raise ValueError("must look like sqlite:///u13.db or postgresql://user:password@host/name")
        if scheme == _DRIVERS["sqlite"] and rest[:1] not in ("", "/", "?"):
            raise ValueError("needs three slashes before a file, as in sqlite:///u13.db")
        if scheme == _DRIVERS["sqlite"] and rest.startswith("/~/"):
            rest = f"/{Path.home().as_posix()}{rest[2:]}"
        return f"{scheme}://{rest}"

    @field_validator("backup_dir", "health_file")
    @classmethod
    def _find_home(cls, path: Path | None) -> Path | None:
        """No shell reads a `.env` file, so its `~` would be a folder of that name."""
        return path and Path(os.path.expanduser(path))

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.strip("[] ").replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper(cls, value: object) -> object:
        return value.upper() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids is not None and not all(0 <= id_ < (self.shard_count or 0) for id_ in self.shard_ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be from 0 to one less than the count")
        return self
