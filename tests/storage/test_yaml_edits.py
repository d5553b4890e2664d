"""A change to one value of a YAML file leaves the rest as it was."""

import copy
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from paper import EXAMPLES
from pigtickler.core.problems import Report
from pigtickler.storage.yaml_edits import UneditableError, YamlText
from pigtickler.storage.yaml_reader import parse_yaml

AWKWARD = """\
# first
---
kind: match   # second
Title: "It's #1"
empty:
teams:  # third
-   name: Zoë 🐷
    starters: [Al, {name: Bo, star: hit},  # fourth
               Cy]
    # fifth
    substitutes:
    - Di  # sixth
    - - deep
- Blue
notes: >-
  Two
  lines

# seventh
print: {paper: a4}
# last"""
TEXTS = [AWKWARD, AWKWARD.replace("\n", "\r\n"), *(path.read_text("utf-8") for path in sorted(EXAMPLES.glob("*.yaml")))]
WORDS = st.text("a1 :#,-[{'\"\n\xa0é&*", max_size=6)
VALUES = st.recursive(
    WORDS, lambda each: st.lists(each, max_size=2) | st.dictionaries(st.sampled_from("xy"), each), max_leaves=4
)


def containers(data, route=()):
    if not isinstance(data, str):
        yield route, data
        for step, each in data.items() if isinstance(data, dict) else enumerate(data):
            yield from containers(each, (*route, step))


def comments(text):
    return sorted(re.findall(r"# [a-zA-Z]{3}[^\r\n]*", text))


@settings(max_examples=400)
@given(st.sampled_from(TEXTS), st.data())
def test_any_edits_read_back_as_meant_and_keep_every_comment(start, choices):
    text = YamlText(start)
    for _ in range(3):
        meant = copy.deepcopy(text.data)
        route, holder = choices.draw(st.sampled_from(list(containers(meant))))
        steps, value = list(holder if isinstance(holder, dict) else range(len(holder))), choices.draw(VALUES)
        action = choices.draw(st.sampled_from(["add", "set", "remove"] if steps and (route or steps[1:]) else ["add"]))
        step = choices.draw(
            st.sampled_from(steps if action != "add" else ["new"] if isinstance(holder, dict) else [*steps, len(steps)])
        )
        if action == "remove":
            text = text.without((*route, step))
            del holder[step]
        elif action == "add" and isinstance(holder, list):
            text = text.with_item((*route, step), value)
            holder.insert(step, value)
        else:
            text, holder[step] = text.with_value((*route, step), value), value
        assert yaml.load(text.text, yaml.BaseLoader) == meant
        assert comments(text.text) == comments(start)
        assert "\r\n" not in start or "\n" not in text.text.replace("\r\n", "")


def test_only_the_value_changes():
    text = YamlText(AWKWARD)
    assert text.with_value(("teams", 0, "starters", 1, "star"), "no").text == AWKWARD.replace("hit", "no")
    assert text.with_item(("teams", 2), "Gold").text == AWKWARD.replace("- Blue\n", "- Blue\n- Gold\n")
    assert text.without(("Title",)).text == AWKWARD.replace('Title: "It\'s #1"\n', "")
    star = parse_yaml(AWKWARD, Path(), Report()).get("teams").items[0].get("starters").items[1].get("star")
    assert star.place.keys == ("teams", 0, "starters", 1, "star")


def test_a_value_that_another_refers_to_is_left_alone():
    with pytest.raises(UneditableError):
        YamlText("a: &same x\nb: *same").with_value(("a",), "y")
