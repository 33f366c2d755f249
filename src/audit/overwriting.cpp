#include "audit/overwriting.hpp"

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "config/config.hpp"
#include "git/repository.hpp"
#include "io/files.hpp"
#include "reports/read.hpp"
#include "results/read.hpp"
#include "sources/language.hpp"

namespace covscope::audit {
namespace {

/// Whether covscope wrote the file, judging by how each of its output formats starts.
bool is_earlier_output(const std::string& path) {
    static const Regex start(
        R"re(TN:covscope|## \S+ covscope|::\w+ title=covscope|(##vso\S+ \S+)?covscope \w+: |\[\]|\[\s*\{\s*"check_name"|)re"
        R"re((?s:.{0,600}?)(<title>covscope|<!-- covscope merged|<testsuites name="covscope|"id": "covscope/)|\{(?s:.*?)"checked": \d+,\s*"command"|)re"
        R"re((?s:.*?)(?m:^)(PASS|FAIL|ERROR|EMPTY|MISMATCH)  )re");
    return sources::language_of(path) == nullptr && start.matches_start(io::FileReader(path).next());
}

bool is_tracked(const std::string& path) {
    const auto repository = git::Repository::containing(std::string(parent_of(path)));
    return repository &&
           repository->ask({"ls-files", "--error-unmatch", "--", std::string(below(path, repository->root()))});
}

}  // namespace

std::string worth_keeping(const std::string& path) {
    try {
        if (io::size_of(path).value_or(0) == 0 || is_earlier_output(path)) {
            return "";
        }
        if (sources::language_of(path) != nullptr || file_name(path) == config::default_file) {
            return "a source or the configuration";
        }
        if (is_tracked(path)) {
            return "a file that git tracks";
        }
        if (std::holds_alternative<Report>(reports::read_file(path, {}))) {
            return "a coverage report";
        }
        const std::string text = io::read_text(path);
        const auto names = results::read_names(path, text);
        return results::read_tests(path, text) || (names && !names->entries.empty()) ? "a result file or a baseline"
                                                                                     : "";
    } catch (const Error&) {
        // An unreadable file cannot be an input, so it may be overwritten. If it is unwritable too, the write will
        // report the error.
        return "";
    }
}

}  // namespace covscope::audit
