#include "mapping/suffixes.hpp"

#include <utility>

#include "base/paths.hpp"

namespace covscope::mapping {
namespace {

std::size_t node_hash(std::size_t parent, std::string_view segment) {
    return hash_ignoring_case(segment) + parent * 0x9E3779B97F4A7C15;
}

}  // namespace

std::optional<std::size_t> Suffixes::child(std::size_t parent, std::string_view segment) const {
    return by_parent_and_segment_.find(node_hash(parent, segment), [&](std::size_t node) {
        return nodes_[node].parent == parent && iequals(nodes_[node].segment, segment);
    });
}

void Suffixes::add_children(std::size_t parent) {
    for (const auto& [file, start] : nodes_[parent].entries) {
        if (start.empty()) {
            continue;
        }
        const std::string_view segment = file_name(start);
        const std::size_t node = child(parent, segment).value_or(nodes_.size());
        if (node == nodes_.size()) {
            nodes_.push_back({parent, segment});
            by_parent_and_segment_.add(node_hash(parent, segment), node);
        }
        nodes_[node].entries.push_back({file, parent_of(start)});
    }
}

Suffixes::Group Suffixes::closest(std::string_view path) {
    if (nodes_.empty()) {
        Node& root = nodes_.emplace_back();
        for (const std::string& file : tree_.files()) {
            root.entries.push_back({&file, file});
        }
    }
    Group best;
    for (std::size_t node = 0; !path.empty(); path = parent_of(path)) {
        if (best.entries.size() == 1) {
            best.segments += segments_shared(path, best.entries[0].start);
            break;
        }
        if (!std::exchange(nodes_[node].has_children, true)) {
            add_children(node);
        }
        const std::optional<std::size_t> next = child(node, file_name(path));
        if (!next) {
            break;
        }
        node = *next;
        best = {nodes_[node].entries, best.segments + 1};
    }
    return best;
}

std::size_t segments_shared(std::string_view path, std::string_view file) {
    std::size_t shared = 0;
    for (; !file.empty() && iequals(file_name(path), file_name(file)); ++shared) {
        path = parent_of(path);
        file = parent_of(file);
    }
    return shared;
}

}  // namespace covscope::mapping
