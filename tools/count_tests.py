"""Print the totals of the JUnit files in a folder, and fail unless all tests passed."""

import sys
from pathlib import Path
from xml.etree import ElementTree


def main() -> int:
    files = Path(sys.argv[1]).glob("*.xml")
    cases = [case for file in files for case in ElementTree.parse(file).iter("testcase")]
    failed = sum(
        any(part.tag in ("failure", "error", "skipped") for part in case) for case in cases
    )
    print(f"{len(cases) - failed} passed, {failed} failed")
    return 1 if failed or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
