#include "gates/sets/test_places.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gates/sets/path_names.hpp"

namespace covscope::gates {

void place_in_sources(TestRemarks& remarks, const Tree& tree) {
    std::unordered_map<std::string_view, std::vector<std::string_view>> ending_in;
    for (const TestRemark& remark : remarks) {
        ending_in.try_emplace(remark.test->file);
    }
    for (const std::string& path : tree.files()) {
        for (const std::string_view tail : tails_of(path)) {
            if (const auto found = ending_in.find(tail); found != ending_in.end()) {
                found->second.push_back(path);
            }
        }
    }
    for (TestRemark& remark : remarks) {
        const TestCase& test = *remark.test;
        const auto tails = tails_of(test.file);
        const auto own = std::ranges::find_if(tails, [&](std::string_view tail) { return tree.has(tail); });
        if (own != tails.end() || ending_in[test.file].size() == 1) {
            remark.where = {std::string(own != tails.end() ? *own : ending_in[test.file][0]), test.file_line};
        }
    }
}

}  // namespace covscope::gates
