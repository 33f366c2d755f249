#include "sources/scan.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "covscope/base/error.hpp"
#include "sources/atoms.hpp"
#include "sources/bodies.hpp"
#include "sources/embedded.hpp"
#include "sources/grammar.hpp"
#include "sources/language.hpp"
#include "sources/nesting.hpp"
#include "sources/notices.hpp"
#include "sources/outline.hpp"

namespace covscope::sources {
namespace {

/// TypeScript's declaration files, Python's stubs and F#'s signature files.
bool only_declares(std::string_view path) {
    const std::string name = lower(file_name(path));
    return has_trait(path, Trait::only_declares) ||
           std::ranges::any_of(Words{"*.d.ts", "*.d.mts", "*.d.cts", "*.d.*.ts"},
                               [&](std::string_view pattern) { return name_matches(pattern, name); });
}

/// Qt's translation files are XML, but have the extension `.ts`, like TypeScript.
bool is_qt_translation(std::string_view path, std::string_view text) {
    return extension_of(path) == ".ts" && contains(text.substr(0, text.find('\n')), "<?xml ") &&
           contains(text, "</TS>");
}

SourceFacts facts_from(const Bodies& bodies, const Condition& file_doubt, const Grammar& grammar) {
    const bool any_body = bodies.certain || bodies.conditional || bodies.excluded || !bodies.doubted_body.empty();
    if (!file_doubt.reason.empty() && (any_body || !bodies.doubt.empty())) {
        const auto conditional = bodies.certain ? std::optional(file_doubt.surely) : std::nullopt;
        return {.code = Code::maybe, .reason = file_doubt.reason, .has_bodies = any_body, .conditional = conditional};
    }
    if (bodies.certain || bodies.conditional == everywhere) {
        return {.code = Code::certain};
    }
    if (bodies.conditional) {
        const char* reason = grammar.syntax.directives ? "all inside #if" : "all under #[cfg]";
        return {.code = Code::maybe, .reason = reason, .has_bodies = true, .conditional = bodies.conditional};
    }
    if (bodies.excluded) {
        return {.code = Code::maybe, .reason = "excluded from coverage by an attribute or comment", .excluded = true};
    }
    if (any_body) {
        return {.code = Code::maybe, .reason = std::string(bodies.doubted_body), .has_bodies = true};
    }
    return {.code = bodies.doubt.empty() ? Code::none : Code::maybe,
            .reason = std::string(bodies.doubt),
            .only_auto_properties = bodies.doubt == reasons::auto_properties};
}

void exclude_parts(std::span<const std::string_view> parts, Atoms& atoms) {
    for (const std::string_view part : parts) {
        const auto start_of = [](const Atom& atom) { return atom.text.data(); };
        for (auto atom = std::ranges::lower_bound(atoms, part.data(), {}, start_of);
             atom != atoms.end() && start_of(*atom) < part.data() + part.size(); ++atom) {
            atom->excluded = true;
        }
    }
}

bool has_certain_function(std::string_view path, std::string_view text, std::span<const std::string_view> excluded,
                          const Strings& frameworks) {
    const std::vector<LineRange> excluded_lines = mapped(excluded, [&](std::string_view part) {
        const auto start = static_cast<std::size_t>(part.data() - text.data());
        return LineRange{line_at(text, start), line_at(text, start + part.size())};
    });
    return std::ranges::any_of(outline(path, text, {}, Detail::functions, frameworks).functions,
                               [&](const Function& one) {
                                   const auto holds_it = [&](LineRange lines) {
                                       return lines.first <= one.lines.first && one.lines.last <= lines.last;
                                   };
                                   return one.built_on == everywhere && !one.on_demand && !one.excluded &&
                                          std::ranges::none_of(excluded_lines, holds_it);
                               });
}

/// Whether a script block of a Vue or Svelte file certainly has code that coverage tools list. Each block is judged as
/// if it were a plain script file.
bool has_certain_script(std::string_view path, std::string_view text) {
    return has_trait(path, Trait::embeds_script) &&
           std::ranges::any_of(embedded_code(path, text), [](const Stretch& script) {
               AtomisedFile file = atomise(script.text, script.grammar.syntax);
               return file.unclosed_line == 0 && nest(file.atoms, script.text, script.grammar) == 0 &&
                      find_bodies(file.atoms, script.grammar).certain;
           });
}

SourceFacts scan_with(const Grammar& grammar, std::string_view path, std::string_view text,
                      std::span<const std::string_view> excluded, const Strings& frameworks) {
    const std::string_view scanned = text.substr(0, most_scanned_bytes);
    AtomisedFile file = atomise(scanned, grammar.syntax, 1, frameworks);
    exclude_parts(excluded, file.atoms);
    const bool paired = nest(file.atoms, scanned, grammar) == 0;

    Bodies bodies = find_bodies(file.atoms, grammar);
    if (scanned.size() < text.size()) {
        bodies.doubt = reasons::too_large;
    } else if (!paired || file.unclosed_line > 0) {
        bodies.doubt = reasons::unpaired;
    } else if (file.preprocessor_code) {
        bodies.doubt = reasons::macros;
    }

    Condition file_doubt = grammar.file_doubt != nullptr ? grammar.file_doubt(path, file) : Condition{};
    if (file.renumbered_line > 0) {
        file_doubt = {std::string(reasons::renumbered)};
    }
    // The grammar's rules miss functions inside an initial value, a decorator or markup. So also look for functions in
    // the file's outline, which does include those.
    if ((embeds_code(path) || (!bodies.certain && !bodies.doubt.empty())) &&
        (has_certain_function(path, text, excluded, frameworks) || has_certain_script(path, scanned))) {
        bodies.certain = true;
        file_doubt = embeds_code(path) ? Condition{} : file_doubt;
    }
    SourceFacts facts = facts_from(bodies, file_doubt, grammar);
    facts.generated = has_generator_notice(file.header) &&
                      !(has_scaffold_notice(file.header) && has_certain_function(path, text, excluded, frameworks));
    return facts;
}

}  // namespace

SourceFacts scan(std::string_view path, std::string_view text, std::span<const std::string_view> excluded,
                 const Strings& frameworks) {
    const Grammar* grammar = grammar_of(path);
    if (grammar == nullptr || only_declares(path) || is_qt_translation(path, text)) {
        return {};
    }
    try {
        return scan_with(*grammar, path, text, excluded, frameworks);
    } catch (const Error&) {
        // The regular expression of a grammar rule exceeded its limit of matching steps.
        return {.code = Code::maybe, .reason = std::string(reasons::intricate)};
    }
}

}  // namespace covscope::sources
