"""Reference cases that are not part of the project. Without --cases these tests are left out."""

import pytest


@pytest.fixture
def cases(request):
    folder = request.config.getoption("--cases")
    if folder is None:
        pytest.skip("needs --cases")
    return (request.config.invocation_params.dir / folder).resolve()
