#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "base/text.hpp"
#include "writers/html/parts.hpp"

namespace covscope::writers {
namespace {

constexpr std::size_t most_files_of_a_component = 20;
/// The most bytes that the lists of findings and files may take, summed over all components. The lists only repeat
/// other parts of the page, so they are not worth more space.
constexpr std::size_t room_for_component_details = 400'000;

/// For each text, returns the shortest suffix that tells it apart from the other texts, such as `Core` for `Shop.Core`.
/// Identical texts get the same suffix. A suffix must start after a dot or a slash, or be the whole text.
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

std::string html_component_details(const ComponentNotes& notes) {
    std::vector<const FileRow*> files = notes.files;
    std::ranges::stable_sort(files, {}, &FileRow::status);
    std::string items;
    for (std::size_t i = 0; i < std::min(files.size(), most_files_of_a_component); ++i) {
        items += fmt::format("<li>{} {}</li>\n", html_status(name_of(files[i]->status)), html_words(files[i]->path));
    }
    if (files.size() > most_files_of_a_component) {
        items += fmt::format("<li>and {} more</li>\n", files.size() - most_files_of_a_component);
    }
    return html_first_findings(notes.findings) + (items.empty() ? "" : "<ul>\n" + items + "</ul>");
}

std::string component_facts(const ComponentRow& component, const ComponentNotes& notes) {
    const Measure& measured = component.measured;
    return fmt::format(
        "{}, {}, {}. Its role is {}: {}.{}", component.manifest, counted(component.files, "file"),
        counted(notes.findings.size(), "finding"), name_of(component.role), component.reason,
        measured.lines == 0 || component.presence != Presence::measured
            ? ""
            : fmt::format(" Tests run {}, which leaves out {}.", share_text(measured.lines_hit, measured.lines, "line"),
                          counted(component.files_left_out, "required file")));
}

}  // namespace

std::string_view mark_of(const ComponentRow& component, const ComponentNotes& notes) {
    if (notes.errors > 0 && component.presence != Presence::unmeasured) {
        return "has-errors";
    }
    if (!component.ruling.empty()) {
        return component.ruling;
    }
    if (component.presence == Presence::unknown) {
        return component.required ? "required" : "not-required";
    }
    return name_of(component.presence);
}

std::string component_anchor(std::size_t position) {
    return fmt::format("component-{}", position);
}

Strings short_labels(const std::vector<ComponentRow>& components) {
    Strings names;
    std::map<std::string_view, Strings> folders;
    for (const ComponentRow& component : components) {
        names.push_back(component.name);
        // Components with the same name are told apart by their folders. A folder named after the component does not
        // help with that, so use its parent instead.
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

std::string html_components(const Result& result, const std::vector<ComponentNotes>& notes) {
    std::vector<std::size_t> order(notes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t i) { return std::pair(notes[i].errors > 0, !notes[i].findings.empty()); });
    std::string parts;
    std::size_t used = 0;
    for (const std::size_t i : order) {
        const ComponentRow& component = result.components[i];
        const std::string details = used < room_for_component_details ? html_component_details(notes[i]) : "";
        used += details.size();
        parts += fmt::format(
            "<div class=\"component\" id=\"{}\" tabindex=\"-1\" data-status=\"{}\">\n<h2>{} {}</h2>\n"
            "<p class=\"hint\">{} <a href=\"#map\">Back to the map</a></p>\n{}</div>\n",
            component_anchor(i), mark_of(component, notes[i]), html_words(component.name),
            html_status(mark_of(component, notes[i])), html_words(component_facts(component, notes[i])), details);
    }
    return parts;
}

}  // namespace covscope::writers
