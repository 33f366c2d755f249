#include "coverage/exclusions.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "base/lists.hpp"

namespace covscope::coverage {
namespace {

bool overlap(LineRange a, LineRange b) {
    return a.first <= b.last && b.first <= a.last;
}

/// The blocks of code that were under a coverage exclusion comment at the base commit.
class OldExclusions {
public:
    explicit OldExclusions(const Tree& base) : base_(base) {}

    /// Whether the statement was in an excluded block at the base. If so, records in `kept_` that part of that block
    /// still exists.
    bool hold(const changes::Origin& origin) {
        const LineRange* block = first_that(in_file(std::string(origin.path)),
                                            [&](LineRange one) { return overlap(one, origin.statement); });
        kept_.insert(block);
        return block != nullptr;
    }

    /// Whether `lines` of the file's base version overlap an excluded block whose statements have all been removed or
    /// rewritten.
    bool lost_block_in(const std::string& path, LineRange lines) {
        return std::ranges::any_of(in_file(path),
                                   [&](const LineRange& one) { return !kept_.contains(&one) && overlap(one, lines); });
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

/// `block` holds only new statements. This returns the lines that it replaces in the base version. They run from the
/// last surviving statement before the block to the first surviving statement after it.
LineRange old_place_of(LineRange block, const changes::FileMatch& match, const std::string& old_path) {
    LineRange place{1, INT_MAX};
    for (const changes::FileMatch::OldLines& old : match.old_lines) {
        if (match.old_paths[old.path] != old_path) {
            continue;
        }
        if (old.lines.last < block.first) {
            place.first = old.statement.last;
        } else if (old.statement.first >= place.first) {
            return {place.first, old.statement.first};
        }
    }
    return place;
}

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
    // Do not report a block of new statements if it replaces a block that was already excluded. The code was only
    // rewritten, under the same exclusion comment.
    std::erase_if(wholly_new, [&](LineRange block) {
        return file.at_base && old.lost_block_in(file.at_base->path, old_place_of(block, *match, file.at_base->path));
    });
    append(found, std::move(wholly_new));
    std::ranges::sort(found, {}, &LineRange::first);
    return found;
}

}  // namespace covscope::coverage
