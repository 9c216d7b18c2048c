"""A teacher's picture stays visible, and takes little memory."""

import io
import subprocess
import sys

import pytest
from PIL import Image, ImageDraw

from app.engine.errors import BadInput
from app.files.pictures import prepared
from tests.support.sets import image


def as_stored(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return Image.open(io.BytesIO(prepared(file.getvalue()))).convert("L")


@pytest.mark.parametrize("colors", [["white"], ["yellow"], ["white", "black"], ["black"]])
@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP"])
def test_lines_of_any_color_show_on_a_transparent_picture(colors, kind):
    picture = Image.new("RGBA", (100, 100))
    for place, color in enumerate(colors, 1):
        ImageDraw.Draw(picture).line([(10, 30 * place), (90, 30 * place)], color, 3)
    stored = as_stored(picture, kind, lossless=True)
    lines = [stored.getpixel((50, 30 * place)) for place in range(1, len(colors) + 1)]
    assert min(abs(each - stored.getpixel((2, 2))) for each in lines) > 100


def test_a_white_shape_with_a_dark_outline_keeps_a_white_ground():
    picture = Image.new("RGBA", (100, 100))
    ImageDraw.Draw(picture).ellipse((10, 10, 90, 90), "white", "black", 3)
    assert as_stored(picture).getpixel((2, 2)) == 255


def test_an_avif_is_read():
    stored = Image.open(io.BytesIO(prepared(image(kind="AVIF", color="red"))))
    assert (stored.size, stored.getpixel((9, 9))) == ((60, 40), pytest.approx((255, 0, 0), abs=9))


def test_an_animated_webp_gives_its_first_frame():
    black, white = (Image.new("RGB", (60, 40), color) for color in ("black", "white"))
    assert as_stored(black, "WEBP", save_all=True, append_images=[white]).getextrema() == (0, 0)


def test_a_large_picture_is_shrunk_with_no_seams():
    stored = as_stored(Image.new("RGB", (3701, 1303), "black"), compress_level=1)
    assert (stored.width, stored.getextrema()) == (1200, (0, 0))


@pytest.mark.slow
def test_a_picture_too_large_to_decode_is_refused_with_its_limit():
    with pytest.raises(BadInput, match="up to 25 megapixels"):
        prepared(image((6000, 4400), "JPEG", progressive=True, subsampling=0))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_photo_is_turned_upright(kind):
    exif = Image.Exif()
    exif[0x0112] = 6  # turned a quarter
    assert as_stored(Image.new("RGB", (60, 40)), kind, exif=exif).size == (40, 60)


# The kernel's own peak, since getrusage's is inherited from the process that runs the tests.
MEASURE = """
import contextlib, re, sys
from app.files.pictures import prepared
with contextlib.suppress(Exception):
    print(len(prepared(sys.stdin.buffer.read())))
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
@pytest.mark.parametrize(
    ("size", "kind", "options", "is_read"),
    [
        ((5000, 5000), "WEBP", {"method": 0}, True),
        ((5000, 5000), "WEBP", {"method": 0, "lossless": True}, False),
        ((4032, 3024), "AVIF", {"speed": 10, "subsampling": "4:4:4"}, True),
        ((5000, 5000), "PNG", {"compress_level": 1}, True),
        ((26000, 2000), "JPEG", {}, True),
        ((8800, 5900), "JPEG", {"progressive": True, "subsampling": 0}, False),
    ],
)
def test_no_picture_takes_300_megabytes(size, kind, options, is_read):
    data = image(size, kind, **options)
    done = subprocess.run(
        [sys.executable, "-c", MEASURE], input=data, capture_output=True, check=True
    )
    *read, kibibytes = done.stdout.split()
    assert int(kibibytes) * 1024 < 300 * 10**6
    assert bool(read) is is_read
