"""Telling by its content whether a file is a whole picture."""

from io import BytesIO

from league_gameplay.rooms.rules import EVIDENCE

FORMATS = {"PNG": "image/png", "JPEG": "image/jpeg", "WEBP": "image/webp"}
# Above an 8K screen, and above the photo that a phone takes of one.
MAX_PIXELS = 52_000_000


def content_type_of(data: bytes) -> str:
    """Decodes the picture, which takes a while, so call it off the event loop."""
    # Imported late: most processes never see a picture.
    from PIL import Image, UnidentifiedImageError

    if not data:
        raise EVIDENCE.refuse("The file is empty. Choose it again.", status=422)
    too_large = EVIDENCE.refuse(f"A picture may have {MAX_PIXELS // 10**6} megapixels. Scale it down.", status=413)
    try:
        with Image.open(BytesIO(data), formats=list(FORMATS)) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise too_large
            # Phones save JPEG files with a second picture inside, which Pillow calls MPO.
            content_type = FORMATS.get(picture.format or "", FORMATS["JPEG"])
            picture.load()
    except UnidentifiedImageError:
        raise EVIDENCE.refuse("This file is not a PNG, JPEG or WebP picture. Save it as one.", status=415) from None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise EVIDENCE.refuse("This picture is damaged or cut short. Save it again.", status=422) from None
    return content_type
