"""A channel that joins a campaign, or leaves it."""

from dataclasses import dataclass
from typing import Literal

from u13core.events import OpenEvent


@dataclass(frozen=True)
class Linked(OpenEvent):
    channel: int
    joined: bool
    type: Literal["linked"] = "linked"
