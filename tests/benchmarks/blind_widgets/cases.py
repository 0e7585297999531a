"""The blind table, in the form of `tests/widgets/cases.py`. Whoever works on the driver must not read it."""

from pathlib import Path

from tests.widgets.case import WidgetCase as Case
from tests.widgets.case import drag, enter, select, tap

CONTRACT = str(Path(__file__).with_name("contract.txt"))
DRILLS = "Tools > Power tools > Drills"
TRIP, TRIP_ENDS = "2027-01-27 to 2027-02-03", ["2027-01-27", "2027-02-03"]
SPOKEN = ["Finnish", "Polish"]
KEYWORDS = ["urgent", "north wing"]
NOTE = "Hello Mira,\nThe samples left today."
MOVED_DOWN = ["Draft", "Proofread", "Print", "Layout", "Deliver"]

CASES = [
    Case("vuetify", "select", "select", select("Language", "Turkish"), "Turkish", "Turkish"),
    Case("vuetify", "select", "virtual", select("Locker", "Locker 0730"), "Locker 0730", "Locker 0730"),
    Case("vuetify", "search", "searchable", select("Language", "Malay"), "Malay", "Malay"),
    Case("vuetify", "multiple", "multiple", select("Languages", *SPOKEN), SPOKEN, "Finnish, Polish"),
    Case("vuetify", "type-ahead", "suggest", enter("Street", "Mill Road"), "street:Mill Road", "Mill Road"),
    Case("vuetify", "tags", "tags", enter("Keywords", "urgent, north wing"), KEYWORDS),
    Case("vuetify", "tree", "tree", select("Category", DRILLS), ["Drills"]),
    Case("vuetify", "radio", "radio", select("Shipping", "Express"), "Express"),
    Case("vuetify", "check", "switch", tap("Auto renew"), True),
    Case("vuetify", "date", "date.de", enter("Due date", "2027-05-06"), "2027-05-06", "06.05.2027"),
    Case("vuetify", "date", "calendar", enter("Due date", "2025-08-19"), "2025-08-19", "08/19/2025"),
    Case("vuetify", "date-range", "date-range", enter("Trip", TRIP), TRIP_ENDS),
    Case("vuetify", "time", "time", enter("Pickup time", "16:45"), "16:45", "16:45"),
    Case("vuetify", "code", "code", enter("Security code", "705263"), "705263", "705263"),
    Case("vuetify", "number", "phone", enter("Mobile", "3125550178"), "3125550178", "(312) 555 - 0178"),
    Case("vuetify", "stepper", "stepper", enter("Seats", "9"), 9, "9"),
    Case("vuetify", "slider", "slider", enter("Brightness", "64"), 64),
    Case("vuetify", "slider", "slider-range", enter("Age", "18 to 72"), [18, 72]),
    Case("vuetify", "rating", "rating", enter("Service", "3"), 3),
    Case("vuetify", "upload", "upload", enter("Contract", CONTRACT), ["contract.txt"]),
    Case("vuetify", "refusal", "searchable", select("Language", "Klingon"), None),
    Case("vuetify", "refusal", "slider", enter("Brightness", "130"), 20),
    Case("mantine", "select", "select", select("Language", "Turkish"), "Turkish", "Turkish"),
    Case("mantine", "search", "searchable", select("Language", "German"), "German", "German"),
    Case("mantine", "multiple", "multiple", select("Languages", *SPOKEN), SPOKEN),
    Case("mantine", "type-ahead", "suggest", enter("Street", "Park Lane"), "street:Park Lane", "Park Lane"),
    Case("mantine", "tags", "tags", enter("Keywords", "urgent, north wing"), KEYWORDS),
    Case("mantine", "tree", "tree", select("Category", DRILLS), "Drills", "Drills"),
    Case("mantine", "radio", "segmented", select("Shipping", "Overnight"), "Overnight"),
    Case("mantine", "check", "checkbox", tap("Auto renew"), True),
    Case("mantine", "date", "date", enter("Due date", "1994-09-02"), "1994-09-02", "September 2, 1994"),
    Case("mantine", "date", "calendar.es", enter("Due date", "2027-05-06"), "2027-05-06", "06/05/2027"),
    Case("mantine", "date-range", "date-range", enter("Trip", TRIP), TRIP_ENDS),
    Case("mantine", "time", "time", enter("Pickup time", "16:45"), "16:45"),
    Case("mantine", "code", "code", enter("Security code", "705263"), "705263", "705263"),
    Case("mantine", "number", "amount.de", enter("Deposit", "2750.25"), 2750.25, "2.750,25"),
    Case("mantine", "stepper", "stepper", enter("Seats", "9"), 9, "9"),
    Case("mantine", "slider", "slider-range", enter("Age", "18 to 72"), [18, 72]),
    Case("mantine", "rating", "rating", enter("Service", "3"), 3),
    Case("mantine", "menu", "menu", select("Minutes.docx", "Archive"), "Archive Minutes.docx"),
    Case("mantine", "upload", "drop-zone", enter("Drag files here or click to select", CONTRACT), ["contract.txt"]),
    Case("mantine", "drag", "folders", drag("Minutes.docx", to="Approved"), {"Minutes.docx": "Approved"}),
    Case("mantine", "refusal", "select", select("Language", "Latin"), None),
    Case("mantine", "refusal", "limited", enter("Due date", "2027-01-15"), None),
    Case("primevue", "select", "select", select("Language", "Turkish"), "Turkish", "Turkish"),
    Case("primevue", "search", "virtual", select("Locker", "Locker 1865"), "Locker 1865", "Locker 1865"),
    Case("primevue", "multiple", "multiple", select("Languages", *SPOKEN), SPOKEN, "Finnish, Polish"),
    Case("primevue", "type-ahead", "suggest", enter("Street", "Mill Road"), "street:Mill Road", "Mill Road"),
    Case("primevue", "tags", "tags", enter("Keywords", "urgent, north wing"), KEYWORDS),
    Case("primevue", "tree", "cascade", select("Category", DRILLS), "Drills", "Drills"),
    Case("primevue", "check", "switch", tap("Auto renew"), True),
    Case("primevue", "date", "date.en-GB", enter("Due date", "2027-05-06"), "2027-05-06", "06/05/2027"),
    Case("primevue", "date-range", "date-range", enter("Trip", TRIP), TRIP_ENDS),
    Case("primevue", "time", "time", enter("Pickup time", "16:45"), "16:45"),
    Case("primevue", "code", "code", enter("Security code", "705263"), "705263", "705263"),
    Case("primevue", "number", "amount.de", enter("Deposit", "2750.25"), 2750.25, "2.750,25 €"),
    Case("primevue", "stepper", "stepper", enter("Seats", "9"), 9, "9"),
    Case("primevue", "slider", "slider", enter("Brightness", "64"), 64),
    Case("primevue", "rating", "rating", enter("Service", "3"), 3),
    Case("primevue", "in-place", "cells", enter("Aisle 4", "Aisle 9", near="Kettle"), [["Kettle", "shelf", "Aisle 9"]]),
    Case("primevue", "menu", "menu", select("Minutes.docx", "Archive"), "Archive Minutes.docx"),
    Case("primevue", "upload", "upload", enter("Choose", CONTRACT), ["contract.txt"]),
    Case("primevue", "editor", "editor", enter("Note", NOTE), NOTE, NOTE),
    Case("primevue", "drag", "sort", drag("Layout", to="Print"), MOVED_DOWN),
    Case("primevue", "refusal", "multiple", select("Languages", "Latin"), []),
    Case("primevue", "refusal", "stepper", enter("Seats", "40"), 4),
]
