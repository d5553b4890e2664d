"""The layers are checked by import-linter; this looks within each of them."""

import graphlib

import grimp


def test_no_modules_import_each_other():
    graph = grimp.build_graph("pigtickler", cache_dir=None)
    inner = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules if name != "pigtickler"}
    assert len(list(graphlib.TopologicalSorter(inner).static_order())) == len(graph.modules)
