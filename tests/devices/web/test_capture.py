"""What the web driver sees."""

import pytest

from anyscreen.devices import ActionError, Role, Tap, Type


def seen(device):
    return device.evaluate("document.title")


def labels(device):
    return [element.label for element in device.capture().elements]


def test_roles_values_and_states(show):
    screen = show("""
        <h2>Trip</h2><label>City <input value=Oslo required></label>
        <label>Secret <input type=password value=hunter2></label>
        <label><input type=checkbox checked> Window seat</label>
        <button role=switch aria-checked=false aria-label=Alerts style=height:20px></button>
        <label>Class <select><option>First<option selected>Second<option disabled>Third</select></label>
        <label>Bags <input type=range value=30></label><button disabled>Go</button>""").capture()
    found = {e.label: (e.role, e.value, sorted(e.state)) for e in screen.elements}
    assert found == {
        "Trip": (Role.TEXT, "", []),
        "City": (Role.TEXT_FIELD, "Oslo", ["required"]),
        "Secret": (Role.TEXT_FIELD, "•••••••", ["password"]),
        "Window seat": (Role.CHECKBOX, "", ["checked"]),
        "Alerts": (Role.TOGGLE, "", ["unchecked"]),
        "Class": (Role.BUTTON, "Second", []),
        "Bags": (Role.SLIDER, "30", []),
        "Go": (Role.BUTTON, "", ["disabled"]),
    }
    assert screen.find("Class").options == ("First", "Second")
    assert screen.find("City").section == "Trip"
    assert screen.picture().size == (screen.width, screen.height) == (1280, 720)


@pytest.mark.parametrize(
    "hidden",
    [
        "<button style=display:none>No</button>",
        "<p style=visibility:hidden>No</p>",
        "<div style=opacity:0><a href=#>No</a></div>",
        "<div style=height:0;overflow:hidden><button>No</button></div>",
        "<a href=# style=position:absolute;left:-9999px>No</a>",
        "<nav style=position:fixed;left:100vw><a href=#>No</a></nav>",
        "<details><summary>Yes</summary><button>No</button></details>",
    ],
)
def test_what_a_person_cannot_see_is_left_out(show, hidden):
    assert set(labels(show(f"<p>Yes</p>{hidden}"))) == {"Yes"}


def test_a_control_names_its_form_and_says_whether_it_hands_it_in(show):
    screen = show("""
        <form id=find><input aria-label=Query><input name=form aria-label=Shape><button>Find</button></form>
        <form><button type=button>Bold</button><a href=#a type=submit>Help</a><input type=submit value=Keep></form>
        <button form=find>Again</button><button>Loose</button>""").capture()
    assert {e.label: (e.form, e.submits) for e in screen.elements} == {
        "Query": (1, False),
        "Shape": (1, False),
        "Find": (1, True),
        "Bold": (2, False),
        "Help": (2, False),
        "Keep": (2, True),
        "Again": (1, True),
        "Loose": (0, False),
    }


def test_nested_cross_origin_frames(show, site):
    inner = site.page("<label>Voucher <input oninput=top.postMessage(value,'*')></label>")
    middle = site.page(f"<p style=margin:40px>Middle</p><iframe src={inner}></iframe>").replace(
        "127.0.0.1", "localhost"
    )
    device = show(f"""<script>onmessage = e => document.title = e.data</script>
        <div style=height:1500px></div>
        <iframe src={middle} style='width:600px;height:400px;border:9px solid'></iframe>""")
    field = device.capture().find("Voucher")
    assert "offscreen" in field.state
    device.execute(Type(target=field, text="A-1"))
    assert seen(device) == "A-1"


@pytest.mark.parametrize(
    "widget",
    [
        "<x-a></x-a><script>document.querySelector('x-a').attachShadow({mode:'open'}).innerHTML=`BUTTON`</script>",
        "<div id=a></div><script>a.attachShadow({mode:'closed'}).innerHTML=`BUTTON`</script>",
        "<x-a><template shadowrootmode=closed>BUTTON</template></x-a>",
        "<x-a><template shadowrootmode=open><button onclick=document.title=1><slot></slot></button></template>In</x-a>",
    ],
)
def test_shadow_dom(show, widget):
    device = show(widget.replace("BUTTON", "<button onclick=document.title=1>In</button>"))
    if "shadowrootmode=closed" in widget and not device._tabs.has_cdp:
        pytest.skip("only CDP opens a closed root that the page's markup made")
    device.execute(Tap(target=device.capture().find("In")))
    assert seen(device) == "1"


@pytest.mark.parametrize(
    "tile",
    [
        "<div style=cursor:pointer><b>Open</b></div>",
        "<div onclick=void(0)>Open</div>",
        "<div id=t>Open</div><script>t.addEventListener('mousedown', () => {})</script>",
        "<ul id=t><li>Open<li>Two<li>Three</ul><script>t.addEventListener('click', () => {})</script>",
    ],
)
def test_clickable_divs_are_controls(show, tile):
    assert show(tile).capture().find("Open").tappable


@pytest.mark.parametrize("style", ["display:none", "opacity:0;width:0;height:0", "position:absolute;left:-999px"])
def test_styled_checkbox(show, style):
    device = show(f"<input type=checkbox id=c style={style}><label for=c>I accept the <a href=#x>rules</a></label>")
    device.execute(Tap(target=device.capture().find("I accept the rules")))
    assert "checked" in device.capture().find("I accept the rules").state


@pytest.mark.parametrize(
    "form",
    [
        "<div>Port</div><input id=a><div>Berth</div><input id=b>",
        "<table><tr><td>Port<td><input id=a><tr><td>Berth<td><input id=b></table>",
        "Port <input id=a> Berth <input id=b>",
        "<div style=display:flex><div style=line-height:40px>Port<br>Berth</div>"
        "<div style=line-height:40px><input id=a><br><input id=b></div></div>",
        "<input type=checkbox id=a> Port<br><input type=checkbox id=b> Berth",
        "<h1>Harbour</h1><input id=a placeholder=Port><input id=b placeholder=Berth>",
        "<header><b>Harbour</b><input id=a placeholder=Port></header><p>Welcome</p><input id=b placeholder=Berth>",
        "<p>Port<br><input id=a placeholder=' '><p><label>Berth</label><input id=b placeholder=' '>",
    ],
)
def test_untied_labels(show, form):
    assert {e.hint: e.label for e in show(form).capture().elements if e.tappable} == {"a": "Port", "b": "Berth"}


FIELD_NAMES = {
    "a select among labelled cells": (
        "<table><tr><th>Kind<td><select id=a><option>Bug<option>Wish</select><th>Title<td><input id=b>"
        "<tr><th>Owner<td><select id=c><option>Ana</select></table>",
        ["Kind", "Title", "Owner"],
    ),
    "later rows under plain captions": (
        "<table><tr><td>Item<td>Amount" + "<tr><td height=60><input><td><input>" * 2 + "</table>",
        ["Item", "Amount", "Item", "Amount"],
    ),
    "later rows under a header halfway down": (
        "<table><tr><td colspan=2>Order<tr><th>Item<th>Paid" + "<tr><td height=60><input><td><input type=checkbox>" * 2,
        ["Item", "Paid", "Item", "Paid"],
    ),
    "a later row with no caption": (
        "<table><tr><th>Sort on:<td><select></select><th>Reversed:<td><input type=checkbox>"
        "<tr><th><td><select></select><th>Reversed:<td><input type=checkbox></table>",
        ["Sort on:", "Reversed:", "Sort on:", "Reversed:"],
    ),
    "a row's caption that ends in a colon": (
        "<table><tr><th><th>Filter<th>Display<tr><th>Title:<td><input><td><input type=checkbox></table>",
        ["Title:", "Display"],
    ),
    "pairs of a name and a value": (
        "<table><tr><td>Version<td>5.4<tr><td><a>Title</a><td><input><tr><td><a href=#>Owner</a><td><input>",
        ["Title", "Owner", "Owner"],
    ),
    "a box beside another cell's field": (
        "<table><tr><th>Filter<th>Display<tr><td>Title <input size=4><td><input type=checkbox></table>",
        ["Filter", "Display"],
    ),
    "several boxes in a row": (
        "<table><tr><th>Who<th>Read<th>Write<tr><td>Ana<td><input type=checkbox><td><input type=checkbox></table>",
        ["Read", "Write"],
    ),
    "a row's only box": ("<table><tr><th>Done<th>Task<tr><td><input type=checkbox><td>Milk</table>", ["Milk"]),
    "pictures": (
        "<label><input type=radio><img alt=Card width=20 height=20></label><input type=image title=Go width=20>"
        "<label for=q><img title=Find width=20 height=20></label><input id=q><a href=#><img alt=''><img alt=Home></a>",
        ["Card", "Go", "Find", "Home"],
    ),
    "help": (
        "<label>Slug <input><span class=helptext>Letters only.</span></label>"
        "<label>Port <input aria-describedby=h><i id=h>Above 1023</i></label>"
        "<label><input type=checkbox> Public <small>Anyone can read this page.</small></label>"
        "<label>Weight <small>(kg)</small> <input></label>",
        ["Slug", "Port", "Public", "Weight (kg)"],
    ),
    "carets": (
        "<button>Actions ▾</button><a href=#>More<i>▼</i></a><table><tr><th><a href=#>Price ▼</a></table>",
        ["Actions", "More", "Price ▼"],
    ),
}


@pytest.mark.parametrize(("markup", "names"), FIELD_NAMES.values(), ids=FIELD_NAMES)
def test_a_control_is_called_what_a_person_would_call_it(show, markup, names):
    assert [element.label for element in show(markup).capture().elements if element.tappable] == names


def test_what_is_left_out_of_a_name_can_still_be_read(show):
    screen = show("<label>Slug <input><span class=help>Letters only.</span></label><button>More ▾</button>").capture()
    assert [(e.hint, e.shown) for e in screen.elements] == [("Letters only.", "Slug Letters only."), ("", "More ▾")]


def test_twins_are_told_apart_by_row_column_and_card(show):
    screen = show("""
        <table><tr><th>Who<th>Mon<th>Tue
        <tr><td>Ana<td><button id=a>Book</button><td><button id=b>Book</button></table>
        <ul><li>Pears <span><button id=c>Buy</button><button>Keep</button></span>
        <li>Plums <span><button id=d>Buy</button><button>Keep</button></span></ul>""").capture()
    assert screen.find("Book", near="Tue").hint == "b"
    assert screen.find("Buy", near="Plums").hint == "d"


def test_fields_with_no_words_of_their_own(show):
    device = show("""<p><input type=search></p><p style=margin-top:60px><input name=q> <button>Search</button></p>
        <p style=margin-top:60px>Members<br><input><br><input type=password>""")
    labels = [element.label for element in device.capture().elements if element.role is Role.TEXT_FIELD]
    assert labels == ["Search", "Search", "Members", "Password"]


def test_a_card_whose_buttons_come_before_its_heading(show):
    device = show("".join(f"<div><button>Edit</button><h3>{name}</h3></div>" for name in ("Oak", "Ash")))
    assert [element.section for element in device.capture().elements if element.tappable] == ["Oak", "Ash"]


def test_icons_are_named_by_what_the_markup_offers(show):
    screen = show("""<button title=Print><svg width=16 height=16></svg></button>
        <button><i class='fa fa-trash' style=display:block;width:16px;height:16px></i></button>""").capture()
    assert [(e.role, e.label, e.hint) for e in screen.elements] == [
        (Role.ICON, "Print", ""),
        (Role.ICON, "", "fa fa-trash"),
    ]


def test_a_covered_element_is_marked_and_never_clicked_through(show):
    device = show("""<button onclick=document.title=1>Under</button>
        <div style=position:fixed;inset:0 onclick=document.title=2><p style=margin:200px>Cookies?</div>""")
    under = device.capture().find("Under")
    assert "covered" in under.state
    with pytest.raises(ActionError, match='covered by "Cookies'):
        device.execute(Tap(target=under))
    assert seen(device) == ""


def test_a_target_far_down_a_large_page(show):
    rows = "".join(f"<tr><td>Lot {n}<td><button onclick=document.title={n}>Bid</button>" for n in range(1000, 1900))
    device = show(f"<table>{rows}</table>")
    device.execute(Tap(target=device.capture().find("Bid", near="Lot 1871")))
    assert seen(device) == "1871"


def test_canvas_text_is_read_and_can_be_tapped(show):
    device = show("""<canvas id=c width=500 height=200 onclick="document.title = event.offsetX > 250"></canvas><script>
        const g = c.getContext('2d'); g.font = '28px sans-serif';
        g.fillText('Tea', 40, 90); g.fillText('Coffee', 320, 90)
        </script>""")
    device.execute(Tap(target=device.capture().find("Coffee")))
    assert seen(device) == "true"


def test_inline_markup_stays_one_text_and_broken_unicode_is_survived(show):
    device = show("<p>Due <b>to</b>day<p id=p></p><script>p.textContent = 'a\\ud83d \\\\ud83d'</script>")
    assert labels(device) == ["Due today", "a \\ud83d"]


@pytest.mark.parametrize("name", ["children", "matches", "contains", "closest", "title"])
def test_a_form_whose_names_hide_those_of_the_dom(show, name):
    device = show(f"""<title>Trip</title><form name={name} onclick=void(0) style=cursor:pointer><p>Who<br>
        <input name={name}></p><button>Go</button></form>""")
    screen = device.capture()
    assert (screen.title, screen.find("Go").native_role) == ("Trip", "button")


def test_a_page_that_changes_how_lists_become_json(show):
    device = show("<script>Array.prototype.toJSON = () => 'theirs'</script>Hello")
    assert (labels(device), device.evaluate("JSON.stringify([])")) == (["Hello"], '"theirs"')


def test_a_slider_drawn_in_svg(show):
    assert show("<svg role=slider aria-label=Heat></svg>").capture().find("Heat").role is Role.SLIDER


def test_a_frame_in_a_panel_that_takes_the_focus_is_read(show):
    assert "Dear Ana" in labels(show("<div tabindex=0><iframe srcdoc='<p>Dear Ana'></iframe></div>"))


def test_a_frame_that_is_scaled_down(show):
    device = show("""<iframe style='position:fixed;inset:0;border:0;width:800px;height:600px;scale:.5;
        transform-origin:0 0' srcdoc='<button onclick=top.document.title=1
        style=position:fixed;left:300px;top:200px;width:80px;height:40px>In</button>'></iframe>""")
    button = device.capture().find("In")
    device.execute(Tap(target=button))
    assert (button.box, seen(device)) == ((150, 100, 190, 120), "1")
