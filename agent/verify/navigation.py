"""Tell going to a page from doing something by going there, as a link or a GET form may. In doubt, it did something."""

from urllib.parse import urldefrag, urlsplit

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import Act, act_by_verb, plain_act
from anyscreen.agent.meaning.tones import CLEAR, gist_of
from anyscreen.agent.meaning.words import spelled
from anyscreen.agent.verify.evidence.reactions import good_news
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.devices.screen import Screen
from anyscreen.devices.web.address import web_url
from anyscreen.episodes.reader import Episode
from anyscreen.policy.replay.words import bare, mentions

_ONLY_LOOKING: frozenset[Act] = frozenset({"view", "next", "search", "sign_in"})
_MAY_OPEN_A_FORM: frozenset[Act] = frozenset({"create", "edit"})


def only_navigated(transition: Transition) -> bool:
    """Whether an action that led to another address shows every sign of having changed nothing."""
    if (
        transition.writes
        or _has_query(transition.after.location)
        or good_news(transition)
        or _announces_a_result(transition.after)
    ):
        return False
    if transition.action.kind in {"open", "back", "home"}:
        return True
    act, words = transition.stake.act, spelled(transition.stake.words)
    if act in _MAY_OPEN_A_FORM:
        return any(controls.is_field(element) and not controls.is_search(element) for element in transition.appeared)
    if act in _ONLY_LOOKING and words and (plain_act(words) or act_by_verb(words)):  # and not by a mere likeness
        return True
    is_its_title = any(mentions(heading, bare(transition.stake.words)) for heading in _headings(transition.after))
    return act in {*_ONLY_LOOKING, "unknown"} and is_its_title


def is_safe_to_load(address: str, episode: Episode) -> bool:
    """Whether the run came to this address, at least once, in a way that a reload would not do again."""
    if not web_url(address):
        return True  # no server hears of it
    transitions = _transitions(episode)
    first = transitions[0].before if transitions else last_screen(episode)
    started_there = not first or _is_same_page(first.location, address)
    if started_there and not (_has_query(address) or (first and _announces_a_result(first))):
        return True
    arrivals = [one for one in transitions if _is_same_page(one.after.location, address)]
    arrivals = [one for one in arrivals if not _is_same_page(one.before.location, address)]
    return any(only_navigated(one) or _follows_a_write(one) for one in arrivals)


def last_screen(episode: Episode) -> Screen | None:
    """Where the run was when it stopped. If a kill took the screen after its last action, it has only an address."""
    if (outcome := episode.header.outcome) and outcome.screen:
        return episode.screen(outcome.screen, image=False)
    if not episode.steps:
        return None
    screen, led_to = episode.screen(episode.steps[-1].screen, image=False), episode.steps[-1].led_to
    return screen.model_copy(update={"location": led_to, "title": "", "elements": ()}) if led_to else screen


def _follows_a_write(transition: Transition) -> bool:
    """An app that takes a POST and then sends the browser on does so to make reloading safe."""
    address = urlsplit(transition.after.location)
    last_here = [reply for reply in transition.step.replies if reply.path == address.path[:200]][-1:]
    return transition.writes and not address.query and not any(reply.writes for reply in last_here)


def _transitions(episode: Episode) -> list[Transition]:
    sent = [step for step in episode.steps if step.effect != "none" and step.action.kind != "wait"]
    screens = [episode.screen(step.screen, image=False) for step in sent]
    screens += filter(None, [last_screen(episode)])
    return [Transition(*parts) for parts in zip(sent, screens, screens[1:], strict=False)]


def _announces_a_result(screen: Screen) -> bool:
    return any(gist_of(heading, least=CLEAR) == "confirmation" for heading in _headings(screen)[:3])


def _headings(screen: Screen) -> list[str]:
    return [screen.title, *(element.label for element in screen.elements if element.native_role == "heading")]


def _has_query(address: str) -> bool:
    return bool(urlsplit(address).query)


def _is_same_page(one: str, other: str) -> bool:
    return urldefrag(one).url == urldefrag(other).url
