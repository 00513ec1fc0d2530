"""Every write from a page happens once, and a page that heard no answer can learn whether it did.

A page sends a fresh key with each tap. If the answer is lost it does not send the tap again, which might act on a
table that has moved on. It asks to `settle` the key: either the write was made, or from then on it cannot be.
"""

from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event

from web.claims import AlreadyAnswered, Claim, current_claim
from web.errors import failure
from web.models import Receipt
from web.transactions import write_transaction

KEPT = timedelta(days=7)
FORGOTTEN_AT_A_TIME = 500
KEY_FIELD = "idempotency_key"
"""For a plain form, which cannot send a header."""
GONE = 410


class ReceiptMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            response, claim = self.get_response(request), current_claim.get()
        finally:
            current_claim.set(None)
        if claim is None:
            return response
        # A repeat is often refused before it comes to write, just because the first went through.
        if 400 <= response.status_code < 500 and (receipt := claim.earlier()):
            return _answer_again(request, receipt, claim)
        if location := response.get("Location") or response.get("HX-Redirect"):
            made = Receipt.objects.filter(key=claim.key, attempt=claim.attempt)
            if made.exists():
                with write_transaction():
                    made.update(location=location)
        return response

    def process_view(self, request: HttpRequest, *view_and_arguments: object) -> None:
        """The API's writes keep their keys on the log's entries, since a repeat there must give the entry back."""
        if request.method != "POST" or request.path.startswith("/api/") or not request.user.is_authenticated:
            return
        if key := request.headers.get("Idempotency-Key") or request.POST.get(KEY_FIELD):
            current_claim.set(Claim(_stored_key(request, key), _digest_of(request)))

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        claim = current_claim.get()
        if claim and isinstance(exception, AlreadyAnswered):
            return _answer_again(request, exception.receipt, claim)
        return None


@require_POST
def settle(request: HttpRequest) -> HttpResponse:
    key = _stored_key(request, request.POST.get("key", ""))
    if not Receipt.objects.filter(key=key).exists():
        with write_transaction():
            Claim(key, attempt="").enter()
    return _answer(request, Receipt.objects.get(key=key))


def forget_old_receipts() -> bool:
    """Whether there were enough to be worth a write."""
    old = Receipt.objects.filter(created_at__lt=timezone.now() - KEPT).values_list("key", flat=True)
    keys = list(old[:FORGOTTEN_AT_A_TIME])
    if len(keys) < FORGOTTEN_AT_A_TIME:
        return False
    with write_transaction():
        Receipt.objects.filter(key__in=keys).delete()
    return True


def _stored_key(request: HttpRequest, key: str) -> str:
    return sha256(ascii((request.user.pk, key)).encode()).hexdigest()


def _digest_of(request: HttpRequest) -> str:
    """A password is left out, since a quick digest of it would be easy to guess from."""
    fields = [(name, values) for name, values in request.POST.lists() if "password" not in name and "csrf" not in name]
    files = [(file.name, file.size) for _, files in request.FILES.lists() for file in files]
    return sha256(ascii((request.path, sorted(fields), files)).encode()).hexdigest()


def _answer_again(request: HttpRequest, receipt: Receipt, claim: Claim) -> HttpResponse:
    if receipt.attempt and receipt.digest != claim.digest:
        message = "An earlier try got through, with other details. Look in the log before you go again."
        return failure(request, 409, "That can’t be done", message)
    return _answer(request, receipt)


def _answer(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    if not receipt.attempt:
        return failure(request, GONE, "Nothing was done", "That did not get through, so nothing was done. Try again.")
    if "HX-Request" not in request.headers:
        came_from = request.headers.get("Referer", "")
        is_ours = url_has_allowed_host_and_scheme(came_from, {request.get_host()})
        return redirect(receipt.location or (came_from if is_ours else "/"))
    if receipt.location:
        return HttpResponseClientRedirect(receipt.location)
    return trigger_client_event(HttpResponse(status=204), "outdated")
