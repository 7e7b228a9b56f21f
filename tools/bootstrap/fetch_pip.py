"""Downloads pip for a Python that came with neither pip nor ensurepip, as Debian's does."""

import base64
import configparser
import hashlib
import html
import os
import re
import ssl
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import Request, urlopen

_TIMEOUT_SECONDS = 60


def pip_setting(name: str) -> str | None:
    """What pip itself would use: the environment first, then its configuration files."""
    if value := os.environ.get("PIP_" + name.upper().replace("-", "_")):
        return value
    shared = os.environ.get("XDG_CONFIG_DIRS", "/etc/xdg").split(os.pathsep)
    own = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    files = [Path(folder, "pip", "pip.conf") for folder in shared]
    files += [Path("/etc/pip.conf"), Path.home() / ".pip/pip.conf", Path(own, "pip", "pip.conf")]
    if chosen := os.environ.get("PIP_CONFIG_FILE"):
        files = [] if chosen == os.devnull else [*files, Path(chosen)]
    parser = configparser.RawConfigParser()
    parser.read(files, encoding="utf-8-sig")
    values = (
        parser.get(section, key, fallback=None)
        for section in ("install", "global")
        for key in (name, name.replace("-", "_"))
    )
    return next(filter(None, values), None)


def fetch_wheel(project: str, url: str, sha256: str, folder: Path) -> Path:
    """Fetch the locked wheel at `url`, or the same file from the index that pip is set to use."""
    name = url.rpartition("/")[2]
    if index := pip_setting("index-url"):
        page = f"{index.rstrip('/')}/{project}/"
        listing = _read(page + "index.html" if page.startswith("file:") else page).decode()
        link = re.search(rf"""href=["']([^"'#]*{re.escape(name)})["'#]""", listing)
        if not link:
            raise OSError(f"the package index does not list {name}")
        url = urljoin(page, html.unescape(link[1]))
    content = _read(url)
    if hashlib.sha256(content).hexdigest() != sha256:
        raise OSError(f"{name} does not match its checksum in uv.lock")
    (folder / name).write_bytes(content)
    return folder / name


def _read(url: str) -> bytes:
    login, _, host = urlsplit(url).netloc.rpartition("@")
    request = Request(url.replace(f"{login}@{host}", host, 1))
    if login:
        user, _, password = login.partition(":")
        token = base64.b64encode(unquote(f"{user}:{password}").encode()).decode()
        request.add_unredirected_header("Authorization", f"Basic {token}")
    context = ssl.create_default_context(cafile=pip_setting("cert"))
    with urlopen(request, timeout=_TIMEOUT_SECONDS, context=context) as response:
        return bytes(response.read())
