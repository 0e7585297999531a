"""What the web driver does."""

from pathlib import Path

import pytest

from anyscreen.devices import (
    ActionError,
    AnswerDialog,
    Back,
    DoubleTap,
    Drag,
    Hover,
    Key,
    LongPress,
    Open,
    Point,
    Role,
    Scroll,
    Select,
    Tap,
    Type,
    Wait,
)
from tests.rigs.servers import closed_port


def seen(device):
    return device.evaluate("document.title")


def tap(device, label):
    device.execute(Tap(target=device.capture().find(label)))


@pytest.mark.parametrize(
    ("action", "event"), [(Tap, "click"), (DoubleTap, "dblclick"), (LongPress, "contextmenu"), (Hover, "mouseover")]
)
def test_pointer_actions_are_trusted_events(show, action, event):
    device = show(f"<button style=margin:90px on{event}='document.title=event.isTrusted;return false'>It</button>")
    device.execute(action(target=device.capture().find("It")))
    assert seen(device) == "true"


def test_tap_at_a_point(show):
    device = show("<script>onclick = e => document.title = [e.clientX, e.clientY]</script>Hello")
    device.execute(Tap(target=Point(300, 200)))
    assert seen(device) == "300,200"


@pytest.mark.parametrize("field", ["<textarea id=f>old</textarea>", "<div id=f contenteditable>old <b>text</b></div>"])
@pytest.mark.parametrize("text", ["Åsa 日本 👩‍👧 <b>&'\"", "two\nlines", "x" * 300, ""])
def test_typing_replaces_and_arrives_exactly(show, field, text):
    device = show(field)
    device.execute(Type(target=device.capture().elements[0], text=text))
    assert device.evaluate("f.value ?? f.innerText.trim()") == text


def test_typing_wakes_key_listeners_and_submits_only_when_asked(show):
    device = show("""<form onsubmit="document.title='sent '+q.value;return false">
        <input id=q placeholder=Find value=old onkeyup=window.typed=value></form>""")
    device.execute(Type(target=device.capture().find("Find"), text="new"))
    assert (device.evaluate("typed"), seen(device)) == ("new", "")
    device.execute(Type(text="newer", submit=True))
    assert seen(device) == "sent newer"


@pytest.mark.parametrize(
    "listen", ["addEventListener('keypress', note)", "q.form.addEventListener('input', note)", "q.oninput = note", ""]
)
def test_text_comes_key_by_key_to_any_script_that_listens(show, listen):
    script = f"<script>heard = 0; note = () => heard++; {listen}</script>"
    device = show(f"<form><input id=q placeholder=Find value=old maxlength=3></form>{script}")
    device.execute(Type(target=device.capture().find("Find"), text="new"))
    assert device.evaluate("[q.value, heard]") == ["new", 3 * bool(listen)]


@pytest.mark.parametrize("tag", ["button", "a href=#", "div role=button"])
def test_a_button_is_not_clicked_by_typing_into_it(show, tag):
    device = show(f"<{tag} onclick=document.title=1>Erase")
    with pytest.raises(ActionError, match="takes no text"):
        device.execute(Type(target=device.capture().find("Erase"), text="hello"))
    assert seen(device) == ""


def test_typing_into_a_drawn_box_that_opens_a_field(show):
    device = show("<div onclick='q.hidden=false;q.focus()'>Search</div><input id=q hidden>")
    device.execute(Type(target=device.capture().find("Search"), text="figs"))
    assert device.evaluate("q.value") == "figs"


@pytest.mark.parametrize(
    ("kind", "said", "held"),
    [
        ("date", "9 March 2031", "2031-03-09"),
        ("date", "03/09/2031", "2031-03-09"),
        ("time", "2:30 pm", "14:30"),
        ("range", "70%", "70"),
    ],
)
def test_native_dates_and_sliders(show, kind, said, held):
    device = show(f"<label>When <input type={kind} onchange=document.title=value></label>")
    device.execute(Type(target=device.capture().find("When"), text=said))
    assert seen(device) == held


def test_native_select(show):
    device = show(
        "<label>Via <select onchange=document.title=value><option>Sea<option value=a>Air (2 days)</select></label>"
    )
    device.execute(Select(target=device.capture().find("Via"), option="air"))
    assert seen(device) == "a"
    with pytest.raises(ActionError, match="options are 'Sea', 'Air"):
        device.execute(Select(target=device.capture().find("Via"), option="Rail"))


def test_custom_combobox_with_late_suggestions(show):
    device = show("""<input placeholder=Owner
        oninput="clearTimeout(window.t); t = setTimeout(() => l.hidden = false, 300)">
        <ul id=l hidden><li role=option onclick=document.title=1>Ida Berg</ul>""")
    device.execute(Type(target=device.capture().find("Owner"), text="Ida"))
    tap(device, "Ida Berg")
    assert seen(device) == "1"


def test_hover_menu(show):
    device = show("""<style>li ul{display:none} li:hover ul{display:block}</style>
        <ul style=margin:90px><li>Tools<ul><li><a href=# onclick=document.title=1>Saws</a></ul></ul>""")
    head = device.capture().find("Tools")
    assert "collapsed" in head.state
    device.execute(Hover(target=head))
    tap(device, "Saws")
    assert seen(device) == "1"


def test_drag_and_drop(show):
    device = show("""<div draggable=true style=width:90px>Card</div>
        <p style=margin:150px ondragover='return false' ondrop=document.title=1>Done</p>""")
    screen = device.capture()
    device.execute(Drag(target=screen.find("Card"), to=screen.find("Done")))
    assert seen(device) == "1"


def test_scrolling_the_page_and_a_box_within_it(show):
    device = show(
        "<div id=b style=height:200px;overflow:auto><p style=height:2000px>Rules</div><div style=height:3000px></div>"
    )
    box = next(e for e in device.capture().elements if e.role is Role.CONTAINER)
    device.execute(Scroll(target=box, to_end=True))
    assert device.evaluate("[b.scrollHeight - b.scrollTop, scrollY]") == [200, 0]
    device.execute(Scroll())
    assert device.evaluate("scrollY") == 576


def test_scrolling_an_app_whose_page_does_not_scroll(show):
    device = show("<main id=m style=position:fixed;inset:0;overflow:auto><p style=height:4000px>Feed</main>")
    device.execute(Scroll())
    assert device.evaluate("m.scrollTop") == 576


def test_keys(show):
    device = show("<script>onkeydown = e => document.title = [e.ctrlKey, e.key]</script>Hello")
    device.execute(Key(key="ctrl + K"))
    assert seen(device) == "true,k"
    with pytest.raises(ActionError, match="Unknown key"):
        device.execute(Key(key="Control+Frobnicate"))
    device.execute(Key(key="x"))
    assert seen(device) == "false,x"


def test_new_tab_is_followed_and_back_closes_it(show, site):
    device = show(f"<a target=_blank href={site.page('<h1>Second</h1>')}>First</a>")
    tap(device, "First")
    assert device.capture().elements[0].label == "Second"
    device.execute(Back())
    assert device.capture().elements[0].label == "First"


def test_back_and_a_stale_element(show, site):
    device = show(f"<a href={site.page('<button>Other</button>')}>Onward</a>")
    link = device.capture().find("Onward")
    device.execute(Tap(target=link))
    with pytest.raises(ActionError, match="no longer on the page"):
        device.execute(Tap(target=link))
    device.execute(Back())
    assert device.capture().find("Onward").native_role == "link"


@pytest.mark.parametrize(("button", "result"), [("OK", "true"), ("Cancel", "false")])
def test_a_confirm_dialog_is_a_screen(show, button, result):
    device = show("<button onclick=\"document.title=confirm('Really?')\">Wipe</button>")
    tap(device, "Wipe")
    assert device.capture().find("Really?").role is Role.DIALOG
    tap(device, button)
    assert seen(device) == result


def test_prompt_and_an_alert_on_load(show):
    device = show("<script>alert('Hi'); document.title = prompt('Name?')</script>Hello")
    with pytest.raises(ActionError, match="dialog is open"):
        device.execute(Scroll())
    device.execute(AnswerDialog())
    device.execute(AnswerDialog(text="Bo"))
    assert seen(device) == "Bo"


@pytest.mark.parametrize(
    "picker",
    [
        "<label>Attach <input type=file id=f></label>",
        "<button onclick=f.click()>Attach</button><input type=file id=f hidden>",
    ],
)
def test_upload(show, tmp_path, picker):
    (tmp_path / "cv.txt").write_text("me")
    device = show(picker)
    device.execute(Type(target=device.capture().find("Attach"), text=str(tmp_path / "cv.txt")))
    assert device.evaluate("f.files[0].text()") == "me"


@pytest.mark.parametrize("tag", ["input readonly", "div role=textbox style=height:40px"])
def test_a_path_typed_into_a_text_field_uploads_nothing(show, tag):
    device = show(f"<input id=picker type=file hidden><{tag} aria-label=Path onclick=picker.click()>")
    with pytest.raises(ActionError, match="text field"):
        device.execute(Type(target=device.capture().find("Path"), text=__file__))
    assert device.evaluate("picker.files.length") == 0


def test_downloads_never_overwrite(show):
    device = show("""<a id=a download=bill.txt href='data:,paid'></a><a id=b download=bill.txt href='data:,due'></a>
        <button onclick=a.click();b.click()>Get</button>""")
    tap(device, "Get")
    notes = device.capture().elements[1:]
    assert {note.label for note in notes} == {"Downloaded bill.txt", "Downloaded bill (2).txt"}
    assert {Path(note.value).read_text() for note in notes} == {"paid", "due"}


def test_a_download_can_be_opened_and_can_fail(show, site):
    (site.folder / "kit.zip").write_bytes(b"PK")
    device = show("<a download href=/gone.zip>Get</a>")
    device.execute(Open(name=f"{site.url}/kit.zip"))
    kit = Path(device.capture().find("Downloaded kit.zip").value)
    tap(device, "Get")
    assert device.capture().elements[-1].label.startswith("Could not download gone.zip")
    assert (kit.read_bytes(), kit.with_name("gone.zip").exists()) == (b"PK", False)


@pytest.mark.parametrize("name", ["missing.txt", "~no-such-user/cv.txt", "x" * 300], ids=range(3))
def test_an_upload_that_is_no_file(show, name):
    device = show("<label>Attach <input type=file></label>")
    with pytest.raises(ActionError, match="no file"):
        device.execute(Type(target=device.capture().find("Attach"), text=name))


def test_a_site_that_is_down_does_not_spoil_the_next_one(show, browser):
    with closed_port() as port, pytest.raises(ActionError, match="CONNECTION_REFUSED"):
        browser.execute(Open(name=f"127.0.0.1:{port}"))
    assert show("Hello").capture().elements[0].label == "Hello"


def test_a_frame_that_may_run_no_scripts_is_not_waited_for(show, monkeypatch):
    monkeypatch.setattr("anyscreen.devices.web.tabs.SETTLE_SECONDS", 3600)
    device = show("<iframe sandbox srcdoc='<label><input type=checkbox>Seen</label>'></iframe>")
    tap(device, "Seen")
    assert "checked" in device.capture().find("Seen").state


@pytest.mark.parametrize("address", ["file:///etc/hostname", "javascript:alert(1)", "Calculator"])
def test_open_takes_only_web_addresses(show, address):
    with pytest.raises(ActionError, match="not a web address"):
        show("Hello").execute(Open(name=address))


@pytest.mark.parametrize(
    "work",
    [
        "setTimeout(finish, 500)",
        "fetch('/slow/0.6').then(finish)",
        "out.textContent = 'Loading…'; setTimeout(finish, 1500)",
        "out.animate({opacity: [0, 1]}, 400).onfinish = finish",
        "(function skip(frames) { frames ? requestAnimationFrame(() => skip(frames - 1)) : finish() })(8)",
    ],
)
def test_it_waits_for_what_an_action_started(show, work):
    device = show(f"""<p id=out></p><script>const finish = () => out.textContent = 'Ready'</script>
        <button onclick="{work}">Go</button>""")
    tap(device, "Go")
    assert device.evaluate("out.textContent") == "Ready"


@pytest.mark.parametrize(
    "noise",
    [
        "(function tick() { out.textContent = Math.random(); requestAnimationFrame(tick) })()",
        "(async () => { for (;;) await new Promise(requestAnimationFrame) })()",
        "(function tick() { setTimeout(tick, 100) })()",
        "(function poll() { fetch('/slow/0.05?' + Math.random()).then(poll) })()",
        "out.animate({opacity: [0, 1]}, {duration: 300, iterations: Infinity})",
    ],
)
def test_endless_activity_is_not_waited_for(show, monkeypatch, noise):
    monkeypatch.setattr("anyscreen.devices.web.tabs.SETTLE_SECONDS", 3600)  # waiting it out would end as a hung page
    device = show(f"<p id=out></p><button onclick=document.title=1>Go</button><script>{noise}</script>")
    tap(device, "Go")
    assert seen(device) == "1"


def test_wait_ends_when_the_page_changes(show):
    device = show("<p id=out>Hello</p>")
    device.evaluate("void setInterval(() => out.textContent = 'Later', 1200)")
    device.execute(Wait(seconds=30))
    assert device.capture().elements[0].label == "Later"
