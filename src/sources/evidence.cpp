#include "sources/evidence.hpp"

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

class EvidenceGatherer {
public:
    EvidenceGatherer(const Atoms& atoms, const Grammar& grammar) : atoms_(atoms), grammar_(grammar) {}

    Evidence gather() {
        waiting_.push_back({.span = {0, atoms_.size()}});
        for (; !waiting_.empty() && !evidence_.certain; waiting_.pop_front()) {
            read_block(waiting_.front());
        }
        return evidence_;
    }

private:
    void read_block(Block block) {
        while (block.span.begin < block.span.end && !evidence_.certain) {
            const Statement statement = first_statement(atoms_, block.span, grammar_);
            block.span.begin = statement.span.end;
            block.context = with_attributes(block.context, statement.block_attributes, grammar_.attribute_rules);
            Context context = with_attributes(block.context, statement.attributes, grammar_.attribute_rules);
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
                keep_first(evidence_.doubt, rule.reason);
            }
            if (rule.effect != Rule::Effect::hint) {
                return;
            }
        }
        keep_first(evidence_.doubt, "without a plain function body");
    }

    void add_body(const Statement& statement, const Context& context, std::string_view doubt) {
        keep_first(doubt, context.doubt);
        keep_first(doubt, statement.conditional ? "all inside #if" : "");
        const auto atoms = std::span(atoms_).subspan(statement.span.begin, statement.span.end - statement.span.begin);
        if (!doubt.empty()) {
            keep_first(evidence_.doubted_body, doubt);
        } else if (context.excluded || std::ranges::all_of(atoms, &Atom::excluded)) {
            evidence_.excluded = true;
        } else {
            evidence_.certain = true;
        }
    }

    void open_blocks(const Statement& statement, Context context, const Rule& rule) {
        context.scope = rule.inner.value_or(context.scope);
        keep_first(context.doubt, rule.reason);
        for (const Span span : statement.blocks) {
            waiting_.push_back({span, context});
        }
    }

    const Atoms& atoms_;
    const Grammar& grammar_;
    std::deque<Block> waiting_;
    Evidence evidence_;
};

}  // namespace

Evidence gather_evidence(const Atoms& nested_atoms, const Grammar& grammar) {
    return EvidenceGatherer(nested_atoms, grammar).gather();
}

}  // namespace covscope::sources
