"""The forum of a walking club."""

from datetime import UTC, datetime, timedelta

from django.contrib.auth.models import User
from django.core.management import call_command
from machina.apps.forum.models import Forum
from machina.apps.forum_conversation.forum_polls.models import TopicPoll
from machina.apps.forum_conversation.models import Post, Topic
from machina.apps.forum_permission.models import ForumPermission, UserForumPermission

FORUMS = {
    "On the hill": {"Routes": "Where to walk", "Gear": "Boots, tents and maps", "Trip reports": "How it went"},
    "The club": {"Club news": "From the committee", "Swap shop": "Buy, sell and give away"},
}
TOPICS = """
Routes|Read this before you post a route|310|hazel:Give the distance and the climb.
Routes|Raven Crag in winter|142|bram:Do I need crampons?|sunita:Yes, above 600 metres.|colm:We turned back in January.
Routes|Raven Tarn circular|58|sunita:An easy 9 km with one stile.|odile:Lovely with children.
Routes|Footbridge at Mill Beck is down|97|colm:Use the road bridge at Askby.|hazel:Repairs begin in May.
Routes|Dog-friendly walks|33|odile:Which ones have no cattle?
Routes|Parking at Stony Pass|76|bram:It now costs 6 pounds a day.|colm:Coins only.
Routes|Which stove for two people?|21|odile:It must fit a small pack.
Routes|Coast path in three days|64|sunita:We slept at Gull Bay and Thornwick.
Gear|Boots for wide feet|188|colm:All pinch.|bram:Try size E.|dealz99:Cheap watches here!|odile:Go up a size.
Gear|Reproofing an old jacket|45|hazel:Wash it twice first.|sunita:Then dry it on a low heat.
Gear|Paper map or phone?|120|bram:What do you trust?|colm:Paper never runs flat.
Trip reports|Sunrise on High Seat|83|sunita:We left at 3:40 and had it to ourselves.|bram:Superb photos.
Trip reports|Lost in fog on Black Moss|151|colm:It took five hours to get down.
Club news|Where shall we go this summer?|205|hazel:Vote by the end of March.
Club news|Fees for next year|99|hazel:Adults pay 28 pounds and juniors 12.|odile:Can I pay in cash?
Swap shop|Two-person tent for sale|40|bram:Used twice, 85 pounds.|odile:I will take it.
Swap shop|Walking poles to give away|17|sunita:Collect them from Askby.
Swap shop|Win a free phone|0|dealz99:Click now to claim your prize.
Trip reports|My first Munro|0|odile:Ben Lomond, in sunshine.
"""
START = datetime(2023, 1, 9, 18, 30, tzinfo=UTC)

users = {"hazel": User.objects.create_superuser("hazel", "hazel@ridge.example", "cairn-and-tarn3")}
users |= {name: User.objects.create_user(name) for name in ("bram", "sunita", "colm", "odile", "dealz99")}
for right in ForumPermission.objects.filter(codename__in=["can_see_forum", "can_read_forum"]):
    UserForumPermission.objects.create(permission=right, anonymous_user=True, has_perm=True)
for category, forums in FORUMS.items():
    Forum.objects.create(name=category, type=Forum.FORUM_CAT)
    for name, about in forums.items():
        parent = Forum.objects.get(name=category)
        Forum.objects.create(name=name, description=about, type=Forum.FORUM_POST, parent=parent)
for number, line in enumerate(TOPICS.strip().splitlines(), 1):
    forum, subject, views, *posts = line.split("|")
    topic = Topic.objects.create(
        forum=Forum.objects.get(name=forum),
        poster=users[posts[0].partition(":")[0]],
        subject=subject,
        type=Topic.TOPIC_STICKY if number == 1 else Topic.TOPIC_POST,
        status=Topic.TOPIC_LOCKED if number == 15 else Topic.TOPIC_UNLOCKED,
        views_count=int(views),
    )
    for position, post in enumerate(posts):
        name, text = post.split(":", 1)
        heading = f"Re: {subject}" if position else subject
        made = Post.objects.create(
            topic=topic, poster=users[name], subject=heading, content=text, approved=views != "0"
        )
        when = START + timedelta(days=4 * number + position)
        Post.objects.filter(pk=made.pk).update(created=when, updated=when)
    Topic.objects.filter(pk=topic.pk).update(created=START + timedelta(days=4 * number))
    Topic.objects.get(pk=topic.pk).update_trackers()
users["hazel"].topic_subscriptions.set([4, 11])
poll = TopicPoll.objects.create(topic_id=14, question="Summer trip", user_changes=True)
for place, voters in {"Snowdonia": ["bram"], "Isle of Skye": ["sunita", "colm", "odile"], "Dartmoor": []}.items():
    option = poll.options.create(text=place)
    for name in voters:
        option.votes.create(voter=users[name])
call_command("update_index", verbosity=0)
