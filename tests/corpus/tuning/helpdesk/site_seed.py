"""The help desk of a hotel."""

from datetime import UTC, datetime, timedelta

from django.contrib.auth.models import User
from helpdesk import models

TICKETS = """
Lift B stops between floors|Maintenance|Open|1|tomas|frontdesk|Guests were stuck for ten minutes above floor 3.
Lift A door closes too fast|Maintenance|Open|3|tomas|concierge|It nearly caught a luggage trolley.
Wi-Fi drops in the ballroom|IT|Open|2|priya|events|It fails once about 80 devices are connected.
Key cards fail on floor 4|IT|Reopened|1|nora|frontdesk|Rooms 401 to 418 reject new cards.
Shower leaks in room 212|Maintenance|Open|2||housekeeping|Water reaches the carpet.
Shower leaks in room 221|Maintenance|Resolved|3|tomas|housekeeping|The seal was worn.
Guest charged twice for parking|Billing|Open|2|elena|l.moreau|Booking 55817 shows 36 euros twice.
Invoice for the Dahl wedding|Billing|Open|4|elena|events|The couple want it split in two.
Minibar prices are out of date|Billing|Open|5||bar|The cards in the rooms are from last year.
Pool heater makes a noise|Maintenance|Open|3||spa|It rattles in the morning.
Reception printer is offline|IT|Open|3|nora|frontdesk|Registration cards cannot be printed.
Printer at reception not working|IT|Open|3||nightaudit|Nothing comes out since Monday.
Order more bath towels|Housekeeping|Open|4|nora|housekeeping|We are 120 short for the summer.
Lost scarf in room 305|Housekeeping|Closed|4|elena|j.okafor|It was posted to the guest.
Laundry chute is blocked|Housekeeping|Open|2|tomas|laundry|A duvet is stuck near floor 2.
Till freezes in the restaurant|IT|Open|2|priya|restaurant|It happens when a bill is split.
Refund for cancelled spa day|Billing|Resolved|3|elena|m.lindqvist|140 euros were paid back.
Terrace lights flicker|Maintenance|Closed|4|tomas|bar|A driver was replaced.
"""
STATUSES = ["Open", "Reopened", "Resolved", "Closed"]
START = datetime(2024, 3, 4, 9, tzinfo=UTC)

staff = {"nora": User.objects.create_superuser("nora", "nora@seaview.example", "harbour-lights4")}
for name in ("tomas", "priya", "elena"):
    staff[name] = User.objects.create_user(name, f"{name}@seaview.example", is_staff=True)
queues = {
    title: models.Queue.objects.create(title=title, slug=title.lower(), allow_public_submission=title != "IT")
    for title in ("Maintenance", "IT", "Billing", "Housekeeping")
}
tickets = {}
for number, line in enumerate(TICKETS.strip().splitlines(), 1):
    title, queue, status, priority, owner, sender, description = line.split("|")
    tickets[number] = models.Ticket.objects.create(
        title=title,
        queue=queues[queue],
        status=STATUSES.index(status) + 1,
        priority=int(priority),
        assigned_to=staff.get(owner),
        submitter_email=f"{sender}@seaview.example",
        description=description,
        on_hold=number == 8,
        due_date=datetime(2024, 5, 2 * number, tzinfo=UTC) if number in {2, 4, 7, 10, 15} else None,
    )
for number, author, comment, minutes in [
    (1, "tomas", "Kessler Lifts will send an engineer on Thursday.", 45),
    (1, "nora", "Signs are up on every floor.", 15),
    (3, "priya", "The access point by the stage is overloaded.", 90),
    (4, "nora", "The encoder was reset, and the fault came back.", 30),
    (7, "elena", "Waiting for the card statement.", 10),
]:
    models.FollowUp.objects.create(
        ticket=tickets[number],
        title="Comment",
        user=staff[author],
        comment=comment,
        public=True,
        date=START + timedelta(days=2 * number, minutes=200 - minutes),
        time_spent=timedelta(minutes=minutes),
    )
for number in tickets:
    day = START + timedelta(days=2 * number - 2)
    models.Ticket.objects.filter(pk=number).update(created=day, modified=day + timedelta(days=3))

checklist = models.Checklist.objects.create(ticket=tickets[3], name="Network survey")
for position, task in enumerate(["Measure the signal", "Order an access point", "Test with a full room"]):
    checklist.tasks.create(description=task, position=position, completion_date=None if position else START)
models.ChecklistTemplate.objects.create(name="Room inspection", task_list=["Bathroom", "Bedding", "Minibar"])
models.ChecklistTemplate.objects.create(name="Refund approval", task_list=["Check the booking", "Ask a manager"])
for address in ("manager", "safety"):
    models.TicketCC.objects.create(ticket=tickets[1], email=f"{address}@seaview.example", can_view=True)
models.PreSetReply.objects.create(name="Engineer booked", body="An engineer has been booked.")
models.PreSetReply.objects.create(name="Need more details", body="Please tell us the room number and the time.")
for name, address in [("Linen offers", "*@linenworld.example"), ("Travel newsletter", "news@travelweek.example")]:
    models.IgnoreEmail.objects.create(name=name, email_address=address)
for category, about, articles in [
    ("Guests", "What guests ask most", {"Late check-out": "It costs 25 euros.", "Parking": "The garage has 64 bays."}),
    ("Staff", "For those who work here", {"Night manager": "Dial 4410.", "Uniforms": "Ask the linen room."}),
]:
    shelf = models.KBCategory.objects.create(name=category, title=category, slug=category.lower(), description=about)
    for title, answer in articles.items():
        models.KBItem.objects.create(category=shelf, title=title, question=f"{title}: what to know", answer=answer)
