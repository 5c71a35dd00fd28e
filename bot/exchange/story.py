"""A campaign's story in a file: its moments without their dice, as they go out of a log and come into one."""

import base64
import binascii
from dataclasses import dataclass

from bot.exchange import images
from u13core import chronicle
from u13core.chronicle import Kind, Moment, Person, Remembered, SessionMarked
from u13core.errors import RuleError
from u13core.events import Event, Said
from u13core.pending import Who

MAX_PASSAGES = 3_000


@dataclass(frozen=True)
class Passage:
    """`at` is in seconds since 1970. A `secret` one is for the GM alone. `picture` is WebP, in base64."""

    at: int
    author: Person
    moment: Moment
    recap: tuple[Moment, ...] = ()
    secret: bool = False
    picture: str = ""

    @classmethod
    def of(cls, event: Event, at: int, author: Person, *, secret: bool) -> "Passage | None":
        if isinstance(event, SessionMarked):
            kind = Kind.SESSION_ENDED if event.ended else Kind.SESSION_BEGAN
            return cls(at, author, Moment(kind, text=event.title, number=event.number), event.recap)
        moment = chronicle.moment(event)
        return cls(at, author, moment, secret=secret or event.gm_only) if moment else None

    @property
    def image(self) -> bytes:
        try:
            return base64.b64decode(self.picture, validate=True)
        except (binascii.Error, ValueError):
            raise RuleError("not-a-picture") from None

    def validate(self) -> None:
        if self.picture and (self.image[8:12] != b"WEBP" or len(self.image) > images.MAX_KEPT):
            raise RuleError("not-a-picture")

    def event(self, reached: dict[int, int]) -> Event:
        moment = self.moment
        if moment.kind in (Kind.SESSION_BEGAN, Kind.SESSION_ENDED):
            return SessionMarked(moment.kind is Kind.SESSION_ENDED, moment.number, moment.text, self.recap, reached)
        if moment.kind is Kind.NARRATION:
            narrator = Who(0, self.author.name, moment.by)
            return Said(narrator, moment.text, narrated=True, has_picture=bool(self.picture), gm_only=self.secret)
        return Remembered(moment, gm_only=self.secret)
