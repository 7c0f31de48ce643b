import pytest

from tests.clients.building import build
from tests.support.spec import RELEASED, SPEC


@pytest.fixture(scope="session")
def generated(tmp_path_factory, service):
    """Gives a language's client, from today's spec or from a release's. Each is built once."""
    built = {}

    def client_in(language, release=None):
        if release and RELEASED[release] == SPEC:
            release = None
        if (language, release) not in built:
            spec = RELEASED[release] if release else SPEC
            built[language, release] = build(language, spec, tmp_path_factory.mktemp(language), service.url)
        return built[language, release]

    return client_in
