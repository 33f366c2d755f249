#include "gates/scope/functions.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

namespace covscope::gates {
namespace {

using sources::Function;

/// One version of a file, to tell which functions a change touches. Comments, spacing and moves do not count.
class Version {
public:
    Version(const std::string& path, const std::string& text) : lines_(sources::code_by_line(path, text)) {}

    std::pair<std::string, std::string> key_of(const Function& function) const {
        std::string code;
        for (int line = function.lines.first; line <= function.lines.last && line < std::ssize(lines_); ++line) {
            code += lines_[static_cast<std::size_t>(line)];
        }
        return {function.name, code};
    }

private:
    Strings lines_;
};

class FunctionJudge {
public:
    FunctionJudge(const HeldSource& source, MeasuredCode& code, Causes& causes)
        : source_(source), code_(code), causes_(causes) {}

    Findings judge() {
        const bool lacks_one = code_.lacks_a_function();
        if (lacks_one && source_.owner != nullptr) {
            marks_ = causes_.marks_on(*source_.owner, source_.path);
            code_.outline = marks_.empty() ? code_.outline : sources::outline(source_.path, source_.text, marks_);
        }
        if (source_.text_at_base && (lacks_one || std::ranges::any_of(code_.outline.functions, &Function::excluded))) {
            read_base();
        }
        // What is said of a function holds for those inside it.
        int said_until = 0;
        for (const Function& function : code_.outline.functions) {
            if (function.lines.last > said_until && (function.excluded || code_.lacks(function))) {
                said_until = function.lines.last;
                function.excluded ? judge_mark(function) : judge_absence(function);
            }
        }
        return std::move(findings_);
    }

private:
    void read_base() {
        const std::string text = source_.text_at_base();
        const Version base(source_.path, text);
        for (const Function& function : sources::outline(source_.path, text, marks_).functions) {
            old_code_.insert(base.key_of(function));
            old_marks_[function.name] += function.excluded ? 1 : 0;
        }
        now_.emplace(source_.path, source_.text);
    }

    void judge_mark(const Function& function) {
        // Overloads share a name.
        if (now_ && old_marks_[function.name]-- <= 0) {
            add(Rule::scope_narrowed, function,
                fmt::format("this change excludes {} in {} from coverage", function.name, source_.path),
                {"an attribute or comment tells the collector to leave it out",
                 "have a reviewer agree to it; the warning ends once it is merged"});
        }
    }

    void judge_absence(const Function& function) {
        if (now_ && old_code_.contains(now_->key_of(function))) {
            return;
        }
        const std::string message = fmt::format("{} in {} {}has no line in any report", function.name, source_.path,
                                                now_ ? "changed, and " : "");
        if (code_.result_of(function) == FunctionResult::not_measured) {
            const bool is_new = now_ && !old_marks_.contains(function.name);
            add(Rule::function_not_measured, function, message,
                causes_.of_function(source_.owner, source_.path, source_.text, function, is_new));
        } else if ((function.built_on & code_.platforms) == 0) {
            add(Rule::function_uncertain, function, message,
                {"it is under #if or #[cfg], which may be off in the measured build",
                 "add a report from a build in which the condition holds, or waive the function"});
        } else {
            add(Rule::function_uncertain, function, message,
                {"a compiler emits such a function only where it is used, and may inline it away",
                 "call it in a test, and build that without optimisation; or waive the function"});
        }
    }

    void add(Rule rule, const Function& function, std::string message, const Cause& cause) {
        findings_.push_back({.rule = rule,
                             .message = std::move(message),
                             .where = {source_.path, function.lines.first},
                             .component = source_.owner != nullptr ? source_.owner->name : "",
                             .name = function.name,
                             .cause = cause.why,
                             .fix = cause.fix,
                             .filter = cause.filter,
                             .last_line = function.lines.last});
    }

    const HeldSource& source_;
    MeasuredCode& code_;
    Causes& causes_;
    Marks marks_;
    /// Set once the base has been read.
    std::optional<Version> now_;
    std::set<std::pair<std::string, std::string>> old_code_;
    /// For each name at the base, how many functions of that name were excluded.
    std::map<std::string, int> old_marks_;
    Findings findings_;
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
    if (is_listed || lines.has_any({from, function.evidence.last})) {
        return FunctionResult::measured;
    }
    return function.on_demand || (function.built_on & platforms) == 0 ? FunctionResult::uncertain
                                                                      : FunctionResult::not_measured;
}

bool MeasuredCode::lacks_a_function() const {
    return std::ranges::any_of(outline.functions, [this](const Function& function) { return lacks(function); });
}

Findings judge_functions(const HeldSource& source, MeasuredCode& code, Causes& causes) {
    return FunctionJudge(source, code, causes).judge();
}

}  // namespace covscope::gates
