from tests.corpus.installs import from_npm
from tests.corpus.reusable_app import ReusableApp

_USER = "(select username from auth_user where id = {}_id)".format


class Todo(ReusableApp):
    about = "django-todo 2.7.0, shared to-do lists (BSD-3-Clause, PyPI)"
    packages = ("django-todo==2.7.0", "django==5.2.7")
    queries = {
        "list": "select l.name, g.name from todo_tasklist l join auth_group g on g.id = group_id",
        "task": """select title, (select name from todo_tasklist where id = task_list_id), completed, due_date, note
            from todo_task""",
        "place": "select id, priority from todo_task where priority < 50",
        "assignee": f"select task_id, {_USER('user')} from todo_task_assigned_to",
        "comment": f"select task_id, {_USER('author')}, body from todo_comment",
        "attachment": "select task_id from todo_attachment",
        "user": "select username, first_name, last_name, email, is_active, is_staff, is_superuser from auth_user",
        "group": "select name from auth_group",
        "member": f"select group_id, {_USER('user')} from auth_user_groups",
    }

    def command(self):
        """Its templates expect the site to bring Bootstrap and jQuery."""
        self.environment["NODE_MODULES"] = str(from_npm("bootstrap@5.3.3", "jquery@3.7.1"))
        return super().command()
