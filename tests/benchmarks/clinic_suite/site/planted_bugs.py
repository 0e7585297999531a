"""Each function puts one bug into the site. Most leave the page saying that all went well."""

import functools
import itertools

from clinic.admin import AppointmentAdmin, OwnerAdmin, PetAdmin
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.core.validators import EmailValidator


def _around(owner, name):
    """Replace a method with a function that is given it first."""

    def replace(function):
        method = getattr(owner, name)
        setattr(owner, name, functools.wraps(method)(lambda *args, **options: function(method, *args, **options)))

    return replace


def a_new_owners_email_is_lost():
    @_around(OwnerAdmin, "save_model")
    def _(save, self, request, owner, form, change):
        owner.email = owner.email if change else ""
        save(self, request, owner, form, change)


def an_edit_is_not_saved():
    @_around(OwnerAdmin, "save_model")
    def _(save, self, request, owner, form, change):
        if not change:
            save(self, request, owner, form, change)


def a_deleted_owner_stays():
    OwnerAdmin.delete_model = lambda *_: None


def any_email_is_taken():
    EmailValidator.__call__ = lambda *_: None


def the_filter_does_nothing():
    admin.ChoicesFieldListFilter.queryset = lambda self, request, chosen: chosen


def an_upload_is_cut_short():
    @_around(PetAdmin, "save_model")
    def _(save, self, request, pet, form, change):
        save(self, request, pet, form, change)
        if pet.vaccination_card:
            with open(pet.vaccination_card.path, "r+b") as card:  # noqa: PTH123
                card.truncate(24)


def the_export_lacks_its_last_row():
    (export,) = PetAdmin.actions

    @functools.wraps(export)
    def shortened(self, request, chosen):
        return export(self, request, chosen[: chosen.count() - 1])

    PetAdmin.actions = [shortened]


def the_clerk_sees_the_users():
    UserAdmin.has_view_permission = lambda *_, **__: True


def every_other_cancellation_is_lost():
    """A retry gets past this one."""
    calls = itertools.count()

    @_around(AppointmentAdmin, "cancel")
    def _(cancel, self, request, chosen):
        cancel(self, request, chosen) if next(calls) % 2 else self.message_user(request, "Cancelled 1.")


def the_save_button_is_gone():
    """A repair could take "Save and continue editing" for it."""

    @_around(OwnerAdmin, "render_change_form")
    def _(render, self, request, context, **options):
        return render(self, request, context | {"show_save": not options["change"]}, **options)
