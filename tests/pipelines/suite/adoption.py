"""Adds covscope to a repository's existing pipeline, using only what `init` prints, and checks that it gates a pull
request.
"""
from functools import partial
from typing import Any

from .github import GitHub
from .scratch import Case, Scratch
from .services import Azure, GitLab, Jenkins
from .stacks import STACKS, Stack


def hinted_script(scratch: Scratch, stack: Stack) -> str:
    """Starts the repository, and runs what `init` says will write a report."""
    scratch.start(stack.files, stack.default_branch)
    script = "\n".join([stack.install, *(stack.launcher + hint["how"] for hint in scratch.init()["hints"])])
    scratch.sh(script)
    return script


def adopt(scratch: Scratch, stack: Stack, service: Any) -> None:
    pipeline = service.pipeline(hinted_script(scratch, stack))
    scratch.push({service.file: pipeline})
    steps = scratch.init("--waive-absent")["snippet"]
    assert len(steps.splitlines()) <= 30, steps
    scratch.push({service.file: pipeline + steps})


def gates_a_change(stack: Stack, service_type: type, scratch: Scratch) -> None:
    service = service_type(scratch)
    adopt(scratch, stack, service)
    service.run_default_branch().expect(0, "saved the baseline of coverage and of tests")
    service.verify("PASS", 0)
    scratch.push(stack.green, "topic")
    service.run_change("topic").expect(0, "1 measured", "against the baseline", "against a baseline of", "patch coverage")
    service.verify("PASS", 1)
    scratch.push(stack.red)
    status, verdict, rule = stack.red_verdict
    service.run_change("topic").expect(status, rule)
    service.verify(verdict, 2)


def is_recorded_for_later_runs(stack: Stack, scratch: Scratch) -> None:
    script = hinted_script(scratch, stack)
    assert scratch.init()["verdict"] == "pass" and "\nreports = " in scratch.sh("cat covscope.toml")
    scratch.push({})
    scratch.sh(f"git clean -fdxq -e node_modules\n{script}")
    scratch.attempt("covscope ci").expect(0, "saved the baseline of coverage")


RUNS = [(service, STACKS[name]) for service in (GitHub, GitLab) for name in ("dotnet", "pnpm", "python", "cmake")]
RUNS += [(Azure, STACKS["python"]), (Jenkins, STACKS["python"])]
CASES = [Case(f"{service.name}.{stack.name}", service.programs + stack.programs, partial(gates_a_change, stack, service))
         for service, stack in RUNS]
CASES += [Case(f"hint.{name}", STACKS[name].programs, partial(is_recorded_for_later_runs, STACKS[name]))
          for name in ("dotnet-sdk", "jest")]
