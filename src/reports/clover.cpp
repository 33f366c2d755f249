#include <string>
#include <utility>
#include <vector>

#include "reports/formats.hpp"
#include "reports/function_records.hpp"

namespace covscope::reports {
namespace {

class CloverHandler : public io::XmlHandler {
public:
    explicit CloverHandler(ReportBuilder& builder) : builder_(builder) {}

    Then start(std::string_view name, const io::XmlAttributes& attributes) override {
        if (name == "line" && in_project_) {
            add_line(attributes);
        } else if (name == "file") {
            // PHPUnit puts the whole path in `name`. Other tools put it in `path`, and only the base name in `name`.
            path_ = attributes["path"].empty() ? attributes["name"] : attributes["path"];
        } else if (name == "project") {
            in_project_ = true;
            builder_.add_timestamp(attributes["timestamp"]);
        }
        return Then::go_on;
    }

    /// Files outside `project` are ignored. They belong to the `testproject`, which holds no product code.
    void end(std::string_view name, std::string_view /*text*/) override {
        if (name == "file" && in_project_) {
            builder_.add_class("", path_, lines_, std::exchange(functions_, {}));
            lines_ = {};
        } else if (name == "project") {
            in_project_ = false;
        }
    }

private:
    void add_line(const io::XmlAttributes& attributes) {
        const auto ran = [&](const char* count) { return !attributes[count].empty() && has_hits(attributes[count]); };
        const long long number = line_number(attributes["num"]);
        if (attributes["type"] == "method") {
            FunctionRecord& function = functions_.emplace_back(
                function_named(attributes["name"].empty() ? attributes["signature"] : attributes["name"]));
            place(function, number);
            function.ran = ran("count");
        }
        // Prefer `count` to `truecount` and `falsecount`. Istanbul writes all three attributes, but uses the last two
        // for numbers of branches, which do not show whether the line ran.
        if (attributes["count"].empty()) {
            lines_.add(number, ran("truecount") || ran("falsecount"));
            lines_.add_branch(number, ran("truecount"));
            lines_.add_branch(number, ran("falsecount"));
        } else {
            lines_.add(number, ran("count"));
        }
    }

    ReportBuilder& builder_;
    std::string path_;
    Lines lines_;
    std::vector<FunctionRecord> functions_;
    bool in_project_ = false;
};

bool is_clover(const Head& head) {
    return head.root == "coverage" && (one_of(head.first_child, {"project", "testproject"}) ||
                                       (head.first_child.empty() && contains(head.text, "clover=")));
}

}  // namespace

ReportFormat clover_format() {
    return {"clover", is_clover, read_xml_with<CloverHandler>};
}

}  // namespace covscope::reports
