from csp.constants import SELF
from csp.decorators import csp_update
from django.contrib.auth.decorators import login_not_required
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from hosting import damage
from web.outages import is_damage


@login_not_required
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError as error:
        if not is_damage(error):
            return _in_plain_text("The database does not answer.", 503)
        damage.report()
    return _in_plain_text(damage.notice(), 503) if damage.found.is_set() else _in_plain_text("ok", 200)


def _in_plain_text(line: str, status: int) -> HttpResponse:
    return HttpResponse(f"{line}\n", status=status, content_type="text/plain; charset=utf-8")


@login_not_required
@require_safe
@csp_update({"img-src": [SELF, "data:"]})  # Swagger UI's icons.
def api_docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api_docs.html")
