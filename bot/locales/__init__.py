"""The languages that the bot speaks: one for each folder here."""

from dataclasses import dataclass
from importlib import resources

from u13core.vocabulary import ENGLISH

LANGUAGES = tuple(
    sorted(folder.name for folder in resources.files(__name__).iterdir() if folder.joinpath("names.ftl").is_file())
)


@dataclass(frozen=True)
class Voice:
    """How something is told: in which language, and whether in words alone."""

    language: str = ENGLISH
    words_only: bool = False


def language_of(locale: object) -> str:
    """For one of Discord's locales, such as `es-419`. Any that the bot does not speak gets English."""
    code = str(locale)
    return next((each for each in (code, code.partition("-")[0]) if each in LANGUAGES), ENGLISH)
