"""The manual's own settings for nginx, with TLS, on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPSConnection

import pytest

from tests.support.browser import needs_chromium
from tests.support.ssh import Server
from tests.support.traps import CHECKOUT
from tests.support.web import WEB

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
pytestmark = [
    pytest.mark.exhaustive,
    needs_chromium,
    pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="there is no nginx here"),
]
CERTIFY = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem"


@contextmanager
def nginx(folder, listener, site):
    subprocess.run(["openssl", *CERTIFY.split()], cwd=folder, check=True, capture_output=True)
    manual = (CHECKOUT / "docs" / "web.md").read_text("utf-8")
    settings = (
        re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        .replace("listen 443", f"listen 127.0.0.1:{listener.getsockname()[1]}")
        .replace("/etc/letsencrypt/live/arcade.example.org", str(folder))
        .replace("http://127.0.0.1:8080", site)
    )
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    scratch = "".join(f"{it}_temp_path {it};" for it in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; pid pid; events {{}} "
        f"http {{ access_log off; proxy_max_temp_file_size 0; {scratch} {settings} }}"
    )
    command = [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    inherited = {"pass_fds": [listener.fileno()], "env": {"NGINX": f"{listener.fileno()};"}}
    with subprocess.Popen(command, **inherited) as process:
        try:
            yield
        finally:
            process.terminate()


def test_a_browser_plays_over_tls_and_its_own_address_is_known(tmp_path, new_tab):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        site = f"https://127.0.0.1:{(port := listener.getsockname()[1])}"
        flags = *WEB, "--public-url", site, "--web-proxy", "127.0.0.1"
        with Server(tmp_path, *flags) as server, nginx(tmp_path, listener, server.site):
            tab = new_tab(site, ignore_https_errors=True).open("/play/espionage")
            tab.click("Guided game").expect("Assassinate").link("game")
            tab.page.reload()
            tab.expect("▸ Resume")
            assert [it["secure"] for it in tab.context.cookies()] == [True]

            trusting = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
            trusting.check_hostname = False
            other = {"context": trusting, "source_address": ("127.0.0.2", 0)}
            with closing(HTTPSConnection("127.0.0.1", port, **other)) as connection:
                connection.request("GET", "/ws", headers={"X-Forwarded-For": "203.0.113.7"})
                assert connection.getresponse().status == 403
            assert "127.0.0.2 was refused" in server.log
