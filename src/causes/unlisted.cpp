#include "causes/unlisted.hpp"

#include <algorithm>
#include <vector>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "sources/language.hpp"
#include "sources/lexer.hpp"

namespace covscope::causes {
namespace {

struct UnlistableForm {
    sources::Family family;
    /// The pattern to search for in a function's attributes and signature. Its first group replaces `{}` in `why`.
    Regex sign;
    std::string_view why;
    std::string_view fix;
};

const std::vector<UnlistableForm>& unlistable_forms() {
    using sources::Family;
    static const std::vector<UnlistableForm> forms{
        {Family::rust, Regex(R"(#\[\s*(?:cfg_attr\s*\([^\]]*?,\s*)?((?:\w+::)*instrument)\b)"),
         "rustc writes no counters for a body that #[{}] rewrites",
         "move the body to a plain function that it calls, and waive this one"},
        {Family::rust, Regex(R"(\b(coverage\s*\(\s*off\s*\)|no_coverage))"), "it has the attribute {}",
         "remove that attribute, or waive the function"},
        // Assume that any attribute other than these built-in ones is a macro.
        {Family::rust,
         Regex(R"(#\[\s*(?!(?:cfg|cfg_attr|allow|expect|warn|deny|forbid|doc|inline|cold|must_use|deprecated|)"
               R"(track_caller|no_mangle|export_name|link_section|target_feature|unsafe|rustfmt|clippy)\b)([\w:]+))"),
         "the macro #[{}] may rewrite its body, and rustc then writes no counters for it",
         "if the reports are of this revision, move the body to a plain function that it calls, and waive this one"},
        {Family::jvm, Regex(R"(\bfun\s*<[^(]*\b(reified)\b)"),
         "it has a {} type, which makes it synthetic, and JaCoCo drops synthetic methods",
         "measure with Kover or a newer JaCoCo, or waive the function"},
        {Family::jvm, Regex(R"(@(?:\w+[:.])*(JvmSynthetic)\b)"), "it is marked @{}, and JaCoCo drops synthetic methods",
         "measure with Kover or a newer JaCoCo, or waive the function"},
        {Family::c, Regex(R"(\b(no_profile_instrument_function)\b)"),
         "its attribute {} turns the compiler's counters off", "remove that attribute, or waive the function"},
    };
    return forms;
}

/// The function's attributes and signature, without comments. The text runs from the end of the previous declaration
/// through the line that has the function's name.
std::string declaration_of(const std::string& path, const std::string& text, const sources::Function& function) {
    const std::string code = sources::code_only(path, text, sources::Literals::blanked);
    const std::vector<std::string_view> lines = lines_of(code);
    const std::size_t last = std::min(static_cast<std::size_t>(function.lines.first), lines.size());
    std::string declaration;
    for (std::size_t line = last; line > 0; --line) {
        static const Regex other_declaration(R"([{};]\s*$|\b(?:fun|val|var|class)\s)");
        if (line < last && other_declaration.search(lines[line - 1])) {
            break;
        }
        declaration.insert(0, std::string(lines[line - 1]) + "\n");
    }
    return declaration;
}

}  // namespace

bool may_be_unlistable(const std::string& path) {
    return std::ranges::any_of(unlistable_forms(),
                               [&](const UnlistableForm& form) { return sources::belongs_to(path, form.family); });
}

std::optional<Cause> why_unlistable(const std::string& path, const std::string& text,
                                    const sources::Function& function) {
    std::optional<std::string> declaration;
    for (const UnlistableForm& form : unlistable_forms()) {
        if (!sources::belongs_to(path, form.family)) {
            continue;
        }
        if (!declaration) {
            declaration = declaration_of(path, text, function);
        }
        if (const auto found = form.sign.groups(*declaration)) {
            return Cause{replace_all(form.why, "{}", (*found)[1]), std::string(form.fix)};
        }
    }
    return std::nullopt;
}

}  // namespace covscope::causes
