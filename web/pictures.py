"""An upload becomes a picture of our own making, so nothing of the file, such as where it was taken, is kept."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING

from rules.refusal import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image as Decoded

SIDE = 384
"""Of a portrait."""
LONGEST_SIDES = {"large": 4096, "medium": 1280, "small": 320}
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF")
LARGEST_FILE = 40_000_000
MOST_PIXELS = 52_000_000
"""As decoded. A JPEG can be decoded at a fraction of its width, so one from a camera of 200 million fits."""
_TOO_LARGE = f"That picture has over {MOST_PIXELS // 1_000_000} million pixels. Use a smaller one."
_UNREADABLE = "That is not a picture that Thrice can read. Use a JPEG, PNG, WebP, GIF, AVIF or HEIC."
_decoding = threading.Lock()
"""One at a time, since a small file can take some hundreds of MB."""


@dataclass(frozen=True)
class Copies:
    width: int
    height: int
    webps: dict[str, bytes]
    """By the names in `LONGEST_SIDES`."""


def square_webp(upload: bytes, field: str) -> bytes:
    from PIL import Image, ImageOps

    with _upright(upload, field, SIDE * 2) as picture:
        # A face is more often near the top than in the middle.
        return _webp(ImageOps.fit(picture, (SIDE, SIDE), Image.Resampling.LANCZOS, centering=(0.5, 0.25)))


def copies_of(upload: bytes, field: str) -> Copies:
    webps, sizes = {}, []
    with _upright(upload, field, max(LONGEST_SIDES.values())) as picture:
        for name, side in LONGEST_SIDES.items():
            picture.thumbnail((side, side))
            webps[name] = _webp(picture)
            sizes.append(picture.size)
    return Copies(*sizes[0], webps)


@contextmanager
def _upright(upload: bytes, field: str, longest_side: int) -> Iterator["Decoded"]:
    """It may be decoded smaller than it is, down to that side."""
    from PIL import Image, ImageOps  # Some megabytes that most workers never need.
    from pillow_heif import register_heif_opener

    if len(upload) > LARGEST_FILE:
        raise Refusal(f"That picture is more than {LARGEST_FILE // 1_000_000} MB. Use a smaller one.", field)
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    Image.MAX_IMAGE_PIXELS = 16 * MOST_PIXELS  # Pillow counts them before a JPEG is scaled down, and we count after.
    with _decoding:
        try:
            opened = Image.open(BytesIO(upload), formats=FORMATS)
            scale = min(longest_side / max(opened.size), 1)
            opened.draft("RGB", (max(int(opened.width * scale), 1), max(int(opened.height * scale), 1)))
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            opened.load()
            with suppress(Exception):  # Notes from the camera are often garbled, and the picture good all the same.
                ImageOps.exif_transpose(opened, in_place=True)
            plain = opened.point(lambda shade: shade / 256) if opened.mode == "I;16" else opened
            plain = plain if plain.mode in ("RGB", "RGBA") else plain.convert("RGBA")
        except Image.DecompressionBombError:
            raise Refusal(_TOO_LARGE, field) from None
        except Exception:  # Pillow's decoders raise many kinds.
            raise Refusal(_UNREADABLE, field) from None
        yield plain


def _webp(picture: "Decoded") -> bytes:
    picture.info.clear()
    picture.save(made := BytesIO(), "WEBP", quality=80, method=2)
    return made.getvalue()
