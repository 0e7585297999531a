from common_settings import *  # noqa: F403
from common_settings import INSTALLED_APPS, MIDDLEWARE, TEMPLATES
from machina import MACHINA_MAIN_STATIC_DIR, MACHINA_MAIN_TEMPLATE_DIR

_PARTS = ["", "_conversation", "_conversation.forum_attachments", "_conversation.forum_polls", "_feeds", "_moderation"]
_PARTS += ["_search", "_tracking", "_member", "_permission"]
INSTALLED_APPS += ["mptt", "haystack", "widget_tweaks", "machina", *(f"machina.apps.forum{part}" for part in _PARTS)]
MIDDLEWARE += ["machina.apps.forum_permission.middleware.ForumPermissionMiddleware"]
TEMPLATES[0]["DIRS"] += [MACHINA_MAIN_TEMPLATE_DIR]
TEMPLATES[0]["OPTIONS"]["context_processors"] += ["machina.core.context_processors.metadata"]
STATICFILES_DIRS = [MACHINA_MAIN_STATIC_DIR]
CACHES = {
    name: {"BACKEND": "django.core.cache.backends.dummy.DummyCache"} for name in ("default", "machina_attachments")
}
HAYSTACK_CONNECTIONS = {"default": {"ENGINE": "haystack.backends.whoosh_backend.WhooshEngine", "PATH": "index"}}
LOGIN_URL = "/login/"
LOGIN_REDIRECT_URL = "/"
MACHINA_FORUM_NAME = "Ridge Walkers"
MACHINA_FORUM_TOPICS_NUMBER_PER_PAGE = 6
MACHINA_MARKUP_WIDGET = "django.forms.Textarea"
