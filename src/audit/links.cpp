#include "audit/links.hpp"

#include <map>
#include <optional>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/files.hpp"

namespace covscope::audit {

std::function<Strings(const std::string& path)> link_finder(const std::string& root, const Tree& tree) {
    return [=, by_target = std::optional<std::map<std::string, Strings>>()](const std::string& path) mutable {
        const auto target_of = [&](const auto& file) {
            return std::string(below(io::real_path(root + "/" + file), root));
        };
        if (!by_target) {
            by_target.emplace();
            const auto is_link = [&](const auto& file) { return io::is_link(root + "/" + file); };
            for (const auto& link : those_that(tree.files(), is_link)) {
                (*by_target)[target_of(link)].push_back(link);
            }
        }
        const auto links = by_target->empty() ? by_target->end() : by_target->find(target_of(path));
        return links == by_target->end() ? Strings{} : followed_by({links->first}, links->second);
    };
}

}  // namespace covscope::audit
