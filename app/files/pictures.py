"""Making a picture that a teacher uploads fit to store: upright, small, and with no metadata."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import product
from math import ceil
from typing import TYPE_CHECKING

from app.engine.errors import BadInput
from app.engine.messages import Math, _

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP")
MAX_SIDE = 1200
MAX_PHOTO_PIXELS = 52_000_000
MAX_AVIF_PIXELS = 12_300_000  # a phone's usual photo
MAX_LOSSLESS_WEBP_PIXELS = 18_000_000
MAX_ANIMATED_WEBP_PIXELS = 9_000_000
MAX_OTHER_PIXELS = 25_000_000
MAX_UPLOADED_SIDE = 65_535
TILE = 512
MAX_PNG = 300_000  # bytes. A drawing stays sharp as a PNG, but a photo would be huge
NOT_METADATA = {"jfif", "jfif_version", "jfif_unit", "jfif_density"}
NO_PICTURE = _("That file is not a picture, or is damaged. Choose a JPEG, PNG, GIF, WebP or AVIF.")
HEIC = _("Recess can't read HEIC pictures. Export it as a JPEG, or take a screenshot of it.")
TOO_LARGE = _(
    "That picture is too large. One of its kind can have up to {most} megapixels. "
    "Make it smaller, or take a screenshot of it."
)
GROUNDS = (255, 40, 128, 190)  # grays to put behind a transparent picture, the best first
LEAST_CONTRAST = 48
MOST_LOST = 0.01  # of the pixels that touch the ground

decoding = threading.Lock()  # so that pictures sent together don't add up in memory


@contextmanager
def opened(data: bytes) -> Iterator["Image"]:
    """Open a picture without decoding it. Whatever goes wrong with it raises `BadInput`."""
    from PIL import Image  # imported here, since it would slow every start

    try:
        with decoding, Image.open(BytesIO(data), formats=FORMATS) as image:
            most = most_pixels(image, data)
            if image.width * image.height > most or max(image.size) > MAX_UPLOADED_SIDE:
                raise BadInput(TOO_LARGE.format(most=Math(f"{most / 10**6:g}")))
            yield image
    except BadInput:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise BadInput(_("That picture is far too large. Take a screenshot of it.")) from error
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file
        raise BadInput(HEIC if data[4:11] == b"ftyphei" else NO_PICTURE) from error


def most_pixels(image: "Image", data: bytes) -> int:
    """Return how large a picture of this kind can be, and still be decoded in under 200 MB."""
    from PIL.JpegImagePlugin import get_sampling

    match image.format:
        case "JPEG" | "MPO":  # shrunk while it is read, unless it is progressive at full color
            is_held_whole = "progressive" in image.info and get_sampling(image) != 2
            return MAX_OTHER_PIXELS if is_held_whole else MAX_PHOTO_PIXELS
        case "AVIF":
            return MAX_AVIF_PIXELS
        case "WEBP" if not is_still_webp(image, data):
            return MAX_ANIMATED_WEBP_PIXELS
        case "WEBP" if image.has_transparency_data or b"VP8L" in data:  # lossless, so held twice
            return MAX_LOSSLESS_WEBP_PIXELS
    return MAX_OTHER_PIXELS


def is_still_webp(image: "Image", data: bytes) -> bool:
    """Whether it is a WebP that lacks the flag of an animation, which may have one frame."""
    return image.format == "WEBP" and not (data[12:16] == b"VP8X" and data[20] & 2)


def shrunk(original: "Image") -> "Image":
    """Shrink a picture to RGBA a tile at a time, so that it is never copied whole."""
    from PIL import Image

    scale = max(max(original.size) // MAX_SIDE, 1)
    original.draft(None, (max(original.width // scale, 1), max(original.height // scale, 1)))
    (width, height), factor = original.size, max(max(original.size) // MAX_SIDE, 1)
    small = Image.new("RGBA", (ceil(width / factor), ceil(height / factor)))
    step = TILE // factor * factor
    for left, top in product(range(0, width, step), range(0, height, step)):
        tile = original.crop((left, top, min(left + step, width), min(top + step, height)))
        if tile.mode.startswith("I"):  # 16-bit gray, which `convert` would turn white
            tile = tile.point(lambda value: value / 256)
        small.paste(tile.convert("RGBA").reduce(factor), (left // factor, top // factor))
    small.thumbnail((MAX_SIDE, MAX_SIDE))
    return small


def decoded_webp(data: bytes) -> "Image":
    """Decode a still WebP, of which Pillow would hold four copies."""
    import webp
    from PIL import Image

    return Image.fromarray(webp.WebPData.from_buffer(data).decode())


def ground_for(picture: "Image") -> int:
    """Choose a gray against which all that is drawn on a transparent picture can be seen."""
    from PIL import ImageChops, ImageFilter

    alpha = picture.getchannel("A")
    is_drawn = alpha.point(lambda value: 255 * (value > 24))
    # Only the edges count: white inside a black outline is seen on white.
    is_inside = is_drawn.filter(ImageFilter.MinFilter(3))
    shades = picture.convert("L").histogram(ImageChops.subtract(is_drawn, is_inside))

    def lost(ground: int) -> float:
        alike = shades[max(ground - LEAST_CONTRAST, 0) : ground + LEAST_CONTRAST]
        return max(sum(alike), MOST_LOST * sum(shades))

    return min(GROUNDS, key=lost)


def prepared(data: bytes) -> bytes:
    """Return a picture as a small PNG or JPEG, or raise `BadInput`."""
    from PIL import ExifTags, Image, ImageOps

    with opened(data) as original:
        small = shrunk(decoded_webp(data) if is_still_webp(original, data) else original)
        turn = ExifTags.Base.Orientation
        small.getexif()[turn] = original.getexif().get(turn, 1)
        ImageOps.exif_transpose(small, in_place=True)
        # A new picture has none of the old one's metadata.
        flat = Image.new("RGB", small.size, (ground_for(small),) * 3)
        flat.paste(small, mask=small)
        if original.format in {"PNG", "GIF", "BMP"}:
            flat.save(png := BytesIO(), "PNG")
            if png.tell() <= MAX_PNG:
                return png.getvalue()
        flat.save(jpeg := BytesIO(), "JPEG", quality=80)
        return jpeg.getvalue()


def as_exported(data: bytes) -> bytes:
    """Take a picture from another Recess. One that is prepared already loses no more detail."""
    with opened(data) as image:
        if max(image.size) > MAX_SIDE:  # or a thousand of them could take minutes
            raise BadInput(_("A picture in that file is larger than any that Recess exports."))
        if image.format in {"JPEG", "PNG"} and not image.has_transparency_data:
            image.load()
            if set(image.info) <= NOT_METADATA:
                return data
    return prepared(data)
