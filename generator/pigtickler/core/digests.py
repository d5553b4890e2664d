"""Short fingerprints, by which a later run can tell whether something has changed."""

import hashlib
import json

_DIGITS = 10


def digest(facts: object) -> str:
    """`facts` are text, numbers, lists and mappings. Anything else in them counts by its `str`."""
    text = facts if isinstance(facts, str) else json.dumps(facts, default=str, sort_keys=True)
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:_DIGITS]
