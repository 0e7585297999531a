from common_settings import *  # noqa: F403
from common_settings import INSTALLED_APPS

INSTALLED_APPS += ["django.contrib.admin", "clinic"]
ROOT_URLCONF = "clinic_urls"
