#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "reports/formats.hpp"
#include "reports/function_records.hpp"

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
            // `sourcefilename` is normally a base name. But gcovr 8.3 writes the file's whole path there, and puts the
            // lines inside the `class` element.
            const std::string_view file = attributes["sourcefilename"];
            path_ = contains(file, "/") ? std::string(file) : in_package(file);
            type_ = attributes["name"];
        } else if (name == "method") {
            method_ = function_named(attributes["name"], type_);
            place(method_, to_integer(attributes["line"]).value_or(0));
        } else if (name == "counter") {
            const bool is_covered = count_in(attributes["covered"]) > 0;
            counts_hits_ = counts_hits_ || (is_covered && attributes["type"] == "LINE");
            method_.ran = method_.ran || is_covered;
        } else if (name == "package") {
            package_ = attributes["name"];
        } else if (name == "sessioninfo") {
            builder_.add_timestamp(attributes["dump"]);
        }
        return Then::go_on;
    }

    void end(std::string_view name, std::string_view /*text*/) override {
        if (name == "method") {
            functions_by_path_[path_].push_back(method_);
        } else if (name == "sourcefile" || (name == "class" && !lines_.empty())) {
            builder_.add_class("", path_, lines_, std::move(functions_by_path_[path_]));
            functions_by_path_.erase(path_);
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
    std::string type_;
    Lines lines_;
    FunctionRecord method_;
    /// The functions read so far, kept until their file's lines are read. JaCoCo lists all of a package's classes and
    /// methods before any of its lines.
    std::unordered_map<std::string, std::vector<FunctionRecord>> functions_by_path_;
    bool lists_hits_ = false;
    bool counts_hits_ = false;
};

bool is_jacoco(const Head& head) {
    return head.root == "report" && one_of(head.first_child, {"", "sessioninfo", "group", "package", "counter"});
}

}  // namespace

ReportFormat jacoco_format() {
    return {"jacoco", is_jacoco, read_xml_with<JacocoHandler>};
}

}  // namespace covscope::reports
