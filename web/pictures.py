"""An upload becomes a small picture of our own making, so nothing of the file, such as where it was taken, is kept."""

import threading
from contextlib import suppress
from io import BytesIO

from rules.refusal import Refusal

SIDE = 384
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MOST_PIXELS = 16_000_000
"""As decoded. A JPEG can be decoded at an eighth of its width, so any phone's photograph fits."""
_TOO_LARGE = f"That picture has over {MOST_PIXELS // 1_000_000} million pixels. Use a smaller one."
_decoding = threading.Lock()
"""One at a time, since a small file can take over 100 MB."""


def square_webp(upload: bytes, field: str) -> bytes:
    from PIL import Image, ImageOps  # Some megabytes that most workers never need.

    try:
        with _decoding, Image.open(BytesIO(upload), formats=FORMATS) as opened:
            opened.draft("RGB", (SIDE, SIDE))
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            opened.load()
            with suppress(Exception):  # Notes from the camera are often garbled, and the picture good all the same.
                ImageOps.exif_transpose(opened, in_place=True)
            plain = opened.point(lambda shade: shade / 256) if opened.mode == "I;16" else opened
            plain = plain if plain.mode in ("RGB", "RGBA") else plain.convert("RGBA")
            # A face is more often near the top than in the middle.
            square = ImageOps.fit(plain, (SIDE, SIDE), Image.Resampling.LANCZOS, centering=(0.5, 0.25))
    except Image.DecompressionBombError:
        raise Refusal(_TOO_LARGE, field) from None
    except Exception:  # Pillow's decoders raise many kinds.
        raise Refusal("That is not a picture that Thrice can read. Use a JPEG, PNG, WebP or GIF.", field) from None
    square.info.clear()
    square.save(made := BytesIO(), "WEBP", quality=80)
    return made.getvalue()
