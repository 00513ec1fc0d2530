"""An upload becomes a small picture of our own making, so nothing of the file, such as where it was taken, is kept."""

import warnings
from io import BytesIO

from rules.refusal import Refusal

SIDE = 384
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MOST_PIXELS = 25_000_000
"""As decoded. A JPEG can be decoded at an eighth of its width, so any phone's photograph fits."""


def square_webp(upload: bytes, field: str) -> bytes:
    from PIL import Image, ImageOps  # Some megabytes that most workers never need.

    too_large = Refusal(f"That picture has over {MOST_PIXELS // 1_000_000} million pixels. Use a smaller one.", field)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(upload), formats=FORMATS) as opened:
            opened.draft("RGB", (SIDE, SIDE))
            if opened.width * opened.height > MOST_PIXELS:
                raise too_large
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Refusal("That is not a picture that Thrice can read. Use a JPEG, PNG, WebP or GIF.", field) from None
    # A face is more often near the top than in the middle.
    square = ImageOps.fit(upright, (SIDE, SIDE), Image.Resampling.LANCZOS, centering=(0.5, 0.25))
    square.info.clear()
    square.save(made := BytesIO(), "WEBP", quality=80)
    return made.getvalue()
