#include "sources/bodies.hpp"

#include <algorithm>
#include <span>

#include "sources/members.hpp"

namespace covscope::sources {
namespace {

void keep_first(std::string_view& kept, std::string_view reason) {
    kept = kept.empty() ? reason : kept;
}

void add_body(const Atoms& atoms, const Member& member, Bodies& found) {
    const auto& [statement, context, rule] = member;
    const std::string_view doubt = rule->reason.empty() ? context.doubt : rule->reason;
    const auto own = std::span(atoms).subspan(statement.span.begin, statement.span.end - statement.span.begin);
    if (!doubt.empty()) {
        keep_first(found.doubted_body, doubt);
    } else if (context.excluded || std::ranges::all_of(own, &Atom::excluded)) {
        found.excluded = true;
    } else if (context.built_on != everywhere) {
        found.conditional = found.conditional.value_or(0) | context.built_on;
    } else {
        found.certain = true;
    }
}

}  // namespace

void Bodies::add_doubt(std::string_view reason) {
    doubt = doubt.empty() || (doubt == reasons::auto_properties && !reason.empty()) ? reason : doubt;
}

Bodies find_bodies(const Atoms& nested_atoms, const Grammar& grammar) {
    Bodies found;
    for_each_member(nested_atoms, grammar, BlockKind::file, [&](const Member& member) {
        if (member.rule == nullptr) {
            found.add_doubt("without a plain function body");
        } else if (member.rule->effect == StatementRule::Effect::body) {
            add_body(nested_atoms, member, found);
        } else if (member.rule->effect != StatementRule::Effect::opens) {
            found.add_doubt(member.rule->reason);
        }
        return found.certain ? Walk::stop : Walk::on;
    });
    return found;
}

}  // namespace covscope::sources
