#include <map>
#include <string>
#include <utility>

#include "reports/formats.hpp"
#include "reports/function_records.hpp"

namespace covscope::reports {
namespace {

class MicrosoftXmlHandler : public io::XmlHandler {
public:
    explicit MicrosoftXmlHandler(ReportBuilder& builder) : builder_(builder) {}

    Then start(std::string_view name, const io::XmlAttributes& attributes) override {
        if (name == "range") {
            add_range(attributes);
        } else if (name == "function") {
            function_ = function_named(attributes["name"], attributes["type_name"]);
        } else if (name == "source_file") {
            path_by_id_[std::string(attributes["id"])] = attributes["path"];
        } else if (name == "module") {
            module_ = attributes["name"];
        } else if (name == "skipped_module") {
            builder_.report().skips.push_back(
                {.module = std::string(attributes["name"]), .reason = std::string(attributes["reason"])});
        } else if (name == "skipped_function") {
            add_skipped_type(attributes["type_name"], attributes["reason"]);
        }
        return Then::go_on;
    }

    /// Source file ids are turned into paths at the end of each module. The ids are local to a module, and the
    /// `source_file` elements that define them come after their uses.
    void end(std::string_view name, std::string_view /*text*/) override {
        if (name == "function" && function_file_ != nullptr) {
            std::exchange(function_file_, nullptr)->functions.push_back(function_);
        } else if (name == "module") {
            for (auto& [id, code] : code_by_id_) {
                const auto file = path_by_id_.find(id);
                if (file == path_by_id_.end()) {
                    throw io::Malformed("the module that ends here uses the source id " + excerpt(id) +
                                        ", which no source_file element has defined");
                }
                builder_.add_class(module_, file->second, code.lines, std::move(code.functions));
            }
            code_by_id_.clear();
            function_file_ = nullptr;
            path_by_id_.clear();
        }
    }

private:
    /// Records one `range` element. If a function's ranges lie in several files, the function is assigned to the file
    /// of its first range.
    void add_range(const io::XmlAttributes& attributes) {
        ListedCode& code = code_by_id_[std::string(attributes["source_id"])];
        const long long number = line_number(attributes["start_line"]);
        if (!one_of(attributes["covered"], {"yes", "partial", "no"})) {
            throw io::Malformed("a range's 'covered' is " + excerpt(attributes["covered"]) +
                                ", and not yes, partial or no");
        }
        const bool hit = attributes["covered"] != "no";
        code.lines.add(number, hit);
        function_file_ = function_file_ != nullptr ? function_file_ : &code;
        if (function_file_ == &code) {
            add_statement(function_, number, hit);
        }
    }

    void add_skipped_type(std::string_view type, std::string_view reason) {
        std::vector<Skip>& skips = builder_.report().skips;
        if (!type.empty() && (skips.empty() || skips.back().type != type)) {
            skips.push_back({module_, std::string(type), std::string(reason)});
        }
    }

    ReportBuilder& builder_;
    std::string module_;
    std::map<std::string, ListedCode> code_by_id_;
    FunctionRecord function_;
    ListedCode* function_file_ = nullptr;
    std::map<std::string, std::string> path_by_id_;
};

bool is_microsoft_xml(const Head& head) {
    return head.root == "results" && one_of(head.first_child, {"", "modules", "skipped_modules"});
}

}  // namespace

ReportFormat microsoft_xml_format() {
    return {"microsoft-xml", is_microsoft_xml, read_xml_with<MicrosoftXmlHandler>};
}

}  // namespace covscope::reports
