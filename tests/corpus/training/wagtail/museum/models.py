from django.db import models
from wagtail.fields import RichTextField
from wagtail.models import Page
from wagtail.snippets.models import register_snippet
from wagtail.snippets.views.snippets import SnippetViewSet


class Section(Page):
    template = "museum/page.html"
    parent_page_types = ["wagtailcore.Page", "Section"]


class Article(Page):
    summary = models.CharField(max_length=200, blank=True)
    body = RichTextField(blank=True, features=["bold", "italic", "ul"])
    content_panels = [*Page.content_panels, "summary", "body"]
    template = "museum/page.html"
    subpage_types = []


class Event(Page):
    date = models.DateField(null=True, blank=True)
    audience = models.CharField(max_length=10, blank=True, choices=[(n, n) for n in ("Adults", "Families", "Schools")])
    price = models.PositiveIntegerField(default=0)
    sold_out = models.BooleanField(default=False)
    content_panels = [*Page.content_panels, "date", "audience", "price", "sold_out"]
    template = "museum/page.html"
    subpage_types = []


class Guide(models.Model):
    name = models.CharField(max_length=60)
    language = models.CharField(max_length=30, blank=True)
    tours_led = models.PositiveIntegerField(default=0)
    volunteer = models.BooleanField(default=False)

    def __str__(self):
        return self.name


@register_snippet
class Guides(SnippetViewSet):
    model = Guide
    icon = "user"
    add_to_admin_menu = True
    list_display = ["name", "language", "tours_led"]
    list_filter = ["volunteer"]
