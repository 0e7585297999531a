"""`extract` reads the value that belongs to a label, or says why there is none."""

from datetime import date, datetime, time
from decimal import Decimal

import pytest
from pydantic import BaseModel, create_model

from anyscreen.agent.flows.checks.captions import NotShownError
from anyscreen.agent.flows.checks.reading import Source, labelled, read_value
from anyscreen.agent.flows.checks.records import read_model
from anyscreen.devices import Box, Element, Role, Screen

INVOICE = """<table><tr><th>Item<th>Qty<th>Total<tr><td>Lamp<td>2<td>$89<tr><td>Bulb<td>1<td>$3
<tr><td>Total<td>3<td>$92</table>"""
GRID = "<div style='display:grid;grid-template-columns:200px 200px'>{}</div>"
EMPTY, SEVERAL = "is empty", "Several values"


def grid(*texts):
    return GRID.format("".join(f"<div>{text}</div>" for text in texts))


def reading(label, screen):
    try:
        return labelled(label, screen)
    except NotShownError as error:
        return next((cause for cause in (EMPTY, SEVERAL) if cause in str(error)), None)


def read(screen, **kinds):
    return dict(read_model(create_model("Values", **{name: (kind, ...) for name, kind in kinds.items()}), screen))


@pytest.mark.parametrize(
    ("page", "values"),
    [
        (INVOICE, {"Total": "$92", "Qty": SEVERAL, "Lamp": SEVERAL}),
        (INVOICE.replace("th>", "td>"), {"Qty": SEVERAL, "Item": SEVERAL}),
        (INVOICE.replace("<td>Total<td>3", "<th colspan=2>Total"), {"Total": "$92"}),
        ("<table><tr><th>Name<th>City<tr><td>Ada<td>Oslo</table>", {"Name": "Ada", "City": "Oslo", "Ada": "Oslo"}),
        ("<table><tr><td>Code<td><tr><td>Note<td><tr><td>Sum<td>$9</table>", {"Code": EMPTY, "Sum": "$9"}),
        ("<table><tr><td>Name<td>Ada<td>City<td>Oslo<tr><td>Age<td>36</table>", {"Name": "Ada", "City": "Oslo"}),
        ("<table><tr><td>Your code<tr><td>1234</table>", {"Your code": "1234"}),
        ("<table><tr><td><p>Sum<p>$9<td><p>Tax<p>$1</table>", {"Sum": "$9", "Tax": "$1"}),
        ("<dl><dt>Code<dd><dt>Owner<dd>Ada</dl>", {"Code": EMPTY, "Owner": "Ada"}),
        (grid("Discount", "", "Total", "$92"), {"Discount": EMPTY, "Total": "$92"}),
        (grid("Coupon", "", "Status", "Paid"), {"Coupon": EMPTY, "Status": "Paid"}),
        (grid("<p>$400<p>Revenue", "<p>12<p>Orders") + "<p>Footer", {"Revenue": "$400", "Orders": "12"}),
        ("<p>Buyer<p><b>Ada</b> <i>42</i><p><b>Stars</b> <i>4.5</i> <i>(120)</i>", {"Buyer": "Ada", "Stars": "4.5"}),
        ("<table><tr><td>Buyer<td>Ada<td><a href=#>Edit</a><tr><td>Age<td>36<td></table>", {"Buyer": "Ada"}),
        (grid("Orders", "Revenue", "12", "$400"), {"Orders": "12", "Revenue": "$400"}),
        (grid("Name", "Ada", "Age", "36"), {"Name": "Ada", "Age": "36"}),
        (grid("<p>Owner<p>Ada", "<p>City<p>Oslo"), {"Owner": "Ada", "City": "Oslo"}),
        ("<p>Discount:<p>Total: $92", {"Discount": EMPTY, "Total": "$92"}),
        ("<h2>Total</h2><p>$92<p>With tax", {"Total": "$92"}),
        ("<p><a href=#>Orders</a> <a href=#>Help</a><p>Orders<p>12", {"Orders": "12"}),
        ("<p>Sub total $80<p>Total $92<p>Price: $1<p>Price: $2", {"Total": "$92", "Price": SEVERAL}),
        ("<p>Price: <s>$100</s> $10<p><b>Now</b> <del>$9</del> <b>$7</b>", {"Price": "$10", "Now": "$7"}),
        ("<p>Your code is 007&nbsp;311<p style=color:transparent>Key: 1", {"Your code": "007 311", "Key": None}),
    ],
)
def test_the_value_of_a_label(show, page, values):
    screen = show(page).capture()
    assert {label: reading(label, screen) for label in values} == values


def test_near_says_which_row(show):
    assert read_value(Source(label="Total", near="Bulb"), show(INVOICE).capture()) == "$3"


def test_rows_on_a_phone():
    rows = [("Discount", 0, 0), ("Total", 0, 50), ("$92", 300, 50), ("Battery · 80%", 0, 200)]
    elements = tuple(Element(role=Role.TEXT, label=text, box=Box(x, y, x + 90, y + 40)) for text, x, y in rows)
    screen = Screen(platform="android", width=400, height=800, elements=elements)
    assert [reading(label, screen) for label in ("Discount", "Total", "Battery")] == [EMPTY, "$92", "80%"]


def test_numbers_keep_their_sign_their_size_and_their_cents(show):
    screen = show("""<html lang=en><p>Refund: (45.00)<p>Views: 2.5k<p>Reviews (12)<p>Lamp: $19<sup>99</sup>
        <p><b>Desk</b> <i>$</i><i>1,299</i><small>95</small><p><b>Credit</b> <i>-</i><i>$.50</i>
        <p>Rug: <span style=text-decoration:line-through><b>$100</b></span> $80<p lang=de>Summe: 1.234 €""").capture()
    right = {"refund": -45, "views": 2500, "reviews": 12, "lamp": 19.99, "desk": 1299.95, "credit": -0.5}
    right |= {"rug": 80, "summe": 1234}
    assert read(screen, **dict.fromkeys(right, float)) == right


def test_dates_and_numbers_are_read_in_the_pages_language(show):
    screen = show("""<html lang=de><p>Tag: 3. März 2030<p>Ab: 03.04.2030, 14:30 Uhr<p>Um: 9:05<p>Kurs: 1,234
        <p><label>Menge <input type=number value=1.234></label><p>Bis: 3. Mai""").capture()
    assert read(screen, tag=date, ab=datetime, um=time, kurs=Decimal, menge=float) == {
        "tag": date(2030, 3, 3),
        "ab": datetime(2030, 4, 3, 14, 30),
        "um": time(9, 5),
        "kurs": Decimal("1.234"),
        "menge": 1.234,
    }
    with pytest.raises(NotShownError, match="with its year"):
        read(screen, bis=date)


def test_an_unclear_value_is_refused_though_its_field_is_optional(show):
    class Offer(BaseModel):
        price: float | None = None

    with pytest.raises(NotShownError, match="more than one"):
        read_model(Offer, show("<p>Price: $10 to $20").capture())


def test_a_list_follows_cells_that_span_and_leaves_out_old_prices(show):
    class Line(BaseModel):
        item: str
        qty: int | None = None
        price: float

    screen = show("""<table><tr><th>Item<th>Qty<th>Price<tr><th>Lamp<td>2<td><s>$30</s> <b>$20</b>
        <tr><td colspan=2>Postage<td>$5</table>""").capture()
    assert read(screen, lines=list[Line])["lines"] == [
        Line(item="Lamp", qty=2, price=20),
        Line(item="Postage", price=5),
    ]
