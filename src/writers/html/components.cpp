#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "base/text.hpp"
#include "writers/html/parts.hpp"

namespace covscope::writers {
namespace {

/// For each text, its shortest ending that starts after a dot or slash and that no other text has.
Strings distinct_endings(const Strings& texts) {
    std::map<std::string_view, std::size_t> counts;
    const auto for_each_ending = [](std::string_view text, const auto& visit) {
        for (std::size_t start = text.size(); start-- > 0;) {
            if ((start == 0 || text[start - 1] == '.' || text[start - 1] == '/') && visit(text.substr(start))) {
                return;
            }
        }
    };
    std::map<std::string_view, std::size_t> copies;
    for (const std::string& text : texts) {
        ++copies[text];
        for_each_ending(text, [&](std::string_view ending) {
            ++counts[ending];
            return false;
        });
    }
    Strings endings(texts.size());
    for (std::size_t i = 0; i < texts.size(); ++i) {
        for_each_ending(texts[i], [&](std::string_view ending) {
            endings[i] = ending;
            return counts[ending] == copies[texts[i]];
        });
    }
    return endings;
}

/// A finding or a file names only its component, so among namesakes its path decides.
template <typename Add>
void hand_to(const std::multimap<std::string_view, const ComponentRow*>& by_name, const std::string& name,
             const std::string& path, Add add) {
    const auto [first, last] = by_name.equal_range(name);
    const auto holds_it = [&](const auto& entry) { return is_under(path, parent_of(entry.second->manifest)); };
    const bool is_placed = std::any_of(first, last, holds_it);
    for (auto entry = first; entry != last; ++entry) {
        if (!is_placed || holds_it(*entry)) {
            add(entry->second);
        }
    }
}

std::string html_component(const ComponentRow& component, const Result& result, const Findings& findings,
                           std::vector<const FileRow*> files) {
    std::ranges::stable_sort(files, {}, &FileRow::status);
    std::string items;
    for (const FileRow* file : files) {
        items += fmt::format("<li>{} {}</li>\n", html_status(name_of(file->status)), html_words(file->path));
    }
    return fmt::format(
        "<div class=\"component\" id=\"{}\" tabindex=\"-1\" data-status=\"{}\">\n<h2>{} {}</h2>\n"
        "<p class=\"hint\">{}, {}. {}. <a href=\"#scope\">Back to the map</a></p>\n{}{}</div>\n",
        link_to(component, result).substr(1), mark_of(component), html_words(component.name),
        html_status(mark_of(component)), html_words(component.manifest), counted(component.files, "file"),
        markup_text(fmt::format("Its role is {}: {}", name_of(component.role), component.reason)),
        findings.empty() ? "<p>There is no finding on it.</p>" : html_groups(findings),
        items.empty() ? "" : "<ul>\n" + items + "</ul>");
}

}  // namespace

std::string_view mark_of(const ComponentRow& component) {
    if (!component.ruling.empty()) {
        return component.ruling;
    }
    if (component.presence == Presence::unknown) {
        return component.required ? "required" : "not-required";
    }
    return name_of(component.presence);
}

bool is_hole(const ComponentRow& component) {
    return component.presence == Presence::unmeasured;
}

std::string link_to(const ComponentRow& component, const Result& result) {
    return fmt::format("#component-{}", &component - result.components.data());
}

Strings short_labels(const std::vector<ComponentRow>& components) {
    Strings names;
    std::map<std::string_view, Strings> folders;
    for (const ComponentRow& component : components) {
        names.push_back(component.name);
        // A namesake's folder is often named as it is, which tells nothing.
        const std::string_view folder = parent_of(component.manifest);
        folders[component.name].emplace_back(file_name(folder) == component.name ? parent_of(folder) : folder);
    }
    Strings labels = distinct_endings(names);
    std::map<std::string_view, std::size_t> seen;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (const Strings& own = folders[names[i]]; own.size() > 1) {
            const std::string folder = distinct_endings(own)[seen[names[i]]++];
            labels[i] += " in " + (folder.empty() ? "the root" : folder);
        }
    }
    return labels;
}

std::string html_components(const Result& result) {
    std::multimap<std::string_view, const ComponentRow*> by_name;
    for (const ComponentRow& component : result.components) {
        by_name.emplace(component.name, &component);
    }
    std::map<const ComponentRow*, Findings> findings;
    for (const Finding& finding : result.findings) {
        hand_to(by_name, finding.component, finding.where.path,
                [&](auto* owner) { findings[owner].push_back(finding); });
    }
    std::map<const ComponentRow*, std::vector<const FileRow*>> files;
    for (const FileRow& file : result.files) {
        for (const std::string& name : file.components) {
            hand_to(by_name, name, file.path, [&](auto* owner) { files[owner].push_back(&file); });
        }
    }
    std::string parts;
    for (const ComponentRow& component : result.components) {
        parts += html_component(component, result, findings[&component], files[&component]);
    }
    return parts;
}

}  // namespace covscope::writers
