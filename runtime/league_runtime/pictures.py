"""Pictures that players hand in: telling by its content whether a file is a whole one, and sending it back."""

import asyncio
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from google.api.httpbody_pb2 import HttpBody

from league_runtime.database import Row
from league_runtime.refusal import Refusal
from league_runtime.rules import Rule
from league_runtime.service import Service

FORMATS = {"PNG": "image/png", "JPEG": "image/jpeg", "WEBP": "image/webp"}
# Above an 8K screen, and above the photo that a phone takes of one.
MAX_PIXELS = 52_000_000
CHUNK_BYTES = 256 * 1024


class Darkroom:
    """A decoded picture can take 200 MB, so they take turns."""

    def __init__(self, service: Service[Any]) -> None:
        self.turn = asyncio.Lock()


def content_type_of(data: bytes, rule: Rule) -> str:
    """Decodes the picture, which takes a while, so call it off the event loop. A refusal names the rule."""
    # Imported late: most processes never see a picture.
    from PIL import Image, UnidentifiedImageError

    if not data:
        raise rule.refuse("The file is empty. Choose it again.", status=422)
    too_large = rule.refuse(f"A picture may have {MAX_PIXELS // 10**6} megapixels. Scale it down.", status=413)
    try:
        with Image.open(BytesIO(data), formats=list(FORMATS)) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise too_large
            # Phones save JPEG files with a second picture inside, which Pillow calls MPO.
            content_type = FORMATS.get(picture.format or "", FORMATS["JPEG"])
            picture.load()
    except UnidentifiedImageError:
        raise rule.refuse("This file is not a PNG, JPEG or WebP picture. Save it as one.", status=415) from None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise rule.refuse("This picture is damaged or cut short. Save it again.", status=422) from None
    return content_type


def chunks(row: Row | None) -> Iterator[HttpBody]:
    """Of a row with `content_type` and `content`."""
    if not row:
        raise Refusal(404, "There is no such file. It may have expired, or gone with its owner's account.")
    for start in range(0, len(row["content"]), CHUNK_BYTES):
        yield HttpBody(content_type=row["content_type"], data=row["content"][start : start + CHUNK_BYTES])
