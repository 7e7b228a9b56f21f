from tests.storage.conftest import archive, folder, launch, notices  # noqa: F401
