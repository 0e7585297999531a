"""What the network points at becomes an action that its element can take, whatever the weights."""

import pytest

from anyscreen.devices import Element, Role, Screen
from anyscreen.devices.actions import describe
from anyscreen.policy import Situation
from anyscreen.policy.pointer.adapting import adapted
from anyscreen.policy.pointer.labels import ActionLabel
from anyscreen.policy.pointer.values import Span

SAVE = Element(role=Role.BUTTON, label="Save changes", tappable=True)


def action_for(name, marked, **element):
    """The span is marked with square brackets."""
    target = Element(**{"role": Role.TEXT_FIELD, "label": "It", "tappable": True} | element)
    command = marked.replace("[", "").replace("]", "")
    situation = Situation(command, Screen(platform="web", width=1, height=1, elements=(target, SAVE)))
    label = adapted(ActionLabel(name, target), Span(command, marked.index("["), marked.index("]") - 1), situation)
    return label and label.action()


@pytest.mark.parametrize(
    ("kind", "marked", "text"),
    [
        ("date", "deliver on [March 3], 2031, then save", "March 3, 2031"),
        ("date", "deliver on the 3rd of [March 2031 please]", "3rd of March 2031"),
        ("date", "from 3 May 2031 to [9 May] 2031", "9 May 2031"),
        ("date", "start on [3 May 2031 at 14:30]", "3 May 2031 at 14:30"),
        ("date", "deliver [tomorrow]", "tomorrow"),
        ("date_range", "stay from [3 May 2031] to 9 May 2031 for 2", "3 May 2031 to 9 May 2031"),
        ("date_range", "stay between 3 and [9 May] 2031", "3 and 9 May 2031"),
        ("date_range", "arrive on [2031-05-03] and leave on 2031-05-09", "2031-05-03 to 2031-05-09"),
        ("date", "go to [May 2031], then click 3 and save", "3 May 2031"),
        ("date_range", "go to [May 2031], click 3 and then 9", "3 May 2031 to 9 May 2031"),
        ("tree", "choose [Asia, then Laos]", "Asia > Laos"),
        ("tree", "choose [Pakse] under Asia > Laos", "Asia > Laos > Pakse"),
        ("time", "start at [2:30] pm and save", "2:30 pm"),
        ("range_slider", "prices between $[20] and $80", "$20 and $80"),
        ("range_slider", "set the maximum price to [80]", "max 80"),
        ("range_slider", "at least [20] and at most 80", "min 20"),
        ("range_slider", "at least 20 and at most [80]", "max 80"),
        ("slider", "set it to [35 and] save", "35"),
        ("slider", "set it to [High] for 2 rooms", "High"),
        ("stepper", "2 adults and three [children]", "3"),
        ("stepper", "make it [twenty-one]", "twenty-one"),
        ("stepper", "make it [{{COUNT}}] for room 2", "{{COUNT}}"),
        ("rating", "give it [4 out of 5] stars", "4"),
        ("tags", "add [red, green and blue], then save", "red, green, blue"),
        ("tags", 'add "[salt and pepper]", "oil" and "rice" and save', "salt and pepper, oil, rice"),
        ("tags", "add [Oslo], New York and Lima and Bern", "Oslo, New York, Lima"),
        ("tags", "add [Oslo] and Save", "Oslo"),
        ("tags", "add [red] and leave", "red"),
        ("text", "write [3 May] 2031", "3 May"),
        ("text", "narrow it to [Costs]:Food and save", "Costs:Food"),
        ("text", "it:[Oslo]", "Oslo"),
        ("text", "add a pier, name [it north-pier], save", "north-pier"),
        ("text", "edit > it = [Scribble] here > ok", "Scribble here"),
        ("text", "it: [Piers] and moorings, then save", "Piers and moorings"),
        ("text", "it: [Piers] and save", "Piers"),
        ("text", "it: [Piers] please", "Piers"),
        ("text", 'it: "[Piers]" here', "Piers"),
    ],
)
def test_a_span_grows_to_the_value_that_its_target_wants(kind, marked, text):
    assert action_for("type", marked, kind=kind).text == text


@pytest.mark.parametrize(
    ("name", "marked", "element", "expected"),
    [
        ("type", "use [Peru]", {"role": Role.BUTTON, "kind": "select"}, 'select "Peru" in "It"'),
        ("select", "use Asia > [Laos]", {"role": Role.BUTTON, "kind": "select"}, 'select "Asia > Laos" in "It"'),
        ("type", "use [Peru]", {"kind": "text", "state": {"readonly"}}, 'select "Peru" in "It"'),
        ("type", "search for [Pe]", {"kind": "select"}, 'type "Pe" into "It"'),
        ("select", "use [Peru] and Laos", {"role": Role.BUTTON, "kind": "multi_select"}, 'type "Peru, Laos" into "It"'),
        (
            "select",
            "use [Peru and Laos]",
            {"kind": "multi_select", "options": ("Laos", "Peru"), "value": "Peru"},
            'select "Laos" in "It"',
        ),
        ("select", "pick [3 May]", {"role": Role.BUTTON, "kind": "date"}, 'type "3 May" into "It"'),
        ("type", "make it [9]", {"role": Role.TEXT, "kind": "cell"}, 'type "9" into "It"'),
        ("type", "call it [Q3]", {"role": Role.BUTTON, "native_role": "clickable"}, 'type "Q3" into "It"'),
        ("type", "make it [9]", {"role": Role.TEXT}, None),
        ("type", "upload /[var/a.txt].", {"role": Role.BUTTON}, 'type "/var/a.txt" into "It"'),
        ("select", "born on [3 May] 1990", {"kind": "select", "options": ("3", "4")}, 'type "3 May 1990" into "It"'),
        ("tap", "click the fourth [star]", {"role": Role.SLIDER, "kind": "rating"}, 'type "4" into "It"'),
        ("tap", "click the [stars], then page 2", {"role": Role.SLIDER, "kind": "rating"}, None),
    ],
)
def test_the_action_suits_the_element(name, marked, element, expected):
    action = action_for(name, marked, **element)
    assert (action and describe(action)) == expected


@pytest.mark.parametrize(
    ("marked", "text"),
    [
        ("write [Warn the buyer] about low stock, then save", "Warn the buyer about low stock"),
        ("write [Two hives] by the hedge and press save", "Two hives by the hedge"),
        ("write [Two hives] in the box", "Two hives"),
        ("write [Two hives] as the remark", "Two hives"),
        ("write [Two hives] about it", "Two hives"),
    ],
)
def test_prose_goes_on_to_the_end_of_its_phrase(marked, text):
    assert action_for("type", marked, kind="text", native_role="textarea").text == text


def test_the_number_of_the_next_step_is_no_part_of_a_text():
    assert action_for("type", "1. type [Mill Lane 2]. click Save").text == "Mill Lane"
    assert action_for("type", "type [Mill Lane 2]. click Save").text == "Mill Lane 2"
