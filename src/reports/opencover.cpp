#include <map>
#include <string>
#include <unordered_map>
#include <utility>

#include "reports/formats.hpp"
#include "reports/function_records.hpp"

namespace covscope::reports {
namespace {

class OpenCoverHandler : public io::XmlHandler {
public:
    explicit OpenCoverHandler(ReportBuilder& builder) : builder_(builder) {}

    [[gnu::flatten]] Then start(std::string_view name, const io::XmlAttributes& attributes) override {
        if (name == "SequencePoint") {
            add_point(attributes);
        } else if (name == "BranchPoint" && !attributes["sl"].empty()) {
            code_for(attributes).lines.add_branch(line_number(attributes["sl"]), has_hits(attributes["vc"]));
        } else if (name == "Method") {
            method_file_.clear();
            method_ = {};
        } else if (name == "FileRef") {
            method_file_ = attributes["uid"];
        } else if (name == "File") {
            path_by_id_[std::string(attributes["uid"])] = attributes["fullPath"];
        } else if (name == "Class") {
            class_skip_ = attributes["skippedDueTo"];
        } else if (name == "Module") {
            module_skip_ = attributes["skippedDueTo"];
        }
        return one_of(name, {"ModuleName", "FullName", "Name"}) ? Then::collect_text : Then::go_on;
    }

    [[gnu::flatten]] void end(std::string_view name, std::string_view text) override {
        if (name == "ModuleName") {
            module_ = text;
        } else if (name == "FullName") {
            type_ = text;
        } else if (name == "Name") {
            method_ = function_named(text);
        } else if (name == "Method" && method_code_ != nullptr) {
            std::exchange(method_code_, nullptr)->functions.push_back(method_);
        } else if (name == "Class") {
            end_class();
        } else if (name == "Module") {
            if (!module_skip_.empty()) {
                builder_.report().skips.push_back({.module = module_, .reason = module_skip_});
            }
            module_.clear();
        }
    }

private:
    /// Records one sequence point (a statement). If a method's points lie in several files, the method is assigned to
    /// the file of its first point.
    void add_point(const io::XmlAttributes& attributes) {
        ListedCode& code = code_for(attributes);
        const long long number = line_number(attributes["sl"]);
        const bool hit = has_hits(attributes["vc"]);
        code.lines.add(number, hit);
        method_code_ = method_code_ != nullptr ? method_code_ : &code;
        if (method_code_ == &code) {
            add_statement(method_, number, hit);
        }
    }

    /// Returns the code collected so far for the point's file. That is normally the method's file, but a point can name
    /// a different one, such as an inlined header.
    ListedCode& code_for(const io::XmlAttributes& attributes) {
        const std::string_view own = attributes["fileid"];
        const std::string_view id = own.empty() || own == "0" ? method_file_ : own;
        const auto found = class_code_.find(id);
        return found != class_code_.end() ? found->second : class_code_[std::string(id)];
    }

    void end_class() {
        if (!class_skip_.empty()) {
            builder_.report().skips.push_back({module_, type_, class_skip_});
        } else if (module_skip_.empty()) {
            for (auto& [id, code] : class_code_) {
                if (const auto file = path_by_id_.find(id); file != path_by_id_.end()) {
                    builder_.add_class(module_, file->second, code.lines, std::move(code.functions));
                } else if (!id.empty() && id != "0" && !code.lines.empty()) {
                    throw io::Malformed("the class that ends here uses the file id " + excerpt(id) +
                                        ", which no File element has defined");
                }
            }
        }
        class_code_.clear();
        method_code_ = nullptr;
    }

    ReportBuilder& builder_;
    std::unordered_map<std::string, std::string> path_by_id_;
    std::map<std::string, ListedCode, std::less<>> class_code_;
    FunctionRecord method_;
    ListedCode* method_code_ = nullptr;
    std::string module_;
    std::string module_skip_;
    std::string type_;
    std::string class_skip_;
    std::string method_file_;
};

}  // namespace

ReportFormat opencover_format() {
    return {"opencover",
            [](const Head& head) { return head.root == "CoverageSession"; },
            read_xml_with<OpenCoverHandler>,
            {.list_start = "<Modules>", .after = "</Module>", .closing = "</Modules></CoverageSession>"}};
}

}  // namespace covscope::reports
