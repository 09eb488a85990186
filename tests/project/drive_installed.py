# SPDX-License-Identifier: MIT
"""Usage: drive_installed.py BIN_FOLDER BUILD_FILE

Opens a build in the installed window and reads it as a screen reader would. It must show the
build's name, and the to-hit that the installed saberplan-cli gives for each form.
"""

import json
import os
import pathlib
import subprocess
import sys
import time

import pyatspi

PATIENCE_SECONDS = 60


def read_names(accessible):
    yield accessible.name
    for child in accessible:
        if child is not None:
            yield from read_names(child)


def main(programs, build):
    report = json.loads(subprocess.check_output([programs / "saberplan-cli", "report", "--json", build]))
    assert len(report["forms"]) == 8, report
    missing = {json.loads(build.read_text(encoding="utf-8"))["name"]}
    missing |= {f"{figures['to_hit']:+.0f}" for figures in report["forms"].values()}

    # Only for the window: the AT-SPI client warns if it meets a program that is still starting.
    strict = {**os.environ, "G_DEBUG": "fatal-warnings"}
    window = subprocess.Popen([programs / "saberplan", build], env=strict)
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while missing and window.poll() is None and time.monotonic() < deadline:
            time.sleep(0.5)
            shown = "\n".join(read_names(pyatspi.Registry.getDesktop(0)))
            missing = {text for text in missing if text not in shown}
        assert window.poll() is None, f"saberplan ended with status {window.returncode}"
        assert not missing, f"the window never showed {missing}"
    finally:
        window.kill()
        window.wait()


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]))
