from tests.corpus.django_sites.base import DjangoSite


class DjangoAdmin(DjangoSite):
    about = "Django 5.2.20's admin, over a veterinary practice (BSD-3-Clause, PyPI)"
    packages = ("django==5.2.20",)
    data_folders = ("media",)
    queries = {
        "owner": "select name, town, phone, email, gets_reminders from clinic_owner",
        "vet": "select name, speciality, room, on_call from clinic_vet",
        "pet": """select p.name, species, o.name, born, weight, insured, notes, vaccination_card
            from clinic_pet p join clinic_owner o on o.id = owner_id""",
        "appointment": """select reason, p.name, v.name, day, status, fee, paid from clinic_appointment
            join clinic_pet p on p.id = pet_id left join clinic_vet v on v.id = vet_id""",
        "user": "select username, first_name, last_name, email, is_active, is_staff, is_superuser from auth_user",
        "password": "select password from auth_user where username in ('admin', 'clerk')",
        "group": "select name from auth_group",
        "member": """select username, g.name from auth_user_groups
            join auth_user u on u.id = user_id join auth_group g on g.id = group_id""",
        "group's permission": """select group_id, codename from auth_group_permissions
            join auth_permission p on p.id = permission_id""",
        "user's permission": """select user_id, codename from auth_user_user_permissions
            join auth_permission p on p.id = permission_id""",
    }
