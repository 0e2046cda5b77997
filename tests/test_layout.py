"""What keeps the source easy to find one's way in, beyond what import-linter holds."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

CHECKOUT = Path(__file__).parents[1]
PACKAGES = ("policies", "scenarios", "device", "pipeline", "parlour")


def test_no_two_classes_share_a_name():
    trees = (
        ast.parse(path.read_text()) for package in PACKAGES for path in (CHECKOUT / package).rglob("*.py")
    )
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []


def test_no_modules_import_each_other():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert (
        len(list(TopologicalSorter(imports).static_order())) > 100
    )  # A cycle raises an error that names it.
