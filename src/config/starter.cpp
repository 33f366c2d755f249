#include "config/starter.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "config/section.hpp"
#include "io/files.hpp"

namespace covscope::config {
namespace {

std::string added_keys(const Additions& additions) {
    std::string text;
    for (const auto& [key, globs] : {std::pair{"reports", &additions.reports}, {"results", &additions.results}}) {
        text += globs->empty() ? "" : fmt::format("{} = [{}]\n", key, join(mapped(*globs, toml_string), ", "));
    }
    const std::string& branch = additions.default_branch;
    return text + (branch.empty() ? "" : "default_branch = " + toml_string(branch) + "\n");
}

/// The offset at which to insert top-level keys: before the first table and the comments right above it, or else at the
/// end of the file.
std::size_t end_of_keys(std::string_view bytes) {
    std::size_t start = bytes.starts_with(io::byte_order_mark) ? io::byte_order_mark.size() : 0;
    for (const std::string_view line : lines_of(bytes.substr(start))) {
        if (trim(line).starts_with('[')) {
            return start;
        }
        if (!trim(line).starts_with('#')) {
            start = static_cast<std::size_t>(line.data() - bytes.data()) + line.size() + 1;
        }
    }
    return bytes.size();
}

std::string components_section(const Components& components) {
    Strings required;
    std::string doubtful;
    for (const Component& component : components) {
        if (component.required) {
            required.push_back(toml_string(component.name));
        } else if (component.basis == Basis::guess && component.role != Role::shipped) {
            doubtful += fmt::format(
                "#\n# [[component]]  # exempt only by its name or folder; confirm its role\n"
                "# name = {}\n# role = \"{}\"\n",
                toml_string(component.name), name_of(component.role));
        }
    }
    if (required.empty()) {
        return "# No build manifest shows what ships, so declare it:\n"
               "# [[component]]\n# name = \"engine\"\n# sources = [\"engine/**/*.c\"]\n";
    }
    return fmt::format(
        "# Must be measured: {}.\n# `covscope components` gives the reasons. To overrule one:\n{}", listed(required, 8),
        !doubtful.empty() ? doubtful : "# [[component]]\n# name = " + required.back() + "\n# role = \"tool\"\n");
}

std::string toml_value(Strings items) {
    sort_unique(items);
    std::ranges::transform(items, items.begin(), toml_string);
    return items.size() == 1 ? items.front() : "[\n  " + join(items, ",\n  ") + ",\n]";
}

std::string added_tables(const Additions& additions) {
    std::string text;
    if (const auto& component = additions.component) {
        text = fmt::format(
            "\n# No build manifest shows what ships, so this follows the reports.\n[[component]]\n"
            "name = {}\nsources = {}\n",
            toml_string(component->name), toml_value(*component->sources));
    }
    if (!additions.filter_entries.empty()) {
        text += fmt::format("\n[[waiver]]\nfilter = {}\nreason = \"Excluded by name when the gate was turned on\"\n",
                            toml_value(additions.filter_entries));
    }
    return text;
}

}  // namespace

Strings Additions::names() const {
    Strings found{reports.empty() ? "" : "`reports`", results.empty() ? "" : "`results`",
                  default_branch.empty() ? "" : "`default_branch`", component ? "a component" : "",
                  filter_entries.empty() ? "" : counted(filter_entries.size(), "waiver")};
    std::erase(found, "");
    return found;
}

std::string starter_text(const Components& components, const Additions& additions) {
    std::string text = "version = 1\n" + added_keys(additions) +
                       (additions.component ? "" : "\n" + components_section(components)) + added_tables(additions);
    if (additions.filter_entries.empty()) {
        text +=
            "\n# A waiver lets a component, path or test through, for a reason and for a time.\n"
            "# [[waiver]]\n# path = \"src/legacy/**\"\n# reason = \"Measured in the nightly job\"\n# until = "
            "2030-01-31\n";
    }
    return text;
}

std::string with_additions(const std::string& path, std::string bytes, const Additions& additions) {
    if (io::is_utf16(bytes)) {
        throw Error(Error::Kind::usage, "is UTF-16, so init cannot add to it", "save it as UTF-8", {path});
    }
    const std::string line_end = contains(bytes, "\r\n") ? "\r\n" : "\n";
    bytes += bytes.empty() || bytes.ends_with('\n') ? "" : line_end;
    bytes.insert(end_of_keys(bytes), replace_all(added_keys(additions), "\n", line_end));
    bytes += replace_all(added_tables(additions), "\n", line_end);
    try {
        parse(path, io::decoded(path, bytes));
    } catch (const Error&) {
        throw Error(Error::Kind::usage,
                    "init cannot add to this file: either a key has an empty value, or its waivers or components are "
                    "in an inline list",
                    "delete that key, or write each list item as a [[waiver]] or [[component]] table", {path});
    }
    return bytes;
}

}  // namespace covscope::config
