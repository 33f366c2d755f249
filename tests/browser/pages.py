"""Builds small repositories, and has covscope write the pages that tests/browser/run looks at."""
import subprocess
from pathlib import Path

PREFIX = "Contoso.Commerce.Services."
HOLES = (PREFIX + "Part07", PREFIX + "Part19")
MISSING_SUITES = tuple(f"{name}.Tests" for name in ("Billing", "Catalog", "Orders", "Search", "Shipping"))
SOURCE = "class Cart\n{\n    int Add(int n) { return n + 1; }\n    int Refund(int n) { return n + 1; }\n}\n"
PROJECT = '<Project Sdk="Microsoft.NET.Sdk"/>'
LARGE = 20_000

OLD_CART = """class Cart
{
    int Total(int n)
    {
        return n + 1;
    }
}
"""
NEW_CART = """class Cart
{
    int Total(int n)
    {
        // Large orders get a <b>discount</b>, as the terms of sale for business customers promise.
        if (n > 100)
            return n - 10;
        return n + 2;
    }

    int Refund(int n)
    {
        return -n;
    }
}
"""


class Repository:
    def __init__(self, covscope: str, pages: Path, name: str) -> None:
        self.covscope, self.pages, self.root = covscope, pages, pages / name

    def write(self, texts: dict[str, str]) -> None:
        for path, text in texts.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_text(text)

    def commit(self, texts: dict[str, str]) -> None:
        self.write(texts)
        for command in ("init -q", "add -A", "-c gc.auto=0 -c user.name=Test -c user.email=test@example.invalid commit -qm Change"):
            subprocess.run(["git", *command.split()], cwd=self.root, check=True)

    def page(self, name: str, exit_code: int, *arguments: str) -> None:
        run = subprocess.run([self.covscope, *arguments, f"--output=html={self.pages / name}.html"], cwd=self.root, capture_output=True, text=True)
        assert run.returncode == exit_code, f"{name} ends with {run.returncode}:\n{run.stdout}"


def record(path: str, hits: dict[int, int]) -> str:
    return f"SF:{path}\n" + "".join(f"DA:{line},{count}\n" for line, count in hits.items()) + "end_of_record\n"


def test_project(properties: str = "", projects: tuple[str, ...] = ()) -> str:
    items = "".join(f'<ProjectReference Include="../../src/{name}/{name}.csproj"/>' for name in projects)
    return (f'<Project Sdk="Microsoft.NET.Sdk">\n<PropertyGroup>{properties}</PropertyGroup>\n<ItemGroup><PackageReference Include="xunit"/>'
            f'<PackageReference Include="coverlet.msbuild"/>{items}</ItemGroup></Project>\n')


def make_monorepo(repository: Repository) -> None:
    """24 components, of which two are unmeasured and two share a name, and a change to their 79 files."""
    folders = [f"src/{PREFIX}Part{number:02}" for number in range(22)] + ["src/web/Shared", "src/admin/Shared"]
    sources = [f"{folders[number % 24]}/Checkout/ShoppingCart{number}.cs" for number in range(79)]
    files = {f"{folder}/{Path(folder).name}.csproj": PROJECT for folder in folders}
    files["ci.sh"] = "coverlet a.dll " + " ".join(f"--exclude '[{name}]*'" for name in HOLES)
    repository.commit({**files, **dict.fromkeys(sources, SOURCE)})
    repository.commit(dict.fromkeys(sources, SOURCE.replace("+ 1", "+ 2")))
    measured = [path for path in sources if not any(name in path for name in HOLES)]
    repository.write({
        "holes.info": "".join(record(path, {3: 1} if path == sources[0] else {3: 1, 4: number % 3}) for number, path in enumerate(measured)),
        "whole.info": "".join(record(path, {3: 1, 4: 0}) for path in sources)})
    repository.page("check", 1, "check", "holes.info", "--base=HEAD~")
    repository.page("threshold", 1, "check", "whole.info", "--base=HEAD~", "--fail-under=80")
    repository.page("release", 1, "release", "holes.info")
    repository.page("filters", 1, "filters")


def make_change(repository: Repository) -> None:
    """A change to two files. Cart.cs has new lines that ran, that were missed, and that no report lists. Compare.cs is
    in a component that no report lists.
    """
    repository.commit({"src/Core/Core.csproj": PROJECT, "src/Core/Cart.cs": OLD_CART, "src/Differ/Differ.csproj": PROJECT,
                       "src/Differ/Compare.cs": OLD_CART.replace("Cart", "Compare"), "src/Web/Web.csproj": PROJECT, "src/Web/Home.cs": SOURCE})
    repository.commit({"src/Core/Cart.cs": NEW_CART, "src/Differ/Compare.cs": OLD_CART.replace("Cart", "Compare").replace("+ 1", "* 3")})
    repository.write({"lcov.info": record("src/Core/Cart.cs", {6: 1, 7: 0, 8: 1}) + record("src/Web/Home.cs", {3: 1, 4: 1})})
    repository.page("diff", 1, "check", "lcov.info", "--base=HEAD~")


def make_suites(repository: Repository) -> None:
    """Twelve tests that fail, each in its own way, and five test projects with no results."""
    test = "namespace {0};\npublic class Tests\n{{\n    [Fact]\n    public void Works() {{ }}\n}}\n"
    repository.commit({path: text for name in (*MISSING_SUITES, "Core.Tests")
                       for path, text in ((f"tests/{name}/{name}.csproj", test_project()), (f"tests/{name}/Tests.cs", test.format(name)))})
    cases = "".join(f'<test name="Core.Tests.Tests.Case{number}" type="Core.Tests.Tests" method="Case{number}" result="Fail">'
                    f"<failure><message>wanted {number}</message></failure></test>" for number in range(12))
    repository.write({"results.xml": f'<assemblies><assembly name="Core.Tests.dll"><collection>{cases}</collection></assembly></assemblies>'})
    repository.page("suites", 4, "tests", "results.xml")


def make_filters(repository: Repository) -> None:
    """Each test project's filter includes only its own component, though Api.Tests also references Core."""
    repository.commit({"src/Api/Api.csproj": PROJECT, "src/Api/Cart.cs": SOURCE, "src/Core/Core.csproj": PROJECT, "src/Core/Cart.cs": SOURCE,
                       "tests/Api.Tests/Api.Tests.csproj": test_project("<Include>[Api]*</Include>", ("Api", "Core")),
                       "tests/Core.Tests/Core.Tests.csproj": test_project("<Include>[Core]*</Include>", ("Core",))})
    repository.page("harmless", 0, "filters")
    repository.commit({"tests/Core.Tests/Core.Tests.csproj": test_project("<Include>[Cor]*</Include>", ("Core",))})
    repository.page("typo", 1, "filters")


def make_large(repository: Repository) -> None:
    """500 components, and a change to every one of their files. Only file 12345 has no hit, and 199 are absent."""
    sources = [f"src/{PREFIX}Part{number % 500:03}/Features/Checkout/ShoppingCartHandler{number}.cs" for number in range(LARGE)]
    repository.commit({f"src/{PREFIX}Part{number:03}/{PREFIX}Part{number:03}.csproj": PROJECT for number in range(500)})
    repository.commit(dict.fromkeys(sources, SOURCE))
    repository.write({"lcov.info": "".join(record(path, {3: int(number != 12345), 4: int(number % 7 > 0 and number != 12345)})
                                           for number, path in enumerate(sources) if number % 101)})
    repository.page("large-release", 1, "release", "lcov.info")
    repository.page("large-check", 1, "check", "lcov.info", "--base=HEAD~")


def make_pages(covscope: str, pages: Path) -> None:
    for make in (make_monorepo, make_change, make_suites, make_filters, make_large):
        make(Repository(covscope, pages, make.__name__))
