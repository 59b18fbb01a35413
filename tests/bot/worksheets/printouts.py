"""Reading a real PDF back."""

import re
from io import BytesIO

from pypdf import PdfReader

from solvers.compte.rules import Draw

_DRAW = r"^(\d+) ← ([\d ]+)$"


class Printout:
    def __init__(self, pdf):
        self.reader = PdfReader(BytesIO(pdf), strict=True)
        self.pages = [page.extract_text().replace("\xa0", " ") for page in self.reader.pages]
        self.text = "\n".join(self.pages)

    def __contains__(self, words):
        """Wherever its lines break."""
        return " ".join(words.split()) in " ".join(self.text.split())

    @property
    def draws(self):
        found = re.findall(_DRAW, self.text, re.MULTILINE)
        return [Draw(int(target), tuple(map(int, tiles.split()))) for target, tiles in found]

    @property
    def methods(self):
        """The steps under each draw."""
        below = re.split(_DRAW, self.text, flags=re.MULTILINE)[3::3]
        return [
            re.findall(r"^[\d/]+ [+−×÷] [\d/]+ = [\d/]+$", each, re.MULTILINE) for each in below
        ]

    @property
    def levels(self):
        return re.findall(r"^\d+\. (?:.+ · )?(Easy|Medium|Hard)$", self.text, re.MULTILINE)


def printouts(seen):
    return [Printout(message.file) for message in seen if message.file]


async def sheet_and_key(person, text):
    """Each file that came, whatever the platform makes of two replies at once."""
    seen = await person.say(text)
    found = printouts(seen)
    if len(found) == 1:  # The terminal's stage keeps the first file of a turn.
        found += printouts(await person.press("🔑", seen))
    assert len(found) == 2, seen
    return found
