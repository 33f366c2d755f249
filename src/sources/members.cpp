#include "sources/members.hpp"

#include <algorithm>
#include <deque>

#include "sources/heads.hpp"

namespace covscope::sources {
namespace {

struct Block {
    Span span;
    MemberContext context;
};

void add_attributes(MemberContext& context, const Strings& attributes, const StatementRules& rules) {
    for (const std::string& attribute : attributes) {
        const auto rule =
            std::ranges::find_if(rules, [&](const StatementRule& r) { return r.pattern.search(attribute); });
        if (rule != rules.end()) {
            context.inert |= rule->effect == StatementRule::Effect::inert;
            context.excluded |= rule->effect == StatementRule::Effect::excludes;
            context.doubt = context.doubt.empty() ? rule->reason : context.doubt;
        }
    }
}

class MemberWalker {
public:
    MemberWalker(const Atoms& atoms, const Grammar& grammar, const std::function<Walk(const Member&)>& visit)
        : atoms_(atoms), grammar_(grammar), visit_(visit) {}

    void walk(BlockKind scope) {
        waiting_.push_back({{0, atoms_.size()}, {.scope = scope}});
        for (; !waiting_.empty() && last_ != Walk::stop; waiting_.pop_front()) {
            read_block(waiting_.front());
        }
    }

private:
    void read_block(Block& block) {
        while (block.span.begin < block.span.end && last_ != Walk::stop) {
            const Statement statement = first_statement(atoms_, block.span, grammar_);
            block.span.begin = statement.span.end;
            const MemberContext context = enter(statement, block.context, grammar_);
            if (!context.inert && !statement.shape.empty() && statement.shape != ";") {
                read_statement(statement, context, block);
            }
        }
    }

    void read_statement(const Statement& statement, const MemberContext& context, Block& block) {
        for (const StatementRule& rule : grammar_.rules) {
            if (rule.only_in.value_or(context.scope) != context.scope || !rule.pattern.search(statement.shape) ||
                (rule.condition != nullptr && !rule.condition(ItemRun(atoms_, statement.span)))) {
                continue;
            }
            last_ = visit_({statement, context, &rule});
            if (rule.effect == StatementRule::Effect::opens && last_ == Walk::on) {
                open_blocks(statement, context, rule);
            } else if (rule.effect == StatementRule::Effect::heads) {
                block.context = context;
            }
            if (rule.effect != StatementRule::Effect::hint) {
                return;
            }
        }
        last_ = visit_({statement, context, nullptr});
    }

    void open_blocks(const Statement& statement, MemberContext context, const StatementRule& rule) {
        const ItemRun items(atoms_, statement.span);
        if (const std::string type = type_declared(items); !type.empty()) {
            context.owner = owners_.emplace_back(type);
        } else if (context.scope == BlockKind::type && !rule.inner && grammar_.layout != Layout::indentation) {
            context.owner =
                owners_.emplace_back(std::string(context.owner) + "." + items.last_word_before(items.find({"{"})));
        }
        context.scope = rule.inner.value_or(context.scope);
        // In a language with `#if`, each token records its own `#if` condition. So a block does not inherit `built_on`
        // from its opening statement, which may have a different condition.
        context.built_on = grammar_.syntax.directives ? everywhere : context.built_on;
        context.doubt = context.doubt.empty() ? rule.reason : context.doubt;
        for (const Span span : statement.blocks) {
            waiting_.push_back({span, context});
        }
    }

    const Atoms& atoms_;
    const Grammar& grammar_;
    const std::function<Walk(const Member&)>& visit_;
    std::deque<Block> waiting_;
    std::deque<std::string> owners_;
    Walk last_ = Walk::on;
};

}  // namespace

MemberContext enter(const Statement& statement, MemberContext& block, const Grammar& grammar) {
    add_attributes(block, statement.block_attributes, grammar.attribute_rules);
    block.built_on &= statement.block_built_on;
    MemberContext context = block;
    add_attributes(context, statement.attributes, grammar.attribute_rules);
    context.built_on &= statement.built_on;
    context.excluded |= statement.excluded_by_comment;
    return context;
}

void for_each_member(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope,
                     const std::function<Walk(const Member&)>& visit) {
    MemberWalker(nested_atoms, grammar, visit).walk(scope);
}

}  // namespace covscope::sources
