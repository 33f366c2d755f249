#include <cstddef>
#include <utility>

#include "definitions/languages/attributes.hpp"
#include "definitions/languages/languages.hpp"
#include "sources/declarations.hpp"

namespace covscope::definitions {

void outline_classes(const TokenList& tokens, TestOutline& outline) {
    const std::size_t first = outline.size();
    for (sources::TypeOrMethod& declared : sources::declarations_in(tokens)) {
        Definition found = definition_at(tokens, declared.name, Naming::classes);
        if (declared.parent) {
            const Definition& holder = outline[first + *declared.parent];
            found.package = holder.package;
            found.scopes = holder.scopes;
            found.abstract = holder.abstract;
        }
        if (declared.kind == sources::TypeOrMethod::Kind::type) {
            found.package = std::move(declared.package);
            found.scopes.push_back(std::exchange(found.name, {}));
            found.bases = std::move(declared.bases);
            found.abstract = declared.is_abstract;
            found.span = {declared.begin, declared.name - 1, declared.end};
        } else {
            if (tokens[declared.name].is_literal()) {
                found.name = title_in(tokens[declared.name]);  // Spock names a method with a string.
            }
            found.span = {declared.begin, declared.name, declaration_end(tokens, declared.name)};
            apply_attributes(tokens, declared.attributes, found);
        }
        outline.push_back(std::move(found));
    }
}

}  // namespace covscope::definitions
