"""Runs in Calibre-Web's own environment, and writes a library and its readers into the current folder."""

from datetime import datetime, timedelta
from pathlib import Path

import calibreweb  # noqa: F401  (it puts `cps` on the path)
from cps import config_sql, constants, db, ub
from sqlalchemy import Float, create_engine
from sqlalchemy.orm import Session
from werkzeug.security import generate_password_hash

BOOKS = """\
The Salt Orchard|Mirela Voss|Fantasy|Tidewater|1|4|Heron Press|eng|2014-03-11|EPUB
The Salt Crown|Mirela Voss|Fantasy|Tidewater|2|5|Heron Press|eng|2016-09-02|EPUB
The Last Ferry|Mirela Voss|Fantasy|Tidewater|3|3|Heron Press|eng|2019-05-21|EPUB,PDF
Bread Without Hurry|Tomas Okafor|Cooking||1|5|Larder Books|eng|2020-10-06|PDF
Soups for Winter|Tomas Okafor|Cooking||1|0|Larder Books|eng|2022-01-18|PDF
A Map of Small Rivers|Ingrid Halloran|Nature,Travel||1|4|Northgate|eng|2011-06-30|EPUB
Night Train to Varna|Ingrid Halloran|Travel||1|2|Northgate|eng|2008-11-14|MOBI
Murder at Pell Quay|Desmond Achebe|Crime|Inspector Rook|1|4|Black Lantern|eng|2009-02-03|EPUB
Murder at Low Tide|Desmond Achebe|Crime|Inspector Rook|2|3|Black Lantern|eng|2012-08-27|EPUB
Der stille Hafen|Katrin Brandl|Crime||1|3|Nordlicht|deu|2017-04-12|EPUB
Orbit of Glass|Yusuf Demirci|Science Fiction||1|5|Heron Press|eng|2021-07-09|EPUB,MOBI
Cold Signal|Yusuf Demirci|Science Fiction||1|0|Heron Press|eng|2023-03-28|EPUB
Cold Signal (copy)|Yusuf Demirci|Science Fiction||1|0|Heron Press|eng|2023-03-28|EPUB
Le jardin vertical|Odile Marchand|Nature||1|4|Editions Sureau|fra|2018-05-05|PDF
Practical Beekeeping|Hugh Pemberton|Nature||1|3|Northgate|eng|1998-04-20|PDF
The Wool Merchants|Hugh Pemberton|History||1|2|Northgate|eng|2003-12-01|EPUB
Lighthouse Keepers|Priya Raman|History||1|4|Black Lantern|eng|2015-01-15|EPUB
Paper Birds|Priya Raman|Poetry||1|0|Heron Press|eng|2024-02-14|EPUB"""
SHELVES = {"Holiday Reading": (0, [1, 7, 8]), "Book Club": (1, [6, 11]), "Kitchen": (0, [4]), "To Donate": (0, [])}
READERS = {"beatrix": constants.ROLE_DOWNLOAD, "conrad": 0, "dalia": constants.ROLE_DOWNLOAD | constants.ROLE_EDIT}
SIDEBAR = constants.ADMIN_USER_SIDEBAR & ~constants.DETAIL_RANDOM


def write_books():
    engine = create_engine("sqlite:///metadata.db", execution_options={"schema_translate_map": {"calibre": None}})
    db.Books.__table__.c.series_index.type = Float()  # as Calibre makes it
    db.Base.metadata.create_all(engine)
    known = {}

    def one(kind, *values):
        return known.setdefault((kind, values), kind(*values))

    with Session(engine, autoflush=False) as session:
        session.add(db.Library_Id(uuid="library"))
        for number, line in enumerate(BOOKS.splitlines(), 1):
            title, author, tags, series, index, stars, publisher, language, published, formats = line.split("|")
            by, added = ", ".join(author.split()[::-1]), datetime(2024, 3, 1) + timedelta(days=9 * number)
            folder, name = Path(author, f"{title} ({number})"), f"{title} - {author}"
            when = datetime.fromisoformat(published)
            book = db.Books(title, title, by, added, when, float(index), added, str(folder), None, [], [])
            book.id, book.uuid = number, f"book-{number}"
            book.authors = [one(db.Authors, author, by)]
            book.tags = [one(db.Tags, tag) for tag in tags.split(",")]
            book.series = [one(db.Series, series, series)] if series else []
            book.ratings = [one(db.Ratings, 2 * int(stars))] if int(stars) else []
            book.publishers = [one(db.Publishers, publisher, publisher)]
            book.languages = [one(db.Languages, language)]
            book.comments = [db.Comments(f"<p>A first edition of {180 + 17 * number} pages.</p>", number)]
            ("books" / folder).mkdir(parents=True)
            for kind in formats.split(","):
                book.data.append(db.Data(number, kind, 90_000 + 41_000 * number, name))
                ("books" / folder / f"{name}.{kind.lower()}").write_text(title)
            session.add(book)
        session.commit()


def write_readers():
    ub.init_db("app.db")
    session, password = ub.session, generate_password_hash("Quiet-stacks4", "pbkdf2:sha256:1000")
    admin = session.query(ub.User).filter_by(name="admin").one()
    admin.password, admin.sidebar_view = password, SIDEBAR
    for name, role in READERS.items():
        mail = f"{name}@readers.example"
        session.add(ub.User(name=name, email=mail, role=role, password=password, sidebar_view=SIDEBAR))
    for name, (public, books) in SHELVES.items():
        session.add(shelf := ub.Shelf(name=name, is_public=public, user_id=admin.id))
        for order, book in enumerate(books, 1):
            session.add(ub.BookShelf(book_id=book, order=order, ub_shelf=shelf))
    session.add_all(ub.ReadBook(book_id=book, user_id=admin.id, read_status=1) for book in (1, 4, 8, 11))
    session.add(ub.ArchivedBook(book_id=16, user_id=admin.id, is_archived=True))
    session.commit()
    config_sql.load_configuration(session, config_sql.get_encryption_key(".")[0])
    settings = session.query(config_sql._Settings).one()
    settings.config_calibre_dir, settings.config_calibre_uuid = str(Path.cwd()), "library"
    settings.config_calibre_split, settings.config_calibre_split_dir = True, str(Path("books").resolve())
    settings.config_ratelimiter = settings.config_embed_metadata = False
    settings.config_session = 0
    session.commit()


write_books()
write_readers()
