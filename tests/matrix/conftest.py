import fcntl
import os

import pytest


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """`built_once(name, build)` is a folder that `build(folder)` has filled, once for all of pytest-xdist's workers."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def folder_for(name, build):
        folder, done = shared / name, shared / f"{name}.done"
        with (shared / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not done.exists():
                folder.mkdir(exist_ok=True)
                build(folder)
                done.touch()
        return folder

    return folder_for
