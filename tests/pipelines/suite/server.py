"""The parts of GitHub that the action uses, on loopback: one release, and the comments of pull request 7."""
import hashlib
import io
import json
import re
import subprocess
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

TOKEN = "token-of-the-job"
LONGEST_COMMENT = 65536


def release_of(covscope: Path) -> tuple[str, dict[str, bytes]]:
    """Returns the version and files of a mock release, whose program is a script that starts the covscope under test.
    """
    version = subprocess.run([covscope, "--version"], capture_output=True, text=True, check=True).stdout.split()[1]
    name = f"covscope-{version}-linux-x86_64"
    script = f'#!/bin/sh\nexec "{covscope}" "$@"\n'.encode()
    entry = tarfile.TarInfo(f"{name}/bin/covscope")
    entry.size, entry.mode = len(script), 0o755
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz") as tar:
        tar.addfile(entry, io.BytesIO(script))
    sums = f"{hashlib.sha256(archive.getvalue()).hexdigest()}  {name}.tar.gz\n"
    return version, {f"{name}.tar.gz": archive.getvalue(), "SHA256SUMS": sums.encode()}


class MockGitHub:
    def __init__(self, covscope: Path) -> None:
        self.version, self.assets = release_of(covscope)
        self.is_private = False
        self.may_comment = True
        # If not 0, the HTTP status with which every request for the release is answered.
        self.outage = 0
        self.comments: list[dict[str, Any]] = []
        self.writes: list[str] = []
        mock = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self) -> None:
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, content = mock.answer(self.command, self.path, self.headers, body)
                content = content if isinstance(content, bytes) else json.dumps(content).encode()
                self.send_response(status)
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

            do_GET = do_POST = do_PATCH = answer

            def log_message(self, *_: object) -> None:
                pass

        self.http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.http.server_port}"
        self.archive_url = f"{self.url}/YOUR-ORG/covscope/releases/download/v{self.version}/{next(iter(self.assets))}"
        threading.Thread(target=self.http.serve_forever).start()

    def close(self) -> None:
        self.http.shutdown()
        self.http.server_close()

    def add_comment(self, body: str, author: str) -> None:
        self.comments.append({"id": 500 + len(self.comments), "body": body, "user": {"type": author}})

    def answer(self, method: str, target: str, headers: Any, body: bytes) -> tuple[int, Any]:
        url = urlsplit(target)
        has_token = headers.get("Authorization") == f"Bearer {TOKEN}"
        if "/releases/" in url.path:
            return (self.outage, {}) if self.outage else self.of_release(url.path, has_token, headers.get("Accept"))
        if not has_token:
            return 401, {}
        if (method, url.path) == ("GET", "/api/repos/team/shop/issues/7/comments"):
            size, page = (int(parse_qs(url.query)[key][0]) for key in ("per_page", "page"))
            return 200, self.comments[size * (page - 1):size * page]
        return self.of_write(method, url.path, json.loads(body)["body"]) if self.may_comment else (403, {})

    def of_release(self, path: str, has_token: bool, accept: str) -> tuple[int, Any]:
        names = list(self.assets)
        public = re.fullmatch(rf"/YOUR-ORG/covscope/releases/download/v{self.version}/(.*)", path)
        if public and public[1] in names and not self.is_private:
            return 200, self.assets[public[1]]
        api = "/api/repos/YOUR-ORG/covscope/releases"
        if has_token and names and path == f"{api}/tags/v{self.version}":
            return 200, {"id": 99, "assets": [{"id": number, "name": name} for number, name in enumerate(names)]}
        if has_token and (asset := re.fullmatch(rf"{api}/assets/(\d+)", path)):
            return 200, self.assets[names[int(asset[1])]] if accept == "application/octet-stream" else {}
        return 404, {}

    def of_write(self, method: str, path: str, text: str) -> tuple[int, Any]:
        if len(text) > LONGEST_COMMENT:
            return 422, {}
        self.writes.append(method)
        if (method, path) == ("POST", "/api/repos/team/shop/issues/7/comments"):
            self.add_comment(text, "Bot")
            return 201, self.comments[-1]
        for comment in self.comments:
            if (method, path) == ("PATCH", f"/api/repos/team/shop/issues/comments/{comment['id']}"):
                comment["body"] = text
                return 200, comment
        return 404, {}
