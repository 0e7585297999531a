import os

from common_settings import *  # noqa: F403
from common_settings import INSTALLED_APPS, MIDDLEWARE, TEMPLATES

INSTALLED_APPS += [
    "postorius",
    "django_mailman3",
    "django_gravatar",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
]
MIDDLEWARE += ["allauth.account.middleware.AccountMiddleware", "postorius.middleware.PostoriusMiddleware"]
TEMPLATES[0]["OPTIONS"]["context_processors"] += [
    "django_mailman3.context_processors.common",
    "postorius.context_processors.postorius",
]
AUTHENTICATION_BACKENDS = ["django.contrib.auth.backends.ModelBackend"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "list_index"
LOGOUT_URL = "account_logout"
MAILMAN_REST_API_URL = os.environ["CORE_URL"]
MAILMAN_REST_API_USER = "restadmin"
MAILMAN_REST_API_PASS = "restpass"
POSTORIUS_TEMPLATE_BASE_URL = MAILMAN_REST_API_URL
HYPERKITTY_ENABLE_GRAVATAR = False
