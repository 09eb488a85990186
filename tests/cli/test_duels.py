# SPDX-License-Identifier: MIT
"""Duels on the command line."""

import re

from program import DUELIST, ProgramTest, build, lines_of


class Duels(ProgramTest):
    def report(self, monster, *flags):
        fight = lines_of([build(target={"monster": monster})])
        [report] = self.objects("report", *flags, "-", stdin=fight)
        return report

    def test_json_has_them_only_when_asked(self):
        report = self.report("jackal")
        self.assertNotIn("verdict", report)
        self.assertNotIn("duel", report["forms"]["shii-cho"])

    def test_special_attacks_make_a_second_duel(self):
        plain = self.report("jackal", "--duels")["forms"]["shii-cho"]
        self.assertIsNone(plain["duel_with_specials"])
        self.assertEqual([key for key in plain["approximate"] if "duel" in key], ["duel"])

        caster = self.report("orc-shaman", "--duels")["forms"]["shii-cho"]
        self.assertLess(caster["duel_with_specials"]["win_chance"], caster["duel"]["win_chance"])
        self.assertIn("duel_with_specials", caster["approximate"])

    def test_armor_table_can_show_the_chance_to_win(self):
        text = self.output("armor", "--figure", "win_chance", DUELIST)
        self.assertIn("Each cell is an estimate", text)
        chances = re.findall(r"(?m)^plate mail .* ([\d.]+)%( +blocked){7}$", text)
        self.assertGreater(float(chances[0][0]), 0)
