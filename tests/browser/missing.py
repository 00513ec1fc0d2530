"""A test whose browser is missing is skipped, or in CI fails. As a plug-in, this says so at the end of a run."""

import os
from collections import Counter

import pytest

MISSING = " is missing. "


def stop_for_lack_of(browser, how_to_get_it):
    reason = f"{browser}{MISSING}{how_to_get_it}"
    if os.environ.get("CI", "").lower() not in ("", "0", "false"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter):
    yield  # So that this comes after pytest's own summary.
    skipped = [report for report in terminalreporter.stats.get("skipped", []) if "browser" in report.keywords]
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    for reason, count in sorted(reasons.items()):
        if MISSING in reason:
            tests = "1 browser test was" if count == 1 else f"{count} browser tests were"
            terminalreporter.write_line(f"{tests} NOT RUN: {reason}", yellow=True, bold=True)
