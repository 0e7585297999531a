"""Runs in Piccolo's own environment, in the application's folder: `create|serve HOST PORT`."""

import sys
from datetime import date, timedelta
from decimal import Decimal
from enum import Enum

import uvicorn
from piccolo.apps.user.tables import BaseUser
from piccolo.columns import Boolean, Date, ForeignKey, Integer, Numeric, OnDelete, Text, Varchar
from piccolo.columns.readable import Readable
from piccolo.engine.sqlite import SQLiteEngine
from piccolo.table import Table, create_db_tables_sync
from piccolo_admin.endpoints import TableConfig, create_admin
from piccolo_api.session_auth.tables import SessionsBase

DB = SQLiteEngine("hire.sqlite")
STATIONS = [("Canal Basin", "4 Wharf Road", 24, True), ("Market Cross", "1 High Street", 16, False)]
STATIONS += [("North Park", "88 Elm Avenue", 30, True), ("Old Depot", "12 Sidings Lane", 8, False)]
STATIONS += [("University Gate", "3 College Walk", 40, True)]
BIKES = """\
Bluebell|City|1|12|3|1|2021-04-12
Bluebird|Electric|3|28|7|1|2023-06-01
Comet|Road|5|22|18|0|2022-03-19
Dandelion|City|2|11|3|1|2019-08-23
Ember|Electric|1|31|9|0|2024-02-05
Falcon|Road|3|24|22|1|2023-09-14
Goliath|Cargo|2|35|8|1|2022-11-02
Hopper|Folding|5|14|6|1|2020-05-27
Ibis|City|3|13|5|1|2021-10-08
Juniper|City|5|12|3|0|2018-07-16
Kestrel|Road|1|26|20|1|2024-05-30
Lark|Folding|2|15|6|1|2022-01-11
Mule|Cargo|1|38|10|1|2024-08-21
Nettle|City|3|9|1|1|2017-03-03
Otter|Electric|5|29|7|1|2023-12-12
Puffin|Folding|1|16|4|0|2021-02-25
Quince|City|2|10|3|1|2020-09-09
Robin|Electric|2|42|11|1|2025-01-20"""
RIDERS = """\
Amara Nwosu|0161 555 0141|Annual|1
Ben Carver|0161 555 0172|Monthly|0
Ben Carter|0161 555 0118|Casual|1
Chiara Fontana|0161 555 0163|Student|1
Dmitri Volkov|0161 555 0190|Annual|0
Elif Kaya|0161 555 0127|Monthly|1
Farid Haddad|0161 555 0135|Casual|0
Greta Lindqvist|0161 555 0184|Student|0
Test Rider|0000|Casual|0"""
REPAIRS = [("Flat rear tyre", 3, "Waiting", "Noor", 9), ("Battery will not charge", 5, "Started", "Pavel", 140)]
REPAIRS += [("Bent mudguard", 10, "Finished", "Noor", 18), ("Loose hinge", 16, "Waiting", "Sunil", 25)]
REPAIRS += [("Squeaky brakes", 7, "Finished", "Pavel", 12), ("Chain skips", 10, "Started", "Sunil", 32)]


def choice(*names):
    return Varchar(choices=Enum("Choice", {name.lower(): name for name in names}, type=str), default=names[0])


class Named:
    @classmethod
    def get_readable(cls):
        return Readable(template="%s", columns=[cls.name])


class Station(Named, Table, db=DB):
    name = Varchar(required=True)
    street = Varchar()
    docks = Integer()
    sheltered = Boolean()


class Bike(Named, Table, db=DB):
    name = Varchar(required=True)
    kind = choice("City", "Road", "Electric", "Folding", "Cargo")
    station = ForeignKey(Station, on_delete=OnDelete.set_null)
    day_rate = Numeric(digits=(5, 2))
    gears = Integer()
    available = Boolean()
    bought_on = Date(default=date(2025, 3, 1))
    notes = Text()


class Rider(Named, Table, db=DB):
    name = Varchar(required=True)
    email = Varchar()
    phone = Varchar()
    plan = choice("Casual", "Monthly", "Annual", "Student")
    newsletter = Boolean()


class Repair(Table, db=DB):
    problem = Varchar(required=True)
    bike = ForeignKey(Bike)
    status = choice("Waiting", "Started", "Finished")
    mechanic = Varchar()
    cost = Numeric(digits=(5, 2))


class User(BaseUser, tablename="piccolo_user", db=DB):
    _pbkdf2_iteration_count = 1000

    @classmethod
    def get_salt(cls):
        return "same-password-same-record"


class Sessions(SessionsBase, db=DB):
    pass


def create():
    create_db_tables_sync(Station, Bike, Rider, Repair, User, Sessions)
    User.create_user_sync("wren", "spoke-and-rim8", email="wren@hire.example", active=True, admin=True, superuser=True)
    rows = [Station(name=name, street=street, docks=docks, sheltered=roof) for name, street, docks, roof in STATIONS]
    for name, kind, station, rate, gears, free, bought in (line.split("|") for line in BIKES.splitlines()):
        numbers = {"station": int(station), "day_rate": Decimal(rate), "gears": int(gears)}
        rows.append(Bike(name=name, kind=kind, available=free == "1", bought_on=date.fromisoformat(bought), **numbers))
    for name, phone, plan, news in (line.split("|") for line in RIDERS.splitlines()):
        mail = f"{name.lower().replace(' ', '.')}@post.example"
        rows.append(Rider(name=name, email=mail, phone=phone, plan=plan, newsletter=news == "1"))
    for problem, bike, status, mechanic, cost in REPAIRS:
        rows.append(Repair(problem=problem, bike=bike, status=status, mechanic=mechanic, cost=Decimal(cost)))
    for row in rows:
        row.save().run_sync()


job, host, port = sys.argv[1:]
if job == "create":
    create()
else:
    tables = [TableConfig(Bike, link_column=Bike.name, exclude_visible_columns=[Bike.id, Bike.notes]), Station, Repair]
    tables.append(TableConfig(Rider, link_column=Rider.name, exclude_visible_columns=[Rider.id]))
    sessions = {"auth_table": User, "session_table": Sessions, "session_expiry": timedelta(days=1)}
    site = create_admin(tables, site_name="Spokes Hire", **sessions)
    uvicorn.run(site, host=host, port=int(port), log_level="warning")
