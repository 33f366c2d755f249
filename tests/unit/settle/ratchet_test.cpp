// If `release` passed before a change and `check` passes on the change, `release` must still pass after it.
#include <random>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "unit/settle/worlds.hpp"

namespace covscope::testing {
namespace {

struct GeneratedMethod {
    std::string name;
    bool is_async = false;
    bool is_conditional = false;
};

struct GeneratedClass {
    std::string name;
    std::vector<GeneratedMethod> methods;
};

/// A generated .NET solution, with a simulated coverage collector that measures it as coverlet would.
struct GeneratedSolution {
    std::map<std::string, GeneratedClass> classes;
    /// The projects that the tests reference.
    std::set<std::string> tested{"Core", "Web"};
    /// Each excluded folder, and its entry in the settings.
    std::map<std::string, std::string> excluded{{"Migrations", "**/Migrations/*.cs"}};
    bool drops_async = false;
    std::string roles = "[[component]]\nname = 'Admin'\nrole = 'tool'\n";
    std::string waivers;
    std::optional<std::string> debt;

    World world() const {
        World built;
        std::string references;
        for (const char* project : {"Core", "Web", "Jobs", "Admin"}) {
            built.files[fmt::format("src/{0}/{0}.csproj", project)] = csproj();
            references += tested.contains(project)
                              ? fmt::format(R"(<ProjectReference Include="../../src/{0}/{0}.csproj"/>)", project)
                              : "";
        }
        built.files["tests/All.Tests/All.Tests.csproj"] =
            csproj(R"(<ItemGroup><PackageReference Include="Microsoft.NET.Test.Sdk"/>)" + references + "</ItemGroup>");
        built.files["a.runsettings"] = coverlet_settings(
            "<ExcludeByFile>" + join(mapped(excluded, [](const auto& entry) { return entry.second; }), ",") +
            "</ExcludeByFile>" + (drops_async ? "<ExcludeByAttribute>CompilerGenerated</ExcludeByAttribute>" : ""));
        built.files["covscope.toml"] = roles + waivers;
        built.files[debt_file] = debt;
        for (const auto& [path, type] : classes) {
            add_class(path, type, built);
        }
        std::erase_if(built.files, [](const auto& file) { return !file.second; });
        return built;
    }

    void add_class(const std::string& path, const GeneratedClass& type, World& built) const {
        std::string text = "class " + type.name + "\n{\n";
        std::string hits;
        for (const GeneratedMethod& one : type.methods) {
            text += one.is_conditional ? "#if WINDOWS\n" + method(one.name, one.is_async) + "#endif\n"
                                       : method(one.name, one.is_async);
            if (!one.is_conditional && !(one.is_async && drops_async)) {
                hits += fmt::format("DA:{},1\n", std::ranges::count(text, '\n'));
            }
        }
        built.files[path] = text + "}\n";
        if (!hits.empty() && tested.contains(std::string(segments_of(path)[1])) &&
            !excluded.contains(std::string(file_name(parent_of(path))))) {
            built.reports["out/report"] += "SF:" + path + "\n" + hits + "end_of_record\n";
        }
    }
};

class ChangeGenerator {
public:
    explicit ChangeGenerator(unsigned seed) : random_(seed) {}

    GeneratedSolution first_day() {
        GeneratedSolution solution{.classes = {{"src/Core/Main.cs", {"Main", {{"Run"}}}}}, .drops_async = one_in(2)};
        for (int i = 0; i < 10; ++i) {
            solution.classes[any_path()] = any_class();
        }
        const auto& [path, type] = *std::prev(solution.classes.end());
        solution.waivers = any_of<std::string>(
            {"", waiver_table("component = 'Jobs'"), waiver_table("path = '**/Legacy/**'"),
             waiver_table(fmt::format("path = '{}'\nfunction = '{}.{}'", path, type.name, type.methods[0].name))});
        const World adopted = solution.world().adopted();
        solution.waivers = adopted.files.at("covscope.toml")->substr(solution.roles.size());
        solution.debt = adopted.files.at(debt_file);
        return solution;
    }

    /// Applies one edit, and says what it was.
    std::string edit(GeneratedSolution& solution, std::map<std::string, std::string>& renamed_from) {
        const auto file = std::next(solution.classes.begin(), static_cast<long>(random_() % solution.classes.size()));
        const std::string path = file->first;
        if (path == "src/Core/Main.cs" || one_in(3)) {
            return edit_settings(solution);
        }
        if (one_in(2)) {
            return path + ": " + edit_class(file->second);
        }
        const std::string other = any_path();
        if (one_in(3)) {
            solution.classes[other] = any_class();
            return "add " + other;
        }
        const GeneratedClass type = file->second;
        solution.classes.erase(file);
        if (one_in(5) || renamed_from.contains(path)) {
            renamed_from.erase(path);
            return "delete " + path;
        }
        solution.classes[other] = type;
        renamed_from[other] = path;
        return "rename " + path + " to " + other;
    }

    bool one_in(unsigned count) { return random_() % count == 0; }

private:
    template <typename Item>
    Item any_of(const std::vector<Item>& items) {
        return items[random_() % items.size()];
    }

    std::string new_name(const char* start) { return start + std::to_string(++names_); }
    std::string any_project() { return any_of<std::string>({"Core", "Core", "Web", "Jobs", "Admin"}); }
    std::string any_path() {
        const std::string project = any_project();
        const auto folder = any_of<std::string>({"", "", "Migrations/", "Legacy/"});
        return "src/" + project + "/" + folder + new_name("File") + ".cs";
    }
    GeneratedClass any_class() {
        return {new_name("Type"), {{new_name("Get"), one_in(3)}, {new_name("Put"), one_in(3), one_in(6)}}};
    }

    std::string edit_class(GeneratedClass& type) {
        GeneratedMethod& one = type.methods[random_() % type.methods.size()];
        switch (random_() % 6) {
            case 0:
                type.methods.push_back({new_name("Add"), one_in(2)});
                return "add a method";
            case 1:
                one.name = new_name("Renamed");
                return "rename a method";
            case 2:
                one.is_async = !one.is_async;
                return "switch async";
            case 3:
                one.is_conditional = !one.is_conditional;
                return "switch #if";
            case 4:
                type.name = new_name("Type");
                return "rename the class";
            default:
                type.methods.resize(1);
                return "delete methods";
        }
    }

    std::string edit_settings(GeneratedSolution& solution) {
        const auto folder = any_of<std::string>({"Migrations", "Legacy"});
        const auto project = any_of<std::string>({"Web", "Jobs", "Admin"});
        switch (random_() % 7) {
            case 0:
                solution.excluded[folder] =
                    any_of<std::string>({"**/" + folder + "/*.cs", "**/" + folder + "/**/*.cs"});
                return "exclude " + solution.excluded[folder];
            case 1:
                solution.drops_async = !solution.drops_async;
                return "switch the async filter";
            case 2:
                return solution.tested.erase(project) > 0 ? "stop testing " + project
                                                          : "test " + *solution.tested.insert(project).first;
            case 3:
                solution.waivers.erase(0, solution.waivers.find("[[waiver]]", 1));
                return "delete the first waiver";
            case 4:
                solution.roles =
                    solution.roles.empty() ? "[[component]]\nname = '" + project + "'\nrole = 'tool'\n" : "";
                return "set the roles to " + solution.roles;
            case 5:
                solution.debt->erase(std::max(solution.debt->find("[holes]\n") + 8,
                                              solution.debt->rfind('\n', solution.debt->size() - 2) + 1));
                return "delete the last line of debt";
            default:
                solution.debt = solution.world().adopted().files.at(debt_file);
                return "record again";
        }
    }

    std::mt19937 random_;
    int names_ = 0;
};

Outcome check_between(const World& before, World after, const std::map<std::string, std::string>& renamed_from) {
    Strings changed;
    for (const auto& [path, text] : followed_by(
             std::vector<std::pair<std::string, std::optional<std::string>>>(before.files.begin(), before.files.end()),
             {after.files.begin(), after.files.end()})) {
        if (value_at(before.files, path) != value_at(after.files, path)) {
            after.before[path] = value_at(before.files, path);
            changed.push_back(path);
        }
    }
    for (const auto& [path, old_path] : renamed_from) {
        if (before.files.contains(old_path)) {
            after.renamed_from[path] = old_path;
            std::erase(changed, old_path);
        }
    }
    sort_unique(changed);
    return after.check(changed);
}

}  // namespace

TEST(Ratchet, AGreenCheckNeverTurnsReleaseRed) {
    std::size_t merged = 0;
    std::size_t stopped_in_time = 0;
    for (unsigned seed = 1; seed <= 12; ++seed) {
        ChangeGenerator generator(seed);
        GeneratedSolution main = generator.first_day();
        PathHistory history;
        ASSERT_TRUE(main.world().release().is("pass")) << "seed " << seed;
        for (int step = 0; step < 12; ++step) {
            GeneratedSolution branch = main;
            std::map<std::string, std::string> renamed_from;
            Strings deeds;
            do {
                deeds.push_back(generator.edit(branch, renamed_from));
            } while (generator.one_in(3));
            World after = branch.world();
            after.history = history;
            const Outcome check = check_between(main.world(), after, renamed_from);
            for (const auto& [path, old_path] : renamed_from) {
                after.history.new_paths[old_path] = path;
            }
            const Outcome release = after.release();
            if (check.exit_code != 0) {
                stopped_in_time += release.exit_code != 0 ? 1 : 0;
                continue;
            }
            ASSERT_TRUE(release.is("pass")) << "seed " << seed << ", step " << step << ": " << join(deeds, "; ") << "\n"
                                            << check.out << *branch.debt;
            main = branch;
            history = after.history;
            ++merged;
        }
    }
    EXPECT_GT(merged, 40U);
    EXPECT_GT(stopped_in_time, 10U);
}

}  // namespace covscope::testing
