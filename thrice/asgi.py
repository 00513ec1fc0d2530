import gc
import os
import sys

import django
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "thrice.settings")
django.setup(set_prefix=False)

# These import models, which need Django set up.
from hosting.upkeep import Upkeep  # noqa: E402
from table.live.streams import Streams  # noqa: E402
from thrice.handler import Handler  # noqa: E402

application = Upkeep(Streams(Handler()))

# What is loaded by now stays for good, and Python's default would look for garbage several times in each request.
# The older generations then need lower thresholds, or a long export heaps up hundreds of megabytes of finished batches.
get_resolver().reverse_dict  # noqa: B018
gc.freeze()
gc.set_threshold(10_000, 3, 1)

# A roll gives up the interpreter at each statement, and by default waits 5 ms to get it back from a busy thread.
sys.setswitchinterval(0.0003)
