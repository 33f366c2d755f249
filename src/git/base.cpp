#include "covscope/git/base.hpp"

#include "covscope/base/error.hpp"

namespace covscope::git {

Base find_base(const Repository& repository, const std::optional<std::string>& requested) {
    const std::string name = requested.value_or("main");
    const auto tip = repository.commit_of(name);
    const auto commit = tip ? repository.ask({"merge-base", *tip, "HEAD"}) : std::nullopt;
    if (!commit) {
        throw Error(Error::Kind::base, "cannot resolve the base " + name);
    }
    return {.commit = *commit, .name = name, .origin = requested ? "--base" : "the local default branch"};
}

}  // namespace covscope::git
