"""An unclear text becomes the same request with each spelling, and any request can be saved behind a button."""

import pytest

from bot.engine import refusals, saved_requests
from bot.engine.requests import Request
from bot.engine.results import Clarify
from bot.features.sheets.actions.characters import Create, Edit
from bot.features.sheets.actions.stats import Stats
from tests.test_declarations import ours
from u13core import errors
from u13core.errors import Reading, Unclear


def unclear(typed, option):
    with pytest.raises(Unclear) as raised, errors.option(option):
        raise Unclear("some reason", typed=typed, readings=[Reading("Armor value 12", "Shield AV 12")])
    return raised.value


def test_the_option_that_was_read_gets_the_spelling():
    request = Create(Stats("Osk", weapons="Shield 12", armor="Shield  12"))
    (choice,) = refusals.question(request, unclear("Shield 12", "armor")).buttons
    assert choice.request == Create(Stats("Osk", weapons="Shield 12", armor="Shield AV 12"))


def test_a_forms_answer_gets_it_too_and_survives_being_saved():
    (choice,) = refusals.question(Edit(4, answers={"armor": "Shield 12"}), unclear("Shield 12", "armor")).buttons
    codec = saved_requests.codec_for("Edit")
    assert codec.load(codec.dump(choice.request)).answers == {"armor": "Shield AV 12"}


def test_text_that_is_not_in_the_request_is_only_refused():
    assert not isinstance(refusals.question(Edit(4), unclear("Shield 12", "armor")), Clarify)


def test_every_request_can_be_saved_under_a_name_of_its_own():
    kinds = [kind for kind in ours(Request, "bot.features") if not kind.needs_attachment]
    assert len({kind.__name__ for kind in kinds}) == len(kinds)
    assert all(saved_requests.codec_for(kind.__name__) for kind in kinds)
