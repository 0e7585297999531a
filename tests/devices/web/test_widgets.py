"""Widgets as pages build them without a library, often without ARIA. `tests/widgets` has the real components."""

import pytest

from anyscreen.devices import ActionError, Drag, Key, Select, Type

LOG = "<script>log = []</script>"
FORM = "<form onsubmit='event.preventDefault(); log.push(\"sent\")'>{}<p><button>Send</button></form>"
STAR = "<svg width=24 height=24 viewBox='0 0 24 24' fill=#bbb style='cursor: pointer'><path d='{}'/></svg>"
STAR_PATH = "M12 2l3 7 7 .6-5.4 4.7L18.200 21 12 17.300 5.800 21l1.600-6.700L2 9.600 9 9z"

DROPDOWN = """<p>Colour</p>
<div id=box style="width: 140px; border: 1px solid; cursor: pointer" onclick="list.hidden = !list.hidden">Red ▾</div>
<ul id=list hidden style="position: absolute; margin: 0; background: white; cursor: pointer"
  onclick="box.textContent = event.target.textContent + ' ▾'; log.push(event.target.textContent); hidden = true">
  <li>Red<li>Light blue<li>Blue</ul>"""
KNOB = """<div><span>Volume</span> <b id=shown>10</b>
<div id=bar style="position: relative; width: 300px; height: 8px; background: #ccc">
<div id=knob style="position: absolute; left: 5%; width: 16px; height: 16px; background: red; cursor: grab"></div>
</div></div>
<script>knob.onmousedown = () => {
  onmousemove = (e) => {
    const share = Math.min(Math.max((e.clientX - bar.offsetLeft) / 300, 0), 1);
    knob.style.left = 100 * share + "%"; shown.textContent = 5 * Math.round(40 * share);
  };
  onmouseup = () => { onmousemove = onmouseup = null; log.push(shown.textContent) };
}</script>"""
RATING = f"""<p>Service</p><div id=stars>{STAR.format(STAR_PATH) * 5}</div>
<script>[...stars.children].forEach((star, at, all) => star.onclick = () => {{
  all.forEach((one, place) => one.setAttribute("fill", place <= at ? "orange" : "#bbb")); log.push(at + 1);
}})</script>"""
STEPPER = """<p><span>Rooms</span> <button onclick="by(-1)">−</button> <span id=count>2</span>
<button onclick="by(1)">+</button>
<script>by = (step) => log[0] = count.textContent = Math.min(Math.max(+count.textContent + step, 1), 6)</script>"""
TITLE = """<h2>Spring fair</h2><script>const heading = document.querySelector("h2");
heading.ondblclick = () => {
  const field = Object.assign(document.createElement("input"), { value: heading.textContent });
  field.onkeydown = (e) => {
    if (e.key === "Enter") { log.push(heading.textContent = field.value); field.replaceWith(heading) }
  };
  heading.replaceWith(field); field.focus();
}</script>"""
SUGGESTING = """<label>{} <input id=town autocomplete=off></label>
<div id=hints style="position: absolute; background: white; cursor: pointer"
  onclick="log.push(town.value = event.target.textContent); innerHTML = ''"></div>
<script>town.oninput = () => hints.innerHTML = ["New York", "York Mills", "York"]
  .filter((name) => name.includes(town.value)).map((name) => `<div>${{name}}</div>`).join("")</script>"""
TILL = """<label>Price <input inputmode=decimal
  oninput="value = (value.replace(/\\D/g, '') / 100).toFixed(2); log[0] = value"></label>"""
TAGS = """<label for=entry>Topics</label><div style="border: 1px solid; padding: 6px; width: 400px">
<span id=chips><span style="background: #ddd">soil</span></span> <input id=entry style="border: none"></div>
<script>entry.onkeydown = (e) => { if (e.key === "Enter" && entry.value) {
  chips.insertAdjacentHTML("beforeend", ` <span style="background: #ddd">${entry.value}</span>`);
  log.push(entry.value); entry.value = "";
} }</script>"""
SORTED = """<ul id=songs><li draggable=true>Alder<li draggable=true>Birch<li draggable=true>Cedar</ul><script>
songs.ondragstart = (e) => held = e.target; songs.ondragover = (e) => e.preventDefault();
songs.ondrop = (e) => { if (!window.locked) e.target.before(held);
  log.push(songs.innerText.split("\\n").join()) }</script>"""
SEPARATE = """<fieldset><legend>Born</legend><label>Day <input id=d size=2></label>
<label>Month <select id=m><option>January
<option>February<option>March</select></label> <label>Year <input id=y size=4></label></fieldset>"""


@pytest.fixture
def give(show):
    """Type into the element with a label, and return the page's log and the element's value afterwards."""

    def give(page, label, text):
        device = show(LOG + page)
        device.execute(Type(target=device.capture().find(label), text=text))
        values = [element.value for element in device.capture().elements if element.label == label and element.is_field]
        return device.evaluate("log"), values[0] if values else None

    return give


@pytest.mark.parametrize(
    ("page", "label", "text", "log", "value"),
    [
        (DROPDOWN, "Colour", "Blue", ["Blue"], "Blue"),
        (KNOB, "Volume", "135", ["135"], "135"),
        (RATING, "Service", "4", [4], "4"),
        (STEPPER, "Rooms", "five", [5], "5"),
        (FORM.format(TITLE), "Spring fair", "Autumn fair", ["Autumn fair"], None),
        (SUGGESTING.format("Town"), "Town", "York", ["York"], "York"),
        (SUGGESTING.format("Town"), "Town", "Yor", [], "Yor"),
        (SUGGESTING.format("Search"), "Search", "York", [], "York"),
        (TILL, "Price", "12.5", ["12.50"], "12.50"),
        (FORM.format(TAGS), "Topics", "seeds, soil, rain", ["seeds", "rain"], "soil, seeds, rain"),
        (FORM.format("<label>Tags <input></label>"), "Tags", "seeds, rain", [], "seeds, rain"),
        ("<label>Due <input placeholder=dd/mm/yyyy></label>", "Due", "March 4, 2027", [], "04/03/2027"),
        ("<label>Due <input placeholder=dd/mm/yyyy></label>", "Due", "03/04/2027", [], "03/04/2027"),
        ("<label>Due <input value=12/25/2026></label>", "Due", "2027-03-04", [], "03/04/2027"),
        ("<p lang=de><label>Note <input></label>", "Note", "2027-03-04", [], "2027-03-04"),
        ("<p lang=de><label>Version <input></label>", "Version", "1.2", [], "1.2"),
        ("<label>Initials <input maxlength=2></label>", "Initials", "ABC", [], "AB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_control_takes_its_value(give, page, label, text, log, value):
    assert give(page, label, text) == (log, value)


@pytest.mark.parametrize(
    ("page", "label", "text", "cause", "value"),
    [
        (DROPDOWN, "Colour", "Green", "'Red', 'Light blue', 'Blue'", "Red"),
        (KNOB, "Volume", "250", "nearest it came is 200", "10"),
        (RATING, "Service", "6", "from 0 to 5", "0"),
        (STEPPER, "Rooms", "9", "stopped at 6", "2"),
        ("<ul><li>Plum</ul>", "Plum", "Pear", "takes no text", ""),
        (
            "<label>Due <input readonly value=2026-01-05></label>",
            "Due",
            "2027-03-04",
            "opens no calendar",
            "2026-01-05",
        ),
    ],
    ids=["select", "slider", "rating", "stepper", "list item", "date"],
)
def test_a_value_that_does_not_take_is_refused_with_its_cause(show, page, label, text, cause, value):
    device = show(LOG + page)
    with pytest.raises(ActionError, match=cause):
        device.execute(Type(target=device.capture().find(label), text=text))
    assert device.capture().find(label).value == value


def test_a_question_that_a_choice_brings_up_stays_open(show):
    asking = "<dialog id=ask>Repaint all? <button>OK</button></dialog><script>log.push = () => ask.showModal()</script>"
    device = show(LOG + DROPDOWN + asking)
    device.execute(Select(target=device.capture().find("Colour"), option="Blue"))
    assert device.evaluate("ask.open")


def test_a_widget_in_a_frame(show, site):
    device = show(f"<p style='height: 90px'></p><iframe width=500 height=200 src='{site.page(LOG + KNOB)}'></iframe>")
    device.execute(Type(target=device.capture().find("Volume"), text="60"))
    assert device.capture().find("Volume").value == "60"


@pytest.mark.parametrize("label", ["Born", "Day"])
def test_a_date_goes_into_its_separate_fields(show, label):
    device = show(SEPARATE)
    device.execute(Type(target=device.capture().find(label), text="4 March 1987"))
    assert device.evaluate("[d.value, m.value, y.value]") == ["04", "March", "1987"]


def test_a_secret_code_is_one_element_that_shows_no_digit(show):
    device = show("<p>PIN</p><div>" + "<input type=password maxlength=1 style='width: 30px'>" * 4 + "</div>")
    device.execute(Type(target=device.capture().find("PIN"), text="48 15"))
    assert [(e.kind, e.value) for e in device.capture().elements if e.is_field] == [("code", "••••")]
    assert device.evaluate("[...document.querySelectorAll('input')].map(box => box.value).join('')") == "4815"
    with pytest.raises(ActionError, match="4 boxes") as refusal:
        device.execute(Type(target=device.capture().find("PIN"), text="90210"))
    assert "90210" not in str(refusal.value)


def test_an_enter_that_a_tag_has_had_does_not_send_the_form(show):
    device = show(LOG + FORM.format(TAGS))
    device.execute(Type(target=device.capture().find("Topics"), text="rain", submit=True))
    device.execute(Type(target=device.capture().find("Topics"), text="hail"))
    device.execute(Key(key="Enter"))
    assert device.evaluate("log") == ["rain", "hail"]
    device.execute(Key(key="Enter"))
    assert device.evaluate("log") == ["rain", "hail", "sent"]


@pytest.mark.parametrize(
    "action", [lambda e: Select(target=e, option="Yes"), lambda e: Type(target=e, text="2027-03-04")]
)
def test_a_plain_button_is_not_pressed_to_give_it_a_value(show, action):
    device = show(LOG + "<button onclick='log.push(1)'>Wipe</button>")
    with pytest.raises(ActionError):
        device.execute(action(device.capture().find("Wipe")))
    assert device.evaluate("log") == []


def test_a_drag_is_read_back(show):
    device = show(LOG + SORTED)
    screen = device.capture()
    assert screen.find("Cedar").draggable
    device.execute(Drag(target=screen.find("Cedar"), to=screen.find("Alder")))
    assert device.evaluate("(window.locked = true, log)") == ["Cedar,Alder,Birch"]
    with pytest.raises(ActionError, match="did not move"):
        device.execute(Drag(target=screen.find("Birch"), to=screen.find("Cedar")))


def test_a_capture_says_what_things_are(show):
    screen = show(
        """<a href="https://ana:pw@example.com/help?page=2">Help</a> <button>Save</button>
        <label>Size <select><option>S</select></label> <label><input type=radio> Post</label>
        <label>Zoom <input type=range min=1 max=9 step=2></label> <div contenteditable aria-label=Body>Hello</div>
        <table><tr><th>Seed<th>Stock<th>Order<tr><td>Basil<td ondblclick="0">140<td><input></table>"""
    ).capture()
    kinds = {label: screen.find(label).kind for label in ("Help", "Save", "Size", "Post", "Zoom", "Body", "140")}
    assert list(kinds.values()) == ["link", "button", "select", "radio", "slider", "rich_text", "cell"]
    assert screen.find("Help").url == "https://example.com/help?page=2"
    assert screen.find("Zoom").range == (1, 9, 2)
    cell, editor = screen.find("140"), screen.find("Order")
    assert (cell.row_header, cell.column_header, cell.editable) == ("Basil", "Stock", True)
    assert (editor.kind, editor.row_header, screen.find("Basil").editable) == ("text", "Basil", False)


def test_a_toolbar_of_icons_is_no_rating(show):
    icon = STAR.format("M4 4h16v16H4z").replace("<svg", "<svg onclick=0")
    assert [element.kind for element in show(f"<div>{icon * 5}</div>").capture().elements] == ["button"] * 5


def test_a_navigation_bar_with_a_bare_field_in_it_keeps_its_links(show):
    links = "".join(f"<a href=#{label}>{label}</a> " for label in ("Summary", "Files", "Options"))
    screen = show(f"""<div style="background: #579; padding: 12px"><span style="background: white">hg</span> {links}
        <input aria-label="Switch to" style="border: 0"></div>""").capture()
    assert (screen.find("Files").kind, screen.find("Switch to").kind) == ("link", "text")
