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
            lists_hits_ = lists_hits_ || !attributes["ci"].empty() || !attributes["mi"].empty();
            const int taken = count_in(attributes["cb"]);
            lines_.add_branches(number, taken + count_in(attributes["mb"]), taken);
        } else if (name == "sourcefile") {
            path_ = in_package(attributes["name"]);
        } else if (name == "class") {
            // gcovr 8.3 puts the lines in a class, and gives it the file's whole path.
            const std::string_view file = attributes["sourcefilename"];
            path_ = contains(file, "/") ? std::string(file) : in_package(file);
        } else if (name == "counter" && attributes["type"] == "LINE") {
            counts_hits_ = counts_hits_ || count_in(attributes["covered"]) > 0;
        } else if (name == "package") {
            package_ = attributes["name"];
        } else if (name == "sessioninfo") {
            builder_.add_timestamp(attributes["dump"]);
        }
        return Then::go_on;
    }

    void end(std::string_view name, std::string_view /*text*/) override {
        if (name == "sourcefile" || (name == "class" && !lines_.empty())) {
            builder_.add_class("", path_, lines_);
            lines_ = {};
        } else if (name == "report") {
            builder_.report().hides_hits = counts_hits_ && !lists_hits_;
        }
    }

private:
    std::string in_package(std::string_view file) const {
        return package_.empty() || file.empty() ? std::string(file) : package_ + "/" + std::string(file);
    }

    static int count_in(std::string_view text) { return static_cast<int>(to_integer(text.substr(0, 6)).value_or(0)); }

    ReportBuilder& builder_;
    std::string package_;
    std::string path_;
    Lines lines_;
    bool lists_hits_ = false;
    bool counts_hits_ = false;
};

bool is_jacoco(const Head& head) {
    return head.root == "report" && one_of(head.first_child, {"", "sessioninfo", "group", "package", "counter"});
}

}  // namespace

Format jacoco_format() {
    return {"jacoco", is_jacoco, read_xml_with<JacocoHandler>};
}

}  // namespace covscope::reports
