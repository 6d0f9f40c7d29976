"""Programs that some tests need."""

import os
import shutil
import sys

import pytest


def need(*tools):
    lacking = ["Linux"] if sys.platform != "linux" else [t for t in tools if not shutil.which(t)]
    if lacking:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(lacking)}")
