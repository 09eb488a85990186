# SPDX-License-Identifier: MIT
"""Runs the real program, and reads it through AT-SPI as a screen reader does."""

import collections
import itertools
import json
import os
import subprocess
import tempfile
import time
import unittest

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 30


def walk(root):
    """Goes level by level: a toast lies near the top, and would be gone after a whole walk."""
    waiting = collections.deque([root])
    while waiting:
        accessible = waiting.popleft()
        yield accessible
        waiting.extend(child for child in accessible if child is not None)


def wait_for(find):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := find():
                return found
        except GLib.Error:
            pass  # A widget went away while it was being read.
        time.sleep(0.1)
    raise AssertionError("gave up waiting")


def find_widget(role, start):
    def matches():
        desktop = pyatspi.Registry.getDesktop(0)
        desktop.clear_cache()
        found = (w for w in walk(desktop) if w.getRole() == role and w.name.startswith(start))
        return list(itertools.islice(found, 1))

    return wait_for(matches)[0]


def press(keys):
    subprocess.run(["xdotool", "key", *keys.split()], check=True)


class Window(unittest.TestCase):
    def launch(self, *arguments, **options):
        state = self.enterContext(tempfile.TemporaryDirectory())
        strict = {**os.environ, "G_DEBUG": "fatal-criticals", "XDG_STATE_HOME": state}
        program = subprocess.Popen([os.environ["SP_PROGRAM"], *arguments], env=strict, **options)
        self.addCleanup(program.wait)
        self.addCleanup(program.kill)

    def listen(self, event, note):
        pyatspi.Registry.registerEventListener(note, event)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, note, event)

    def focus_window(self):
        search = ["search", "--sync", "--onlyvisible", "--name", "– Saberplan"]
        subprocess.run(["xdotool", *search, "windowfocus", "--sync"], check=True)

    def test_each_choice_is_spoken_as_it_is_reached(self):
        spoken = []
        self.launch()
        self.focus_window()
        self.listen("object:state-changed:focused", lambda e: e.detail1 and spoken.append(e.source.name))
        find_widget(pyatspi.ROLE_PUSH_BUTTON, "Target").queryAction().doAction(0)
        wait_for(lambda: "Search" in spoken)

        press("Down")
        wait_for(lambda: "\nLevel " in spoken[-1])
        press("Up")
        wait_for(lambda: spoken[-1].startswith("master mind flayer\nchosen\nLevel 13"))

    def test_a_toast_is_an_alert_with_its_text(self):
        self.launch()
        self.focus_window()
        find_widget(pyatspi.ROLE_PUSH_BUTTON, "Role")
        press("ctrl+shift+c")
        self.assertIn("copied", find_widget(pyatspi.ROLE_ALERT, "Share code").name)

    @unittest.skipUnless(os.environ.get("SP_CAN_ANNOUNCE") == "true", "it takes GTK 4.14")
    def test_a_toast_is_announced(self):
        announced = []
        self.launch()
        self.focus_window()
        self.listen("object:announcement", lambda event: announced.append(event.any_data))
        find_widget(pyatspi.ROLE_PUSH_BUTTON, "Role")
        press("ctrl+shift+c")
        wait_for(lambda: any(text.startswith("Share code copied") for text in announced))

    def test_a_pipe_opens_beside_a_running_window(self):
        self.launch()
        self.focus_window()
        find_widget(pyatspi.ROLE_PUSH_BUTTON, "Role")
        reading, writing = os.pipe()
        os.write(writing, json.dumps({"format": "saberplan-build", "version": 1, "name": "Piped"}).encode())
        os.close(writing)
        self.launch(f"/dev/fd/{reading}", pass_fds=[reading])
        os.close(reading)
        self.assertEqual(find_widget(pyatspi.ROLE_FRAME, "• Piped").name, "• Piped – Saberplan")


if __name__ == "__main__":
    unittest.main()
