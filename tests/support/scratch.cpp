#include "support/scratch.hpp"

#include <algorithm>
#include <stdexcept>

#include <boost/filesystem/operations.hpp>
#include <json/writer.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/documents.hpp"
#include "io/files.hpp"
#include "io/process.hpp"

namespace covscope::testing {
namespace {

namespace fs = boost::filesystem;

io::Outcome run_clean(const std::string& folder, const Strings& command, const Strings& extra) {
    Strings environment{"PATH=" + io::environment_variable("PATH").value_or(""),
                        "HOME=" + std::string(parent_of(folder)), "LANG=C.UTF-8", "GIT_CONFIG_NOSYSTEM=1",
                        "GIT_AUTHOR_NAME=Test", "GIT_AUTHOR_EMAIL=test@example.invalid", "GIT_COMMITTER_NAME=Test",
                        "GIT_COMMITTER_EMAIL=test@example.invalid",
                        // Make sanitizers exit with 99. Their default exit code, 1, would be mistaken for covscope's
                        // verdict `fail`.
                        "ASAN_OPTIONS=exitcode=99", "UBSAN_OPTIONS=exitcode=99"};
    append(environment, extra);
    return io::run({.arguments = command, .folder = folder, .environment = environment, .inherit_environment = false});
}

std::vector<Json::Value> having(const Json::Value& list, const Fields& fields) {
    std::vector<Json::Value> found;
    std::copy_if(list.begin(), list.end(), std::back_inserter(found), [&](const Json::Value& item) {
        return std::ranges::all_of(fields, [&](const auto& field) { return item[field.first] == field.second; });
    });
    return found;
}

Json::Value first_of(const std::vector<Json::Value>& items) {
    return items.empty() ? Json::Value() : items[0];
}

}  // namespace

::testing::AssertionResult Outcome::is(const std::string& verdict, const std::string& rule,
                                       const Fields& fields) const {
    const std::map<std::string, int> codes{{"pass", 0}, {"fail", 1}, {"error", 2}, {"empty", 3}, {"mismatch", 4}};
    if (json["verdict"] == verdict && exit_code == codes.at(verdict) &&
        (rule.empty() || !findings(rule, fields).empty())) {
        return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << "got " << json["verdict"] << ", exit " << exit_code << ", with "
                                         << json["findings"] << err;
}

std::vector<Json::Value> Outcome::findings(const std::string& rule, const Fields& fields) const {
    Fields wanted = fields;
    wanted["rule"] = rule;
    return having(json["findings"], wanted);
}

std::string Outcome::finding(const std::string& rule, const std::string& field) const {
    return first_of(findings(rule))[field].asString();
}

std::string Outcome::status(const std::string& path) const {
    return first_of(having(json["files"], {{"path", path}}))["status"].asString();
}

Json::Value Outcome::component(const std::string& name) const {
    return first_of(having(json["components"], {{"name", name}}));
}

int Outcome::count(const std::string& key) const {
    return json["counts"].get(key, -1).asInt();
}

Scratch::Scratch()
    : root_((fs::canonical(fs::temp_directory_path()) / fs::unique_path("covscope-%%%%%%%%%%%%") / "shop").string()) {
    fs::create_directories(root_);
}

Scratch::~Scratch() {
    boost::system::error_code ignored;
    fs::remove_all(fs::path(root_).parent_path(), ignored);
}

std::string Scratch::read(const std::string& path) const {
    return io::FileReader(root_ + "/" + path).rest();
}

Scratch& Scratch::write(const Files& files) {
    for (const auto& [path, content] : files) {
        if (content) {
            io::write_atomically(root_ + "/" + path, *content);
        } else {
            fs::remove(root_ + "/" + path);
        }
    }
    return *this;
}

Scratch& Scratch::commit(const Files& files) {
    write(files);
    git({"add", "-A"});
    git({"commit", "-q", "--allow-empty", "-m", "Change"});
    return *this;
}

Scratch& Scratch::start(const Files& files) {
    git({"init", "-q", "--template=", "-b", "main"});
    write({{".gitignore", "out/\ncoverage/\n"}}).commit(files);
    git({"switch", "-q", "-c", "topic"});
    return *this;
}

Scratch& Scratch::edit(const Strings& paths) {
    Files edited;
    for (const std::string& path : paths) {
        if (!contains(read(path), "+ 1")) {
            throw std::logic_error(path + " has nothing to edit");
        }
        edited[path] = replace_all(read(path), "+ 1", "+ 2");
    }
    return commit(edited);
}

std::string Scratch::tool(const Strings& command) const {
    const io::Outcome outcome = run_clean(root_, command, {});
    if (outcome.status != 0) {
        throw std::runtime_error(join(command, " ") + " failed:\n" + outcome.out + outcome.err);
    }
    return std::string(trim(outcome.out));
}

std::string Scratch::git(Strings arguments) const {
    arguments.insert(arguments.begin(), {"git", "-c", "maintenance.auto=false"});
    return tool(arguments);
}

Outcome Scratch::raw(Strings arguments, const Strings& environment) const {
    arguments.insert(arguments.begin(), covscope_binary());
    const io::Outcome outcome = run_clean(root_, arguments, environment);
    return {.exit_code = outcome.status, .out = outcome.out, .err = outcome.err};
}

Outcome Scratch::run(Strings arguments, const Strings& environment) const {
    arguments.insert(arguments.end(), {"--format", "json"});
    Outcome result = raw(arguments, environment);
    result.json = io::parse_json("the output, with " + result.err, result.out);
    return result;
}

std::string covscope_binary() {
    return io::environment_variable("COVSCOPE_PROGRAM").value_or(COVSCOPE_BINARY);
}

std::string project_file(const std::string& path) {
    return COVSCOPE_SOURCE_DIR "/" + path;
}

}  // namespace covscope::testing
