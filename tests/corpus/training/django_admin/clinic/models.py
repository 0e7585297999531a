from django.db import models


def choices(*names):
    return [(name, name) for name in names]


class Owner(models.Model):
    name = models.CharField(max_length=80)
    town = models.CharField(max_length=40, blank=True)
    phone = models.CharField(max_length=20, blank=True)
    email = models.EmailField(blank=True)
    gets_reminders = models.BooleanField(default=True)

    class Meta:
        ordering = ["name"]

    def __str__(self):
        return self.name


class Vet(models.Model):
    name = models.CharField(max_length=80)
    speciality = models.CharField(max_length=40, blank=True)
    room = models.PositiveSmallIntegerField(null=True, blank=True)
    on_call = models.BooleanField(default=False)

    class Meta:
        ordering = ["name"]

    def __str__(self):
        return self.name


class Pet(models.Model):
    name = models.CharField(max_length=40)
    species = models.CharField(max_length=10, choices=choices("Dog", "Cat", "Rabbit", "Bird", "Reptile"))
    owner = models.ForeignKey(Owner, models.CASCADE)
    born = models.DateField("date of birth", null=True, blank=True)
    weight = models.FloatField("weight (kg)", null=True, blank=True)
    insured = models.BooleanField(default=False)
    notes = models.TextField(blank=True)
    vaccination_card = models.FileField(upload_to="cards", blank=True)

    class Meta:
        ordering = ["name"]

    def __str__(self):
        return self.name


class Appointment(models.Model):
    reason = models.CharField(max_length=80)
    pet = models.ForeignKey(Pet, models.CASCADE)
    vet = models.ForeignKey(Vet, models.SET_NULL, null=True, blank=True)
    day = models.DateField()
    status = models.CharField(
        max_length=10, choices=choices("Booked", "Completed", "Cancelled", "Missed"), default="Booked"
    )
    fee = models.DecimalField(max_digits=7, decimal_places=2, default=0)
    paid = models.BooleanField(default=False)

    class Meta:
        ordering = ["-day"]

    def __str__(self):
        return self.reason
