import os

from common_settings import *  # noqa: F403
from common_settings import INSTALLED_APPS, MIDDLEWARE

parts = ["contrib.forms", "contrib.redirects", "contrib.search_promotions", "embeds", "sites", "users", "snippets"]
parts += ["documents", "images", "search", "admin"]
INSTALLED_APPS += ["museum", *(f"wagtail.{part}" for part in parts), "wagtail", "taggit", "django_filters"]
MIDDLEWARE += ["wagtail.contrib.redirects.middleware.RedirectMiddleware"]
WAGTAIL_SITE_NAME = "Harbour Museum"
WAGTAILADMIN_BASE_URL = os.environ["SITE_URL"]
WAGTAIL_ENABLE_UPDATE_CHECK = WAGTAIL_ENABLE_WHATS_NEW_BANNER = False
WAGTAIL_GRAVATAR_PROVIDER_URL = None
WAGTAILEMBEDS_FINDERS = []
WAGTAIL_AUTOSAVE_INTERVAL = 0  # or what a task leaves behind would depend on its pace
WAGTAIL_EDITING_SESSION_PING_INTERVAL = 0
WAGTAILADMIN_PERMITTED_LANGUAGES = [("en", "English"), ("fr", "French"), ("de", "German")]
MIGRATION_MODULES = {"museum": "museum_migrations"}  # written into the working folder
