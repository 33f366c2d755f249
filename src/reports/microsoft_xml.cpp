#include <map>
#include <string>

#include "reports/formats.hpp"

namespace covscope::reports {
namespace {

class MicrosoftXmlHandler : public io::XmlHandler {
public:
    explicit MicrosoftXmlHandler(ReportBuilder& builder) : builder_(builder) {}

    Then start(std::string_view name, const io::XmlAttributes& attributes) override {
        if (name == "range") {
            lines_by_id_[std::string(attributes["source_id"])].add(line_number(attributes["start_line"]),
                                                                   attributes["covered"] != "no");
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

    /// Ids restart in each module, and are defined only after their use.
    void end(std::string_view name, std::string_view /*text*/) override {
        if (name == "module") {
            for (const auto& [id, lines] : lines_by_id_) {
                const auto file = path_by_id_.find(id);
                if (file == path_by_id_.end()) {
                    throw io::Malformed("the module that ends here uses the source id " + excerpt(id) +
                                        ", which no source_file element has defined");
                }
                builder_.add_class(module_, file->second, lines);
            }
            lines_by_id_.clear();
            path_by_id_.clear();
        }
    }

private:
    void add_skipped_type(std::string_view type, std::string_view reason) {
        std::vector<Skip>& skips = builder_.report().skips;
        if (!type.empty() && (skips.empty() || skips.back().type != type)) {
            skips.push_back({module_, std::string(type), std::string(reason)});
        }
    }

    ReportBuilder& builder_;
    std::string module_;
    std::map<std::string, Lines> lines_by_id_;
    std::map<std::string, std::string> path_by_id_;
};

bool is_microsoft_xml(const Head& head) {
    return head.root == "results" && one_of(head.first_child, {"", "modules", "skipped_modules"});
}

}  // namespace

Format microsoft_xml_format() {
    return {"microsoft-xml", is_microsoft_xml, read_xml_with<MicrosoftXmlHandler>};
}

}  // namespace covscope::reports
