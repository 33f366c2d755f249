"""GitLab through gitlab-ci-local, and the scripts that `init` prints for Azure and Jenkins."""
import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import yaml

from .scratch import Job, Scratch, shell


def assert_holds_repository_paths(cobertura: Path, checkout: Path) -> None:
    paths = [one.attrib["filename"] for one in ElementTree.parse(cobertura).iter("class")]
    assert paths and all(not path.startswith("/") and (checkout / path).is_file() for path in paths), paths


class GitLab:
    name = "gitlab"
    programs = ("curl", "gitlab-ci-local", "rsync")
    file = ".gitlab-ci.yml"

    def __init__(self, scratch: Scratch) -> None:
        self.scratch = scratch
        self.cache = scratch.folder / "cache"
        self.cache.mkdir()

    @staticmethod
    def pipeline(script: str) -> str:
        return f"test:\n  script:\n    - {json.dumps(script)}\n"

    def run_default_branch(self) -> Job:
        branch = self.scratch.default_branch
        return self.run(branch, {"CI_COMMIT_BRANCH": branch, "CI_PIPELINE_SOURCE": "push"})

    def run_change(self, branch: str) -> Job:
        target = self.scratch.default_branch
        return self.run(branch, {"CI_COMMIT_BRANCH": "", "CI_PIPELINE_SOURCE": "merge_request_event",
                                 "CI_MERGE_REQUEST_IID": "7", "CI_MERGE_REQUEST_TARGET_BRANCH_NAME": target,
                                 "CI_MERGE_REQUEST_DIFF_BASE_SHA": self.scratch.commit_of(target)})

    def run(self, branch: str, variables: dict[str, str]) -> Job:
        self.checkout = self.scratch.checkout(branch)
        own = self.checkout / ".gitlab-ci-local"
        shutil.copytree(self.cache, own / "cache")
        variables = {"GITLAB_CI": "true", "CI_DEFAULT_BRANCH": self.scratch.default_branch, "CI_COMMIT_REF_NAME": branch,
                     "CI_PROJECT_URL": f"{self.scratch.server.url}/team/shop",
                     "COVSCOPE_URL": self.scratch.server.archive_url, **variables}
        flags = " ".join(f"--variable {name}={value}" for name, value in variables.items())
        job = shell(f"gitlab-ci-local --shell-isolation --force-shell-executor --no-color --no-cleanup {flags}", self.checkout)
        shutil.copytree(own / "cache", self.cache, dirs_exist_ok=True)
        self.artifacts = own / "artifacts/covscope"
        self.reports = {kind: own / "builds/covscope" / (one if isinstance(one, str) else one["path"]) for kind, one in
                        yaml.safe_load((self.checkout / self.file).read_text())["covscope"]["artifacts"]["reports"].items()}
        self.log = job.log
        # gitlab-ci-local exits with 1, and gives the job's own status in its log.
        status = re.search(r"^covscope +finished in .*FAIL (\d+)", job.log, re.M)
        return Job(int(status[1]) if status else job.status, job.log)

    def verify(self, verdict: str, changes: int) -> None:
        assert verdict in (self.artifacts / "covscope.html").read_text()
        findings = json.loads(self.reports["codequality"].read_text())
        assert bool(findings) == (changes > 0), findings
        if verdict == "PASS":
            assert re.search(r"PASS +covscope +[\d.]+% coverage", self.log), self.log[-2000:]
            assert_holds_repository_paths(self.reports["coverage_report"], self.checkout)


class Azure:
    """Simulates Azure Pipelines by running only its scripts. The cache is a folder that is saved after a passing run on
    the default branch.
    """
    name = "azure"
    programs = ("curl",)
    file = "azure-pipelines.yml"

    def __init__(self, scratch: Scratch) -> None:
        self.scratch = scratch
        self.cache = scratch.folder / "cache"
        self.cache.mkdir()

    @staticmethod
    def pipeline(script: str) -> str:
        return f"steps:\n  - bash: {json.dumps(script)}\n"

    def run_default_branch(self) -> Job:
        job = self.run(f"refs/heads/{self.scratch.default_branch}", {"BUILD_REASON": "IndividualCI"})
        shutil.copytree(self.path_of(self.steps[1]["inputs"]["path"]), self.cache, dirs_exist_ok=True)
        return job

    def run_change(self, branch: str) -> Job:
        return self.run(self.scratch.trial_merge(branch), {
            "BUILD_REASON": "PullRequest", "SYSTEM_PULLREQUEST_SOURCECOMMITID": self.scratch.commit_of(branch),
            "SYSTEM_PULLREQUEST_TARGETBRANCH": f"refs/heads/{self.scratch.default_branch}"})

    def path_of(self, text: str) -> Path:
        return Path(re.sub(r"\$\(([\w.]+)\)", lambda name: self.variables[name[1].upper().replace(".", "_")], text))

    def run(self, ref: str, variables: dict[str, str]) -> Job:
        self.checkout = self.scratch.checkout(ref)
        self.variables = {"TF_BUILD": "True", "BUILD_SOURCEBRANCH": ref, "COVSCOPE_URL": self.scratch.server.archive_url,
                          "PIPELINE_WORKSPACE": str(self.checkout.parent),
                          "AGENT_TEMPDIRECTORY": f"{self.checkout.parent}/temp", **variables}
        self.steps = yaml.safe_load((self.checkout / self.file).read_text())["steps"]
        shutil.copytree(self.cache, self.path_of(self.steps[1]["inputs"]["path"]))
        tests, audit = (shell(step["bash"], self.checkout, self.variables) for step in self.steps if "bash" in step)
        tests.expect(0)
        self.log = audit.log
        return audit

    def verify(self, verdict: str, _: int) -> None:
        summary = re.search(r"^##vso\[task.uploadsummary\](.*)", self.log, re.M)
        assert summary and verdict in Path(summary[1]).read_text()
        assert verdict in self.path_of(self.steps[-1]["publish"]).read_text()
        if verdict == "PASS":
            assert_holds_repository_paths(self.path_of(self.steps[-2]["inputs"]["summaryFileLocation"]), self.checkout)


class Jenkins:
    """Simulates Jenkins. The Jenkinsfile is just the shell script, and the workspace keeps the state folder between
    runs.
    """
    name = "jenkins"
    programs = ("curl",)
    file = "Jenkinsfile"

    def __init__(self, scratch: Scratch) -> None:
        self.scratch = scratch
        self.state = scratch.folder / "state"
        self.state.mkdir()

    @staticmethod
    def pipeline(script: str) -> str:
        return script + "\n"

    def run_default_branch(self) -> Job:
        return self.run(self.scratch.default_branch, {"BRANCH_NAME": self.scratch.default_branch})

    def run_change(self, branch: str) -> Job:
        return self.run(branch, {"BRANCH_NAME": "PR-7", "CHANGE_TARGET": self.scratch.default_branch})

    def run(self, branch: str, variables: dict[str, str]) -> Job:
        self.checkout = self.scratch.checkout(branch)
        (self.checkout / ".covscope").symlink_to(self.state)
        return shell(". ./Jenkinsfile", self.checkout, {"JENKINS_URL": self.scratch.server.url, "TMPDIR": str(self.checkout.parent),
                                                        "COVSCOPE_URL": self.scratch.server.archive_url, **variables})

    def verify(self, verdict: str, _: int) -> None:
        assert verdict in (self.checkout / "covscope.html").read_text()
