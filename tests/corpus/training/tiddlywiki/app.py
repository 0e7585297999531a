import json

import httpx

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_npm

NOTES = [  # title, tags, text
    ("Shopping list", "Home Todo", "Milk, bread and lemons"),
    ("Trip ideas", "Travel", "Try [[Lisbon]] in May, or [[Bergen]] in August."),
    ("Old plan", "Home", "Paint the shed"),
    ("Lisbon", "Travel", "The flight costs 140 euros. Stay at Casa Amarela."),
    ("Bergen", "Travel", "The ferry costs 210 euros. Bring a raincoat."),
    ("Packing list", "Travel Todo", "Passport, charger and boots"),
    ("Lentil soup", "Recipe", "Simmer for 35 minutes. It serves 4."),
    ("Lemon cake", "Recipe", "Bake at 170 degrees for 50 minutes."),
    ("Lemon curd", "Recipe", "Whisk three eggs with butter."),
    ("Boiler", "Home", "Serviced by Hendrik Baas on 12 October. His number is 555 0177."),
    ("Book club", "Reading", "We meet on Thursdays at Priya's flat."),
    (
        "Reading log",
        "Reading",
        "|!Book|!Author|!Pages|!Stars|\n|Salt Roads|Ida Ferrow|312|4|\n|The Ninth Orchard|Milo Tarrant|548|2|\n"
        "|Paper Tides|Ida Ferrow|196|5|\n|Winter Arithmetic|Sunil Oram|274|3|",
    ),
    ("Car insurance", "Todo", "Renew by 30 June. The policy is KX-4471."),
    ("Scratch", "", "Nothing to keep"),
]
SETTINGS = {
    "$:/SiteTitle": "Commonplace",
    "$:/SiteSubtitle": "things to remember",
    "$:/DefaultTiddlers": "[[Shopping list]] [[Trip ideas]] [[Old plan]]",
    "$:/config/AnimationDuration": "0",
    "$:/config/SyncThrottleInterval": "1",
}
PARTS = {"plugins": ["tiddlywiki/tiddlyweb"], "themes": ["tiddlywiki/vanilla", "tiddlywiki/snowwhite"]}
UNRECORDED_TITLES = ("$:/StoryList", "$:/HistoryList", "$:/state/", "$:/temp/", "$:/status/", "$:/Import")
UNRECORDED_FIELDS = {"title", "created", "creator", "modified", "modifier", "revision", "bag", "type"}


class TiddlyWiki(Application):
    about = "TiddlyWiki 5.4.1, a personal wiki in one page (BSD-3-Clause, npm)"

    def command(self):
        package = from_npm("tiddlywiki@5.4.1") / "tiddlywiki"
        return ["node", self.source / "server.js", package, HOST, str(self.port)]

    def create(self):
        tiddlers = [{"title": title, "text": text} for title, text in SETTINGS.items()]
        tiddlers.append({"title": "$:/config/OfficialPluginLibrary", "text": ""})  # it would load its makers' site
        for number, (title, tags, text) in enumerate(NOTES):
            dates = dict.fromkeys(["created", "modified"], f"202603{2 + number // 2 * 3:02}{8 + number:02}0000000")
            tiddlers.append({"title": title, "tags": tags, "text": text, **dates})
        (self.folder / "tiddlers").mkdir()
        (self.folder / "tiddlers/seeded.json").write_text(json.dumps(tiddlers))
        (self.folder / "tiddlywiki.info").write_text(json.dumps(PARTS))

    def records(self):
        return [
            ("tiddler", tiddler["title"], *sorted(_fields(tiddler)))
            for tiddler in self._ask("GET")
            if "draft.of" not in tiddler and not tiddler["title"].startswith(UNRECORDED_TITLES)
        ]

    def reset(self):
        self._ask("POST")
        return False

    def _ask(self, method):
        with httpx.Client(timeout=60, trust_env=False, verify=False) as client:  # plain HTTP: load no certificates
            return client.request(method, f"http://{HOST}:{self.port + 1}").json()


def _fields(tiddler):
    return [
        f"{name}={value.rstrip('. ')}" for name, value in tiddler.items() if value and name not in UNRECORDED_FIELDS
    ]
