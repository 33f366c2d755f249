#include <string>

#include "reports/formats.hpp"

namespace covscope::reports {
namespace {

class JacocoHandler : public io::XmlHandler {
public:
    explicit JacocoHandler(ReportBuilder& builder) : builder_(builder) { builder.report().package_paths = true; }

    Then start(std::string_view name, const io::XmlAttributes& attributes) override {
        if (name == "line") {
            const long long number = line_number(attributes["nr"]);
            lines_.add(number, !attributes["ci"].empty() && has_hits(attributes["ci"]));
            const int taken = branch_count(attributes["cb"]);
            lines_.add_branches(number, taken + branch_count(attributes["mb"]), taken);
        } else if (name == "sourcefile") {
            path_ = package_ + (package_.empty() ? "" : "/") + std::string(attributes["name"]);
        } else if (name == "package") {
            package_ = attributes["name"];
        }
        return Then::go_on;
    }

    void end(std::string_view name, std::string_view /*text*/) override {
        if (name == "sourcefile") {
            builder_.add_class("", path_, lines_);
            lines_ = {};
        }
    }

private:
    static int branch_count(std::string_view text) {
        return static_cast<int>(to_integer(text.substr(0, 6)).value_or(0));
    }

    ReportBuilder& builder_;
    std::string package_;
    std::string path_;
    Lines lines_;
};

bool is_jacoco(const Head& head) {
    return head.root == "report" && one_of(head.first_child, {"", "sessioninfo", "group", "package", "counter"});
}

}  // namespace

Format jacoco_format() {
    return {"jacoco", is_jacoco, read_xml_with<JacocoHandler>};
}

}  // namespace covscope::reports
