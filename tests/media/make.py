#!/usr/bin/env python3
"""Writes the files of this folder, in the formats that the tests cannot write themselves.

Needs Pillow, jpegtran, heif-enc, avifenc, cjxl and tiffcp. Nearly all show the same four quarters.
"""

import random
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

HERE = Path(__file__).resolve().parent
QUARTERS = [(200, 40, 40), (40, 180, 60), (40, 60, 200), (230, 220, 90)]


def quarters(width: int = 64, height: int = 48) -> Image.Image:
    picture = Image.new("RGB", (2, 2))
    picture.putdata(QUARTERS)
    return picture.resize((width, height), Image.NEAREST)


def see_through(picture: Image.Image) -> Image.Image:
    """Its last quarter is transparent."""
    alpha = Image.frombytes("L", (2, 2), bytes([255, 255, 255, 0]))
    picture.putalpha(alpha.resize(picture.size, Image.NEAREST))
    return picture


def convert(picture: Image.Image, command: str, name: str, ending: str = "png") -> None:
    with tempfile.TemporaryDirectory() as folder:
        source = f"{folder}/source.{ending}"
        picture.save(source)
        words = command.format(source=source, target=HERE / name).split()
        subprocess.run(words, check=True, capture_output=True)


def avif(picture: Image.Image, flags: str, name: str) -> None:
    convert(picture, f"avifenc -s 8 --min 10 --max 10 {flags} {{source}} {{target}}", name)


def tiff(picture: Image.Image, flags: str, name: str) -> None:
    convert(picture, f"tiffcp {flags} {{source}} {{target}}", name, "tif")


two_frames = {"save_all": True, "append_images": [quarters().rotate(180)]}

quarters().save(HERE / "progressive.jpg", progressive=True)
grain = Image.frombytes("L", (64, 48), random.Random(1).randbytes(64 * 48))
grain.save(HERE / "progressive-grain.jpg", progressive=True, quality=90)
quarters().convert("CMYK").save(HERE / "cmyk.jpg")
convert(quarters(), "jpegtran -restart 1B -outfile {target} {source}", "restarts.jpg", "jpg")
Image.new("RGB", (1024, 768), "white").save(HERE / "plain.jpg", optimize=True)
quarters().save(HERE / "stereo.mpo", **two_frames)
quarters().save(HERE / "lossy.webp", quality=90)
quarters().save(HERE / "frames.webp", lossless=True, **two_frames)
quarters().save(HERE / "frames.png", **two_frames)
quarters().save(HERE / "frames.gif", **two_frames)

quarters().save(HERE / "frames.tif", compression="tiff_lzw", **two_frames)
tiff(quarters().quantize(4), "-c packbits", "palette.tif")
tiff(quarters(), "-c jpeg -r 16", "ycbcr.tif")
tiff(quarters(), "-c jpeg:r -r 16", "rgb-jpeg.tif")
tiff(quarters(), "-c zip:2 -t -w 48 -l 32 -p separate -8 -B", "tiled.tif")
tiff(quarters().convert("CMYK"), "-c lzw:2", "cmyk.tif")
tiff(see_through(quarters().convert("L")), "-c lzw", "grey-alpha.tif")
page = Image.new("1", (203, 40), 1)
ImageDraw.Draw(page).ellipse((-9, 2, 120, 37), fill=0)
ImageDraw.Draw(page).line((90, 39, 210, 0), fill=0, width=3)
page.save(HERE / "fax.png")
page.save(HERE / "fax-aligned.tif", compression="tiff_ccitt")
tiff(page, "-c g3:1d:fill -f lsb2msb", "fax-3.tif")
tiff(page, "-c g3:2d", "fax-3-mixed.tif")
tiff(page, "-c g4 -r 16", "fax-4.tif")

avif(see_through(quarters(63, 47)), "-y 420", "alpha.avif")
avif(quarters(128, 128), "-d 10 -y 420 -r limited --grid 2x2", "grid.avif")
avif(quarters(), "--cicp 12/13/6", "p3.avif")
avif(quarters(), "--irot 1 --imir 1", "turned.avif")
convert(quarters(640, 480), "heif-enc -q 30 -t 320 -o {target} {source}", "thumbnail.heic")
convert(see_through(quarters(63, 47)), "heif-enc -q 70 -o {target} {source}", "alpha.heic")
convert(see_through(quarters()), "cjxl -d 0 {source} {target}", "exact.jxl")
convert(quarters(), "cjxl -d 1 {source} {target}", "lossy.jxl")
convert(quarters(), "cjxl {source} {target}", "repacked.jxl", "jpg")
subprocess.run(["cjxl", HERE / "frames.png", HERE / "frames.jxl"], check=True, capture_output=True)
