from django.conf import settings
from django.contrib import admin
from django.urls import path
from django.views.static import serve

admin.site.site_header = admin.site.site_title = "Millbrook Vets"
urlpatterns = [path("media/<path:path>", serve, {"document_root": settings.MEDIA_ROOT}), path("", admin.site.urls)]
