"""The PyYAML classes that we use. Its loaders in C are far quicker, but not in every build of it."""

import yaml

from pigtickler.core.language import Phrase

TEXT_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every value stays text
TYPED_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class PlainDumper(yaml.SafeDumper):
    """Writes a repeated value out again, where an alias would puzzle its reader."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def serialize(self, node: yaml.Node) -> None:
        """The outermost keys have a line each, so that more can be typed below them."""
        if isinstance(node, yaml.MappingNode):
            node.flow_style = False
        super().serialize(node)


def as_plain_text(dumper: yaml.SafeDumper, phrase: Phrase) -> yaml.Node:
    return dumper.represent_str(str(phrase))


PlainDumper.add_representer(Phrase, as_plain_text)
