"""What keeps the source easy to find one's way in, beyond what import-linter holds."""

import ast
from collections import Counter
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
PACKAGES = ("policies", "scenarios", "device", "pipeline", "parlour")


def test_no_two_classes_share_a_name():
    trees = (
        ast.parse(path.read_text()) for package in PACKAGES for path in (CHECKOUT / package).rglob("*.py")
    )
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []
