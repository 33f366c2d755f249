#include "cli/output.hpp"

#include <iostream>

#include <json/json.h>

namespace covscope::cli {

void validate_outputs(const CommonOptions& /*options*/) {}

void write_outputs(Result& result, const CommonOptions& /*options*/, const std::string& /*folder*/) {
    Json::Value out;
    out["verdict"] = std::string(result.verdict.name());
    out["findings"] = Json::arrayValue;
    for (const Finding& finding : result.findings) {
        Json::Value& item = out["findings"].append({});
        item["rule"] = std::string(info(finding.rule).id);
        item["message"] = finding.message;
        item["fix"] = finding.fix;
    }
    std::cout << out << '\n';
}

}  // namespace covscope::cli
