"""A veterinary practice. `admin` may do everything, and `clerk` may only view the clinic's records."""

from clinic.models import Appointment, Owner, Pet, Vet
from django.contrib.auth.models import Group, Permission, User

PASSWORD = "correct-horse7"
OWNERS = [
    ("Amara Diallo", "Millbrook", "555 0141"),
    ("Ben Whitlock", "Eastleigh", "555 0172"),
    ("Carmen Ruiz", "Millbrook", "555 0118"),
    ("Dev Patel", "Thornby", "555 0163"),
    ("Dev Patil", "Eastleigh", "555 0129"),
    ("Elsa Nyberg", "Thornby", "555 0187"),
    ("Frank Osei", "Millbrook", "555 0104"),
    ("Greta Holm", "Millbrook", "555 0155"),
    ("Hugo Marsh", "Eastleigh", "555 0196"),
]
VETS = [
    ("Dr Abbott", "Surgery", 1, True),
    ("Dr Chen", "Dentistry", 2, False),
    ("Dr Kowalski", "Exotics", 4, False),
    ("Dr Mensah", "General practice", 3, False),
]
PETS = [  # name, species, owner, born, weight, insured
    ("Alfie", "Dog", 1, "2019-04-12", 28.4, True),
    ("Basil", "Rabbit", 3, "2022-08-30", 2.1, False),
    ("Bella", "Cat", 2, "2016-01-19", 4.6, True),
    ("Biscuit", "Dog", 4, "2021-11-02", 9.8, False),
    ("Clover", "Rabbit", 6, "2023-03-15", 1.7, False),
    ("Duke", "Dog", 7, "2014-06-07", 41.5, True),
    ("Fig", "Cat", 8, "2020-09-23", 3.9, False),
    ("Juno", "Dog", 3, "2018-12-01", 17.2, True),
    ("Kiwi", "Bird", 5, "2021-05-27", 0.3, False),
    ("Luna", "Cat", 1, "2022-02-14", 3.4, True),
    ("Max", "Dog", 2, "2017-07-09", 33.0, False),
    ("Maxi", "Cat", 6, "2024-04-04", 2.8, False),
    ("Noodle", "Reptile", 5, "2015-10-18", 1.2, True),
    ("Olive", "Cat", 7, "2011-03-29", 5.3, False),
    ("Pepper", "Dog", 8, "2023-09-11", 12.6, True),
    ("Rocket", "Reptile", 4, "2009-05-05", 6.4, False),
    ("Ziggy", "Bird", 3, "2020-01-31", 0.5, False),
]
APPOINTMENTS = [  # reason, pet, vet, day, status, fee, paid
    ("Annual booster", 1, 4, "2026-02-03", "Completed", 48, True),
    ("Tooth extraction", 3, 2, "2026-02-10", "Completed", 215, False),
    ("Wing clip", 9, 3, "2026-02-17", "Missed", 22, False),
    ("Hip X-ray", 6, 1, "2026-02-24", "Completed", 160, True),
    ("Ear infection", 4, 4, "2026-03-02", "Completed", 64, False),
    ("Shell check", 16, 3, "2026-03-09", "Cancelled", 35, False),
    ("Microchip", 12, 4, "2026-03-16", "Completed", 25, False),
    ("Dental cleaning", 11, 2, "2026-04-06", "Booked", 130, False),
    ("Neutering", 5, 1, "2026-04-08", "Booked", 95, True),
    ("Kidney bloods", 14, None, "2026-04-13", "Booked", 88, False),
    ("Limping", 8, 1, "2026-04-15", "Booked", 55, False),
    ("Puppy booster", 15, 4, "2026-04-21", "Booked", 42, False),
]

for name, town, phone in OWNERS:
    email = f"{name.split()[1].lower()}@example.com"
    Owner.objects.create(name=name, town=town, phone=phone, email=email, gets_reminders=town != "Thornby")
for name, speciality, room, on_call in VETS:
    Vet.objects.create(name=name, speciality=speciality, room=room, on_call=on_call)
for name, species, owner, born, weight, insured in PETS:
    Pet.objects.create(name=name, species=species, owner_id=owner, born=born, weight=weight, insured=insured)
Pet.objects.filter(name="Duke").update(notes="Allergic to penicillin")
for reason, pet, vet, day, status, fee, paid in APPOINTMENTS:
    Appointment.objects.create(reason=reason, pet_id=pet, vet_id=vet, day=day, status=status, fee=fee, paid=paid)

front_desk, *_ = [Group.objects.create(name=name) for name in ("Front desk", "Nurses", "Students")]
front_desk.permissions.set(Permission.objects.filter(content_type__app_label="clinic", codename__startswith="view"))
User.objects.create_superuser("admin", "admin@example.com", PASSWORD)
User.objects.create_user("clerk", "clerk@example.com", PASSWORD, is_staff=True).groups.add(front_desk)
for first, last in [("Joy", "Adeyemi"), ("Liam", "Foster"), ("Mei", "Tanaka")]:
    User.objects.create_user(first.lower(), f"{first.lower()}@example.com", first_name=first, last_name=last)
User.objects.update(date_joined="2025-09-01 09:00Z")
