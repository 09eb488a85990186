# SPDX-License-Identifier: MIT
"""Holds the order of dependence between the folders of src/."""

import graphlib
import pathlib
import re
import unittest

SOURCES = pathlib.Path(__file__).resolve().parents[2] / "src"

# The files at the top of rules/ are its words and sums, but for the report, which uses the rest.
RULES = "gear attack character melee monster ranged fight duel explain report".split()
CORE = [
    *"base dice catalogue build rules".split(),
    *(f"rules/{folder}" for folder in RULES),
    *"import plan optimize optimize/outfit optimize/skills optimize/upgrades export crawl".split(),
]
APP = "document widgets chart sheet forms threats armor weapons compare plan files follow crawl window".split()
# A folder uses only itself and those before it. The last is src/app/main.c.
ORDER = CORE + ["cli"] + [f"app/{folder}" for folder in APP] + ["app"]
# These use still less. Crawl knows nothing of dNetHack, and neither does the chart.
ONLY = {
    "crawl": {"base", "dice"},
    "app/crawl": {"base", "dice", "crawl", "app/document", "app/widgets", "app/chart"},
    "app/chart": {"base", "dice", "app/document", "app/widgets"},
}
# Widgets read the report and its explanations, never the rules behind them.
INSIDES = re.compile(r"rules/(gear|attack|character|melee|monster|ranged|fight)/")
# These know worn gear only as its sum, which is what the optimizer searches over.
FIGHTING = re.compile(r"rules/(attack|melee|monster|ranged|fight|duel)/")
WORN_SLOT = re.compile(r"gear\[SP_SLOT_(?!WEAPON|OFFHAND|RANGED_|AMMO)|SP_SLOTS_(WORN|ARMOR|RINGS)")

INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])(.+?)[>"]', re.MULTILINE)
TOOLKIT = re.compile(r"(gtk|gdk|gsk|pango|cairo|graphene|adwaita)")


def folder_of(path):
    folders = path.split("/")[:-1]
    if path.startswith("rules/sp-report"):
        return "rules/report"
    return "/".join(folders[: 2 if folders[:1] in (["app"], ["rules"], ["optimize"]) else 1])


def may_use(folder, used):
    if used == folder:
        return True
    if folder in ONLY:
        return used in ONLY[folder]
    return used != "cli" and used in ORDER[: ORDER.index(folder)]


def find_faults(path, text):
    """Yields what is wrong with the file at `path`, which is relative to src/."""
    folder = folder_of(path)
    if folder not in ORDER:
        yield f"{path} is in a folder with no place in the order"
        return
    if FIGHTING.match(path) and WORN_SLOT.search(text):
        yield f"{path} reads a worn slot, and not SpWorn"
    for bracket, header in INCLUDE.findall(text):
        if bracket == "<" and not (SOURCES / header).exists():
            if TOOLKIT.match(header) and not folder.startswith("app"):
                yield f"{path} includes <{header}>, but GTK stays in src/app"
        elif header != "config.h" and (".." in header or not may_use(folder, folder_of(header))):
            yield f"{path} may not include {header}"
        elif folder.startswith("app") and INSIDES.match(header):
            yield f"{path} includes {header}, but widgets only read the report"


def find_circle(texts):
    """A circle of includes among modules, each a .c file with its header; or None."""
    uses = {}
    for path, text in texts.items():
        headers = {header[:-2] for _, header in INCLUDE.findall(text)}
        uses.setdefault(path[:-2], set()).update(headers - {path[:-2]})
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


class Layers(unittest.TestCase):
    texts = {
        path.relative_to(SOURCES).as_posix(): path.read_text("utf-8")
        for path in sorted(SOURCES.rglob("*.[ch]"))
    }

    def test_sources_keep_the_order(self):
        faults = [fault for path, text in self.texts.items() for fault in find_faults(path, text)]
        self.assertTrue(self.texts)
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_includes_make_no_circle(self):
        self.assertIsNone(find_circle(self.texts))
        self.assertTrue(find_circle({"a.c": '#include "b.h"', "b.c": '#include "a.h"'}))

    def test_a_worn_slot_in_a_fighting_rule_is_found(self):
        self.assertTrue(list(find_faults("rules/melee/a.c", "build->gear[SP_SLOT_HELM]")))

    def test_each_kind_of_fault_is_found(self):
        for path, header in [
            ("dice/a.c", '"rules/sp-report.h"'),
            ("dice/a.c", "<rules/sp-report.h>"),
            ("dice/a.c", '"dice/../rules/sp-report.h"'),
            ("crawl/calculators/a.c", '"catalogue/sp-catalogue.h"'),
            ("rules/attack/a.c", '"rules/character/sp-hero.h"'),
            ("rules/explain/a.c", '"rules/sp-report.h"'),
            ("rules/a.c", "<gtk/gtk.h>"),
            ("cli/a.c", "<adwaita.h>"),
            ("app/forms/a.c", '"app/window/sp-window.h"'),
            ("app/forms/a.c", '"cli/sp-cli.h"'),
            ("app/forms/a.c", '"rules/character/sp-hero.h"'),
            ("unlisted/a.c", '"config.h"'),
        ]:
            self.assertTrue(list(find_faults(path, f"#include {header}\n")), (path, header))
