from tests.corpus.reusable_app import ReusableApp

_TICKET = "(select title from helpdesk_ticket where id = ticket_id)"
_USER = "(select username from auth_user where id = user_id)"


class Helpdesk(ReusableApp):
    about = "django-helpdesk 2.6.1, a ticket tracker (BSD-3-Clause, PyPI)"
    packages = ("django-helpdesk==2.6.1", "django==5.2.7")
    queries = {
        "ticket": """select title, (select title from helpdesk_queue where id = queue_id), status, priority,
            (select username from auth_user where id = assigned_to_id), on_hold, date(due_date), submitter_email,
            description from helpdesk_ticket""",
        # Comments and the like name their ticket by its number, which a new title leaves alone.
        "comment": f"""select ticket_id, {_USER}, comment, public from helpdesk_followup f
            where comment != '' and comment != (select description from helpdesk_ticket where id = f.ticket_id)""",
        "time spent": "select ticket_id, time_spent from helpdesk_followup where time_spent",
        "copy to": f"select ticket_id, coalesce({_USER}, email), can_view, can_update from helpdesk_ticketcc",
        "dependency": f"select {_TICKET}, depends_on_id from helpdesk_ticketdependency",
        "checklist": "select ticket_id, name from helpdesk_checklist",
        "checklist task": "select description, completion_date is not null from helpdesk_checklisttask",
        "checklist template": "select name, task_list from helpdesk_checklisttemplate",
        "attachment": "select filename from helpdesk_followupattachment",
        "saved query": "select title, shared from helpdesk_savedsearch",
        "ignored address": "select name, email_address, keep_in_mailbox from helpdesk_ignoreemail",
        "reply": "select name, body from helpdesk_presetreply",
        "queue": """select title, slug, email_address, allow_public_submission, allow_email_submission, escalate_days,
            (select username from auth_user where id = default_owner_id) from helpdesk_queue""",
        "category": "select name, title, description, public from helpdesk_kbcategory",
        "article": "select title, question, answer, enabled, votes, recommendations from helpdesk_kbitem",
        "custom field": "select name, label, data_type from helpdesk_customfield",
        "holiday": "select name, date from helpdesk_escalationexclusion",
        "mail template": "select template_name, subject from helpdesk_emailtemplate",
        "settings": f"""select {_USER}, login_view_ticketlist, email_on_ticket_change, email_on_ticket_assign,
            tickets_per_page, use_email_as_submitter, ticket_respond_layout from helpdesk_usersettings""",
        "user": """select username, first_name, last_name, email, is_active, is_staff, is_superuser from auth_user""",
        "group": "select name from auth_group",
    }
