"""A file as a response."""

from collections.abc import Iterator
from typing import IO

from django.http import Http404, HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from libraries.contents import Contents
from transfer.files import write_library_file

TYPES = {
    "yaml": "application/yaml",
    "json": "application/json",
    "csv": "text/csv",
    "html": "text/html",
    "md": "text/markdown",
    "zip": "application/zip",
}
PART = 512 * 1024


def _headers(name: str, ending: str) -> dict[str, str]:
    filename = f"{slugify(name, allow_unicode=True) or 'thrice'}.{ending}"
    disposition = content_disposition_header(as_attachment=True, filename=filename) or ""
    return {"Content-Type": f"{TYPES[ending]}; charset=utf-8", "Content-Disposition": disposition}


def download(text: str, name: str, ending: str) -> HttpResponse:
    return HttpResponse(text, headers=_headers(name, ending))


def library_download(contents: Contents, name: str, ending: str) -> HttpResponse:
    if ending not in ("yaml", "json"):
        raise Http404
    return download(write_library_file(contents.written(name), ending), name, ending)


def streamed(parts: Iterator[str], name: str, ending: str) -> StreamingHttpResponse:
    return StreamingHttpResponse(parts, headers=_headers(name, ending))


def zip_download(file: IO[bytes], name: str) -> StreamingHttpResponse:
    def parts() -> Iterator[bytes]:
        with file:
            yield from iter(lambda: file.read(PART), b"")

    return StreamingHttpResponse(parts(), headers=_headers(name, "zip") | {"Content-Type": TYPES["zip"]})
