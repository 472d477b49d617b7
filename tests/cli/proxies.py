"""Real nginx and Caddy on the loopback, with TLS, and a client that goes through them."""

import http.client
import re
import shutil
import socket
import ssl
import subprocess
import sys

from harness import PATIENCE, ROOT, wait_for
from manual import blocks
from web_client import Client, WebTest

NGINX_LOGIN = "auth_basic Club; auth_basic_user_file users;"


def manual_block(words):
    """The one block of docs/hosting.md that has these words."""
    block, = (text for _, text in blocks((ROOT / "docs/hosting.md").read_text()) if words in text)
    return block


class Visitor(Client):
    """It checks the proxy's certificate, and comes from the loopback address `source`."""

    def __init__(self, test, source="127.0.0.1", headers=None):
        super().__init__(test, test.proxy_port, headers)
        self.source = source

    def holding(self, **headers):
        # Behind a login, `Authorization` is taken.
        if "Authorization" in self.headers and "Authorization" in headers:
            headers["Token"] = headers.pop("Authorization").removeprefix("Bearer ")
        return Visitor(self.test, self.source, self.headers | headers)

    def connect(self):
        return http.client.HTTPSConnection("127.0.0.1", self.port, timeout=PATIENCE, context=self.test.tls,
                                           source_address=(self.source, 0))

    def open(self, method, path, body=None):
        return super().open(method, self.test.path + path, body)


class ProxyTest(WebTest):
    def program_named(self, name):
        # A missing proxy is a failure, since a skip would pass unseen.
        found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
        self.assertTrue(found, f"{name} is not installed, so nothing was tested through it; ./check installs it")
        return found

    def reserve_port(self):
        # While it is bound, nobody else is given this port, and a proxy can still listen on it.
        held = socket.socket()
        self.addCleanup(held.close)
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        self.proxy_port = held.getsockname()[1]
        self.origin = f"https://127.0.0.1:{self.proxy_port}"

    def serve_under(self, path, *args):
        self.reserve_port()
        self.path = path
        self.local = self.serve("--public-url", self.origin + path, *args)

    def launch(self, command, authority):
        log = self.folder / "proxy.log"
        with log.open("w") as file:
            proxy = subprocess.Popen(command, cwd=self.folder, env=self.env, stdout=file, stderr=file)
        self.addCleanup(proxy.wait)
        self.addCleanup(proxy.kill)

        def is_ready():
            self.assertIsNone(proxy.poll(), log.read_text())
            try:
                self.tls = ssl.create_default_context(cafile=authority)
                connection = Visitor(self).connect()
                connection.connect()
                connection.close()
                return True
            except OSError:
                return False
        wait_for(is_ready, command[0])

    def nginx(self, lines):
        (self.folder / "users").write_text("club:{PLAIN}sesame\n")
        subprocess.run([self.program_named("openssl"), "req", "-x509", "-newkey", "ec", "-pkeyopt",
                        "ec_paramgen_curve:P-256", "-nodes", "-keyout", "key.pem", "-out", "certificate.pem", "-subj",
                        "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"],
                       cwd=self.folder, check=True, capture_output=True)
        folders = "".join(f"{kind}_temp_path temp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; {folders}
                server {{
                    listen 127.0.0.1:{self.proxy_port} ssl;
                    ssl_certificate certificate.pem; ssl_certificate_key key.pem;
                    {lines.replace("7421", str(self.local.port))}
                }}
            }}""")
        self.launch([self.program_named("nginx"), "-e", "stderr", "-p", self.folder, "-c", "nginx.conf"],
                    self.folder / "certificate.pem")

    def caddy(self, site):
        site = site.replace("7421", str(self.local.port))
        site = re.sub(r"^\S*example\.org \{", self.origin + " {\nbind 127.0.0.1\ntls internal", site)
        options = "admin off\nskip_install_trust\nauto_https disable_redirects\nservers {\nprotocols h1 h2\n}"
        (self.folder / "Caddyfile").write_text(f"{{\n{options}\n}}\n{site}")
        self.launch([self.program_named("caddy"), "run", "--config", "Caddyfile"],
                    self.folder / "data/caddy/pki/authorities/local/root.crt")


def stand_before(kind, port):
    """For the browsers' tests: prints the public URL, and runs a proxy that strips its path until the input ends."""
    test = ProxyTest()
    test.setUp()
    try:
        test.reserve_port()
        test.local = Client(test, port)
        if kind == "nginx":
            test.nginx("location /club/ships { proxy_pass http://127.0.0.1:7421/; " + NGINX_LOGIN + " }")
        else:
            test.caddy("example.org {\nencode gzip\nhandle_path /club/ships* {\nreverse_proxy 127.0.0.1:7421\n}\n}")
        print(test.origin + "/club/ships", flush=True)
        sys.stdin.read()
    finally:
        test.doCleanups()


if __name__ == "__main__":
    stand_before(*sys.argv[1:])
