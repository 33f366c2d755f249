"""The .NET tools: four ways to run coverlet, three to run Microsoft's collector, ReportGenerator and AltCover."""
import json
import re
from random import Random
from typing import Callable
from xml.sax.saxutils import escape, unescape

from .tool import Case, Files, ListKey, Tool, joined, one_of, option, script, word

TYPES = {"src/Shop.Core/Cart.cs": "Shop.Core.Cart", "src/Shop.Core/Tax/Rate.cs": "Shop.Core.Tax.Rate",
         "src/Shop.Web/Page.cs": "Shop.Web.Page", "src/Shop.Web/Legacy.cs": "Shop.Web.Legacy", "tools/Differ/Compare.cs": "Tools.Compare"}
LIBRARIES = ("src/Shop.Core/Shop.Core.csproj", "src/Shop.Web/Shop.Web.csproj", "tools/Differ/Differ.csproj")
TESTS = "tests/Shop.Tests/Shop.Tests.csproj"
ASSEMBLY = "tests/Shop.Tests/bin/Debug/net10.0/Shop.Tests.dll"
CALLS = " ".join(f"new {name}().Next(1);" for name in TYPES.values())
VSTEST = {"Microsoft.NET.Test.Sdk": "18.12.0", "xunit": "2.9.3", "xunit.runner.visualstudio": "3.1.5"}
PLATFORM = {"xunit.v3.mtp-v2": "4.0.3"}
BUILD = f"dotnet build {TESTS} -m:1"


def csproj(properties: str = "", items: str = "") -> str:
    return (f'<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net10.0</TargetFramework>{properties}'
            f"</PropertyGroup><ItemGroup>{items}</ItemGroup></Project>\n")


def test_project(packages: dict[str, str], properties: str = "") -> str:
    items = [f'<PackageReference Include="{name}" Version="{version}"/>' for name, version in packages.items()]
    items += [f'<ProjectReference Include="../../{path}"/>' for path in LIBRARIES]
    kind = "" if "Microsoft.NET.Test.Sdk" in packages else "<OutputType>Exe</OutputType><UseMicrosoftTestingPlatformRunner>true</UseMicrosoftTestingPlatformRunner>"
    return csproj(f"<IsTestProject>true</IsTestProject>{kind}{properties}", "".join(items))


def project(packages: dict[str, str]) -> Files:
    files = {path: csproj() for path in LIBRARIES}
    for path, name in TYPES.items():
        space, _, own = name.rpartition(".")
        mark = "[System.Obsolete]\n" if own == "Legacy" else ""
        files[path] = f"namespace {space};\n{mark}public class {own}\n{{\n    public int Next(int n) {{ return n + 1; }}\n}}\n"
    tests = f"public class Tests {{ [Xunit.Fact] public void Run() {{ {CALLS} }} }}\n" if packages else CALLS + "\n"
    return {**files, TESTS: test_project(packages), "tests/Shop.Tests/Tests.cs": tests}


def tool(name: str, programs: tuple[str, ...], version: str, packages: dict[str, str],
         pools: dict[ListKey, tuple[float, Callable[[Random], str]]], render: Callable[[Case, Random], Files],
         addition: Callable[[str, str], tuple[str, str]], build: str = BUILD) -> Tool:
    return Tool(name, ("dotnet", *programs), version, project(packages), tuple(TYPES), build, pools, render, addition, 50)


def runsettings(collector: str, configuration: str) -> str:
    return (f'<RunSettings><DataCollectionRunSettings><DataCollectors><DataCollector friendlyName="{collector}">'
            f"<Configuration>\n{configuration}</Configuration></DataCollector></DataCollectors></DataCollectionRunSettings></RunSettings>\n")


TYPE_FILTER = joined(one_of("[Shop.*]", "[Shop.Core]", "[Shop.Web]", "[Differ]", "[*]", "[*]", "[differ]", "[Shop*]", "[*.Webs?]", "[*.Tests]"),
                     one_of("*", "*", "*", "*", "Shop.Core.*", "*.Cart", "*Tax*", "Shop.Web.Page", "*.cart", "Tools.*", "Cart"))
COVERLET = {"Include": (0.45, TYPE_FILTER), "Exclude": (0.45, lambda rng: "Differ" if rng.random() < 0.05 else TYPE_FILTER(rng)),
            "ExcludeByFile": (0.3, one_of("**/Cart.cs", "**/Tax/*.cs", "**/Shop.Web/**", "**/tools/**/*.cs", "**/cart.cs", "*.cs", "src/**", "**/*.g.cs")),
            "ExcludeByAttribute": (0.2, one_of("Obsolete", "ObsoleteAttribute", "System.ObsoleteAttribute", "obsolete", "GeneratedCode"))}


def coverlet_pools(**weights: float) -> dict[ListKey, tuple[float, Callable[[Random], str]]]:
    return {(place, name): (chance * weight, entry) for place, weight in weights.items() for name, (chance, entry) in COVERLET.items()}


def kebab(name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"-\1", name).lower()


def render_collector(case: Case, rng: Random) -> Files:
    separator = rng.choice((",", ",", ", ", ",\n"))
    spelt = rng.choice((str,) * 7 + (str.lower,))
    lists = "".join(f"<{spelt(name)}>{separator.join(entries)}</{spelt(name)}>\n" for name, entries in case.at("file").items())
    given = [f"{name}={','.join(entries)}" for name, entries in case.at("command").items()]
    in_collect = rng.random() < 0.5
    collect = ";".join(["XPlat Code Coverage", *(given if in_collect else [])])
    after = "" if in_collect or not given else "-- " + " ".join(word(f"DataCollectionRunSettings.DataCollectors.DataCollector.Configuration.{one}") for one in given)
    return {"ci.runsettings": runsettings("XPlat code coverage", lists),
            **script(f"dotnet test {TESTS} --no-build --results-directory out --collect {word(collect)} {rng.choice(('-s', '--settings'))} ci.runsettings {after}")}


def render_msbuild(case: Case, rng: Random) -> Files:
    separator = rng.choice((",", ",", ",", ", "))
    properties = "".join(f"<{name}>{separator.join(entries)}</{name}>" for name, entries in case.at("file").items())
    escaped = rng.random() < 0.5
    words = [rng.choice(("/p:", "-p:")) + rng.choice((str, str.lower))(name) + "="
             + word("%2c".join(entries) if escaped else f'"{",".join(entries)}"') for name, entries in case.at("command").items()]
    return {TESTS: test_project({**VSTEST, "coverlet.msbuild": "10.1.1"}, properties),
            **script(f'dotnet test {TESTS} --no-build /p:CollectCoverage=true /p:CoverletOutputFormat=lcov /p:CoverletOutput="$PWD/out/" {" ".join(words)}')}


def coverlet_options(case: Case, rng: Random, prefix: str, forms: tuple[str, ...]) -> str:
    form = rng.choice(forms)
    words = []
    for name, entries in case.at("command").items():
        flag = prefix + kebab(name)
        words += ([flag, *map(word, entries)] if form == "several" else [flag, word(",".join(entries))] if form == "commas"
                  else [f"{flag} {word(entry)}" for entry in entries])
    return " ".join(words)


def render_console(case: Case, rng: Random) -> Files:
    options = coverlet_options(case, rng, "--", ("repeats", "repeats", "repeats", "commas"))
    return script(f"coverlet {ASSEMBLY} --target dotnet --targetargs {ASSEMBLY} -f lcov -o out/ {options}")


def render_platform(case: Case, rng: Random) -> Files:
    as_list = rng.random() < 0.15
    settings = {name[0].lower() + name[1:]: entries if as_list else ",".join(entries) for name, entries in case.at("file").items()}
    files = {"tests/Shop.Tests/testconfig.json": json.dumps({"platformOptions": {"Coverlet": {**settings, "format": "cobertura"}}})}
    # No build runs here, so the script copies testconfig.json next to the assembly, as the build would.
    copy = ASSEMBLY.replace(".dll", ".testconfig.json")
    options = coverlet_options(case, rng, "--coverlet-", ("repeats", "several", "several", "commas"))
    return {**(files if settings else {}),
            **script(f"cp tests/Shop.Tests/testconfig.json {copy}" if settings else f"rm -f {copy}",
                     f"dotnet {ASSEMBLY} --results-directory out --coverlet --coverlet-output-format cobertura {options}")}


def coverlet_addition(text: str, _: str) -> tuple[str, str]:
    return "Include", text


MODULE = one_of(r".*Shop\.Core\.dll$", r".*Shop\..*\.dll$", r".*\.dll$", "Differ", r".*differ\.dll", r"^Differ\.dll$", r".*Web.*", r"Shop\.(Core|Web)\.dll",
                r".*Tests\.dll$", r".*\.Core\.dll", r".*[\\/]Differ\.dll$")
SOURCE = one_of(r".*Cart\.cs$", r".*[\\/]Tax[\\/].*", r".*[\\/]tools[\\/].*", r".*page\.cs", r".*\\Tax\\.*", r"Legacy", r".*[\\/]src[\\/].*", r"^src")
MICROSOFT = {("file", "ModulePaths Include"): (0.5, MODULE), ("file", "ModulePaths Exclude"): (0.35, MODULE),
             ("file", "Sources Include"): (0.15, SOURCE), ("file", "Sources Exclude"): (0.3, SOURCE),
             ("file", "Functions Exclude"): (0.25, one_of(r"^Shop\.Core\..*", r".*\.Page\..*", r"^Tools\.", r".*tax.*", r"^Cart\..*")),
             ("file", "Attributes Exclude"): (0.15, one_of(r"^System\.ObsoleteAttribute$", r".*Obsolete.*", r"^System\.Diagnostics\.DebuggerHiddenAttribute$"))}


def microsoft_lists(case: Case) -> dict[str, dict[str, list[str]]]:
    lists: dict[str, dict[str, list[str]]] = {}
    for name, entries in case.at("file").items():
        lists.setdefault(name.split()[0], {})[name.split()[1]] = entries
    return lists


def microsoft_xml(case: Case) -> str:
    def items(name: str, entries: list[str]) -> str:
        return "".join(f"<{name[:-1]}>{escape(entry)}</{name[:-1]}>\n" for entry in entries)

    return "<CodeCoverage>" + "".join(
        f"<{name}>" + "".join(f"<{side}>{items(name, entries)}</{side}>" for side, entries in sides.items()) + f"</{name}>"
        for name, sides in microsoft_lists(case).items()) + "</CodeCoverage>"


def render_microsoft(case: Case, _: Random) -> Files:
    return {"ci.runsettings": runsettings("Code Coverage", "<Format>cobertura</Format>" + microsoft_xml(case)),
            **script(f'dotnet test {TESTS} --no-build --results-directory out --collect "Code Coverage" --settings ci.runsettings')}


def render_dotnet_coverage(case: Case, rng: Random) -> Files:
    path, text = rng.choice((("ci/lists.config", f"<Configuration>{microsoft_xml(case)}</Configuration>\n"),
                             ("ci/lists.runsettings", runsettings("Code Coverage", microsoft_xml(case)))))
    return {path: text, **script(f"dotnet-coverage collect -f cobertura -o out/all.xml {rng.choice(('-s', '--settings'))} {path} dotnet {ASSEMBLY}")}


def microsoft_addition(text: str, _: str) -> tuple[str, str]:
    element, entry = re.fullmatch(r"<(\w+)>(.*)</\1>", text).groups()
    return f"{element}s Include", unescape(entry)


def render_reportgenerator(case: Case, rng: Random) -> Files:
    separator = rng.choice((";", ";", ","))
    spelt = rng.choice((str, str, str.title, lambda name: name.replace("assembly", "")))
    words = [word(f"-{spelt(name)}:{separator.join(entries)}") for name, entries in case.at("command").items()]
    singular = rng.random() < 0.5
    lines = [f'\t{name[:-1]} = "{entry}"\n' if singular else f'\t{name} = "{";".join(entries)}"\n'
             for name, entries in case.at("file").items() for entry in (entries if singular else entries[:1])]
    return {**({".netconfig": "[ReportGenerator]\n" + "".join(lines)} if lines else {}),
            **script(f"reportgenerator -reports:all.cobertura -targetdir:out -reporttypes:Cobertura {' '.join(words)}")}


SIGN = one_of(*"+-" * 8, " +")
REPORTGENERATOR = {"assemblyfilters": (0.6, joined(SIGN, one_of("Shop.*", "Differ", "differ", "Shop.Core", "*.Web", "Shop", "*", "Shop.???"))),
                   "classfilters": (0.35, joined(SIGN, one_of("Shop.Core.*", "*.Cart", "*tax*", "Tools.Compare", "Cart", "Shop.*"))),
                   "filefilters": (0.35, joined(SIGN, one_of("*Cart.cs", "*/Tax/*", "*\\Tax\\*", "*/src/*", "src/*", "*page.cs", "*/tools/*")))}


def render_altcover(case: Case, rng: Random) -> Files:
    words = [option(rng, (f"--{name}",), entry) for name, entries in case.at("command").items() for entry in entries]
    return script("rm -rf marked", f"altcover -i {ASSEMBLY.rpartition('/')[0]} -o marked -r out/all.xml {' '.join(words)}")


TOOLS = [
    tool("coverlet.collector", (), "echo 10.1.1", {**VSTEST, "coverlet.collector": "10.1.1"}, coverlet_pools(file=1, command=0.3), render_collector, coverlet_addition),
    tool("coverlet.msbuild", (), "echo 10.1.1", {**VSTEST, "coverlet.msbuild": "10.1.1"}, coverlet_pools(file=0.7, command=0.6), render_msbuild, coverlet_addition),
    tool("coverlet.console", ("coverlet",), "coverlet --version", {}, coverlet_pools(command=1), render_console, coverlet_addition),
    tool("coverlet.MTP", (), "echo 10.1.1", {**PLATFORM, "coverlet.MTP": "10.1.1"}, coverlet_pools(file=0.6, command=0.6), render_platform, coverlet_addition),
    tool("Microsoft.CodeCoverage", (), "echo 18.12.0", VSTEST, MICROSOFT, render_microsoft, microsoft_addition),
    tool("dotnet-coverage", ("dotnet-coverage",), "dotnet-coverage --version", {}, MICROSOFT, render_dotnet_coverage, microsoft_addition),
    tool("ReportGenerator", ("reportgenerator", "dotnet-coverage"), 'strings "$(dirname "$(command -v reportgenerator)")"/reportgenerator | grep -o "globaltool/[0-9.]*"', {},
         {(place, name): (chance * weight, entry) for place, weight in (("command", 1), ("file", 0.25)) for name, (chance, entry) in REPORTGENERATOR.items()},
         render_reportgenerator, lambda text, list_name: (list_name.lstrip("-"), text),
         f"{BUILD}; dotnet-coverage collect -f cobertura -o all.cobertura dotnet {ASSEMBLY}"),
    tool("AltCover", ("altcover",), "altcover version", {},
         {("command", "assemblyFilter"): (0.5, one_of("Differ", r"Shop\.Web", "?Shop")), ("command", "typeFilter"): (0.3, one_of("Cart", "Tax")),
          ("command", "fileFilter"): (0.3, one_of("Page", "Rate"))},
         render_altcover, coverlet_addition),
]
