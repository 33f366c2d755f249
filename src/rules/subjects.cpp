#include "rules/subjects.hpp"

#include <memory>
#include <utility>

#include "base/lists.hpp"

namespace covscope::rules {

Subject subject_of(const Component& component) {
    return {Subject::Kind::component, component.name, component.manifest};
}

Subject subject_of(const Component* owner, const std::string& path, const std::string& function) {
    return {function.empty() ? Subject::Kind::path : Subject::Kind::function, owner != nullptr ? owner->name : "",
            owner != nullptr ? owner->manifest : "", path, function};
}

Subject subject_of(const Component* owner, const coverage::FileFacts& file, const std::string& function) {
    Subject subject = subject_of(owner, file.path, function);
    if (file.at_base && file.at_base->owner != nullptr) {
        subject.at_base = std::make_shared<Subject>(subject_of(file.at_base->owner, file.at_base->path, function));
    }
    return subject;
}

Finding about(Subject subject, const Cause& cause, Finding finding) {
    if (finding.where.path.empty()) {
        finding.where.path = subject.path.empty() ? subject.manifest : subject.path;
    }
    if (!cause.filter.empty()) {
        subject.filter_entries.push_back(cause.filter);
    }
    finding.component = subject.component;
    finding.name = subject.name;
    finding.cause = cause.why;
    finding.fix = cause.fix;
    finding.filter = cause.filter;
    finding.subject = std::move(subject);
    return finding;
}

std::string lines_text(const std::vector<LineRange>& ranges) {
    const Strings parts = mapped(ranges, [](LineRange range) {
        return std::to_string(range.first) + (range.first == range.last ? "" : " to " + std::to_string(range.last));
    });
    return (ranges.size() == 1 && ranges.front().first == ranges.front().last ? "line " : "lines ") + listed(parts);
}

}  // namespace covscope::rules
