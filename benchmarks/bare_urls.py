"""A view that only checks a session and inserts one row."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from accounts.access import signed_in
from accounts.models import Token
from web.ids import new_id
from web.transactions import write_transaction


def insert(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    with write_transaction():
        Token.objects.create(user=user, name="A row", digest=new_id())
    return HttpResponse("ok", headers={"Content-Length": "2"})


urlpatterns = [path("", insert)]
