"""Runs one tool's cases for real, and compares them with what covscope predicts."""
import copy
import hashlib
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from .tool import Case, Files, Tool

ROOT = Path(__file__).resolve().parents[3]
SAVED_CASES = 16
QUIET = {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_NOLOGO": "1", "TESTINGPLATFORM_TELEMETRY_OPTOUT": "1",
         "DOTNET_COVERAGE_TELEMETRY_OPTOUT": "1", "DOTNET_ROLL_FORWARD": "Major", "NuGetAudit": "false",
         "MSBUILDDISABLENODEREUSE": "1", "UseSharedCompilation": "false", "DOTNET_TieredPGO": "0", "GOFLAGS": "-vet=off"}


def write(folder: Path, files: Files) -> None:
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)


def shell(command: str, folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["bash", "-ec", command], cwd=folder, env={**os.environ, **QUIET}, text=True, check=False,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


class RealTool:
    def __init__(self, tool: Tool, folder: Path) -> None:
        self.tool = tool
        self.folder = folder
        self.version = re.search(r"\d+(\.\d+)+", shell(tool.version, folder).stdout)[0]
        self.is_built = False

    def absent(self, files: Files) -> list[str]:
        """The sources that the report lacks, which are all of them if the tool writes none."""
        return self.outcome(files)["absent"]

    def outcome(self, files: Files) -> dict[str, Any]:
        key = hashlib.sha256(json.dumps([self.version, self.tool.project, files], sort_keys=True).encode()).hexdigest()
        kept = ROOT / "build/collectors" / self.tool.name / key[:20]
        if not kept.exists():
            write(kept.parent, {kept.name: json.dumps(self.run(files))})
        return json.loads(kept.read_text())

    def run(self, files: Files) -> dict[str, Any]:
        if not self.is_built:
            write(self.folder, self.tool.project)
            if (built := shell(self.tool.build, self.folder)).returncode != 0:
                raise SystemExit(f"{self.tool.name}: the project does not build\n{built.stdout}")
            self.is_built = True
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        (self.folder / "out").mkdir()
        write(self.folder, files)
        # Log to a file rather than a pipe, since a tool that crashes may leave a child that keeps the pipe open.
        status = shell(". ./ci.sh >ci.log 2>&1", self.folder).returncode
        log = (self.folder / "ci.log").read_text(errors="replace")
        for path in files:
            (self.folder / path).unlink()
        write(self.folder, {path: self.tool.project[path] for path in files if path in self.tool.project})
        reports = [path for path in (self.folder / "out").rglob("*") if path.suffix in (".xml", ".info", ".out")]
        text = "".join(path.read_text(errors="replace") for path in reports)
        return {"files": files, "log": log[-1500:], "crashed": status in (-signal.SIGABRT, 128 + signal.SIGABRT),
                "absent": [path for path in self.tool.sources
                           if not re.search(rf'[/":]{re.escape(Path(path).name)}(":?|:\d|\n(?!end_of_record))', text)]}


@dataclass
class Prediction:
    dropped: set[str]
    uncertain: set[str]
    findings: list[dict[str, str]]

    def has(self, *rules: str) -> bool:
        return any(finding["rule"] in rules for finding in self.findings)

    def agrees_with(self, absent: list[str], sources: tuple[str, ...]) -> bool:
        is_refused = len(absent) == len(sources) and self.has("invalid-filter", "bad-input")
        is_open = self.has("not-audited") or set(absent) <= self.dropped | self.uncertain
        return is_refused or (self.dropped <= set(absent) and is_open and not self.has("bad-input"))


def predict(covscope: str, tool: Tool, files: Files) -> Prediction:
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder), {**tool.project, **files})
        command = [covscope, "filters", "-C", folder, "--format", "json"]
        result = json.loads(subprocess.run(command, capture_output=True, text=True, check=False).stdout)
    with_status = lambda status: {row["path"] for row in result["files"] if row["status"] == status}  # noqa: E731
    return Prediction(with_status("not-measured"), with_status("uncertain"), result["findings"])


def pasted(tool: Tool, case: Case, finding: dict[str, str]) -> Case:
    """Returns a copy of the case with the finding's suggested fix applied to its filter lists."""
    fixed = copy.deepcopy(case)
    named = "command" if finding["cause"].startswith("ci.sh") else "file"
    fix = finding["fix"].removeprefix("correct that entry, or ").removesuffix(", and likewise for the others")
    fix = fix.replace("<root>", "$PWD")
    for step in re.split(r"; (?:then at \S+, )?(?=add |remove or narrow |set )", fix):
        if step.startswith("remove or narrow "):
            text = step.removeprefix("remove or narrow ")
            fixed.lists = {key: [one for one in entries if one.strip() != text] for key, entries in fixed.lists.items()}
        elif found := re.fullmatch(r"add (.*?)(?: and \d+ more)?(?: to ([\w -]+))?", step):
            for text in re.split(r", | and ", found[1]):
                name, entry = tool.addition(text, found[2] or "")
                places = [place for place in (named, "command", "file") if fixed.lists.get((place, name))]
                fixed.lists.setdefault(((places or [named])[0], name), []).append(entry)
    return fixed


def with_fixes(covscope: str, tool: Tool, case: Case) -> tuple[Files, Prediction]:
    for _ in range(3 * len(tool.sources)):
        files = tool.render(case, Random(case.seed))
        prediction = predict(covscope, tool, files)
        drops = [one for one in prediction.findings if one["rule"] in ("component-filtered", "file-filtered")]
        if not drops:
            break
        case = pasted(tool, case, drops[0])
    return files, prediction


def show(tool: Tool, what: str, files: Files, prediction: Prediction, absent: list[str]) -> None:
    print(f"{tool.name}: {what}\n  absent {absent}\n  dropped {sorted(prediction.dropped)}, "
          f"uncertain {sorted(prediction.uncertain)}, {[one['rule'] for one in prediction.findings]}")
    for path, text in files.items():
        print(f"  {path}: {text.strip()}")


def compare(tool: Tool, covscope: str, save: bool) -> bool:
    if missing := [program for program in tool.programs if not shutil.which(program)]:
        print(f"{tool.name}: not run, for want of {' and '.join(missing)}")
        return False
    counts: Counter[str] = Counter()
    saved = []
    # Some tools match filters against absolute paths, so the folder's name must not end in a random letter.
    with tempfile.TemporaryDirectory(suffix="-0") as folder:
        real = RealTool(tool, Path(folder))
        if absent := real.absent(tool.render(Case(), Random(0))):
            raise SystemExit(f"{tool.name}: with no filter, its report lacks {absent}")
        for seed in itertools.takewhile(lambda seed: seed < tool.cases + min(counts["crashes"], 3), itertools.count()):
            case = tool.generate(seed)
            files = tool.render(case, Random(seed))
            absent = real.absent(files)
            prediction = predict(covscope, tool, files)
            is_open = bool(prediction.uncertain) or prediction.has("not-audited")
            # A crash of the tool says nothing about the filter, so skip the case and generate another. More than three
            # crashes count as wrong predictions.
            if real.outcome(files).get("crashed") and not prediction.agrees_with(absent, tool.sources):
                counts["crashes"] += 1
                counts["wrong"] += counts["crashes"] > 3
                show(tool, f"case {seed} crashes the tool", files, prediction, absent)
                continue
            counts.update(lossy=bool(absent), open=is_open)
            if not prediction.agrees_with(absent, tool.sources):
                counts["wrong"] += 1
                show(tool, f"case {seed} disagrees", files, prediction, absent)
                continue
            if not is_open and not prediction.has("invalid-filter", "bad-input"):
                saved.append({"files": files, "absent": absent})
            if prediction.dropped and not prediction.has("invalid-filter"):
                files, prediction = with_fixes(covscope, tool, case)
                counts["fixes"] += 1
                absent = real.absent(files)
                if prediction.dropped or not prediction.agrees_with(absent, tool.sources):
                    counts["wrong"] += 1
                    show(tool, f"the fix for case {seed} does not work", files, prediction, absent)
    print(f"{tool.name} {real.version}: {tool.cases} filters, {counts['lossy']} that drop code, {counts['open']} left "
          f"uncertain, {counts['fixes']} fixes pasted, {counts['wrong']} disagreements", flush=True)
    if save and saved:
        cases = ",\n".join(json.dumps(one) for one in saved[:SAVED_CASES])
        head = json.dumps({"version": real.version, "sources": tool.sources, "project": tool.project}, indent=1)
        write(ROOT / "tests/fixtures/collectors", {f"{tool.name}.json": f'{head[:-2]},\n "cases": [\n{cases}\n]}}\n'})
    return counts["wrong"] == 0
