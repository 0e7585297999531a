"""Runs in MoinMoin's own environment, and writes a community garden's wiki into the current folder."""

from datetime import UTC, datetime, timedelta
from itertools import count

from flask import g
from moin import user
from moin.app import before_wiki, create_app_ext
from moin.items import Item

MEMBERS = ("Marta", "Owen", "Priya", "Tobias", "Yusuf", "Greta")
HOME = """= Larkfield Community Garden =
We are open from dawn to dusk. The gate code is 4417.

 * [[Rules]]
 * [[Plots]]
 * [[Tools]]
 * [[Compost]]
 * [[Watering]]
 * [[Meetings]]
 * [[Recipes]]
 * [[Beehives]]
"""
PLOTS = """= Plots =
||'''Plot'''||'''Holder'''||'''Area'''||'''Yearly fee'''||
||A1||Owen||40 m2||£32||
||A2||Priya||55 m2||£44||
||B1||Tobias||25 m2||£20||
||B2||Yusuf||70 m2||£56||
||C1||vacant||30 m2||£24||

To get one, join the [[Waiting List]].
"""
RULES = "= Rules =\n 1. Shut the gate.\n 1. No bonfires before {}.\n 1. Dogs stay on a lead.\n"
RECIPES = "= Recipes =\n * [[/Chutney]]\n * [[/Nettle Soup]]\n"
WRITERS = "CommitteeGroup:read,write All:"
REVISIONS = (
    ("Marta", "Home", "Start the wiki", HOME, {}),
    ("Marta", "Rules", "First version", RULES.format("6 pm"), {"tags": ["policy"], "summary": "What members agree to"}),
    ("Owen", "Plots", "List the holders", PLOTS, {"tags": ["members", "money"]}),
    ("Tobias", "Tools", "Stock the shed", "Borrow the [[/Mower]] or the [[/Shredder]].", {"tags": ["shed"]}),
    ("Tobias", "Tools/Mower", "Describe the mower", "Serial number: HX-2291", {"tags": ["shed", "machines"]}),
    ("Tobias", "Tools/Shredder", "Describe the shredder", "Wear goggles.", {"tags": ["shed", "machines", "safety"]}),
    ("Priya", "Compost", "Explain the bays", "Turn the heap every month.", {"tags": ["howto", "soil"]}),
    ("Yusuf", "Watering", "Summer hours", "Water before 9 am. The stopcock is behind the shed.", {"tags": ["howto"]}),
    ("Marta", "Meetings", "Index of minutes", "Minutes of [[/March]] and [[/April]].", {"tags": ["committee"]}),
    ("Owen", "Meetings/March", "Minutes for March", "We agreed to buy a [[Tools/Shredder|shredder]].", {}),
    ("Priya", "Compost", "Turn it more often", "Turn the heap every fortnight.", {}),
    ("Owen", "Rules", "Later bonfires", RULES.format("7 pm"), {}),
    ("Priya", "Recipes", "Start a cookbook", RECIPES, {"tags": ["food"]}),
    ("Priya", "Recipes/Chutney", "Glut of tomatoes", "Simmer green tomatoes for 90 minutes.", {"tags": ["food"]}),
    ("Yusuf", "Recipes/Nettle Soup", "A spring soup", "Pick the tops only.", {"tags": ["food", "draft"]}),
    ("Owen", "Meetings/April", "Minutes for April", "The plant sale raised £385.", {"tags": ["money"]}),
    ("Marta", "CommitteeGroup", "After the election", "The committee.", {"usergroup": ["Marta", "Owen"]}),
    ("Marta", "Budget", "Opening balance", "The balance is £1,240.", {"tags": ["money"], "acl": WRITERS}),
    ("Owen", "Waiting List", "Three names", " 1. Hanna Lindqvist\n 1. Kofi Mensah\n 1. Rosa Ibarra\n", {}),
    ("Tobias", "Old Rota", "Last year's rota", "Tobias mows on Sundays.", {"tags": ["draft"]}),
    ("Greta", "Sandbox", "Trying the editor", "Testing, testing.", {}),
    ("Yusuf", "Seed Swap", "Announce the swap", "Bring labelled envelopes.", {"tags": ["events"]}),
    ("Priya", "users/Priya", "About me", "I grow chillies. Ring me on 01632 960482.", {}),
    ("Marta", "Rules", "Add hosepipes", RULES.format("7 pm") + " 1. No unattended hosepipes.\n", {}),
    ("Greta", "Compost", "Lazy method", "Never turn the heap.", {}),
)
times = (int((datetime(2025, 3, 3, 9, tzinfo=UTC) + timedelta(hours=53 * n)).timestamp()) for n in count())


def add_members():
    for name in MEMBERS:
        user.create_user(name, "Runner-beans7", f"{name.lower()}@larkfield.example", is_disabled=name == "Greta")
        member = user.User(auth_username=name)
        for key in ("timezone", "theme_name", "results_per_page", "scroll_page_after_edit"):
            member.profile[key] = member.profile[key]  # as saving its form would store it
        member.profile["seeded_password"] = member.enc_password
        member.save()


def opened_by(author, name):
    g.user = user.User(auth_username=author)
    g.user.valid = True
    g.data_mtime = next(times)
    return Item.create(name, itemtype="default", contenttype="text/x.moin.wiki;charset=utf-8")


def add_pages():
    for author, name, comment, text, changes in REVISIONS:
        page = opened_by(author, name)
        kept = {key: value for key, value in page.meta.items() if key != "dataid"}  # or the old text is overwritten
        page.modify(kept | changes, text, comment=comment)
    opened_by("Owen", "Seed Swap").delete("The swap is over")


def follow_pages():
    marta = user.User(auth_username="Marta")
    marta.quicklink("Watering")
    marta.subscribe("itemid", Item.create("Rules").meta["itemid"])


with create_app_ext("wikiconfig.py", create_backend=True).test_request_context():
    before_wiki()
    add_members()
    g.user = user.User(auth_username="Marta")
    g.storage.user = g.user
    add_pages()
    follow_pages()
