"""A replay is a shortcut: it never acts or passes where a fresh run of the step would not."""

import pytest

from anyscreen.devices import Done
from tests.support.scripted import fill, sent, tap

ARCHIVE = "<button onclick=\"out.textContent = 'Finished'; document.title = '{}'\">Archive</button>"
REFUSES = "onclick=\"out.textContent = 'Saving'; return false\""


def table(*names, without=()):
    rows = (f"<tr><td>{name}<td>{'' if name in without else ARCHIVE.format(name)}" for name in names)
    return f"<label>Find <input></label><table>{''.join(rows)}</table><p id=out></p>"


def flow(step):
    return f"timeout: 0\nsteps:\n- {step}"


@pytest.mark.parametrize(
    ("step", "first", "later"),
    [
        ("tap: {label: Archive, near: Ana}", table("Ana Silva"), table("Bob Jones")),
        ("do: archive Ana", table("Ana Silva"), table("Bob Jones")),
        ("do: archive the milk", table("buy milk today"), table("buy eggs today")),
        ("do: archive Ana's open ticket", table("Ana Silva<td>open"), table("Bob Jones<td>open")),
        ("do: archive Ana", table("Ana", "Bob", without=["Bob"]), table("Ana", "Bob", without=["Ana"])),
        ("do: press Archive under Billing", *(f"<h2>{title}</h2>{table('Card')}" for title in ("Billing", "Shipping"))),
        ("tap: Archive", table("Ana"), table("Ana", "Bob")),
    ],
    ids=["near", "short name", "lower case", "shared word", "row that was there", "heading", "now ambiguous"],
)
def test_another_row_is_never_used(play, step, first, later):
    assert play(flow(step), first, tap("Archive"), Done()).status == "done"
    assert play(flow(step), f"<h1>Today</h1>{first}", strict=True).status == "done"
    result = play(flow(step), later, strict=True)
    assert (result.status, sent(result)) == ("failed", [])


@pytest.mark.parametrize(
    ("rank", "chosen", "same", "changed"),
    [
        ("first", "Ana $5", ["Ana $5", "Cy $1"], ["Cy $1", "Ana $5", "Bob $7"]),
        ("last", "Bob $7", ["Cy $1", "Bob $7"], ["Ana $5", "Bob $7", "Cy $1"]),
        ("cheapest", "Ana $5", ["Ana $5", "Bob $7"], ["Ana $5", "Bob $7", "Cy $1"]),
    ],
)
def test_a_choice_by_rank_is_made_anew_when_its_rivals_change(play, browser, rank, chosen, same, changed):
    steps = flow(f"do: archive the {rank} one")
    play(steps, table("Ana $5", "Bob $7"), tap("Archive", near=chosen), Done())
    assert (play(steps, table(*same), strict=True).status, browser.evaluate("document.title")) == ("done", chosen)
    result = play(steps, table(*changed), strict=True)
    assert (result.status, sent(result)) == ("failed", [])
    result = play(steps, table(*changed), tap("Archive", near="Cy"), Done())
    assert (result.status, browser.evaluate("document.title")) == ("done", "Cy $1")


def test_the_policy_goes_on_from_a_later_choice_by_rank(play):
    steps = flow("do: find a and archive the first one")
    play(steps, table("Ana", "Bob"), fill("Find", "a"), tap("Archive", near="Ana"), Done())
    result = play(steps, table("Cy", "Ana"), tap("Archive", near="Cy"), Done())
    assert [step.decision.by for step in result.episode.steps] == ["replay", "scripted", "scripted"]
    assert play(steps, table("Cy", "Ana"), strict=True).status == "done"


@pytest.mark.parametrize("step", ["check: {label: Alerts, near: Bob}", "do: turn on Alerts for Bob"])
def test_a_box_that_stays_unticked_fails_whatever_else_happens(play, step):
    box = "<tr><td>{}<td><input type=checkbox aria-label=Alerts {}>"
    page = f"<table>{box.format('Ana', 'checked')}{box.format('Bob', '{}')}</table><p id=out></p>"
    steps = f"{flow(step)}\n- expect: Saving"
    saves = page.format(REFUSES.replace("; return false", ""))
    assert play(steps, saves, tap("Alerts", near="Bob"), Done()).status == "done"
    assert play(steps, saves, strict=True).status == "done"
    assert "is not checked" in play(steps, page.format(REFUSES)).reason


@pytest.mark.parametrize(
    ("step", "name", "label"),
    [
        ("{type: 5, into: Price}", "unit-price", "Cost"),
        ("do: set the price to 5", "price", "Undefined"),
        ("do: set the price to 5", "field3", "Discount"),
    ],
)
def test_a_field_with_the_same_id_is_not_enough(play, step, name, label):
    field = f"<label>{{}} <input id={name}></label>"
    assert play(flow(step), field.format("Price"), fill("Price", "5"), Done()).status == "done"
    result = play(flow(step), field.format(label))
    assert (result.status, sent(result)) == ("failed", [])


def test_strict_mode_writes_no_replay(play, home):
    assert play(flow("tap: Archive"), table("Ana"), strict=True).status == "done"
    assert not (home / "replays").exists()
