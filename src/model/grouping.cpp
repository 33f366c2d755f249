#include "model/grouping.hpp"

#include "base/lists.hpp"

namespace covscope {

Arrangement joining(std::size_t most_single, std::function<void(Finding&, const Subjects&)> join) {
    return [most_single, join = std::move(join)](const std::vector<const Finding*>& members) {
        if (members.size() <= most_single) {
            return mapped(members, [](const Finding* member) { return *member; });
        }
        Findings joined{*members.front()};
        join(joined.front(), mapped(members, &Finding::subject));
        return joined;
    };
}

}  // namespace covscope
