"""Reads uv.lock for pip, which unlike uv obeys the index and certificates a user has set up."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Table = dict[str, Any]


class Lock:
    def __init__(self, path: Path) -> None:
        self._packages: list[Table] = tomllib.loads(path.read_text("utf-8"))["package"]

    def wheel(self, name: str) -> tuple[str, str]:
        """The address and SHA-256 of a pure-Python package."""
        wheel = self._find({"name": name})["wheels"][0]
        return wheel["url"], wheel["hash"].removeprefix("sha256:")

    def requirements(self, groups: Iterable[str] = ()) -> str:
        """A requirements file for the game and these dependency groups, good on any system."""
        project = next(package for package in self._packages if "editable" in package["source"])
        edges = list(project["dependencies"])
        for group in groups:
            edges += project["dev-dependencies"][group]
        routes: dict[tuple[str, str], set[frozenset[str]]] = {}
        self._walk(edges, frozenset(), routes)
        return "".join(self._line(*key, routes[key]) for key in sorted(routes))

    def _find(self, edge: Table) -> Table:
        # An edge names a version only where the lock holds several.
        return next(
            package
            for package in self._packages
            if package["name"] == edge["name"]
            and edge.get("version") in (None, package.get("version"))
        )

    def _walk(
        self,
        edges: list[Table],
        markers: frozenset[str],
        routes: dict[tuple[str, str], set[frozenset[str]]],
    ) -> None:
        """Note, for each package, the markers along every route that leads to it."""
        for edge in edges:
            package = self._find(edge)
            route = markers | {edge["marker"]} if "marker" in edge else markers
            known = routes.setdefault((package["name"], package["version"]), set())
            if route not in known:
                known.add(route)
                self._walk(package.get("dependencies", []), route, routes)
            for extra in edge.get("extra", []):
                self._walk(package["optional-dependencies"][extra], route, routes)

    def _line(self, name: str, version: str, routes: set[frozenset[str]]) -> str:
        package = self._find({"name": name, "version": version})
        line = f"{name}=={version}"
        if all(routes):
            each = (" and ".join(f"({marker})" for marker in sorted(route)) for route in routes)
            line += " ; " + " or ".join(sorted(each))
        files = [*package.get("wheels", []), *([package["sdist"]] if "sdist" in package else [])]
        return line + "".join(f" --hash={file['hash']}" for file in files) + "\n"
