# SPDX-License-Identifier: MIT
"""What `crawl` prints."""

from program import ProgramTest, read_cases


class Crawl(ProgramTest):
    def test_alone_it_lists_the_calculators(self):
        names = {case["calculator"] for case in read_cases("crawl")}
        listed = {line.split(" ")[0] for line in self.output("crawl").splitlines()}
        self.assertLessEqual(names, listed)
        self.assertCountEqual(self.objects("crawl")[0], names)

    def test_help_gives_the_keys(self):
        text = self.output("crawl", "vine-stalker", "--help")
        self.assertRegex(text, r"max_mp +Maximum magic points: 1 to 100 \(default 10\)")
        self.assertIn("0 to max_mp", text)

    def test_json_is_one_flat_object(self):
        (figures,) = self.objects("crawl", "bolt", "spell=thunderbolt", "evocations=15", "arc=4")
        self.assertIsNone(figures["level"])
        self.assertIs(figures["keeps_range"], True)
        self.assertEqual(figures["element"], "electricity")
        self.assertAlmostEqual(figures["mean"], 22 / 3)

    def test_table_has_words_version_and_doubts(self):
        text = self.output("crawl", "bolt", "resist=-1", "charge=2")
        self.assertIn("Crawl 0.21", text)
        self.assertIn("resist=-1", text)
        self.assertNotIn("charge", text)
        self.assertRegex(text, r"Mean roll +28\.5\n")
        self.assertIn("Range in squares is unconfirmed", text)

    def test_bad_input_is_named_with_what_is_allowed(self):
        for arguments, message in [
            (["blot"], '"blot"; choose from bolt, '),
            (["bolt", "pow=3"], '"pow"; its keys are spell, power'),
            (["bolt", "power=201", "--json"], '"201"; give a whole number from 0 to 200'),
            (["bolt", b"spell=\xff"], "choose from bolt-of-fire"),
        ]:
            out, errors = self.run_cli("crawl", *arguments, status=2)
            self.assertEqual(out, "")
            self.assertIn(message, errors)
