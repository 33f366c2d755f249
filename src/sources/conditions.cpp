#include "sources/conditions.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "sources/frameworks.hpp"

namespace covscope::sources {
namespace {

constexpr int deepest_condition = 64;

/// The platforms on which a term is true, and those on which it is false. On the rest it is unknown.
struct PlatformTruth {
    Platforms yes = 0;
    Platforms no = 0;

    PlatformTruth operator!() const { return {no, yes}; }
    PlatformTruth operator&(PlatformTruth other) const { return {yes & other.yes, no | other.no}; }
    PlatformTruth operator|(PlatformTruth other) const { return {yes | other.yes, no & other.no}; }
};

constexpr PlatformTruth only(Platforms platforms) {
    return {platforms, everywhere & ~platforms};
}

struct Term {
    ConditionSyntax syntax;
    /// The terms that this table row applies to. The regex must match a term in full.
    Regex names;
    PlatformTruth truth;
    /// `truth` is only an assumption about the usual build, such as that it is for x86-64.
    bool assumed = false;
};

/// The first row that matches a term gives its value.
const std::vector<Term>& known_terms() {
    using enum ConditionSyntax;
    constexpr bool assumed = true;
    constexpr Platforms on_unix = on_linux | on_macos;
    static const std::vector<Term> terms{
        {preprocessor, Regex("__linux(__)?|__unix(__)?"), only(on_linux)},
        {preprocessor, Regex("_WIN32|_WIN64"), only(on_windows)},
        {preprocessor, Regex("__APPLE__|__MACH__"), only(on_macos)},
        {preprocessor, Regex("1|true"), only(everywhere)},
        {preprocessor, Regex("0|false"), only(0)},
        {go, Regex("linux"), only(on_linux)},
        {go, Regex("windows"), only(on_windows)},
        {go, Regex("darwin"), only(on_macos)},
        {go, Regex("unix"), only(on_unix)},
        {go, Regex("aix|android|dragonfly|\\w+bsd|hurd|illumos|ios|js|plan9|solaris|wasip1|wasm|zos"), only(0)},
        {go, Regex("amd64|cgo|gc|go1\\.\\d+"), only(everywhere), assumed},
        {go, Regex(".*"), only(0), assumed},
        {rust, Regex("target_os=linux"), only(on_linux)},
        {rust, Regex("(target_(os|family)=)?windows"), only(on_windows)},
        {rust, Regex("target_os=macos|target_vendor=apple"), only(on_macos)},
        {rust, Regex("(target_family=)?unix"), only(on_unix)},
        {rust, Regex("target_(os|family)=.*|target_arch=wasm.*"), only(0)},
        {rust, Regex("target_arch=x86_64"), only(everywhere), assumed},
        {rust, Regex("target_arch=.*"), only(0), assumed},
        {cmake, Regex("LINUX|.*SYSTEM_NAME=Linux"), only(on_linux)},
        {cmake, Regex("WIN32|.*SYSTEM_NAME=Windows"), only(on_windows)},
        {cmake, Regex("MSVC|MINGW|CYGWIN"), {.no = on_unix}},
        {cmake, Regex("APPLE|.*SYSTEM_NAME=Darwin"), only(on_macos)},
        {cmake, Regex("UNIX"), only(on_unix)},
        {cmake, Regex("ANDROID|IOS|EMSCRIPTEN|.*SYSTEM_NAME=\\w+"), only(0)},
    };
    return terms;
}

/// Splits a condition into tokens. `NOT`, `AND` and `OR` become `!`, `&&` and `||`. A comparison with a name becomes
/// one token, such as `target_os=linux`.
Strings tokens_of(std::string_view expression) {
    static const Regex token(R"re(\$?\{?([\w.]+)\}?(?:\s*(?:=|STREQUAL|MATCHES)\s*"?(\w+)"?)?|&&|\|\||!=|\S)re");
    Strings tokens;
    for (const Strings& match : token.all(expression)) {
        const std::string& name = match[1];
        if (one_of(name, {"NOT", "not", "AND", "OR"})) {
            tokens.emplace_back(name == "AND" ? "&&" : name == "OR" ? "||" : "!");
        } else if (name != "defined") {
            tokens.push_back(name.empty() ? match[0] : match[2].empty() ? name : name + "=" + match[2]);
        }
    }
    return tokens;
}

class ConditionReader {
public:
    ConditionReader(const Strings& tokens, ConditionSyntax syntax, bool usual_build, std::string_view framework)
        : tokens_(tokens), syntax_(syntax), usual_build_(usual_build), framework_(framework) {}

    PlatformTruth alternatives(int depth = 0) {
        PlatformTruth any = only(0);
        do {
            PlatformTruth all = only(everywhere);
            do {
                all = all & operand(depth);
            } while (take("&&"));
            any = any | all;
        } while (take("||"));
        return any;
    }

private:
    bool at_end_of_operand() const { return at_ == tokens_.size() || one_of(tokens_[at_], {"&&", "||", ")", ","}); }

    bool take(std::string_view token) {
        const bool found = at_ < tokens_.size() && tokens_[at_] == token;
        at_ += found ? 1 : 0;
        return found;
    }

    /// Reads one operand of `&&` or `||`. If more tokens follow its value, such as `> 2` or a macro's arguments, they
    /// are skipped and the operand counts as unknown.
    PlatformTruth operand(int depth) {
        PlatformTruth truth = depth < deepest_condition && !at_end_of_operand() ? value(depth + 1) : PlatformTruth{};
        for (int open = 0; at_ < tokens_.size() && (open > 0 || !at_end_of_operand()); ++at_) {
            open += tokens_[at_] == "(" ? 1 : tokens_[at_] == ")" ? -1 : 0;
            truth = {};
        }
        return truth;
    }

    PlatformTruth value(int depth) {
        if (take("!")) {
            return !operand(depth);
        }
        const bool is_any = syntax_ == ConditionSyntax::rust && take("any");
        if (syntax_ == ConditionSyntax::rust) {
            take("all");
        }
        if (!take("(")) {
            return at_ < tokens_.size() ? term(tokens_[at_++]) : PlatformTruth{};
        }
        PlatformTruth truth = only(is_any ? 0 : everywhere);
        while (at_ < tokens_.size() && tokens_[at_] != ")") {
            truth = is_any ? truth | alternatives(depth) : truth & alternatives(depth);
            take(",");
        }
        take(")");
        return truth;
    }

    PlatformTruth term(const std::string& name) const {
        if (const std::optional<bool> is_defined =
                framework_.empty() ? std::nullopt : framework_defines(framework_, name)) {
            return only(*is_defined ? everywhere : 0);
        }
        const auto found = std::ranges::find_if(
            known_terms(), [&](const Term& row) { return row.syntax == syntax_ && row.names.matches_whole(name); });
        return found != known_terms().end() && (usual_build_ || !found->assumed) ? found->truth : PlatformTruth{};
    }

    const Strings& tokens_;
    ConditionSyntax syntax_;
    bool usual_build_;
    std::string_view framework_;
    std::size_t at_ = 0;
};

}  // namespace

Condition platforms_where(std::string_view expression, ConditionSyntax syntax, const Strings& frameworks) {
    const Strings tokens = tokens_of(expression);
    Condition condition{.surely = everywhere, .possibly = 0};
    for (const std::string& framework : frameworks.empty() ? Strings{""} : frameworks) {
        condition.surely &= ConditionReader(tokens, syntax, false, framework).alternatives().yes;
        condition.possibly |= everywhere & ~ConditionReader(tokens, syntax, true, framework).alternatives().no;
    }
    return condition;
}

}  // namespace covscope::sources
