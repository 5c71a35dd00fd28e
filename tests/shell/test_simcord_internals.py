"""These fail when simcord changes a private part that the playground relies on."""

import inspect
import re
from importlib import metadata, resources

import pytest
from simcord.preview._server import PreviewServer

from bot.playground import simcord_internals as ours

STATIC = resources.files("simcord.preview") / "static"
OVERRIDDEN = {
    (ours.QuickEnv, "_settle_internal"): "timeout idle dispatch _deadline",
    (ours._Server, "_static"): "request",
    (ours.Pages, "_action"): "context_id body",
    (ours.Pages, "_open_page"): "viewer_id target_id",
    (ours.Pages, "_publish"): "page reason",
    (ours.Pages, "_prepare_action"): "page kind body",
}
CALLED = {
    (ours.Pages, "_viewer"): "viewer_id",
    (ours.Pages, "_run_interaction_action"): "page action cursor awaited republish_all",
}


def test_the_version_is_the_one_whose_code_was_read():
    assert metadata.version("simcord") == "3.2.1", "check bot/playground/simcord_internals.py against the new release"


@pytest.mark.parametrize(("path", "old"), [patch[:2] for patch in ours.PATCHES])
def test_each_patch_finds_its_place_once(path, old):
    assert (STATIC / PreviewServer._STATIC_FILES[path]).read_text(encoding="utf-8").count(old) == 1


@pytest.mark.parametrize(("kind", "name"), OVERRIDDEN | CALLED)
def test_each_private_method_has_the_parameters_that_it_had(kind, name):
    parameters = list(inspect.signature(getattr(kind.__base__, name)).parameters)
    assert parameters == ["self", *(OVERRIDDEN | CALLED)[kind, name].split()]


def test_nothing_is_overridden_by_accident():
    kinds = {kind for kind, _ in OVERRIDDEN}
    methods = {(kind, name) for kind in kinds for name, value in vars(kind).items() if inspect.isfunction(value)}
    assert {(kind, name) for kind, name in methods if name != "__init__" and hasattr(kind.__base__, name)} == {
        *OVERRIDDEN
    }


def test_the_page_has_each_element_that_the_script_uses():
    page = (STATIC / "index.html").read_text(encoding="utf-8") + ours._asset("page.html")
    used = re.findall(r'(?:\$|watch)\("([\w-]+)"', ours._asset("page.js"))
    assert len(used) > 5
    assert [id_ for id_ in used if f'id="{id_}"' not in page] == []
