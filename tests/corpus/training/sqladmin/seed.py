"""A courier firm."""

from datetime import date

from fleet import Delivery, Depot, Driver, Record, Van, engine
from sqlalchemy.orm import Session

ROWS = {
    (Depot, "name city bays"): [
        ("Northside", "Hull", 12),
        ("Riverside", "Goole", 6),
        ("Airport", "Doncaster", 20),
        ("Old Yard", "Selby", 2),
    ],
    (Driver, "name phone licence points night_shifts depot_id"): [
        ("Tariq Aziz", "555 0201", "C1", 0, True, 1),
        ("Wendy Cho", "555 0234", "B", 3, False, 2),
        ("Stefan Lupu", "555 0267", "C1", 9, True, 1),
        ("Stefanie Lutz", "555 0219", "B", 0, False, 3),
        ("Kofi Boateng", "555 0283", "C", 6, False, 3),
        ("Rosa Quint", "555 0250", "B", 2, True, 2),
        ("Neil Garvey", "555 0275", "B", 4, False, 1),
    ],
    (Van, "plate model fuel mileage in_service driver_id"): [
        ("YX21 KLM", "Transit", "Diesel", 84200, True, 1),
        ("YX21 KLN", "Transit", "Diesel", 91750, True, 2),
        ("HU70 RTA", "Sprinter", "Diesel", 132400, False, 3),
        ("DN24 EVA", "Kangoo", "Electric", 12900, True, 4),
        ("DN23 EVB", "Vivaro", "Electric", 30480, True, 5),
        ("GL18 POP", "Berlingo", "Petrol", 158300, False, None),
    ],
    (Delivery, "reference customer status due kilograms fragile van_id"): [
        ("D-3101", "Acorn Bakery", "Delivered", date(2026, 6, 1), 45, False, 1),
        ("D-3102", "Birch Dental", "Delivered", date(2026, 6, 1), 8, True, 4),
        ("D-3103", "Corner Books", "Returned", date(2026, 6, 2), 62, False, 2),
        ("D-3104", "Dale Glassworks", "Loaded", date(2026, 6, 4), 210, True, 1),
        ("D-3105", "Elm Street School", "Loaded", date(2026, 6, 4), 130, False, 5),
        ("D-3106", "Fenwick Florist", "Waiting", date(2026, 6, 5), 14, True, None),
        ("D-3107", "Acorn Brewery", "Waiting", date(2026, 6, 8), 380, False, 2),
        ("D-3108", "Gull Cafe", "Waiting", date(2026, 6, 9), 27, False, 4),
        ("D-3109", "Harbour Gym", "Loaded", date(2026, 6, 3), 295, False, 5),
        ("D-3110", "Ivy Pharmacy", "Waiting", date(2026, 6, 10), 5, False, None),
        ("D-3111", "Jetty Marine", "Waiting", date(2026, 6, 12), 440, False, 1),
        ("D-3112", "Kiln Pottery", "Returned", date(2026, 6, 2), 76, True, 2),
        ("D-3113", "Lark Music", "Waiting", date(2026, 6, 15), 33, True, None),
        ("D-3114", "Moss Garden Centre", "Delivered", date(2026, 5, 29), 155, False, 5),
    ],
}

Record.metadata.create_all(engine)
with Session(engine) as session, session.begin():
    for (model, columns), rows in ROWS.items():
        session.add_all(model(**dict(zip(columns.split(), row, strict=True))) for row in rows)
