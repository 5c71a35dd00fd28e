"""Where the tests need more of Discord than simcord has. Importing this module adds it."""

from simcord import Env
from simcord.backend import Backend
from simcord.http import router

_dispatch, _emit, _schedule_timer = router.dispatch, Backend.emit, Env._schedule_timer


def _count_posts_as_replies(backend, method, path, **request):
    """The bot may answer with a post in the channel, whose nonce names the interaction. It counts as a follow-up."""
    answer = _dispatch(backend, method, path, **request)
    if method == "POST" and path.endswith("/messages"):
        named, dash, _ = request["json"].get("nonce", "").partition("-")
        if dash and (interaction := backend.interactions.get(int(named, 16))):
            interaction.followup_ids.append(int(answer["id"]))
    return answer


def _say_who_installed_the_app(backend, event, data):
    """The server did, unless a test says otherwise. It also gives the locales that a test has set."""
    if event == "INTERACTION_CREATE" and not data["authorizing_integration_owners"]:
        data = data | {"authorizing_integration_owners": {"0": data.get("guild_id") or "0"}}
    if event == "INTERACTION_CREATE" and (locales := getattr(backend, "locales", None)):
        user = int((data.get("member") or data)["user"]["id"])
        data = data | {"locale": locales.get(user, "en-US"), "guild_locale": locales.get(None, "en-US")}
    return _emit(backend, event, data)


def _drop_cancelled_timers(env, record, *rest):
    """simcord keeps them, and scans them all as it waits. On PostgreSQL each statement leaves one."""
    earlier = [each for each in getattr(env, "timers", ()) if each.real_handle]
    for cancelled in (each for each in earlier if each.handle.cancelled()):
        cancelled.real_handle.cancel()
    env.timers = [*(each for each in earlier if not each.handle.cancelled()), record]
    return _schedule_timer(env, record, *rest)


Env._schedule_timer = _drop_cancelled_timers
router.dispatch, Backend.emit = _count_posts_as_replies, _say_who_installed_the_app
