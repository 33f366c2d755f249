"""Tests the GitHub action's edge cases and failures. The reports are written by hand, so only the action's own tools
are needed.
"""
import json
import shutil

from .github import ACTION, WORKFLOW, GitHub
from .scratch import Case, Scratch, shell, write

SOURCE = "export function next(n) {\n  return n + 1;\n}\n"
REPORT = "for file in src/*.js; do printf 'SF:%s\\nDA:2,1\\nend_of_record\\n' \"$file\"; done >lcov.info"


def start(scratch: Scratch, inputs: dict[str, str] | None = None, tests: str = REPORT, after: str = "") -> GitHub:
    """A repository whose branch `topic` edits a source."""
    step = {"uses": "YOUR-ORG/covscope/.github/actions/covscope@main", "if": "${{ !cancelled() }}", "with": inputs or {}}
    scratch.start({".gitignore": "*.info\n", "package.json": '{"name": "shop", "main": "src/index.js"}', "src/index.js": SOURCE,
                   "src/cart.js": SOURCE,
                   WORKFLOW: f"{GitHub.pipeline(tests)}      - {json.dumps(step)}\n{after}"}, "develop")
    scratch.push({"src/index.js": SOURCE.replace("1", "2")}, "topic")
    return GitHub(scratch)


def a_fork_keeps_the_summary_and_the_verdict(scratch: Scratch) -> None:
    github = start(scratch)
    scratch.server.may_comment = False
    github.run_change("topic").expect(0, "::notice title=covscope::No comment was posted", "no baseline of coverage")
    assert "PASS" in github.summary
    scratch.push({"src/tax.mjs": SOURCE})
    github.run_change("topic").expect(1, "No comment was posted", "file-not-measured")
    assert "FAIL" in github.summary and not scratch.server.comments


def a_failed_test_step_is_audited_too(scratch: Scratch) -> None:
    start(scratch, tests="exit 9").run_change("topic").expect(9, "no-reports")
    assert "EMPTY" in scratch.server.comments[0]["body"]


def the_comment_is_found_on_a_later_page_and_is_never_a_persons(scratch: Scratch) -> None:
    github, server = start(scratch), scratch.server
    github.run_change("topic").expect(0)
    ours = server.comments.pop()["body"]
    for _ in range(130):
        server.add_comment(ours, "User")
    server.add_comment(ours, "Bot")
    github.run_change("topic").expect(0)
    assert [comment["body"] == ours for comment in server.comments] == [True] * 130 + [False]


def each_job_of_a_matrix_has_its_own_comment_and_baseline(scratch: Scratch) -> None:
    github = start(scratch)
    github.matrix = {"node": "22"}
    github.run_default_branch().expect(0, "saved the baseline")
    github.run_change("topic").expect(0, "against the baseline")
    github.matrix = {"node": "24"}
    github.run_change("topic").expect(0, "no baseline of coverage")
    assert scratch.server.writes == ["POST", "POST"] and len(github.artifacts) == 2


def names_stay_text_and_a_large_change_fits_the_comment(scratch: Scratch) -> None:
    github = start(scratch)
    odd = 'src/$(touch ran) `x` "@team" <b>[a](b).mjs'
    scratch.push({odd: SOURCE, **{f"src/{'long-' * 30}{number}.mjs": SOURCE for number in range(600)}})
    github.run_change("topic").expect(1)
    (comment,) = scratch.server.comments
    assert "touch" in comment["body"] and not list(github.checkout.parent.rglob("ran")), comment["body"][:3000]


def a_damaged_cache_is_red_until_the_default_branch_runs(scratch: Scratch) -> None:
    github = start(scratch)
    github.run_default_branch().expect(0)
    (next(iter(github.caches.values())) / "coverage.baseline").write_text("")
    github.run_change("topic").expect(2, "the state folder is damaged")
    github.run_default_branch().expect(0, "the state folder is damaged", "saved the baseline")
    github.run_change("topic").expect(0, "against the baseline")


def a_tag_and_another_branch_save_nothing(scratch: Scratch) -> None:
    github = start(scratch)
    scratch.sh("git tag v1; git push -q origin v1")
    github.run("push", "refs/tags/v1", {}).expect(0, "this run is for a tag")
    github.run("push", "refs/heads/topic", {"before": "0" * 40}).expect(0, "checked 1 changed file against origin/develop")
    assert not github.caches and not scratch.server.writes


def arguments_alone_still_run_check_and_no_shell_reads_them(scratch: Scratch) -> None:
    report = "a b $(touch ran).info"
    github = start(scratch, {"arguments": f"{report}\n\n  --base\nHEAD^1\n"}, f"git fetch -q --unshallow; {REPORT}; mv lcov.info '{report}'",
                   after="      - run: covscope --version\n")
    github.run_change("topic").expect(0, "PASS  checked 1 changed file", f"covscope {scratch.server.version}")
    assert not scratch.server.writes and not (github.checkout / "ran").exists()


def another_command_runs_alone(scratch: Scratch) -> None:
    github = start(scratch, {"command": "release", "working-directory": "src"})
    github.run_default_branch().expect(0, "PASS  checked 1 required component")
    assert not github.caches and not github.artifacts


def a_private_release_takes_the_token(scratch: Scratch) -> None:
    scratch.server.is_private = True
    start(scratch).run_default_branch().expect(0, "PASS")


def only_a_missing_release_is_built(scratch: Scratch) -> None:
    github, server = start(scratch), scratch.server
    for server.outage in (400, 403):
        assert "would be built" not in github.run_default_branch().expect(1, f"HTTP status {server.outage}").log
    server.outage = 0
    server.assets[next(iter(server.assets))] = b"something else"
    assert "would be built" not in github.run_default_branch().expect(1, "does not match the checksum").log
    server.assets.clear()
    github.run_default_branch().expect(1, "[covscope would be built here]")


def the_programs_cache_key_follows_the_sources_and_not_the_docs(scratch: Scratch) -> None:
    shutil.copytree(ACTION, scratch.work / ".github/actions/covscope")

    def key_after(*paths: str) -> str:
        write(scratch.work, {path: str(paths) for path in paths})
        variables = {"RUNNER_TEMP": "temp", "GITHUB_OUTPUT": "/dev/stdout"}
        return shell(".github/actions/covscope/steps key", scratch.work, variables).expect(0, "key=covscope-program-").log

    key = key_after("CMakeLists.txt", "CMakePresets.json", "include/a.hpp", "src/a.cpp", "samples/pipelines/a.yml")
    assert key_after("README.md") == key != key_after("src/a.cpp")


CASES = [Case(f"action.{case.__name__}", GitHub.programs, case) for case in (
    a_fork_keeps_the_summary_and_the_verdict, a_failed_test_step_is_audited_too,
    the_comment_is_found_on_a_later_page_and_is_never_a_persons, each_job_of_a_matrix_has_its_own_comment_and_baseline,
    names_stay_text_and_a_large_change_fits_the_comment, a_damaged_cache_is_red_until_the_default_branch_runs,
    a_tag_and_another_branch_save_nothing, arguments_alone_still_run_check_and_no_shell_reads_them,
    another_command_runs_alone, a_private_release_takes_the_token, only_a_missing_release_is_built,
    the_programs_cache_key_follows_the_sources_and_not_the_docs)]
