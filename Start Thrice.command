#!/bin/sh
# Double-click this on macOS. It starts Thrice, lets phones in, and opens the browser.
cd "$(dirname "$0")" || exit 1

for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
  python=$(command -v "$name") || continue
  # The python3 that comes with macOS is too old, and first asks to install Apple's developer tools.
  if [ "$python" != /usr/bin/python3 ] || [ "$(uname)" != Darwin ]; then
    exec "$python" scripts/serve --host 0.0.0.0 --open "$@"
  fi
done

echo "Thrice needs Python. Install it from https://www.python.org/downloads/"
echo "and then double-click Start Thrice again."
exit 1
