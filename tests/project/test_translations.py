# SPDX-License-Identifier: MIT
"""Every string for people reaches the translators' template."""

import pathlib
import re
import subprocess
import tempfile
import unittest
from xml.etree import ElementTree

ROOT = pathlib.Path(__file__).resolve().parents[2]
TEXT_PROPERTIES = {
    "description", "dropdown-tooltip", "label", "placeholder-text", "subtitle", "text", "title",
    "tooltip-text",
}


class Translations(unittest.TestCase):
    def test_every_kind_of_source_is_extracted(self):
        with tempfile.NamedTemporaryFile("r", encoding="utf-8") as template:
            warnings = subprocess.check_output(
                [ROOT / "scripts/update-translations", template.name],
                stderr=subprocess.STDOUT, encoding="utf-8",
            )
            text = template.read()
        self.assertEqual(warnings, "")
        places = " ".join(re.findall(r"^#: (.*)", text, re.MULTILINE))
        for kind in ["src/cli/", "src/app/", ".ui:", ".desktop.in:", ".metainfo.xml.in:", ".ini:"]:
            self.assertTrue(kind in places, f"no string comes from {kind}")

    def test_templates_mark_their_text(self):
        unmarked = [
            f"{path.name}: {element.text}"
            for path in sorted(ROOT.glob("ui/*.ui"))
            for element in ElementTree.parse(path).iter()
            if element.get("name") in TEXT_PROPERTIES
            and re.search(r"[^\W\d]", element.text or "")
            and element.get("translatable") is None
        ]
        self.assertEqual(unmarked, [])
