"""A wheel holds everything that is served, and runs away from the checkout."""

import re
import subprocess
import sys

import httpx

from tests.support.serving import ROOT, serving

# The editable install of the checkout is on the path too, so check which one runs.
RUN = """
import sys, tarot_api.cli.main, tarot_rules
assert "unpacked" in tarot_api.__file__ and "unpacked" in tarot_rules.__file__
sys.exit(tarot_api.cli.main.main())
"""


def test_the_wheel_serves_its_pages_and_carries_the_conformance_suite(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "zipfile", "-e", wheel, tmp_path / "unpacked"], check=True)
    command, away = (sys.executable, "-c", RUN), tmp_path / "unpacked"
    with serving(command=(*command, "serve"), cwd=away) as service:
        for path in ("/", "/docs", "/docs/swagger-ui-bundle.js", "/v1/rules?lang=fr"):
            assert httpx.get(service.url + path, trust_env=False).status_code == 200
        for page in ("/", "/tournament"):
            links = re.findall(r'"(/static/[^"]+)"', httpx.get(service.url + page, trust_env=False).text)
            assert {httpx.get(service.url + link, trust_env=False).status_code for link in links} == {200}
        spec = httpx.get(f"{service.url}/openapi.json", trust_env=False).text
        assert spec == (ROOT / "openapi" / "openapi.json").read_text()
        subprocess.run([*command, "conformance", service.url, "--only", "/v1/tricks"], cwd=away, check=True)
