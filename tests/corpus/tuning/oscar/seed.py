"""A shop for camping goods. Its owner, Nadia, is also one of its customers."""

import shutil
from datetime import UTC, datetime, timedelta
from decimal import Decimal

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.flatpages.models import FlatPage
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.db.models import F
from oscar.apps.address.models import Country, UserAddress
from oscar.apps.basket.models import Basket
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.apps.catalogue.models import Product, ProductClass
from oscar.apps.offer.models import Benefit, Condition, ConditionalOffer, Range
from oscar.apps.order.models import ShippingAddress
from oscar.apps.order.utils import OrderCreator
from oscar.apps.partner.models import Partner
from oscar.apps.partner.strategy import Default
from oscar.apps.shipping.methods import Free
from oscar.apps.voucher.models import Voucher
from oscar.core.prices import Price

PRODUCTS = [  # title, category, price, stock, grams
    ("Ridge Tent 2", "Camping > Tents", "149.00", 14, 2100),
    ("Ridge Tent 3", "Camping > Tents", "189.00", 9, 2750),
    ("Bothy Tarp", "Camping > Tents", "54.50", 22, 620),
    ("Down Sleeping Bag", "Camping > Sleeping", "129.99", 11, 980),
    ("Summer Sleeping Bag", "Camping > Sleeping", "45.00", 31, 740),
    ("Foam Mat", "Camping > Sleeping", "12.75", 60, 390),
    ("Pocket Stove", "Cooking", "27.95", 25, 85),
    ("Twin Burner Stove", "Cooking", "74.00", 0, 3400),
    ("Enamel Mug", "Cooking", "6.50", 120, 140),
    ("Titanium Mug", "Cooking", "24.00", 18, 62),
    ("Trail Kettle", "Cooking", "19.25", 16, 210),
    ("Head Torch", "Lighting", "22.40", 43, 78),
    ("Storm Lantern", "Lighting", "31.00", 7, 560),
    ("Merino Socks", "Clothing", "14.00", 85, 70),
    ("Rain Jacket", "Clothing", "98.00", 13, 410),
    ("Wool Beanie", "Clothing", "16.50", 37, 95),
    ("Lakeland Walks", "Books", "11.99", 28, 330),
    ("Knots for Campers", "Books", "8.99", 19, 180),
]
PEOPLE = [  # first name, last name, street, town, postcode
    ("Nadia", "Rahman", "4 Mill Lane", "Kendal", "LA9 4QB"),
    ("Owen", "Pryce", "17 Castle Street", "Conwy", "LL32 8AY"),
    ("Freya", "Lindqvist", "82 Harbour Road", "Oban", "PA34 4LF"),
    ("Tomas", "Okafor", "9 Albion Terrace", "Leeds", "LS6 2QE"),
    ("Isla", "Munro", "31 Glen View", "Perth", "PH1 5EJ"),
    ("Isla", "Monroe", "6 Orchard Close", "Truro", "TR1 2XN"),
    ("Gareth", "Bell", "55 Station Road", "Buxton", "SK17 6AQ"),
]
ORDERS = [  # who, status, and how many of which product
    (0, "Shipped", {8: 4, 10: 1}),
    (1, "Shipped", {0: 1, 5: 2}),
    (2, "Cancelled", {14: 1}),
    (3, "Shipped", {11: 2, 16: 1}),
    (4, "Being processed", {1: 1, 3: 2}),
    (0, "Being processed", {13: 3}),
    (5, "Pending", {17: 1}),
    (1, "Pending", {6: 1, 9: 2}),
    (2, "Pending", {12: 1, 15: 1}),
    (3, "Pending", {4: 2}),
]
REVIEWS = [  # product, who, score, title, body, status
    (0, 1, 5, "Dry all week", "Stood up to a Welsh August.", 1),
    (0, 2, 3, "Tight for two", "Fine for one with a big pack.", 1),
    (6, 3, 4, "Boils fast", "Needs a wind shield on the tops.", 1),
    (11, 4, 2, "Strap snapped", "Bright, but it broke in a month.", 0),
    (8, 6, 1, "Cheap watches here", "Visit my shop for bargains.", 0),
]
BEGINNING, FAR_OFF = datetime(2025, 3, 3, 9, 30, tzinfo=UTC), datetime(2045, 12, 31, tzinfo=UTC)

shutil.copy(finders.find("oscar/img/image_not_found.jpg"), settings.MEDIA_ROOT)
britain, *_ = [
    Country.objects.create(iso_3166_1_a2=code, printable_name=name, name=name, is_shipping_country=True)
    for code, name in [("GB", "United Kingdom"), ("IE", "Ireland"), ("NO", "Norway"), ("FR", "France")]
]
partners = [Partner.objects.create(name=name) for name in ("Northgate Wholesale", "Tarn Textiles", "Old Mill Imports")]
kinds = {name: ProductClass.objects.create(name=name) for name in ("Equipment", "Clothing", "Books")}
for kind in kinds.values():
    kind.attributes.create(name="Weight in grams", code="weight", type="integer")

products = []
for number, (title, category, price, stock, grams) in enumerate(PRODUCTS):
    product = Product(title=title, upc=f"5060{417 + number * 37}", description=f"<p>Our {title}, made to last.</p>")
    product.product_class = kinds.get(category, kinds["Equipment"])
    product.attr.weight = grams
    product.save()
    product.categories.add(create_from_breadcrumbs(category))
    partner = partners[category == "Clothing"]
    product.stockrecords.create(partner=partner, partner_sku=f"FH-{101 + number}", price=price, num_in_stock=stock)
    products.append(product)

users = []
for number, (first, last, street, town, postcode) in enumerate(PEOPLE):
    login, is_owner = f"{first}.{last}".lower(), number == 0
    fields = {"first_name": first, "last_name": last, "date_joined": BEGINNING + timedelta(days=number * 11)}
    fields |= {"is_staff": is_owner, "is_superuser": is_owner, "is_active": last != "Bell"}
    users.append(User.objects.create_user(login, f"{login}@example.com", "heather-moor-81", **fields))
    users[-1].addresses.create(
        first_name=first, last_name=last, line1=street, line4=town, postcode=postcode, country=britain
    )
owner = users[0]
UserAddress.objects.update(is_default_for_shipping=True)
owner.addresses.create(
    first_name="Samir", last_name="Rahman", line1="120 Canal Street", line4="York", postcode="YO1 9QU", country=britain
)


def basket_of(user, quantities):
    basket = Basket.objects.create(owner=user)
    basket.strategy = Default()
    for index, quantity in quantities.items():
        basket.add_product(products[index], quantity)
    return basket


for number, (who, status, quantities) in enumerate(ORDERS):
    basket, address = basket_of(users[who], quantities), ShippingAddress()
    users[who].addresses.get(is_default_for_shipping=True).populate_alternative_model(address)
    address.save()
    total, placed = Price("GBP", basket.total_excl_tax, tax=Decimal(0)), BEGINNING + timedelta(days=90 + number * 6)
    order = OrderCreator().place_order(
        basket, total, Free(), Free().calculate(basket), users[who], address, status=status, date_placed=placed
    )
    order.lines.update(status=status)
    basket.submit()

basket_of(owner, {8: 2, 11: 1, 13: 3})
for name, wished in [("Birthday ideas", (9, 12)), ("Norway trip", (3, 14, 15))]:
    wishes = owner.wishlists.create(name=name)
    for index in wished:
        wishes.add(products[index])
for number, (index, who, score, title, body, status) in enumerate(REVIEWS):
    reviews = products[index].reviews
    review = reviews.create(user=users[who], score=score, title=title, body=body, status=status)
    reviews.filter(pk=review.pk).update(date_created=BEGINNING + timedelta(days=120 + number * 9))

everything = Range.objects.create(name="Whole shop", includes_all_products=True)
for name, members in [("Winter warmers", (3, 15)), ("Clearance", (2, 7))]:
    chosen = Range.objects.create(name=name, is_public=True)
    for index in members:
        chosen.add_product(products[index])
for name, code, percent, least in [
    ("Big spender", "", 5, 500),
    ("Club members", "CLUB15", 15, 1),
    ("Welcome gift", "HELLO10", 10, 1),
]:
    offer = ConditionalOffer.objects.create(
        name=name,
        offer_type="Voucher" if code else "Site",
        condition=Condition.objects.create(range=everything, type="Value", value=least),
        benefit=Benefit.objects.create(range=everything, type="Percentage", value=percent),
    )
    if code:
        Voucher.objects.create(name=name, code=code, start_datetime=BEGINNING, end_datetime=FAR_OFF).offers.add(offer)
for title in ("About us", "Delivery", "Summer opening hours"):
    url = f"/{title.lower().replace(' ', '-')}/"
    FlatPage.objects.create(title=title, url=url, content=f"<p>Ring the shop to ask about {title}.</p>").sites.add(1)
for model in (Product, Voucher, Range, ConditionalOffer):
    for key in list(model.objects.values_list("pk", flat=True)):
        model.objects.filter(pk=key).update(date_created=BEGINNING + timedelta(days=key))
Product.objects.update(date_updated=F("date_created"))
call_command("rebuild_index", interactive=False, verbosity=0)
