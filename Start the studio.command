#!/bin/sh
# Double-click this on a Mac. The first time, it installs what it needs.
set -e
cd "$(dirname "$0")"
if [ ! -e .venv/.installed ]; then
    if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
        echo "Install Python 3.11 or later from https://www.python.org/downloads/ and then double-click this again."
        exit 1
    fi
    echo "Installing. This takes a minute, and needs the internet just this once."
    python3 -m venv .venv
    .venv/bin/python -m pip install --quiet --editable .
    touch .venv/.installed
fi
exec .venv/bin/python -m pigtickler studio "$HOME/Documents/Pig Tickler" "$@"
