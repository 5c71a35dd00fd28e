"""An uploaded picture, made small enough to keep."""

import io

from PIL import Image, ImageOps

from u13core.errors import RuleError

MAX_UPLOAD = 10 * 2**20
MAX_KEPT = 400_000
_MAX_PIXELS = 25_000_000
_LONGEST_SIDE = 1280


def require_size(size: int) -> None:
    if size > MAX_UPLOAD:
        raise RuleError("picture-too-large", most=MAX_UPLOAD // 2**20, pixels=_MAX_PIXELS // 10**6)


def shrunk(data: bytes) -> bytes:
    """As WebP, without what a camera records beside the picture, such as where it was taken."""
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            if image.width * image.height > _MAX_PIXELS:
                raise Image.DecompressionBombError
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise RuleError("picture-too-large", most=MAX_UPLOAD // 2**20, pixels=_MAX_PIXELS // 10**6) from None
    except (OSError, SyntaxError, ValueError):
        raise RuleError("not-a-picture") from None
    while True:
        upright.save(saved := io.BytesIO(), "WEBP", quality=75)
        if saved.tell() <= MAX_KEPT:
            return saved.getvalue()
        upright = upright.reduce(2)
