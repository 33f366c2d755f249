#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <json/value.h>

#include "base/text.hpp"

namespace covscope::testing {

/// File contents by path. `std::nullopt` deletes the file.
using Files = std::map<std::string, std::optional<std::string>>;
/// Fields that a JSON object must have.
using Fields = std::map<std::string, Json::Value>;

/// One run of the real program.
struct Outcome {
    int exit_code = 0;
    std::string out;
    std::string err;
    Json::Value json;

    /// Succeeds if the run has this verdict and its exit code. If `rule` is given, the run must also have a finding of
    /// that rule with these fields.
    ::testing::AssertionResult is(const std::string& verdict, const std::string& rule = "",
                                  const Fields& fields = {}) const;
    std::vector<Json::Value> findings(const std::string& rule, const Fields& fields = {}) const;
    /// A field of the rule's first finding, or "".
    std::string finding(const std::string& rule, const std::string& field) const;
    std::string status(const std::string& path) const;
    Json::Value component(const std::string& name) const;
    int count(const std::string& key) const;
};

/// A temporary folder, in which programs run with a clean environment.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::string& root() const { return root_; }
    std::string read(const std::string& path) const;
    Scratch& write(const Files& files);
    Scratch& commit(const Files& files);
    /// Commits the files on `main`, with `out/` ignored, and switches to the branch `topic`.
    Scratch& start(const Files& files);
    /// Commits a change of `+ 1` to `+ 2` in each file.
    Scratch& edit(const Strings& paths);

    /// Runs a program that must succeed, and gives its trimmed output.
    std::string tool(const Strings& command) const;
    std::string git(Strings arguments) const;
    /// Runs covscope. `environment` holds `NAME=value`.
    Outcome raw(Strings arguments, const Strings& environment = {}) const;
    /// Runs covscope with `--format json`, and parses the output.
    Outcome run(Strings arguments, const Strings& environment = {}) const;

private:
    std::string root_;
};

/// The path of the covscope program that was built with the tests, unless `COVSCOPE_PROGRAM` names another.
std::string covscope_binary();
/// The absolute path of a file of this project, such as `tests/fixtures/x`.
std::string project_file(const std::string& path);

}  // namespace covscope::testing
