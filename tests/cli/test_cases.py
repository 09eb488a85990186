# SPDX-License-Identifier: MIT
"""Every case in tests/cases, through `saberplan-cli report --json`."""

from program import ProgramTest, lines_of, read_cases

EXACT = 1e-4
STANDARD_ERRORS = 4.5
SHARE_OF_MEAN = 0.002


def is_close(expected, actual):
    if expected is None or isinstance(expected, (str, list)):
        return expected == actual
    if actual is None:
        return False
    if not isinstance(expected, dict):
        return abs(actual - expected) <= EXACT
    if "se" not in expected:
        return all(is_close(value, actual[key]) for key, value in expected.items())
    mean = expected["mean"]
    tolerance = max(STANDARD_ERRORS * expected["se"], SHARE_OF_MEAN * abs(mean), EXACT)
    return abs(actual - mean) <= tolerance + expected.get("within", 0)


class Cases(ProgramTest):
    def check(self, name, *flags, rules="game"):
        cases = read_cases(name)
        self.assertEqual({case.get("rules", "game") for case in cases}, {rules})
        builds = lines_of(case["build"] for case in cases)
        reports = self.objects("report", "--rules", rules, *flags, "-", stdin=builds)
        self.assertEqual(len(reports), len(cases))
        faults = []
        for case, report in zip(cases, reports):
            figures = {**report, **report["forms"][report["selected"]]}
            faults += [
                f"{case['id']} {key}: expected {expected}, got {figures[key]}"
                for key, expected in case["expect"].items()
                if not is_close(expected, figures[key])
            ]
        if faults:
            self.fail("\n".join([f"{len(faults)} figures disagree", *faults[:20]]))

    def test_armor(self):
        self.check("armor")

    def test_items(self):
        self.check("items")

    def test_ranged(self):
        self.check("ranged")

    def test_sweep(self):
        self.check("sweep")

    def test_artifacts(self):
        self.check("artifacts")

    def test_body(self):
        self.check("body")

    def test_casters(self):
        self.check("casters")

    def test_duel(self):
        self.check("duel", "--duels")

    def test_duel_specials(self):
        self.check("duel-specials", "--duels")

    def test_fights(self):
        self.check("fights")

    def test_forms(self):
        self.check("forms")

    def test_incoming(self):
        self.check("incoming")

    def test_traits(self):
        self.check("traits")

    def test_turns(self):
        self.check("turns")

    def test_typical(self):
        self.check("typical")

    def test_weapons(self):
        self.check("weapons")

    def test_whole(self):
        self.check("whole")

    def test_wiki(self):
        self.check("wiki", rules="wiki")
