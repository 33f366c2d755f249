#include <string>
#include <utility>
#include <vector>

#include "reports/formats.hpp"
#include "reports/function_records.hpp"

namespace covscope::reports {
namespace {

class CoberturaHandler : public io::XmlHandler {
public:
    explicit CoberturaHandler(ReportBuilder& builder) : builder_(builder) {}

    // `start` and `end` run for every line of a report. Without `flatten`, g++ does not inline the name comparisons.
    [[gnu::flatten]] Then start(std::string_view name, const io::XmlAttributes& attributes) override {
        if (name == "line") {
            add_line(attributes);
        } else if (name == "method") {
            in_method_ = true;
            functions_.push_back(function_named(attributes["name"], type_));
            // A `hits` attribute on a method indicates Istanbul, which lists only the method's signature line. Use that
            // attribute to tell whether the method ran.
            lists_only_head_ = !attributes["hits"].empty();
            functions_.back().ran = lists_only_head_ && may_have_run(attributes["hits"]);
        } else if (name == "class") {
            path_ = attributes["filename"];
            type_ = attributes["name"];
        } else if (name == "package") {
            package_ = attributes["name"];
        } else if (name == "coverage") {
            builder_.add_timestamp(attributes["timestamp"]);
            if (attributes["version"].starts_with("gcovr")) {
                builder_.report().producer = Report::Producer::gcovr;
            } else if (attributes["version"] == "0" && attributes["complexity"] != "0") {
                // ReportGenerator is recognised by version 0. SimpleCov writes version 0 too, but always with a
                // complexity of 0.
                builder_.report().producer = Report::Producer::report_generator;
            }
        }
        return name == "source" ? Then::collect_text : Then::go_on;
    }

    [[gnu::flatten]] void end(std::string_view name, std::string_view text) override {
        if (name == "method") {
            in_method_ = false;
        } else if (name == "class") {
            in_method_ = false;
            // Methods normally repeat their class's lines, but a few converters list lines only under the methods.
            builder_.add_class(package_, path_, class_lines_.empty() ? method_lines_ : class_lines_,
                               std::exchange(functions_, {}));
            class_lines_ = method_lines_ = {};
        } else if (name == "source" && !text.empty()) {
            builder_.report().source_roots.push_back(limited_path(text));
        }
    }

private:
    void add_line(const io::XmlAttributes& attributes) {
        Lines& lines = in_method_ ? method_lines_ : class_lines_;
        const long long number = line_number(attributes["number"]);
        const bool hit = has_hits(attributes["hits"]);
        lines.add(number, hit);
        if (in_method_ && !lists_only_head_) {
            add_statement(functions_.back(), number, hit);
        } else if (in_method_ && functions_.back().first == 0) {
            place(functions_.back(), number);
        }
        // The attribute looks like "50% (1/2)".
        if (const std::string_view branches = attributes["condition-coverage"]; !branches.empty()) {
            if (const auto parts = split(branches, "(/)"); parts.size() == 3) {
                lines.add_branches(number, to_integer(parts[2]).value_or(0), to_integer(parts[1]).value_or(0));
            }
        }
    }

    ReportBuilder& builder_;
    std::string package_;
    std::string path_;
    std::string type_;
    std::vector<FunctionRecord> functions_;
    bool lists_only_head_ = false;
    Lines class_lines_;
    Lines method_lines_;
    bool in_method_ = false;
};

bool is_cobertura(const Head& head) {
    return head.root == "coverage" && (one_of(head.first_child, {"sources", "packages"}) ||
                                       (head.first_child.empty() && contains(head.text, "line-rate")));
}

}  // namespace

ReportFormat cobertura_format() {
    return {"cobertura",
            is_cobertura,
            read_xml_with<CoberturaHandler>,
            {.list_start = "<packages>",
             .after = "</class>",
             .reopening = R"(<package name="covscope:cut"><classes>)",
             .closing = R"(<class filename="covscope:cut"/></classes></package></packages></coverage>)"}};
}

}  // namespace covscope::reports
