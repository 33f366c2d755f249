#include "config/starter.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "io/toml.hpp"

namespace covscope::config {
namespace {

/// On one line, so that it is safe in a comment too.
std::string toml_string(const std::string& text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}

std::string reports_section(Strings reports) {
    if (reports.empty()) {
        return "# Without this, covscope looks for the usual report names among the files that git does not track.\n"
               "# reports = [\"coverage/**/*.xml\"]\n";
    }
    std::ranges::transform(reports, reports.begin(), toml_string);
    return "reports = [" + join(reports, ", ") + "]\n";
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

}  // namespace

std::string starter_text(const Components& components, const Strings& reports, const std::vector<Waiver>& waivers) {
    std::string text = "version = 1\n\n" + reports_section(reports) + "\n" + components_section(components);
    for (const Waiver& waiver : waivers) {
        text += fmt::format("\n[[waiver]]\ncomponent = {}\nreason = {}\nuntil = {}\n", toml_string(waiver.subject),
                            toml_string(waiver.reason), waiver.until);
    }
    if (waivers.empty()) {
        text +=
            "\n# A waiver lets a component, path or test through, for a reason and for a time.\n"
            "# [[waiver]]\n# path = \"src/legacy/**\"\n# reason = \"Measured in the nightly job\"\n# until = "
            "2030-01-31\n";
    }
    return text;
}

}  // namespace covscope::config
