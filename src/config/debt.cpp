#include "config/debt.hpp"

#include <algorithm>
#include <cstdlib>

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "config/section.hpp"

namespace covscope::config {
namespace {

/// Quotes a name for TOML. TOML allows only UTF-8, so each invalid byte is escaped as a NUL character plus two hex
/// digits. The escape is unambiguous, since no name contains NUL.
std::string stored_name(std::string_view name) {
    namespace utf = boost::locale::utf;
    std::string stored;
    while (!name.empty()) {
        const char* end = name.data();
        const bool is_valid = utf::is_valid_codepoint(utf::utf_traits<char>::decode(end, name.data() + name.size()));
        const std::size_t size = is_valid ? static_cast<std::size_t>(end - name.data()) : 1;
        stored += is_valid ? std::string(name.substr(0, size))
                           : '\0' + fmt::format("{:02X}", static_cast<unsigned char>(name.front()));
        name.remove_prefix(size);
    }
    return toml_string(stored);
}

std::string restored_name(std::string name) {
    for (std::size_t at = 0; (at = name.find('\0', at)) != std::string::npos; ++at) {
        name.replace(at, 3, 1, static_cast<char>(std::strtol(name.substr(at + 1, 2).c_str(), nullptr, 16)));
    }
    return name;
}

Strings sorted_names(const Section& section, std::string_view key) {
    Strings names = mapped(section.list(key), restored_name);
    std::ranges::sort(names);
    return names;
}

DebtEntry read_entry(const std::string& path, const Section& top, const toml::node& node) {
    static const Strings keys{"functions", "absent", "never_ran"};
    if (!node.is_table() || node.as_table()->empty()) {
        throw top.wrong(node, "an entry takes a path in quotes and a table, as in \"src/cart.c\" = { functions = 3 }");
    }
    const Section section(path, *node.as_table(), keys);
    return {section.count("functions"), sorted_names(section, "absent"), sorted_names(section, "never_ran"),
            io::line_of(node)};
}

void refuse_conflict_marks(const std::string& path, std::string_view text) {
    const auto lines = lines_of(text);
    const auto mark = std::ranges::find_if(lines, [](std::string_view line) { return line.starts_with("<<<<<<<"); });
    if (mark != lines.end()) {
        throw Error({path, static_cast<int>(mark - lines.begin()) + 1}, "a merge conflict is not resolved");
    }
}

Debt read_debt(const std::string& path, const toml::table& document) {
    const Section top(path, document, {"version", "until", "holes"});
    const toml::node* holes = top.find("holes");
    if (top.find("version") == nullptr || holes == nullptr || !holes->is_table()) {
        throw Error({path, 1}, "it lacks its 'version' or its table [holes]");
    }
    Debt debt{.path = path, .exists = true, .until = top.date("until")};
    for (const auto& [key, node] : *holes->as_table()) {
        debt.entries.emplace_hint(debt.entries.end(), restored_name(std::string(key.str())),
                                  read_entry(path, top, node));
    }
    return debt;
}

/// Returns `read()`. An Error from it is rethrown with kind `input` and with advice on how to repair the debt file.
template <typename Read>
auto or_damaged(Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Error(error.where, error.what(),
                    "fix that line, or run `covscope init --waive-absent` to regenerate the file");
    }
}

}  // namespace

std::string debt_path_for(const std::string& config_path) {
    return join_path(parent_of(config_path), "covscope-debt.toml");
}

Debt load_debt(const std::string& path, const TextSource& source) {
    const std::optional<std::string> text = source(path);
    if (!text) {
        return {.path = path};
    }
    const toml::table document = or_damaged([&] {
        refuse_conflict_marks(path, *text);
        return io::parse_toml(path, *text);
    });
    check_version(path, document);
    return or_damaged([&] { return read_debt(path, document); });
}

std::string debt_line(const std::string& path, const DebtEntry& entry) {
    Strings values;
    if (entry.functions) {
        values.push_back(fmt::format("functions = {}", *entry.functions));
    }
    for (const auto& [key, names] : {std::pair{"absent", &entry.absent}, {"never_ran", &entry.never_ran}}) {
        if (!names->empty()) {
            values.push_back(fmt::format("{} = [{}]", key, join(mapped(*names, stored_name), ", ")));
        }
    }
    return fmt::format("{} = {{ {} }}", stored_name(path), join(values, ", "));
}

std::string debt_text(const Debt& debt) {
    std::string text =
        "# Code that no coverage report measures. You may edit and rename it, but new unmeasured code fails.\n"
        "# `covscope init --waive-absent` rewrites this file, and drops the code that is measured by now.\n"
        "version = 1\n";
    text += debt.until.empty() ? "" : "until = " + debt.until + "\n";
    text += "\n[holes]\n";
    for (const auto& [path, entry] : debt.entries) {
        text += debt_line(path, entry) + "\n";
    }
    return text;
}

}  // namespace covscope::config
