#include "audit/links.hpp"

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/files.hpp"
#include "io/listings.hpp"

namespace covscope::audit {

std::string Links::target_of(const std::string& path) const {
    return std::string(below(io::real_path(root_ + "/" + path), root_));
}

Strings Links::same_files(const std::string& path) {
    if (!by_target_) {
        by_target_.emplace();
        for (const std::string& file : io::links_among(root_, tree_.files())) {
            (*by_target_)[target_of(file)].push_back(file);
        }
    }
    const auto links = by_target_->empty() ? by_target_->end() : by_target_->find(target_of(path));
    return links == by_target_->end() ? Strings{} : followed_by({links->first}, links->second);
}

}  // namespace covscope::audit
