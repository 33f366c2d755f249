#include "coverage/exclusions.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "base/lists.hpp"

namespace covscope::coverage {
namespace {

/// The blocks that exclusion comments left out at the base.
class OldExclusions {
public:
    explicit OldExclusions(const Tree& base) : base_(base) {}

    /// Whether the statement was in an excluded block at the base. If so, that block is marked as kept.
    bool hold(const changes::Origin& origin) {
        const LineRange* block = first_that(in_file(std::string(origin.path)), [&](LineRange one) {
            return one.first <= origin.statement.last && origin.statement.first <= one.last;
        });
        kept_.insert(block);
        return block != nullptr;
    }

    /// How many of the file's blocks have none of their statements left.
    long rewritten_in(const std::string& path) {
        return std::ranges::count_if(in_file(path), [this](const LineRange& one) { return !kept_.contains(&one); });
    }

private:
    const std::vector<LineRange>& in_file(const std::string& path) {
        return cached(by_file_, path,
                      [&] { return sources::outline(path, base_.read(path).value_or("")).excluded_lines; });
    }

    const Tree& base_;
    std::map<std::string, std::vector<LineRange>> by_file_;
    std::set<const LineRange*> kept_;
};

}  // namespace

std::vector<LineRange> newly_excluded_lines(const Comparison& comparison, const FileFacts& file,
                                            const std::vector<LineRange>& excluded) {
    const changes::FileMatch* match = excluded.empty() ? nullptr : comparison.match_of(file.path);
    if (match == nullptr) {
        return {};
    }
    OldExclusions old(comparison.base().index.tree());
    std::vector<LineRange> found;
    std::vector<LineRange> wholly_new;
    for (const LineRange block : excluded) {
        bool has_old_code = false;
        bool was_excluded = true;
        for (int line = block.first; line <= block.last; ++line) {
            if (const auto origin = match->origin_of(line)) {
                has_old_code = true;
                was_excluded = old.hold(*origin) && was_excluded;
            }
        }
        if (!has_old_code || !was_excluded) {
            (has_old_code ? found : wholly_new).push_back(block);
        }
    }
    // A block with only new statements may be an old excluded block that was rewritten, keeping its exclusion comment.
    // So report these blocks only if they outnumber the old blocks that have no statement left.
    if (std::ssize(wholly_new) > (file.at_base ? old.rewritten_in(file.at_base->path) : 0)) {
        append(found, std::move(wholly_new));
        std::ranges::sort(found, {}, &LineRange::first);
    }
    return found;
}

}  // namespace covscope::coverage
