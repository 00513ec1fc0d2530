import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="thrice-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["THRICE_DATA_DIR"] = _folder
for _name in ("THRICE_URL", "THRICE_HOST", "THRICE_SECRET_KEY"):
    os.environ.pop(_name, None)

from thrice.settings import *  # noqa: E402, F403
from thrice.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    # A real file, so that threads race as they do in the server.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
