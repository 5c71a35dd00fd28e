"""The starting scenes in `scenes.toml`."""

import tomllib
from dataclasses import dataclass
from importlib import resources


@dataclass(frozen=True)
class Scene:
    key: str
    script: str
    viewer: str = ""


_TEXT = resources.files("bot.playground").joinpath("scenes.toml").read_text(encoding="utf-8")
SCENES = {key: Scene(key, **fields) for key, fields in tomllib.loads(_TEXT).items()}
