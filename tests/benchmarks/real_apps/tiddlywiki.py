"""TiddlyWiki, as a single page that holds its own store."""

import json
import subprocess
from contextlib import contextmanager

from tests.benchmarks.real_apps.common import Task
from tests.support.npm import unpacked
from tests.support.site import Site

NOTES = {
    "Shopping list": "Milk and bread",
    "Trip ideas": "Lisbon in May",
    "Old plan": "Paint the shed",
    "Recipes": "Lentil soup",
    "$:/DefaultTiddlers": "[[Shopping list]] [[Trip ideas]] [[Old plan]]",
}


def text(device, title):
    return device.evaluate("title => $tw.wiki.getTiddlerText(title)", title)


def story(device):
    return device.evaluate("$tw.wiki.getTiddlerList('$:/StoryList')")


TASKS = [
    Task("/", 'create a new tiddler titled "Garden" and save it', lambda d: text(d, "Garden") is not None),
    Task(
        "/",
        'click new tiddler, type "Water the ferns" as the text, then confirm the changes',
        lambda d: text(d, "New Tiddler") == "Water the ferns",
    ),
    Task(
        "/",
        "delete the Old plan tiddler",
        lambda d: story(d) == ["Shopping list", "Trip ideas"] and not text(d, "Old plan"),
    ),
    Task(
        "/",
        "close the Trip ideas tiddler",
        lambda d: story(d) == ["Shopping list", "Old plan"] and text(d, "Trip ideas"),
    ),
    Task("/", "search for lentil", lambda d: text(d, "$:/temp/search") == "lentil" or "Recipes" in story(d)),
    Task("/", "open the control panel", lambda d: "$:/ControlPanel" in story(d)),
    Task(
        "/",
        'open the control panel and set the subtitle to "Field notes"',
        lambda d: text(d, "$:/SiteSubtitle") == "Field notes",
    ),
    Task(
        "/",
        'edit Shopping list, replace its text with "eggs and flour" and confirm',
        lambda d: text(d, "Shopping list") == "eggs and flour",
    ),
    Task("/", "go to the Recent tab and open Recipes", lambda d: "Recipes" in story(d)),
    Task("/", "hide the sidebar", lambda d: text(d, "$:/state/sidebar") == "no"),
]


@contextmanager
def running(folder):
    package, notes = unpacked("tiddlywiki@5.4.1"), folder / "notes.json"
    dated = {"created": "20260101000000000", "modified": "20260101000000000"}
    notes.write_text(json.dumps([{"title": title, "text": body, **dated} for title, body in NOTES.items()]))
    build = ["--load", notes, "--output", folder, "--render", "$:/core/save/all", "index.html", "text/plain"]
    subprocess.run(["node", package / "tiddlywiki.js", package / "editions/empty", *build], check=True)
    with Site(folder) as site:
        yield site.url


def reset():
    """Each task's new browser loads the page as it was built."""


def sign_in(device, url):
    """It has no accounts."""
