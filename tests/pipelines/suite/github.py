"""Runs a GitHub workflow's job. Its scripts and the action's are real; checkout, cache and artifacts are simulated."""
import json
import os
import re
import shutil
from pathlib import Path
from typing import Any

import yaml

from .scratch import ROOT, Job, Scratch, shell
from .server import TOKEN

WORKFLOW = ".github/workflows/test.yml"
ACTION = ROOT / ".github/actions/covscope"
Step = dict[str, Any]


def evaluate(expression: str, context: dict[str, Any]) -> Any:
    """Evaluates a GitHub Actions expression. Supports only the syntax that the action uses."""

    def value_at(path: str) -> Any:
        value: Any = context
        for key in path.split("."):
            value = value.get(key, "") if isinstance(value, dict) else ""
        return value

    def translated(token: re.Match[str]) -> str:
        words = {"&&": " and ", "||": " or ", "!": " not ", "!=": "!=", "cancelled()": "False", "toJSON": "toJSON"}
        return token[0] if token[0].startswith("'") else words.get(token[0], f"value_at('{token[0]}')")

    source = re.sub(r"'[^']*'|&&|\|\||!=?|cancelled\(\)|[a-z][\w.-]*", translated, expression).strip()
    return eval(source, {"__builtins__": {}, "value_at": value_at, "toJSON": json.dumps})


def filled(values: dict[str, Any], context: dict[str, Any]) -> dict[str, str]:
    return {key: re.sub(r"\$\{\{(.*?)\}\}", lambda found: str(evaluate(found[1], context)), str(value))
            for key, value in values.items()}


class GitHub:
    name = "github"
    programs = ("curl", "jq")

    def __init__(self, scratch: Scratch) -> None:
        self.scratch = scratch
        self.file = WORKFLOW
        # The folders that were cached, oldest first, by their ref and key.
        self.caches: dict[tuple[str, str], Path] = {}
        self.artifacts: dict[str, str] = {}
        self.matrix: dict[str, str] | None = None
        self.summary = ""

    @staticmethod
    def pipeline(script: str) -> str:
        return ("on: [push, pull_request]\njobs:\n  test:\n    runs-on: ubuntu-24.04\n    steps:\n"
                f"      - uses: actions/checkout@v6\n      - run: {json.dumps(script)}\n")

    def run_default_branch(self) -> Job:
        return self.run("push", f"refs/heads/{self.scratch.default_branch}", {})

    def run_change(self, branch: str) -> Job:
        base = {"ref": self.scratch.default_branch, "sha": self.scratch.commit_of(self.scratch.default_branch)}
        request = {"number": 7, "base": base, "head": {"sha": self.scratch.commit_of(branch)}}
        return self.run("pull_request", self.scratch.trial_merge(branch), {"pull_request": request})

    def run(self, event_name: str, ref: str, event: dict[str, Any]) -> Job:
        self.checkout = self.scratch.checkout(ref, depth="1")
        self.ref = ref
        self.log = ""
        folder = self.checkout.parent
        (folder / "temp").mkdir()
        event = {"repository": {"default_branch": self.scratch.default_branch}, **event}
        (folder / "event.json").write_text(json.dumps(event))
        self.github = {"token": TOKEN, "job": "test", "repository": "team/shop", "event": event,
                       "action_repository": "YOUR-ORG/covscope"}
        self.variables = {
            "CI": "true", "GITHUB_ACTIONS": "true", "GITHUB_EVENT_NAME": event_name, "GITHUB_REF": ref,
            "GITHUB_EVENT_PATH": f"{folder}/event.json", "GITHUB_JOB": "test", "GITHUB_WORKFLOW": "Test",
            "GITHUB_SHA": shell("git rev-parse HEAD", self.checkout).log.strip(), "GITHUB_REPOSITORY": "team/shop",
            "GITHUB_BASE_REF": self.scratch.default_branch if "pull_request" in event else "",
            "GITHUB_RUN_ID": str(self.scratch.clones), "GITHUB_RUN_ATTEMPT": "1", "GITHUB_ACTION_PATH": str(ACTION),
            "GITHUB_SERVER_URL": self.scratch.server.url, "GITHUB_API_URL": f"{self.scratch.server.url}/api",
            "GITHUB_OUTPUT": f"{folder}/output", "GITHUB_PATH": f"{folder}/path", "GITHUB_STEP_SUMMARY": f"{folder}/summary",
            "RUNNER_TEMP": f"{folder}/temp", "RUNNER_OS": "Linux", "RUNNER_ARCH": "X64"}
        for name in ("summary", "path"):
            (folder / name).touch()
        status = self.run_steps(yaml.safe_load((self.checkout / WORKFLOW).read_text())["jobs"]["test"]["steps"], {})
        self.summary = (folder / "summary").read_text()
        assert TOKEN not in self.log + self.summary, "the token was printed"
        return Job(status, self.log)

    def run_steps(self, steps: list[Step], inputs: dict[str, str]) -> int:
        """Runs the steps, and returns the exit status of the first that fails, or 0."""
        context = {"github": self.github, "inputs": inputs, "matrix": self.matrix, "steps": {}}
        status = 0
        for step in steps:
            condition = step.get("if", "'always'").removeprefix("${{").removesuffix("}}")
            if evaluate(condition, context) and (status == 0 or "cancelled()" in condition):
                own, outputs = self.run_script(step, context) if "run" in step else self.use(step, context)
                context["steps"][step.get("id")] = {"outputs": outputs}
                status = status or (0 if step.get("continue-on-error") else own)
        return status

    def run_script(self, step: Step, context: dict[str, Any]) -> tuple[int, dict[str, str]]:
        assert "${{" not in step["run"], "an expression in a script would let a name run as code"
        if step["run"].endswith('/steps" build'):
            self.log += "[covscope would be built here]\n"
            return 1, {}
        output = Path(self.variables["GITHUB_OUTPUT"])
        output.write_text("")
        folder = filled({"it": step.get("working-directory", ".")}, context)["it"]
        path = ":".join([*Path(self.variables["GITHUB_PATH"]).read_text().split(), os.environ["PATH"]])
        job = shell(step["run"], self.checkout / folder, {**self.variables, **filled(step.get("env", {}), context), "PATH": path})
        self.log += job.log
        return job.status, dict(line.split("=", 1) for line in output.read_text().splitlines())

    def use(self, step: Step, context: dict[str, Any]) -> tuple[int, dict[str, str]]:
        given = filled(step.get("with", {}), context)
        match step["uses"].split("@")[0]:
            case "YOUR-ORG/covscope/.github/actions/covscope":
                action = yaml.safe_load((ACTION / "action.yml").read_text())
                defaults = filled({name: one["default"] for name, one in action["inputs"].items()}, context)
                return self.run_steps(action["runs"]["steps"], {**defaults, **given}), {}
            case "actions/cache/save":
                kept = self.scratch.folder / f"cache-{len(self.caches)}"
                self.caches.setdefault((self.ref, given["key"]), shutil.copytree(given["path"], kept))
            case "actions/cache/restore":
                self.restore(given)
            case "actions/upload-artifact":
                self.artifacts[given["name"]] = Path(given["path"]).read_text()
                return 0, {"artifact-url": f"{self.scratch.server.url}/artifacts/{self.scratch.clones}"}
            case other:
                assert other == "actions/checkout", other
        return 0, {}

    def restore(self, given: dict[str, str]) -> None:
        """A run sees the caches of its own ref and of the default branch. The newest with a key's prefix is taken."""
        for ref in (self.ref, f"refs/heads/{self.scratch.default_branch}"):
            for prefix in (given["key"], *given.get("restore-keys", "").split()):
                if found := [kept for (own, key), kept in self.caches.items() if own == ref and key.startswith(prefix)]:
                    shutil.copytree(found[-1], given["path"], dirs_exist_ok=True)
                    return

    def verify(self, verdict: str, changes: int) -> None:
        """Checks the caches, summary, artifact and comment after one run on the default branch and `changes` pushes to
        the pull request.
        """
        server = self.scratch.server
        assert len(self.caches) == 1, "only the default branch saves"
        assert verdict in self.summary and [verdict in page for page in self.artifacts.values()] == [True]
        assert server.writes == ["POST", "PATCH"][:changes], server.writes
        if changes:
            (comment,) = server.comments
            assert verdict in comment["body"] and f"/artifacts/{self.scratch.clones})" in comment["body"], comment
