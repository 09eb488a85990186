# SPDX-License-Identifier: MIT
"""The manual's links lead somewhere."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "data/README.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Yields each link within the project as its file and its anchor, which may be empty."""
    for path, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text("utf-8")):
        yield ((page.parent / path).resolve() if path else page), anchor


class Manual(unittest.TestCase):
    def test_every_link_has_its_target(self):
        broken = [
            f"{page.name}: {target.name}#{anchor}"
            for page in PAGES
            for target, anchor in links(page)
            if not target.exists() or (anchor and anchor not in anchors(target))
        ]
        self.assertEqual(broken, [])

    def test_the_readme_leads_to_every_page(self):
        linked = {target for target, _ in links(ROOT / "README.md")}
        self.assertEqual([page.name for page in ROOT.glob("docs/*.md") if page not in linked], [])
