"""Runs that share words with their command, and do something else. Each stands beside the run that is right."""

import pytest

from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.clauses.split import clauses_of
from anyscreen.agent.verify.evidence.settings import named_switches
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.verifier import verify, what_is_left
from anyscreen.devices.actions import Tap, Type
from anyscreen.devices.reaction import Message, Reply
from anyscreen.devices.screen import Cell, Element, Role
from anyscreen.episodes.schema import Decision, Step
from tests.agent.verify.test_free_wording import SAVED, control, is_done, is_let_through, page


def field(label, line, **more):
    return control(label, line, Role.TEXT_FIELD, kind="text", **more)


def box(label, line, **more):
    return control(label, line, Role.CHECKBOX, state={"unchecked"}, **more)


def link(label, line, **more):
    return control(label, line, kind="link", **more)


def heading(text):
    return Element(role=Role.TEXT, label=text, native_role="heading")


def changed(screen, label, **changes):
    elements = (e.model_copy(update=changes) if e.label == label else e for e in screen.elements)
    return screen.model_copy(update={"elements": tuple(elements)})


def played(screen, *moves):
    """Each move is `Label=text`, a box's label, or a label with the screen that follows. A submit button posts."""
    way = []
    for index, move in enumerate(moves):
        move, after = move if isinstance(move, tuple) else (move, None)
        label, _, text = move.partition("=")
        target = screen.find(label)
        after = after or (changed(screen, label, value=text) if text else changed(screen, label, state={"checked"}))
        decision = Decision(action=Type(target=target, text=text) if text else Tap(target=target), by="test")
        replies = (Reply(method="POST", path="/plot", status=200),) * target.submits
        step = Step(index=index, goal="", screen="", decision=decision, effect="changed", replies=replies)
        way.append(Transition(step, screen, screen := after))
    return tuple(way)


PLOT = page(
    "Plot",
    field("Name", 1, form=1, value="Long Acre"),
    control("Update the map", 2, form=1),
    box("Fenced on all sides", 3, form=1),
    box("Open reports in a new window", 4, form=1),
    control("Justify", 5, form=1),
    control("Save", 6, form=1, submits=True),
    control("Save and add another", 7, form=1, submits=True),
    field("Add a warden", 8, form=2),
    control("Apply", 9, form=2, submits=True),
)


def test_an_entry_waits_for_the_button_of_its_own_form():
    typed = changed(PLOT, "Name", value="Far Acre")
    with_map = typed.model_copy(update={"elements": (*typed.elements, heading("Map of plots"))})
    command = "wrong name, it is Far Acre"
    assert is_done(command, played(PLOT, "Name=Far Acre", ("Save", SAVED)))
    for way in (played(PLOT, "Name=Far Acre"), played(PLOT, "Name=Far Acre", ("Update the map", with_map))):
        assert not is_done(command, way)
        assert what_is_left(Trajectory(command, way, way[-1].after)) == 'click "Save"'


@pytest.mark.parametrize(
    ("command", "moves", "done"),
    [
        ("make it a fenced plot named Far Acre", ["Name=Far Acre", "Fenced on all sides"], True),
        ("make it a fenced plot named Far Acre", ["Name=Far Acre"], False),
        ("reports should open in their own window", ["Open reports in a new window"], True),
        ("vet each new tenant by hand", ["Open reports in a new window"], False),
    ],
)
def test_a_saved_form_is_not_enough(command, moves, done):
    assert is_done(command, played(PLOT, *moves, ("Save", SAVED))) == done


@pytest.mark.parametrize(
    ("command", "moves", "passes"),
    [
        ("replace the name with The Far Acre", ["Name=The Far Acre"], True),
        ("replace the name with The Far Acre", ["Name=Far Acre"], False),
        ("tidy the name up", ["Name=tidy"], False),
        ("rename it to Acre of Stones", ["Name=Acre of Stones"], True),
        ("rename it to Acre of Stones", ["Name=Stones"], False),
        ("change the name to Far and update the map", ["Name=Far"], True),
        ("change the name to Far and update the map", ["Name=Far and update the map"], False),
        ("make Ana a warden", ["Add a warden=Ana"], True),
        ("unassign Ana", ["Add a warden=Ana"], False),
        ("get rid of Ana", ["Name=Ana"], False),
        ("delete it", [("Save", SAVED)], False),
        ("type Far Acre into Name, save and add another", ["Name=Far Acre", ("Save and add another", SAVED)], True),
        ("type Far Acre into Name, save and add another", ["Name=Far Acre", ("Save", SAVED)], False),
        ("tick Fenced on all sides and save", ["Fenced on all sides", ("Save", SAVED)], True),
        ("tick Fenced on all sides", ["Fenced on all sides", ("Save", SAVED)], False),
    ],
)
def test_the_guard_keeps_a_look_alike_back(command, moves, passes):
    assert is_let_through(command, played(PLOT, *moves)) == passes


def test_a_guess_does_not_save_a_form_with_nothing_entered():
    def is_kept_back(command):
        return objection(Tap(target=PLOT.find("Save")), Trajectory(command, (), PLOT), is_guess=True) is not None

    assert is_kept_back("move it to my saved plots")
    assert not is_kept_back("save it")


@pytest.mark.parametrize(("opener", "passes"), [("Filters", True), ("Edit", False)])
def test_a_look_fills_in_no_record(opener, passes):
    way = played(page("Plots", control("Filters", 11), control("Edit", 12)), (opener, PLOT), "Fenced on all sides")
    assert is_let_through("show the plots that are fenced on all sides", way) == passes


def test_signing_in_needs_no_message():
    password = control("Password", 2, Role.TEXT_FIELD, kind="password", state={"password"})
    form = page("Library", field("Username", 1), password, control("Sign in", 3))
    way = played(form, "Username=sam", "Password={{password}}", ("Sign in", page("Library", heading("Catalogue"))))
    assert is_done("log in as sam with password {{password}}", way)


MENU = page("Farm", link("Tractors", 1), link("Sold animals", 2), link("Unsold animals", 3))


@pytest.mark.parametrize(
    ("command", "label", "done"),
    [
        ("list the tractors", "Tractors", True),
        ("list the tractors that are overdue", "Tractors", False),
        ("show the tractor's invoices", "Tractors", False),
        ("show the animals that I have not sold", "Unsold animals", True),
        ("show the animals that I have not sold", "Sold animals", False),
    ],
)
def test_a_page_must_be_the_one_that_is_asked_for(command, label, done):
    assert is_done(command, played(MENU, (label, page(label, heading(label))))) == done


def test_opening_a_menu_carries_nothing_out():
    closed = page("Lease", control("Leases", 1, state={"collapsed"}), control("Pause lease", 2, submits=True, form=1))
    opened = changed(closed, "Leases", state={"expanded"})
    opened = opened.model_copy(update={"elements": (*opened.elements, link("Expired", 3))})
    assert not is_done("pause this lease", played(closed, ("Leases", opened)))
    assert not is_done("switch off the leases", played(closed, ("Leases", opened)))
    assert is_done("pause this lease", played(closed, ("Pause lease", SAVED)))


@pytest.mark.parametrize(("opened", "passes"), [("14", True), ("North barn", False)])
def test_a_link_that_rows_share_does_not_lead_to_the_named_one(opened, passes):
    def row(at, number, name):
        return [
            link(number, at, cell=Cell(0, at, 0), url=f"http://farm/cow/{number}", context=f"{name} · North barn"),
            link("North barn", at + 5, cell=Cell(0, at, 1), url="http://farm/barn/1", context=f"{number} · {name}"),
        ]

    record = page("Record", heading(opened), Element(role=Role.TEXT, label="Daisy"), control("Delete", 1))
    way = played(page("Cows", *row(1, "14", "Daisy"), *row(2, "15", "Clover")), (opened, record))
    assert (objection(Tap(target=record.find("Delete")), Trajectory("delete Daisy", way, record)) is None) == passes


def test_a_switch_that_is_right_already_needs_nothing_done():
    settings = changed(
        page("Alerts", box("Frost warnings", 1), box("Flood warnings", 2)), "Frost warnings", state={"checked"}
    )
    command = "make sure frost warnings and flood warnings are on"
    assert is_done(command, played(settings, "Flood warnings"))


def test_a_list_is_not_narrowed_by_opening_its_filters_nor_ordered_by_any_column():
    plots = page(
        "Plots", heading("Plots"), control("Show filters", 1), link("Plot type", 2), link("Sort plots by name", 3)
    )
    panel = plots.model_copy(
        update={"elements": (*plots.elements, field("Soil", 4), field("Size", 5), field("Use", 6))}
    )
    ordered = plots.model_copy(update={"location": "/Plots?order=1"})
    assert is_done("show the filters", played(plots, ("Show filters", panel)))
    assert not is_done("only show the e-plots", played(plots, ("Show filters", panel)))
    assert is_done("list the plots alphabetically", played(plots, ("Sort plots by name", ordered)))
    assert not is_done("list the plots alphabetically", played(plots, ("Plot type", ordered)))


def test_a_list_of_all_is_not_that_of_one_sort_nor_the_rest_of_it():
    def plots(*more):
        return page("Plots", heading("Plots"), link("All plots", 1), Element(role=Role.TEXT, label="Clay"), *more)

    start = page("Farm", link("All plots", 1), link("Clay plots", 2))
    assert is_done("show the clay plots", played(start, ("Clay plots", plots())))
    assert not is_done("show the clay plots", played(page("Farm", link("My plots", 1)), ("My plots", plots())))
    assert not is_done("show me the rest of the plots", played(plots(), ("All plots", plots())))


@pytest.mark.parametrize(("command", "done"), [("turn off Delivery", True), ("call off the Delivery", False)])
def test_a_switch_that_is_off_already_does_not_meet_every_order_with_off_in_it(command, done):
    assert all(finding.met for finding in verify(Trajectory(command, (), page("Order", box("Delivery", 1))))) == done


def test_the_box_is_the_one_field_for_prose():
    form = page("Reply", field("Hours", 1), field("Resolution", 2, native_role="textarea"))
    typing = Type(target=form.find("Resolution"), text="gate mended")
    assert not objection(typing, Trajectory("write gate mended in the box", (), form), is_guess=True)


@pytest.mark.parametrize(("entry", "passes"), [("Carting to=Weir", True), ("Carting from=Weir", False)])
def test_a_place_goes_into_the_field_for_its_direction(entry, passes):
    route = page("Carting", field("Carting from", 1), field("Carting to", 2))
    assert is_let_through("book a load of hay to Weir", played(route, entry)) == passes


def test_a_link_that_leads_to_a_page_with_an_ok_has_deleted_nothing():
    subplots = control("Delete all subplots", 1, Role.CHECKBOX, state={"checked"}, form=1)
    form = link("Meadow/North", 3), field("Reason", 4, form=1), control("OK", 2, form=1, submits=True)
    asking = page("Delete 'Meadow'", heading("Delete 'Meadow'"), subplots, *form)
    start = page("Meadow", heading("Meadow"), link("Delete", 1))
    way = played(start, ("Delete", asking), ("OK", SAVED))
    assert not is_done("delete Meadow", way[:1])
    assert is_done("delete Meadow", way)

    def kept_back(command):
        return objection(Tap(target=asking.find("OK")), Trajectory(command, way[:1], asking))

    assert not kept_back("delete Meadow")
    assert kept_back("delete Meadow without its subplots").remedy == 'turn off "Delete all subplots"'
    assert kept_back("delete Meadow but keep the north one").remedy == 'turn off "Delete all subplots"'
    assert kept_back("delete Meadow only. Don't touch what lies under it")
    assert "Sold" in kept_back('click Delete, type "Sold" into Reason, confirm').evidence


def test_a_record_is_not_deleted_while_its_description_stands_in_another_row():
    def row(number, about):
        return link(f"Note {number}", number, cell=Cell(0, number, 0)), Element(
            role=Role.TEXT, label=about, cell=Cell(0, number, 1)
        )

    def is_deleted(number, about):
        opened = page(f"Note {number}", heading(about), control("Delete", 1))
        way = played(page("Notes", *row(1, "Mend the gate"), *row(2, "Lunch order")), (f"Note {number}", opened))
        return not objection(Tap(target=opened.find("Delete")), Trajectory("remove my note about lunch", way, opened))

    assert is_deleted(2, "Lunch order")
    assert not is_deleted(1, "Mend the gate")


def test_the_button_that_would_undo_it_is_no_question():
    def with_button(label):
        warning = "This cannot be undone. Everyone will see all that was done here."
        return page("Plot", control(label, 1, form=1, submits=True, context=warning))

    (tap,) = played(
        with_button("Add to the register"), ("Add to the register", with_button("Remove from the register"))
    )
    answered = tap.step.model_copy(update={"messages": (Message(text="Updated the register", tone="success"),)})
    assert is_done("add it to the register", (Transition(answered, tap.before, tap.after),))


@pytest.mark.parametrize(
    ("command", "label", "wanted"),
    [
        ("the plot is locked", "Locked", True),
        ("the plot is locked, unlock it", "Locked", False),
        ("her account is disabled, reactivate it", "Disable this account", False),
        ("her account is disabled, reactivate it", "Enabled", True),
    ],
)
def test_what_is_stated_only_to_be_undone_is_not_wanted(command, label, wanted):
    assert clauses_of(command)[0].wants_on(label) == wanted


def test_a_form_that_is_to_be_left_unsubmitted_is_not_sent():
    way = played(PLOT, "Name=Far Acre")
    run = Trajectory("name: Far Acre. leave the form unsubmitted", way, way[-1].after)
    assert "unsubmitted" in objection(Tap(target=run.screen.find("Save")), run).evidence


def test_a_form_was_opened_if_the_next_step_found_its_field_there():
    way = played(page("Farm", link("Stake a claim", 1)), ("Stake a claim", PLOT), "Name=Far Acre", ("Save", SAVED))
    assert is_done("open the application form, type Far Acre into Name and save", way)
    assert is_done("click Stake a claim, call it Far Acre, Save", way)
    assert not is_done("open the Transfer form, type Far Acre into Name and save", way)


def test_a_button_that_was_skipped_is_not_made_up_for_by_the_save_after_it():
    command = "type Far Acre into Name, press the button that adds it to the map, then save"
    assert not is_done(command, played(PLOT, "Name=Far Acre", ("Save", SAVED)))


def test_a_text_that_was_on_the_screen_before_does_not_show_that_an_entry_was_taken():
    report = page("Yields", field("Season", 1), heading("Totals for 2030 and 2031"))
    assert not is_done("season filter: 2030", played(report, "Season=2030"))


def test_selecting_one_row_does_not_ask_for_select_all():
    rows = [box("Select", at, context=name) for at, name in enumerate(["Mill Acre", "Top Field"], 2)]
    screen = page("Plots", box("Select all", 1), *rows)

    def asks_for_it(command):
        return screen.find("Select all") in named_switches(clauses_of(command)[0], screen)

    assert not asks_for_it("select the box of the top field")
    assert asks_for_it("select all")


def test_a_row_may_be_named_by_the_reason_that_leads_up_to_the_order():
    rows = [control("Disable user", at, context=f"{name} · account open") for at, name in enumerate(["Ana", "Bo"], 1)]
    run = Trajectory("Bo gave up the plot, so disable the account", (), page("Wardens", *rows))
    assert [bool(objection(Tap(target=button), run)) for button in rows] == [True, False]


@pytest.mark.parametrize(("chosen", "is_kept_back"), [("North survey", False), ("South survey", True)])
def test_a_panels_button_is_not_pressed_while_the_neighbour_of_the_named_item_is_chosen(chosen, is_kept_back):
    screen = page("Maps", control("North survey", 1), control("South survey", 2), control("Print", 3, context=chosen))
    run = Trajectory("print the north survey", (), screen)
    assert bool(objection(Tap(target=screen.find("Print")), run)) == is_kept_back


def test_a_form_is_not_sent_on_another_tab_than_the_command_goes_to():
    profile = page(
        "Me", link("Email addresses", 1), field("Email", 2, form=1), control("Save", 3, form=1, submits=True)
    )
    way = played(profile, "Email=ana@farm.test")

    def kept_back(command):
        return objection(Tap(target=way[-1].after.find("Save")), Trajectory(command, way, way[-1].after))

    assert "is not done" in kept_back('go to the e-mail tab on the left, type "ana@farm.test" and save').evidence
    assert not kept_back('type "ana@farm.test" and save')


def test_typing_a_name_opens_nothing_and_a_filter_shows_in_the_address():
    report = page("Yields", field("Plot", 1))
    suggesting = changed(page("Yields", *report.elements, heading("Meadow")), "Plot", value="Meadow")
    assert not is_done("open the Meadow plot", played(report, ("Plot=Meadow", suggesting)))
    filtered = changed(report, "Plot", value="Meadow").model_copy(update={"location": "/Yields?plot=Meadow"})
    command, way = "plot filter: Meadow", played(report, ("Plot=Meadow", filtered))
    assert verify(Trajectory(command, way, filtered))[0].met


@pytest.mark.parametrize(("command", "label"), [("unban Ana", "Un-ban this address"), ("Ana can be erased", "Delete")])
def test_a_deletion_may_be_asked_for_in_the_buttons_own_word_or_in_the_passive(command, label):
    screen = page("Ana", heading("Ana"), control(label, 1))
    assert not objection(Tap(target=screen.find(label)), Trajectory(command, (), screen))
