# SPDX-License-Identifier: MIT
"""Usage: run_tap.py MODULE

Runs a unittest module of this folder, and reports each case to meson as TAP.
"""

import sys
import unittest


def main(module):
    cases = [case for suite in unittest.defaultTestLoader.loadTestsFromName(module) for case in suite]
    print(f"1..{len(cases)}")
    for number, case in enumerate(cases, start=1):
        result = unittest.TestResult()
        case.run(result)
        print("ok" if result.wasSuccessful() else "not ok", number, case.id())
        for _, traceback in result.errors + result.failures:
            print(traceback, file=sys.stderr)


if __name__ == "__main__":
    main(sys.argv[1])
