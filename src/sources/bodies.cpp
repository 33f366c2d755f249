#include "sources/bodies.hpp"

#include <algorithm>
#include <deque>
#include <span>
#include <string>

#include "base/text.hpp"
#include "sources/statements.hpp"

namespace covscope::sources {
namespace {

/// What a statement inherits from those around it, and gains from its attributes.
struct Context {
    Scope scope = Scope::file;
    bool inert = false;
    bool excluded = false;
    Platforms built_on = everywhere;
    std::string_view doubt;
};

struct Block {
    Span span;
    Context context;
};

void keep_first(std::string_view& kept, std::string_view reason) {
    kept = kept.empty() ? reason : kept;
}

Context with_attributes(Context context, const Strings& attributes, const Rules& rules) {
    for (const std::string& attribute : attributes) {
        const auto rule = std::ranges::find_if(rules, [&](const Rule& r) { return r.pattern.search(attribute); });
        if (rule != rules.end()) {
            context.inert |= rule->effect == Rule::Effect::inert;
            context.excluded |= rule->effect == Rule::Effect::excludes;
            keep_first(context.doubt, rule->reason);
        }
    }
    return context;
}

class BodyFinder {
public:
    BodyFinder(const Atoms& atoms, const Grammar& grammar) : atoms_(atoms), grammar_(grammar) {}

    Bodies find() {
        waiting_.push_back({.span = {0, atoms_.size()}});
        for (; !waiting_.empty() && !found_.certain; waiting_.pop_front()) {
            read_block(waiting_.front());
        }
        return found_;
    }

private:
    void read_block(Block block) {
        while (block.span.begin < block.span.end && !found_.certain) {
            const Statement statement = first_statement(atoms_, block.span, grammar_);
            block.span.begin = statement.span.end;
            block.context = with_attributes(block.context, statement.block_attributes, grammar_.attribute_rules);
            block.context.built_on &= statement.block_built_on;
            Context context = with_attributes(block.context, statement.attributes, grammar_.attribute_rules);
            context.built_on &= statement.built_on;
            context.excluded |= statement.excluded_by_comment;
            if (!context.inert && !statement.shape.empty() && statement.shape != ";") {
                read_statement(statement, context, block);
            }
        }
    }

    void read_statement(const Statement& statement, const Context& context, Block& block) {
        for (const Rule& rule : grammar_.rules) {
            if (rule.only_in.value_or(context.scope) != context.scope || !rule.pattern.search(statement.shape)) {
                continue;
            }
            if (rule.effect == Rule::Effect::body) {
                add_body(statement, context, rule.reason);
            } else if (rule.effect == Rule::Effect::opens) {
                open_blocks(statement, context, rule);
            } else if (rule.effect == Rule::Effect::heads) {
                block.context = context;
            } else {
                keep_first(found_.doubt, rule.reason);
            }
            if (rule.effect != Rule::Effect::hint) {
                return;
            }
        }
        keep_first(found_.doubt, "without a plain function body");
    }

    void add_body(const Statement& statement, const Context& context, std::string_view doubt) {
        keep_first(doubt, context.doubt);
        const auto atoms = std::span(atoms_).subspan(statement.span.begin, statement.span.end - statement.span.begin);
        if (!doubt.empty()) {
            keep_first(found_.doubted_body, doubt);
        } else if (context.excluded || std::ranges::all_of(atoms, &Atom::excluded)) {
            found_.excluded = true;
        } else if (context.built_on != everywhere) {
            found_.conditional = found_.conditional.value_or(0) | context.built_on;
        } else {
            found_.certain = true;
        }
    }

    void open_blocks(const Statement& statement, Context context, const Rule& rule) {
        context.scope = rule.inner.value_or(context.scope);
        // Each token inside knows its own `#if`, which may differ from that of the block's head.
        context.built_on = grammar_.syntax.directives ? everywhere : context.built_on;
        keep_first(context.doubt, rule.reason);
        for (const Span span : statement.blocks) {
            waiting_.push_back({span, context});
        }
    }

    const Atoms& atoms_;
    const Grammar& grammar_;
    std::deque<Block> waiting_;
    Bodies found_;
};

}  // namespace

Bodies find_bodies(const Atoms& nested_atoms, const Grammar& grammar) {
    return BodyFinder(nested_atoms, grammar).find();
}

}  // namespace covscope::sources
