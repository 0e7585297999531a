import smtplib
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_conda_forge

MAIL = """\
Nadia Ferrer|support|Cannot reset my password|Support|read|The reset form rejects my code. My account number is 55821.
Billing Robot|accounts|Invoice 2041|Billing|read|Amount due: 318.40 EUR. Pay by 14 June.
Billing Robot|accounts|Invoice 2042|Billing|read|Amount due: 96.00 EUR. Pay by 21 June.
Olek Mazur|team|Lunch on Friday||read|I booked a table at Trattoria Lume for 12:30.
Prize Desk|team|You have won a yacht||read|Send us your details today.
Shipping Desk|orders|Order 7730 has shipped|Orders|read|Your tracking code is ZK48213.
Shipping Desk|orders|Order 7731 is delayed|Orders,Urgent|read|The new delivery date is 9 July.
Yara Benali|team|Minutes of the planning meeting||read|The launch moves to September. Olek owns the budget.
Monitor|ops|Disk almost full on db2|Alerts,Urgent|unread|Usage is at 94 percent.
Monitor|ops|Backup finished|Alerts|read|The backup took 41 minutes.
Weekly Digest|team|Ten tips for tidy desks|Newsletter|read|Tip one: own fewer things.
Weekly Digest|team|Our summer reading list|Newsletter|unread|Six books for the beach.
Nadia Ferrer|support|Refund request|Support|read|Please refund order 7702, which arrived broken.
Tobias Renn|jobs|Application for the designer role||read|I can start on 1 October. Call me on 555 0164.
Login Service|team|Your verification code||read|Your code is 604917. It is valid for 10 minutes.
Olek Mazur|team|Holiday cover in August||unread|Who can take my shifts?"""
ATTACHED = {"Invoice 2041": "invoice-2041.txt", "Application for the designer role": "portfolio.txt"}


class Mailpit(Application):
    about = "Mailpit 1.30.1, a single-page mail catcher (MIT, conda-forge)"
    databases = ("mail.db",)
    queries = {
        "message": "select Subject, Read from mailbox",
        "tagged": """select Subject, Name from message_tags l join mailbox m on m.ID = l.ID
            join tags t on t.ID = l.TagID""",
    }

    def command(self):
        addresses = ["--listen", f"{HOST}:{self.port}", "--smtp", f"{HOST}:{self.port + 1}"]
        offline = ["--disable-version-check", "--smtp-disable-rdns", "--block-remote-css-and-fonts"]
        storage = ["--database", "mail.db", "--disable-auto-vacuum", "--use-message-dates"]
        return [from_conda_forge("mailpit=1.30.1") / "mailpit", *addresses, *offline, *storage]

    def seed(self, client):
        rows = [line.split("|") for line in MAIL.splitlines()]
        with self._smtp() as smtp:
            for number, (sender, to, subject, tags, _, body) in enumerate(rows, 1):
                message = EmailMessage()
                message["From"] = f"{sender} <{sender.split()[0].lower()}@post.example>"
                message["To"], message["Subject"], message["X-Tags"] = f"{to}@fernworks.example", subject, tags
                message["Date"] = datetime(2024, 6, 1, 8, tzinfo=UTC) + timedelta(hours=29 * number)
                message.set_content(body)
                message.add_alternative(f"<p>{body}</p>", subtype="html")
                if subject in ATTACHED:
                    message.add_attachment(body, filename=ATTACHED[subject])
                smtp.send_message(message)
        with closing(sqlite3.connect(self.folder / "mail.db", 30)) as database, database:
            for number, (_, _, subject, _, state, _) in enumerate(rows, 1):  # tasks start at /view/mNUMBER
                (drawn,) = database.execute("select ID from mailbox where Subject = ?", [subject]).fetchone()
                database.execute("update mailbox set Read = ? where ID = ?", [state == "read", drawn])
                for table in ("mailbox", "mailbox_data", "message_tags"):
                    database.execute(f"update {table} set ID = ? where ID = ?", [f"m{number}", drawn])

    def _smtp(self):
        """This port may open after the pages' port."""
        for _ in range(100):
            try:
                return smtplib.SMTP(HOST, self.port + 1, "localhost")
            except ConnectionRefusedError:
                time.sleep(0.1)
        raise RuntimeError("Mailpit takes no mail.")
