"""Finding declarations, so that there is no list of them to forget."""

import importlib
import pkgutil
from typing import Any


def import_all(package: str) -> None:
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        importlib.import_module(module.name)


def declared(base: type, package: str) -> list[type[Any]]:
    """Every subclass of `base`, once all the modules of the package are loaded."""
    import_all(package)
    found: list[type[Any]] = base.__subclasses__()
    for kind in found:
        found += kind.__subclasses__()
    return sorted(set(found), key=lambda kind: kind.__name__)
