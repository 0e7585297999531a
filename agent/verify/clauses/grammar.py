"""The English that commands are built of: how an order opens, and what sort of order each verb gives."""

import itertools
import re
from typing import Literal

from anyscreen.agent.meaning.acts import plain_act

Manner = Literal[
    "gesture",  # names a movement and its target: click Save
    "entry",  # names a control's value: type Oslo into City
    "look",  # asks to be shown something: open Settings
    "outcome",  # names a result, and leaves the way to it open: renew the membership
]

_VERBS: dict[Manner, str] = {
    "gesture": "click tap press hit push double-click double-tap right-click long-press double long hover drag expand "
    "collapse scroll swipe toggle flip focus poke wait",
    "entry": "type enter fill write input paste replace overwrite clear select choose pick tick untick check uncheck "
    "deselect unselect set turn enable disable slide attach",
    "look": "open go show view navigate visit see find search look filter sort list display browse locate head jump "
    "bring pull read query hunt narrow",
    "outcome": "put make give get use take have mark change switch rename move assign request log sign raise lower "
    "increase decrease reduce tag rate hide keep leave want need",
}
MANNERS = {verb: manner for manner, verbs in _VERBS.items() for verb in verbs.split()}
WANTS_IT_KEPT = frozenset({"set", "turn", "enable", "disable"})
"""Entries that ask for a setting, and not only for a control to be worked."""
TYPING = frozenset({"type", "enter", "write", "input", "paste", "choose", "select", "pick"})
CHANGING = frozenset({"set", "change", "rename", "update", "switch", "assign", "move"})
SEARCHING = frozenset({"search", "find", "look", "filter", "locate", "query", "hunt", "narrow"})

OPENING = re.compile(
    r"(?i)(?:\W*(?:please|kindly|then|now|also|first|finally|lastly|just|only|afterwards|after that|"
    r"next(?=,| [a-z]{2})|let me(?! know)|(?:do|perform) an?|but|and|so|"
    r"(?:can|could|would|will) (?:you|u)|(?:can|could) we|(?:we|you) can(?= \w)|pls|"
    r"i(?: would|['’]d) like (?:you )?to|(?:i|we) (?:want|need|have) (?:you )?to|"
    r"help me(?: to)?|let['’]?s|go ahead|try to|make sure(?: that| to)?|ensure(?: that)?|be sure to|remember to|"
    r"(?:do not|don['’]?t) forget to)\b)*\s*"
)
NEGATION = re.compile(
    r"(?i)(?:(?:you )?(?:do not|don['’]?t|must not|should not)(?: just)?|never|not|without|avoid|except(?: for)?|"
    r"rather than|instead of|no(?= \w+ing\b))\b\s*"
)
UNWANTED = re.compile(
    r"(?i)(?:(?:i |we )?(?:do not|don['’]?t|no longer) (?:want|need|like)|no more|no longer|i can do without)\b\s*"
)
NOT_MEANT = re.compile(
    r"(?i)^(?:i|we) (?:do not|don['’]?t) (?:want|mean|need) to (?=(?:make|create|add|delete|remove|edit|change|save)\b)"
)
"""After an order, `I don't want to make a new one` forbids, where `I don't want to get mail` asks."""
LEFT_ALONE = re.compile(
    r"(?i)(?:leav|keep)(?:e|ing)? (.+?) (?:alone|un(?:changed|touched|sent|saved|submitted|ticked|checked)|blank|empty|"
    r"as (?:it is|they are|is))\W*$"
)
SPARED = re.compile(
    r"(?i)(?:(?:leave|keep) (?!(?:an?|it|this|me)\b|.*\b(?:as|on|off|at|to|with|saying)\b)|(?=.* stays?\W*$))"
    r"(.+?)(?: stays?)?\W*$"
)
"""After an order, it names what that order must not touch: `keep the old one`, `the manager stays`."""
STATEMENT = re.compile(
    r"(?i)(?:(?!\b(?:that|which|who|where|to|if|when)\b).)*?\w(?: (?:is|are|was|were|has|have|had|should|must|can|"
    r"will|does|needs|wants|keeps|says|\w+n['’]t)\b|(?<=\bit)['’]s\b|['’](?:m|re|ll|ve)\b)"
)
"""It has a verb of its own in a form that no order has."""
GOING = re.compile(
    r"^(?:drop|lose|chuck|toss|dump)\b(?!.* (?:to|on|onto|in|into|down|by|off|out|up|at|over|under)\b)"
    r"|^(?:get (?!me|us).*(?:out of|off)|(?:empty|clear|strike) .*(?:out of|off|from)) (?:my|the|this) (?:\w+ )?"
    r"(?:list|basket|cart|bag|\w+list)\b"
    r"|\b(?:can|must|has to|should|needs to) (?:go(?: now)?$|come (?:off|out)\b|"
    r"be (?:deleted|removed|erased|trashed|binned|gone)\b)"
    r"|\bneeds (?:deleting|removing)\b"
)
UNDOING = re.compile(r"un(?!der|i[fot])\w{3,}|(?:revoke|withdraw|detach)\b|lift .*\b(?:ban|block|lock|hold)\b")
NARROWING = re.compile(r"\w (?:that|which|who) (?=is|are|ha|w|do)|\w['’]s (?:own )?")
QUESTION = re.compile(
    r"(?i)(?:what|which|who|whose|how|why|is|are|does|did|was|tell me|find out|count|read (?:me|out|back)|"
    r"let me know|(?:check|see) (?:if|whether))\b"
)
STOPPING_SHORT = re.compile(
    r"(?i)\b(?:(?:not|don['’]?t|no|without|never) (?:\w+ )?(?:sav|submit|send|apply|confirm)\w*|"
    r"un(?:saved|sent|submitted)|(?:and|then) (?:stop|wait)(?: there| here)?(?=[,.;]|$)|"
    r"nothing (?:more|else)\W*$|i(?:['’]ll| will) [^,.;]*\bmyself)"
)
"""It wants a form left open."""
SAYING_YES = re.compile(r"(?i)(?:say|answer) (?:yes|ok|okay)\b(?: (?:when|if|to|in|on|at)\b.*)?$")
NOTHING_ELSE = re.compile(r"(?i)(?:(?:nobody|no one|nothing|none|no) (?:else|others?)|stop t?here|(?:be )?careful)\W*$")
RESTORING = re.compile(r"un(?!der|i[fot])\w{3,}|(?:re ?)?(?:enable|activate)\b|re(?:open|store)\b|.*\bback on\b")
WISHING = re.compile(r"(?i)\b(?:should|must|needs?|wants?|has to|like)\b")
A_BARE_CONTROL = re.compile(r"^(?:[Ff]ollow (?=.* link$)|(?=the (?:[A-Z]\w* ){1,3}(?:link|button)$))")
"""`follow the Recipes link` and `the Rename link` are clicks."""
CONDITION = re.compile(r"(?i)(?:if|in case|should there)\b")
SWITCHES_OFF = frozenset(
    {"off", "disable", "disabled", "deactivate", "uncheck", "unchecked", "untick", "unticked", "deselect", "unselect"}
    | {
        "stop",
        "no",
        "not",
        "non",
        "away",
        "false",
        "remove",
        "hide",
        "block",
        "rid",
        "inactive",
        "revoke",
        "unsubscribe",
        "out",
    }
)
EVERY = frozenset({"all", "each", "every", "both", "until", "everything", "everyone"})
PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "sixth": 5, "last": -1, "top": 0, "bottom": -1}
PLACES |= {"1st": 0, "2nd": 1, "3rd": 2, "4th": 3, "5th": 4, "6th": 5}
_UP = re.compile(r"(?i)\+|\b(plus|increase|increment|(up|right) arrow|arrow ?(up|right))\b")
_DOWN = re.compile(r"(?i)(?<!\w)[-−–](?!\w)|\b(minus|decrease|decrement|(down|left) arrow|arrow ?(down|left))\b")
_TIMES = re.compile(r"(?i) (?:(?:just|only|exactly) )?(?:once|twice|\w+ times|one time)\b(?![^\"“]*[\"”](?!\w))")
_COUNTS = {word: at for at, word in enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine"), 2)}
_COUNTS |= {"ten": 10} | {str(number): number for number in range(2, 31)}


def is_verb(word: str) -> bool:
    return word in MANNERS or plain_act((word,)) not in {None, "view", "next"} or word in {"continue", "proceed"}


def times_in(words: tuple[str, ...]) -> int:
    said = [_COUNTS.get(word, 1) for word, following in itertools.pairwise(words) if following == "times"]
    return 2 if "twice" in words else max(said, default=1)


def says_times(words: tuple[str, ...]) -> bool:
    """`once` is a count only at the end: `once it has loaded` and `once more` are none."""
    is_once = words[-1:] == ("once",) and words[-2:] != ("at", "once")
    return times_in(words) > 1 or is_once or words[-2:] == ("one", "time")


def with_times(order: str, times: int) -> str:
    """The order with another count."""
    return _TIMES.sub("" if times == 1 else " twice" if times == 2 else f" {times} times", order)


def direction_in(text: str) -> int:
    """1 if it speaks of a step up, -1 of a step down."""
    return bool(_UP.search(text)) - bool(_DOWN.search(text))


def without_direction(text: str) -> str:
    return _DOWN.sub("", _UP.sub("", text))
