#include "writers/wording.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <tuple>
#include <variant>

#include <fmt/core.h>

#include "covscope/base/paths.hpp"

namespace covscope::writers {
namespace {

constexpr std::size_t most_inputs_listed = 50;
constexpr std::size_t most_roots_listed = 4;
constexpr std::size_t short_commit_size = 7;

std::string counts_text(const Counts& counts) {
    Strings parts;
    for (const auto& [key, count] : counts) {
        // A key such as `files` or `lines_hit` is a plural, which one item must not get.
        std::string label = label_of(key);
        const std::size_t noun_end = std::min(label.find(' '), label.size());
        if (count == 1 && one_of(label.substr(0, noun_end), {"files", "lines", "names"})) {
            label.erase(noun_end - 1, 1);
        }
        parts.push_back(fmt::format("{} {}", count, label));
    }
    return join(parts, ", ");
}

void add_counts(Counts& total, const Counts& more) {
    for (const auto& count : more) {
        const auto known = std::ranges::find(total, count.first, &Counts::value_type::first);
        if (known == total.end()) {
            total.push_back(count);
        } else {
            known->second += count.second;
        }
    }
}

/// One row that stands for all these inputs, which share a format.
InputRow summed(const std::vector<const InputRow*>& inputs) {
    InputRow total{.format = inputs.front()->format};
    std::string_view folder = parent_of(inputs.front()->path);
    for (const InputRow* input : inputs) {
        add_counts(total.counts, input->counts);
        total.roots.insert(total.roots.end(), input->roots.begin(), input->roots.end());
        while (folder != parent_of(folder) && !is_under(input->path, folder)) {
            folder = parent_of(folder);
        }
    }
    sort_unique(total.roots);
    total.path = inputs.size() == 1 ? inputs.front()->path
                                    : fmt::format("{} under {}", counted(inputs.size(), "file"),
                                                  folder.empty() ? "the repository" : folder);
    return total;
}

std::vector<InputRow> summed_by_format(const std::vector<InputRow>& inputs) {
    std::map<std::string_view, std::vector<const InputRow*>> by_format;
    for (const InputRow& input : inputs) {
        by_format[input.format].push_back(&input);
    }
    std::vector<InputRow> totals;
    totals.reserve(by_format.size());
    for (const auto& [format, alike] : by_format) {
        totals.push_back(summed(alike));
    }
    return totals;
}

}  // namespace

std::string verdict_word(const Result& result) {
    std::string word(result.verdict.name());
    std::ranges::transform(word, word.begin(), [](char c) { return static_cast<char>(std::toupper(c)); });
    return word;
}

std::string label_of(std::string_view key) {
    return replace_all(key, "_", " ");
}

std::string headline(const Finding& finding) {
    return contains(finding.message, finding.where.path) ? finding.message
                                                         : finding.where.text() + ": " + finding.message;
}

std::string base_text(const Base& base) {
    return fmt::format("{} ({}), from {}", base.name, base.commit.substr(0, short_commit_size), base.origin);
}

std::string ranges_text(const std::vector<LineRange>& ranges) {
    Strings parts;
    for (const LineRange& range : ranges) {
        parts.push_back(range.first == range.last ? std::to_string(range.first)
                                                  : fmt::format("{}-{}", range.first, range.last));
    }
    return join(parts, ", ");
}

std::string cell_text(const Table::Cell& cell) {
    const auto* number = std::get_if<std::size_t>(&cell);
    return number != nullptr ? std::to_string(*number) : std::get<std::string>(cell);
}

bool is_numeric(const Table& table, std::size_t column) {
    return std::ranges::any_of(table.rows, [column](const std::vector<Table::Cell>& row) {
        return column < row.size() && std::holds_alternative<std::size_t>(row[column]);
    });
}

std::vector<FindingGroup> grouped(const Findings& findings) {
    using Shared = std::tuple<Level, Rule, std::string_view, std::string_view, std::string_view>;
    std::map<Shared, std::size_t> positions;
    std::vector<FindingGroup> groups;
    for (const Finding& finding : findings) {
        const Shared shared{finding.level, finding.rule, finding.component, finding.cause, finding.fix};
        const auto [position, is_new] = positions.try_emplace(shared, groups.size());
        if (is_new) {
            groups.emplace_back();
        }
        groups[position->second].push_back(&finding);
    }
    return groups;
}

Table inputs_table(const Result& result) {
    Table table{.title = "Inputs", .columns = {"path", "format", "holds"}};
    const bool has_roots = std::ranges::any_of(result.inputs, [](const InputRow& row) { return !row.roots.empty(); });
    if (has_roots) {
        table.columns.emplace_back("roots");
    }
    for (const InputRow& input :
         result.inputs.size() > most_inputs_listed ? summed_by_format(result.inputs) : result.inputs) {
        table.rows.push_back({input.path, input.format, counts_text(input.counts)});
        if (has_roots) {
            table.rows.back().emplace_back(listed(input.roots, most_roots_listed));
        }
    }
    return table;
}

Table missed_table(const Result& result) {
    Table table{.title = "Changed lines with no hit", .columns = {"file", "lines"}};
    for (const FileRow& file : result.files) {
        if (!file.missed.empty()) {
            table.rows.push_back({file.path, ranges_text(file.missed)});
        }
    }
    return table;
}

}  // namespace covscope::writers
