"""Runs in SQLAdmin's own environment, in the application's folder: `HOST PORT`."""

import sys

import uvicorn
from fleet import Delivery, Depot, Driver, Van, engine
from sqladmin import Admin, ModelView, action
from sqladmin.authentication import AuthenticationBackend
from sqladmin.filters import AllUniqueStringValuesFilter, BooleanFilter, ForeignKeyFilter
from sqlalchemy import update
from starlette.applications import Starlette
from starlette.responses import RedirectResponse


class Dispatcher(AuthenticationBackend):
    async def login(self, request):
        form = await request.form()
        request.session["known"] = (form["username"], form["password"]) == ("dispatch", "green-pallet-64")
        return request.session["known"]

    async def logout(self, request):
        request.session.clear()
        return True

    async def authenticate(self, request):
        return request.session.get("known", False)


class Deliveries(ModelView, model=Delivery):
    name_plural = "Deliveries"
    column_list = ["reference", "customer", "status", "due", "kilograms", "fragile", "van"]
    column_searchable_list = ["reference", "customer"]
    column_sortable_list = ["reference", "customer", "due", "kilograms"]
    column_filters = [AllUniqueStringValuesFilter(Delivery.status), BooleanFilter(Delivery.fragile)]

    @action("delivered", "Mark as delivered", confirmation_message="Have these been delivered?")
    async def mark_delivered(self, request):
        chosen = request.query_params.get("pks", "").split(",")
        with engine.begin() as connection:
            connection.execute(update(Delivery).where(Delivery.id.in_(chosen)).values(status="Delivered"))
        return RedirectResponse(request.url_for("admin:list", identity=self.identity))


class Vans(ModelView, model=Van):
    column_list = ["plate", "model", "fuel", "mileage", "in_service", "driver"]
    column_searchable_list = ["plate", "model"]
    column_sortable_list = ["plate", "mileage"]
    column_filters = [AllUniqueStringValuesFilter(Van.fuel), BooleanFilter(Van.in_service)]


class Drivers(ModelView, model=Driver):
    column_list = ["name", "phone", "points", "depot"]
    column_searchable_list = ["name"]
    column_sortable_list = ["name", "points"]
    column_filters = [ForeignKeyFilter(Driver.depot_id, Depot.name, title="Depot")]


class Depots(ModelView, model=Depot):
    column_list = ["name", "city", "bays"]


site = Starlette()
admin = Admin(site, engine, base_url="/admin", title="Humber Couriers", authentication_backend=Dispatcher("loopback"))
for view in (Deliveries, Vans, Drivers, Depots):
    admin.add_view(view)
uvicorn.run(site, host=sys.argv[1], port=int(sys.argv[2]), access_log=False)
