from tests.corpus.reusable_app import ReusableApp

_USER = "(select username from auth_user where id = {}_id)".format
_FORUM = "(select name from forum_forum where id = {}_id)".format
_RIGHT = (
    f"(select codename from forum_permission_forumpermission where id = permission_id), {_FORUM('forum')}, has_perm"
)


class Machina(ReusableApp):
    about = "django-machina 1.3.1, a forum (BSD-3-Clause, PyPI)"
    packages = ("django-machina==1.3.1", "django==4.2.25", "whoosh==2.7.4", "setuptools==80.9.0")
    queries = {
        "forum": f"select name, {_FORUM('f.parent')}, type, description, link from forum_forum f",
        "topic": f"select subject, {_FORUM('forum')}, type, status = 1, approved from forum_conversation_topic",
        "post": f"select topic_id, {_USER('poster')}, content, approved from forum_conversation_post",
        "subscription": f"select topic_id, {_USER('user')} from forum_conversation_topic_subscribers",
        "poll": "select question, max_options, user_changes, hide_results from forum_polls_topicpoll",
        "poll option": "select text from forum_polls_topicpolloption",
        "vote": f"""select {_USER("voter")}, text
            from forum_polls_topicpollvote join forum_polls_topicpolloption o on o.id = poll_option_id""",
        "attachment": "select comment from forum_attachments_attachment",
        "signature": f"select {_USER('user')}, signature from forum_member_forumprofile where signature != ''",
        "right": f"select {_USER('user')}, anonymous_user, {_RIGHT} from forum_permission_userforumpermission",
        "group's right": f"select group_id, {_RIGHT} from forum_permission_groupforumpermission",
        "user": "select username, first_name, last_name, email, is_active, is_staff, is_superuser from auth_user",
        "group": "select name from auth_group",
    }
