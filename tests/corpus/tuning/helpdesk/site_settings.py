from common_settings import *  # noqa: F403
from common_settings import INSTALLED_APPS

INSTALLED_APPS += ["rest_framework", "helpdesk"]
LOGIN_URL = "/login/"
LOGIN_REDIRECT_URL = "/dashboard/"
HELPDESK_TEAMS_MODE_ENABLED = False
HELPDESK_TICKETS_TIMELINE_ENABLED = False  # it fetches fonts
HELPDESK_KANBAN_DEFAULT_RENDER_CLOSED_TICKETS_WEEKS = 0
HELPDESK_DEFAULT_SETTINGS = {"tickets_per_page": 10}
