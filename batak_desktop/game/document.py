"""Whatever is kept beside the matches, such as a score pad."""

from typing import ClassVar

from msgspec import Struct


class Document(Struct, frozen=True):
    """Subclass it and set `kind`, which never changes. A field added later needs a default."""

    kind: ClassVar[str]
    # Whether it is the whole household's, and not one profile's.
    is_shared: ClassVar[bool] = False
    id: str
