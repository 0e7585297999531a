import os

from common_settings import *  # noqa: F403
from common_settings import INSTALLED_APPS

INSTALLED_APPS[:0] = ["dal", "dal_select2", "todo"]
STATICFILES_DIRS = [os.environ["NODE_MODULES"]]
LOGIN_URL = "/login/"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = LOGIN_URL
TODO_DEFAULT_LIST_SLUG = "requests"
TODO_DEFAULT_ASSIGNEE = "ruth"
