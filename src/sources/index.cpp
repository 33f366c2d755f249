#include "covscope/sources/index.hpp"

#include "covscope/sources/language.hpp"

namespace covscope::sources {

const SourceFacts& Index::facts(const std::string& path) {
    auto found = scanned_.find(path);
    if (found == scanned_.end()) {
        const std::string text = language_of(path) != nullptr ? tree_.read(path).value_or("") : "";
        found = scanned_.emplace(path, scan(path, text)).first;
    }
    return found->second;
}

const SourceFacts& Index::source_facts(const std::string& path) {
    static const SourceFacts unknown{.code = Code::maybe, .reason = "in a language that covscope does not know"};
    return language_of(path) != nullptr ? facts(path) : unknown;
}

}  // namespace covscope::sources
