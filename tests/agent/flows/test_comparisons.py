"""Checks that compare a text or a number, and the mistakes in checks that loading finds. None needs a browser."""

import pytest

from anyscreen.agent.flows.checks.problems import Undecided
from anyscreen.agent.flows.conditions.base import Condition, Observed
from anyscreen.agent.flows.selector import Selector
from anyscreen.agent.verify.statements import by_a_model
from anyscreen.devices import Box, Element, InputError, Role, Screen

URL = "https://shop.example/orders/7/edit/?status=paid&q=a+b#notes"
TEXTS = ["Order #12 placed. Thank you!", "Total: $1,200.50", "Payment was not received", "Delete the draft?"]
TEXTS += ["The invoice will be sent", "Deleted 0 files", "The page “About” was added successfully.", "Size: 10 x 20"]
CONTROLS = [
    Element(role=Role.TEXT_FIELD, label="Email", value="ada@example.com", tappable=True),
    Element(role=Role.CHECKBOX, label="Gift wrap", state={"unchecked"}, tappable=True),
    Element(role=Role.BUTTON, label="Account closed", tappable=True),
    Element(role=Role.BUTTON, label="Pay", state={"disabled"}, tappable=True),
    Element(role=Role.TEXT, label="Coupon applied", shown=""),
]
ELEMENTS = [Element(role=Role.TEXT, label=text) for text in TEXTS] + CONTROLS
PLACED = [e.model_copy(update={"box": Box(0, 200 * n, 300, 200 * n + 20)}) for n, e in enumerate(ELEMENTS)]
SCREEN = Screen(platform="web", width=800, height=600, elements=PLACED, location=URL, title="Orders (3)")


def problem(written, screen=SCREEN, **values):
    return Condition.model_validate(written).filled(values).problem(Observed(screen, values))


@pytest.mark.parametrize(
    "written",
    [
        {"url": "/orders/7/edit"},
        {"url": "/orders/*/edit/"},
        {"url": "https://shop.example/orders/**"},
        {"url": "/orders/7/edit/?status=paid&q=a%20b#notes"},
        {"url": {"contains": "status=paid", "lacks": "error"}},
        {"title": "Orders (3)"},
        {"title": {"matches": r"^Orders \(\d+\)$"}},
        {"matches": r"Order #\d+ placed"},
        {"element": "Email", "value": {"contains": "@example.com"}},
        {"element": "Email", "count": {"at_least": 1, "below": 2}},
        {"read": "Total", "value": {"number": 1200.5, "above": "1,200", "at_most": "1200.50"}},
        {"read": {"pattern": r"#(\d+)"}, "value": 12},
        {"in_order": ["Total", "Email", "Pay"]},
    ],
)
def test_holds(written):
    assert problem(written) is None


@pytest.mark.parametrize(
    ("written", "found"),
    [
        ({"url": "/orders"}, f'The address is "{URL}".'),
        ({"url": "/orders/*"}, "The address is"),
        ({"url": "/"}, "The address is"),
        ({"url": "http://shop.example/orders/7/edit"}, "The address is"),
        ({"url": "https://other.example/orders/7/edit"}, "The address is"),
        ({"url": "/orders/7/edit?status=due"}, "The address is"),
        ({"url": "/orders/7/edit#top"}, "The address is"),
        ({"title": "Orders"}, 'The title is "Orders (3)".'),
        ({"title": {"lacks": "(3)"}}, 'The title is "Orders (3)".'),
        ({"matches": r"Coupon \w+"}, "Nothing on the screen matches it."),
        ({"element": "Email", "value": {"matches": "^example"}}, '"Email" has the value "ada@example.com".'),
        ({"element": "Email", "count": {"above": 1}}, "There are 1."),
        ({"read": "Total", "value": {"above": 1200.5}}, 'The value is "$1,200.50".'),
        ({"read": "Size", "value": {"above": 1}}, "is not a number"),
        ({"read": "Tax", "value": {"lacks": "x"}}, 'No value is labelled "Tax".'),
        ({"in_order": ["Pay", "Email"]}, 'The order is "Email", "Pay".'),
        ({"console": "clean"}, "only in a browser"),
        ({"request": "/api"}, "only in a browser"),
    ],
)
def test_a_failure_says_what_is_there(written, found):
    assert found in problem(written)


@pytest.mark.parametrize("bounds", [{"above": 5, "below": 5}, {"at_least": 3, "at_most": 2}, {"number": 1, "above": 1}])
def test_a_range_that_no_number_is_in_is_a_mistake(bounds):
    with pytest.raises(ValueError, match="No number is"):
        Condition.model_validate({"read": "Total", "value": bounds})


def test_a_variable_is_text_in_a_pattern_and_in_a_selector():
    assert problem({"title": {"matches": "^{{title}}$"}}, title="Orders (3)") is None
    assert problem({"title": {"matches": "^{{title}}$"}}, title="Orders.*")
    assert Selector(css='[title="{{t}}"]').filled({"t": 'a"], b'}).css == r'[title="a\000022 ], b"]'
    with pytest.raises(InputError, match="would not take as text"):
        Selector(xpath="//a[.='{{t}}']").filled({"t": "' or ''='"})


@pytest.mark.parametrize(
    "written",
    [
        {"url": "{{x}}"},
        {"url": "/orders/7/edit/{{x}}"},
        {"request": "POST /orders/{{x}}"},
        {"title": {"contains": "{{x}}"}},
        {"title": {"matches": "Orders {{x}}"}},
        {"download": "a.csv", "contents": "{{x}}"},
        {"console": "clean", "ignoring": "{{x}}"},
        {"cell": {"row": "{{x}}", "column": "A"}, "value": "a"},
        {"element": {"css": "[id^='{{x}}']"}},
    ],
)
def test_an_empty_variable_stops_a_check(written):
    with pytest.raises(InputError, match="is empty"):
        problem(written, x="")


def test_a_variables_number_is_read_as_the_page_writes_it_and_a_literal_is_not():
    german = SCREEN.model_copy(update={"locale": "de"})
    assert problem({"variable": "now", "value": {"above": "{{was}}"}}, german, now="900 €", was="1.200 €")
    assert problem({"variable": "now", "value": {"above": "1.200"}}, german, now="900 €") is None
    assert isinstance(problem({"variable": "now", "value": {"above": "{{was}}"}}, now="9", was="none"), Undecided)


def test_a_plain_check_is_written_back_as_it_was():
    for written in ({"element": {"label": "A"}, "value": "007", "count": 3}, {"title": {"above": "1.5", "lacks": "x"}}):
        assert Condition.model_validate(written).written() == written


def test_a_point_may_be_in_shares_of_the_screen():
    assert Selector(at=["50%", "30"]).point_on(SCREEN) == (400, 30)


@pytest.mark.parametrize(
    ("statement", "met"),
    [
        ("the order was placed", True),
        ("The page has been added.", True),
        ("payment wasn't received", True),
        ("the total is 1200.5 and the Pay button is disabled", True),
        ("Gift wrap is not ticked", True),
        ('the screen says "Thank you"', True),
        ("the payment was received", False),
        ("the order was not placed", False),
        ("the total is $1,200", False),
        ("the order was placed and gift wrap is on", False),
        ("order 13 was placed", None),
        ("the order was placed and shipped", None),
        ("the invoice was sent", None),
        ("the draft was deleted", None),
        ("delete the draft", None),
        ("deleted files", None),
        ("the account is closed", None),
        ("the coupon was applied", None),
        ("the total is correct", None),
        ("the total is not wrong", None),
        ("there are no errors", None),
        ("it is", None),
    ],
)
def test_a_statement_passes_only_on_evidence(statement, met):
    found = problem({"statement": statement})
    assert (True if found is None else None if isinstance(found, Undecided) else False) is met


@pytest.mark.parametrize(
    ("reply", "met"),
    [
        ('MET "Order #12 placed"', True),
        ('UNMET: it says "Payment was not received"', False),
        ("MET, it looks fine", None),
        ('MET "Purchase complete"', None),
        ('UNSURE "Order #12 placed"', None),
    ],
)
def test_a_model_must_quote_the_screen(reply, met):
    class Scripted:
        def ask(self, screen, turn):
            return reply

    assert by_a_model("the purchase went through", SCREEN, Scripted()).met is met


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("expect: {title: {matches: '(a'}}", "not a regular expression"),
        ("expect: {matches: '\\d*'}", "fits any text"),
        ("expect: {title: {contians: a}}", "Did you mean `contains`?"),
        ("expect: {url: '**'}", "Give a path"),
        ("expect: {title: {}}", "Say what it must be"),
        ("expect: {read: Total, value: {above: lots}}", "is not a number"),
        ("expect: {read: Total}", "`read` needs `value`"),
        ("expect: {rows: -1}", "whole number"),
        ("expect: {cell: {row: Lamp}, value: a}", "A cell is a `column`"),
        ("expect: {cell: {rwo: Lamp, column: A}, value: a}", "Did you mean `row`?"),
        ("expect: {column: Name}", "`values`, `each` or `sorted`"),
        ("expect: {column: Name, sorted: up}", "'ascending' or 'descending'"),
        ("expect: {in_order: [a]}", "two texts"),
        ("expect: {request: api/orders}", "such as `POST /api/orders`"),
        ("expect: {request: /a, status: ok}", "such as 201"),
        ("expect: {console: dirty}", "'clean'"),
        ("expect: {looks_like: ../../x}", "cannot name a picture"),
        ("expect: {looks_like: a, tolerance: 100}", "less than 100"),
        ("expect: {looks_like: a, mask: [{css: 'a['}]}", "without its pair"),
        ("screenshot: /etc/x", "cannot name a picture"),
        ("tap: {css: 'ul >'}", "not a CSS selector"),
        ("tap: {css: //a}", "This is XPath"),
        ("tap: {xpath: '//a['}", "not XPath"),
        ("tap: {xpath: 'count(//a)'}", "must lead to elements"),
    ],
)
def test_a_mistake_is_found_with_its_line(cli, write, step, message):
    code, _, errors = cli("test", "--check", write(f"device: https://a.example\nsteps:\n  - back\n  - {step}\n"))
    errors = " ".join(errors.split())
    assert (code, "line 4" in errors, message in errors) == (2, True, True), errors


@pytest.mark.parametrize(
    "css", ["a:not(.b, #c) > li:nth-child(2n + 1)", 'tr:has-text("a > b") td', "[a=b i]", r".md\:flex", "*", "a::after"]
)
def test_css_that_browsers_take_is_not_refused(css):
    assert Selector(css=css).queries == [f"css={css}"]
