from django.contrib import admin

from .models import Appointment, Owner, Pet, Vet


class PetInline(admin.TabularInline):
    model = Pet
    fields = ["name", "species", "insured"]
    extra = 0
    show_change_link = True


@admin.register(Owner)
class OwnerAdmin(admin.ModelAdmin):
    list_display = ["name", "town", "phone", "email", "gets_reminders"]
    list_filter = ["town", "gets_reminders"]
    search_fields = ["name", "phone", "email"]
    inlines = [PetInline]


@admin.register(Vet)
class VetAdmin(admin.ModelAdmin):
    list_display = ["name", "speciality", "room", "on_call"]
    list_editable = ["room", "on_call"]


@admin.register(Pet)
class PetAdmin(admin.ModelAdmin):
    list_display = ["name", "species", "owner", "born", "weight", "insured"]
    list_filter = ["species", "insured"]
    list_per_page = 12
    search_fields = ["name", "owner__name"]
    autocomplete_fields = ["owner"]


@admin.register(Appointment)
class AppointmentAdmin(admin.ModelAdmin):
    list_display = ["reason", "pet", "vet", "day", "status", "fee", "paid"]
    list_filter = ["status", "vet", "paid"]
    search_fields = ["reason", "pet__name"]
    date_hierarchy = "day"
    radio_fields = {"status": admin.HORIZONTAL}
    actions = ["mark_paid", "cancel"]

    @admin.action(description="Mark selected appointments as paid", permissions=["change"])
    def mark_paid(self, request, chosen):
        self.message_user(request, f"Marked {chosen.update(paid=True)} as paid.")

    @admin.action(description="Cancel selected appointments", permissions=["change"])
    def cancel(self, request, chosen):
        self.message_user(request, f"Cancelled {chosen.update(status='Cancelled')}.")
