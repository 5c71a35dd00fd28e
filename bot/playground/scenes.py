"""The starting scenes in `scenes.toml`."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import resources


@dataclass(frozen=True)
class Scene:
    name: str
    script: str
    steps: Sequence[str] = ()
    viewer: str = ""


_TEXT = resources.files("bot.playground").joinpath("scenes.toml").read_text(encoding="utf-8")
SCENES = {key: Scene(**fields) for key, fields in tomllib.loads(_TEXT).items()}
