#include <algorithm>
#include <variant>

#include "covscope/writers/formats.hpp"
#include "writers/json_values.hpp"

namespace covscope::writers {
namespace {

constexpr int json_schema = 1;

void set_unless_empty(Json::Value& object, const char* key, std::string_view text) {
    if (!text.empty()) {
        object[key] = json_string(text);
    }
}

template <typename Items, typename Convert>
Json::Value json_array(const Items& items, Convert convert) {
    Json::Value array(Json::arrayValue);
    for (const auto& item : items) {
        array.append(convert(item));
    }
    return array;
}

Json::Value finding_json(const Finding& finding) {
    Json::Value object;
    object["rule"] = json_string(info(finding.rule).id);
    object["level"] = json_string(name_of(finding.level));
    object["message"] = json_string(finding.message);
    set_unless_empty(object, "path", finding.where.path);
    if (finding.where.line > 0) {
        object["line"] = finding.where.line;
    }
    if (finding.last_line > 0) {
        object["last_line"] = finding.last_line;
    }
    set_unless_empty(object, "filter", finding.filter);
    set_unless_empty(object, "component", finding.component);
    set_unless_empty(object, "name", finding.name);
    set_unless_empty(object, "cause", finding.cause);
    set_unless_empty(object, "fix", finding.fix);
    return object;
}

Json::Value component_json(const ComponentRow& row) {
    Json::Value object = counts_json({{"files", row.files}, {"classes", row.measured.classes}});
    if (row.presence != Presence::unknown) {
        object["presence"] = json_string(name_of(row.presence));
        object["files_measured"] = json_number(row.measured.files);
        object["files_left_out"] = json_number(row.files_left_out);
        object["lines"] = json_number(row.measured.lines);
        object["lines_hit"] = json_number(row.measured.lines_hit);
    }
    object["name"] = json_string(row.name);
    object["manifest"] = json_string(row.manifest);
    object["system"] = json_string(name_of(row.system));
    object["role"] = json_string(name_of(row.role));
    object["basis"] = json_string(name_of(row.basis));
    object["reason"] = json_string(row.reason);
    object["required"] = row.required;
    object["complete"] = row.complete;
    if (row.sources) {
        object["sources"] = json_array(*row.sources, json_string);
    }
    return object;
}

Json::Value patch_json(const PatchCoverage& patch) {
    Json::Value object = counts_json({{"lines", patch.lines}, {"lines_hit", patch.lines_hit}});
    if (patch.branches > 0) {
        object["branches"] = json_number(patch.branches);
        object["branches_hit"] = json_number(patch.branches_hit);
    }
    return object;
}

Json::Value range_json(const LineRange& range) {
    Json::Value object;
    object["first"] = range.first;
    object["last"] = range.last;
    return object;
}

Json::Value file_json(const FileRow& row) {
    Json::Value object;
    object["path"] = json_string(row.path);
    object["status"] = json_string(name_of(row.status));
    object["components"] = json_array(row.components, json_string);
    set_unless_empty(object, "reason", row.reason);
    if (row.patch.lines > 0) {
        object["patch"] = patch_json(row.patch);
    }
    if (!row.missed.empty()) {
        object["missed"] = json_array(row.missed, range_json);
    }
    return object;
}

Json::Value input_json(const InputRow& row) {
    Json::Value object = counts_json(row.counts);
    object["path"] = json_string(row.path);
    object["format"] = json_string(row.format);
    if (!row.roots.empty()) {
        object["roots"] = json_array(row.roots, json_string);
    }
    return object;
}

Json::Value base_json(const Base& base) {
    Json::Value object;
    object["commit"] = json_string(base.commit);
    object["name"] = json_string(base.name);
    object["origin"] = json_string(base.origin);
    return object;
}

Json::Value table_json(const Table& table) {
    return json_array(table.rows, [&table](const std::vector<Table::Cell>& row) {
        Json::Value object(Json::objectValue);
        for (std::size_t i = 0; i < std::min(row.size(), table.columns.size()); ++i) {
            const auto* number = std::get_if<std::size_t>(&row[i]);
            object[table.columns[i]] = number ? json_number(*number) : json_string(std::get<std::string>(row[i]));
        }
        return object;
    });
}

}  // namespace

std::string json(const Result& result) {
    Json::Value object;
    for (const Table& table : result.tables) {
        if (!table.key.empty()) {
            object[table.key] = table_json(table);
        }
    }
    object["schema"] = json_schema;
    object["command"] = json_string(result.command);
    object["verdict"] = json_string(result.verdict.name());
    object["checked"] = json_number(result.checked);
    object["summary"] = json_array(result.summary, json_string);
    object["counts"] = counts_json(result.counts);
    object["findings"] = json_array(result.findings, finding_json);
    object["components"] = json_array(result.components, component_json);
    object["files"] = json_array(result.files, file_json);
    object["inputs"] = json_array(result.inputs, input_json);
    if (!result.commands.empty()) {
        object["commands"] = json_array(result.commands, json_string);
    }
    if (result.base) {
        object["base"] = base_json(*result.base);
    }
    if (result.patch) {
        object["patch"] = patch_json(*result.patch);
    }
    set_unless_empty(object, "snippet", result.snippet);
    return printed_json(object);
}

}  // namespace covscope::writers
