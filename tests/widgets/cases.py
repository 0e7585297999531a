"""The table: library, skill, page, steps, the app's state afterwards, and the value that a capture then shows.

A page's name may end in its locale, as `date.de` does. Every page's clock starts on 10 November 2026.
"""

from pathlib import Path

from tests.widgets.case import WidgetCase as Case
from tests.widgets.case import enter, select, tap

INVOICE = str(Path(__file__).with_name("invoice.txt"))
OSLO = "Europe > Norway > Oslo"
STAY, STAY_ENDS = "2027-03-14 to 2027-03-20", ["2027-03-14", "2027-03-20"]
NORDIC = ["Norway", "Denmark"]

CASES = [
    Case("mui", "select", "select", select("Country", "Norway"), "Norway", "Norway"),
    Case("mui", "search", "searchable", select("Country", "Guinea"), "Guinea", "Guinea"),
    Case("mui", "multiple", "multiple", select("Countries", *NORDIC), NORDIC, "Norway, Denmark"),
    Case("mui", "multiple", "chips", select("Countries", "Niger"), ["Chile", "Niger"], "Chile, Niger"),
    Case("mui", "type-ahead", "suggest", enter("City", "York"), "city:York", "York"),
    Case("mui", "tags", "tags", enter("Tags", "red, green"), ["red", "green"], "red, green"),
    Case("mui", "tree", "tree", select("Office", OSLO), "Oslo"),
    Case("mui", "radio", "radio", select("Digest", "Weekly"), "Weekly"),
    Case("mui", "radio", "segmented", select("Digest", "Monthly"), "Monthly"),
    Case("mui", "check", "checkbox", tap("Gift wrap"), True),
    Case("mui", "check", "switch", tap("Notifications"), True),
    Case("mui", "date", "date", enter("Delivery date", "2027-03-14"), "2027-03-14", "03/14/2027"),
    Case("mui", "date", "date.de", enter("Delivery date", "2027-03-04"), "2027-03-04", "04.03.2027"),
    Case("mui", "date", "calendar.en-GB", enter("Delivery date", "2027-03-04"), "2027-03-04", "04/03/2027"),
    Case("mui", "time", "time", enter("Start time", "14:30"), "14:30", "02:30 PM"),
    Case("mui", "slider", "slider", enter("Volume", "35"), 35, "35"),
    Case("mui", "slider", "slider-range", enter("Price", "20 to 80"), [20, 80], "20 to 80"),
    Case("mui", "rating", "rating", enter("Quality", "4"), 4, "4"),
    Case("mui", "menu", "menu", select("Notes.txt", "Rename"), "Rename Notes.txt"),
    Case("mui", "upload", "upload", enter("Upload invoice", INVOICE), ["invoice.txt"]),
    Case("mui", "refusal", "select", select("Country", "Iceland"), ""),
    Case("mui", "refusal", "slider", enter("Volume", "140"), 10),
    Case("antd", "select", "select", select("Country", "Norway"), "Norway", "Norway"),
    Case("antd", "select", "virtual", select("Account", "Account 2140"), "Account 2140", "Account 2140"),
    Case("antd", "search", "searchable", select("Country", "Guinea"), "Guinea", "Guinea"),
    Case("antd", "search", "remote", select("Country", "Sudan"), "Sudan", "Sudan"),
    Case("antd", "multiple", "multiple", select("Countries", *NORDIC), NORDIC, "Norway, Denmark"),
    Case("antd", "type-ahead", "suggest", enter("City", "York"), "city:York", "York"),
    Case("antd", "tags", "tags", enter("Tags", "red, green"), ["red", "green"], "red, green"),
    Case("antd", "tree", "cascade", select("Office", OSLO), ["Europe", "Norway", "Oslo"], "Europe / Norway / Oslo"),
    Case("antd", "tree", "tree", select("Office", "Oslo"), "Oslo", "Oslo"),
    Case("antd", "radio", "radio", select("Digest", "Weekly"), "Weekly"),
    Case("antd", "radio", "segmented", select("Digest", "Monthly"), "Monthly"),
    Case("antd", "check", "checkbox", tap("Gift wrap"), True),
    Case("antd", "check", "switch", tap("Notifications"), True),
    Case("antd", "date", "date.fr", enter("Delivery date", "2027-03-04"), "2027-03-04", "04/03/2027"),
    Case("antd", "date", "calendar", enter("Delivery date", "2019-06-05"), "2019-06-05", "2019-06-05"),
    Case("antd", "date", "calendar.ja", enter("Delivery date", "2027-03-14"), "2027-03-14", "2027-03-14"),
    Case("antd", "date-range", "date-range", enter("Stay", STAY), STAY_ENDS, STAY),
    Case("antd", "time", "time", enter("Start time", "14:30"), "14:30", "14:30"),
    Case("antd", "code", "code", enter("Verification code", "493817"), "493817", "493817"),
    Case("antd", "number", "amount", enter("Amount", "1234.5"), 1234.5, "$ 1,234.5"),
    Case("antd", "number", "decimal.fr", enter("Amount", "1234.5"), 1234.5, "1234,5"),
    Case("antd", "stepper", "stepper", enter("Guests", "7"), 7, "7"),
    Case("antd", "slider", "slider", enter("Volume", "35"), 35, "35"),
    Case("antd", "slider", "slider-range", enter("Price", "70 to 90"), [70, 90], "70 to 90"),
    Case("antd", "rating", "rating", enter("Quality", "4"), 4, "4"),
    Case("antd", "in-place", "title", enter("Spring campaign", "Autumn sale"), "Autumn sale"),
    Case("antd", "menu", "menu", select("Notes.txt", "Rename"), "Rename Notes.txt"),
    Case("antd", "upload", "upload", enter("Click to upload", INVOICE), ["invoice.txt"]),
    Case("antd", "upload", "drop-zone", enter("Click or drag a file here", INVOICE), ["invoice.txt"]),
    Case("antd", "refusal", "searchable", select("Country", "Atlantis"), None),
    Case("antd", "refusal", "weekdays", enter("Delivery date", "2027-03-14"), None),
]
