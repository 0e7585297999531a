"""The corpus's veterinary practice, with an export, with cards that go when their pet does, and perhaps with a bug."""

import csv
import os

import planted_bugs
from clinic.admin import PetAdmin
from clinic.models import Pet
from django.contrib import admin
from django.db.models.signals import post_delete
from django.http import HttpResponse


@admin.action(description="Export as CSV")
def export(_, request, chosen):
    response = HttpResponse(content_type="text/csv", headers={"Content-Disposition": 'attachment; filename="pets.csv"'})
    csv.writer(response).writerows(
        [("Name", "Species", "Owner"), *chosen.values_list("name", "species", "owner__name")]
    )
    return response


def remove_card(instance, **_):
    instance.vaccination_card.delete(save=False)


PetAdmin.actions = [export]
post_delete.connect(remove_card, Pet)
if bug := os.environ.get("CLINIC_BUG"):
    getattr(planted_bugs, bug)()

from urls import urlpatterns  # noqa: E402, F401  (which reads the admin as it now is)
