from datetime import date

from sqlalchemy import Enum, ForeignKey, Text, create_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

engine = create_engine("sqlite:///fleet.db", connect_args={"check_same_thread": False})


class Record(DeclarativeBase):
    id: Mapped[int] = mapped_column(primary_key=True)


class Depot(Record):
    __tablename__ = "depot"
    name: Mapped[str]
    city: Mapped[str | None]
    bays: Mapped[int | None]

    def __str__(self):
        return self.name


class Driver(Record):
    __tablename__ = "driver"
    name: Mapped[str]
    phone: Mapped[str | None]
    licence: Mapped[str | None]
    points: Mapped[int | None]
    night_shifts: Mapped[bool] = mapped_column(default=False)
    depot_id: Mapped[int | None] = mapped_column(ForeignKey("depot.id"))
    depot: Mapped[Depot | None] = relationship()

    def __str__(self):
        return self.name


class Van(Record):
    __tablename__ = "van"
    plate: Mapped[str]
    model: Mapped[str | None]
    fuel: Mapped[str] = mapped_column(Enum("Diesel", "Petrol", "Electric"))
    mileage: Mapped[int | None]
    in_service: Mapped[bool] = mapped_column(default=True)
    driver_id: Mapped[int | None] = mapped_column(ForeignKey("driver.id"))
    driver: Mapped[Driver | None] = relationship()

    def __str__(self):
        return self.plate


class Delivery(Record):
    __tablename__ = "delivery"
    reference: Mapped[str]
    customer: Mapped[str]
    status: Mapped[str] = mapped_column(Enum("Waiting", "Loaded", "Delivered", "Returned"))
    due: Mapped[date | None]
    kilograms: Mapped[int | None]
    fragile: Mapped[bool] = mapped_column(default=False)
    instructions: Mapped[str | None] = mapped_column(Text)
    van_id: Mapped[int | None] = mapped_column(ForeignKey("van.id"))
    van: Mapped[Van | None] = relationship()

    def __str__(self):
        return self.reference
