"""A developer's clone, its origin, and the server that a pipeline talks to."""
import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable

from .server import MockGitHub

ROOT = Path(__file__).resolve().parents[3]
Files = dict[str, str]
SERVICE_VARIABLE = re.compile(r"CI$|(GITHUB|RUNNER|CI|GITLAB|TF|JENKINS|BITBUCKET|BUILDKITE|GIT)_?")
SETTINGS = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_AUTHOR_NAME": "Test", "GIT_AUTHOR_EMAIL": "test@example.invalid",
            "GIT_COMMITTER_NAME": "Test", "GIT_COMMITTER_EMAIL": "test@example.invalid", "no_proxy": "127.0.0.1",
            "DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_COVERAGE_TELEMETRY_OPTOUT": "1", "DOTNET_NOLOGO": "1",
            "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1", "NuGetAudit": "false", "MSBUILDDISABLENODEREUSE": "1",
            "UseSharedCompilation": "false", "npm_config_audit": "false", "npm_config_update_notifier": "false"}


@dataclass
class Job:
    status: int
    log: str

    def expect(self, status: int, *texts: str) -> "Job":
        lacking = [text for text in texts if text not in self.log]
        assert self.status == status and not lacking, f"exit {self.status}, not {status}; lacks {lacking}\n{self.log[-6000:]}"
        return self


def write(folder: Path, files: Files) -> None:
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)


def shell(script: str, folder: Path, variables: dict[str, str] | None = None) -> Job:
    """Runs the script, without the environment variables of any CI service that is running this suite."""
    inherited = {name: value for name, value in os.environ.items() if not SERVICE_VARIABLE.match(name)}
    done = subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=folder, text=True, check=False,
                          env={**inherited, **SETTINGS, **(variables or {})}, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return Job(done.returncode, done.stdout)


class Scratch:
    def __init__(self, folder: Path, covscope: Path) -> None:
        self.folder = folder.resolve()
        self.covscope = covscope.resolve()
        self.work = self.folder / "work"
        self.origin = self.folder / "origin.git"
        self.default_branch = ""
        self.server = MockGitHub(self.covscope)
        self.clones = 0
        self.work.mkdir()
        (self.folder / "bin").mkdir()
        (self.folder / "bin/covscope").symlink_to(self.covscope)

    def __enter__(self) -> "Scratch":
        return self

    def __exit__(self, *_: object) -> None:
        self.server.close()

    def attempt(self, script: str) -> Job:
        """Runs the script in the developer's clone, with covscope on PATH."""
        return shell(script, self.work, {"PATH": f"{self.folder}/bin:{os.environ['PATH']}"})

    def sh(self, script: str) -> str:
        return self.attempt(script).expect(0).log.strip()

    def init(self, flags: str = "") -> dict[str, Any]:
        return json.loads(self.attempt(f"covscope init --format json {flags}").log)

    def start(self, files: Files, default_branch: str) -> None:
        self.default_branch = default_branch
        self.sh(f"git init -q -b {default_branch}; git init -q --bare -b {default_branch} {self.origin}\n"
                f"git remote add origin file://{self.origin}")
        self.push(files)
        self.sh("git remote set-head origin --auto")

    def push(self, files: Files, branch: str = "") -> None:
        if branch:
            self.sh(f"git switch -q -C {branch}")
        write(self.work, files)
        self.sh("git add -A; git commit -q --allow-empty -m Change; git push -q origin HEAD")

    def commit_of(self, branch: str) -> str:
        return self.sh(f"git rev-parse {branch}")

    def checkout(self, ref: str, depth: str = "") -> Path:
        """Makes a checkout as CI services do: with no local branch, and no record of which branch is the default."""
        self.clones += 1
        folder = self.folder / f"job-{self.clones}/checkout"
        folder.mkdir(parents=True)
        what = f"--depth {depth} origin {ref}" if depth else f"origin {ref} '+refs/heads/*:refs/remotes/origin/*'"
        shell(f"git init -q; git remote add origin file://{self.origin}; git fetch -q {what}\n"
              "git checkout -q --detach FETCH_HEAD", folder).expect(0)
        return folder

    def trial_merge(self, branch: str) -> str:
        """The ref of the merge that GitHub and Azure make of a pull request."""
        self.sh(f"git switch -q --detach {self.default_branch}; git merge -q --no-ff -m Merge {branch}\n"
                f"git push -qf origin HEAD:refs/pull/7/merge; git switch -q {branch}")
        return "refs/pull/7/merge"


@dataclass(frozen=True)
class Case:
    name: str
    programs: tuple[str, ...]
    run: Callable[[Scratch], None]
