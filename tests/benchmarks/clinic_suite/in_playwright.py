"""The flows of docs/examples/clinic in pytest-playwright, with the same steps and checks."""

import os
import re
import uuid
from pathlib import Path

import pytest
from playwright.sync_api import expect

CARD = Path(__file__).parents[3] / "docs/examples/clinic/flows/pets/card.txt"
PASSWORD = os.environ["CLINIC_PASSWORD"]


def sign_in(page, user, password):
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill(password)
    page.get_by_label("Password").press("Enter")


def post(context, path, **form):
    """Return the id in the address that it redirects to."""
    token = next(cookie["value"] for cookie in context.cookies() if cookie["name"] == "csrftoken")
    answer = context.request.post(path, form={"csrfmiddlewaretoken": token, **form}, max_redirects=0)
    assert answer.status == 302
    return "".join(re.findall(r"/(\d+)/change", answer.headers["location"]))


def save(page, button="Save"):
    page.get_by_role("button", name=button, exact=True).click()


def cell(page, row, field):
    return page.get_by_role("row").filter(has_text=row).locator(f".field-{field}")


def names(page):
    return page.locator("#result_list .field-name")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {"executable_path": os.environ["CHROMIUM"], "args": os.environ["FLAGS"].split()}


@pytest.fixture(scope="session")
def login(browser, base_url):
    states = {"none": None}

    def login(role):
        if role not in states:
            with browser.new_context(base_url=base_url) as context:
                (page := context.new_page()).goto("/login/")
                sign_in(page, role, PASSWORD)
                expect(page.get_by_text("Log out")).to_be_visible()
                states[role] = context.storage_state()
        return states[role]

    return login


@pytest.fixture(scope="session")
def locum(browser, base_url, login):
    with browser.new_context(base_url=base_url, storage_state=login("admin")) as context:
        number = post(context, "/clinic/vet/add/", name=(name := f"Locum {uuid.uuid4().hex[:8]}"), _continue="1")
        yield name
        post(context, f"/clinic/vet/{number}/delete/", post="yes")


@pytest.fixture
def role():
    return "admin"


@pytest.fixture
def context(new_context, login, role):
    return new_context(storage_state=login(role))


@pytest.fixture
def unique(context):
    assert context.request.get("/password_change/").ok
    yield (word := uuid.uuid4().hex[:8])
    everything = {"action": "delete_selected", "select_across": "1", "_selected_action": "0", "post": "yes"}
    post(context, f"/clinic/owner/?q={word}", **everything)


@pytest.fixture
def owner(context, unique):
    no_pets = {"pet_set-TOTAL_FORMS": "0", "pet_set-INITIAL_FORMS": "0"}
    return post(context, "/clinic/owner/add/", name=f"Owner {unique}", phone="555 0100", _continue="1", **no_pets)


@pytest.fixture
def pet(context, unique, owner):
    return post(context, "/clinic/pet/add/", name=f"Pet {unique}", species="Dog", owner=owner, _continue="1")


@pytest.mark.parametrize("role", ["none"])
def test_a_wrong_password_is_refused(page):
    page.goto("/clinic/pet/")
    sign_in(page, "admin", "not-the-one-1")
    expect(page.get_by_text("Please enter the correct username and password")).to_be_visible()
    expect(page).to_have_url(re.compile("/login/"))


@pytest.mark.parametrize("role", ["clerk"])
def test_the_clerk_reads_a_pet_and_cannot_change_it(page):
    page.goto("/clinic/pet/?q=Duke")
    page.get_by_role("link", name="Duke").click()
    expect(page.get_by_text("Allergic to penicillin")).to_be_visible()
    expect(page.get_by_role("button", name="Save")).to_have_count(0)


@pytest.mark.parametrize("role", ["clerk"])
def test_the_clerk_is_kept_from_the_users(page):
    page.goto("/")
    expect(page.get_by_role("link", name="Pets")).to_be_visible()
    expect(page.get_by_text("Users")).to_have_count(0)
    assert page.request.get("/auth/user/").status == 403


def test_create_an_owner(page, unique):
    page.goto("/clinic/owner/add/")
    page.get_by_label("Name:").fill(f"Owner {unique}")
    page.get_by_label("Email").fill(f"{unique}@example.com")
    save(page)
    expect(page.get_by_text("was added successfully")).to_be_visible()
    page.goto(f"/clinic/owner/?q={unique}")
    expect(cell(page, f"Owner {unique}", "email")).to_have_text(f"{unique}@example.com")


def test_change_an_owners_phone(page, unique, owner):
    page.goto(f"/clinic/owner/{owner}/change/")
    page.get_by_label("Phone").fill("555 0199")
    save(page)
    expect(page.get_by_text("was changed successfully")).to_be_visible()
    expect(page).to_have_url("/clinic/owner/")
    expect(cell(page, f"Owner {unique}", "phone")).to_have_text("555 0199")


def test_delete_an_owner(page, unique, owner):
    page.goto(f"/clinic/owner/{owner}/change/")
    page.get_by_text("Delete", exact=True).click()
    save(page, "Yes, I’m sure")
    expect(page.get_by_text("was deleted successfully")).to_be_visible()
    page.goto(f"/clinic/owner/?q={unique}")
    expect(page.get_by_text("0 owners")).to_be_visible()


@pytest.mark.parametrize("email", ["ada@", "ada.example.com"])
def test_an_owner_is_rejected(page, unique, email):
    page.goto("/clinic/owner/add/")
    page.get_by_label("Name:").fill(f"Owner {unique}")
    page.get_by_label("Email").fill(email)
    page.get_by_label("Email").press("Enter")
    expect(page.get_by_text("Enter a valid email address")).to_be_visible()
    expect(page).to_have_url("/clinic/owner/add/")


def test_search_the_owners(page):
    page.goto("/clinic/owner/")
    page.locator("#searchbar").fill("Dev Pat")
    page.locator("#searchbar").press("Enter")
    expect(names(page)).to_have_text(["Dev Patel", "Dev Patil"])


def test_create_a_pet(page, unique, owner):
    page.goto(f"/clinic/pet/add/?owner={owner}")
    page.get_by_label("Name:").fill(f"Pet {unique}")
    page.get_by_label("Species").select_option("Cat")
    save(page)
    page.goto(f"/clinic/pet/?q={unique}")
    expect(cell(page, f"Pet {unique}", "species")).to_have_text("Cat")


def test_filter_the_pets_by_species(page):
    page.goto("/clinic/pet/")
    page.get_by_role("link", name="Reptile").click()
    expect(names(page)).to_have_text(["Noodle", "Rocket"])


def test_sort_the_pets_by_weight(page):
    page.goto("/clinic/pet/?q=Carmen")
    page.get_by_role("link", name="Weight (kg)").click()
    expect(names(page)).to_have_text(["Ziggy", "Basil", "Juno"])


def test_upload_a_vaccination_card(page, pet):
    page.goto(f"/clinic/pet/{pet}/change/")
    page.get_by_label("Vaccination card").set_input_files(CARD)
    save(page, "Save and continue editing")
    expect(page.get_by_text("was changed successfully")).to_be_visible()
    card = page.get_by_role("link", name="cards/card").inner_text()
    assert "Rabies, 2026-03-01" in page.request.get(f"/media/{card}").text()


def test_download_the_pets_as_csv(page):
    page.goto("/clinic/pet/?species__exact=Bird")
    page.locator("#action-toggle").check()
    page.get_by_label("Action:").select_option(label="Export as CSV")
    with page.expect_download() as download:
        save(page, "Go")
    assert download.value.suggested_filename == "pets.csv"
    assert re.search(r"Kiwi,Bird,Dev Patil\s+Ziggy,Bird,Carmen Ruiz", download.value.path().read_text())


def test_book_an_appointment_with_the_locum(page, unique, pet, locum):
    page.goto(f"/clinic/appointment/add/?pet={pet}&day=2026-05-04")
    page.get_by_label("Reason").fill(f"Visit {unique}")
    page.get_by_label("Vet:").select_option(label=locum)
    save(page)
    expect(cell(page, f"Visit {unique}", "vet")).to_have_text(locum)


def test_cancel_an_appointment_from_the_list(page, context, unique, pet):
    visit = {"reason": f"Visit {unique}", "pet": pet, "day": "2026-05-04", "status": "Booked", "fee": "40"}
    post(context, "/clinic/appointment/add/", **visit)
    page.goto(f"/clinic/appointment/?q={unique}")
    page.locator("#action-toggle").check()
    page.get_by_label("Action:").select_option(label="Cancel selected appointments")
    save(page, "Go")
    expect(cell(page, f"Visit {unique}", "status")).to_have_text("Cancelled")
