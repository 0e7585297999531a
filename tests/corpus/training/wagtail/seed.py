"""A maritime museum's site."""

from datetime import UTC, date, datetime, timedelta
from io import BytesIO

import PIL.Image
from django.contrib.auth.models import Group, User
from django.core.files.base import ContentFile
from django.core.files.images import ImageFile
from museum.models import Article, Event, Guide, Section
from wagtail.contrib.redirects.models import Redirect
from wagtail.documents.models import Document
from wagtail.images.models import Image
from wagtail.models import Collection, Page, Site

STAFF = [
    ("ines", "Ines", "Carvalho", None),
    ("rob", "Rob", "Tennant", "Editors"),
    ("yuki", "Yuki", "Mori", "Moderators"),
    ("paul", "Paul", "Girard", "Editors"),
    ("paula", "Paula", "Weiss", "Editors"),
]
ARTICLES = [  # section, title, summary, live
    ("News", "Lifeboat returns home", "The 1908 lifeboat is back after two years", True),
    ("News", "New cafe menu", "Chowder is served from noon", True),
    ("News", "Roof repairs", "The east gallery is shut until June", True),
    ("News", "Volunteers wanted", "Help us on Saturdays", False),
    ("News", "Annual report 2024", "A record 61,000 visitors", True),
    ("News", "Annual report 2025", "Figures are still to come", False),
    ("Visit", "Opening times", "Tuesday to Sunday, 10 to 5", True),
    ("Visit", "Getting here", "Bus 14 stops outside", True),
    ("Visit", "Accessibility", "Every floor has a lift", True),
]
EVENTS = [  # title, date, audience, price, live
    ("Knot workshop", date(2026, 5, 9), "Families", 6, True),
    ("Shanty night", date(2026, 5, 22), "Adults", 14, True),
    ("Lighthouse talk", date(2026, 6, 4), "Adults", 8, True),
    ("Pirate day", date(2026, 7, 18), "Families", 5, False),
    ("Model boat race", date(2026, 8, 1), "Schools", 3, True),
]
GUIDES = [
    ("Anders Vik", "Norwegian", 42, False),
    ("Bea Lombardi", "Italian", 117, True),
    ("Colm Doyle", "Irish", 8, True),
    ("Dina Haddad", "Arabic", 63, False),
    ("Emil Novak", "Czech", 29, True),
    ("Fay Lombard", "French", 75, False),
]
IMAGES = {"Harbour at dawn": "orange", "Brass compass": "gold", "Old logo": "grey", "Ship's bell": "teal"}
BEGINNING = datetime(2025, 2, 3, 10, tzinfo=UTC)

users = []
for login, first, last, group in STAFF:
    fields = {"first_name": first, "last_name": last, "is_superuser": not group, "is_active": login != "paul"}
    users.append(User.objects.create_user(login, f"{login}@example.org", "tide-table-52", **fields))
    users[-1].groups.set(Group.objects.filter(name=group))
Group.objects.create(name="Interns")


def add(parent, page, live=True):
    page.live, page.owner = False, users[Page.objects.count() % 3]
    parent.add_child(instance=page)
    revision = page.save_revision(user=page.owner)
    if live:
        revision.publish()
    moment = BEGINNING + timedelta(days=page.pk * 19)
    page.revisions.update(created_at=moment)
    published = dict.fromkeys(["first_published_at", "last_published_at"], moment if live else None)
    Page.objects.filter(pk=page.pk).update(latest_revision_created_at=moment, **published)
    page.refresh_from_db()
    return page


Page.objects.get(depth=2).delete()
home = add(Page.get_first_root_node(), Section(title="Harbour Museum"))
Site.objects.create(hostname="127.0.0.1", site_name="Harbour Museum", root_page=home, is_default_site=True)
sections = {title: add(home, Section(title=title, show_in_menus=True)) for title in ("News", "Events", "Visit")}
for section, title, summary, live in ARTICLES:
    add(sections[section], Article(title=title, summary=summary, body="<p>Ask at the desk for more.</p>"), live)
for title, day, audience, price, live in EVENTS:
    add(sections["Events"], Event(title=title, date=day, audience=audience, price=price), live)
Page.objects.filter(title="Accessibility").update(locked=True, locked_by=users[0], locked_at=BEGINNING)
for name, language, tours, volunteer in GUIDES:
    Guide.objects.create(name=name, language=language, tours_led=tours, volunteer=volunteer)

press, _ = [Collection.get_first_root_node().add_child(name=name) for name in ("Press", "Education")]
for title, colour in IMAGES.items():
    PIL.Image.new("RGB", (320, 200), colour).save(picture := BytesIO(), "PNG")
    Image.objects.create(title=title, file=ImageFile(picture, f"{colour}.png"))
for title in ("Floor plan", "Price list 2024", "Price list 2025", "Press kit"):
    Document.objects.create(title=title, file=ContentFile(title.encode(), f"{title.lower().replace(' ', '-')}.txt"))
Document.objects.filter(title="Press kit").update(collection=press)
for model in (Image, Document):
    for key in model.objects.values_list("pk", flat=True):
        model.objects.filter(pk=key).update(created_at=BEGINNING + timedelta(days=key * 40))
for path, title, permanent in [
    ("/hours", "Opening times", True),
    ("/whats-on", "Events", True),
    ("/jobs", "News", False),
]:
    Redirect.add_redirect(path, Page.objects.get(title=title), is_permanent=permanent)
