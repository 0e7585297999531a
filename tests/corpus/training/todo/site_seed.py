"""The to-do lists of an amateur theatre."""

from datetime import UTC, date, datetime

from django.contrib.auth.models import Group, User
from django.utils.text import slugify
from todo.models import Comment, Task, TaskList

LISTS = {"Backstage": ["Set", "Costumes", "Lighting", "Last season"], "Front of house": ["Publicity", "Requests"]}
TASKS = """
Set|Paint the forest backdrop|10-14|ruth|idris|Use the 12 litres of moss green.
Set|Paint the castle door|10-21|idris||
Set|Build the balcony|10-02|ruth|paolo|It must carry 180 kg.
Set|Fix the trapdoor hinge|09-28|paolo|ruth|
Set|Borrow a chaise longue||bea||Ask at the Grange Hotel.
Set|Measure the stage|09-05|ruth|idris|done
Set|Order timber|09-10|paolo|paolo|done
Costumes|Hem the queen's gown|10-09|bea|bea|Take it up by 4 cm.
Costumes|Dye the fairy wings|10-17|bea|ruth|
Costumes|Find a donkey mask|10-05|ruth||
Costumes|Label the hats||idris|bea|
Costumes|Wash the cloaks|09-12|bea|idris|done
Lighting|Replace the blue gels|10-11|paolo|paolo|
Lighting|Hire a follow spot|10-03|ruth|idris|The quote is 65 pounds a night.
Lighting|Test the smoke machine|10-19|paolo||
Last season|Return the pirate flags||ruth||
Publicity|Print the posters|09-30|ruth|bea|We need 250 in A3.
Publicity|Print the programmes|10-24|ruth|ruth|
Publicity|Ring the Evening Post|10-07|bea||Ask for Hilary on the arts desk.
Publicity|Book a photographer|09-15|bea|paolo|done
Requests|Heater in the green room||idris|ruth|It has been cold since August.
"""

groups = {name: Group.objects.create(name=name) for name in LISTS}
users = {}
for first, last in [("Ruth", "Abara"), ("Idris", "Khan"), ("Paolo", "Conti"), ("Bea", "Lindgren")]:
    name = first.lower()
    users[name] = User.objects.create_user(name, "", "curtain-call8", first_name=first, last_name=last, is_staff=True)
    users[name].groups.set(groups.values())
lists = {
    name: TaskList.objects.create(name=name, slug=slugify(name), group=groups[group])
    for group, names in LISTS.items()
    for name in names
}
for number, line in enumerate(TASKS.strip().splitlines(), 1):
    name, title, due, creator, assignee, note = line.split("|")
    task = Task.objects.create(
        task_list=lists[name],
        title=title,
        created_date=date(2024, 8, number),
        due_date=f"2024-{due}" if due else None,
        created_by=users[creator],
        note="" if note == "done" else note,
        priority=100 + number,
    )
    task.assigned_to.set([users[assignee]] if assignee else [])
    if note == "done":
        Task.objects.filter(pk=task.pk).update(completed=True, completed_date=task.due_date)
for day, (number, author, body) in enumerate(
    [
        (3, "paolo", "The posts are up."),
        (3, "bea", "The rail looks too low."),
        (17, "idris", "Quickprint is cheapest."),
    ],
    3,
):
    Comment.objects.create(task_id=number, author=users[author], body=body, date=datetime(2024, 9, day, 19, tzinfo=UTC))
