"""MoinMoin reads this from the wiki's folder. Mail and Gravatar are off by default."""

import os
from pathlib import Path

from moin.config import AclConfig, IndexStorageConfig, PasswordHasherConfig
from moin.config.default import DefaultConfig
from moin.storage import create_mapping
from moin.utils import get_xstatic_module_path_map

NAMESPACES = {"": "default", "users": "users", "userprofiles": "userprofiles"}
STORES = f"stores:fs:{Path('wiki/data').resolve()}/%(backend)s/%(kind)s"
OPEN = AclConfig(
    before="Marta:read,write,create,destroy,admin",
    default="Known:read,write,create All:read",
    after="",
    hierarchic=False,
)
RIGHTS = {"": OPEN, "users": OPEN, "userprofiles": AclConfig(before="All:", default="", after="", hierarchic=False)}


class Config(DefaultConfig):
    sitename, interwikiname = "Larkfield Garden Wiki", "Larkfield"
    interwiki_map = dict.fromkeys(["Self", interwikiname], "http://{WIKI_HOST}:{WIKI_PORT}/".format_map(os.environ))
    wikiconfig_dir = str(Path.cwd())
    instance_dir, data_dir = f"{wikiconfig_dir}/wiki", f"{wikiconfig_dir}/wiki/data"
    index_storage = IndexStorageConfig(name="FileStorage", args=(f"{instance_dir}/index",), kwargs={})
    namespaces, backends, acls = NAMESPACES, dict.fromkeys(NAMESPACES.values(), STORES), RIGHTS
    namespace_mapping, backend_mapping, acl_mapping = create_mapping(STORES, namespaces, backends, acls)
    root_mapping = {"users": "UserHome"}
    serve_files = get_xstatic_module_path_map(["font_awesome", "svgedit_moin", "pygments"])
    acl_functions = "Marta:superuser"
    registration_only_by_superuser = True
    password_hasher_config = PasswordHasherConfig(time_cost=1, memory_cost=64, parallelism=1, hash_len=16, salt_len=16)
    edit_locking_policy = None
    log_reverse_dns_lookups = False
    email_tracebacks = False
    content_security_policy = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"
    content_security_policy_report_only = ""


MOINCFG = Config
SECRET_KEY = "a wiki of invented pages"
