import re

from tests.corpus.django_sites.base import DjangoSite

DRAFTED = ("title", "slug", "seo_title", "show_in_menus", "summary", "body", "date", "audience", "price", "sold_out")


class Wagtail(DjangoSite):
    about = "Wagtail 8.0.1, a content management system (BSD-3-Clause, PyPI)"
    packages = ("wagtail==8.0.1", "django==5.2.20")
    data_folders = ("media",)
    queries = {
        "page": """select draft_title, url_path, live, locked, iif(live, json_array(title, seo_title,
            search_description, show_in_menus, summary, date, audience, price, sold_out), ''), iif(live, body, '')
            from wagtailcore_page left join museum_article a on a.page_ptr_id = id
            left join museum_event e on e.page_ptr_id = id""",
        "draft": f"""select {", ".join(f"json_extract(content, '$.{field}')" for field in DRAFTED)}
            from wagtailcore_page p join wagtailcore_revision r on r.id = latest_revision_id
            where has_unpublished_changes or not live""",
        "privacy": """select title, restriction_type, password
            from wagtailcore_pageviewrestriction join wagtailcore_page p on p.id = page_id""",
        "moderation": "select object_id, status from wagtailcore_workflowstate",
        "comment": "select page_id, text from wagtailcore_comment",
        "workflow": "select name, active from wagtailcore_workflow",
        "workflow task": "select name, active from wagtailcore_task",
        "guide": "select name, language, tours_led, volunteer from museum_guide",
        "image": "select title, description, collection_id from wagtailimages_image",
        "document": "select title, collection_id from wagtaildocs_document",
        "tag": "select content_type_id, object_id, name from taggit_taggeditem join taggit_tag t on t.id = tag_id",
        "collection": "select name, depth from wagtailcore_collection",
        "redirect": """select old_path, redirect_page_id, redirect_link, is_permanent
            from wagtailredirects_redirect where not automatically_created""",
        "promotion": "select page_id, external_link_url, description from wagtailsearchpromotions_searchpromotion",
        "site": "select hostname, port, site_name, root_page_id from wagtailcore_site",
        "user": "select username, first_name, last_name, email, is_active, is_superuser from auth_user",
        "password": "select password from auth_user where username = 'ines'",
        "group": "select name from auth_group",
        "member": """select username, g.name from auth_user_groups
            join auth_user u on u.id = user_id join auth_group g on g.id = group_id""",
        "permission": "select group_id, permission_id from auth_group_permissions",
        "preferences": """select * from (select user_id, json_array(theme, density, contrast, preferred_language,
            current_time_zone, keyboard_shortcuts, submitted_notifications, approved_notifications,
            rejected_notifications, updated_comments_notifications) chosen from wagtailusers_userprofile)
            where chosen != '["system","default","system","","",1,1,1,1,1]'""",
    }

    def create(self):
        (self.folder / "museum_migrations").mkdir()
        (self.folder / "museum_migrations/__init__.py").touch()
        self.call(*self.django, "makemigrations", "museum", "--skip-checks")
        super().create()

    def records(self):
        """The rich-text editor gives each paragraph a random key."""
        return [[re.sub(r' data-block-key="\w+"', "", str(field)) for field in record] for record in super().records()]
