from pathlib import Path

import oscar
from common_settings import *  # noqa: F403
from common_settings import MIDDLEWARE, TEMPLATES, context_processors
from oscar.defaults import *  # noqa: F403

SITE_ID = 1
LANGUAGE_CODE, LANGUAGES = "en-gb", [("en-gb", "British English")]
INSTALLED_APPS = [*oscar.INSTALLED_APPS, "sorl.thumbnail"]
MIDDLEWARE += [
    "oscar.apps.basket.middleware.BasketMiddleware",
    "django.contrib.flatpages.middleware.FlatpageFallbackMiddleware",
]
context_processors += [
    "oscar.apps.search.context_processors.search_form",
    "oscar.apps.checkout.context_processors.checkout",
    "oscar.apps.communication.notifications.context_processors.notifications",
    "oscar.core.context_processors.metadata",
]
TEMPLATES[0]["DIRS"] = [Path(__file__).parent / "templates"]
AUTHENTICATION_BACKENDS = ["oscar.apps.customer.auth_backends.EmailBackend"]
LOGIN_REDIRECT_URL = "/"
HAYSTACK_CONNECTIONS = {
    "default": {"ENGINE": "haystack.backends.whoosh_backend.WhooshEngine", "PATH": str(Path("index").resolve())}
}
OSCAR_SHOP_NAME, OSCAR_SHOP_TAGLINE = "Fernhill", "Outdoor supplies"
OSCAR_PRODUCTS_PER_PAGE, OSCAR_DASHBOARD_ITEMS_PER_PAGE = 12, 15
OSCAR_INITIAL_ORDER_STATUS = OSCAR_INITIAL_LINE_STATUS = "Pending"
OSCAR_ORDER_STATUS_PIPELINE = OSCAR_LINE_STATUS_PIPELINE = {
    "Pending": ("Being processed", "Shipped", "Cancelled"),
    "Being processed": ("Shipped", "Cancelled"),
    "Shipped": (),
    "Cancelled": (),
}
OSCAR_SEARCH_FACETS = {"fields": {}, "queries": {}}  # Whoosh would name them by their stems
