#include <string>

#include "reports/formats.hpp"

namespace covscope::reports {
namespace {

class CoberturaHandler : public io::XmlHandler {
public:
    explicit CoberturaHandler(ReportBuilder& builder) : builder_(builder) {}

    Then start(std::string_view name, const io::XmlAttributes& attributes) override {
        if (name == "line") {
            add_line(in_method_ ? method_lines_ : class_lines_, attributes);
        } else if (name == "method") {
            in_method_ = true;
        } else if (name == "class") {
            path_ = attributes["filename"];
        } else if (name == "package") {
            package_ = attributes["name"];
        } else if (name == "coverage") {
            builder_.add_timestamp(attributes["timestamp"]);
            if (attributes["version"].starts_with("gcovr")) {
                builder_.report().producer = Report::Producer::gcovr;
            }
        }
        return name == "source" ? Then::collect_text : Then::go_on;
    }

    void end(std::string_view name, std::string_view text) override {
        if (name == "method") {
            in_method_ = false;
        } else if (name == "class") {
            // Methods repeat their class's lines, but a few converters fill only that copy.
            builder_.add_class(package_, path_, class_lines_.empty() ? method_lines_ : class_lines_);
            class_lines_ = method_lines_ = {};
        } else if (name == "source" && !text.empty()) {
            builder_.report().source_roots.push_back(limited_path(text));
        }
    }

private:
    static void add_line(Lines& lines, const io::XmlAttributes& attributes) {
        const long long number = line_number(attributes["number"]);
        lines.add(number, has_hits(attributes["hits"]));
        // As in "50% (1/2)".
        if (const std::string_view branches = attributes["condition-coverage"]; !branches.empty()) {
            if (const auto parts = split(branches, "(/)"); parts.size() == 3) {
                lines.add_branches(number, to_integer(parts[2]).value_or(0), to_integer(parts[1]).value_or(0));
            }
        }
    }

    ReportBuilder& builder_;
    std::string package_;
    std::string path_;
    Lines class_lines_;
    Lines method_lines_;
    bool in_method_ = false;
};

bool is_cobertura(const Head& head) {
    return head.root == "coverage" && (one_of(head.first_child, {"sources", "packages"}) ||
                                       (head.first_child.empty() && contains(head.text, "line-rate")));
}

}  // namespace

Format cobertura_format() {
    return {"cobertura",
            is_cobertura,
            read_xml_with<CoberturaHandler>,
            {"<packages>", "</package>", "</packages></coverage>"}};
}

}  // namespace covscope::reports
