#include "filters/search.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "filters/dotnet/test_runs.hpp"
#include "filters/dotnet/types.hpp"
#include "filters/foreign_regex.hpp"
#include "shipping/folders.hpp"

namespace covscope::filters {

Search::Search(const Tree& tree, const Components& components, const SurveyRequest& request)
    : components_(components),
      request_(request),
      audited_(std::make_shared<AuditedCode>(AuditedCode{sources::Index(tree), {}})),
      test_runs_(std::make_shared<dotnet::TestProjectRuns>(components)),
      types_(std::make_shared<dotnet::TypeIndex>(tree)) {
    for (const Component& component : components) {
        audited_->components.push_back({.name = component.name,
                                        .manifest = component.manifest,
                                        .system = component.system,
                                        .managed = component.managed,
                                        .sources = component.sources,
                                        .binaries = component.binaries,
                                        .import_root = component.import_root});
        if (!component.required) {
            continue;
        }
        for (const std::string& source : component.sources) {
            std::string_view folder = parent_of(source);
            while (!folder.empty() && shipping_folders_.emplace(folder).second) {
                folder = parent_of(folder);
            }
        }
    }
    if (request.whole_tree) {
        for (const std::string& path : this->tree().files()) {
            files_by_extension_[extension_of(path)].push_back(&path);
        }
    }
    for (const std::set<std::string>* files : {&request.files, &request.folder_files}) {
        for (const std::string& path : *files) {
            files_by_extension_[extension_of(path)].push_back(&path);
        }
    }
}

bool Search::is_confined(const std::string& path) const {
    return !was_named(path) && !is_absolute(path) && shipping::is_bystander(path);
}

bool Search::covers(const std::string& path) const {
    return (request_.whole_tree || was_named(path) || request_.folder_files.contains(path)) &&
           (!is_confined(path) || ships_below(parent_of(path)));
}

Strings Search::files_named(const Strings& globs) const {
    Strings found;
    for (const std::string& glob : globs) {
        const auto candidates = files_by_extension_.find(extension_of(glob));
        if (candidates == files_by_extension_.end()) {
            continue;
        }
        for (const std::string* path : candidates->second) {
            if (name_matches(glob, file_name(*path), true) && covers(*path)) {
                found.push_back(*path);
            }
        }
    }
    sort_unique(found);
    return found;
}

std::optional<std::string> Search::text_of(const std::string& path) const {
    return was_named(path) || request_.folder_files.contains(path) ? request_.read(path) : tree().read(path);
}

void Search::read(const std::string& path, const std::function<void(const std::string&)>& reader) {
    try {
        if (const auto text = text_of(path)) {
            reader(*text);
        }
    } catch (const Error& error) {
        if (!is_confined(path)) {
            report(finding_for(error));
        }
    }
}

std::string Search::home_of(const std::string& path) const {
    const bool is_apart = is_absolute(path) || (was_named(path) && !ships_below(parent_of(path)));
    return std::string(is_apart ? "" : parent_of(path));
}

void Search::add(ToolSelection selection) {
    if (const std::string& own = selection.where.path;
        is_confined(own) && !is_under(selection.folder, parent_of(own))) {
        selection.folder = parent_of(own);
    }
    const std::string& path = selection.run_from.empty() ? selection.where.path : selection.run_from;
    const Use use = selection.is_in_manifest || was_named(path) || path == flag_origin ? Use::by_ci : uses.of(path);
    FilterSet set = filter_set_of(std::move(selection), audited_);
    set.use = use;
    add(std::move(set));
}

void Search::report(Finding finding) {
    if (reported_.insert(finding.where.text() + finding.message).second) {
        survey_.findings.push_back(std::move(finding));
    }
}

void Search::invalid(const Entry& entry, std::string_view tool, std::string cause, std::string fix) {
    report({.rule = Rule::invalid_filter,
            .message = fmt::format("{} cannot use the filter {}", tool, excerpt(scripts::shown(entry))),
            .where = entry.where,
            .cause = std::move(cause),
            .fix = std::move(fix)});
}

void Search::not_audited(const Location& where, const std::string& what, std::string why, bool can_be_spelt_out) {
    ++unaudited_;
    not_audited_[std::move(why)].emplace(where, what, can_be_spelt_out);
}

Survey Search::finish() {
    for (const auto& [why, filters] : not_audited_) {
        const auto& [where, what, can_be_spelt_out] = *filters.begin();
        report({.rule = Rule::not_audited,
                .message = filters.size() == 1
                               ? what + " was not audited"
                               : fmt::format("{} and {} more like it were not audited", what, filters.size() - 1),
                .where = where,
                .cause = why,
                .fix = can_be_spelt_out
                           ? "to audit it, pass the tool's command with literal values to covscope filters --command"
                           : std::string(judge_reports_instead)});
    }
    return std::move(survey_);
}

void Search::not_audited(const Entry& entry, std::string_view tool, std::string why, bool can_be_spelt_out) {
    not_audited(entry.where, fmt::format("the {} filter {}", tool, excerpt(scripts::shown(entry))), std::move(why),
                can_be_spelt_out);
}

std::optional<Regex> Search::regex(const Entry& entry, std::string_view tool, std::string_view expression,
                                   bool ignore_case) {
    try {
        return Regex(expression, ignore_case, entry.where);
    } catch (const Error& error) {
        if (has_foreign_syntax(expression)) {
            not_audited(entry, tool, "it uses regular expression syntax that covscope cannot run");
        } else {
            invalid(entry, tool, error.what(),
                    expression.starts_with('*') ? "write .* for any text, as this is not a glob" : "correct it");
        }
        return std::nullopt;
    }
}

Patterns Search::excludes(const Entries& entries, std::string_view tool, const Compiler& compile) {
    Patterns patterns;
    for (const Entry& entry : entries) {
        if (entry.computed) {
            not_audited(entry, tool, "it contains a variable whose value is unknown", entry.where.path != flag_origin);
        } else if (auto pattern = compile(entry)) {
            patterns.push_back(std::move(*pattern));
        }
    }
    return patterns;
}

Patterns Search::includes(const Entries& entries, std::string_view tool, const Compiler& compile) {
    const std::size_t before = unaudited_;
    Patterns patterns = excludes(entries, tool, compile);
    if (unaudited_ != before) {
        patterns.push_back({.entry = entries.front(),
                            .test = [](const PatternSubject&) { return Match{true}; },
                            .open_ended = true,
                            .unaudited = true});
    }
    return patterns;
}

}  // namespace covscope::filters
