"""Print the totals of the JUnit files in a folder, and fail unless all tests passed.

Further arguments name checks that failed. They count when no test has, as after a crash.
"""

import sys
from pathlib import Path
from xml.etree import ElementTree


def main() -> int:
    files, checks = Path(sys.argv[1]).glob("*.xml"), sys.argv[2:]
    cases = [case for file in files for case in ElementTree.parse(file).iter("testcase")]
    wrong = sum(any(part.tag in ("failure", "error") for part in case) for case in cases)
    skipped = sum(case.find("skipped") is not None for case in cases)
    if checks:
        print("Failed:", ", ".join(checks))
    if skipped:
        print(f"{skipped} skipped, because they need another kind of device, or ptxas")
    failed = wrong or len(checks)
    print(f"{len(cases) - wrong - skipped} passed, {failed} failed")
    return 1 if failed or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
