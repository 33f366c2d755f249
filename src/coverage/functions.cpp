#include "coverage/functions.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/lists.hpp"
#include "coverage/rulings.hpp"

namespace covscope::coverage {
namespace {

using sources::Function;

/// Counts the functions that share one name, such as overloads, in the file at the base commit.
struct Namesakes {
    /// How many of these functions are excluded under the current settings.
    int excluded = 0;
    /// How many of these functions were excluded under the base commit's settings.
    int excluded_then = 0;
    /// How many of these functions are conditional, so that the measured build might not compile them.
    int conditional = 0;
    int count = 0;
};

class FunctionSurvey {
public:
    FunctionSurvey(const Scope& scope, const Comparison* comparison, const FileFacts& file, const std::string& text,
                   MeasuredCode& code)
        : scope_(scope),
          comparison_(comparison),
          file_(file),
          text_(text),
          code_(code),
          owner_(file.blamed.empty() ? nullptr : file.blamed.front()) {}

    std::vector<FunctionHole> holes() {
        const bool lacks_one = code_.lacks_a_function();
        if (lacks_one && owner_ != nullptr) {
            marks_ = marks_for(scope_.filters(), *owner_, file_.path);
            const bool has_conditions = !owner_->frameworks.empty() && !code_.outline.regions.empty();
            code_.outline = marks_.empty() && !has_conditions ? code_.outline : outline_of(text_, marks_);
        }
        if (comparison_ != nullptr && (file_.is_changed() || compares_filters()) &&
            (lacks_one || std::ranges::any_of(code_.outline.functions, &Function::excluded))) {
            read_base();
        }
        // Skip the functions nested in a function that is already excluded or absent.
        int outer_end = 0;
        for (const Function& function : code_.outline.functions) {
            if (function.lines.last > outer_end && (function.excluded || code_.lacks(function))) {
                outer_end = function.lines.last;
                function.excluded ? add_if_newly_excluded(function) : add_absent(function);
            }
        }
        return std::move(holes_);
    }

private:
    sources::Outline outline_of(const std::string& text, const Marks& marks) const {
        return sources::outline(file_.path, text, marks, sources::Detail::statements,
                                owner_ != nullptr ? owner_->frameworks : Strings{});
    }

    /// Whether the filters that apply to the file may differ from those at the base.
    bool compares_filters() const {
        return owner_ != nullptr && file_.at_base && file_.at_base->owner != nullptr &&
               (comparison_->changes_function_filters() || file_.at_base->path != file_.path);
    }

    void read_base() {
        has_read_base_ = true;
        if (!file_.at_base) {
            return;
        }
        const FileAtBase& old = *file_.at_base;
        const std::string text = comparison_->base().index.tree().read(old.path).value_or("");
        for (const Function& function : outline_of(text, marks_).functions) {
            Namesakes& namesakes = at_base_[function.name];
            namesakes.count += 1;
            namesakes.excluded += function.excluded ? 1 : 0;
            namesakes.conditional += (function.built_on & code_.platforms) == 0 ? 1 : 0;
        }
        const Marks marks_then = compares_filters() && !marks_.empty()
                                     ? marks_for(comparison_->base().filters(), *old.owner, old.path)
                                     : marks_;
        for (const Function& function : outline_of(text, marks_then).functions) {
            at_base_[function.name].excluded_then += function.excluded ? 1 : 0;
        }
    }

    void add_if_newly_excluded(const Function& function) {
        if (!has_read_base_) {
            return;
        }
        Namesakes& old = at_base_[function.name];
        if (old.excluded-- <= 0) {
            holes_.push_back({.kind = FunctionHole::Kind::newly_marked, .function = function, .is_changed = true});
        } else if (old.excluded_then-- <= 0) {
            holes_.push_back(
                {.kind = FunctionHole::Kind::newly_marked, .function = function, .loss = FunctionHole::Loss::filtered});
        }
    }

    void add_absent(const Function& function) {
        using Kind = FunctionHole::Kind;
        const bool is_conditional = (function.built_on & code_.platforms) == 0;
        FunctionHole hole{.kind = is_conditional       ? Kind::conditional
                                  : function.on_demand ? Kind::on_demand
                                                       : Kind::absent,
                          .function = function};
        if (has_read_base_) {
            Namesakes& old = at_base_[function.name];
            hole.is_new = old.count == 0;
            hole.is_changed = hole.is_new || is_edited_or_moved_in(function);
            // If the change only adds a variant for another platform and the original function stays measured, nothing
            // is lost.
            if (is_conditional && old.conditional-- <= 0 && measured_namesakes(function) < old.count) {
                hole.loss = FunctionHole::Loss::made_conditional;
            }
        }
        if (hole.kind == Kind::absent && has_read_base_ && !hole.is_changed) {
            compare_filters(hole);
        }
        holes_.push_back(std::move(hole));
    }

    /// Code moved in from another file counts as changed, since other filters may apply at its new place.
    bool is_edited_or_moved_in(const Function& function) const {
        const changes::FileMatch* match = comparison_->match_of(file_.path);
        if (match == nullptr) {
            return false;
        }
        const auto origin = match->origin_of(function.lines.first);
        return match->is_changed(function.lines) || (origin && origin->path != file_.at_base->path);
    }

    long measured_namesakes(const Function& function) const {
        return std::ranges::count_if(code_.outline.functions, [&](const Function& other) {
            return other.name == function.name && !code_.lacks(other);
        });
    }

    void compare_filters(FunctionHole& hole) const {
        if (!compares_filters()) {
            return;
        }
        const FileAtBase& old = *file_.at_base;
        const auto then = dropped_by_filter(comparison_->base().filters(), *old.owner, old.path, text_, hole.function);
        const Ruling on_file = joint_ruling(comparison_->base().filters(), *old.owner, old.path);
        hole.filters_at_base = followed_by(on_file.exclusions, then ? Strings{then->filter} : Strings{});
        if (!then && !on_file.drops() &&
            dropped_by_filter(scope_.filters(), *owner_, file_.path, text_, hole.function)) {
            hole.loss = FunctionHole::Loss::filtered;
        }
    }

    const Scope& scope_;
    const Comparison* comparison_;
    const FileFacts& file_;
    const std::string& text_;
    MeasuredCode& code_;
    const Component* owner_;
    Marks marks_;
    bool has_read_base_ = false;
    std::map<std::string, Namesakes> at_base_;
    std::vector<FunctionHole> holes_;
};

}  // namespace

FunctionResult MeasuredCode::result_of(const Function& function) const {
    if (function.excluded) {
        return FunctionResult::excluded;
    }
    int from = function.evidence.first;
    bool is_listed = false;
    for (const LineRange inner : function.inner) {
        is_listed = is_listed || lines.has_any({from, inner.first - 1});
        from = std::max(from, inner.last + 1);
    }
    if (is_listed || lines.has_any({from, function.evidence.last}) || is_listed_as_uncalled(function)) {
        return FunctionResult::measured;
    }
    return function.on_demand || (function.built_on & platforms) == 0 ? FunctionResult::uncertain
                                                                      : FunctionResult::not_measured;
}

bool MeasuredCode::is_listed_as_uncalled(const Function& function) const {
    if (!outline.lists_heads_on_load || function.excluded) {
        return false;
    }
    const std::vector<LineResult> listed = lines.within(function.lines);
    return !listed.empty() && listed.front().number == function.lines.first &&
           std::ranges::none_of(listed, &LineResult::hit);
}

bool MeasuredCode::lacks_a_function() const {
    return std::ranges::any_of(outline.functions, [this](const Function& function) { return lacks(function); });
}

std::vector<FunctionHole> function_holes(const Scope& scope, const Comparison* comparison, const FileFacts& file,
                                         const std::string& text, MeasuredCode& code) {
    return FunctionSurvey(scope, comparison, file, text, code).holes();
}

}  // namespace covscope::coverage
