from dataclasses import dataclass

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from web.addresses import shareable_origins


@dataclass(frozen=True)
class SharedLink:
    """A link to hand to somebody else."""

    urls: list[str]
    """Each way that another device may reach it, best first. Empty while only this computer can."""
    local_url: str

    @classmethod
    def to(cls, path: str, request: HttpRequest) -> "SharedLink":
        return cls([origin + path for origin in shareable_origins(request)], request.build_absolute_uri(path))

    @property
    def url(self) -> str:
        return self.urls[0] if self.urls else self.local_url

    @property
    def qr_code(self) -> SafeString:
        code = segno.make_qr(self.url, error="m")
        return mark_safe(code.svg_inline(omitsize=True, dark="#000", light="#fff", svgclass=None, lineclass=None))
